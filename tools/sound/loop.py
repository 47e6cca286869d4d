"""A stereo loop. Whatever runs off its end wraps round to the start."""

import math

import numpy as np

from sound.synth import RATE, Wave, clock


class Loop:
    def __init__(self, seconds: float) -> None:
        self.time = clock(seconds)
        self.wave = np.zeros((2, len(self.time)))

    def add(self, start: float, wave: Wave, pan: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        angle = (pan + 1) * math.pi / 4
        stereo = np.outer((math.cos(angle), math.sin(angle)), wave)
        first = round(start * RATE) % len(self.time)
        fits = min(len(wave), len(self.time) - first)
        self.wave[:, first : first + fits] += stereo[:, :fits]
        self.wave[:, : len(wave) - fits] += stereo[:, fits:]

    def add_echoing(self, start: float, wave: Wave, pan: float, delay: float) -> None:
        for echo in range(4):
            self.add(start + echo * delay, wave * 0.4**echo, pan * (-1) ** echo)
