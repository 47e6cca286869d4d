"""The terrain as a grid, for rough answers about many spots at once. The rules have the last word."""

import math
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from game.battle.ai.array_types import Floats, Ints, Spots, ring
from game.battle.ai.player import Thought
from game.battle.content.table import Circle, Shape, Table
from game.core.plane import edges

Marks = NDArray[np.int16]
"""One bit for solid terrain, and the others shared out among the pieces of cover."""

SOLID = 1
_COVER_BITS = 14
_FINEST_CELL_INCHES = 0.2
_MOST_CELLS = 250_000
_MOST_ROUTE_CELLS = 8_000
_MOST_STACKS = 4
_CLEARANCE_INCHES = 3.0
"""Room is measured this far out from solid terrain."""
_ROUTE_BERTH_INCHES = 0.4
RAYS, RAY_STEPS, _RAY_INCHES = 128, 56, 21.0
_RIM = np.append(0.95 * ring(6), 0)[:, None]
_STRIDES = {
    math.sqrt(square): [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x * x + y * y == square]
    for square in (1, 2, 5)
}
"""The ways to a nearby cell, by their length."""


def depth_in(shape: Shape, spots: Spots) -> Floats:
    """How far inside the edge each spot lies; negative outside."""
    if isinstance(shape, Circle):
        return shape.radius - np.abs(spots - complex(*shape.centre))
    inside, nearest = np.zeros(spots.shape, bool), np.full(spots.shape, np.inf)
    for start, end in edges(shape.outline):
        if start != end:
            side, offset = complex(*end) - complex(*start), spots - complex(*start)
            along = offset / side
            nearest = np.minimum(nearest, np.abs(offset - along.real.clip(0, 1) * side))
            straddles = (start[1] > spots.imag) != (end[1] > spots.imag)
            inside ^= straddles & ((along.imag > 0) == (side.imag > 0))
    return np.where(inside, nearest, -nearest)


