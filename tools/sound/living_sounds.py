"""What living things are made of: voices, breath, bubbles and a pulse."""

import numpy as np

from sound.synth import Rng, Wave, clock, hiss, sequence, strike, swell, thud, tone

Vowel = tuple[float, float, float]
"""The three lowest resonances of the mouth, in hertz."""

AH: Vowel = (730, 1090, 2440)
EH: Vowel = (530, 1840, 2480)
EE: Vowel = (290, 2250, 3000)
OH: Vowel = (480, 820, 2400)
OO: Vowel = (310, 780, 2240)
UH: Vowel = (600, 1170, 2390)

_STRENGTHS = (1, 0.6, 0.25)
_HIGHEST_HARMONIC = 3200


def voiced(time: Wave, pitch: Wave, vowel: Vowel) -> Wave:
    """A sung vowel, about as loud as a plain tone."""
    middle = float(pitch.mean())
    overtones = np.arange(1, _HIGHEST_HARMONIC // middle) * middle
    mouth = sum(
        strength / (1 + ((overtones - centre) / 90) ** 2)
        for centre, strength in zip(vowel, _STRENGTHS, strict=True)
    )
    wave = tone(time, pitch, ((mouth + 0.12) * (middle / overtones) ** 0.7).tolist())
    scaled: Wave = wave * (0.6 / wave.std())
    return scaled


def breathed(rng: Rng, time: Wave, vowel: Vowel) -> Wave:
    """A vowel with no voice in it."""
    wave = np.zeros_like(time)
    for centre, strength in zip(vowel, _STRENGTHS, strict=True):
        wave += strength * hiss(rng, time, centre * 0.9, centre * 1.1)
    return wave


def muttering(rng: Rng, syllables: int) -> Wave:
    """Whispered words in no language."""
    parts, start = [], 0.0
    for _ in range(syllables):
        if rng.random() < 0.55:
            time, pitch = clock(rng.uniform(0.08, 0.17)), rng.choice((2800, 4800))
            parts.append((start, 0.7 * hiss(rng, time, pitch, pitch * 1.4) * swell(time, 0.04, 0.04)))
            start += time[-1] * 0.7
        time = clock(rng.uniform(0.13, 0.3))
        vowel = breathed(rng, time, (AH, EH, EE, OH, UH)[rng.integers(5)])
        parts.append((start, rng.uniform(0.5, 1) * vowel * swell(time, 0.04, 0.1)))
        start += time[-1] * rng.uniform(0.8, 1.2)
    return sequence(*parts)


def bubbling(rng: Rng, seconds: float, count: int, pitch: float) -> Wave:
    time = clock(0.09)
    bubbles = []
    for start in rng.uniform(0, seconds, count).tolist():
        rising = pitch * rng.uniform(0.6, 1.9) * (1 + 13 * time)
        bubbles.append((start, rng.uniform(0.3, 1) * tone(time, rising) * strike(time, 0.018, 0.003)))
    return sequence(*bubbles)


def heart(gap: float) -> Wave:
    return sequence((0, thud(52, 0.06)), (gap, 0.7 * thud(64, 0.045)))
