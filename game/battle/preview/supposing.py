"""A battle as it would stand after a move, without the cost of copying it."""

from dataclasses import replace
from typing import Any

from game.battle.geometry.board import Board
from game.battle.geometry.measure import within
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.plane import Point


def after_move(ship: Ship, to: Point, heading: float) -> Ship:
    return replace(ship, at=to, heading=heading, where="table", carrier=None, deeds=ship.deeds | {"moved"})


class Supposed(BattleState):
    """Only to be read. `board` keeps the real bases, so rules that look for a free spot need a real copy."""

    def __init__(self, real: BattleState, *changed: Ship, rounds_later: int = 0) -> None:
        self._real, self._changed = real, {ship.id: ship for ship in changed}
        self.setup, self.ruleset, self.effects = real.setup, real.ruleset, real.effects
        self.topics, progress = real.topics, real.progress
        self.progress = replace(progress, round=progress.round + rounds_later) if rounds_later else progress

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._real, name)

    def ship(self, ship_id: str) -> Ship:
        return self._changed.get(ship_id) or self._real.ship(ship_id)

    @property
    def ships(self) -> tuple[Ship, ...]:
        return tuple(self._changed.get(ship.id, ship) for ship in self._real.ships)

    def ships_of(self, player: int) -> list[Ship]:
        return [self._changed.get(ship.id, ship) for ship in self._real.ships_of(player)]

    def has_ships(self, player: int) -> bool:
        return self._real.has_ships(player)

    @property
    def board(self) -> Board:
        return self._real.board

    def near(self, ship: Ship, reach: float) -> list[Ship]:
        stayed = [other for other in self._real.near(ship, reach) if other.id not in self._changed]
        came = [
            other
            for other in self._changed.values()
            if other.id != ship.id and other.on_table and within(ship.gap_to(other), reach)
        ]
        return sorted(stayed + came, key=lambda other: other.id) if came else stayed

    def enemies_near(self, ship: Ship, reach: float) -> list[Ship]:
        return [other for other in self.near(ship, reach) if other.side != ship.side]
