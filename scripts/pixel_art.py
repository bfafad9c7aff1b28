#!/usr/bin/env python3
"""Turn Mine Squad's text grids into PNG sprites and tilesets. Needs Pillow.

resources/minesquad/source/FOLDER/NAME.txt becomes resources/minesquad/FOLDER/NAME.png.
In every source, a line that starts with "#" is a comment.

source/palette.txt has one colour a line: a character, #RRGGBB or #RRGGBBAA, and a name.

Any other source is laid out like its picture, with one palette character a pixel. Spaces
separate the frames (or tiles) of a row, and a blank line separates rows. Frames are square and
all of one size, and every row has as many as the first. In place of a row, "mirror N" repeats
the earlier row N (counted from 1) with each frame flipped left to right:

    # Two rows of two 3x3 frames.
    K.. ...
    Kr. Kr.
    K.. K..

    mirror 1
"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent / "resources" / "minesquad"
PALETTE = ROOT / "source" / "palette.txt"

Palette = dict[str, bytes]  # A character's RGBA.
Line = tuple[str, list[str]]  # "file:number", and the line's words.


class SourceError(Exception):
    """A source that cannot be drawn; the message starts with the place."""


def read_lines(path: Path) -> Iterator[Line]:
    """Yield every line that is not a comment."""
    text = path.read_text(encoding="utf-8", errors="replace")
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.startswith("#"):
            yield f"{path}:{number}", line.split()


def read_palette(path: Path) -> Palette:
    """Read the colours, making opaque those without an alpha."""
    palette: Palette = {}
    for place, words in read_lines(path):
        if not words:
            continue
        if not re.fullmatch(r"\S #([0-9a-fA-F]{2}){3,4} .+", " ".join(words)):
            raise SourceError(f"{place}: expected a character, #RRGGBB or #RRGGBBAA, and a name")
        if words[0] in palette:
            raise SourceError(f"{place}: {words[0]!r} is already in the palette")
        palette[words[0]] = bytes.fromhex(words[1][1:].ljust(8, "f"))
    return palette


def read_rows(path: Path) -> list[list[Line]]:
    """Split a source into rows of frames, with its mirrors spelt out."""
    rows: list[list[Line]] = []
    for filled, group in groupby(read_lines(path), key=lambda line: bool(line[1])):
        if not filled:
            continue
        row = list(group)
        place, words = row[0]
        if len(row) == 1 and words[0] == "mirror":
            earlier = {str(number): lines for number, lines in enumerate(rows, start=1)}
            original = earlier.get(" ".join(words[1:]))
            if original is None:
                raise SourceError(f"{place}: mirror needs the number of an earlier row")
            row = [(place, [frame[::-1] for frame in frames]) for _, frames in original]
        rows.append(row)
    if not rows:
        raise SourceError(f"{path}: there are no frames")
    return rows


def draw(path: Path, palette: Palette) -> Image.Image:
    """Draw one source."""
    rows = read_rows(path)
    _, first = rows[0][0]
    columns, size = len(first), len(first[0])
    pixels = bytearray()
    for row in rows:
        for place, frames in row:
            widths = [len(frame) for frame in frames]
            if widths != [size] * columns:
                raise SourceError(f"{place}: expected {columns} frames {size} wide, not {widths}")
            for character in "".join(frames):
                if character not in palette:
                    raise SourceError(f"{place}: {character!r} is not in the palette")
                pixels += palette[character]
        if len(row) != size:
            raise SourceError(f"{row[0][0]}: expected a row {size} lines high, not {len(row)}")
    return Image.frombytes("RGBA", (columns * size, len(rows) * size), bytes(pixels))


def matches(path: Path, image: Image.Image) -> bool:
    """Compare pixels, not bytes: those depend on the version of the PNG encoder."""
    try:
        with Image.open(path) as saved:
            pixels: bytes = saved.convert("RGBA").tobytes()
            return bool(saved.size == image.size and pixels == image.tobytes())
    except OSError:
        return False


def update(*, check: bool) -> list[str]:
    """Write the PNGs that are out of date, unless checking, and return what is still wrong."""
    palette = read_palette(PALETTE)
    images = {
        ROOT / source.parent.name / f"{source.stem}.png": draw(source, palette)
        for source in sorted(ROOT.glob("source/*/*.txt"))
    }
    problems = [f"{png}: has no source" for png in ROOT.glob("*/*.png") if png not in images]
    for png, image in images.items():
        if matches(png, image):
            continue
        if check:
            problems.append(f"{png}: is missing or differs from its source")
        else:
            png.parent.mkdir(exist_ok=True)
            image.save(png, optimize=True)
            print(f"wrote {png}")
    return problems


def main() -> int:
    """Run the command line and return its exit status."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a PNG is out of date"
    )
    try:
        problems = update(check=parser.parse_args().check)
    except (SourceError, OSError) as error:
        problems = [str(error)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
