"""Two ambient loops in D minor. Notes and echoes that run off the end wrap round to the start."""

import math

import numpy as np

from sound.loop import Loop
from sound.synth import (
    Rng,
    Wave,
    chime,
    clock,
    filtered,
    glide,
    hertz,
    hiss,
    reverberated,
    ring,
    strike,
    swell,
    tone,
)

_MENU_BAR = 10.0
_MENU = (
    # bass, pad, melody
    ("D2", "D3 A3 E4 F4", "A4 D5 E5"),
    ("Bb1", "F3 Bb3 D4 A4", "F5 D5"),
    ("F2", "F3 C4 G4 A4", "C5 G5 A5"),
    ("C2", "G3 C4 D4 E4", "G5 E5"),
    ("G2", "G3 Bb3 F4 A4", "D5 F5 A5"),
    ("Bb1", "F3 C4 D4 F4", "C6 F5"),
    ("F2", "F3 A3 C4 E4", "A5 E5 C5"),
    ("A1", "E3 A3 D4 G4", "D5 E5"),
)
_BATTLE_BAR = 9.0
_BATTLE_STEPS = 24
_BATTLE = (
    ("D2", "D3 A3 D4 F4"),
    ("D2", "D3 A3 C4 E4"),
    ("Bb1", "D3 Bb3 D4 F4"),
    ("G1", "D3 G3 Bb3 F4"),
    ("D2", "D3 A3 E4 F4"),
    ("Eb2", "Eb3 Bb3 D4 G4"),
    ("C2", "C3 G3 D4 F4"),
    ("A1", "E3 A3 D4 E4"),
)
_OSTINATO = (0, 1, 2, 0, 1, 3, 1, 2)


def menu(rng: Rng) -> Wave:
    loop = Loop(_MENU_BAR * len(_MENU))
    for bar, (bass, chord, melody) in enumerate(_MENU):
        start = bar * _MENU_BAR
        _add_chord(loop, rng, start, _MENU_BAR, bass, chord, brightness=0.5)
        for beat, note in zip((1.25, 3.75, 5.625), melody.split(), strict=False):
            loop.add_echoing(start + beat, 0.3 * chime(note, 0.9, 0.015), rng.uniform(-0.6, 0.6), 0.9375)
    return _finished(loop, rng)


def battle(rng: Rng) -> Wave:
    loop = Loop(_BATTLE_BAR * len(_BATTLE))
    step = _BATTLE_BAR / _BATTLE_STEPS
    time = clock(1.2)
    drum = tone(time, glide(time, 110, 55, 0.04), (1, 0.35, 0.1)) * strike(time, 0.2, 0.008)
    for bar, (bass, chord) in enumerate(_BATTLE):
        start, notes = bar * _BATTLE_BAR, chord.split()
        _add_chord(loop, rng, start, _BATTLE_BAR, bass, chord, brightness=0.42)
        for beat in range(_BATTLE_STEPS):
            # The figure ebbs and returns twice a loop, so that it does not wear.
            presence = 0.65 - 0.35 * math.cos(math.tau * (bar + beat / _BATTLE_STEPS) / 4)
            pluck = ring(
                hertz(notes[_OSTINATO[beat % 8]]), 0.17, ((1, 1), (2, 0.5), (3, 0.25), (4, 0.1)), 0.008
            )
            accent = 0.42 if beat % 8 in (0, 3, 6) else 0.24
            loop.add(start + beat * step, pluck * presence * accent, 0.35 * (-1) ** beat)
            if beat % 8 in (0, 3):
                loop.add(start + beat * step, drum * (0.3 if beat % 8 else 0.5))
        if bar % 2:
            bell = ring(hertz(notes[-1]) * 2, 1.0, ((1, 1), (2, 0.2), (3, 0.06)), 0.02)
            loop.add_echoing(start + 8 * step, 0.16 * bell, 0.5, 3 * step)
    return _finished(loop, rng)


def _add_chord(
    loop: Loop, rng: Rng, start: float, seconds: float, bass: str, chord: str, brightness: float
) -> None:
    overlap = seconds * 0.4
    time = clock(seconds + overlap)
    envelope = np.sin(swell(time, overlap, overlap) * math.pi / 2)
    # Low notes a step apart beat against each other, so the bass barely overlaps.
    held = clock(seconds + 1)
    loop.add(start - 0.5, 0.17 * tone(held, hertz(bass), (1, 0.5, 0.15)) * swell(held, 1.5, 2))
    start -= overlap / 2
    harmonics = [brightness**number for number in range(6)]
    for note in chord.split():
        for side in (-1, 0, 1):
            drift = 1 + 0.0028 * side + 0.0009 * tone(time, rng.uniform(0.1, 0.3))
            loop.add(start, 0.075 * tone(time, hertz(note) * drift, harmonics) * envelope, 0.7 * side)


def _finished(loop: Loop, rng: Rng) -> Wave:
    for channel, gusts in zip(loop.wave, (3, 4), strict=True):
        breath = 1 + 0.7 * np.sin(math.tau * gusts * np.arange(len(channel)) / len(channel))
        channel += 0.008 * hiss(rng, loop.time, 250, 1100) * breath
    return filtered(reverberated(rng, loop.wave, 5, 0.7), 35, 6000)
