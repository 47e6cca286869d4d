"""A glowing cloud that ships can hide in."""

import colorsys

import numpy as np

from game.ui.art.noise import ROUGH, SMOOTH, Field, Rng, fractal, mix, rgb, seeded, smoothstep
from game.ui.art.terrain.canvas import Canvas, Picture, over
from game.ui.art.terrain.footprint import Footprint

_TINTS = ("#8f56d6", "#3d9fc4", "#cf5590", "#4f74dd")


def paint_nebula(canvas: Canvas, footprint: Footprint, seed: int, tint: Field | None) -> Picture:
    rng = seeded(seed)
    usual = rgb(_TINTS[rng.integers(len(_TINTS))])
    tint = usual if tint is None else tint
    size = footprint.grain(7.5)
    x, y = canvas.x / size, canvas.y / size
    drift_x, drift_y = fractal(rng, x * 0.8, y * 0.8, SMOOTH), fractal(rng, x * 0.8, y * 0.8, SMOOTH)
    x, y = x + 0.045 * drift_x, y + 0.045 * drift_y
    billows = fractal(rng, x, y)
    wisps = np.exp(-1.8 * np.abs(fractal(rng, x * 0.7, y * 0.7, SMOOTH) + 0.2 * billows))
    dust = smoothstep(-0.3, 2.0, fractal(rng, x * 1.2, y * 1.2))
    threads = np.exp(-1.3 * np.abs(fractal(rng, x * 1.3, y * 1.3)))
    mottle = fractal(rng, x * 1.1, y * 1.1, ROUGH)

    inward = footprint.soft_depth(canvas, 0.08) / footprint.deepest
    body = smoothstep(-0.24, 0.26, inward + 0.06 * billows + 0.1 * (wisps - 0.4))
    body *= smoothstep(-0.28, -0.08, inward)
    density = smoothstep(-2.8, 2.8, billows + 0.4 * mottle + 1.6 * (inward - 0.4))
    glow = density * (0.3 + 0.45 * wisps + 0.35 * threads) * body

    outer = _shadow_hue(tint)
    colour = mix(outer, tint, smoothstep(-0.1, 0.75, density * body + 0.22 * drift_x)) * (0.62 + 0.42 * glow)
    colour = (colour + rgb((0.3, 0.28, 0.26)) * glow**2) * (1 - 0.45 * dust)
    cloud = colour, body * (0.3 + 0.2 * density + 0.1 * (wisps + threads) + 0.015 * mottle)
    return over((mix(tint, rgb("#ffffff"), 0.75), _young_stars(canvas, footprint, rng)), cloud)


def _shadow_hue(tint: Field) -> Field:
    """The tint turned a little towards violet, for the thin parts of the cloud."""
    hue, saturation, value = colorsys.rgb_to_hsv(*tint.ravel().tolist())
    turn = 0.09 if 0.2 < hue < 0.72 else -0.09
    return rgb(colorsys.hsv_to_rgb((hue + turn) % 1, saturation, value * 0.9))


def _young_stars(canvas: Canvas, footprint: Footprint, rng: Rng) -> Field:
    light = canvas.blank()
    unit = footprint.grain(1)
    radii = (unit * rng.uniform(0.15, 0.55, round(footprint.area / unit**2 / 5) + 1)).tolist()
    for spot, radius in footprint.scatter(rng, radii, 1):
        window, x, y = canvas.window(spot, radius)
        reach = np.hypot(x, y) / radius
        light[window] += 0.75 * smoothstep(1, 0.2, reach) / (1 + (reach * 12) ** 2)
    return light
