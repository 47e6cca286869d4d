"""An adventure's images, at the sizes in use."""

import base64
import io
import math
from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame
from PIL import Image, ImageFilter

from game.adventure.content.adventure import Adventure
from game.adventure.content.tile_map import Tile, TileArt, TileMap
from game.adventure.model.state import AdventureState
from game.ui.art import agents

_STRAIN_STEPS = 4
_OPAQUE = 240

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
        self._maps = {id(ground): ground for ground in adventure.maps.values()}
        self._cells = lru_cache(maxsize=3)(self._cells_of)
        self._glass = lru_cache(maxsize=8)(self._find_glass)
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

    def _paint_stack(self, ground: int, stack: tuple[_Stamp, ...], size: int) -> pygame.Surface:
        """It has no alpha unless it needs it, since that is slower to draw."""
        cell = pygame.Surface((size, size), pygame.SRCALPHA)
        for number, x, y in stack:
            tile = self._tile(self._maps[ground].art[number - 1], size)
            cell.blit(tile, (math.floor(x * size), math.floor(y * size)))
        if pygame.surfarray.array_alpha(cell).min() < _OPAQUE:
            return cell
        opaque = pygame.Surface(cell.size)
        opaque.blit(cell)
        return opaque

    def _cells_of(self, ground: int, size: int) -> Callable[[Tile], pygame.Surface]:
        return lru_cache(maxsize=6000)(
            lambda tile: self._stack(ground, tuple(_stamps(self._maps[ground], *tile)), size)
        )

    def cells(self, ground: TileMap, size: int) -> Callable[[Tile], pygame.Surface]:
        """The picture of each of a map's cells."""
        return self._cells(id(ground), size)

    def _find_glass(self, key: int) -> frozenset[Tile]:
        ground = self._maps[key]
        stacks = {
            (x, y): tuple(_stamps(ground, x, y)) for x in range(ground.width) for y in range(ground.height)
        }
        clear = {stack for stack in set(stacks.values()) if self._stack(key, stack, 8).get_masks()[3]}
        return frozenset(tile for tile, stack in stacks.items() if stack in clear)

    def glass(self, ground: TileMap) -> frozenset[Tile]:
        """The cells that can be seen through, and those with no tile."""
        return self._glass(id(ground))

    def enlarged(self, name: str | None, size: int) -> pygame.Surface | None:
        """A sprite, far larger than it was drawn, with its edges kept crisp."""
        if name not in self._adventure.sprites or name is None:
            return None
        image = self._image(self._adventure.sprites[name])
        large = Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
        large = large.resize((size, size), Image.Resampling.LANCZOS).filter(
            ImageFilter.UnsharpMask(size / 110, 70, 0)
        )
        return pygame.image.frombytes(large.tobytes(), large.size, "RGBA")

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


def look_of(state: AdventureState, agent: str) -> agents.Person:
    """Set apart from all who joined before."""
    sheets = [state.agent(key).sheet for key in state.everyone[: state.everyone.index(agent) + 1]]
    return agents.party_looks((sheet.face, sheet.sex, sheet.age) for sheet in sheets)[-1]


@lru_cache(maxsize=64)
def _figure(who: agents.Person, size: int, facing: int) -> pygame.Surface:
    return _turned(agents.figure_of(who, size), facing)


def figure_of(state: AdventureState, agent: str, size: int, facing: int) -> pygame.Surface:
    return _figure(look_of(state, agent), size, facing)


def _strain(state: AdventureState, agent: str, *, is_gentle: bool) -> float:
    """Only a mind that is gone shows the whole of it."""
    lost = 1 - state.mind(agent).sanity / state.rules.creation.sanity
    strain = (
        1
        if state.agent(agent).fate == "madness"
        else min(0.9, int(lost * (_STRAIN_STEPS + 0.99)) / _STRAIN_STEPS)
    )
    return min(strain, 0.5) if is_gentle else strain


def portrait_of(state: AdventureState, agent: str, size: int, *, is_gentle: bool = False) -> pygame.Surface:
    is_dead, strain = state.agent(agent).fate == "death", _strain(state, agent, is_gentle=is_gentle)
    image = agents.likeness(look_of(state, agent), size, strain, is_dead and not is_gentle)
    return pygame.transform.grayscale(image) if is_dead else image


def bust_of(
    state: AdventureState, agent: str, size: int, *, is_gentle: bool, is_shaken: bool
) -> pygame.Surface:
    fate, who = state.agent(agent).fate, look_of(state, agent)
    if is_gentle or not (fate or is_shaken):
        mood = agents.GRIEVING if fate else agents.strained(_strain(state, agent, is_gentle=is_gentle))
        image = agents.bust(who, size, mood)
        return pygame.transform.grayscale(image) if fate else image
    return agents.bust(
        who, size, {"death": agents.DEAD, "madness": agents.MAD, None: agents.FRIGHTENED}[fate]
    )
