"""A scar as it is given: the agent's picture cracks, like the glass over a photograph."""

from random import Random

import pygame
from pygame import Vector2

from game.ui.adventure import palette
from game.ui.kit import theme
from game.ui.kit.painter import Painter

SECONDS = 0.5
_CRACKS, _JOINTS = 7, 9


def draw_cracks(paint: Painter, scar: str, age: float) -> None:
    """Each scar breaks it in its own way, from a point beside the face."""
    surface, chance = paint.surface, Random(scar)
    blow = Vector2(surface.width * 0.31 + surface.height * 0.17, surface.height * chance.uniform(0.26, 0.4))
    for crack in range(_CRACKS):
        at, heading = blow, (crack + chance.random() * 0.7) * 360 / _CRACKS
        reach = surface.height * chance.uniform(0.03, 0.075)
        for joint in range(_JOINTS):
            to = at + Vector2(reach * chance.uniform(0.5, 1.3), 0).rotate(heading + chance.uniform(-22, 22))
            twig = at + (to - at).rotate(chance.choice((-60, 60))) * chance.uniform(0, 0.7)
            if joint / _JOINTS < age / SECONDS and to.x < surface.width * 0.57:
                ink = theme.mix(palette.PROSE, palette.RULE, joint / _JOINTS)
                edge = Vector2(paint.scale * 1.5)
                pygame.draw.aaline(surface, palette.BLACK, at + edge, to + edge, paint.length(3 - joint / 4))
                pygame.draw.aaline(surface, ink, at, to, paint.length(2 - joint / 5))
                pygame.draw.aaline(surface, ink, at, twig)
            at = to
