"""The tape measure."""

import math

from game.battle.geometry.measure import measured
from game.battle.rules.abilities import move_of, range_of, stretch
from game.battle.rules.legality import ORDER_RULES
from game.battle.rules.ramming import ram_reach
from game.core.plane import Point, ahead, bearing
from game.ui.battle.intent import Intent, Pointer
from game.ui.battle.tools.base import Controller, Tool


class TapeTool(Tool):
    hint = "Click where the tape starts. On a ship, it measures from the edge of the base."
    can_box_select = False

    def __init__(self, controller: Controller, start: Pointer | None = None) -> None:
        super().__init__(controller)
        self._start = start
        if start:
            self.hint = "Point where the tape ends. Click to start again, or right-click to put it away."

    def _hook(self, pointer: Pointer) -> tuple[Point, float]:
        ship = self.state.ship(pointer.ship_id) if pointer.ship_id else None
        return (ship.at, ship.radius) if ship else (pointer.at, 0.0)

    def _limits(self, *ends: Pointer) -> list[float]:
        """What a reading may be held against. A mod's figures can be finer than the tape's hundredths."""
        state = self.state
        limits = [rule.reach(state.ruleset) for rule in ORDER_RULES.values() if rule.reach]
        for ship in (state.ship(end.ship_id) for end in ends if end.ship_id):
            move, reach = move_of(state, ship), range_of(state, ship)
            limits += [move, move + stretch(state, ship, "move"), ram_reach(state, ship)]
            limits += [reach, reach + stretch(state, ship, "range")]
            limits += [
                distance
                for ability in ship.abilities
                for effect in ability.effects
                for distance in effect.distances
            ]
        return limits

    def intent(self, pointer: Pointer) -> Intent:
        intent = Intent(
            act=lambda: self.controller.take_up(TapeTool(self.controller, pointer)), acts_on_press=True
        )
        if self._start:
            (start, near), (end, far) = self._hook(self._start), self._hook(pointer)
            heading = bearing(start, end)
            intent.path = (ahead(start, heading, near), ahead(end, heading, -far))
            intent.label = measured(math.dist(start, end) - near - far, self._limits(self._start, pointer))
            intent.terrain = self.state.board.solid.on_line(start, end) + self.state.board.cover.on_line(
                start, end
            )
        return intent
