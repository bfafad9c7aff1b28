#!/usr/bin/env python3
"""Synthesises resources/sounds/*.wav. With --check, fails if a stored file differs.

The set is built from five voices (wood, bell, brass, air and thump) on one pentatonic scale. Every
sound is faded at both ends and brought to the same loudness, with a ceiling below clipping.
Each file ends in silence, which is what Qt drops instead of the sound's end: see docs/sound.md.
"""

import math
import random
import sys
import wave
from array import array
from pathlib import Path

RATE = 44100
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
LOUDNESS = 0.14  # RMS of the loudest 50 ms
CEILING = 0.7
BACKGROUND = {"step": 0.3, "hop": 0.5, "tap": 0.5}  # heard so often that they must stay quiet
SILENT_END = 0.4  # seconds; Qt 6.4 drops what PulseAudio's buffer of 0.25 s still holds

Samples = list[float]


def times(seconds: float) -> Samples:
    return [i / RATE for i in range(round(seconds * RATE))]


def pitch(semitones: float) -> float:
    """Hertz, counted from the C above middle C."""
    return 523.25 * math.pow(2, semitones / 12)


def struck(hertz: float, seconds: float, partials: list[tuple[float, float]]) -> Samples:
    """Partials as (ratio, level); the higher ones die first."""
    return [
        min(t / 0.003, 1)
        * sum(
            level
            * math.exp(-6 * t * math.sqrt(ratio) / seconds)
            * math.sin(math.tau * hertz * ratio * t)
            for ratio, level in partials
        )
        for t in times(seconds)
    ]


def wood(note: float, seconds: float = 0.25) -> Samples:
    return struck(pitch(note), seconds, [(1, 1), (3.93, 0.18)])


def bell(note: float, seconds: float = 0.5) -> Samples:
    return struck(pitch(note), seconds, [(1, 1), (2, 0.3), (3.01, 0.1)])


def brass(note: float, seconds: float) -> Samples:
    """A held tone, which is brighter the louder it is."""
    samples = []
    for t in times(seconds):
        swell = min(t / 0.012, 1, (seconds - t) / (0.5 * seconds))
        phase = math.tau * pitch(note) * t
        samples.append(sum((0.8 * swell) ** n / n * math.sin(n * phase) for n in range(1, 8)))
    return samples


def thump(start: float, end: float, seconds: float) -> Samples:
    """A tone that glides between two frequencies as it fades."""
    return [
        min(t / 0.002, 1)
        * math.exp(-5 * t / seconds)
        * math.sin(math.tau * (start * t + (end - start) * t * t / (2 * seconds)))
        for t in times(seconds)
    ]


def air(cutoff: float, seconds: float, attack: float = 0.002) -> Samples:
    """Noise through two low-pass stages."""
    noise = random.Random(round(cutoff))
    blend = 1 - math.exp(-math.tau * cutoff / RATE)
    first = second = 0.0
    samples = []
    for t in times(seconds):
        first += blend * (2 * noise.random() - 1 - first)
        second += blend * (first - second)
        samples.append(second / math.sqrt(blend) * min(t / attack, 1) * math.exp(-5 * t / seconds))
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += sample
    return mixed


def run(gap: float, *notes: Samples) -> Samples:
    return mix(*((gap * i, note) for i, note in enumerate(notes)))


def scaled(level: float, samples: Samples) -> Samples:
    return [level * sample for sample in samples]


def explosion() -> Samples:
    """A crack, a thump, a rumble and falling debris.

    The thump is overdriven, which gives it overtones that a small loudspeaker can play.
    """
    blast = mix((0, scaled(1.8, thump(105, 24, 0.75))), (0, scaled(2.6, air(520, 0.8))))
    debris = [(0.36, 2100), (0.47, 1300), (0.55, 2700), (0.68, 1600), (0.83, 2400), (1.0, 1400)]
    return mix(
        (0, scaled(4.5, air(5000, 0.05, 0.0005))),
        (0.006, [math.tanh(1.4 * sample) for sample in blast]),
        (0.02, scaled(0.7, thump(52, 30, 1.15))),
        (0.05, scaled(3.2, air(130, 1.2, 0.2))),
        *((at, scaled(0.9 - 0.65 * at, air(cutoff, 0.06))) for at, cutoff in debris),
    )


def record() -> Samples:
    call = run(0.09, brass(-5, 0.09), brass(0, 0.09), brass(4, 0.09), brass(7, 0.14))
    chord = mix((0, brass(12, 0.6)), *((0, scaled(0.5, brass(note, 0.6))) for note in (4, 7)))
    return mix((0, call), (0.42, chord), (0.42, scaled(0.4, run(0.07, bell(19), bell(24)))))


