"""The pieces that scripts/music.py performs.

A line is written in eighth notes, with "|" between bars, and repeats to fill its part:

    F#4       that note
    -  .      hold, rest
    R  V      the chord's bass note, and its fifth
    1 to 6    the chord's notes, upwards from the F below middle C
    *         the whole chord

A bar has one chord, or two that share it equally. The first line of a part leads it.
"""

from dataclasses import dataclass

Line = tuple[str, float, str]  # voice, level and notes


@dataclass(frozen=True)
class Part:
    name: str
    level: float
    chords: str
    lines: list[Line]


@dataclass(frozen=True)
class Piece:
    eighth: float  # seconds
    bar: int  # eighths
    strong: int  # eighths from one strong beat to the next
    parts: list[Part]


def desert() -> Piece:
    """A caravan's walk in D, in the hijaz mode, with a rest at an oasis in G minor."""
    chords = "D | Gm | D | D | Gm Cm | Gm D | Cm | D"
    call = "D4 - F#4 G4 A4 - - - | Bb4 A4 G4 F#4 G4 - - . | A4 - C5 Bb4 A4 G4 F#4 G4 |"
    theme = (
        f"{call} A4 - - - - - . . | D5 - C5 Bb4 C5 - Bb4 A4 | Bb4 - A4 G4 A4 - G4 F#4 |"
        " G4 A4 G4 F#4 Eb4 - F#4 Eb4 | D4 - - - - . . ."
    )
    reprise = (
        f"{call} A4 - - - D5 - - . | D5 - Bb4 D5 Eb5 - D5 C5 | Bb4 C5 Bb4 G4 A4 - F#4 A4 |"
        " G4 - C5 G4 Eb4 - G4 Eb4 | D4 - - - - - . ."
    )
    descant = (
        "F#5 - - - - - - - | G5 - - - D5 - - - | F#5 - - - D5 - - . | . . D5 Eb5 F#5 - A5 - |"
        " G5 - - - - - - . | D5 - - - - - - - | Eb5 - - - C5 - - - | A4 - - - - - . ."
    )
    oasis = (
        "D5 - - - G5 - F5 Eb5 | F5 - - - C5 - D5 Eb5 | D5 - F5 - Bb4 - C5 D5 | Eb5 - - - - - . . |"
        " Eb5 - D5 C5 G5 - - Eb5 | D5 - C5 Bb4 D5 - - . | Bb4 - G4 Bb4 C5 - Eb5 C5 |"
        " A4 - - - - - . ."
    )
    dance = (
        "D4 D4 A4 D4 F#4 G4 A4 . | Eb4 Eb4 Bb4 Eb4 G4 A4 Bb4 . | C5 Bb4 G4 F4 Eb4 G4 C5 Eb5 |"
        " D5 . A4 . F#4 . . ."
    )
    walk: list[Line] = [
        ("bass", 0.4, "R - . R V - . ."),
        ("lute", 0.34, ". . 2 1 . 2 3 2"),
        ("drum", 0.4, "C3 D5 . D5 C3 . A5 ."),
    ]
    parts = [
        Part(
            "dawn",
            0.85,
            "D | Cm D",
            [
                ("lute", 0.6, "A4 - - - F#4 G4 A4 - | G4 - Eb4 - D4 - - ."),
                ("strings", 0.11, "* - - - - - - -"),
                ("bass", 0.4, "R - - - - - - -"),
            ],
        ),
        Part("caravan", 0.95, chords, [("reed", 0.42, theme), *walk]),
        Part(
            "oasis",
            0.8,
            "Gm | F | Bb | Eb | Cm | Gm | Eb Cm | D",
            [
                ("flute", 0.38, oasis),
                ("lute", 0.3, "1 2 3 4 3 2 3 2"),
                ("strings", 0.08, "* - - - - - - -"),
                ("bass", 0.36, "R - - - - - - -"),
            ],
        ),
        Part(
            "dance",
            1.0,
            "D | Eb | Cm | D",
            [
                ("lute", 0.75, dance),
                ("bass", 0.45, "R - . R - . R ."),
                ("drum", 0.5, "C3 . D5 C3 . D5 C3 A5 | C3 . D5 C3 A5 A5 D5 D5"),
                ("brush", 0.14, "C6 G6"),
            ],
        ),
        Part(
            "arrival",
            1.0,
            chords,
            [("reed", 0.42, reprise), ("flute", 0.17, descant), ("brush", 0.1, ". G6"), *walk],
        ),
    ]
    return Piece(0.27, 8, 4, parts)


