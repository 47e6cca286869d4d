"""The outlines that parts are cut from. A ship runs from x = -1 to its nose at x = 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from game.ui.art.miniatures.pixels import Grid

Point = tuple[float, float]

_STATIONS = np.linspace(0, 1, 257)


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[Point], margin: float = 0) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


class Field(NamedTuple):
    """A shape, sampled on a grid."""

    depth: Grid  # distance in from the outline; negative outside
    half_width: Grid | float
    along: Grid
    across: Grid


class Shape(Protocol):
    @property
    def bounds(self) -> Bounds: ...

    @property
    def girth(self) -> float:
        """The greatest depth."""

    def sample(self, x: Grid, y: Grid) -> Field: ...


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * index / max(1, count - 1) for index in range(count)]


class Polygon:
    """A convex polygon, wound either way. Its bevels meet in mitres."""

    def __init__(self, *corners: Point) -> None:
        self.bounds = Bounds.around(corners)
        self.centre = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)
        self._edges: list[tuple[float, float, float]] = []
        clearances = []
        for (x0, y0), (x1, y1) in zip(corners, (*corners[1:], corners[0]), strict=True):
            if length := math.hypot(x1 - x0, y1 - y0):
                a, b = (y0 - y1) / length, (x1 - x0) / length
                clearance = a * (self.centre[0] - x0) + b * (self.centre[1] - y0)
                if clearance < 0:
                    a, b = -a, -b
                self._edges.append((a, b, -a * x0 - b * y0))
                clearances.append(abs(clearance))
        self.girth = min(clearances)

    def sample(self, x: Grid, y: Grid) -> Field:
        depth = np.full((y.size, x.size), np.inf, np.float32)
        for a, b, c in self._edges:
            # An edge along an axis needs only one row or column worked out.
            np.minimum(depth, (a * x + c if a else c) + (b * y if b else 0), out=depth)
        return Field(depth, self.girth, x, y - self.centre[1])


def keel(*stations: Point, y: float = 0) -> Polygon:
    """A polygon mirrored about a fore-and-aft line, from its (x, half-width) stations."""
    return Polygon(*((x, y + half) for x, half in stations), *((x, y - half) for x, half in stations[::-1]))


def box(aft: float, fore: float, y: float, half: float, chamfer: float = 0) -> Polygon:
    if not chamfer:
        return keel((aft, half), (fore, half), y=y)
    end = half - chamfer
    return keel((aft, end), (aft + chamfer, half), (fore - chamfer, half), (fore, end), y=y)


def bar(start: Point, end: Point, half: float, end_half: float | None = None) -> Polygon:
    side = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90
    tip = half if end_half is None else end_half
    return Polygon(
        polar(start, half, side), polar(end, tip, side), polar(end, -tip, side), polar(start, -half, side)
    )


def regular(centre: Point, radius: float, sides: int, degrees: float = 0) -> Polygon:
    return Polygon(*(polar(centre, radius, degrees + 360 * corner / sides) for corner in range(sides)))


@dataclass(frozen=True)
class Disc:
    centre: Point
    girth: float

    @property
    def bounds(self) -> Bounds:
        return Bounds.around([self.centre], self.girth)

    def sample(self, x: Grid, y: Grid) -> Field:
        x, y = x - self.centre[0], y - self.centre[1]
        radius = np.sqrt(x * x + y * y)
        return Field(self.girth - radius, self.girth, np.arctan2(y, x) * (self.girth * 0.7), radius)


@dataclass(frozen=True)
class Ring:
    """A band `girth` to each side of `radius`. `arc` keeps only the part between two bearings, 0 to 180."""

    centre: Point
    radius: float
    girth: float
    arc: tuple[float, float] | None = None

    @property
    def bounds(self) -> Bounds:
        if not self.arc:
            return Bounds.around([self.centre], self.radius + self.girth)
        path = [polar(self.centre, self.radius, bearing) for bearing in spread(*self.arc, 13)]
        return Bounds.around(path, self.girth + self.radius * 0.01)

    def sample(self, x: Grid, y: Grid) -> Field:
        x, y = x - self.centre[0], y - self.centre[1]
        across = np.sqrt(x * x + y * y) - self.radius
        along = np.arctan2(y, x) * self.radius
        depth = self.girth - np.abs(across)
        if self.arc:
            first, last = (math.radians(bearing) * self.radius for bearing in self.arc)
            depth = np.minimum(depth, np.minimum(along - first, last - along))
        return Field(depth, self.girth, along, across)


@dataclass(frozen=True)
class Inset:
    """A shape with an even margin taken off all round."""

    shape: Shape
    margin: float

    @property
    def bounds(self) -> Bounds:
        return self.shape.bounds

    @property
    def girth(self) -> float:
        return max(0, self.shape.girth - self.margin)

    def sample(self, x: Grid, y: Grid) -> Field:
        depth, half_width, along, across = self.shape.sample(x, y)
        return Field(depth - self.margin, half_width - self.margin, along, across)


def swell(root: float, tip: float) -> Grid:
    """A loft's widths from root to tip. Each end is square at 0, round at 0.5 and sharp from 1."""
    widths: Grid = (_STATIONS**root * (1 - _STATIONS) ** tip).astype(np.float32)
    return widths / float(widths.max())


