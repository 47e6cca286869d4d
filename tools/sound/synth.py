"""Oscillators, envelopes, filters and reverb. A wave is [sample], or [channel, sample] in stereo."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating[Any]]
Rng = np.random.Generator

RATE = 44_100
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """The pitch of a note written like A4, F#3 or Bb2."""
    semitones = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * (int(note[-1]) - 4)
    return 440 * math.pow(2, semitones / 12)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def ease(share: Wave) -> Wave:
    eased: Wave = np.sin(np.clip(share, 0, 1) * math.pi / 2) ** 2
    return eased


def swell(time: Wave, rise: float, fall: float) -> Wave:
    """An envelope that starts and ends at silence."""
    return ease(time / rise) * ease((time[-1] - time) / fall)


def strike(time: Wave, decay: float, rise: float = 0.003) -> Wave:
    envelope: Wave = swell(time, rise, float(time[-1]) / 4) * np.exp(-time / decay)
    return envelope


def glide(time: Wave, start: float, end: float, lag: float) -> Wave:
    pitch: Wave = end + (start - end) * np.exp(-time / lag)
    return pitch


def tone(time: Wave, pitch: Wave | float, harmonics: Iterable[float] = (1,)) -> Wave:
    phase = np.cumsum(np.broadcast_to(pitch, time.shape)) * (math.tau / RATE)
    wave = np.zeros_like(time)
    for number, strength in enumerate(harmonics, 1):
        if strength:
            wave += strength * np.sin(phase * number)
    return wave


def ring(pitch: float, decay: float, partials: Iterable[tuple[float, float]], rise: float = 0.003) -> Wave:
    """A struck body, from each partial's ratio and strength. Higher ones die sooner."""
    time = clock(decay * 6)
    wave = np.zeros_like(time)
    for ratio, strength in partials:
        wave += strength * np.sin(math.tau * pitch * ratio * time) * strike(time, decay / ratio**0.7, rise)
    return wave


def chime(note: str, decay: float, rise: float = 0.004) -> Wave:
    return ring(hertz(note), decay, ((1, 1), (2, 0.28), (3, 0.09), (4.01, 0.05)), rise)


def thud(pitch: float, decay: float) -> Wave:
    """Overtones keep it audible on small speakers."""
    time = clock(decay * 6)
    return tone(time, glide(time, pitch * 2.4, pitch, 0.025), (1, 0.4, 0.18)) * strike(time, decay)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """A gentle band-pass. It is circular, so a loop stays seamless."""
    pitch = np.maximum(np.fft.rfftfreq(wave.shape[-1], 1 / RATE), 1e-3)
    gain = ((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, wave.shape[-1])


def hiss(rng: Rng, time: Wave, low: float, high: float) -> Wave:
    """Noise in a band, about as loud as a plain tone."""
    wave = filtered(rng.standard_normal(len(time)), low, high)
    scaled: Wave = wave * (0.6 / wave.std())
    return scaled


def whoosh(rng: Rng, time: Wave, pitch: Wave) -> Wave:
    """Noise whose band follows a pitch, by fading between fixed bands."""
    wave = np.zeros_like(time)
    for centre in np.geomspace(60, 7680, 15).tolist():
        wave += hiss(rng, time, centre * 0.8, centre * 1.2) * np.exp(-((np.log2(pitch / centre) / 0.6) ** 2))
    return wave


def sequence(*parts: tuple[float, Wave]) -> Wave:
    """Waves mixed together, each from its own start in seconds."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += wave
    return mixed


def reverberated(rng: Rng, wave: Wave, seconds: float, wet: float) -> Wave:
    """In stereo, in a hall that falls 60 dB in `seconds`. The tail wraps round, so pad a one-shot first."""
    time = clock(seconds)
    fading = np.exp(-6.9 * time / seconds) * ease(time / 0.02)
    hall = np.array(
        [(hiss(rng, time, 180, 1500) + hiss(rng, time, 1500, 6000) * fading) * fading for _ in "LR"]
    )
    length = wave.shape[-1]
    response = np.fft.rfft(hall, length)
    response *= wet / np.percentile(np.abs(response), 97)
    return np.fft.irfft(np.fft.rfft(wave) * (1 + response), length)
