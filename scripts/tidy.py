#!/usr/bin/env python3
"""Runs clang-tidy on every source of a built tree: tidy.py BUILD [FOLDER...].

Nearly all of clang-tidy's time goes into Qt's headers, so each folder's sources are checked as one
unit. Names in unnamed namespaces must therefore differ within a folder.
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


def check(sources: list[Path], flags: dict[Path, list[str]]) -> str:
    """What clang-tidy objects to, or nothing."""
    merged = dict.fromkeys(flag for source in sources for flag in flags[source])
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{source}"\n' for source in sources)
        unit.flush()
        command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", unit.name]
        done = subprocess.run([*command, "--", *merged], capture_output=True, text=True)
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
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reports = list(pool.map(lambda sources: check(sources, flags), units.values()))
    print("".join(reports), end="")
    return 1 if any(reports) else 0


if __name__ == "__main__":
    sys.exit(main())
