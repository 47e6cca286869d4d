"""What should not be there, and what it does to the mind."""

import numpy as np

from sound.living_sounds import OH, breathed, bubbling, heart, muttering, voiced
from sound.synth import (
    Rng,
    Wave,
    chime,
    clock,
    glide,
    hertz,
    hiss,
    sequence,
    strike,
    swell,
    thud,
    tone,
    whoosh,
)


def dread(rng: Rng) -> Wave:
    """A low cluster swells and sags, under a thin whine."""
    time = clock(2.2)
    sag = np.exp2(-0.04 * time**2)
    cluster = 0.4 * whoosh(rng, time, 200 + 500 * swell(time, 0.7, 1.4))
    for note in ("D2", "Ab2", "D3", "Eb3"):
        cluster += 0.5 * tone(time, hertz(note) * sag, (1, 0.6, 0.4, 0.25, 0.12))
    for note in ("Ab5", "A5"):
        cluster += 0.12 * tone(time, hertz(note) / sag * (1 + 0.004 * tone(time, 6)))
    return cluster * swell(time, 0.5, 1.6)


def whisper(rng: Rng) -> Wave:
    words = muttering(rng, 6)
    return sequence((0, words), (0.17, 0.3 * words))


def power(rng: Rng) -> Wave:
    """Force gathers, and is let go."""
    time = clock(0.55)
    pitch = hertz("D3") * np.exp2(time / time[-1])
    hum = tone(time, pitch, (1, 0.5, 0.4)) + tone(time, pitch * 1.51) + whoosh(rng, time, pitch * 5)
    gather = 0.5 * hum * (1 + 0.4 * tone(time, 8 + 40 * time)) * swell(time, 0.48, 0.07)
    return sequence(
        (0, gather), *((0.5, 0.55 * chime(note, 0.22, 0.01)) for note in ("D4", "A4", "E5", "Ab5"))
    )


def growl(rng: Rng) -> Wave:
    time = clock(1.1)
    effort = swell(time, 0.25, 0.6)
    pitch = (52 + 26 * effort) * (1 + 0.09 * hiss(rng, time, 15, 80))
    rattle = 1 + 0.7 * tone(time, 24 + 6 * hiss(rng, time, 2, 9))
    snarl: Wave = np.tanh((voiced(time, pitch, OH) + 0.4 * breathed(rng, time, OH)) * rattle) * effort
    return snarl


def squelch(rng: Rng) -> Wave:
    time = clock(0.4)
    suck = whoosh(rng, time, glide(time, 2200, 450, 0.1)) * np.minimum(hiss(rng, time, 25, 110) ** 2, 1.5)
    return sequence((0, 1.5 * suck * strike(time, 0.15, 0.015)), (0.02, 0.6 * bubbling(rng, 0.33, 14, 330)))


def heartbeat(rng: Rng) -> Wave:
    return sequence((0, heart(0.22)), (0.72, 0.85 * heart(0.22)))


def sting(rng: Rng) -> Wave:
    """A blow on the low strings, and a shriek on the high ones."""
    time = clock(1.8)
    shriek = 0.5 * whoosh(rng, time, glide(time, 3800, 1500, 0.5))
    for note in ("C#5", "D5", "G5", "Ab5", "C#6"):
        bow = 1 + 0.012 * hiss(rng, time, 4, 14) - 0.02 * time
        shriek += 0.25 * tone(time, hertz(note) * bow, (1, 0.5, 0.35, 0.2))
    return sequence((0, 1.6 * thud(46, 0.3)), (0.02, shriek * strike(time, 0.5, 0.02)))
