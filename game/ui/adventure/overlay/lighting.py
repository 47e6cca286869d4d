"""How bright each tile is: lit, merely seen, remembered, or unknown."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.adventure.content.tile_map import Light
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import sight
from game.ui.kit import theme

Shades = NDArray[np.float32]
_REMEMBERED = np.array((0.3, 0.32, 0.42), np.float32)
_UNLIT, _DAYLIGHT = 0.75, 0.55
_GLASS_FLOOR = 0.55
_LAMP = "#fff2d8"
_SAMPLES = 3
"""To a tile's side. Fewer would smear light through walls."""
_EASING = 9


def _mask(state: AdventureState, area: Area) -> Shades:
    grid = state.grid
    count = (grid.width + 1) * grid.height
    bits = np.unpackbits(np.frombuffer(area.to_bytes(count // 8 + 1, "little"), np.uint8), bitorder="little")
    return bits[:count].reshape(grid.height, grid.width + 1)[:, :-1].T[..., None].astype(np.float32)


def _colour(text: str) -> Shades:
    return np.array([channel / 255 for channel in theme.rgb(text)], np.float32)


def scenery(state: AdventureState) -> Area:
    """What a great hall shows of itself before it is explored: all that cannot be walked on."""
    if state.place.scale == "close":
        return 0
    secret = [key for key in sight.closed_doors(state) if not state.prop(key).is_found]
    return state.grid.land & ~state.grid.floor | sight.extent_of_all(state, secret)


def shades(state: AdventureState, glass: Area) -> Shades:
    """A colour to multiply each tile by, indexed by x and then y. The sky shines through `glass`."""
    grid, tint, visible = state.grid, _colour(state.place.tint), sight.visible(state)
    ambient = tint * _UNLIT if state.place.dark else _DAYLIGHT + tint * (1 - _DAYLIGHT)
    glow = np.zeros((grid.width, grid.height, 3), np.float32)
    lights = list(sight.fixed_lights(state))
    if state.stance.lamp and (reach := sight.lamp_reach(state)):
        lights.append(Light(at=state.tile(state.leader), radius=min(reach, 20), colour=_LAMP))
    across, down = np.ogrid[: grid.width, : grid.height]
    for light in lights:
        if area := grid.view(light.at, light.radius, sight.clear(state)) & visible:
            distance = np.hypot(across - light.at[0], down - light.at[1])[..., None] / (light.radius + 1)
            # It never fades to nothing, since the edge of the light is the edge of safety.
            glow += _mask(state, area) * _colour(light.colour) * (0.75 - 0.5 * distance)
    seen = _mask(state, visible)
    remembered = _mask(state, state.remembered[state.place_id]) * (1 - seen)
    dim = np.maximum(remembered * _REMEMBERED, _mask(state, scenery(state)) * (0.14 + 0.42 * tint))
    if state.place.layer:  # there, what is unknown is not dark but not yet there
        glass |= grid.land & ~state.remembered[state.place_id] & ~scenery(state)
    underfoot = glass & grid.floor & (state.remembered[state.place_id] if state.place.layer else -1)
    sky = _mask(state, glass) - (1 - _GLASS_FLOOR) * _mask(state, underfoot)
    lit = np.maximum(np.maximum(seen * (ambient + glow), dim), sky)
    return np.clip(lit, 0, 1).astype(np.float32)


def _softened(field: Shades) -> Shades:
    wide = np.pad(field, ((1, 1), (1, 1), (0, 0)), mode="edge")
    across = wide[:-2] + wide[1:-1] + wide[2:]
    return np.asarray((across[:, :-2] + across[:, 1:-1] + across[:, 2:]) / 9, np.float32)


class Lighting:
    def __init__(self) -> None:
        self._now = self._wanted = np.zeros((1, 1, 3), np.float32)
        self._place, self._version = "", -1
        self._kept: tuple[object, pygame.Surface] | None = None
        self._outside = 0.0
        self.is_changing = False

    def follow(self, state: AdventureState, version: int, glass: Area) -> None:
        if version != self._version:
            self._version, self._wanted, self.is_changing = version, shades(state, glass), True
            self._outside = float(bool(glass))
        if state.place_id != self._place:
            self._place, self._now, self._kept = state.place_id, self._wanted, None

    def update(self, seconds: float) -> None:
        if self.is_changing:
            self._now = self._now + (self._wanted - self._now) * min(1, seconds * _EASING)
            self.is_changing, self._kept = bool(np.abs(self._wanted - self._now).max() > 0.02), None
            if not self.is_changing:
                self._now = self._wanted

    def shade(self, surface: pygame.Surface, tiles: pygame.Rect, corner: tuple[int, int], size: int) -> None:
        """`corner` is where the first of `tiles` is drawn."""
        key = (tuple(tiles), size)
        if not self._kept or self._kept[0] != key:
            part = self._now[tiles.left : tiles.right, tiles.top : tiles.bottom]
            fine = np.pad(
                part.repeat(_SAMPLES, 0).repeat(_SAMPLES, 1),
                ((1, 2), (1, 2), (0, 0)),
                constant_values=self._outside,
            )
            known = _softened((fine.max(2, keepdims=True) > 0).astype(np.float32))
            fine = _softened(fine) * np.clip(3 * known - 1.6, 0, 1) / np.maximum(known, 0.5)
            small = pygame.Surface(fine.shape[:2], depth=32)
            pygame.surfarray.blit_array(small, (fine.clip(0, 1) * 255).astype(np.uint8))
            span = [round((length - 1) * size / _SAMPLES) for length in fine.shape[:2]]
            self._kept = key, pygame.transform.smoothscale(small, span)
        margin = size // (2 * _SAMPLES)
        surface.blit(
            self._kept[1], (corner[0] - margin, corner[1] - margin), special_flags=pygame.BLEND_RGB_MULT
        )
