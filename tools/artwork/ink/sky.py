"""Stars and planets. `within` keeps any of them inside a window."""

import math

import numpy as np

from artwork.ink.picture import HEIGHT, WIDTH, Picture
from game.ui.art.ink.shapes import Shape
from game.ui.art.noise import Field, blur, fractal, ramp, rgb, seeded, smoothstep


def stars(p: Picture, count: int = 900, within: Shape | None = None) -> None:
    field = np.zeros((HEIGHT, WIDTH), np.float32)
    field[p.rng.integers(HEIGHT, size=count), p.rng.integers(WIDTH, size=count)] = (
        p.rng.random(count) ** 5 + 0.1
    )
    shape = Shape(0, 0, field + blur(field**3, 1) * 9)
    p.add(shape & within if within else shape, "#dce8ff")


def planet(
    p: Picture,
    x: float,
    y: float,
    radius: float,
    colours: str = "#0c2850 #1c5088 #4c7058 #f0f4f8",
    sun: float = 200,
    bands: float = 1,
    within: Shape | None = None,
    tilt: float = 0,
) -> None:
    """`sun` is where the light comes from, clockwise from the right. `bands` draws the clouds out."""
    u, v = _turned(p, x, y, radius, tilt)
    off = np.hypot(u, v)
    z = np.sqrt((1 - off * off).clip(0))
    weather = fractal(seeded(7), u / (1 + z) * 2 / bands, (v - z * 0.2) * 1.3)
    angle = math.radians(sun - tilt)
    day = smoothstep(-0.05, 0.85, (u * math.cos(angle) + v * math.sin(angle)) * 0.92 + z * 0.3)
    colour = ramp(0.5 + weather * 0.22, [rgb(c) for c in colours.split()]) * (day * (0.75 + z * 0.3) + 0.015)
    alpha = ((1 - off) * radius).clip(0, 1)
    p.lay(p.box, colour, alpha * within.alpha_in(p.box) if within else alpha)


def saturn(
    p: Picture,
    x: float,
    y: float,
    radius: float,
    tilt: float = -18,
    opening: float = 0.22,
    sun: float = 200,
    within: Shape | None = None,
) -> None:
    """`opening` is how round the rings look, from 0 (edge on) to 1."""
    u, v = _turned(p, x, y, radius, tilt)
    out = np.hypot(u, v / opening)
    grooves = (0.72 + 0.17 * fractal(seeded(9), out * 1.6, out * 0)).clip(0, 1)
    rings = (
        grooves
        * smoothstep(1.22, 1.55, out)
        * smoothstep(2.28, 2.25, out)
        * smoothstep(0.02, 0.04, np.abs(out - 1.98))
    )
    rings *= within.alpha_in(p.box) if within else 1
    away = -math.copysign(1, math.cos(math.radians(sun - tilt)))
    shadow = smoothstep(1, 0.94, np.abs(u * away * 0.6 + v / opening * 0.8)) * (
        u * away * 0.8 - v / opening * 0.6 > 0
    )
    colour = rgb("#e6d6b4") * (1 - shadow * 0.95)
    p.lay(p.box, colour, rings * (v < 0))
    planet(p, x, y, radius, "#8c7048 #c8a870 #ecd8a8 #d8c8a8", sun, 30, within, tilt)
    p.lay(p.box, colour, rings * (v >= 0))


def _turned(p: Picture, x: float, y: float, radius: float, tilt: float) -> tuple[Field, Field]:
    cos, sin = math.cos(math.radians(tilt)) / radius, math.sin(math.radians(tilt)) / radius
    return (p.x - x) * cos + (p.y - y) * sin, (p.y - y) * cos - (p.x - x) * sin
