"""Short paths that bend round solid terrain."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cached_property

from game.battle.geometry.board import Board
from game.content.table import Circle
from game.core.plane import Point, ahead, bearing, turn_between

_STEP_DEGREES = 15
_MARGIN = 0.01


def _arc(centre: Point, radius: float, first: float, sweep: float) -> Iterator[Point]:
    """Corners of a polygon drawn round an arc, so that the legs between them stay outside it."""
    steps = math.ceil(abs(sweep) / _STEP_DEGREES)
    for step in range(steps):
        outer = radius / math.cos(math.radians(sweep / steps / 2)) + _MARGIN
        yield ahead(centre, first + sweep * (step + 0.5) / steps, outer)


def _turning_points(board: Board, around: Point, reach: float, radius: float) -> Iterator[Point]:
    for piece in board.solid.touching(around, reach + radius):
        if isinstance(piece.shape, Circle):
            yield from _arc(piece.shape.centre, piece.shape.radius + radius, 0, 360)
            continue
        corners = piece.shape.outline
        for index, corner in enumerate(corners):
            arriving = bearing(corners[index - 1], corner)
            turn = turn_between(arriving, bearing(corner, corners[(index + 1) % len(corners)]))
            yield from _arc(corner, radius, arriving - math.copysign(90, turn), turn)


class Router:
    """Routes from one start. `is_clear` judges a leg, and `radius` is how wide a berth to give."""

    def __init__(
        self,
        board: Board,
        start: Point,
        radius: float,
        reach: float,
        is_clear: Callable[[Point, Point], bool],
    ) -> None:
        self._board, self._start, self._radius, self._reach = board, start, radius, reach
        self._is_clear = is_clear

    @cached_property
    def _routes(self) -> list[tuple[float, tuple[Point, ...]]]:
        """The shortest way to each turning point in reach. A leg is tested only when it could be the best."""
        waiting = {
            point
            for point in _turning_points(self._board, self._start, self._reach, self._radius)
            if math.dist(point, self._start) <= self._reach and self._is_clear(point, point)
        }
        routes: list[tuple[float, tuple[Point, ...]]] = []
        queue: list[tuple[float, tuple[Point, ...]]] = [
            (math.dist(self._start, point), (self._start, point)) for point in waiting
        ]
        heapq.heapify(queue)
        while queue:
            length, path = heapq.heappop(queue)
            if path[-1] in waiting and self._is_clear(path[-2], path[-1]):
                waiting.remove(path[-1])
                routes.append((length, path))
                for point in waiting:
                    if (further := length + math.dist(path[-1], point)) <= self._reach:
                        heapq.heappush(queue, (further, (*path, point)))
        return routes

    def route(self, goal: Point) -> tuple[Point, ...] | None:
        if self._is_clear(self._start, goal):
            return self._start, goal
        ranked = sorted(self._routes, key=lambda route: route[0] + math.dist(route[1][-1], goal))
        return next(((*path, goal) for _, path in ranked if self._is_clear(path[-1], goal)), None)
