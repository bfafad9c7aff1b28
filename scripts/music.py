#!/usr/bin/env python3
"""Synthesises resources/music/*.wav from scripts/scores.py. With --check, fails if one differs.

Whatever rings past the end of a piece wraps round to its start, so it loops with no seam. A score
is refused if it is short, has too few different parts, or has a strong beat outside its chord.
"""

import cmath
import math
import operator
import random
import re
import sys
from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import accumulate, count, islice, repeat

from scores import PIECES, Part, Piece
from sounds import CEILING, FOLDER, Samples, pitch, store

MUSIC = FOLDER.parent / "music"
RATE = 16000  # keeps the five pieces near 10 MB
HIGHEST = 6500  # hertz; no overtone is made above it, so none folds back
LOUDNESS = 0.075  # RMS of a whole piece: well under the effects
SHORTEST = 60  # seconds
FEWEST_PARTS = 3
CYCLE = 8192  # samples in the table of one wave
ECHOES = (0.047, 0.109, 0.191)  # seconds
INTERVALS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}


class ScoreError(ValueError):
    pass


def clock() -> Iterator[float]:
    return (i / RATE for i in count())


def overtones(note: int, levels: tuple[float, ...]) -> tuple[float, ...]:
    return levels[: int(HIGHEST / pitch(note))]


@cache
def cycle(levels: tuple[float, ...]) -> Samples:
    return [
        sum(level * math.sin(math.tau * n * i / CYCLE) for n, level in enumerate(levels, 1))
        for i in range(CYCLE)
    ]


def held(levels: tuple[float, ...], note: int) -> Iterator[float]:
    """A blown or bowed tone, whose vibrato comes in slowly."""
    wave, speed = cycle(overtones(note, levels)), CYCLE * pitch(note)
    for t in clock():
        vibrato = 0.0002 * min(t, 0.6) * math.sin(math.tau * 5.2 * t)
        yield wave[int(speed * (t + vibrato)) % CYCLE] * (0.7 + 0.3 * math.exp(-3 * t))


def plucked(levels: tuple[float, ...], decay: float, note: int) -> Iterator[float]:
    """The higher overtones die first. Each is a point that spirals in on the complex plane."""
    spirals = []
    for n, level in enumerate(overtones(note, levels), 1):
        turn = cmath.exp(complex(-decay * math.sqrt(n), math.tau * n * pitch(note)) / RATE)
        spirals.append(accumulate(repeat(turn), operator.mul, initial=complex(level)))
    return (sum(points).imag for points in zip(*spirals, strict=True))


def drum(note: int) -> Iterator[float]:
    """A low note is the drum's middle, and a high one its rim."""
    if note >= 0:
        return plucked((1, 0, 0, 0.2), 70, note)
    return (
        math.exp(-17 * t) * math.sin(math.tau * (65 * t + 7 * (1 - math.exp(-10 * t))))
        for t in clock()
    )


def brush(note: int) -> Iterator[float]:
    """Noise through two low-pass stages, which a higher note opens."""
    noise = random.Random(note)
    blend = 1 - math.exp(-math.tau * 1.5 * pitch(note) / RATE)
    first = second = 0.0
    for t in clock():
        first += blend * (2 * noise.random() - 1 - first)
        second += blend * (first - second)
        yield 2 * second * math.exp(-40 * t)


@dataclass
class Voice:
    """Every length of a note is cut from one endless tone, which is computed only once."""

    source: Callable[[int], Iterator[float]]
    attack: float  # seconds
    release: float
    is_pitched: bool = True
    tones: dict[int, tuple[Samples, Iterator[float]]] = field(default_factory=dict)

    def play(self, note: int, seconds: float) -> Samples:
        rise, fall = round(self.attack * RATE), round(self.release * RATE)
        if note not in self.tones:
            rest = self.source(note)
            self.tones[note] = [next(rest) * i / rise for i in range(rise)], rest
        tone, rest = self.tones[note]
        end = round(seconds * RATE)
        tone.extend(islice(rest, max(end + fall - len(tone), 0)))
        return tone[:end] + [s * (1 - i / fall) for i, s in enumerate(tone[end : end + fall], 1)]


VOICES = {
    "reed": Voice(partial(held, (1, 0.1, 0.35, 0.05, 0.12, 0.02, 0.04)), 0.035, 0.04),
    "horn": Voice(partial(held, (1, 0.5, 0.25, 0.11, 0.05, 0.02)), 0.04, 0.04),
    "flute": Voice(partial(held, (1, 0.16, 0.05)), 0.05, 0.05),
    "strings": Voice(partial(held, (1, 0.45, 0.28, 0.16, 0.1, 0.06, 0.04, 0.02)), 0.16, 0.16),
    "lute": Voice(partial(plucked, (1, 0.55, 0.3, 0.14, 0.07), 5.5), 0.004, 0.2),
    "bass": Voice(partial(plucked, (0.8, 0.55, 0.28, 0.1), 2.6), 0.008, 0.08),
    "chime": Voice(partial(plucked, (1, 0.3, 0.1, 0.04), 3.2), 0.004, 0.45),
    "drum": Voice(drum, 0.002, 0.05, is_pitched=False),
    "brush": Voice(brush, 0.004, 0.01, is_pitched=False),
}


