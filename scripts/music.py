#!/usr/bin/env python3
"""Synthesises resources/music/*.wav, a loop for each front. With --check, fails if one differs.

A tune is a line of eighth notes: a note such as "F#4" starts, "-" holds it, "." rests, and "|"
is only there to be read. Whatever rings past the end wraps round to the start, so a loop has no
seam.
"""

import math
import sys
from array import array
from collections.abc import Callable
from functools import cache

from sounds import FOLDER, RATE, Samples, air, bell, pitch, store, struck, thump, times, wood

MUSIC = FOLDER.parent / "music"
LOUDNESS = 0.075  # RMS of a whole loop: well under the effects
HALVING = 2  # stored at half the rate, which keeps the three loops under 2.5 MB

Voice = Callable[[int, float], Samples]
Part = tuple[Voice, float, str]  # with its level and its tune


def semitones(name: str) -> int:
    """Counted from the C above middle C."""
    step = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return step + 12 * (int(name[-1]) - 5)


@cache
def blown(note: int, seconds: float, overtones: tuple[float, ...]) -> Samples:
    """A held tone, whose vibrato comes in slowly."""
    samples = []
    for t in times(seconds + 0.04):
        phase = math.tau * pitch(note) * t + min(t, 0.6) * math.sin(math.tau * 5.2 * t)
        swell = min(t / 0.035, 1, (seconds + 0.04 - t) / 0.09) * (0.7 + 0.3 * math.exp(-3 * t))
        samples.append(swell * sum(a * math.sin(n * phase) for n, a in enumerate(overtones, 1)))
    return samples


def reed(note: int, seconds: float) -> Samples:
    return blown(note, seconds, (1, 0.1, 0.35, 0.05, 0.1))


def horn(note: int, seconds: float) -> Samples:
    return blown(note, seconds, (1, 0.5, 0.22, 0.08))


def flute(note: int, seconds: float) -> Samples:
    return blown(note, seconds, (1, 0.12))


@cache
def lute(note: int, seconds: float) -> Samples:
    return struck(pitch(note), seconds + 0.45, [(1, 1), (2, 0.55), (3, 0.3), (4, 0.14)])


@cache
def chime(note: int, seconds: float) -> Samples:
    return bell(note, seconds + 1.1)


@cache
def drum(note: int, _seconds: float) -> Samples:
    """A low note is the drum's middle, and a high one its rim."""
    return thump(130, 60, 0.3) if note < 0 else wood(note, 0.06)


@cache
def brush(note: int, _seconds: float) -> Samples:
    return air(pitch(note) * 3, 0.11, 0.004)


