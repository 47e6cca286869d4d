"""What the board is made of: cork, paper, photographs, pins, thread and rubber stamps."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.core.plane import Point
from game.ui.adventure import palette
from game.ui.art.noise import ROUGH, fractal, mix, rgb, seeded, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.lettering import lettering
from game.ui.kit.painter import Painter
from game.ui.kit.passing_cache import passing_cache

FRAME = 14
PAPER: theme.Rgb = (232, 222, 198)
MANILA: theme.Rgb = (216, 190, 136)
PRINT: theme.Rgb = (240, 236, 226)
INK: theme.Rgb = (38, 30, 28)
PENCIL: theme.Rgb = (98, 84, 70)
RED: theme.Rgb = (168, 28, 26)
BLUE: theme.Rgb = (30, 62, 120)
_STAMP = theme.Type("Play-Bold.ttf", 16)
_FACE = (0.09, 0.04, 0.4)
"""Where a large picture has its sitter: left, top and side, in shares of its width, height and width."""
_MOST_CORK = 1600
_SHADOW = 8


@passing_cache(maxsize=1)
def cork(size: tuple[int, int], frame: int) -> pygame.Surface:
    """In a wooden frame, under one lamp."""
    shrink, rng = max(1, size[0] / _MOST_CORK), seeded(20)
    width, height, rim = round(size[0] / shrink), round(size[1] / shrink), frame / shrink
    x, y = np.arange(width, dtype=np.float32)[None, :], np.arange(height, dtype=np.float32)[:, None]
    crumbs = fractal(rng, x / 26, y / 20, 0.9)
    grain = (
        1
        + 0.05 * crumbs
        + 0.07 * rng.random((height, width), np.float32)
        - 0.26 * smoothstep(-1.3, -2.2, crumbs)
    )
    sides, ends = np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)
    edge = np.minimum(sides, ends)
    board = rgb("#a07244") * grain * (0.4 + 0.6 * smoothstep(rim, rim * 2, edge))
    wood = rgb("#54321c") * (0.85 + 0.1 * np.sin(edge * 2.1) + 0.5 * smoothstep(rim * 0.6, rim, edge))
    lamp = 1.02 - 0.66 * smoothstep(0.15, 0.95, np.hypot(x / width - 0.4, (y / height - 0.36) * 0.9))
    return pygame.transform.smoothscale(
        to_surface(mix(wood, board, smoothstep(rim - 1, rim, edge)) * lamp), size
    )


def _laid(sheet: pygame.Surface, tilt: float, scale: float) -> pygame.Surface:
    """Turned a little, on its shadow."""
    margin = round(_SHADOW * scale)
    whole = pygame.Surface((sheet.width + 4 * margin, sheet.height + 4 * margin), pygame.SRCALPHA)
    small = pygame.Surface((whole.width // 4, whole.height // 4), pygame.SRCALPHA)
    small.fill((0, 0, 0, 170), (margin * 0.55, margin * 0.62, sheet.width / 4, sheet.height / 4))
    whole.blit(pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), whole.size))
    whole.blit(sheet, (2 * margin, 2 * margin))
    return pygame.transform.rotozoom(whole, tilt, 1) if tilt else whole


def _sheet(size: tuple[int, int], colour: theme.Rgb) -> pygame.Surface:
    x, y = (
        np.linspace(-1, 1, 40, dtype=np.float32)[None, :],
        np.linspace(-1, 1, 40, dtype=np.float32)[:, None],
    )
    light = 1 + 0.012 * fractal(seeded(*size), x, y, ROUGH) - 0.07 * (x**4 + y**4) / 2 - 0.03 * y
    return pygame.transform.smoothscale(to_surface(rgb([each / 255 for each in colour]) * light), size)


@passing_cache(maxsize=40)
def _paper(size: tuple[int, int], colour: theme.Rgb, tilt: float, scale: float) -> pygame.Surface:
    return _laid(_sheet(size, colour), tilt, scale)


def paper(paint: Painter, rect: FRect, colour: theme.Rgb = PAPER, tilt: float = 0) -> None:
    size = paint.length(rect.w), paint.length(rect.h)
    paint.image(_paper(size, colour, tilt, paint.scale), rect.center)


def tilt_of(index: int) -> float:
    return (-1.6, 1.1, -0.6, 1.8, -1.2, 0.7)[index % 6]


def sitter(picture: pygame.Surface) -> pygame.Surface:
    """The head and shoulders of a large picture, a little brighter for printing."""
    left, top, side = _FACE
    face = picture.subsurface(picture.width * left, picture.height * top, *[picture.width * side] * 2).copy()
    lift = face.copy()
    lift.fill((40, 37, 30), special_flags=pygame.BLEND_RGB_MULT)
    face.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
    return face


def silhouette(letters: str) -> pygame.Surface:
    face = pygame.Surface((240, 240))
    face.fill((92, 90, 88))
    pygame.draw.ellipse(face, (18, 16, 18), (20, 170, 200, 170))
    pygame.draw.aacircle(face, (18, 16, 18), (120, 106), 62)
    image = lettering(letters, palette.TITLE, 2.4 if len(letters) < 2 else 1.7, PAPER)
    face.blit(image, image.get_rect(center=(120, 106)))
    return face


@lru_cache(maxsize=20)
def photograph(
    face: pygame.Surface, size: tuple[int, int], tilt: float, scale: float, *, is_faded: bool
) -> pygame.Surface:
    """An instant print, with room under the picture for a name."""
    sheet, border = _sheet(size, PRINT), round(6 * scale)
    picture = pygame.transform.smoothscale(face, (size[0] - 2 * border,) * 2)
    if is_faded:
        picture = pygame.transform.grayscale(picture)
        picture.set_alpha(130)
    sheet.blit(picture, (border, border))
    return _laid(sheet, tilt, scale)


@lru_cache(maxsize=8)
def _stamp(word: str, colour: theme.Rgb, scale: float) -> pygame.Surface:
    letters = lettering(word.upper(), _STAMP, scale, colour)
    image = pygame.Surface(Vector2(letters.size) + Vector2(20, 12) * scale, pygame.SRCALPHA)
    box = image.get_rect().inflate(-4 * scale, -4 * scale)
    image.fill((*PRINT, 0))
    image.fill((*PRINT, 215), box)
    pygame.draw.rect(image, colour, box, max(2, round(2 * scale)))
    image.blit(letters, letters.get_rect(center=box.center))
    return pygame.transform.rotozoom(image, 12, 1)


def stamp(paint: Painter, rect: FRect, word: str, colour: theme.Rgb) -> None:
    """Across the lower half of a photograph."""
    image = _stamp(word, colour, paint.scale * min(1, round(rect.w / 124, 1)))
    paint.image(image, (rect.centerx, rect.y + rect.w * 0.76))


def pin(paint: Painter, at: Point, colour: theme.Rgb = RED) -> None:
    centre, radius = Vector2(at) * paint.scale, 5 * paint.scale
    for shift, share, ink in (
        ((0.35, 0.5), 1, (52, 36, 26)),
        ((0, 0), 1, theme.mix(colour, palette.BLACK, 0.3)),
        ((-0.12, -0.12), 0.72, theme.mix(colour, theme.WHITE, 0.12)),
        ((-0.3, -0.35), 0.24, theme.mix(colour, theme.WHITE, 0.8)),
    ):
        pygame.draw.aacircle(paint.surface, ink, centre + Vector2(shift) * radius, radius * share)


def thread(paint: Painter, start: Point, end: Point, *, is_bright: bool) -> None:
    """It sags a little."""
    first, last = Vector2(start), Vector2(end)
    sag, shares = min(16, abs(first.x - last.x) * 0.05), [step / 12 for step in range(13)]
    points = [
        (first.lerp(last, each) + Vector2(0, 4 * sag * each * (1 - each))) * paint.scale for each in shares
    ]
    for drop, ink, weight in (
        (1.5, (70, 26, 18), 1),
        (0, (236, 52, 40) if is_bright else RED, 2 if is_bright else 1),
    ):
        for one, other in pairwise(points):
            down = Vector2(0, drop * paint.scale)
            pygame.draw.aaline(paint.surface, ink, one + down, other + down, paint.length(weight))
