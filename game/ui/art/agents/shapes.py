"""Outlines to paint with. A tile is 100 units across; x runs right and y down, and angles are in degrees.

Shapes combine: `a | b` joins, `a & b` overlaps and `a - b` cuts.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np

from game.ui.art.noise import Field

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    depth: Callable[[Field, Field], Field]
    """How far inside the outline each point lies; negative outside."""
    bounds: tuple[float, float, float, float]
    """Left, top, right and bottom."""

    def __or__(self, other: "Shape") -> "Shape":
        a, b = self.bounds, other.bounds
        bounds = (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))
        return Shape(lambda x, y: np.maximum(self.depth(x, y), other.depth(x, y)), bounds)

    def __and__(self, other: "Shape") -> "Shape":
        a, b = self.bounds, other.bounds
        bounds = (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
        return Shape(lambda x, y: np.minimum(self.depth(x, y), other.depth(x, y)), bounds)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.depth(x, y), -other.depth(x, y)), self.bounds)

    def grown(self, by: float) -> "Shape":
        left, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.depth(x, y) + by, (left - by, top - by, right + by, bottom + by))

    def outline(self, width: float) -> "Shape":
        return Shape(lambda x, y: width / 2 - np.abs(self.depth(x, y)), self.grown(width).bounds)

    def turned(self, angle: float, about: Point | None = None) -> "Shape":
        """Clockwise, about its own middle unless told otherwise."""
        left, top, right, bottom = self.bounds
        u, v = about or ((left + right) / 2, (top + bottom) / 2)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        corners = [(x - u, y - v) for x in (left, right) for y in (top, bottom)]
        return Shape(
            lambda x, y: self.depth(u + (x - u) * cos + (y - v) * sin, v - (x - u) * sin + (y - v) * cos),
            _bounds([(u + x * cos - y * sin, v + x * sin + y * cos) for x, y in corners]),
        )

    def flipped(self, y: float = 50) -> "Shape":
        """Its reflection in a level line."""
        left, top, right, bottom = self.bounds
        return Shape(lambda u, v: self.depth(u, 2 * y - v), (left, 2 * y - bottom, right, 2 * y - top))

    def paired(self, y: float = 50) -> "Shape":
        return self | self.flipped(y)


def _bounds(points: Sequence[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _length(x: Field, y: Field) -> Field:
    return np.sqrt(x * x + y * y)


def polar(angle: float, reach: float, about: Point = (50, 50)) -> Point:
    return about[0] + reach * math.cos(math.radians(angle)), about[1] + reach * math.sin(math.radians(angle))


def disc(x: float, y: float, radius: float) -> Shape:
    return Shape(
        lambda u, v: radius - _length(u - x, v - y), (x - radius, y - radius, x + radius, y + radius)
    )


def oval(x: float, y: float, across: float, down: float) -> Shape:
    """`across` and `down` are its two radii."""

    def depth(u: Field, v: Field) -> Field:
        u, v = (u - x) / across + 1e-4, (v - y) / down
        reach = _length(u, v)
        rough: Field = (1 - reach) * min(across, down)
        exact: Field = (1 - reach) * reach / _length(u / across, v / down)
        return np.where(reach < 1, rough, exact)

    return Shape(depth, (x - across, y - down, x + across, y + down))


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    def depth(x: Field, y: Field) -> Field:
        u = np.abs(x - (left + right) / 2) - ((right - left) / 2 - corner)
        v = np.abs(y - (top + bottom) / 2) - ((bottom - top) / 2 - corner)
        inside: Field = np.minimum(np.maximum(u, v), 0)
        return corner - _length(np.maximum(u, 0), np.maximum(v, 0)) - inside

    return Shape(depth, (left, top, right, bottom))


def line(points: Sequence[Point], width: float, end_width: float | None = None) -> Shape:
    """A stroke with round ends, which tapers if given an `end_width`."""
    radii = (np.linspace(width, width if end_width is None else end_width, len(points)) / 2).tolist()

    def depth(x: Field, y: Field) -> Field:
        parts = []
        for (start, end), (near, far) in zip(pairwise(points), pairwise(radii), strict=True):
            along, away = _from_segment(x, y, start, end)
            parts.append(near + (far - near) * along - away)
        deepest: Field = reduce(np.maximum, parts)
        return deepest

    return Shape(depth, Shape(depth, _bounds(points)).grown(max(radii)).bounds)


def polygon(points: Sequence[Point]) -> Shape:
    def depth(x: Field, y: Field) -> Field:
        sides = list(pairwise([*points, points[0]]))
        away = reduce(np.minimum, (_from_segment(x, y, start, end)[1] for start, end in sides))
        inside = np.zeros(away.shape, bool)
        for (x0, y0), (x1, y1) in sides:
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * ((x1 - x0) / (y1 - y0)))
        return np.where(inside, away, -away)

    return Shape(depth, _bounds(points))


def curve(points: Sequence[Point], rounds: int = 2) -> list[Point]:
    """The same path with its corners rounded off."""
    path = list(points)
    for _ in range(rounds):
        cuts = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [path[0], *cuts[1:-1], path[-1]]
    return path


def _from_segment(x: Field, y: Field, start: Point, end: Point) -> tuple[Field, Field]:
    """How far along the segment the nearest point lies, from 0 to 1, and the distance to it."""
    run, rise = end[0] - start[0], end[1] - start[1]
    square = run * run + rise * rise + 1e-9
    u, v = x - start[0], y - start[1]
    along = np.minimum(np.maximum(u * (run / square) + v * (rise / square), 0), 1)
    return along, _length(u - along * run, v - along * rise)


EVERYWHERE = box(-2000, -2000, 2000, 2000)
