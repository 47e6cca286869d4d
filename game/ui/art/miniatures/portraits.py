"""A whole miniature, posed for menus and cards."""

import pygame

from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.ui.art.miniatures.bases import render_base
from game.ui.art.miniatures.hulls import render_hull

_HEADING_DEGREES = 35
_BASE_SHARE = 0.76
_HULL_SHARE = 1.0
# Turning a sprite softens it, so the hull is drawn larger and reduced afterwards.
_OVERSIZE = 1.5


def render_portrait(
    style: Style, spec: Spec, colour: tuple[int, int, int], seat: int, pixels: int
) -> pygame.Surface:
    """The hull overhanging its base, with a soft shadow, heading up and to the right."""
    portrait = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    x, y = portrait.get_rect().center
    base = _posed(render_base(colour, seat, max(1, round(pixels * _BASE_SHARE * _OVERSIZE))))
    hull = _posed(render_hull(style, spec, max(1, round(pixels * _HULL_SHARE * _OVERSIZE))))
    shadow = hull.copy()
    shadow.fill((0, 0, 0, 210), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.box_blur(shadow, pixels // 60)
    portrait.blit(base, base.get_rect(center=(x, y)))
    portrait.blit(shadow, shadow.get_rect(center=(x + pixels * 0.015, y + pixels * 0.04)))
    portrait.blit(hull, hull.get_rect(center=(x, y)))
    return portrait


def _posed(sprite: pygame.Surface) -> pygame.Surface:
    turned = pygame.transform.rotozoom(sprite, _HEADING_DEGREES, 1)
    return pygame.transform.smoothscale(turned, [max(1, round(side / _OVERSIZE)) for side in turned.size])
