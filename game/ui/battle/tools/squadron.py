"""Giving one order to several ships."""

import math
from collections.abc import Iterable
from dataclasses import replace

from game.battle.content.orders import ORDERS, OrderKind
from game.battle.geometry.measure import inches, measured
from game.battle.model.commands import Fire, Ram
from game.battle.model.ship import Ship
from game.battle.preview.squadron import Formation, boarders, boarding_order, charge, fire_at_will, volley
from game.battle.rules.abilities import range_of
from game.battle.rules.legality import ORDER_RULES, is_legal
from game.core.plane import bearing
from game.core.wording import counted
from game.ui.battle import marks
from game.ui.battle.cards import order_colour, refusal_card
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.odds_cards import boarders_card, charge_card, volley_card
from game.ui.battle.table.pen import Pen
from game.ui.battle.tools import reach_rings
from game.ui.battle.tools.base import Controller, Tool
from game.ui.kit import theme

_MOST_STEERED_IN_PREVIEW = 20
"""A larger squadron's ghosts show its stations, and ships are steered only on the click."""
_LEAST_MOVE_INCHES = 0.05
SQUADRON_MODES = ("auto", "ram", "board")


class SquadronTool(Tool):
    def __init__(self, controller: Controller, ships: list[Ship], mode: str = "auto") -> None:
        """`mode` is "ram" or "board" while that order is being aimed."""
        super().__init__(controller)
        self.ships, self.mode = ships, mode
        self.formation = Formation(self.state, ships)
        self._targets: dict[str, list[Ship]] = {}
        moving = "Click to move them in formation. " if self.formation.ships else ""
        self.hint = f"{moving}Click an enemy to fire together, or drag a new box."
        if mode != "auto":
            end = "destroyed" if mode == "ram" else "captured"
            self.hint = f"Click a marked enemy. Each ship that can will {mode} it, until it is {end}."

    def offered_orders(self) -> list[OrderKind]:
        has = {
            "ram": any(ship.spec.ram for ship in self.ships),
            "board": any(ship.spec.boarding for ship in self.ships),
        }
        return [ORDERS[verb] for verb, is_fitted in has.items() if is_fitted]

    def obstacle(self, mode: str) -> str:
        """Why none of them can ram, or board, if none can."""
        return "" if mode == "auto" or self._targets_of(mode) else f"None of them can {mode} from here"

    def _can(self, verb: str, ship: Ship, target: Ship) -> bool:
        if verb == "board":
            return bool(boarding_order(self.state, ship, target))
        return is_legal(self.state, ORDER_RULES[verb].given(ship=ship.id, target=target.id))

    def _near(self, verb: str, ship: Ship) -> Iterable[Ship]:
        if verb == "fire":  # a shot that would cost its move is not marked
            return (
                () if "attacked" in ship.deeds else self.state.enemies_near(ship, range_of(self.state, ship))
            )
        return ORDER_RULES["attach" if verb == "board" else verb].targets(self.state, ship)

    def _targets_of(self, verb: str) -> list[Ship]:
        if verb not in self._targets:
            found: dict[str, Ship] = {}
            for ship in (each for each in self.ships if each.on_table):
                for other in self._near(verb, ship):
                    if other.id not in found and self._can(verb, ship, other):
                        found[other.id] = other
            centre = self.formation.centre
            self._targets[verb] = sorted(found.values(), key=lambda other: math.dist(centre, other.at))
        return self._targets[verb]

    def candidates(self) -> list[Ship]:
        return self._targets_of("fire" if self.mode == "auto" else self.mode)

    @property
    def has_shot(self) -> bool:
        return bool(self._targets_of("fire"))

    def is_spent(self) -> bool:
        return not (self.formation.ships or self.has_shot or self._targets_of("board"))

    def fire_at_will(self) -> None:
        if shots := fire_at_will(self.state, self.ships):
            self.controller.send(*shots)
        else:
            self.controller.refuse("None of them has a safe shot")

    def marked(self) -> tuple[list[Ship], theme.Rgb]:
        return self.candidates(), theme.FIRE if self.mode == "auto" else order_colour(ORDERS[self.mode])

    def intent(self, pointer: Pointer) -> Intent:
        other = self.state.ship(pointer.ship_id) if pointer.ship_id else None
        if other and other.side != self.ships[0].side:
            return {"auto": self._fire, "ram": self._ram, "board": self._board}[self.mode](other)
        if self.mode != "auto" and not other:
            return Intent(act=lambda: self.controller.set_mode("auto"))
        if other or not self.formation.ships:
            return super().intent(pointer)
        return self._move(pointer)

    def _fire(self, target: Ship) -> Intent:
        plans = volley(self.state, self.ships, target) or volley(self.state, self.ships, target, trading=True)
        if not plans:
            return self._refusal("fire", target, "None of them has a shot at it")
        shooters = [plan.aimed.attack.ship for plan in plans]
        return Intent(
            act=lambda: self.controller.send(*(Fire(ship=ship.id, target=target.id) for ship in shooters)),
            card=volley_card(self.state, plans, target),
            aims=[(ship, target, theme.FIRE) for ship in shooters],
        )

    def _refusal(self, verb: str, target: Ship, reason: str) -> Intent:
        if all("attacked" in ship.deeds for ship in self.ships):
            return replace(super().intent(Pointer(target.at, target.id)), refusal=reason)
        return Intent(
            refusal=reason, card=refusal_card(f"Cannot {ORDERS[verb].phrase} {target.name}", reason)
        )

    def _ram(self, target: Ship) -> Intent:
        if not (plans := charge(self.state, self.ships, target)):
            return self._refusal("ram", target, "None of them has it ahead, in reach and with a clear run")
        rams = [plan.aimed.attack.ship for plan in plans]
        return Intent(
            act=lambda: self.controller.send(*(Ram(ship=ship.id, target=target.id) for ship in rams)),
            card=charge_card(self.state, plans, target),
            aims=[(ship, target, theme.RAM) for ship in rams],
        )

    def _board(self, target: Ship) -> Intent:
        if not (plans := boarders(self.state, self.ships, target)):
            return self._refusal("board", target, "None of their boarding parties can reach it")
        berthed, controller = [plan.aimed.attack.ship for plan in plans], self.controller
        # Each is asked only in its turn, or it would attach to a prize that is already won.
        orders = (boarding_order(controller.state, ship, target) for ship in berthed)
        return Intent(
            act=lambda: controller.send_in_turn(orders),
            card=boarders_card(plans, target),
            aims=[(self.state.ship(ship.id), target, theme.BOARD) for ship in berthed],
            ghosts=[Ghost.of(ship, ship.at) for ship in berthed],
            moved=berthed,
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
        rams = [ship for ship in self.formation.ships if ship.spec.ram and not ship.deeds and ship.on_table]
        for index, ship in enumerate(rams[:_MOST_STEERED_IN_PREVIEW] if self.mode == "ram" else ()):
            reach_rings.draw_ram(pen, self.state, ship, labelled=not index)
        if self.formation.ships and self.mode == "auto":
            pace = self.formation.pace
            marks.reach_ring(
                pen, self.formation.centre, pace, f"Move {inches(pace)}", theme.MOVE, "solid", -90
            )
