"""Repeating surface detail: plates, masonry, veins, glyphs."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from random import Random

import numpy as np
import pygame

from game.ui.art.miniatures.pixels import Grid

TILE = 512
TEXELS_PER_UNIT = 400

# A tile's red is its tone (128 is plain), its green is accent paint and its blue is light.
_PLAIN = (128, 0, 0)
_SEAM = (62, 0, 0)
_LIT = (128, 0, 255)
_TRACE = (128, 0, 110)
_VEIN, _SPINE, _BAND = (105, 255, 0), (135, 255, 0), (150, 150, 0)
_PALETTE = [*((tone, 0, 0) for tone in range(251)), _LIT, _TRACE, _VEIN, _SPINE, _BAND]
"""Every colour that a tile may use, so that the atlas needs one byte a texel."""
_TONE_INK_LIGHT: Grid = (np.array(_PALETTE) / (128, 255, 255)).T.astype(np.float32, order="C")


class Texture(IntEnum):
    SMOOTH = 0
    PLATES = 1
    MACHINERY = 2
    MASONRY = 3
    TOWN = 4
    RIBS = 5
    CHEVRONS = 6
    VEINS = 7
    BARK = 8
    GLYPHS = 9


def _subdivide(area: pygame.Rect, largest: int, random: Random) -> list[pygame.Rect]:
    if area.w <= largest * random.uniform(0.8, 1.7) and area.h <= largest * random.uniform(0.5, 1):
        return [area]
    first, second = area.copy(), area.copy()
    share = random.choice((0.35, 0.5, 0.65))
    if area.w > area.h * 1.5:
        first.w = int(area.w * share)
        second.update(first.right, area.y, area.w - first.w, area.h)
    else:
        first.h = int(area.h * share)
        second.update(area.x, first.bottom, area.w, area.h - first.h)
    return _subdivide(first, largest, random) + _subdivide(second, largest, random)


def _plates(tile: pygame.Surface, random: Random) -> None:
    tile.fill((84, 0, 0))
    for plate in _subdivide(tile.get_rect(), 62, random):
        tile.fill((random.choice((112, 122, 128, 128, 134)), 0, 0), plate.inflate(-2, -2))
        fitting = random.random()
        if fitting < 0.14:
            for slat in range(3):
                tile.fill(_SEAM, (plate.x + 7 + 6 * slat, plate.y + 6, 3, min(12, plate.h - 12)))
        elif fitting < 0.26:
            pygame.draw.rect(tile, (96, 0, 0), plate.inflate(-16, -14), 2)


def _machinery(tile: pygame.Surface, random: Random) -> None:
    tile.fill((48, 0, 0))
    for block in _subdivide(tile.get_rect(), 26, random):
        tile.fill((random.randint(85, 175), 0, 0), block.inflate(-3, -3))
        if random.random() < 0.07:
            tile.fill(_LIT, (block.x + 3, block.y + 3, 6, 4))


def _masonry(tile: pygame.Surface, random: Random) -> None:
    tile.fill((92, 0, 0))
    for course in range(TILE // 16):
        for x in range(-16 * (course % 2), TILE, 32):
            tile.fill((random.randint(114, 142), 0, 0), (x, course * 16 + 1, 30, 14))


def _town(tile: pygame.Surface, random: Random) -> None:
    tile.fill((50, 0, 0))
    for house in _subdivide(tile.get_rect(), 34, random):
        tile.fill((random.randint(110, 200), 0, 0), house.inflate(-4, -4))
        if random.random() < 0.4:
            for x in range(house.x + 5, house.right - 7, 9):
                tile.fill(_LIT, (x, house.centery - 2, 4, 5))


def _ribs(tile: pygame.Surface, _: Random) -> None:
    for x in range(0, TILE, 16):
        tile.fill((70, 0, 0), (x, 0, 4, TILE))
        tile.fill((146, 0, 0), (x + 7, 0, 6, TILE))


def _chevrons(tile: pygame.Surface, random: Random) -> None:
    for x in range(-TILE, TILE, 64):
        plate = [(x, 0), (x + 64, 0), (x + 64 + TILE, TILE), (x + TILE, TILE)]
        pygame.draw.polygon(tile, ((120, 132)[x // 64 % 2], 0, 0), plate)
        pygame.draw.line(tile, (78, 0, 0), plate[0], plate[3], 4)
        for y in range(random.randint(14, 40), TILE, 52):
            pygame.draw.line(tile, (92, 0, 0), (x + y, y), (x + y + 64, y), 2)


def _veins(tile: pygame.Surface, _: Random) -> None:
    for x in range(-TILE, TILE, 64):
        for start, colour, width in ((x + 32, (104, 0, 0), 3), (x, _VEIN, 6)):
            path = [(start + 3.6 * y**0.78, y) for y in range(0, 200, 8)]
            pygame.draw.lines(tile, colour, False, path, width)
    tile.fill(_SPINE, (0, 0, TILE, 6))


def _bark(tile: pygame.Surface, random: Random) -> None:
    for _ in range(420):
        x, y = random.randrange(TILE), random.randrange(TILE)
        grain = [(x + 18 * step, y + random.randint(-2, 2)) for step in range(-3, 4)]
        pygame.draw.lines(tile, (random.choice((92, 108, 146)), 0, 0), False, grain, 3)


def _glyphs(tile: pygame.Surface, random: Random) -> None:
    for x in range(0, TILE, 32):
        # Slants and circles only: upright strokes would read as letters.
        match random.randrange(5):
            case 0:
                pygame.draw.circle(tile, _LIT, (x + 16, 0), 11, 3)
                pygame.draw.circle(tile, _LIT, (x + 16, 0), 3)
            case 1:
                pygame.draw.lines(tile, _LIT, False, [(x + 4, 0), (x + 16, 12), (x + 28, 0)], 4)
                pygame.draw.line(tile, _LIT, (x + 16, 0), (x + 32, 0), 3)
            case 2:
                for start in (x + 4, x + 15):
                    pygame.draw.line(tile, _LIT, (start, 12), (start + 12, 0), 4)
            case 3:
                pygame.draw.circle(tile, _LIT, (x + 10, 0), 14, 3, draw_bottom_right=True)
                pygame.draw.circle(tile, _LIT, (x + 9, 0), 5)
            case _:
                pygame.draw.lines(tile, _LIT, False, [(x, 0), (x + 12, 0), (x + 22, 10)], 3)
                pygame.draw.circle(tile, _LIT, (x + 24, 11), 4)
    tile.fill(_BAND, (0, 21, TILE, 3))
    for y in range(24, TILE, 30):
        for x in range(0, TILE, 64):
            tile.fill((random.randint(105, 160), 0, 0), (x, y, 62, 28))
            bend = x + random.randint(22, 40)
            pygame.draw.lines(tile, _TRACE, False, [(x + 4, y + 7), (bend, y + 7), (bend + 13, y + 20)], 2)
            pygame.draw.circle(tile, _LIT, (bend + 13, y + 20), 3)


_PAINTERS: dict[Texture, Callable[[pygame.Surface, Random], None]] = {
    Texture.PLATES: _plates,
    Texture.MACHINERY: _machinery,
    Texture.MASONRY: _masonry,
    Texture.TOWN: _town,
    Texture.RIBS: _ribs,
    Texture.CHEVRONS: _chevrons,
    Texture.VEINS: _veins,
    Texture.BARK: _bark,
    Texture.GLYPHS: _glyphs,
}


@cache
def _atlas() -> np.typing.NDArray[np.uint8]:
    atlas = pygame.Surface((TILE, TILE * len(Texture)), depth=8)
    atlas.set_palette(_PALETTE)
    atlas.fill(_PLAIN)
    for skin, paint in _PAINTERS.items():
        paint(atlas.subsurface(0, TILE * skin, TILE, TILE), Random(skin.name))
    return np.frombuffer(pygame.image.tobytes(atlas, "P"), np.uint8)


def texel_index(skin: Texture, along: Grid, across: Grid) -> np.typing.NDArray[np.int32]:
    """Where points fall in the atlas. A skin is mirrored about the spine of the part that wears it."""
    column = (along * TEXELS_PER_UNIT + 8 * TILE).astype(np.int32) & (TILE - 1)
    row = (np.abs(across) * TEXELS_PER_UNIT).astype(np.int32) & (TILE - 1)
    return np.asarray((row + TILE * int(skin)) * TILE + column, np.int32)


def look_up(texels: np.typing.NDArray[np.int32]) -> Grid:
    """The tone (1 is plain), accent paint and light of each texel, as three rows."""
    return _TONE_INK_LIGHT.take(_atlas().take(texels), axis=1)
