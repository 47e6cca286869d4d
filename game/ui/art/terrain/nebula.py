"""A glowing cloud that ships can hide in."""

import numpy as np

from game.ui.art.noise import SMOOTH, Field, Rng, fractal, mix, rgb, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.footprint import Footprint

_TINTS = ("#8f56d6", "#3d9fc4", "#cf5590", "#4f74dd")


def paint_nebula(canvas: Canvas, footprint: Footprint, rng: Rng, tint: Field | None) -> Picture:
    usual = rgb(_TINTS[rng.integers(len(_TINTS))])
    tint = usual if tint is None else tint
    size = footprint.grain(6.5)
    x, y = canvas.x / size, canvas.y / size
    drift_x, drift_y = fractal(rng, x * 0.8, y * 0.8, SMOOTH), fractal(rng, x * 0.8, y * 0.8, SMOOTH)
    x, y = x + 0.06 * drift_x, y + 0.06 * drift_y
    billows = fractal(rng, x, y)
    wisps = np.exp(-1.8 * np.abs(fractal(rng, x * 0.7, y * 0.7, SMOOTH) + 0.2 * billows))
    dust = smoothstep(0.3, 1.6, fractal(rng, x * 1.2, y * 1.2))

    inward = footprint.soft_depth(canvas, 0.08) / footprint.deepest
    body = smoothstep(-0.18, 0.3, inward + 0.07 * billows + 0.1 * (wisps - 0.4))
    body *= smoothstep(-0.28, -0.08, inward)
    density = smoothstep(-2.2, 2.2, billows)
    glow = density * (0.45 + 0.55 * wisps) * body

    # Rolling the channels gives a neighbouring hue for any tint.
    neighbour = mix(tint, np.roll(tint, 1 if rng.random() < 0.5 else -1, axis=0), 0.5)
    colour = mix(tint, neighbour, smoothstep(-0.6, 1.4, drift_x)) * (0.5 + 0.6 * glow)
    colour = (colour + rgb((0.42, 0.38, 0.36)) * glow**2) * (1 - 0.55 * dust)
    cloud = colour, body * (0.36 + 0.26 * density + 0.14 * wisps)
    return over((mix(tint, rgb("#ffffff"), 0.75), _young_stars(canvas, footprint, rng)), cloud)


def _young_stars(canvas: Canvas, footprint: Footprint, rng: Rng) -> Field:
    light = canvas.blank()
    unit = footprint.grain(1)
    radii = (unit * rng.uniform(0.15, 0.55, round(footprint.area / unit**2 / 5) + 1)).tolist()
    for spot, radius in footprint.scatter(rng, radii, 1):
        window, x, y = canvas.window(spot, radius)
        reach = np.hypot(x, y) / radius
        light[window] += 0.75 * smoothstep(1, 0.2, reach) / (1 + (reach * 12) ** 2)
    return light