class TerrainGrid:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._cell = max(_FINEST_CELL_INCHES, math.sqrt(table.width * table.height / _MOST_CELLS))
        xs, ys = (
            np.arange(math.ceil(size / self._cell) + 1) * self._cell for size in (table.width, table.height)
        )
        self._columns = len(xs)
        self._spots: Spots = xs + 1j * ys[:, None]
        self._room = np.minimum(np.minimum(xs, table.width - xs), np.minimum(ys, table.height - ys)[:, None])
        self._marks: Marks = np.zeros(self._spots.shape, np.int16)
        self._pieces_drawn = 0
        self._stride = math.ceil(math.sqrt(self._spots.size / _MOST_ROUTE_CELLS))
        self._routes: dict[Shape, Floats] = {}
        self._stacks: dict[tuple[Shape, ...], Floats] = {}
        steps = ring(RAYS) * np.arange(RAY_STEPS)[:, None] * (_RAY_INCHES / RAY_STEPS / self._cell)
        self._rays = (np.rint(steps.imag) * self._columns + np.rint(steps.real)).astype(np.int64)

    def draw(self) -> Thought[None]:
        """Needed once before any question, and free after that."""
        while (index := self._pieces_drawn) < len(self.table.terrain):
            piece = self.table.terrain[index]
            solid = piece.effect == "solid"
            margin = _CLEARANCE_INCHES if solid else 0
            left, top, right, bottom = piece.shape.bounds
            window = self._span(top - margin, bottom + margin), self._span(left - margin, right + margin)
            depth = depth_in(piece.shape, self._spots[window])
            patch = index if piece.patch is None else piece.patch
            self._marks[window][depth >= 0] |= SOLID if solid else 2 << patch % _COVER_BITS
            if solid:
                self._room[window] = np.minimum(self._room[window], -depth)
            self._pieces_drawn += 1
            yield

    def _span(self, low: float, high: float) -> slice:
        return slice(max(0, int(low / self._cell)), max(0, int(high / self._cell) + 2))

    def cells(self, spots: Spots) -> Ints:
        scaled = spots * (1 / self._cell) + (0.5 + 0.5j)
        return scaled.imag.astype(np.int64) * self._columns + scaled.real.astype(np.int64)

    def room(self, spots: Spots) -> Floats:
        """The largest base that fits at each spot, ships aside."""
        on_table = np.abs(spots.real - self.table.width / 2) < self.table.width / 2
        room: Floats = self._room.take(self.cells(spots), mode="clip") * on_table
        return room

    def cover_touched(self, spots: Spots, radius: Floats | float) -> Marks:
        marks = self._marks.take(self.cells(spots + radius * _RIM), mode="clip")
        touched: Marks = np.bitwise_or.reduce(marks) & ~SOLID
        return touched

    def sightlines(self, spot: complex) -> Marks:
        """For each step out from the spot and each ray, all that lies between."""
        cell = int(spot.imag / self._cell + 0.5) * self._columns + int(spot.real / self._cell + 0.5)
        four_rays_at_once = self._marks.take(cell + self._rays, mode="clip").view(np.int64)
        return np.bitwise_or.accumulate(four_rays_at_once).view(np.int16).ravel()

    @staticmethod
    def sightline_index(offsets: Spots, distances: Floats) -> Ints:
        turns = np.arctan2(offsets.imag, offsets.real) * (RAYS / (2 * np.pi)) + (RAYS + 0.5)
        steps = np.minimum(distances * (RAY_STEPS / _RAY_INCHES), RAY_STEPS - 1).astype(np.int64)
        index: Ints = steps * RAYS + (turns.astype(np.int64) & (RAYS - 1))
        return index

    def route_lengths(self, goal: Shape) -> Thought[Floats]:
        """For each cell, the inches to the goal round solid terrain. Negative inside the goal."""
        if (routes := self._routes.get(goal)) is None:
            straight = -depth_in(goal, self._spots)
            yield
            detours = yield from self._detours(straight[:: self._stride, :: self._stride])
            routes = self._routes[goal] = straight.ravel() + self._refined(detours)
        return routes

    def route_lengths_to_each(self, goals: tuple[Shape, ...]) -> Thought[Floats]:
        """Goal by cell. The last few are kept, since plan after plan asks for the same."""
        if (stacked := self._stacks.get(goals)) is None:
            routes = []
            for goal in goals:
                routes.append((yield from self.route_lengths(goal)))
            if len(self._stacks) >= _MOST_STACKS:
                self._stacks.clear()
            stacked = self._stacks[goals] = np.array(routes).reshape(len(goals), self._spots.size)
            self._routes.update(zip(goals, stacked, strict=True))  # so that they are held only once
        return stacked

    def route_lengths_to_nearest(self, spots: Spots) -> Thought[Floats]:
        """For each cell, roughly the inches to the nearest of these spots round solid terrain."""
        coarse = self._spots[:: self._stride, :: self._stride]
        straight = np.full(coarse.shape, np.inf)
        for spot in spots:
            straight = np.minimum(straight, np.abs(coarse - spot))
            yield
        return self._refined(straight + (yield from self._detours(straight)))

    def _refined(self, coarse: Floats) -> Floats:
        rows, columns = (
            np.minimum((np.arange(fine) + self._stride // 2) // self._stride, rough - 1)
            for fine, rough in zip(self._spots.shape, coarse.shape, strict=True)
        )
        refined: Floats = coarse[rows][:, columns].ravel()
        return refined

    def _detours(self, straight: Floats) -> Thought[Floats]:
        """How much further than in a straight line each coarse cell is from a goal."""
        (rows, columns), cell = straight.shape, self._stride * self._cell
        walls = self._room[:: self._stride, :: self._stride] < _ROUTE_BERTH_INCHES
        lengths = np.where(straight <= cell, straight, np.inf)
        passable = np.full((rows + 4, columns + 4), np.inf)
        # A way may end in a wall but not pass through it, so a cell at a wall's foot still has a length.
        closed = np.where(walls & (straight > cell), np.inf, 0)
        for _ in range(4 * (rows + columns)):
            before = lengths.copy()
            np.add(lengths, closed, out=passable[2:-2, 2:-2])
            for stride, ways in _STRIDES.items():
                neighbours = (passable[2 + y : 2 + y + rows, 2 + x : 2 + x + columns] for x, y in ways)
                np.minimum(lengths, reduce(np.minimum, neighbours) + cell * stride, out=lengths)
            if np.array_equal(before, lengths):
                break
            yield
        return np.where(np.isfinite(lengths), lengths - straight, 0)


@lru_cache(maxsize=4)
def grid_of(table: Table) -> TerrainGrid:
    return TerrainGrid(table)
