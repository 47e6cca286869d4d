"""One voice for each style of weapon."""

import numpy as np

from sound.synth import Rng, Wave, clock, glide, hiss, ring, sequence, strike, swell, tone, whoosh


def pulse(rng: Rng) -> Wave:
    """Three clean, falling bolts."""
    time = clock(0.2)
    bolts = [tone(time, glide(time, top, 260, 0.04), (1, 0.25, 0.12)) for top in (1500, 1400, 1320)]
    return sequence(*((0.1 * beat, bolt * strike(time, 0.045)) for beat, bolt in enumerate(bolts)))


def shell(rng: Rng) -> Wave:
    """A heavy gun."""
    time = clock(0.55)
    thump = np.tanh(2 * tone(time, glide(time, 210, 58, 0.035)) * strike(time, 0.1))
    report: Wave = thump + 0.8 * whoosh(rng, time, glide(time, 1800, 240, 0.05)) * strike(time, 0.11)
    return report


def lance(rng: Rng) -> Wave:
    """A bright beam that rises and holds."""
    time = clock(0.52)
    pitch = glide(time, 420, 1175, 0.035)
    beam: Wave = (
        tone(time, pitch, (1, 0.2, 0.1)) + 0.6 * tone(time, pitch * 1.012) + 0.6 * tone(time, pitch / 2)
    )
    beam += 0.25 * whoosh(rng, time, pitch * 2.5)
    return beam * strike(time, 0.22, 0.04)


def arc(rng: Rng) -> Wave:
    """Crackling current."""
    time = clock(0.48)
    buzz = tone(time, 98 + 14 * hiss(rng, time, 5, 40), [number**-0.8 for number in range(1, 26)])
    sputter = np.minimum(np.abs(hiss(rng, time, 15, 70)), 1.2)
    crackle: Wave = 0.6 * buzz * (0.4 + sputter) + 0.8 * hiss(rng, time, 1400, 3800) * sputter**2
    return crackle * strike(time, 0.22, 0.008)


def thorn(rng: Rng) -> Wave:
    """A volley of woody darts."""
    time = clock(0.13)
    darts = []
    for start, pitch in ((0, 520), (0.06, 660), (0.135, 590), (0.19, 780), (0.26, 700)):
        flight = whoosh(rng, time, glide(time, 1300, 3400, 0.05)) * strike(time, 0.035, 0.012)
        darts += [(start, 0.5 * flight), (start, ring(pitch, 0.018, ((1, 1), (2.76, 0.4)), 0.0015))]
    return sequence(*darts)


def stream(rng: Rng) -> Wave:
    """A rush of liquid, full of bubbles."""
    time, brief = clock(0.55), clock(0.08)
    bubbles = []
    for start in np.linspace(0.01, 0.42, 15).tolist():
        pitch = rng.uniform(380, 800) * (1 + start)
        bubble = tone(brief, pitch * (1 + 11 * brief)) * strike(brief, 0.022, 0.005)
        bubbles.append((start + rng.uniform(0, 0.02), bubble * (1 - 1.4 * start)))
    return sequence((0, 0.4 * whoosh(rng, time, 500 + 1600 * time) * swell(time, 0.08, 0.4)), *bubbles)


def carver(rng: Rng) -> Wave:
    """A hollow, clashing drone that grinds downward."""
    time = clock(0.56)
    pitch = glide(time, 330, 196, 0.25)
    grind = tone(time, pitch * 1.414) * glide(time, 4, 1, 0.25)
    phase = np.cumsum(pitch) * 2 * np.pi * time[1]
    drone: Wave = (np.sin(phase + grind) + 0.5 * np.sin(phase / 2)) * (1 + 0.45 * tone(time, 21))
    return drone * swell(time, 0.09, 0.3)
