"""Turning "go there" into the best legal move."""

import math
from bisect import bisect_left

from game.battle.geometry.routes import Route, Router
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import Move
from game.battle.model.state import BattleState
from game.battle.rules.legality import is_legal
from game.battle.rules.movement import movers, pace_of, start_of
from game.core.plane import Point, bearing, cut_path, path_length

_BACK_OFF_INCHES = 0.1
_LOOK_AHEAD_INCHES = 8
"""How far past its reach a ship looks for a way round."""


class MoveSolver:
    """Steers one ship or group, for as long as the state does not change."""

    def __init__(self, state: BattleState, ship_id: str) -> None:
        self._state = state
        self.group = movers(state, ship_id)
        self.ship = self.group[0]
        self._ids = [member.id for member in self.group]
        self.pace = pace_of(state, self.group)
        carrier = state.ship(self.ship.carrier) if self.ship.carrier else None
        self.origin = carrier.at if carrier else self.ship.at
        self.head_start = carrier.radius + self.ship.radius if carrier else 0.0
        reach = self.pace.stretched + self.head_start + _LOOK_AHEAD_INCHES
        bases = [(member.at, member.radius) for member in self.group]
        self._router = Router(state.board, self.origin, bases, reach)

    def towards(self, goal: Point, limit: float | None = None) -> Move | None:
        """As far as it can go, facing the way it went.

        With no `limit`, a trade is spent only if the goal lies inside the stretched reach: pointing far away
        never gives up an attack.
        """
        board = self._state.board
        table, radius = board.table, self.ship.radius
        goal = (
            min(max(goal[0], radius), table.width - radius),
            min(max(goal[1], radius), table.height - radius),
        )
        if (
            board.solid.overlapping(goal, radius)
            or math.dist(goal, self.origin) <= self.pace.usual + self.head_start
        ):
            goal = nearest_free_spot(board, goal, radius, self._ids) or goal
        route = self._router.route(goal) or (self.origin, goal)
        path = (start_of(self._state, self.ship, route[1]), *route[1:])
        whole = path_length(path)
        if limit is None:
            limit = self.pace.stretched if whole <= self.pace.stretched + 1 else self.pace.usual
        return self._furthest_along(path, min(whole, limit))

    def _furthest_along(self, path: Route, most: float) -> Move | None:
        lengths = []
        while most >= 0:
            lengths.append(most)
            most -= _BACK_OFF_INCHES
        if lengths and (move := self._move_along(path, lengths[0])):
            return move
        # Terrain stops every move past some length, whereas a ship only stops those that end on it.
        clear = bisect_left(lengths, True, key=lambda length: self._router.is_clear(*cut_path(path, length)))
        return next(filter(None, (self._move_along(path, length) for length in lengths[clear:])), None)

    def _move_along(self, path: Route, length: float) -> Move | None:
        legs = path if length == path_length(path) else cut_path(path, length)
        if self._state.board.bases_overlapping(legs[-1], self.ship.radius, self._ids):
            return None
        heading = bearing(legs[-2], legs[-1]) if length > 0.05 else self.ship.heading
        move = Move(ship=self.ship.id, to=legs[-1], via=legs[1:-1], heading=heading)
        return move if is_legal(self._state, move) else None
