"""Shapes: how much of each pixel is covered, and how far it stands out towards the viewer."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from game.ui.art.ink.paths import Frame, Path, points, spline, wobble
from game.ui.art.noise import Field, blur

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_LIMITS = (-80, -80, 1360, 900)
"""Nothing is worked out beyond these, so a shape may run far off the picture at no cost."""


class Shape:
    """`a | b` joins, with a crease where they meet; `a & b` keeps the part of a inside b; `a - b` cuts."""

    def __init__(self, left: int, top: int, alpha: Field, height: Field | None = None) -> None:
        self.alpha, self._height = alpha, height
        self.box: Box = (left, top, left + alpha.shape[1], top + alpha.shape[0])

    @property
    def height(self) -> Field:
        """In pixels. An outline is blown up like a balloon."""
        if self._height is None:
            self._height = np.sqrt(_pressure(self.alpha))
        return self._height

    def alpha_in(self, box: Box) -> Field:
        return reframed(self.alpha, self.box, box)

    def __or__(self, other: "Shape") -> "Shape":
        return join([self, other])

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(*self.box[:2], self.alpha * other.alpha_in(self.box), self._height)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(*self.box[:2], self.alpha * (1 - other.alpha_in(self.box)), self._height)

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(self.box[0] + round(right), self.box[1] + round(down), self.alpha, self._height)

    def fused(self) -> "Shape":
        """The same outline as one smooth volume, with no creases."""
        return Shape(*self.box[:2], self.alpha)

    def raised(self, by: float = 0, times: float = 1) -> "Shape":
        """In front of what it is joined to, or flatter or deeper."""
        return Shape(*self.box[:2], self.alpha, self.height * times + by * self.alpha)

    def slab(self, bevel: float = 2) -> "Shape":
        """Flat, with a rounded edge: for doors, plates and signs."""
        return Shape(*self.box[:2], self.alpha, blur(self.alpha, bevel) * bevel * 3)

    def soft(self, radius: float) -> "Shape":
        reach = round(radius * 2) + 2
        left, top, right, bottom = self.box
        box = (left - reach, top - reach, right + reach, bottom + reach)
        return Shape(*box[:2], blur(self.alpha_in(box), radius))

    def swell(self, where: "Shape", by: float, soft: float = 4) -> "Shape":
        """Sculpted: `where` stands out by so many pixels, or sinks if `by` is negative."""
        return Shape(*self.box[:2], self.alpha, self.height + where.soft(soft).alpha_in(self.box) * by)


def overlap(a: Box, b: Box) -> Box | None:
    left, top, right, bottom = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def window(part: Box, whole: Box) -> tuple[slice, slice]:
    """Where `part` is in an array that covers `whole`."""
    return slice(part[1] - whole[1], part[3] - whole[1]), slice(part[0] - whole[0], part[2] - whole[0])


def reframed(field: Field, old: Box, new: Box) -> Field:
    result = np.zeros((new[3] - new[1], new[2] - new[0]), np.float32)
    if shared := overlap(old, new):
        result[window(shared, new)] = field[window(shared, old)]
    return result


def grid(box: Box) -> tuple[Field, Field]:
    """A row of x and a column of y."""
    return np.arange(box[0], box[2], dtype=np.float32)[None], np.arange(box[1], box[3], dtype=np.float32)[
        :, None
    ]


def join(shapes: Iterable[Shape], melt: float = 0) -> Shape:
    """All as one. `melt` softens the creases between them over so many pixels."""
    parts = list(shapes)
    lefts, tops, rights, bottoms = zip(*(part.box for part in parts), strict=True)
    box = (min(lefts), min(tops), max(rights), max(bottoms))
    alpha, height = np.zeros((2, box[3] - box[1], box[2] - box[0]), np.float32)
    for part in parts:
        at = window(part.box, box)
        np.maximum(alpha[at], part.alpha, out=alpha[at])
        np.maximum(height[at], part.height * (part.alpha > 0), out=height[at])
    if melt:
        height = np.maximum(height * 0.9, blur(height, melt) * blur(alpha, melt / 2))
    return Shape(*box[:2], alpha, height)


def blob(path: Path, rough: float = 0.7) -> Shape:
    """A smooth closed outline through the points."""
    return _filled([wobble(spline(path, closed=True), rough)])


def polygon(path: Path, rough: float = 0.5) -> Shape:
    return blob(points(path).repeat(2, 0), rough)


def rect(left: float, top: float, right: float, bottom: float, rough: float = 0.5) -> Shape:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], rough)


def oval(x: float, y: float, across: float, down: float | None = None, turn: float = 0) -> Shape:
    """`across` and `down` are radii."""
    angles = np.linspace(0, math.tau, 24 + round(across), endpoint=False)
    ring = np.stack([np.cos(angles) * across, np.sin(angles) * (down or across)], 1)
    return _filled([Frame(x, y, turn=turn)(ring)])


def limb(path: Path, rough: float = 0.5, ribs: float = 0) -> Shape:
    """A round tube through "x,y,radius" points. `ribs` pinches it every so many pixels, like a gut."""
    rows = wobble(spline(path, step=ribs / 5 if ribs else 7), rough)
    if ribs:
        along = np.cumsum(np.hypot(*np.diff(rows[:, :2], axis=0, prepend=rows[:1, :2]).T))
        rows[:, 2] *= 0.84 + 0.2 * np.abs(np.sin(along * math.pi / ribs + np.sin(along / ribs * 0.9)))
    box = _bounds(rows, rows[:, 2].max() + 3)
    alpha, height = np.zeros((2, box[3] - box[1], box[2] - box[0]), np.float32)
    for (x0, y0, r0), (x1, y1, r1) in pairwise(rows.tolist()):
        reach = max(r0, r1) + 2
        near = (
            int(min(x0, x1) - reach),
            int(min(y0, y1) - reach),
            int(max(x0, x1) + reach),
            int(max(y0, y1) + reach),
        )
        if part := overlap(near, box):
            x, y = grid(part)
            x, y, dx, dy = x - x0, y - y0, x1 - x0, y1 - y0
            t = ((x * dx + y * dy + r0 * (r1 - r0)) / (dx * dx + dy * dy + 1e-6)).clip(0, 1)
            radius, off = r0 + (r1 - r0) * t, (x - dx * t) ** 2 + (y - dy * t) ** 2
            at = window(part, box)
            np.maximum(alpha[at], radius - np.sqrt(off) + 0.5, out=alpha[at])
            np.maximum(height[at], radius * radius - off, out=height[at])
    return Shape(*box[:2], alpha.clip(0, 1), np.sqrt(height))


def strokes(paths: Iterable[Path], width: float = 1, rough: float = 0.5, taper: bool = True) -> Shape:
    """Many pen strokes at once, cheaply. A stroke's radius is its points' radius times `width`."""
    outlines = []
    for path in paths:
        rows = spline(path)
        rows = wobble(rows, rough) if rough else rows
        dx, dy = np.gradient(rows[:, :2], axis=0).T
        radius = rows[:, 2] * width / (np.hypot(dx, dy) + 1e-6)
        if taper:
            radius *= np.sin(np.linspace(0.12, math.pi - 0.05, len(rows))) ** 0.7
        side = np.stack([-dy * radius, dx * radius], 1)
        outlines.append(np.vstack([rows[:, :2] + side, (rows[:, :2] - side)[::-1]]))
    return _filled(outlines)


def stroke(path: Path, width: float = 1, rough: float = 0.5, taper: bool = True) -> Shape:
    return strokes([path], width, rough, taper)


def polygons(paths: Iterable[Path]) -> Shape:
    """Many straight-sided outlines at once, cheaply."""
    return _filled([points(path) for path in paths])


def _bounds(rows: Field, margin: float) -> Box:
    (left, top), (right, bottom) = rows[:, :2].min(0) - margin, rows[:, :2].max(0) + margin
    return overlap((int(left), int(top), int(right) + 1, int(bottom) + 1), _LIMITS) or (-9, -9, -5, -5)


def _filled(outlines: list[Field]) -> Shape:
    left, top, right, bottom = _bounds(np.vstack(outlines), 3)
    fine = 3
    image = Image.new("L", ((right - left) * fine, (bottom - top) * fine))
    pen = ImageDraw.Draw(image)
    for outline in outlines:
        pen.polygon(((outline[:, :2] - (left, top)) * fine + 1).ravel().tolist(), 255)
    return Shape(left, top, np.asarray(image.reduce(fine), np.float32) / 255)


def resized(field: Field, width: int, height: int) -> Field:
    image = Image.fromarray(np.ascontiguousarray(field, np.float32))
    return np.array(image.resize((width, height), Image.Resampling.BILINEAR))


def _pressure(alpha: Field, spacing: float = 1) -> Field:
    """Solves Poisson's equation inside an outline, coarse to fine. Its root over a disc is a hemisphere."""
    rows, columns = alpha.shape
    field = np.zeros((rows + 2, columns + 2), np.float32)
    inner = field[1:-1, 1:-1]
    if min(rows, columns) > 8:
        coarse = resized(alpha, columns // 2, rows // 2)
        inner[:] = resized(_pressure(coarse, spacing * 2), columns, rows)
    held = alpha**4 / 4
    for _ in range(8 if spacing == 1 else 24):
        inner[:] = (
            field[:-2, 1:-1] + field[2:, 1:-1] + field[1:-1, :-2] + field[1:-1, 2:] + 4 * spacing**2
        ) * held
    return inner
