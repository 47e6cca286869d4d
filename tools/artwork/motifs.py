"""Small things and patterns that several sets paint."""

from collections.abc import Sequence

import numpy as np

from artwork.materials import BONE, BRASS, PAPER, WAX, lamp
from game.ui.art.agents.canvas import Canvas, Material
from game.ui.art.agents.shapes import Point, Shape, box, disc, line, oval, polar
from game.ui.art.noise import Field, seeded, smoothstep

_SPINES = ("#7c2a28", "#2f4d44", "#34405f", "#8c6a35", "#4b2c22", "#b5a583", "#57304e")


def courses(
    c: Canvas, material: Material, rows: int, columns: int, gap: float = 1, corner: float = 1,
    rough: float = 0,
    stagger: float = 0.5, bevel: float = 1.5, spread: float = 0.12,
) -> None:  # fmt: skip
    """Bricks, boards or slabs over a seamless tile."""
    high, wide = 100 / rows, 100 / columns
    for row in range(rows):
        for column in range(columns):
            left = (column + row * stagger) * wide % 100
            # A block that crosses into the next tile must match there, whichever variant that is.
            rng = seeded(row, column) if left + wide > 100.1 else c.rng
            block = box(left, row * high, left + wide, (row + 1) * high, corner + gap / 2).grown(-gap / 2)
            shade = material.toned(rng.uniform(1 - spread, 1 + spread))
            c.add(block, shade, bevel * 0.7, bevel, base=0, rough=rough)


def cells(c: Canvas, count: int, warp: float = 1) -> tuple[Field, Field]:
    """Crazy paving: each point's depth inside its cell, and a number from 0 to 1 for that cell."""
    x, y = c.x + c.noise(30) * warp, c.y + c.noise(31) * warp
    sites = [(u, v, rng.random()) for u, v, rng in c.scatter(count, 200 / count - 1)]
    reach = np.stack([np.hypot((x - u + 50) % 100 - 50, (y - v + 50) % 100 - 50) for u, v, _ in sites])
    nearest = np.partition(reach, 1, axis=0)
    return (nearest[1] - nearest[0]) / 2, np.array([site[2] for site in sites])[reach.argmin(0)]


def grime(c: Canvas, colour: str, amount: float, size: float = 40) -> None:
    c.tint(colour, smoothstep(-0.4, 1.8, c.noise(size)) * amount)


def wander(c: Canvas, start: Point, angle: float, length: float, sway: float = 35) -> list[Point]:
    points = [start]
    for _ in range(5):
        points.append(polar(angle + c.pick(-sway, sway), length / 5, points[-1]))
    return points


def crack(c: Canvas) -> None:
    c.carve(line(wander(c, (c.pick(22, 36), c.pick(22, 40)), c.pick(20, 60), 55, 50), 2, 0.5), 1, 0.6, 0.55)


def foot_of_wall(c: Canvas) -> None:
    """Darkens a wall's face toward the floor and under its coping, so that it reads as upright."""
    c.colour *= (1.04 - 0.36 * (c.y / 100) ** 1.5) * (1 - 0.45 * smoothstep(30, 16, c.y) * (c.y > 16))


def coping(c: Canvas, material: Material) -> None:
    """The strip of a wall's top that shows above its face."""
    foot_of_wall(c)
    c.add(box(-20, -20, 120, 16) & box(-20, 0, 120, 16).grown(0.4), material, 1, 1, base=4)
    c.add(box(-20, 11, 120, 17), material.toned(1.6), 1.5, 2, base=4)


def leaves(c: Canvas, at: Point, radius: float, colours: Sequence[str], base: float, size: float = 4) -> None:
    """A dome of foliage. `colours` run from dark to light."""
    c.add(disc(*at, radius * 0.92), colours[0], radius * 0.4, radius, base=base, rough=1)
    for share in sorted(c.rng.random(int(radius * radius * 2.6 / size**2) * 2).tolist(), reverse=True):
        angle = c.pick(0, 360)
        x, y = polar(angle, radius * share**0.5, at)
        sun = 0.45 - (x - at[0] + y - at[1]) / radius * 0.3 + c.pick(-0.25, 0.3)
        colour = colours[int(np.clip(sun, 0, 0.99) * len(colours))]
        leaf = oval(x, y, size, size * 0.58).turned(angle + c.pick(-50, 50))
        c.add(leaf, Material(colour, gloss=0.15), 1.2, 2, base=base + radius * 0.4 * (1 - share) ** 0.5 + 1)


