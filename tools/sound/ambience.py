"""The air of an adventure's places, and of a failing mind. Noise is circular, so its seam cannot be heard."""

import math

import numpy as np

from sound import synth
from sound.exploring import IRON, WOOD, creak
from sound.living_sounds import AH, EE, OH, OO, breathed, bubbling, heart, muttering, voiced
from sound.loop import Loop
from sound.synth import Rng, Wave, clock, filtered, hertz, hiss, reverberated, swell, tone, whoosh

_CHANT = (
    # note, vowel, seconds
    (("D3", OH, 2.0), ("D3", AH, 1.0), ("Eb3", AH, 1.5), ("D3", OH, 1.5), ("C3", OO, 1.5), ("D3", OH, 3.0)),
    (("D3", AH, 1.5), ("F3", AH, 2.0), ("Eb3", OH, 1.5), ("D3", AH, 1.0), ("Eb3", OH, 1.5), ("D3", OO, 3.0)),
)


def house(rng: Rng) -> Wave:
    """Wind at the shutters, a long-case clock, old boards, and voices far below."""
    room, cellar = Loop(40), Loop(40)
    for channel in room.wave:
        gust = _drift(rng, room.time, 0.12)
        channel += 0.1 * hiss(rng, room.time, 60, 220)
        channel += 0.16 * hiss(rng, room.time, 300, 600) * gust**2
    for second in range(40):
        room.add(second + 0.4, 0.2 * synth.ring(760 if second % 2 else 930, 0.009, WOOD, 0.001), -0.6)
    for start, pitch, pan in ((14.5, 260, 0.7), (17, 330, 0.5), (35, 220, -0.3)):
        room.add(start, 0.2 * creak(rng, rng.uniform(0.5, 0.9), pitch), pan)
    for start, phrase in zip((2.0, 22.0), _CHANT, strict=True):
        for note, vowel, seconds in phrase:
            time = clock(seconds + 0.4)
            for interval, pan in ((1, -0.1), (1.006, 0.6), (0.993, 0.3), (0.5, 0.3)):
                wavering = hertz(note) * interval * (1 + 0.006 * hiss(rng, time, 2, 7))
                sung = voiced(time, wavering, vowel) * swell(time, 0.35, 0.5)
                cellar.add(start + rng.uniform(0, 0.12), 0.16 * sung, pan)
            start += seconds
    distant = filtered(reverberated(rng, cellar.wave, 4, 2), 90, 600)
    return filtered(reverberated(rng, room.wave, 1.2, 0.5) + distant, 45, 4000)


def flesh(rng: Rng) -> Wave:
    """Five breaths of something vast, its pulse, and its fluids."""
    loop = Loop(35)
    for channel in loop.wave:
        channel += 0.2 * hiss(rng, loop.time, 55, 170) * (0.6 + _drift(rng, loop.time, 0.4))
    for start in range(0, 35, 7):
        time = clock(rng.uniform(2.3, 2.8))
        rattle = 1 + 0.5 * hiss(rng, time, 14, 40)
        loop.add(start, 0.2 * whoosh(rng, time, 380 + 220 * time) * rattle * swell(time, 1.7, 0.6), -0.25)
        time = clock(rng.uniform(3.3, 3.8))
        moan = voiced(time, 58 - 3 * time + 2 * hiss(rng, time, 8, 40), OO)
        loop.add(start + 2.9, 0.2 * (breathed(rng, time, OO) + 0.7 * moan) * swell(time, 0.6, 2.6), 0.25)
    for beat in range(20):
        loop.add(0.5 + beat * 1.75, 0.55 * heart(0.36))
    for start in np.arange(0, 35, 2.5).tolist():
        gurgle = bubbling(rng, rng.uniform(0.2, 1), int(rng.integers(2, 11)), rng.uniform(200, 750))
        loop.add(start + rng.uniform(0, 2), 0.25 * gurgle, rng.uniform(-0.9, 0.9))
    return filtered(reverberated(rng, loop.wave, 1.6, 0.7), 40, 3000)


def ring(rng: Rng) -> Wave:
    """Bare fifths in a hull miles wide, with girders groaning and struck a long way off."""
    loop = Loop(40)
    for channel in loop.wave:
        channel += 0.05 * hiss(rng, loop.time, 45, 140)
        channel += 0.02 * hiss(rng, loop.time, 1300, 2400) * _drift(rng, loop.time, 0.1)
        for note, strength in (
            ("D2", 0.12),
            ("A2", 0.1),
            ("E3", 0.07),
            ("A3", 0.04),
            ("E5", 0.015),
            ("Bb5", 0.01),
        ):
            channel += strength * _held(loop, hertz(note)) * (0.2 + _drift(rng, loop.time, 0.15))
    for start, pitch, pan in ((3, 98, -0.7), (16.5, 139, 0.8), (27, 82, 0.2)):
        loop.add_echoing(start, 0.1 * synth.ring(pitch, 1.3, IRON, 0.02), pan, 1.3)
    time = clock(5)
    for start, pitch, pan in ((9, 175, 0.6), (32, 147, -0.6)):
        strain = pitch * np.exp2(-0.04 * time) * (1 + 0.006 * hiss(rng, time, 3, 25))
        for ratio, strength in IRON:
            loop.add(start, 0.025 * strength * tone(time, strain * ratio) * swell(time, 2, 3), pan)
    return filtered(reverberated(rng, loop.wave, 8, 1.2), 40, 4500)


def madness(rng: Rng) -> Wave:
    """Whispers on all sides, notes that beat against each other, and voices sliding down without end."""
    loop = Loop(24)
    for channel, mistuning in zip(loop.wave, (0, 3), strict=True):
        for note, strength in (("D3", 0.1), ("Eb3", 0.1), ("Ab4", 0.04), ("A4", 0.04), ("Eb6", 0.012)):
            channel += strength * _held(loop, hertz(note) + mistuning) * (0.4 + _drift(rng, loop.time, 0.3))
    time = clock(12)
    for turn in range(6):
        pitch = 620 * np.exp2(-time / 12) * (1 + 0.008 * hiss(rng, time, 3, 7))
        loop.add(
            4 * turn, 0.07 * voiced(time, pitch, (OO, EE)[turn % 2]) * swell(time, 6, 6), 0.5 * (-1) ** turn
        )
    for turn in range(16):
        words = muttering(rng, int(rng.integers(3, 8)))
        backwards = turn % 3 == 0
        loop.add(
            1.5 * turn + rng.uniform(0, 1), 0.13 * (words[::-1] if backwards else words), rng.uniform(-1, 1)
        )
    return filtered(reverberated(rng, loop.wave, 2.5, 0.7), 70, 5500)


def _drift(rng: Rng, time: Wave, rate: float) -> Wave:
    """Wanders between 0 and 1, and ends where it began."""
    wander: Wave = 0.5 + 0.5 * np.tanh(1.3 * hiss(rng, time, rate / 3, rate))
    return wander


def _held(loop: Loop, pitch: float) -> Wave:
    """A tone tuned to fit the loop a whole number of times."""
    seconds = len(loop.time) / synth.RATE
    wave: Wave = np.sin(math.tau * round(pitch * seconds) / seconds * loop.time)
    return wave
