"""A field of tumbling rocks with room to fly between them."""

import math

import numpy as np

from game.core.plane import Point
from game.ui.art.noise import ROUGH, Field, Rng, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.dust import haze
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import lit, sunward

_SIDES = 9
_FACETS = 7
_BINNED_ROCKS = ((0.72, 0.44, 0.12), (0.38, 0.2, 0.5), (0.18, 0.08, 1.2))
"""Largest and smallest radius, and rocks to the square inch."""


def paint_asteroids(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    tint = rgb("#84796e") if tint is None else tint
    unit = footprint.grain(1)
    area = footprint.area / unit**2
    radii = [
        radius * unit
        for largest, smallest, density in _BINNED_ROCKS
        for radius in np.linspace(largest, smallest, math.ceil(area * density)).tolist()
    ]
    grit = fractal(rng, canvas.x / (1.8 * unit), canvas.y / (1.8 * unit), ROUGH)
    height, alpha, tone = canvas.blank(), canvas.blank(), canvas.blank()
    for spot, radius in footprint.scatter(rng, radii, 1.2):
        _add_rock(canvas, rng, spot, radius, grit, (height, alpha, tone))

    stone = mix(tint * rgb((0.62, 0.66, 0.74)), tint, tone) * (1 + 0.06 * grit)
    rocks = lit(stone, sunward(canvas, height + grit * 0.007 * unit))
    dust = 0.25 * haze(canvas, footprint, rng) + _gravel(canvas, footprint, rng, unit, round(area * 9))
    return over((rocks, alpha), (tint * 0.8, np.minimum(dust, 1)))


def _add_rock(
    canvas: Canvas, rng: Rng, spot: Point, radius: float, grit: Field, layers: tuple[Field, Field, Field]
) -> None:
    """A lump cut by random planes: steep ones make its outline, and shallow ones its facets."""
    window, x, y = canvas.window(spot, radius * 1.25)
    turn, tone, squash = rng.random(3).tolist()
    jitter, inset = rng.random((2, _SIDES + _FACETS, 1, 1), np.float32)
    dents = rng.uniform(-0.5, 0.5, (3, 3)).tolist()
    order = np.arange(_SIDES + _FACETS, dtype=np.float32)[:, None, None]
    angles = (order + 0.7 * jitter) * (math.tau / _SIDES)
    bearing = angles + turn * math.tau
    along = np.cos(bearing) * x + np.sin(bearing) * y
    limit = radius * (0.82 + 0.24 * inset) * (1 - 0.3 * squash * np.sin(angles) ** 2)

    depth = np.minimum((limit - along)[:_SIDES].min(axis=0), radius * 1.15 - np.sqrt(x * x + y * y))
    depth += grit[window] * (0.025 * radius)
    facets = (limit * 0.95 - along * 0.62)[_SIDES:].min(axis=0)
    lump = np.minimum(radius * 1.05 * np.sqrt(np.maximum(depth / radius + 0.06, 0)), facets)
    for dent_x, dent_y, size in dents if radius * canvas.scale > 3 else ():
        reach = np.sqrt((x / radius - dent_x) ** 2 + (y / radius - dent_y) ** 2)
        lump -= radius * 0.08 * smoothstep(0.24 + 0.2 * size, 0.06, reach)

    height, alpha, tones = (layer[window] for layer in layers)
    cover = canvas.coverage(depth)
    np.maximum(height, lump, out=height)
    np.maximum(alpha, cover, out=alpha)
    tones[cover > 0] = tone


def _gravel(canvas: Canvas, footprint: Footprint, rng: Rng, unit: float, count: int) -> Field:
    """Specks too small to shade."""
    gravel = canvas.blank()
    sizes = (unit * (0.012 + 0.028 * rng.random(count) ** 3)).tolist()
    for (left, top, _), size in zip(footprint.spots(rng, count).tolist(), sizes, strict=True):
        window, x, y = canvas.window((left, top), size)
        gravel[window] += canvas.coverage(size - np.hypot(x, y)) * (0.6 * min(1, size * canvas.scale))
    return gravel
