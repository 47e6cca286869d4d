"""Solid terrain as arrays, to judge thousands of legs at once. Points are complex numbers.

The answers are the board's, which takes a call into pymunk for each leg.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.battle.content.table import Circle
from game.battle.geometry.board import TerrainLayer
from game.battle.geometry.measure import EPSILON
from game.core.plane import edges

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Footprint = Sequence[tuple[complex, float]]
"""The bases that move as one: the offset of each from the first, and its radius."""

_BATCH = 256
_ROUNDING = 0.005
"""Inches. More than single precision loses, across the largest table."""
_LEGS_WORTH_A_GRID = 600
_MOST_CELLS_ACROSS = 800
_SOUNDINGS = [np.arange(1, parts, 2)[:, None] / parts for parts in (2, 4, 8, 16, 32)]
"""Shares of the way along a leg, ever closer together."""


def runs(counts: Ints) -> tuple[Ints, Ints]:
    """For runs of these lengths laid end to end, each item's run and its place in that run."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]


def pairs_in(matrix: Flags) -> tuple[Ints, Ints]:
    """The row and column of all that is true. `np.nonzero` is several times slower."""
    places = matrix.ravel().nonzero()[0]
    rows = places // max(1, matrix.shape[1])
    return rows, places - rows * matrix.shape[1]


@lru_cache(maxsize=16)
def sides_of(solid: TerrainLayer) -> tuple[Points, Points, Floats]:
    """The ends and the thickness of each. A circle is one thick side of no length."""
    rows: list[tuple[float, ...]] = []
    for shape in (piece.shape for piece in solid.pieces):
        if isinstance(shape, Circle):
            rows.append((*shape.centre, *shape.centre, shape.radius))
        else:
            rows += [(*start, *end, 0) for start, end in edges(shape.outline)]
    table = np.array(rows, float).reshape(-1, 5)
    return table[:, 0] + 1j * table[:, 1], table[:, 2] + 1j * table[:, 3], table[:, 4]


def _directions(offsets: Points) -> tuple[Points, Floats]:
    """Unit vectors and lengths. What has no length points to the right."""
    lengths = np.abs(offsets)
    return (offsets + (lengths == 0)) / (lengths + (lengths == 0)), lengths


def _squared_gaps(points: Points, lengths: Floats) -> Floats:
    """From segments that run along the real axis from 0."""
    return (points.real - np.minimum(np.maximum(points.real, 0), lengths)) ** 2 + points.imag**2


def _neighbours_together(points: Points) -> Ints:
    """An order that snakes to and fro, so that each batch covers a small square and meets few sides."""
    strip = np.sqrt((np.ptp(points.real) + 1) * (np.ptp(points.imag) + 1) * _BATCH / len(points))
    row = (points.imag / strip).astype(np.intp)
    return np.argsort(row * 1e5 + points.real * (row % 2 - 0.5))


