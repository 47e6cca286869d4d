"""An agent moving about, handling things and trying their luck."""

import numpy as np

from sound.synth import (
    RATE,
    Rng,
    Wave,
    chime,
    clock,
    hertz,
    hiss,
    ring,
    sequence,
    strike,
    swell,
    thud,
    tone,
    whoosh,
)

WOOD = ((1, 1), (2.3, 0.6), (3.9, 0.35), (6.1, 0.15))
IRON = ((1, 1), (1.47, 0.8), (2.09, 0.8), (2.56, 0.6), (3.39, 0.5), (4.83, 0.35), (6.7, 0.25))
_BELL = ((0.5, 0.5), (1, 1), (1.004, 0.4), (1.19, 0.7), (1.5, 0.3), (2, 0.8), (3.01, 0.35), (4.1, 0.2))


def step(rng: Rng) -> Wave:
    """Heel, then toe."""
    time = clock(0.09)
    scuff = hiss(rng, time, 300, 1400) * strike(time, 0.02, 0.004)
    return sequence((0, thud(85, 0.018)), (0, 0.4 * scuff), (0.055, 0.25 * scuff))


def door(rng: Rng) -> Wave:
    """A latch, a hinge, and wood meeting wood."""
    latch = (0, 0.4 * ring(900, 0.012, IRON, 0.001)), (0.05, 0.3 * ring(700, 0.015, IRON, 0.001))
    return sequence(
        *latch, (0.1, 0.5 * creak(rng, 0.5, 420)), (0.58, thud(70, 0.05)), (0.58, 0.5 * ring(160, 0.04, WOOD))
    )


def pickup(rng: Rng) -> Wave:
    time = clock(0.14)
    cloth = whoosh(rng, time, 900 + 9000 * time) * swell(time, 0.05, 0.08)
    return sequence((0, 0.5 * cloth), (0.08, 0.6 * ring(520, 0.012, WOOD)), (0.11, 0.7 * chime("A5", 0.06)))


def page(rng: Rng) -> Wave:
    time = clock(0.32)
    crinkle = 0.4 + np.minimum(hiss(rng, time, 20, 90) ** 2, 1.2)
    sweep = whoosh(rng, time, 1500 + 8000 * time) * crinkle * swell(time, 0.18, 0.12)
    return sequence((0, sweep), (0.28, 0.9 * hiss(rng, time, 500, 2500) * strike(time, 0.018)))


def success(rng: Rng) -> Wave:
    return sequence((0, 0.8 * chime("D4", 0.12)), (0.09, chime("A4", 0.14)), (0.18, chime("F#5", 0.2)))


def failure(rng: Rng) -> Wave:
    """Down a tritone, onto a clash."""
    return sequence((0, chime("Ab3", 0.11)), (0.16, chime("D3", 0.22)), (0.16, 0.6 * chime("Eb3", 0.22)))


def sleep(rng: Rng) -> Wave:
    """A music box runs down over a long breath out."""
    time = clock(2.2)
    breath = whoosh(rng, time, 700 * np.exp2(-0.7 * time)) + tone(time, hertz("D3"), (1, 0.2))
    tune = (0, "A5"), (0.3, "F5"), (0.68, "E5"), (1.2, "D5")
    notes = [(start, (1 - start / 3) * chime(note, 0.24, 0.012)) for start, note in tune]
    return sequence((0, 0.15 * breath * swell(time, 0.6, 1.5)), *notes)


def bell(rng: Rng) -> Wave:
    time = clock(0.05)
    clapper = hiss(rng, time, 900, 3500) * strike(time, 0.008, 0.001)
    return sequence((0, ring(hertz("D4"), 0.6, _BELL)), (0, 0.6 * clapper))


def clang(rng: Rng) -> Wave:
    time = clock(0.1)
    impact = hiss(rng, time, 700, 5000) * strike(time, 0.015, 0.001)
    return sequence((0, ring(233, 0.26, IRON, 0.001)), (0, 0.5 * ring(317, 0.18, IRON)), (0, 1.5 * impact))


def creak(rng: Rng, seconds: float, pitch: float) -> Wave:
    """Wood that sticks and slips: a train of tiny knocks, now faster, now slower."""
    time = clock(seconds)
    rate = 45 + 70 * np.sin(2.4 * time / seconds) + 14 * hiss(rng, time, 3, 14)
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0) * swell(time, seconds / 4, seconds / 3)
    return np.convolve(slips, ring(pitch, 0.007, WOOD, 0.0005))
