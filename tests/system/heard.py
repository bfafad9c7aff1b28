#!/usr/bin/env python3
"""Fails unless a recording holds these effects, each whole, and nothing else.

    heard.py [--ends] RECORDING NAME...

The recording is raw mono, in 16 bits at the rate of resources/sounds, and made at the program's
usual volume. Wherever sound begins, the effect that fits best is subtracted, sample by sample. It
was whole if silence is left all along it; so overlapping effects are judged too.
With --ends, the effects must be apart, and only the second half of each is judged.
"""

import sys
import wave
from array import array
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"
VOLUME = 0.8
NOISE = 16  # of 32,768: what the rounding of several voices at once may leave
SLACK = 8  # samples between where a sound should first be above the noise and where it is
PAUSE = 256  # samples


@dataclass(frozen=True)
class Effect:
    name: str
    samples: list[float]  # without the silence at the end

    @staticmethod
    def named(name: str) -> "Effect":
        with wave.open(str(SOUNDS / f"{name}.wav")) as file:
            samples = array("h", file.readframes(file.getnframes()))
        end = max(i for i, sample in enumerate(samples) if sample) + 1
        return Effect(name, [VOLUME * sample for sample in samples[:end]])


def first_sound(samples: list[float], start: int = 0) -> int | None:
    return next((i for i in range(start, len(samples)) if abs(samples[i]) > NOISE), None)


def end_of_sound(samples: list[float], start: int) -> int:
    """Where the next silence begins that is too long to be a wave's crossing of zero."""
    while first_sound(samples[start : start + PAUSE]) is not None:
        start += PAUSE
    return start


def misfit(rest: list[float], at: int, effect: Effect, length: int) -> float:
    """What subtracting the effect's first samples would leave, as a share of what is there."""
    part = effect.samples[:length]
    there = rest[at : at + len(part)]
    left = sum((a - b) ** 2 for a, b in zip(there, part, strict=True))
    return left / max(sum(a * a for a in there), 1)


def best_fit(rest: list[float], onset: int, effects: list[Effect]) -> tuple[int, Effect] | None:
    fits = []
    for effect in effects:
        near = onset - (first_sound(effect.samples) or 0)
        for at in range(near - SLACK, near + SLACK + 1):
            fits.append((misfit(rest, at, effect, 256), at, effect))
    share, at, effect = min(fits, key=lambda fit: fit[0])
    return (at, effect) if share < 0.8 else None


def judge(recording: list[float], names: list[str]) -> tuple[int, int, int]:
    """How many effects begin, how many are whole, and how many samples belong to none."""
    effects = {name: Effect.named(name) for name in names}
    margin = [0.0] * (max(len(effect.samples) for effect in effects.values()) + SLACK)
    rest = margin + recording + margin
    waiting = Counter(names)
    found: list[tuple[int, Effect]] = []
    onset = first_sound(rest)
    while onset is not None and onset < len(rest) - len(margin) and +waiting:
        if fit := best_fit(rest, onset, [effects[name] for name in +waiting]):
            at, effect = fit
            for i, sample in enumerate(effect.samples, at):
                rest[i] -= sample
            waiting[effect.name] -= 1
            found.append(fit)
            onset = first_sound(rest, onset)
        else:
            onset = first_sound(rest, end_of_sound(rest, onset))
    whole = sum(first_sound(rest[at : at + len(effect.samples)]) is None for at, effect in found)
    return len(found), whole, sum(abs(sample) > NOISE for sample in rest)


def ends_in(burst: list[float], effect: Effect) -> bool:
    half = effect.samples[len(effect.samples) // 2 :]
    return any(
        all(abs(sample - burst[i]) <= NOISE for i, sample in enumerate(half, at))
        for at in range(len(burst) - len(half))
    )


def judge_ends(recording: list[float], names: list[str]) -> tuple[int, int]:
    """How many sounds there are, and how many end as the effect of that place in the list does."""
    bursts = []
    end = 0
    while (onset := first_sound(recording, end)) is not None:
        end = end_of_sound(recording, onset)
        bursts.append(recording[onset : end + 4 * PAUSE])
    pairs = zip(bursts, names, strict=False)
    return len(bursts), sum(ends_in(burst, Effect.named(name)) for burst, name in pairs)


def main() -> int:
    path, *names = (word for word in sys.argv[1:] if word != "--ends")
    data = Path(path).read_bytes()
    recording = [float(sample) for sample in array("h", data[: len(data) // 2 * 2])]
    if "--ends" in sys.argv[1:]:
        heard, ended = judge_ends(recording, names)
        print(f"{heard} of {len(names)} heard, {ended} to their end")
        return 0 if heard == ended == len(names) else 1
    begun, whole, stray = judge(recording, names)
    print(f"{begun} of {len(names)} heard, {whole} whole, {stray} samples amiss")
    return 0 if whole == len(names) and stray == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
