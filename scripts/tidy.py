#!/usr/bin/env python3
"""Runs clang-tidy on every source of a built tree: tidy.py BUILD [FOLDER...].

Nearly all of clang-tidy's time goes into Qt's headers, so they are precompiled, and each folder's
sources are checked as one unit. Names in unnamed namespaces must therefore differ within a folder.
It needs clang-tidy and clang 22 on the PATH, as .ci/run installs them.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ("-std", "-fPIC", "-DQT_NO_DEBUG", "-isystem/usr/include")
CORE = "QCoreApplication QDateTime QDebug QDir QJsonArray QJsonObject QRegularExpression QTimer"
UI = CORE + " QApplication QBoxLayout QComboBox QKeyEvent QLabel QPainter QPushButton"


def sources_in(compiled: Path) -> list[Path]:
    """CMake may have united several."""
    if compiled.parent.name != "Unity":
        return [compiled]
    text = compiled.read_text(encoding="utf-8")
    return [Path(name) for name in re.findall(r'#include "(.*)"', text)]


def flags_by_source(build: Path) -> dict[Path, list[str]]:
    found: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        flags = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPIC"))]
        flags += [f"-isystem{words[i + 1]}" for i, word in enumerate(words) if word == "-isystem"]
        # What moc and uic generate is not ours to lint.
        flags = [
            flag.replace("-I", "-isystem", 1) if "_autogen" in flag else flag for flag in flags
        ]
        found.update(dict.fromkeys(sources_in(Path(entry["file"])), flags))
    return found


def precompiled(folder: Path, headers: str, flags: list[str]) -> list[str]:
    """The flags that use it."""
    header = folder / f"{headers.split()[-1]}.h"
    header.write_text("".join(f"#include <{name}>\n" for name in headers.split()), encoding="utf-8")
    output = f"{header}.pch"
    command = ["clang-22", "-xc++-header", "-fpch-instantiate-templates", header, "-o", output]
    subprocess.run([*map(str, command), *flags], check=True)
    return ["-include-pch", output]


def check(sources: list[Path], flags: list[str]) -> str:
    """What clang-tidy objects to, or nothing."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{source}"\n' for source in sources)
        unit.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", unit.name]
        done = subprocess.run([*command, "--", *flags], capture_output=True, text=True)
    return done.stdout + done.stderr if done.returncode != 0 else ""


def main() -> int:
    flags = flags_by_source(Path(sys.argv[1]))
    units: dict[Path, list[Path]] = defaultdict(list)
    for folder in sys.argv[2:] or ["ui", "tests", "app", "core"]:
        for source in sorted((ROOT / folder).rglob("*.cpp")):
            if source not in flags:
                sys.exit(f"{source} is in no target")
            text = source.read_text(encoding="utf-8")
            is_program = "int main(" in text or "int LLVMFuzzerTestOneInput(" in text
            units[source if is_program else source.parent].append(source)
    # A precompiled header serves only those who have all of its definitions.
    shared = [flag for own in flags.values() for flag in own if flag.startswith(SHARED)]
    shared = list(dict.fromkeys(shared))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        core, ui = pool.map(lambda names: precompiled(Path(scratch), names, shared), [CORE, UI])

        def flags_of(sources: list[Path]) -> list[str]:
            own = [flag for source in sources for flag in flags[source]]
            return [*dict.fromkeys(shared + own), *(ui if "-DQT_WIDGETS_LIB" in own else core)]

        reports = list(pool.map(lambda sources: check(sources, flags_of(sources)), units.values()))
    print("".join(reports), end="")
    return 1 if any(reports) else 0


if __name__ == "__main__":
    sys.exit(main())