def beach() -> Piece:
    """A march in six-eight, in F, with a trio in B flat."""
    call = "C4 - F4 A4 - F4 | C5 - - A4 - . | Bb4 - A4 G4 - F4 | G4 - - C4 - . |"
    close = (
        " D5 - C5 Bb4 - D5 | C5 - Bb4 A4 - C5 | Bb4 - A4 G4 - Bb4 | A4 - F4 D4 - . |"
        " D4 - G4 Bb4 - G4 | A4 - C5 A4 - F4 | G4 - - E4 - G4 | F4 - - - . ."
    )
    theme = f"{call} D4 - F4 Bb4 - D5 | C5 - A4 F4 - A4 | G4 - A4 B4 - G4 | C5 - - - . . |{close}"
    closing_chords = "Bb | F | Gm | Dm | Gm | F/C | C7 | F"
    descant = (
        "A5 - - F5 - - | A5 G5 F5 C5 - . | D5 - - Bb4 - D5 | E5 F5 G5 E5 - . |"
        " F5 - - - - - | A5 - - F5 - - | G5 - - D5 - - | F5 - - A5 - . |"
        " G5 - - D5 - - | F5 - - C5 - - | E5 - - G5 - E5 | F5 - - - . ."
    )
    trio = (
        "F4 - - Bb4 - - | D5 - - - - C5 | Bb4 - - G4 - Bb4 | F4 - - - - . |"
        " G4 - - C5 - D5 | Eb5 - - C5 - A4 | Bb4 - C5 D5 - Bb4 | C5 - - - - . |"
        " F4 - - Bb4 - - | D5 - - F5 - - | G5 - - Eb5 - D5 | C5 - - Eb5 - - |"
        " D5 - - F5 - D5 | C5 - - A4 - C5 | Bb4 - - - - - | - - - . . ."
    )
    signal = (
        "D4 - D4 F4 - A4 | . . . . . . | C4 - C4 E4 - A4 | . . . . . . |"
        " D4 - F4 Bb4 - - | D4 - G4 B4 - - | C5 - - G4 - E4 | C4 - - . . ."
    )
    answer = (
        ". . . . . . | D5 E5 F5 A5 - . | . . . . . . | C5 D5 E5 A5 - . |"
        " F5 - - - - - | G5 - - - - - | E5 - - - - . | . . . G5 F5 E5"
    )
    march: list[Line] = [
        ("bass", 0.42, "R - . V - ."),
        ("lute", 0.17, ". . * . . *"),
        ("drum", 0.28, "C3 . . . . ."),
        ("brush", 0.17, "C6 . G6 C6 . G6 | C6 G6 G6 C6 . ."),
    ]
    parts = [
        Part(
            "landing",
            0.9,
            "F | Dm | Bb | C7",
            [
                ("chime", 0.4, "C5 - - F5 - - | A5 - - F5 - - | D5 - - F5 - D5 | E5 - - . . ."),
                ("bass", 0.45, "R - - . . R"),
                ("strings", 0.09, "* - - - - -"),
                ("brush", 0.2, "C6 G6 G6 C6 . G6"),
            ],
        ),
        Part(
            "march",
            0.95,
            f"F | F | Gm | C | Bb | F | G | C | {closing_chords}",
            [("horn", 0.42, theme), *march],
        ),
        Part(
            "trio",
            0.75,
            "Bb | Bb | Eb | Bb | Cm | F7 | Bb | F | Bb | Bb7 | Eb | Cm | Bb/F | F7 | Bb | Bb",
            [
                ("flute", 0.4, trio),
                ("lute", 0.28, "1 2 3 4 3 2"),
                ("bass", 0.38, "R - - - - -"),
            ],
        ),
        Part(
            "signals",
            0.9,
            "Dm | Dm | Am | Am | Bb | G/B | C | C7",
            [
                ("reed", 0.38, signal),
                ("flute", 0.26, answer),
                ("strings", 0.09, "* - - - - -"),
                ("bass", 0.42, "R - R R - ."),
                ("brush", 0.16, "C6 . . C6 G6 G6"),
            ],
        ),
        Part(
            "parade",
            1.05,
            f"F | F | Gm | C | {closing_chords}",
            [("horn", 0.42, call + close), ("flute", 0.17, descant), *march],
        ),
    ]
    return Piece(0.19, 6, 3, parts)