def stepped(*stations: Point) -> Grid:
    """A loft's widths, in straight lines between (share of length, share of width) stations."""
    shares, widths = zip(*stations, strict=True)
    return np.asarray(np.interp(_STATIONS, shares, widths), np.float32)


TUBE = swell(0, 0)
OVAL = swell(0.5, 0.5)
CAPSULE = swell(0.22, 0.22)
BULLET = swell(0.06, 0.45)
FANG = swell(0.25, 0.95)
THORN = swell(0.08, 1.1)
LEAF = swell(0.95, 1.35)
NEEDLE = swell(1.1, 2.2)
TAPER = stepped((0, 1), (1, 0.45))


@dataclass(frozen=True, eq=False)
class Loft:
    """A body of changing width from `root` to `tip`. `bend` bows its middle toward +y, if it points to +x."""

    root: Point
    tip: Point
    girth: float
    widths: Grid
    bend: float = 0

    def at(self, share: float, aside: float = 0) -> Point:
        """A point on the curved spine, or `aside` of it."""
        x, y = between(self.root, self.tip, share)
        bow = (4 * self.bend * share * (1 - share) + aside) / math.dist(self.root, self.tip)
        return x - (self.tip[1] - self.root[1]) * bow, y + (self.tip[0] - self.root[0]) * bow

    @property
    def bounds(self) -> Bounds:
        halves = [self.girth * width for width in self.widths[::32].tolist()]
        rim = [self.at(index / 8, side * half) for index, half in enumerate(halves) for side in (-1, 1)]
        return Bounds.around(rim, 0.08 * self.girth + 0.02 * abs(self.bend))

    def sample(self, x: Grid, y: Grid) -> Field:
        length = math.dist(self.root, self.tip)
        cos, sin = (self.tip[0] - self.root[0]) / length, (self.tip[1] - self.root[1]) / length
        x, y = x - self.root[0], y - self.root[1]
        along, across = (x * cos + y * sin, y * cos - x * sin) if sin else (x * cos, y * cos)
        share = (along / length).clip(0, 0.99999)
        if self.bend:
            across = across - 4 * self.bend * share * (1 - share)
        station = share * (self.widths.size - 1)
        whole = np.floor(station)
        index = whole.astype(np.intp)
        before = self.widths.take(index)
        half = (before + (self.widths.take(index + 1) - before) * (station - whole)) * self.girth
        depth = np.minimum(half - np.abs(across), np.minimum(along, length - along) * 4)
        return Field(depth, half, along, across)