# For each front: the seconds of an eighth note, and its parts. Shorter parts repeat.
SCORES: dict[str, tuple[float, list[Part]]] = {
    # A caravan's walk in D, in the hijaz mode.
    "desert": (
        0.28,
        [
            (
                reed,
                0.5,
                "D4 - F#4 G4 A4 - - - | Bb4 A4 G4 F#4 G4 - - . | A4 - C5 Bb4 A4 G4 F#4 G4 |"
                " A4 - - - - - . . | D5 - C5 Bb4 C5 - Bb4 A4 | Bb4 - A4 G4 A4 - G4 F#4 |"
                " G4 A4 G4 F#4 Eb4 - F#4 Eb4 | D4 - - - - . . .",
            ),
            (
                lute,
                0.5,
                "D3 . A3 D3 . A3 D4 A3 | G2 . D3 G3 . D3 Bb3 D3 | D3 . A3 D3 . A3 D4 A3 |"
                " D3 . A3 D4 . Eb4 D4 A3 | C3 . G3 C3 . G3 Eb4 G3 | G2 . D3 G3 . D3 Bb3 D3 |"
                " C3 . G3 C3 . G3 C4 G3 | D3 . A3 D3 . A3 F#3 A3",
            ),
            (drum, 0.4, "C3 D5 . D5 C3 . A5 ."),
        ],
    ),
    # A march in six-eight, in F.
    "beach": (
        0.19,
        [
            (
                horn,
                0.45,
                "C4 - F4 A4 - F4 | C5 - - A4 - . | Bb4 - A4 G4 - F4 | G4 - - C4 - . |"
                " D4 - F4 Bb4 - D5 | C5 - A4 F4 - A4 | G4 - A4 B4 - G4 | C5 - - - . . |"
                " D5 - C5 Bb4 - D5 | C5 - Bb4 A4 - C5 | Bb4 - A4 G4 - Bb4 | A4 - F4 D4 - . |"
                " D4 - G4 Bb4 - G4 | A4 - C5 A4 - F4 | G4 - - E4 - G4 | F4 - - - . .",
            ),
            (
                lute,
                0.5,
                "F2 . A3 C3 . A3 | F2 . A3 C3 . A3 | G2 . Bb3 D3 . Bb3 | C3 . G3 E3 . G3 |"
                " Bb2 . F3 D3 . F3 | F2 . A3 C3 . A3 | G2 . B3 D3 . B3 | C3 . G3 C3 D3 E3 |"
                " Bb2 . F3 D3 . F3 | F2 . A3 C3 . A3 | G2 . Bb3 D3 . Bb3 | D3 . A3 F3 . A3 |"
                " G2 . Bb3 D3 . Bb3 | C3 . A3 F3 . A3 | C3 . Bb3 G2 . Bb3 | F2 . A3 F3 . .",
            ),
            (drum, 0.3, "C3 . . . . ."),
            (brush, 0.22, "C5 . G5 C5 . G5 | C5 G5 G5 C5 . ."),
        ],
    ),
    # A music-box waltz in E minor.
    "forest": (
        0.38,
        [
            (
                chime,
                0.55,
                "B4 - E5 - G5 F#5 | E5 - - - C5 E5 | D5 - B4 - G4 B4 | A4 - - - F#4 A4 |"
                " C5 - E5 - A5 G5 | G5 - E5 - B4 E5 | F#5 - D#5 - B4 D#5 | E5 - - - . .",
            ),
            (
                lute,
                0.36,
                "E3 B3 G4 B3 E4 B3 | C3 G3 E4 G3 C4 G3 | G2 D3 B3 D3 G3 D3 | D3 A3 F#4 A3 D4 A3 |"
                " A2 E3 C4 E3 A3 E3 | E3 B3 G4 B3 E4 B3 | B2 F#3 D#4 F#3 A3 F#3 |"
                " E3 B3 G4 E4 B3 G3",
            ),
            (
                flute,
                0.12,
                "G4 - - - - - | G4 - - - - - | D4 - - - - - | F#4 - - - - - |"
                " E4 - - - - - | G4 - - - - - | F#4 - - - - - | G4 - - - - .",
            ),
        ],
    ),
}


def steps(tune: str) -> list[str]:
    return tune.replace("|", " ").split()


def perform(eighth: float, parts: list[Part]) -> Samples:
    length = max(len(steps(tune)) for _, _, tune in parts)
    loop = [0.0] * (round(length * eighth * RATE / HALVING) * HALVING)
    for voice, level, tune in parts:
        line = steps(tune) * (length // len(steps(tune)))
        if len(line) != length:
            raise ValueError(f"{len(steps(tune))} eighths do not divide a loop of {length}: {tune}")
        for start, name in enumerate(line):
            if name in "-.":
                continue
            held = next(n for n, later in enumerate([*line[start + 1 :], "."], 1) if later != "-")
            note = voice(semitones(name), held * eighth)
            for i, sample in enumerate(note, round(start * eighth * RATE)):
                loop[i % len(loop)] += level * sample
    return loop


def mastered(loop: Samples) -> "array[int]":
    halved = [loop[i - 1] + 2 * loop[i] + loop[i + 1] for i in range(0, len(loop), HALVING)]
    gain = LOUDNESS / math.sqrt(sum(sample * sample for sample in halved) / len(halved))
    return array("h", (round(32767 * gain * sample) for sample in halved))


def main() -> int:
    loops = {name: mastered(perform(*score)) for name, score in SCORES.items()}
    return store(MUSIC, loops, RATE // HALVING)


if __name__ == "__main__":
    sys.exit(main())
