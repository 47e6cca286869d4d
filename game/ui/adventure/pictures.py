"""An adventure's images, at the sizes in use."""

import base64
import io
import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.adventure.content.adventure import Adventure
from game.adventure.content.tile_map import Tile, TileArt, TileMap
from game.adventure.model.state import AdventureState
from game.ui.art.agents import figure, portrait

_STRAIN_STEPS = 4

_Stamp = tuple[int, float, float]
"""A tile's number, and where it is drawn, in tiles from a cell's corner."""


def _stamps(ground: TileMap, x: int, y: int) -> Iterator[_Stamp]:
    """Bottom first. A layer that is off the grid spills in from the neighbouring cells."""
    for index, layer in enumerate(ground.layers):
        if index not in ground.nudges:
            if number := layer[y * ground.width + x]:
                yield number, 0, 0
            continue
        across, down = ground.nudges[index]
        for row in range(max(0, y - 1), min(ground.height, y + 2)):
            for column in range(max(0, x - 1), min(ground.width, x + 2)):
                if number := layer[row * ground.width + column]:
                    yield number, column - x + across, row - y + down


class Pictures:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._image = lru_cache(maxsize=128)(self._decode)
        self._stack = lru_cache(maxsize=1500)(self._paint_stack)
        self.sprite = lru_cache(maxsize=400)(self._sprite)

    def _decode(self, key: str) -> pygame.Surface:
        loaded = pygame.image.load(io.BytesIO(base64.b64decode(self._adventure.images[key])), "png")
        image = pygame.Surface(loaded.size, pygame.SRCALPHA)
        image.blit(loaded)
        return image

    def _tile(self, art: TileArt, size: int) -> pygame.Surface:
        sheet = self._image(art.image)
        image = sheet.subsurface(sheet.get_rect().clip(art.area))
        if art.flip_diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        return pygame.transform.smoothscale(
            pygame.transform.flip(image, art.flip_across, art.flip_down), (size, size)
        )

    def _paint_stack(self, place: str, stack: tuple[_Stamp, ...], size: int) -> pygame.Surface:
        cell = pygame.Surface((size, size))
        for number, x, y in stack:
            tile = self._tile(self._adventure.maps[place].art[number - 1], size)
            cell.blit(tile, (math.floor(x * size), math.floor(y * size)))
        return cell

    def cell(self, place: str, tile: Tile, size: int) -> pygame.Surface:
        return self._stack(place, tuple(_stamps(self._adventure.maps[place], *tile)), size)

    def _sprite(self, name: str | None, size: int, facing: int = 0) -> pygame.Surface | None:
        if name not in self._adventure.sprites or name is None:
            return None
        image = self._image(self._adventure.sprites[name])
        return _turned(pygame.transform.smoothscale(image, (size, size)), facing)


def _turned(image: pygame.Surface, facing: int) -> pygame.Surface:
    return (
        pygame.transform.rotozoom(image, -facing, 1)
        if facing % 90
        else pygame.transform.rotate(image, -facing)
    )


@lru_cache(maxsize=64)
def _figure(face: int, sex: str, age: int, size: int, facing: int) -> pygame.Surface:
    return _turned(figure(face, sex, age, size), facing)


def figure_of(state: AdventureState, agent: str, size: int) -> pygame.Surface:
    sheet = state.agent(agent).sheet
    return _figure(sheet.face, sheet.sex, sheet.age, size, state.position(agent).facing)


def portrait_of(state: AdventureState, agent: str, size: int, *, is_gentle: bool = False) -> pygame.Surface:
    sheet, lost = state.agent(agent).sheet, 1 - state.mind(agent).sanity / state.rules.creation.sanity
    strain = int(lost * (_STRAIN_STEPS + 0.99)) / _STRAIN_STEPS
    image = portrait(sheet.face, sheet.sex, sheet.age, size, min(strain, 0.5 if is_gentle else 1))
    return pygame.transform.grayscale(image) if state.agent(agent).fate else image
