"""Lighting and small horrors that the pictures of several adventures share."""

import math

import numpy as np

from artwork.ink.figures import hand
from artwork.ink.growths import branches
from artwork.ink.picture import Picture
from artwork.ink.stuffs import WOOL
from game.ui.art.ink.paths import Path, points, spline
from game.ui.art.ink.shading import Light
from game.ui.art.ink.shapes import Shape, join, limb, oval, stroke, strokes
from game.ui.art.noise import smoothstep

WARM, RED, BLUE = "#ffe2b0", "#ff4428", "#a8dcff"


def lit(
    p: Picture,
    key: tuple[float, float],
    rim: tuple[float, float],
    colour: str = WARM,
    back: str = RED,
    power: float = 1.35,
    z: float = 220,
) -> None:
    """Starts a new layer, with one light in front and one behind."""
    p.lights.clear()
    p.light(*key, z, colour, power, 520)
    p.light(*rim, -170, back, 1.5, 600)


def dusk(p: Picture, top: float = 540) -> None:
    """Lets the foot of the picture fall into black."""
    p.pixels *= 1 - 0.9 * smoothstep(top - 60, 730, p.y + p.noise(200) * 12)


def meat(p: Picture, x: float, y: float, glow: str = "#a82818", radius: float = 380) -> None:
    """A membrane with a light behind it."""
    p.haze(x, y, radius, glow, 1.1)
    p.haze(x, y, radius * 0.45, "#ff9040", 0.3)
    for angle in range(10, 360, 40):
        root = (x + math.cos(math.radians(angle)) * 540, y + math.sin(math.radians(angle)) * 440)
        p.fill(branches(p, root, angle + 180, 430, 9, 5).soft(1), "#180206", 0.6)


def spirit(p: Picture, shape: Shape, opacity: float = 0.9) -> None:
    """A real person: pale blue, and not quite solid."""
    left, top, right, bottom = shape.box
    p.add(shape.soft(min(22, (bottom - top) / 8)), "#3c80c0", 0.75)
    lights = [
        Light(left - 140, top, 130, BLUE, 1.3, 480),
        Light(right + 120, top, -120, "#ffffff", 1, 700),
    ]
    p.paint(shape, WOOL.dyed("#b0c8dc"), opacity, lights=lights)
    p.add(shape, "#0c2038")


def arm(
    path: str, size: float, spread: float = 0.7, curl: float = 0.3, fingers: float = 1.15, flip: bool = False
) -> Shape:
    """A limb with a hand of that `size` on the end."""
    (x0, y0, _), (x1, y1, _) = points(path)[-2:]
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    return join([limb(path), hand(x1, y1, size, angle, spread, curl, fingers, flip)], melt=2)


def pinpricks(p: Picture, *eyes: tuple[float, float], size: float = 2.5, colour: str = WARM) -> None:
    for x, y in eyes:
        p.glow(x, y, size * 4, colour, 0.6)
        p.fill(oval(x, y, size), "#fff8e8")


def stitches(p: Picture, seam: Path, count: int, long: float, colour: str = "#140608") -> None:
    rows = spline(seam, step=2)[:, :2]
    crossings = []
    for index in np.linspace(1, len(rows) - 1, count).astype(int):
        dx, dy = rows[index] - rows[index - 1]
        across = np.array([-dy, dx]) * long / math.hypot(dx, dy) + p.rng.normal(0, long * 0.2, 2)
        crossings.append([rows[index] - across, rows[index] + across])
    p.fill(stroke(rows, long * 0.14), "#400a0e", 0.9)
    p.fill(strokes(crossings, max(0.9, long * 0.13)), colour)
