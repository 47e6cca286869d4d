"""Short paths that bend round solid terrain.

A route no longer than some length lies inside an ellipse about its two ends. So the search begins with a
thin ellipse, and only a long way round costs a look at everything in reach.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.battle.geometry.bends import Bends, bends_near
from game.battle.geometry.board import Board
from game.battle.geometry.measure import EPSILON
from game.battle.geometry.obstacles import Flags, Floats, Ints, Obstacles, Points
from game.core.plane import Point, path_length, shifted

_DETOURS = (0.75, 3.0, math.inf)
"""Inches more than the straight line, for each ellipse in turn."""
_START = -1

Route = tuple[Point, ...]


class Router:
    """Routes from one start, for bases that move as one with the first. No route bends beyond `reach`."""

    def __init__(
        self, board: Board, start: Point, bases: Sequence[tuple[Point, float]], reach: float
    ) -> None:
        self._board, self._start, self._bases, self._reach = board, start, bases, reach
        self._footprint = [(complex(*at) - complex(*bases[0][0]), radius) for at, radius in bases]

    def is_clear(self, *path: Point) -> bool:
        first = self._bases[0][0]
        return all(
            self._board.is_passable([shifted(point, first, at) for point in path], radius)
            for at, radius in self._bases
        )

    @cached_property
    def _obstacles(self) -> Obstacles:
        return Obstacles(self._board.solid, self._footprint, complex(*self._start), self._reach)

    def _free_bends(self, goal: complex, longest: float) -> Bends:
        # A group may also swing wide, to get sight of a goal that lies behind terrain beyond its reach.
        wide = [(0j, max(abs(offset) + radius for offset, radius in self._footprint))]
        berths = self._footprint + wide if len(self._footprint) > 1 else wide
        table = self._board.table
        bends = bends_near(self._board.solid, berths, complex(*self._start), self._reach, goal, longest)
        for offset, radius in self._footprint:
            x, y = (bends.at + offset).real, (bends.at + offset).imag
            bends = bends[np.min([x, y, table.width - x, table.height - y], axis=0) >= radius - EPSILON]
        return bends[self._obstacles.allow_at(bends.at)]

    def route(self, goal: Point) -> Route | None:
        if self.is_clear(self._start, goal):
            return self._start, goal
        if not self.is_clear(goal, goal):
            return None
        start, end, route = complex(*self._start), complex(*goal), None
        for detour in _DETOURS:
            longest = path_length(route) + EPSILON if route else abs(end - start) + detour
            bends = self._free_bends(end, longest)
            sees_goal = self._obstacles.allow(end, bends.at)
            if sees_goal.any():
                search = _Search(self._obstacles, bends, sees_goal, start, end, self._reach)
                # A route that is a little too long is worth having, as it sets the size of the next ellipse.
                if stops := search.stops(longest + 1):
                    route = (self._start, *stops, goal)
            if route and path_length(route) <= longest:
                break
        return route


def _gaps(points: Points, others: Points) -> Floats:
    """From each point to the nearest of the others."""
    points, others = points - others[0], others - others[0]
    rows = np.array([points.real, points.imag, np.ones(len(points))]).T
    columns = np.array([-2 * others.real, -2 * others.imag, np.abs(others) ** 2])
    batches = np.array_split(rows, 1 + len(points) * len(others) // 16_000)
    least = np.concatenate([(batch @ columns).min(axis=1) for batch in batches])
    gaps: Floats = np.sqrt(np.maximum(0, least + np.abs(points) ** 2))
    return gaps


class _Search:
    """The shortest way through some bends, of which at least one sees the goal."""

    def __init__(
        self,
        obstacles: Obstacles,
        bends: Bends,
        sees_goal: Flags,
        start: complex,
        goal: complex,
        reach: float,
    ) -> None:
        latest = reach - _gaps(bends.at, bends.at[sees_goal]) * ~sees_goal
        useful = (np.abs(bends.at - start) <= latest) | sees_goal
        self._obstacles, self._bends, self._sees_goal = obstacles, bends[useful], sees_goal[useful]
        self._latest = latest[useful]
        """How far a route can have come at each bend, and still make its last one within reach."""
        at = self._bends.at
        self._from_start, self._to_goal = np.abs(at - start), np.abs(at - goal)
        self._travelled = np.where(obstacles.allow(start, at), self._from_start, np.inf)
        self._previous = np.full(len(at), _START)

    def stops(self, longest: float) -> list[Point]:
        """The route's bends, or none if there is no route."""
        self._travel(*self._taut_legs(longest))
        last = np.flatnonzero(self._sees_goal)
        longest = min(longest, (self._travelled + self._to_goal)[last].min())
        self._travel(*self._slack_legs(last, longest))
        totals = (self._travelled + self._to_goal)[last]
        bend, stops = last[totals.argmin()] if totals.min() < np.inf else _START, []
        while bend != _START:
            stops.append((float(self._bends.at[bend].real), float(self._bends.at[bend].imag)))
            bend = self._previous[bend]
        return stops[::-1]

    def _helps(self, travelled: Floats, ends: Ints, longest: float) -> Flags:
        """Whether a route that has come so far to each of these bends could be the best."""
        limits = np.minimum(np.minimum(self._latest, longest - self._to_goal), self._travelled)
        return travelled <= limits[ends]

    def _taut_legs(self, longest: float) -> tuple[Ints, Ints]:
        """Those that graze a curve at both ends, as all do in the middle of a shortest route."""
        at, (one, other) = self._bends.at, self._bends.legs_between()
        lengths = np.abs(at[one] - at[other])
        forth = self._helps(self._from_start[one] + lengths, other, longest)
        back = self._helps(self._from_start[other] + lengths, one, longest)
        legs = np.flatnonzero(forth | back)
        legs = legs[self._obstacles.allow(at[one[legs]], at[other[legs]])]
        there, here = legs[forth[legs]], legs[back[legs]]
        return np.concatenate([one[there], other[here]]), np.concatenate([other[there], one[here]])

    def _slack_legs(self, last: Ints, longest: float) -> tuple[Ints, Ints]:
        """To a last bend at any angle, which is the best there is if the taut way bends beyond reach."""
        at, reached = self._bends.at, np.flatnonzero(self._travelled + self._to_goal < longest)
        bend, point = self._bends[reached].legs_to(at[last])
        starts, ends = reached[bend], last[point]
        legs = np.flatnonzero(
            self._helps(self._travelled[starts] + np.abs(at[ends] - at[starts]), ends, longest)
        )
        legs = legs[self._obstacles.allow(at[starts[legs]], at[ends[legs]])]
        return starts[legs], ends[legs]

    def _travel(self, starts: Ints, ends: Ints) -> None:
        """Shortens the way to each bend by these legs, until none helps."""
        at: Points = self._bends.at
        lengths, travelled, latest = np.abs(at[ends] - at[starts]), self._travelled, self._latest[ends]
        while True:
            further = travelled[starts] + lengths
            better = np.flatnonzero((further < travelled[ends]) & (further <= latest))
            if not better.size:
                return
            np.minimum.at(travelled, ends[better], further[better])
            best = better[further[better] == travelled[ends[better]]]
            self._previous[ends[best]] = starts[best]
