"""One great cratered rock."""

import numpy as np

from game.ui.art.noise import ROUGH, SMOOTH, Field, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture
from game.ui.art.terrain.craters import craters
from game.ui.art.terrain.footprint import Footprint
from game.ui.art.terrain.lighting import lit, sunward


def paint_rock(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    tint = rgb("#968a7e") if tint is None else tint
    size = footprint.deepest
    edge = footprint.depth(canvas, size * 0.25)
    inward = np.clip(footprint.soft_depth(canvas, 0.2) / size, -0.1, 1)
    dome = size * 0.55 * (1 - (1 - inward) ** 2.2)

    x, y = canvas.x / size, canvas.y / size
    lumps = fractal(rng, x * 0.55, y * 0.55, SMOOTH)
    ridges = np.abs(fractal(rng, x * 0.6, y * 0.6, SMOOTH))
    grit = fractal(rng, x * 0.8, y * 0.8, ROUGH)
    # The outline must stay true, so it is the rounded shoulder inside it that looks chipped.
    shoulder = 1 - np.clip(edge / (size * np.clip(0.12 + 0.05 * (lumps + grit), 0.04, 0.25)), 0, 1)
    count = min(120, round(16 * footprint.area / size**2))
    pits = craters(canvas, footprint, rng, dome, grit * 0.7, count)
    height = dome + 1.4 * pits + size * (0.03 * lumps - 0.032 * ridges - 0.07 * shoulder**2 + 0.003 * grit)

    stone = mix(tint * rgb((0.8, 0.82, 0.88)), tint, smoothstep(-1, 1, lumps + 0.5 * grit))
    stone *= 1 + 0.04 * grit + pits * (3.5 / size)
    return lit(stone, sunward(canvas, height)), canvas.coverage(edge)