class Obstacles:
    """Where the first base of a footprint cannot be: within a berth of each side of the terrain.

    It is quickest within `reach` of `around`. The middle of a large polygon is clear, but no leg gets in.
    """

    def __init__(self, solid: TerrainLayer, footprint: Footprint, around: complex, reach: float) -> None:
        starts, ends, thickness = sides_of(solid)
        self._starts = np.concatenate([starts - offset for offset, _ in footprint])
        self._ends = np.concatenate([ends - offset for offset, _ in footprint])
        self._berths = np.concatenate([thickness + radius - EPSILON for _, radius in footprint])
        self._directions, self._lengths = _directions(self._ends - self._starts)
        self._middles, self._bounds = (
            (self._starts + self._ends) / 2,
            self._lengths / 2 + self._berths + _ROUNDING,
        )
        self._around, self._reach = around, reach
        self._narrowest = min(radius for _, radius in footprint) - EPSILON
        self._cell = max(self._narrowest / 5.1, 2 * reach / _MOST_CELLS_ACROSS)
        self._across = int(2 * reach / self._cell) + 12

    def allow_at(self, points: Points) -> Flags:
        return self._allow(points, points, _SOUNDINGS[:1])

    def allow(self, starts: Points | complex, ends: Points) -> Flags:
        """Which legs are clear."""
        return self._allow(np.broadcast_to(starts, ends.shape), ends, _SOUNDINGS)

    def _allow(self, starts: Points, ends: Points, soundings: Sequence[Floats]) -> Flags:
        clear, left = np.zeros(len(ends), bool), np.arange(len(ends))
        if len(ends) > _LEGS_WORTH_A_GRID:
            left = self._not_plainly_blocked(starts, ends, soundings)
        if len(left) > _BATCH:
            left = left[_neighbours_together(starts[left] + ends[left])]
        for first in range(0, len(left), _BATCH):
            batch = left[first : first + _BATCH]
            clear[batch] = self._judge(starts[batch], ends[batch])
        return clear

    def _judge(self, starts: Points, ends: Points) -> Flags:
        directions, lengths = _directions(ends - starts)
        leg, side = self._near_pairs(starts, ends, directions, lengths)
        start, turn, length = starts[leg], directions.conj()[leg], lengths[leg]
        one, other = (self._starts[side] - start) * turn, (self._ends[side] - start) * turn
        # Each pair is now seen from its leg, which lies along the real axis, and next from its side.
        back = (self._directions[side] * turn).conj()
        first, last = -one * back, (length - one) * back
        gaps = np.minimum(
            np.minimum(_squared_gaps(one, length), _squared_gaps(other, length)),
            np.minimum(_squared_gaps(first, self._lengths[side]), _squared_gaps(last, self._lengths[side])),
        )
        crosses = (one.imag * other.imag < -(EPSILON**2)) & (first.imag * last.imag < -(EPSILON**2))
        clear = np.ones(len(starts), bool)
        clear[leg[crosses | (gaps < self._berths[side] ** 2)]] = False
        return clear

    def _near_pairs(
        self, starts: Points, ends: Points, directions: Points, lengths: Floats
    ) -> tuple[Ints, Ints]:
        """Legs, and the sides whose bounding circles they may meet."""
        both, middles, bounds = np.concatenate([starts, ends]), self._middles, self._bounds
        sides = np.flatnonzero(
            (middles.real + bounds > both.real.min())
            & (middles.real - bounds < both.real.max())
            & (middles.imag + bounds > both.imag.min())
            & (middles.imag - bounds < both.imag.max())
        )
        middles, bounds = middles[sides], bounds[sides]
        places = np.array([middles.real, middles.imag, np.ones(len(sides))], np.float32)
        centres = (starts + ends) / 2 * directions.conj()
        aside = np.array([-directions.imag, directions.real, -centres.imag], np.float32).T @ places
        leg, side = pairs_in(np.abs(aside, out=aside) < bounds.astype(np.float32))
        along = (middles[side] * directions.conj()[leg]).real - centres.real[leg]
        near = np.abs(along) < lengths[leg] / 2 + bounds[side]
        return leg[near], sides[side[near]]

    def _in_cells(self, points: Points) -> Points:
        return (points - self._around) / self._cell + self._across / 2 * (1 + 1j)

    def _not_plainly_blocked(self, starts: Points, ends: Points, soundings: Sequence[Floats]) -> Ints:
        starts, spans, last = self._in_cells(starts), (ends - starts) / self._cell, self._across - 1
        left = np.arange(len(ends))
        legs = np.array([starts.real, spans.real, starts.imag, spans.imag], np.float32)
        for shares in (each.astype(np.float32) for each in soundings):
            columns = (legs[0] + legs[1] * shares).clip(0, last).astype(np.int32)
            rows = (legs[2] + legs[3] * shares).clip(0, last).astype(np.int32)
            kept = np.flatnonzero(~self._blocked_cells.take(rows * self._across + columns).any(axis=0))
            left, legs = left[kept], legs.take(kept, axis=1)
        return left

    @cached_property
    def _blocked_cells(self) -> Flags:
        """Cells that are blocked all over. The outermost stand for all beyond them, so they never are."""
        near = np.flatnonzero(np.abs(self._middles - self._around) < self._reach + self._bounds)
        across, spacing, thickness = self._across, 3 * self._cell, self._berths[near] - self._narrowest
        counts = ((self._lengths[near] + 2 * np.pi * thickness) / spacing).astype(np.intp) + 1
        run, place = runs(np.minimum(counts, _MOST_CELLS_ACROSS))
        side, share = near[run], place / np.minimum(counts, _MOST_CELLS_ACROSS)[run]
        rims = self._starts[side] + (self._ends - self._starts)[side] * share
        rims = self._in_cells(rims + thickness[run] * np.exp(2j * np.pi * share))
        rims = rims[(np.minimum(rims.real, rims.imag) >= 5) & (np.maximum(rims.real, rims.imag) < across - 5)]
        # Wherever in its cell a rim's point lies, all of these cells about it are within a berth of it.
        x, y = np.mgrid[-4:5, -4:5]
        about = (y * across + x)[np.hypot(abs(x) + 1, abs(y) + 1) * self._cell < self._narrowest]
        blocked = np.zeros(across * across, bool)
        blocked[(rims.imag.astype(np.intp) * across + rims.real.astype(np.intp))[:, None] + about] = True
        return blocked
