"""An agent seen, fighting and falling."""

import numpy as np

from sound.living_sounds import AH, UH, breathed, voiced
from sound.synth import Rng, Wave, clock, glide, hertz, hiss, sequence, strike, swell, thud, tone, whoosh


def alert(rng: Rng) -> Wave:
    """A stab of clashing strings."""
    time = clock(0.6)
    bow = [1 / number for number in range(1, 8)]
    strings = [
        (0, tone(time, hertz(note) * glide(time, 0.94, 1, 0.03), bow) * strike(time, 0.16, 0.012))
        for note in ("D4", "Ab4", "D5", "Eb5")
    ]
    return sequence(*strings, (0, 1.5 * thud(73, 0.07)))


def gunshot(rng: Rng) -> Wave:
    time = clock(0.7)
    crack = hiss(rng, time, 700, 7000) * strike(time, 0.018, 0.0004)
    blast = whoosh(rng, time, glide(time, 1500, 300, 0.03)) * strike(time, 0.05, 0.001)
    echo = hiss(rng, time, 200, 1300) * strike(time, 0.16, 0.03)
    report: Wave = np.tanh(sequence((0, 3 * crack + 2 * blast + 0.25 * echo), (0, 1.2 * thud(90, 0.035))))
    return report


def blow(rng: Rng) -> Wave:
    time = clock(0.2)
    smack = whoosh(rng, time, glide(time, 2000, 350, 0.02)) * strike(time, 0.035, 0.001)
    punch: Wave = np.tanh(sequence((0, 1.3 * smack), (0, 1.6 * thud(75, 0.045))))
    return punch


def miss(rng: Rng) -> Wave:
    time = clock(0.26)
    swing = swell(time, 0.11, 0.15)
    return whoosh(rng, time, 400 + 1300 * swing) * swing**2


def hurt(rng: Rng) -> Wave:
    """A grunt, pitched between a man's and a woman's."""
    time = clock(0.26)
    pitch = glide(time, 215, 130, 0.11) * (1 + 0.04 * hiss(rng, time, 20, 90))
    grunt = (voiced(time, pitch, UH) + 0.5 * breathed(rng, time, UH)) * strike(time, 0.1, 0.015)
    return sequence((0, 0.7 * thud(80, 0.03)), (0.02, grunt))


def death(rng: Rng) -> Wave:
    """A last breath, a fall, and a low note."""
    time, long = clock(0.75), clock(1.6)
    pitch = glide(time, 180, 75, 0.35) * (1 + 0.05 * hiss(rng, time, 15, 70))
    groan = voiced(time, pitch, AH) * strike(time, 0.25, 0.03)
    groan += 0.3 * breathed(rng, time, AH) * swell(time, 0.1, 0.6)
    knell = tone(long, hertz("D2"), (1, 0.7, 0.4, 0.2, 0.1)) * strike(long, 0.45, 0.03)
    return sequence((0, groan), (0.55, 1.3 * thud(58, 0.07)), (0.7, 0.7 * thud(72, 0.04)), (0.6, 0.4 * knell))
