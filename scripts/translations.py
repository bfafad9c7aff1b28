#!/usr/bin/env python3
"""Brings translations/*.ts up to date with the sources. With --check, changes nothing, and fails
on any text that is missing from a file, unfinished, or has other placeholders than its source.

English is the source language, so its file holds only the plurals.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


def update(path: Path) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h,ui"]
    options += ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
    if path.stem.endswith("_en"):
        options.append("-pluralonly")
    command = [LUPDATE, *options, "-I", ".", "app", "core", "ui", "-ts", str(path)]
    said = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stderr
    if said.strip():
        # Such as a tr() outside any class, whose text would never be translated.
        sys.exit(said)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(\d+)", text))


def problems_in(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            place = f"{path.name}: {context.findtext('name')}: {source!r}"
            forms = message.findall("translation/numerusform") or message.findall("translation")
            texts = [form.text or "" for form in forms]
            if message.find("translation[@type='unfinished']") is not None or not all(texts):
                yield f"{place} is not translated"
            elif any(placeholders(text) != placeholders(source) for text in texts):
                yield f"{place} has other placeholders than its translation"


def main() -> int:
    problems: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for stored in sorted(ROOT.glob("translations/*.ts")):
            path = Path(shutil.copy(stored, scratch)) if "--check" in sys.argv[1:] else stored
            update(path)
            problems += problems_in(path)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
