"""Whose go it is, on the table itself, where ships are activated one at a time."""

from collections.abc import Collection, Mapping

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.rules.order_of_play import waiting_ships
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visuals import Pose
from game.ui.kit import theme
from game.ui.kit.layout import inset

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


def whose_go(state: BattleState) -> str:
    progress = state.progress
    name = state.setup.seat(progress.to_act).name
    if progress.active:
        return f"{name}: {state.ship(progress.active).name} is active"
    is_choosing = progress.stage == "turn" and waiting_ships(state, progress.to_act)
    return f"{name} to choose a ship" if is_choosing else f"{name} to finish the round"


def draw_whose_go(pen: Pen, state: BattleState) -> None:
    """In the margin above the table."""
    text, colour = whose_go(state), colour_of(state.setup, state.progress.to_act)
    box = FRect(0, 0, min(pen.bounds.w, pen.paint.width(text, theme.STRONG) + 32), 22)
    box.midtop = pen.bounds.centerx, pen.bounds.y + 2
    pen.paint.box(box, theme.mix(theme.SPACE, colour, 0.35), colour, radius=11)
    pen.paint.text(text, inset(box, 8, 0), theme.STRONG, theme.WHITE, "centre", may_cut=True)
    pen.taken.append(pen.paint.pixels(box))
