"""Ships moving, meeting and coming to harm."""

import numpy as np

from sound.synth import (
    Rng,
    Wave,
    chime,
    clock,
    glide,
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

_HULL_PLATE = ((1, 1), (1.59, 0.7), (2.14, 0.55), (2.65, 0.4), (3.6, 0.25), (5.1, 0.15))


def move(rng: Rng) -> Wave:
    time = clock(0.55)
    thrust = swell(time, 0.14, 0.4)
    return (
        whoosh(rng, time, 220 + 420 * thrust) + 0.4 * tone(time, 85 + 35 * thrust, (1, 0.5, 0.2))
    ) * thrust


def shield(rng: Rng) -> Wave:
    time = clock(0.45)
    pitch = glide(time, 520, 700, 0.03)
    glass = tone(time, pitch) + 0.6 * tone(time, pitch * 1.5) + 0.3 * tone(time, pitch * 2.02)
    ripple: Wave = glass * (1 + 0.4 * tone(time, 26)) + 0.2 * hiss(rng, time, 2000, 4000)
    return ripple * strike(time, 0.09, 0.008)


def hit(rng: Rng) -> Wave:
    time = clock(0.35)
    burst = whoosh(rng, time, glide(time, 2600, 500, 0.04)) * strike(time, 0.06, 0.002)
    return sequence((0, burst), (0, thud(80, 0.05)), (0.004, 0.4 * ring(340, 0.06, _HULL_PLATE)))


def explosion(rng: Rng) -> Wave:
    time = clock(1.5)
    roar = whoosh(rng, time, glide(time, 1700, 170, 0.16)) * strike(time, 0.33, 0.005)
    rumble = hiss(rng, time, 45, 150) * strike(time, 0.4, 0.02)
    crackle = hiss(rng, time, 900, 3000) * hiss(rng, time, 8, 45) ** 2 * strike(time, 0.3, 0.1)
    blast = sequence(
        (0, roar + 0.7 * rumble + 0.2 * crackle), (0, thud(48, 0.16)), (0.12, 0.5 * thud(60, 0.1))
    )
    saturated: Wave = np.tanh(0.7 * blast)
    return saturated


def ram(rng: Rng) -> Wave:
    time = clock(0.7)
    scrape = whoosh(rng, time, glide(time, 1100, 380, 0.25)) * (1 + 0.6 * tone(time, 33)) * strike(time, 0.18)
    clangs = (0, 0.7 * ring(131, 0.16, _HULL_PLATE)), (0.09, 0.4 * ring(187, 0.1, _HULL_PLATE))
    return sequence((0, 1.2 * thud(55, 0.11)), (0, 0.5 * scrape), *clangs)


def charge(rng: Rng) -> Wave:
    """Engines climb under a klaxon, until the crunch cuts them off."""
    time = clock(1.2)
    rising = (time / time[-1]) ** 2
    engines = tone(time, 52 + 120 * rising, (1, 0.6, 0.45, 0.25, 0.15)) * (
        1 + 0.3 * tone(time, 14 + 30 * rising)
    )
    roar = (0.6 * engines + whoosh(rng, time, 180 + 1700 * rising)) * (0.25 + 0.75 * rising)
    blast = clock(0.2)
    klaxon = 0.3 * tone(blast, hertz("D4"), (1, 0.5, 0.6, 0.2)) * swell(blast, 0.02, 0.05)
    return sequence((0, roar * swell(time, 0.15, 0.08)), (0.02, klaxon), (0.3, klaxon))


def breakup(rng: Rng) -> Wave:
    """A keel groans and parts, and plates ring as they scatter."""
    time = clock(1.3)
    groan = tone(time, glide(time, 150, 58, 0.5), (1, 0.7, 0.5, 0.4, 0.2)) * (1 + 0.6 * tone(time, 19))
    tearing = whoosh(rng, time, glide(time, 1500, 300, 0.4)) * hiss(rng, time, 10, 40) ** 2
    plates = [
        (0.08 + 0.13 * beat, 0.5 * 0.8**beat * ring(rng.uniform(170, 520), 0.07, _HULL_PLATE))
        for beat in range(7)
    ]
    return sequence((0, (0.35 * groan + 0.4 * tearing) * strike(time, 0.5, 0.08)), *plates)


def boarding(rng: Rng) -> Wave:
    """A hatch is blown, and there is gunfire behind the bulkheads."""
    time = clock(0.07)
    shots = [
        (
            0.2 + 0.06 * beat + rng.uniform(0, 0.04),
            rng.uniform(0.2, 0.5) * hiss(rng, time, 250, 1400) * strike(time, 0.015),
        )
        for beat in range(9)
    ]
    return sequence((0, thud(70, 0.06)), (0.01, 0.4 * ring(247, 0.06, _HULL_PLATE)), *shots)


def attach(rng: Rng) -> Wave:
    """A tether pays out, and a clamp bites twice."""
    time = clock(0.2)
    line = whoosh(rng, time, 700 + 7000 * time) * (1 + 0.7 * tone(time, 60)) * swell(time, 0.1, 0.05)
    bites = (0.18, 0.6 * ring(440, 0.025, _HULL_PLATE)), (0.26, 0.7 * ring(294, 0.045, _HULL_PLATE))
    return sequence((0, 0.3 * line), *bites, (0.26, 0.6 * thud(95, 0.04)))


def capture(rng: Rng) -> Wave:
    notes = [(0.09 * beat, chime(note, 0.13)) for beat, note in enumerate(("D4", "F4", "A4"))]
    return sequence(
        (0, 0.8 * thud(73, 0.08)), *notes, (0.3, chime("D5", 0.17)), (0.3, 0.6 * chime("A4", 0.17))
    )


def dock(rng: Rng) -> Wave:
    """A motor winds down, the hull seats, and the air lock vents."""
    time = clock(0.3)
    motor = tone(time, glide(time, 330, 180, 0.2), (1, 0.5, 0.3, 0.15)) * swell(time, 0.08, 0.1)
    vent = hiss(rng, time, 1500, 4200) * strike(time, 0.09, 0.03)
    return sequence(
        (0, 0.3 * motor), (0.26, thud(85, 0.05)), (0.3, 0.16 * vent), (0.38, 0.4 * chime("A4", 0.07))
    )


def phase(rng: Rng) -> Wave:
    time = clock(0.75)
    pitch = hertz("D4") * np.exp2(2.6 * time) * (1 + 0.02 * tone(time, 13))
    shimmer: Wave = tone(time, pitch) + 0.8 * tone(time, pitch * 1.015) + 0.4 * tone(time, pitch * 1.5)
    shimmer += 0.4 * whoosh(rng, time, pitch * 2)
    return shimmer * swell(time, 0.3, 0.42)


def repair(rng: Rng) -> Wave:
    ratchet = [(0.055 * beat, 0.4 * ring(800 + 70 * beat, 0.008, _HULL_PLATE, 0.001)) for beat in range(4)]
    return sequence(*ratchet, (0.24, chime("G5", 0.07, 0.015)), (0.34, chime("A5", 0.11, 0.015)))