def forest() -> Piece:
    """A music-box waltz in E minor, which opens on a clearing in G."""
    chords = "Em | C | G | D | Am | Em | B7 | Em"
    theme = (
        "B4 - E5 - G5 F#5 | E5 - - - C5 E5 | D5 - B4 - G4 B4 | A4 - - - F#4 A4 |"
        " C5 - E5 - A5 G5 | G5 - E5 - B4 E5 | F#5 - D#5 - B4 D#5 | E5 - - - . ."
    )
    reprise = (
        "B4 E5 G5 B5 G5 F#5 | E5 - G5 E5 C5 E5 | D5 G5 D5 B4 G4 B4 | A4 - D5 - F#5 - |"
        " E5 C5 E5 A5 C6 B5 | B5 - G5 - E5 G5 | F#5 - A5 F#5 D#5 F#5 | E5 - - - . ."
    )
    tenor = (
        "G4 - - - B4 - | C5 - - - G4 - | B4 - - - D4 - | F#4 - - - - . |"
        " A4 - - - E4 - | G4 - - - B4 - | A4 - - - F#4 - | G4 - - - - ."
    )
    clearing = (
        "D5 - - - B4 D5 | A5 - - - F#5 - | G5 - - F#5 E5 - | D5 - - - B4 . |"
        " C5 - E5 - G5 - | D5 - - C5 B4 - | A4 - C5 - F#5 - | G5 - - - - ."
    )
    parts = [
        Part(
            "snowfall",
            0.95,
            chords,
            [("chime", 0.6, theme), ("lute", 0.3, ". 1 3 1 2 1"), ("bass", 0.36, "R - - - - -")],
        ),
        Part(
            "clearing",
            0.9,
            "G | D/F# | Em | Bm | C | G/B | D7 | G",
            [
                ("flute", 0.3, clearing),
                ("lute", 0.17, ". . * . * ."),
                ("bass", 0.4, "R - - - . ."),
                ("brush", 0.06, ". . C6 . C6 ."),
            ],
        ),
        Part(
            "thicket",
            0.7,
            "C | Am | Em/B | B7",
            [
                ("reed", 0.28, "E4 - - - G4 - | A4 - - - C5 - | B4 - - - G4 - | F#4 - - - - ."),
                ("strings", 0.1, "* - - - - -"),
                ("chime", 0.16, ". . . 6 5 4"),
                ("bass", 0.32, "R - - - - -"),
            ],
        ),
        Part(
            "starlight",
            1.0,
            chords,
            [
                ("chime", 0.55, reprise),
                ("horn", 0.17, tenor),
                ("lute", 0.26, ". 1 2 3 2 1"),
                ("strings", 0.05, "* - - - - -"),
                ("bass", 0.38, "R - - - V -"),
            ],
        ),
    ]
    return Piece(0.38, 6, 6, parts)


def picker() -> Piece:
    """An easy march round the camp, in G."""
    chords = "G | C G | Em | D | G | C | G/D D7 | G"
    call = "B4 . B4 C5 D5 - B4 . | E5 . E5 C5 D5 - - . | B4 . G4 A4 B4 - G4 . |"
    theme = (
        f"{call} A4 - F#4 E4 D4 - . . | B4 . B4 C5 D5 - G5 . | E5 . C5 D5 E5 - G5 . |"
        " D5 - B4 G4 A4 - F#4 . | G4 - - - . . . ."
    )
    reprise = (
        f"{call} A4 - D5 E5 F#5 - . . | G5 . G5 F#5 G5 - D5 . | E5 . G5 E5 C5 - E5 . |"
        " D5 - G5 D5 C5 - A4 . | G4 - - - - - . ."
    )
    tenor = (
        "G4 - - - - - - . | G4 - - - B4 - G4 - | E4 - - - - - - . | F#4 - - - A4 - - . |"
        " B4 - - - - - - . | G4 - - - E4 - G4 - | B4 - - - F#4 - - - | D4 - - - - - . ."
    )
    letter = (
        "E4 - - - G4 - - E4 | F#4 - - - A4 - - . | B4 - - A4 F#4 - D4 - | E4 - F#4 - G4 - - . |"
        " C5 - - B4 A4 - E4 - | D4 - G4 - B4 - - . | A4 - - G4 E4 - C#4 - | D4 - - - - - . ."
    )
    maps = "E5 . B4 . G5 - - . | E5 . C5 . G5 - - . | E5 . C5 . A5 - - G5 | F#5 - D5 - C5 - A4 ."
    stroll: list[Line] = [
        ("bass", 0.45, "R - . . V - . ."),
        ("lute", 0.2, ". . * . . . * ."),
        ("brush", 0.13, ". . C6 . . . C6 G6 | . . C6 . G6 G6 C6 ."),
    ]
    parts = [
        Part(
            "muster",
            0.85,
            "G | D7",
            [("horn", 0.3, "D4 - - G4 B4 - G4 - | A4 - - - - - . ."), *stroll],
        ),
        Part("stroll", 0.95, chords, [("flute", 0.4, theme), *stroll]),
        Part(
            "letter",
            0.85,
            "C | D | Bm | Em | Am | G/B | A7 | D",
            [
                ("horn", 0.34, letter),
                ("lute", 0.27, ". 1 2 3 . 1 2 1"),
                ("bass", 0.38, "R - - - - - R -"),
            ],
        ),
        Part(
            "maps",
            0.8,
            "Em | C | Am | D7",
            [
                ("chime", 0.5, maps),
                ("strings", 0.1, "* - - - - - - -"),
                ("bass", 0.36, "R . R . R . R ."),
                ("drum", 0.16, ". D5 . A5"),
            ],
        ),
        Part(
            "ready",
            1.05,
            chords,
            [("flute", 0.38, reprise), ("horn", 0.17, tenor), ("drum", 0.25, "C3 . . ."), *stroll],
        ),
    ]
    return Piece(0.265, 8, 4, parts)


