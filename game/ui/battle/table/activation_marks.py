"""Whose go it is, on the table itself, where ships are activated one at a time."""

from collections.abc import Collection, Mapping
from functools import lru_cache

import pygame

from game.battle.model.state import BattleState
from game.battle.rules.order_of_play import waiting_ships
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.visuals import Pose
from game.ui.kit import theme

_HALO_POINTS = 12


@lru_cache(maxsize=24)
def _halo(colour: theme.Rgb, radius: int, depth: int) -> pygame.Surface:
    """It has no edge, which could be taken for the base's."""
    depth = min(depth, max(2, radius))
    image = pygame.Surface([2 * (radius + depth)] * 2, pygame.SRCALPHA)
    for out in range(depth, 0, -1):
        ink = (*theme.mix(colour, theme.WHITE, 0.3), round(255 * (1 - out / (depth + 1)) ** 1.8))
        pygame.draw.circle(image, ink, image.get_rect().center, radius + out)
    return image


def draw_halos(pen: Pen, state: BattleState, poses: Mapping[str, Pose], selected: Collection[str]) -> None:
    """Under the active or the selected ship, or else under each that may be chosen."""
    progress = state.progress
    chosen = [progress.active] if progress.active else [key for key in selected if key in state]
    ships = list(map(state.ship, chosen)) or waiting_ships(state, progress.to_act)
    colour = colour_of(state.setup, progress.to_act)
    for ship in (state.ship(key) for key in dict.fromkeys(each.carrier or each.id for each in ships)):
        at = poses[ship.id].at if ship.id in poses else ship.at
        if ship.on_table and pen.camera.viewport.collidepoint(pen.camera.to_screen(at)):
            pen.stamp(_halo(colour, round(ship.radius * pen.camera.ppi), pen.paint.length(_HALO_POINTS)), at)
