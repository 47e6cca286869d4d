"""A scenario's stars."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.plane import Point, ahead
from game.ui.kit import theme
from game.ui.kit.layout import columns
from game.ui.kit.painter import Painter

_OVERSAMPLE = 4


@lru_cache(maxsize=12)
def _solid_star(pixels: int) -> pygame.Surface:
    side = pixels * _OVERSAMPLE
    canvas = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas.fill((*theme.GOLD, 0))
    middle = side / 2, side * 0.54
    corners = [ahead(middle, 36 * corner - 90, side * (0.23 if corner % 2 else 0.52)) for corner in range(10)]
    pygame.draw.polygon(canvas, theme.GOLD, corners)
    return pygame.transform.smoothscale(canvas, (pixels, pixels))


def draw_star(paint: Painter, centre: Point, size: float, *, earned: bool) -> None:
    if earned:
        paint.image(_solid_star(paint.length(size)), centre)
    else:
        paint.icon("star", centre, theme.FAINT, size)


def draw_stars(paint: Painter, rect: FRect, stars: Sequence[bool], size: float) -> None:
    for earned, place in zip(stars, columns(rect, len(stars), gap=0), strict=True):
        draw_star(paint, place.center, size, earned=earned)
