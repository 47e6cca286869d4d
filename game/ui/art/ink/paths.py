"""Paths: rows of x, y and radius, in pixels from the top left.

As text, a path is "x,y x,y" or "x,y,radius x,y,radius". A point that ends in ! is a corner.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.ui.art.noise import Field, fractal, seeded

Point = tuple[float, float]
Path = str | Sequence[Sequence[float]] | Field


def points(path: Path) -> Field:
    """The rows of a path. A corner is there twice, and a missing radius is 1."""
    if isinstance(path, str):
        words = [word for word in path.split() for _ in range(2 if word.endswith("!") else 1)]
        path = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    if isinstance(path, np.ndarray) and path.shape[1] == 3:
        return path
    return np.array([(*row, 1.0)[:3] for row in path], float)


def spline(path: Path, closed: bool = False, step: float = 6) -> Field:
    """A smooth curve through a path's points, with a row about every `step` pixels."""
    rows = points(path)
    if len(rows) < 2:
        return rows.repeat(2, 0)
    ring = np.vstack([rows[-1:], rows, rows[:2]] if closed else [rows[:1], rows, rows[-1:]])
    lengths = np.hypot(*np.diff(ring[:, :2], axis=0).T)
    spans = []
    for index in np.flatnonzero(lengths[1:-1]):
        before, start, end, after = ring[index : index + 4]
        behind, length, ahead = lengths[index : index + 3]
        leaving = (end - before) * length / (behind + length)
        arriving = (after - start) * length / (ahead + length)
        t = np.linspace(0, 1, min(60, max(3, round(length / step))), endpoint=False)[:, None]
        eased = t * t * (3 - 2 * t)
        spans.append(start + (end - start) * eased + t * (1 - t) * (leaving * (1 - t) - arriving * t))
    return np.vstack([*spans, rows[:1] if closed else rows[-1:]]) if spans else rows[:1].repeat(2, 0)


def wobble(rows: Field, amount: float, size: float = 70) -> Field:
    """The rows pushed about by some `amount` pixels, as a hand would draw them."""
    x, y = rows[:, 0] / size, rows[:, 1] / size
    pushes = [fractal(seeded(1), x, y), fractal(seeded(2), x, y), np.zeros_like(x)]
    pushed: Field = rows + np.stack(pushes, 1) * amount
    return pushed


@dataclass(frozen=True)
class Frame:
    """Carries paths drawn round (0, 0) to a place, size and angle (degrees, clockwise)."""

    x: float
    y: float
    scale: float = 1
    turn: float = 0
    flip: bool = False

    def __call__(self, path: Path) -> Field:
        x, y, radius = points(path).T * self.scale
        x = -x if self.flip else x
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return np.stack([self.x + x * cos - y * sin, self.y + x * sin + y * cos, radius], 1)

    def point(self, x: float, y: float) -> Point:
        row = self([(x, y)])[0]
        return float(row[0]), float(row[1])


def mirrored(half: Path) -> Field:
    """A whole outline from the half of it on one side of x = 0."""
    rows = points(half)
    return np.vstack([rows, rows[::-1][rows[::-1, 0] != 0] * (-1, 1, 1)])
