"""Placing ships in the deployment zone."""

from dataclasses import replace

from game.battle.content.table import Shape
from game.battle.model.commands import Command, Place
from game.battle.model.ship import Ship
from game.battle.rules.deployment import facing, zones_of
from game.core.plane import Point, ahead, bearing
from game.ui.battle.intent import Ghost, Intent, Pointer
from game.ui.battle.tools.base import Controller, Tool

_SLACK_INCHES = 1
"""How far outside its zone the pointer may be, and still mean the zone's edge."""
_MOST_NUDGES = 4


def _eased_into(zones: list[Shape], at: Point, radius: float) -> Point:
    """Slides a base that overhangs a zone's edge until it is inside. A corner takes a nudge for each side."""
    zone = max(zones, key=lambda zone: zone.depth(at), default=None)
    if zone is None or zone.depth(at) < -_SLACK_INCHES:
        return at
    for _ in range(_MOST_NUDGES):
        if (depth := zone.depth(at)) >= radius:
            break
        edge = zone.nearest(at)
        inwards = bearing(edge, at if depth else zone.centre) + 180 * (depth < 0)
        at = ahead(edge, inwards, radius)
    return at


class DeployTool(Tool):
    can_box_select = False

    def __init__(self, controller: Controller, chosen: Ship | None) -> None:
        super().__init__(controller)
        waiting = (
            ship for ship in self.state.ships_of(self.state.progress.to_act) if ship.where == "reserve"
        )
        self.ship = chosen or next(waiting, None)
        self.hint = (
            f"Click in your zone to place {self.ship.name}. Drag to turn it."
            if self.ship
            else f"Rearrange if you like, by dragging any ship. {controller.shortcut('end_turn')} begins."
            if self.state.setup.starts_deployed
            else "Drag any ship to shift it, then finish deploying."
        )

    def intent(self, pointer: Pointer) -> Intent:
        ship = self.ship
        if ship is None or pointer.ship_id not in (None, ship.id):
            return replace(super().intent(pointer), card=None)
        heading = pointer.heading
        if heading is None:
            heading = ship.heading if ship.on_table else facing(self.state.setup.table, ship.player)
        at = _eased_into(zones_of(self.state.setup.table, ship.player), pointer.at, ship.radius)
        intent = self.placing(
            Ghost.of(ship, at, heading), Place(ship=ship.id, at=at, heading=heading), self._place
        )
        intent.label = intent.label or ship.name
        return intent

    def _place(self, command: Command) -> None:
        self.controller.select()
        self.controller.send(command)
