"""Giving one order to several ships."""

import math
from dataclasses import replace

from game.battle.geometry.measure import inches, measured
from game.battle.model.commands import Fire
from game.battle.model.ship import Ship
from game.battle.preview.squadron import Formation, fire_at_will, volley
from game.battle.rules.abilities import range_of
from game.battle.rules.legality import is_legal
from game.core.plane import bearing
from game.core.wording import counted
from game.ui.battle import marks
from game.ui.battle.cards import refusal_card
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.odds_cards import volley_card
from game.ui.battle.table.pen import Pen
from game.ui.battle.tools.base import Controller, Tool
from game.ui.kit import theme

_MOST_STEERED_IN_PREVIEW = 20
"""A larger squadron's ghosts show its stations, and ships are steered only on the click."""
_LEAST_MOVE_INCHES = 0.05


class SquadronTool(Tool):
    def __init__(self, controller: Controller, ships: list[Ship]) -> None:
        super().__init__(controller)
        self.ships = ships
        self.formation = Formation(self.state, ships)
        self._candidates: list[Ship] | None = None
        moving = "Click to move them in formation. " if self.formation.ships else ""
        self.hint = f"{moving}Click an enemy to fire together, or drag a new box."

    def candidates(self) -> list[Ship]:
        if self._candidates is None:
            found: dict[str, Ship] = {}
            for ship in self.ships:
                if ship.on_table and "attacked" not in ship.deeds and not ship.host:
                    for other in self.state.near(ship, range_of(self.state, ship)):
                        is_new = other.side != ship.side and other.id not in found
                        if is_new and is_legal(self.state, Fire(ship=ship.id, target=other.id)):
                            found[other.id] = other
            self._candidates = sorted(
                found.values(), key=lambda other: math.dist(self.formation.centre, other.at)
            )
        return self._candidates

    def is_spent(self) -> bool:
        return not (self.formation.ships or self.candidates())

    def fire_at_will(self) -> None:
        if shots := fire_at_will(self.state, self.ships):
            self.controller.send(*shots)
        else:
            self.controller.refuse("None of them has a safe shot")

    def marked(self) -> tuple[list[Ship], theme.Rgb]:
        return self.candidates(), theme.FIRE

    def intent(self, pointer: Pointer) -> Intent:
        other = self.state.ship(pointer.ship_id) if pointer.ship_id else None
        if other and other.side != self.ships[0].side:
            return self._fire(other)
        if other or not self.formation.ships:
            return super().intent(pointer)
        return self._move(pointer)

    def _fire(self, target: Ship) -> Intent:
        plans = volley(self.state, self.ships, target) or volley(self.state, self.ships, target, trading=True)
        if not plans:
            reason = "None of them has a shot at it"
            return Intent(refusal=reason, card=refusal_card(f"Cannot fire at {target.name}", reason))
        shooters = [plan.aimed.attack.ship for plan in plans]
        return Intent(
            act=lambda: self.controller.send(*(Fire(ship=ship.id, target=target.id) for ship in shooters)),
            card=volley_card(self.state, plans, target),
            aims=[(ship, target, theme.FIRE) for ship in shooters],
        )

    def _move(self, pointer: Pointer) -> Intent:
        formation = self.formation
        end = formation.limited(pointer.at)
        if math.dist(formation.centre, end) < _LEAST_MOVE_INCHES:
            # The keyboard's pointer starts here, and Enter would spend every move on going nowhere.
            return Intent(refusal="Point where they should go")
        heading = bearing(formation.centre, pointer.at) if pointer.heading is None else pointer.heading
        stations = formation.stations(pointer.at)
        if len(stations) <= _MOST_STEERED_IN_PREVIEW:
            stations = [
                (self.state.ship(move.ship), move.to) for move in formation.moves(pointer.at, heading)
            ]
        distance = measured(math.dist(formation.centre, end), [formation.pace], places=1)
        return Intent(
            act=lambda: self.controller.send(*formation.moves(pointer.at, heading)),
            ghosts=[Ghost.of(ship, at, heading) for ship, at in stations],
            moved=[replace(ship, at=at) for ship, at in stations],
            path=(formation.centre, end),
            label=f"{counted(len(stations), 'ship')} · {distance}",
        )

    def draw(self, pen: Pen) -> None:
        if self.formation.ships:
            pace = self.formation.pace
            marks.reach_ring(
                pen, self.formation.centre, pace, f"Move {inches(pace)}", theme.MOVE, "solid", -90
            )