def degree(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")


def semitones(name: str) -> int:
    """Counted from the C above middle C."""
    if not re.fullmatch(r"[A-G][#b]?\d", name):
        raise ScoreError(f"{name} is not a note")
    return degree(name) + 12 * (int(name[-1]) - 5)


def lowest_from(floor: str, note: int) -> int:
    return semitones(floor) + (note - semitones(floor)) % 12


@dataclass(frozen=True)
class Chord:
    bass: int
    fifth: int
    notes: tuple[int, ...]

    @staticmethod
    def named(name: str) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)([m7]?)(?:/([A-G][#b]?))?", name)
        if not match:
            raise ScoreError(f"{name} is not a chord")
        root = degree(match[1])
        bass = lowest_from("E2", degree(match[3] or match[1]))
        notes = sorted(lowest_from("F3", root + step) for step in INTERVALS[match[2]])
        return Chord(bass, bass if match[3] else lowest_from("E2", root + 7), tuple(notes))

    def has(self, note: int) -> bool:
        return lowest_from("F3", note) in self.notes

    def spell(self, sign: str, is_new: bool) -> tuple[int, ...]:
        """A new chord stands on its bass note, whatever the pattern."""
        if sign == "*":
            return self.notes
        if sign in ("R", "V"):
            return (self.bass if sign == "R" or is_new else self.fifth,)
        if sign.isdigit():
            octave, place = divmod(int(sign) - 1, len(self.notes))
            return (self.notes[place] + 12 * octave,)
        return (semitones(sign),)


def harmony(part: Part, bar: int) -> list[Chord]:
    """The chord of each eighth."""
    bars = [names.split() for names in part.chords.split("|")]
    return [Chord.named(names[i * len(names) // bar]) for names in bars for i in range(bar)]


def notes_of(line: str, chords: list[Chord], bar: int) -> Iterator[tuple[int, int, int]]:
    """Each note with its start and its length, in eighths."""
    signs = line.replace("|", " ").split()
    has_odd_bar = "|" in line and any(len(text.split()) != bar for text in line.split("|"))
    if has_odd_bar or len(chords) % len(signs):
        raise ScoreError(f"this does not fill {len(chords) // bar} bars of {bar}: {line}")
    signs *= len(chords) // len(signs)
    changes = [i > 0 and chord != chords[i - 1] for i, chord in enumerate(chords)]
    sounding = "."
    for i, sign in enumerate(signs):
        if sign != "-":
            sounding = sign
        elif changes[i] and len(sounding) == 1:  # a held pattern follows its chord
            signs[i] = sounding
    for start, sign in enumerate(signs):
        if sign not in "-.":
            length = next(
                n for n, later in enumerate([*signs[start + 1 :], "."], 1) if later != "-"
            )
            for note in chords[start].spell(sign, changes[start]):
                yield note, start, length


def seconds_of(piece: Piece) -> float:
    return piece.eighth * sum(len(harmony(part, piece.bar)) for part in piece.parts)


def examine(piece: Piece) -> None:
    """Parts count as different if their chords and their leading lines both are."""
    if seconds_of(piece) < SHORTEST:
        raise ScoreError(f"it lasts {seconds_of(piece):.1f} s, and needs {SHORTEST}")
    harmonies, leads = set(), set()
    for part in piece.parts:
        chords = harmony(part, piece.bar)
        harmonies.add(tuple(chords))
        leads.add(tuple(notes_of(part.lines[0][2], chords, piece.bar)))
        for voice, _, line in part.lines:
            for note, start, length in notes_of(line, chords, piece.bar):
                strong = [i for i in range(start, start + length) if i % piece.strong == 0]
                if VOICES[voice].is_pitched and not all(chords[i].has(note) for i in strong):
                    place = f"bar {start // piece.bar + 1} of {part.name}"
                    raise ScoreError(f"the {voice} is outside its chord in {place}")
    if (different := min(len(harmonies), len(leads))) < FEWEST_PARTS:
        raise ScoreError(f"it needs {FEWEST_PARTS} different parts, and has {different}")


def add(loop: Samples, start: int, samples: Samples, level: float) -> None:
    head, rest = samples[: len(loop) - start], samples[len(loop) - start :]
    span = slice(start, start + len(head))
    loop[span] = [a + level * b for a, b in zip(loop[span], head, strict=True)]
    if rest:
        add(loop, 0, rest, level)


def perform(piece: Piece) -> Samples:
    dry = [0.0] * round(seconds_of(piece) * RATE)
    before = 0
    for part in piece.parts:
        chords = harmony(part, piece.bar)
        for voice, level, line in part.lines:
            for note, start, length in notes_of(line, chords, piece.bar):
                accent = 1 if start % piece.strong == 0 else 0.87
                swell = 0.9 + 0.15 * math.sin(math.pi * start / len(chords))
                at = round((before + start) * piece.eighth * RATE)
                samples = VOICES[voice].play(note, length * piece.eighth)
                add(dry, at, samples, part.level * level * accent * swell)
        before += len(chords)
    return echoed(dry)


def echoed(dry: Samples) -> Samples:
    delays = [round(seconds * RATE) for seconds in ECHOES]
    copies = zip(dry, *(dry[-delay:] + dry[:-delay] for delay in delays), strict=True)
    return [now + 0.13 * near - 0.1 * middle + 0.07 * far for now, near, middle, far in copies]


def mastered(loop: Samples) -> "array[int]":
    gain = LOUDNESS / math.sqrt(sum(map(operator.mul, loop, loop)) / len(loop))
    if gain * max(max(loop), -min(loop)) > CEILING:
        raise ScoreError("its loudest moment is too far above the rest")
    return array("h", [round(32767 * gain * sample) for sample in loop])


def main() -> int:
    loops = {}
    for name, piece in PIECES.items():
        try:
            examine(piece)
            loops[name] = mastered(perform(piece))
        except ScoreError as error:
            print(f"{name}: {error}", file=sys.stderr)
            return 1
    return store(MUSIC, loops, RATE)


if __name__ == "__main__":
    sys.exit(main())
