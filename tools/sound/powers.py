"""Powers of the mind that no other sound would do for."""

import numpy as np

from sound.synth import Rng, Wave, chime, clock, glide, hertz, hiss, ring, sequence, swell, tone, whoosh


def gaze(rng: Rng) -> Wave:
    """A glass rim, rubbed."""
    time = clock(1.2)
    rim = tone(time, hertz("E5")) + tone(time, hertz("E5") * 1.006) + 0.5 * tone(time, hertz("B5"))
    return (0.5 * rim + 0.1 * hiss(rng, time, 2000, 5000)) * swell(time, 0.5, 0.65)


def inhale(rng: Rng) -> Wave:
    time = clock(1.0)
    breath = whoosh(rng, time, 300 * np.exp2(2.6 * time)) + 0.4 * tone(
        time, glide(time, 150, 55, 0.4), (1, 0.5)
    )
    drawn: Wave = breath * swell(time, 0.85, 0.12)
    return drawn


def flame(rng: Rng) -> Wave:
    time = clock(1.2)
    crackle = hiss(rng, time, 1500, 6000) * np.clip(hiss(rng, time, 30, 160) - 0.8, 0, 0.6)
    roar: Wave = (whoosh(rng, time, glide(time, 900, 200, 0.3)) + crackle) * swell(time, 0.1, 0.9)
    return roar


def frost(rng: Rng) -> Wave:
    cracks = (
        (0.7 * (n / 16) ** 1.5, ring(rng.uniform(1500, 3600), 0.06, ((1, 1), (1.47, 0.5)))) for n in range(16)
    )
    return sequence(*cracks, (0, 0.6 * chime("A4", 0.22)))


def ticking(rng: Rng) -> Wave:
    """A clock that runs down."""
    tick, tock = (ring(pitch, 0.018, ((1, 1), (2.3, 0.5))) for pitch in (1300, 900))
    return sequence(
        *((0.03 * n + 0.007 * n * n, (tock if n % 2 else tick) * rng.uniform(0.8, 1)) for n in range(11))
    )


def rising(rng: Rng) -> Wave:
    time = clock(1.3)
    pitch = hertz("A2") * np.exp2(2 * (time / time[-1]) ** 2)
    voices = tone(time, pitch, (1, 0.4)) + tone(time, pitch * 1.5) + 0.6 * whoosh(rng, time, pitch * 6)
    return voices * swell(time, 0.6, 0.6)
