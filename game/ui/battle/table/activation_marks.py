"""Whose go it is, on the table itself, where ships are activated one at a time."""

from collections.abc import Collection, Mapping

from game.battle.model.state import BattleState
from game.battle.rules.order_of_play import waiting_ships
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visuals import Pose

_HALO_POINTS = 9


def draw_halos(pen: Pen, state: BattleState, poses: Mapping[str, Pose], selected: Collection[str]) -> None:
    """Under the active or the selected ship, or else under each that may be chosen."""
    progress = state.progress
    chosen = [progress.active] if progress.active else [key for key in selected if key in state]
    ships = list(map(state.ship, chosen)) or waiting_ships(state, progress.to_act)
    colour = colour_of(state.setup, progress.to_act)
    for ship in (state.ship(key) for key in dict.fromkeys(each.carrier or each.id for each in ships)):
        at = poses[ship.id].at if ship.id in poses else ship.at
        if ship.on_table and pen.camera.viewport.collidepoint(pen.camera.to_screen(at)):
            radius = ship.radius + min(0.5, pen.inches(_HALO_POINTS))
            pen.tint(pen.arc_points(at, radius), colour, 110 if progress.active else 50)
            pen.ring(at, radius, colour, 2 if progress.active else 1)
