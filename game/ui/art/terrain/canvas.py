"""The grid of pixels that a piece is painted on."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.core.plane import Point
from game.ui.art.noise import Field, mix

Picture = tuple[Field, Field]
"""Colour, not premultiplied, and alpha."""

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Canvas:
    """Painters work in inches from the middle of the piece, so resolution does not change the picture."""

    left: float
    top: float
    scale: float
    """Pixels to the inch."""
    columns: int
    rows: int

    @cached_property
    def x(self) -> Field:
        return self.left + (np.arange(self.columns, dtype=np.float32)[None, :] + 0.5) / self.scale

    @cached_property
    def y(self) -> Field:
        return self.top + (np.arange(self.rows, dtype=np.float32)[:, None] + 0.5) / self.scale

    def blank(self) -> Field:
        return np.zeros((self.rows, self.columns), np.float32)

    def window(self, spot: Point, across: float, down: float | None = None) -> tuple[Window, Field, Field]:
        """The pixels within reach of a spot, and their offsets from it."""
        columns = self._span(spot[0] - self.left, across)
        rows = self._span(spot[1] - self.top, across if down is None else down)
        return (rows, columns), self.x[:, columns] - spot[0], self.y[rows] - spot[1]

    def coverage(self, depth: Field) -> Field:
        """How much of each pixel lies where `depth`, in inches, is positive."""
        return np.clip(depth * self.scale + 0.5, 0, 1)

    def resample(self, field: Field, source: "Canvas") -> Field:
        """A field that was worked out on another canvas, stretched onto this one."""
        across = np.clip((self.x[0] - source.left) * source.scale - 0.5, 0, source.columns - 1.001)
        down = np.clip((self.y[:, 0] - source.top) * source.scale - 0.5, 0, source.rows - 1.001)
        column, row = across.astype(np.intp), down.astype(np.intp)
        wide = mix(field.take(column, -1), field.take(column + 1, -1), across % 1)
        return mix(wide.take(row, -2), wide.take(row + 1, -2), down[:, None] % 1)

    def _span(self, middle: float, reach: float) -> slice:
        first, last = math.floor((middle - reach) * self.scale), math.ceil((middle + reach) * self.scale)
        return slice(max(0, first - 1), max(0, last + 1))


def over(top: Picture, bottom: Picture) -> Picture:
    alpha = top[1] + bottom[1] * (1 - top[1])
    return mix(bottom[0], top[0], top[1] / np.maximum(alpha, 1e-6)), alpha
