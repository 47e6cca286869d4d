"""The points at which a route may bend round solid terrain, and the legs that a taut route could take."""

from dataclasses import dataclass
from functools import lru_cache
from math import copysign
from typing import Self

import numpy as np

from game.battle.content.table import Circle
from game.battle.geometry.board import TerrainLayer
from game.battle.geometry.obstacles import Flags, Floats, Footprint, Ints, Points, pairs_in, runs
from game.core.plane import bearing, edges, turn_between

_STEP_DEGREES = 15
_MARGIN = 0.01
_BATCH = 64


@dataclass(frozen=True)
class Bends:
    """Corners of polygons drawn round the terrain's curves, so that the legs between them stay outside."""

    at: Points
    tangent: Floats
    """In radians, from 0 to pi. They are in this order."""
    leeway: Floats
    """How far a line through the bend can turn from its tangent, and not cut the curve."""

    def __len__(self) -> int:
        return len(self.at)

    def __getitem__(self, chosen: Flags | Ints) -> Self:
        return type(self)(self.at[chosen], self.tangent[chosen], self.leeway[chosen])

    def _cones(self, origin: complex) -> Floats:
        """Times a point's `_powers`, each row is negative if the line from its bend to the point grazes."""
        x, y = (self.at - origin).real, (self.at - origin).imag
        cosine, wide = np.cos(2 * self.tangent), np.cos(2 * self.leeway)
        a, b, c = wide - cosine, -2 * np.sin(2 * self.tangent), wide + cosine
        return np.array(
            [a, b, c, -2 * a * x - b * y, -2 * c * y - b * x, a * x * x + b * x * y + c * y * y]
        ).T

    def legs_between(self) -> tuple[Ints, Ints]:
        """Each pair of bends whose line grazes the curves of both."""
        cones, powers, count = self._cones(self.at[0]), _powers(self.at - self.at[0]), len(self)
        # Only bends with much the same tangent can pair, and those follow each other, round and round.
        tangents = np.concatenate([self.tangent, self.tangent + np.pi])
        lasts = np.searchsorted(tangents, self.tangent + 2 * self.leeway.max()).tolist()
        cones, powers, ones, others = np.tile(cones, (2, 1)), np.tile(powers, 2), [], []
        for first in range(0, count, _BATCH):
            end = min(first + _BATCH, count)
            rows, columns = slice(first, end), slice(first, lasts[end - 1])
            grazes = cones[rows] @ powers[:, columns] < 0
            one, other = pairs_in(grazes & (powers[:, rows].T @ cones[columns].T < 0))
            ones.append(one + first)
            others.append(other + first)
        one, other = np.concatenate(ones), np.concatenate(others)
        return one[one < other], other[one < other] % count

    def legs_to(self, points: Points) -> tuple[Ints, Ints]:
        """Each bend and point whose line grazes the bend's curve."""
        cones, powers = self._cones(points[0]), _powers(points - points[0])
        batches = np.array_split(cones, 1 + len(cones) // _BATCH)
        return pairs_in(np.concatenate([batch @ powers < 0 for batch in batches]))


def _powers(points: Points) -> Floats:
    x, y = points.real, points.imag
    return np.array([x * x, x * y, y * y, x, y, np.ones(len(points))])


@lru_cache(maxsize=16)
def _curves(solid: TerrainLayer) -> Floats:
    """A row for each circle and corner: x, y, radius, and its first bearing and sweep in degrees."""
    rows: list[tuple[float, ...]] = []
    for shape in (piece.shape for piece in solid.pieces):
        if isinstance(shape, Circle):
            rows.append((*shape.centre, shape.radius, 0, 360))
            continue
        headings = [bearing(*side) for side in edges(shape.outline)]
        for index, corner in enumerate(shape.outline):
            turn = turn_between(headings[index - 1], headings[index])
            rows.append((*corner, 0, headings[index - 1] - copysign(90, turn), turn))
    return np.array(rows, float).reshape(-1, 5)


def bends_near(
    solid: TerrainLayer, footprint: Footprint, start: complex, reach: float, goal: complex, longest: float
) -> Bends:
    """Those in reach that a route of some length could pass. They may be blocked, or off the table."""

    def is_near(points: Points, slack: Floats | float) -> Flags:
        out = np.abs(points - start)
        return (out <= reach + slack) & (out + np.abs(points - goal) <= longest + 2 * slack)

    curves = np.concatenate(
        [np.add(_curves(solid), (-offset.real, -offset.imag, radius, 0, 0)) for offset, radius in footprint]
    )
    curves = curves[is_near(curves[:, 0] + 1j * curves[:, 1], 1.01 * curves[:, 2] + _MARGIN)]
    counts = np.ceil(np.abs(curves[:, 4]) / _STEP_DEGREES).astype(np.intp)
    curve, step = runs(counts)
    (x, y, radius, first, sweep), steps = curves[curve].T, counts[curve]
    outer = radius / np.cos(np.radians(sweep / steps / 2)) + _MARGIN
    angle = np.radians(first + sweep * (step + 0.5) / steps)
    at = x + outer * np.cos(angle) + 1j * (y + outer * np.sin(angle))
    bends = Bends(at, (angle + np.pi / 2) % np.pi, np.arccos(radius / outer))
    bends = bends[is_near(at, 0)]
    return bends[np.argsort(bends.tangent, kind="stable")]