def candle(c: Canvas, x: float, y: float, tall: float = 12) -> None:
    c.add(oval(x, y, 6, 4), WAX.toned(0.85), 1.5, 2, rough=0.5)
    c.add(box(x - 3.2, y - tall, x + 3.2, y + 1, 2), WAX, 3, 3)
    c.add(line([(x, y - tall - 1.5), (x + 0.5, y - tall - 7)], 4.4, 0.8), lamp("#fff0b8"), 0.2)
    c.shine(disc(x, y - tall - 3, 1), "#ffb648", 13, 0.6)


def books(c: Canvas, left: float, right: float, foot: float, tall: float, base: float) -> None:
    while left < right - 4:
        wide, top = min(c.pick(4, 7.5), right - left), foot - tall * c.pick(0.72, 1)
        if c.pick(0, 1) < 0.92:
            spine = Material(_SPINES[c.rng.integers(len(_SPINES))], tone=1.15)
            c.add(box(left, top, left + wide - 0.5, foot, 0.6), spine, 2, 2.5, base=base)
            c.stain(box(left + 0.8, top + 3, left + wide - 1.3, top + 4.4), BRASS.colour, 0.7)
        left += wide


def sheet(c: Canvas, x: float, y: float, wide: float, angle: float) -> None:
    """A written page."""
    c.add(box(x - wide, y - wide * 1.3, x + wide, y + wide * 1.3).turned(angle), PAPER, 1.2, 0.6)
    for row in range(-2, 4):
        down = y + (row - 0.5) * wide * 0.34
        words = line([(x - wide * 0.68, down), (x + wide * c.pick(0.2, 0.7), down)], wide * 0.09)
        c.stain(words.turned(angle, (x, y)), "#3a3040", 0.7, rough=0.25)


def rivets(c: Canvas, points: Sequence[Point], material: Material, radius: float = 1.7) -> None:
    for x, y in points:
        c.add(disc(x, y, radius), material, radius * 0.7, radius)


def corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (left, bottom), (right, bottom)]


def rune(c: Canvas, x: float, y: float, size: float, width: float = 1.4) -> Shape:
    knots = [(x + (n % 3 - 1) * size * 0.7, y + (n // 3 - 1) * size) for n in c.rng.permutation(9).tolist()]
    return line(knots[:4], width) | line([(x, y - size), (x, y + size)], width)


def star(at: Point, radius: float, width: float) -> Shape:
    """The seven-pointed seal."""
    return line([polar(-90 + step * 360 * 3 / 7, radius, at) for step in range(8)], width)


def long_bone(c: Canvas, start: Point, end: Point, width: float, base: float | None = None) -> None:
    angle = float(np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0])))
    shape = line([start, end], width)
    for tip in (start, end):
        for side in (-90, 90):
            shape |= disc(*polar(angle + side, width * 0.42, tip), width * 0.62)
    c.add(shape, BONE, width * 0.5, width * 0.6, base=base)


def skull(c: Canvas, x: float, y: float, size: float) -> None:
    jaw = box(x - size * 0.55, y, x + size * 0.55, y + size * 1.3, size * 0.3)
    c.add(disc(x, y, size) | jaw, BONE, size * 0.6, size * 0.8)
    for side in (-1, 1):
        c.carve(disc(x + side * size * 0.4, y + size * 0.25, size * 0.31), 2, size * 0.12, 0.88)
    c.carve(oval(x, y + size * 0.68, size * 0.13, size * 0.18), 1, 0.5, 0.85)
    for across in (-0.3, 0, 0.3):
        c.carve(
            line([(x + across * size, y + size), (x + across * size, y + size * 1.25)], 0.8), 0.5, 0.4, 0.6
        )
