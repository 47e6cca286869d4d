"""Turning "go there" into the best legal move."""

import math

from game.battle.commands import Move
from game.battle.geometry.routes import Router
from game.battle.geometry.spots import nearest_free_spot
from game.battle.legality import is_legal
from game.battle.rules.movement import movers, pace_of, start_of
from game.battle.state import BattleState
from game.core.plane import Point, bearing, cut_path, path_length, shifted

_BACK_OFF_INCHES = 0.1
_LOOK_AHEAD_INCHES = 8
"""How far past its reach a ship looks for a way round."""


class Helm:
    """Steers one ship or group, for as long as the state does not change."""

    def __init__(self, state: BattleState, ship_id: str) -> None:
        self._state = state
        self.group = movers(state, ship_id)
        self.ship = self.group[0]
        self.pace = pace_of(state, self.group)
        carrier = state.ship(self.ship.carrier) if self.ship.carrier else None
        self.origin = carrier.at if carrier else self.ship.at
        self.head_start = carrier.radius + self.ship.radius if carrier else 0.0
        berth = max(math.dist(self.ship.at, member.at) + member.radius for member in self.group)
        reach = self.pace.stretched + self.head_start + _LOOK_AHEAD_INCHES
        self._router = Router(state.board, self.origin, berth, reach, self._is_clear)

    def _is_clear(self, start: Point, end: Point) -> bool:
        return all(
            self._state.board.is_passable(
                (shifted(start, self.ship.at, member.at), shifted(end, self.ship.at, member.at)),
                member.radius,
            )
            for member in self.group
        )

    def towards(self, goal: Point, limit: float | None = None) -> Move | None:
        """As far as it can go, facing the way it went.

        With no `limit`, a trade is spent only if the goal lies inside the stretched reach: pointing far away
        never gives up an attack.
        """
        board, ids = self._state.board, [member.id for member in self.group]
        table, radius = board.table, self.ship.radius
        goal = (
            min(max(goal[0], radius), table.width - radius),
            min(max(goal[1], radius), table.height - radius),
        )
        if (
            board.solid.overlapping(goal, radius)
            or math.dist(goal, self.origin) <= self.pace.usual + self.head_start
        ):
            goal = nearest_free_spot(board, goal, radius, ids) or goal
        route = self._router.route(goal) or (self.origin, goal)
        path = (start_of(self._state, self.ship, route[1]), *route[1:])
        whole = path_length(path)
        if limit is None:
            limit = self.pace.stretched if whole <= self.pace.stretched + 1 else self.pace.usual
        length = min(whole, limit)
        while length >= 0:
            legs = path if length == whole else cut_path(path, length)
            heading = bearing(legs[-2], legs[-1]) if length > 0.05 else self.ship.heading
            move = Move(ship=self.ship.id, to=legs[-1], via=legs[1:-1], heading=heading)
            if is_legal(self._state, move):
                return move
            length -= _BACK_OFF_INCHES
        return None
