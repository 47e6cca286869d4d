"""The sounds of menus and of a turn's progress. The tuned ones share the music's key of D."""

import numpy as np

from sound.synth import Rng, Wave, chime, clock, glide, hertz, hiss, ring, sequence, strike, swell, tone


def click(rng: Rng) -> Wave:
    time = clock(0.06)
    body = tone(time, glide(time, 1500, 880, 0.004)) * strike(time, 0.009, 0.0015)
    return body + 0.15 * hiss(rng, time, 1500, 4000) * strike(time, 0.003, 0.001)


def select(rng: Rng) -> Wave:
    return sequence((0, 0.7 * chime("D5", 0.03)), (0.05, chime("A5", 0.045)))


def refuse(rng: Rng) -> Wave:
    time = clock(0.13)
    first, second = (
        tone(time, hertz(note), (1, 0.3, 0.35, 0, 0.1)) * strike(time, 0.07, 0.008) for note in ("Bb3", "G3")
    )
    return sequence((0, first), (0.11, second))


def dice(rng: Rng) -> Wave:
    """Two dice, each bouncing sooner and softer."""
    time = clock(0.03)
    knocks = []
    for start, pitch in ((0.0, 1250), (0.045, 1620)):
        for bounce in range(8):
            force = 0.78**bounce * rng.uniform(0.7, 1)
            body = ring(pitch * rng.uniform(0.88, 1.12), 0.007, ((1, 1), (1.58, 0.6), (2.3, 0.3)), 0.0008)
            felt = hiss(rng, time, 200, 900) * strike(time, 0.008, 0.001)
            knocks += [(start, force * body), (start, 0.6 * force * felt)]
            start += 0.125 * 0.76**bounce * rng.uniform(0.8, 1.15)
    return sequence(*knocks)


def turn(rng: Rng) -> Wave:
    return sequence((0, 0.6 * chime("D3", 0.22, 0.02)), (0, chime("A4", 0.16)), (0.15, chime("D5", 0.22)))


def score(rng: Rng) -> Wave:
    return sequence((0, chime("A5", 0.07)), (0.075, chime("D6", 0.08)), (0.15, 0.8 * chime("E6", 0.14)))


def victory(rng: Rng) -> Wave:
    """Horns climb from B flat through C to D major, under bells."""
    chords = ((0, 0.55, "Bb2 F3 Bb3 D4"), (0.42, 0.55, "C3 G3 C4 E4"), (0.84, 2.3, "D2 D3 A3 D4 F#4 A4"))
    horns = [(start, _horn(note, length)) for start, length, notes in chords for note in notes.split()]
    bells = [
        (0.84 + 0.12 * beat, 0.8 * chime(note, 0.3)) for beat, note in enumerate(("D5", "F#5", "A5", "D6"))
    ]
    return sequence(*horns, *bells)


def _horn(note: str, seconds: float) -> Wave:
    time = clock(seconds)
    harmonics = [0.62**number for number in range(8)]
    pair = tone(time, hertz(note), harmonics) + 0.5 * tone(time, hertz(note) * 1.003, harmonics)
    horn: Wave = 0.3 * pair * swell(time, 0.07, seconds * 0.55) * np.exp(-time / 2)
    return horn
