"""A place as the party sees it from where it stands, for a page that has no painted picture."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.adventure.model.state import AdventureState
from game.adventure.rules import sight
from game.ui.adventure.overlay.surroundings import layer_look
from game.ui.adventure.pictures import Pictures
from game.ui.art import vistas
from game.ui.art.noise import Field, blur, fractal, mix, rgb, seeded, smoothstep, to_surface

_REACH, _SIDE = 10, 48
"""Tiles each way, and pixels to a tile."""
_HORIZON, _MIDDLE = -0.2, -0.19
"""Where the far distance is: in heights below the picture's middle, and in widths right of it."""
_EYE, _BEHIND, _WALL = 2.1, 3.6, 5.5
"""In tiles: the eye's height, how far it is behind the party, and a wall's height."""


def _ground(state: AdventureState, pictures: Pictures) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Its colours and its walls, by x and y, turned so that the most open way is up.

    It has only what is in line of sight, and no thing or creature, so that it gives nothing away.
    """
    grid, here, tiles = state.grid, state.tile(state.leader), 2 * _REACH + 1
    surface, walls = pygame.Surface((tiles * _SIDE,) * 2), np.zeros((tiles, tiles), np.bool_)
    cells, seen = (
        pictures.cells(state.tile_map(state.place_id), _SIDE),
        grid.view(here, _REACH, sight.clear(state)),
    )
    for x, y in grid.tiles(seen):
        at = x - here[0] + _REACH, y - here[1] + _REACH
        surface.blit(cells((x, y)), (at[0] * _SIDE, at[1] * _SIDE))
        walls[at] = not grid.bit((x, y)) & sight.clear(state)
    turns = max(
        range(4), key=lambda turn: (seen & grid.disc(here, _REACH, (270 - 90 * turn) % 360, 35)).bit_count()
    )
    return np.rot90(pygame.surfarray.array3d(surface), turns), np.rot90(walls, turns)


def _index(tiles: Field, per_tile: int) -> NDArray[np.intp]:
    return np.clip((tiles + _REACH + 0.5) * per_tile, 0, (2 * _REACH + 1) * per_tile - 1).astype(np.intp)


def floor_view(state: AdventureState, pictures: Pictures, size: tuple[int, int]) -> pygame.Surface:
    x, y, _ = vistas.plane(size, 720)
    x, y = x - _MIDDLE * size[0] / size[1], y - _HORIZON
    texels, walls = _ground(state, pictures)
    steps = np.linspace(_BEHIND + 0.6, _BEHIND + _REACH, 400, dtype=np.float32)[:, None]
    is_met = walls[_index(x * steps, 1), _index(_BEHIND - steps + 0 * x, 1)]
    to_wall = np.where(is_met.any(0), steps[is_met.argmax(0), 0], 99).astype(np.float32)[None, :]
    to_floor = _EYE / np.maximum(y, 0.02)
    depth, is_wall = np.minimum(to_wall, to_floor), to_wall < to_floor
    across, along, up = x * depth, _BEHIND - depth, _EYE - y * depth
    on_wall = np.round(across) + (across + along) % 1 - 0.5, np.round(along) + up % 1 - 0.5
    column, row = (
        _index(np.where(is_wall, *each), _SIDE) for each in zip(on_wall, (across, along), strict=True)
    )
    surface = np.moveaxis(texels[column, row], -1, 0).astype(np.float32) / 255
    look = layer_look(state, state.place)
    tint = rgb(look.colours[1] if look else state.place.tint)
    lamp = np.exp(-((across / 3.6) ** 2) - ((along + 1.5) / 4.2) ** 2 - (up / 2.4) ** 2)
    lit = blur(surface, 1) * (tint * 0.3 + rgb((1.1, 0.98, 0.82)) * lamp)
    billows = 0.75 + 0.25 * fractal(seeded(12), x * 0.9, y * 2.2)
    haze = tint * 0.4 * billows * np.exp(-((x / 0.6) ** 2) - ((y - 0.08) / 0.3) ** 2)
    hidden = np.maximum(smoothstep(4, 16, depth), smoothstep(1.5, _WALL, up))
    painted = pygame.Surface(size)
    painted.blit(pygame.transform.smoothscale(to_surface(mix(lit, haze, hidden)), size))
    return painted
