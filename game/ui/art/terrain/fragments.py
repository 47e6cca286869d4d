"""Pieces of broken ships."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pygame

from game.core.plane import Point
from game.ui.art.noise import Field, Rng
from game.ui.art.terrain.metalwork import Metalwork, paint_of

EMBER = (255, 122, 40)
_STRIPES = ((112, 72, 58), (122, 106, 70), (68, 86, 108))

_Frame = Callable[[float, float], Point]


def draw_plate(sketch: Metalwork, rng: Rng, spot: Point, size: float, metal: Field) -> None:
    """A hull plate with two straight edges and one torn."""
    place = _tumbled(rng, spot, size)
    tone, wide, heat = rng.uniform(0.55, 1.0), rng.uniform(0.35, 0.7), rng.random()
    tear = [
        place(0.9 - 1.5 * share**2 + rng.uniform(-0.25, 0.2), wide * (2 * share - 1))
        for share in np.linspace(0, 1, 6).tolist()
    ]
    sketch.polygon([place(-0.85, wide), place(-0.85, -wide), *tear], paint_of(metal, tone), 0.5)
    inlay = [place(-0.7, -wide * 0.72), place(0.3, -wide * 0.72), place(0.1, 0), place(-0.7, 0)]
    sketch.polygon(inlay, paint_of(metal, tone * 1.15), 0.7)
    if heat > 0.8:
        for start, end in pairwise(tear[1:4]):
            sketch.bar(start, end, size * 0.06, EMBER, 0.5, glow=0.7)


def draw_girder(sketch: Metalwork, rng: Rng, spot: Point, size: float, metal: Field) -> None:
    """A length of truss, bent, with one rail snapped short."""
    place = _tumbled(rng, spot, size)
    bend, paint = rng.uniform(-0.25, 0.25), paint_of(metal, rng.uniform(0.75, 1.1))
    joints = np.linspace(-1, 1, 9).tolist()
    upper, lower = ([place(x, side + bend * x * abs(x)) for x in joints] for side in (-0.12, 0.12))
    braces = [(upper, lower)[index % 2][index] for index in range(8)]
    for rail, width in ((braces, 0.035), (upper, 0.06), (lower[:7], 0.06)):
        for start, end in pairwise(rail):
            sketch.bar(start, end, size * width, paint, width * 8)


def draw_hull_section(sketch: Metalwork, rng: Rng, spot: Point, size: float, metal: Field) -> None:
    """A ship's bow or midriff, its plating stripped back to the ribs where it broke."""
    place = _tumbled(rng, spot, size)
    beam, taper, tone = rng.uniform(0.34, 0.46), rng.choice([0.15, 0.5, 0.85]), rng.uniform(0.85, 1.15)
    stripe = _STRIPES[rng.integers(len(_STRIPES))]

    def hull(along: float, across: float) -> Point:
        return place(along, across * beam * (1 - (1 - taper) * max(0, along) ** 1.5))

    dark = paint_of(metal, 0.3)
    sketch.polygon([hull(-0.55, -0.9), hull(0.3, -0.9), hull(0.3, 0.9), hull(-0.3, 0.9)], dark, 0.1)
    for across in (-0.6, 0, 0.6):
        tip = hull(-rng.uniform(0.8, 1.1), across + rng.uniform(-0.2, 0.2))
        sketch.bar(hull(0, across), tip, size * 0.04, paint_of(metal, 0.7), 0.35)
    for along in (-0.75, -0.6, -0.45, -0.3, -0.15, 0):
        ends = hull(along, -rng.uniform(0.5, 1)), hull(along, rng.uniform(0.5, 1))
        sketch.bar(*ends, size * 0.035, paint_of(metal, 0.85), 0.45)

    for strake, (near, far) in enumerate(pairwise((-1, -0.65, -0.25, 0.25, 0.65, 1))):
        height = 1 - 0.25 * abs(strake - 2)
        broken = rng.uniform(-0.6, 0.05)
        seams = [broken, *sorted(rng.uniform(0.1, 0.8, 3).tolist()), 1 - 0.06 * abs(strake - 2)]
        for start, end in pairwise(seams):
            slant = rng.uniform(-0.14, 0.14) if start == broken else 0
            corners = [hull(start + slant, near), hull(end, near), hull(end, far), hull(start - slant, far)]
            paint = stripe if strake == 1 else paint_of(metal, tone * rng.uniform(0.8, 1.15))
            if start != broken and rng.random() < 0.1:
                sketch.polygon(corners, dark, 0.15)
            else:
                sketch.polygon(corners, paint, height - rng.uniform(0, 0.15))
            if start == broken and rng.random() < 0.6:
                sketch.bar(corners[0], corners[3], size * 0.03, EMBER, height, glow=1)


def _tumbled(rng: Rng, spot: Point, size: float) -> _Frame:
    """Places a fragment's own coordinates, from -1 to 1, at a random heading."""
    forward = pygame.Vector2(size, 0).rotate(rng.uniform(0, 360))
    run, fall = forward.x, forward.y
    return lambda along, across: (
        spot[0] + along * run - across * fall,
        spot[1] + along * fall + across * run,
    )
