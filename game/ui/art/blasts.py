"""Fireballs and glows."""

import numpy as np
import pygame

from game.ui.art.noise import SMOOTH, Field, Rng, fractal, ramp, rgb, seeded, smoothstep, to_surface

_FRAMES = 20
_MOST_FIRE_PIXELS = 192
_SPARKS = 44
_FIRE = [
    rgb(colour)
    for colour in ("#000000", "#2a0805", "#7d1c08", "#d24a0e", "#fb8a22", "#ffc455", "#ffefb0", "#ffffff")
]


def explosion_frames(pixels: int, seed: int) -> list[pygame.Surface]:
    """A fireball from flash to embers, on black, for BLEND_RGB_ADD."""
    side = min(max(pixels, 48), _MOST_FIRE_PIXELS)
    x, y = _unit_square(side)
    distance = np.hypot(x, y)
    inside = smoothstep(0.96, 0.82, distance)
    frames = []
    for frame in range(_FRAMES):
        age = (frame + 0.5) / _FRAMES
        heat = _fireball(seeded(seed), x, y, distance, age)
        _add_sparks(heat, seeded(seed, 1), age)
        colour = (ramp(heat, _FIRE) + _flash(distance, age)) * inside
        frames.append(_sized(to_surface(colour), pixels))
    return frames


def glow(colour: tuple[int, int, int], pixels: int) -> pygame.Surface:
    """A soft round light, on black, for BLEND_RGB_ADD."""
    distance = np.hypot(*_unit_square(max(pixels, 1)))
    strength = np.clip(1 - distance**2, 0, 1) ** 2 / (1 + 7 * distance**2)
    return to_surface(rgb([channel / 255 for channel in colour]) * strength)


def _unit_square(side: int) -> tuple[Field, Field]:
    """From -1 to 1. The smallest squares keep pixels inside the unit circle, so they still show."""
    reach = 1 if side > 2 else 0
    steps = np.linspace(-reach, reach, side, dtype=np.float32)
    return steps[None, :], steps[:, None]


def _sized(surface: pygame.Surface, pixels: int) -> pygame.Surface:
    side = max(pixels, 1)
    return surface if surface.width == side else pygame.transform.smoothscale(surface, (side, side))


def _fireball(rng: Rng, x: Field, y: Field, distance: Field, age: float) -> Field:
    """Heat from 0 to 1. The noise swells with the ball, so that its billows roll outward."""
    radius = 0.14 + 0.52 * (1 - (1 - age) ** 3.5)
    reach = distance / radius
    bulge = (0.42 + 0.12 * reach * (1 - age)) / radius
    lobes = fractal(rng, x * bulge * 0.9, y * bulge * 0.9 + age * 0.15, SMOOTH)
    folds = fractal(rng, x * bulge + 0.04 * lobes + age * 0.2, y * bulge - 0.04 * lobes)
    billows = np.abs(folds) * 0.6 + np.abs(lobes) * 0.5 - 0.85
    body = smoothstep(1.15, 0.55, reach - 0.22 * billows)
    warmth = 1.05 * (1 - age) ** 1.5 - 0.4 * reach * (1 - age) + billows * (0.15 + 0.15 * age)
    heat: Field = body * np.maximum(warmth + 0.13, 0) * min(1, (1 - age) * 3.5)
    return heat + 0.2 * (1 - age) ** 2 * smoothstep(1.9, 0.5, reach)


def _flash(distance: Field, age: float) -> Field:
    """The first white light, and the shock ring that outruns the fire."""
    light = np.exp(-((distance / 0.36) ** 2)) * 1.3 * max(0, 1 - age * 5) ** 2
    behind = 0.2 + 0.8 * (1 - (1 - age) ** 4) - distance
    ring = np.exp(-np.maximum(behind * 16, -behind * 70)) * 0.4 * max(0, 1 - age * 2.4)
    flash: Field = rgb("#dce8ff") * (light + ring)
    return flash


def _add_sparks(heat: Field, rng: Rng, age: float) -> None:
    angle, speed, life = rng.random((3, _SPARKS, 1))
    trail = np.linspace(0, 1, 10)
    flown = (0.45 + 0.5 * speed) * (1 - (1 - age) ** 2.5) * (1 - 0.22 * (1 - age) * trail)
    half = (len(heat) - 1) / 2
    rows = np.rint(half * (1 + flown * np.sin(angle * 2 * np.pi))).astype(int)
    columns = np.rint(half * (1 + flown * np.cos(angle * 2 * np.pi))).astype(int)
    warmth = np.sqrt(np.clip(1 - age / (0.55 + 0.43 * life), 0, 1)) * (1 - 0.7 * trail)
    np.maximum.at(heat, (rows, columns), warmth)
