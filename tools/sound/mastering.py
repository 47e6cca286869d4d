"""Bring sounds to matched levels."""

import math

import numpy as np

from sound.synth import RATE, Rng, Wave, clock, filtered, reverberated, swell

_CEILING = 0.6
_LOUDNESS_WINDOW = RATE // 10
_ROOM_SECONDS = 0.45


def master_effect(rng: Rng, wave: Wave, decibels: float) -> Wave:
    """In a small room, with silent ends, and with its loudest tenth of a second at `decibels`."""
    padded = np.pad(wave, (RATE // 200, round(_ROOM_SECONDS * RATE)))
    stereo = filtered(reverberated(rng, padded, _ROOM_SECONDS, 0.3), 30, 7500)
    # The filter is circular, so a trace of the attack wraps round to the very end.
    level = np.abs(stereo[:, : -RATE // 10]).max(axis=0)
    stereo = stereo[:, : np.flatnonzero(level > level.max() * 0.004)[-1]]
    stereo = stereo * swell(clock(stereo.shape[1] / RATE), 0.005, 0.03)
    gain = math.pow(10, decibels / 20) / _loudness(stereo)
    return stereo * min(gain, _CEILING / float(np.abs(stereo).max()))


def master_music(wave: Wave, decibels: float) -> Wave:
    """Quiet, and turned to start where it is stillest, since the codec is least exact at a file's ends."""
    motion = np.convolve(np.abs(wave[:, -RATE:]).sum(axis=0), np.hanning(31), "valid")
    wave = np.roll(wave, RATE - 15 - int(motion.argmin()), axis=1)
    return wave * (math.pow(10, decibels / 20) / float(wave.std()))


def _loudness(stereo: Wave) -> float:
    """The greatest short-term RMS, discounting the bass that ears barely weigh."""
    heard = filtered(np.pad(stereo, ((0, 0), (1, _LOUDNESS_WINDOW))), 110, 12_000)
    energy = np.cumsum((heard**2).mean(axis=0))
    return math.sqrt((energy[_LOUDNESS_WINDOW:] - energy[:-_LOUDNESS_WINDOW]).max() / _LOUDNESS_WINDOW)