def ending() -> Piece:
    """A hymn in F, before and after a look back at each front."""
    chords = "F | C/E | Dm | Bb | F/A | Bb Gm | F/C C7 | F"
    fanfare = (
        "F4 - F4 A4 C5 - - - | D5 - Bb4 D5 F5 - - - | F5 - C5 A4 D5 - Bb4 D5 | C5 - - - - - . ."
    )
    call = "A4 - - - C5 - - - | G4 - - A4 G4 - E4 - | F4 - A4 - D5 - - C5 | D5 - - - Bb4 - - . |"
    hymn = (
        f"{call} C5 - - - F5 - C5 - | D5 - C5 - Bb4 - G4 - | A4 - C5 - G4 - - F4 | F4 - - - - - . ."
    )
    reprise = (
        f"{call} C5 - - - F5 - - E5 | D5 - F5 - G5 - D5 - | F5 - - - E5 - C5 E5 | F5 - - - - - . ."
    )
    descant = (
        "F5 - C5 F5 A5 - F5 - | G5 - E5 - C5 - G5 - | A5 - F5 - A5 - - - | Bb5 - F5 - D5 - F5 - |"
        " A5 - F5 A5 C6 - A5 - | Bb5 - - - Bb5 - G5 - | A5 - - - G5 - - - | A5 - F5 - C5 - - ."
    )
    caravan = (
        "D4 - F#4 G4 A4 - - - | Bb4 A4 G4 F#4 G4 - - . | A4 - C5 Bb4 A4 G4 F#4 A4 |"
        " G4 - - - - - . ."
    )
    march = "C4 - - F4 A4 - - F4 | C5 - - - A4 - - . | Bb4 - - A4 G4 - - F4 | G4 - - - E4 - - ."
    waltz = "A4 - - - D5 - F5 E5 | D5 - - - - - Bb4 D5 | C5 - - - A4 - F4 A4 | G4 - - - E4 - G4 -"
    parts = [
        Part(
            "fanfare",
            1.0,
            "F | Bb | F Bb | C",
            [
                ("horn", 0.42, fanfare),
                ("horn", 0.11, "* - . * * - - -"),
                ("bass", 0.42, "R - - - R - - -"),
                ("drum", 0.35, "C3 . . C3 C3 . . ."),
                ("brush", 0.15, "C6 . G6 G6 C6 . . ."),
            ],
        ),
        Part(
            "hymn",
            0.9,
            chords,
            [
                ("horn", 0.38, hymn),
                ("strings", 0.11, "* - - - - - - -"),
                ("bass", 0.4, "R - - - R - - -"),
            ],
        ),
        Part(
            "desert",
            0.85,
            "D | Gm | D7 | Gm C7",
            [
                ("reed", 0.4, caravan),
                ("bass", 0.4, "R - . R V - . ."),
                ("lute", 0.34, ". . 2 1 . 2 3 2"),
                ("drum", 0.4, "C3 D5 . D5 C3 . A5 ."),
            ],
        ),
        Part(
            "beach",
            0.95,
            "F | F | Gm | C A7",
            [
                ("horn", 0.42, march),
                ("bass", 0.42, "R - . . V - . ."),
                ("lute", 0.19, ". . * . . . * ."),
                ("brush", 0.17, "C6 . . G6 C6 . G6 G6"),
            ],
        ),
        Part(
            "forest",
            0.85,
            "Dm | Bb | F | C C7",
            [
                ("chime", 0.65, waltz),
                ("lute", 0.28, ". 1 3 1 2 1 3 1"),
                ("bass", 0.36, "R - - - - - - -"),
            ],
        ),
        Part(
            "homecoming",
            1.05,
            chords,
            [
                ("horn", 0.42, reprise),
                ("chime", 0.26, descant),
                ("strings", 0.11, "* - - - - - - -"),
                ("lute", 0.2, "1 2 3 2"),
                ("bass", 0.44, "R - - R V - R -"),
                ("drum", 0.3, "C3 . . ."),
                ("brush", 0.15, ". . C6 . . . C6 G6"),
            ],
        ),
    ]
    return Piece(0.25, 8, 4, parts)


PIECES = {write.__name__: write() for write in (desert, beach, forest, picker, ending)}