def compose() -> dict[str, Samples]:
    rap = mix((0, thump(210, 120, 0.12)), (0, air(1100, 0.04)), (0, wood(-12, 0.08)))
    clacks = [(0, 9), (0.07, 14), (0.12, 7), (0.2, 12), (0.26, 16), (0.35, 9)]
    steel = [(1, 0.5), (1.06, 0.4), (2.76, 0.3)]
    latch = mix((0, struck(2300, 0.035, steel)), (0, air(6000, 0.012, 0.0005)))
    return {
        "tap": wood(7, 0.08),
        "refuse": run(0.09, wood(-12, 0.14), wood(-13, 0.2)),
        "guess": run(0.09, wood(0), wood(7, 0.35)),
        "loss": run(0.13, wood(-3), wood(-8, 0.45)),
        "win": run(0.11, bell(0), bell(4), bell(7), bell(12), bell(9), bell(16, 1.0)),
        "lose": run(0.2, bell(-3), bell(-5), bell(-8), bell(-15, 1.0)),
        "dice": mix(
            *((at, mix((0, wood(note, 0.05)), (0, air(2500, 0.03)))) for at, note in clacks)
        ),
        "hop": thump(420, 620, 0.07),
        "salary": run(0.07, bell(7, 0.3), bell(12, 0.3), bell(16)),
        "pay": run(0.07, bell(16, 0.2), bell(12, 0.35)),
        "deal": run(0.07, *(air(2200 + 150 * i, 0.08, 0.012) for i in range(6))),
        "card": run(0.11, air(2400, 0.12, 0.025), air(1800, 0.1, 0.008)),
        "knock": run(0.15, rap, rap),
        "step": air(700, 0.07, 0.008),
        "beacon": run(0.06, wood(4, 0.12), bell(12, 0.25), bell(19, 0.4)),
        "explosion": explosion(),
        "uncover": mix((0, latch), (0.055, latch), (0.055, struck(pitch(18), 0.25, steel))),
        "record": record(),
        "shot": mix((0, air(2000, 0.09)), (0, thump(520, 140, 0.11))),
        "hit": mix((0, thump(300, 520, 0.13)), (0, air(1300, 0.06))),
        "defeat": mix((0, air(900, 0.25)), (0, run(0.06, wood(9, 0.1), wood(4, 0.1), wood(-3)))),
        "warning": run(0.1, wood(9, 0.09), wood(9, 0.12)),
        "hurt": mix((0, thump(330, 110, 0.28)), (0, air(600, 0.12))),
        "item": run(0.05, bell(12, 0.15), bell(19, 0.25)),
        "power": run(0.055, *(bell(note, 0.3) for note in (0, 4, 7, 12, 16, 19))),
    }


def mastered(samples: Samples, level: float) -> "array[int]":
    window = RATE // 20
    loudest = max(
        math.sqrt(sum(sample * sample for sample in samples[start : start + window]) / window)
        for start in range(0, len(samples), window // 4)
    )
    gain = min(level * LOUDNESS / loudest, CEILING / max(abs(sample) for sample in samples))
    fade = RATE // 100
    return array(
        "h",
        (
            round(32767 * gain * sample * min((len(samples) - 1 - i) / fade, 1))
            for i, sample in enumerate(samples)
        ),
    )


def is_stored(path: Path, samples: "array[int]") -> bool:
    """Allows for the last bit, in which maths libraries may differ."""
    if not path.exists():
        return False
    with wave.open(str(path)) as file:
        stored = array("h", file.readframes(file.getnframes()))
    if stored == samples:
        return True
    return len(stored) == len(samples) and all(
        abs(a - b) <= 1 for a, b in zip(stored, samples, strict=True)
    )


def store(folder: Path, sounds: "dict[str, array[int]]", rate: int) -> int:
    """Writes the files that are out of date, unless checking, and returns the exit status."""
    for name, samples in sounds.items():
        path = folder / f"{name}.wav"
        if is_stored(path, samples):
            continue
        if "--check" in sys.argv[1:]:
            print(f"{path.name} is out of date: run {sys.argv[0]}", file=sys.stderr)
            return 1
        folder.mkdir(exist_ok=True)
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            file.writeframes(samples.tobytes())
    return 0


def main() -> int:
    silence = array("h", [0] * round(SILENT_END * RATE))
    sounds = {
        name: mastered(raw, BACKGROUND.get(name, 1)) + silence for name, raw in compose().items()
    }
    return store(FOLDER, sounds, RATE)


if __name__ == "__main__":
    sys.exit(main())
