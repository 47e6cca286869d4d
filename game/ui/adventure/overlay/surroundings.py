"""What lies behind a map and over it: the vista, far lights, mist, and the look of the Psychosphere."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from game.adventure.content.world import Place
from game.adventure.model.state import AdventureState
from game.core.plane import Point
from game.ui.adventure.gallery import Gallery
from game.ui.art import vistas
from game.ui.art.noise import rgb, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.passing_cache import passing_cache

_SPARE = 1.16
"""A vista is so much larger than the window, which gives it room to slide."""
_SLOWEST_SLIDE = 0.12


@dataclass(frozen=True)
class LayerLook:
    colours: tuple[str, str, str]
    """Its depths, its clouds and its veins."""
    unrest: float


_LAYERS = (
    LayerLook(("#050b18", "#4f86b8", "#eaf6ff"), 0.05),
    LayerLook(("#080616", "#5a3f9e", "#7fe6d2"), 0.35),
    LayerLook(("#0b0904", "#6e6420", "#f0c060"), 0.7),
    LayerLook(("#080001", "#6a0a14", "#ff5a3c"), 1.0),
)


def layer_look(state: AdventureState, place: Place) -> LayerLook | None:
    """By the layer's place in the rulebook, from the highest to the lowest."""
    layers = list(state.rules.psychosphere.layers)
    if place.layer not in layers:
        return None
    return _LAYERS[round(layers.index(place.layer) / max(1, len(layers) - 1) * (len(_LAYERS) - 1))]


def is_open_to_the_sky(place: Place) -> bool:
    return bool(place.backdrop or place.layer)


@passing_cache(maxsize=40)
def glow(radius: int, colour: theme.Rgb, core: float = 0.0) -> pygame.Surface:
    """To be added to a picture. `core` is the brightness of a point in its middle."""
    x, y, _ = vistas.plane((96, 96), 96)
    out = np.hypot(x, y) * 2
    light = smoothstep(1, 0, out) ** 3 + core * np.exp(-((out / 0.13) ** 2))
    small = to_surface(rgb([channel / 255 for channel in colour]) * light)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@passing_cache(maxsize=2)
def _edges(size: tuple[int, int]) -> pygame.Surface:
    """Darkest along the top and the bottom, where the controls are."""
    x, y = (
        np.linspace(-1, 1, 96, dtype=np.float32)[None, :],
        np.linspace(-1, 1, 96, dtype=np.float32)[:, None],
    )
    light = (1 - 0.45 * smoothstep(0.55, 1.4, np.hypot(x, y))) * (
        1 - 0.8 * smoothstep(0.6, 0.9, np.maximum(y, -y - 0.1))
    )
    return pygame.transform.smoothscale(to_surface(rgb((1, 1, 1)) * light), size)


class Surroundings:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._vista = lru_cache(maxsize=1)(self._paint_vista)
        self._mist = lru_cache(maxsize=1)(vistas.mist)

    def _paint_vista(self, name: str | None, look: LayerLook | None, size: tuple[int, int]) -> pygame.Surface:
        if own := self._gallery.picture(f"backdrop-{name}", max(size[0], math.ceil(size[1] * 16 / 9))):
            return own
        if not look:
            return vistas.sky(name or "", size)
        surface = vistas.currents(size, look.colours, look.unrest)
        if name:
            far = vistas.sky(name, size)
            far.fill((84, 84, 84), special_flags=pygame.BLEND_RGB_MULT)
            surface.blit(far, special_flags=pygame.BLEND_RGB_ADD)
        return surface

    @staticmethod
    def _slid(area: pygame.Rect, image: pygame.Surface, share: Point) -> pygame.Rect:
        """The part of it to show, for a view that is so far across the map, from -1 to 1."""
        x, y = (min(1, max(-1, each)) + 1 for each in share)
        return pygame.Rect(((image.width - area.w) * x / 2, (image.height - area.h) * y / 2), area.size)

    @staticmethod
    def across(area: pygame.Rect, from_middle: Point, map_size: Point) -> Point:
        """All in pixels. On a small map the vista keeps to a slow slide, and so stays far away."""
        reach = [
            max(span / 2, side * (_SPARE - 1) / 2 / _SLOWEST_SLIDE)
            for span, side in zip(map_size, area.size, strict=True)
        ]
        return from_middle[0] / reach[0], from_middle[1] / reach[1]

    def draw_behind(
        self, surface: pygame.Surface, area: pygame.Rect, state: AdventureState, share: Point
    ) -> None:
        place = state.place
        if not is_open_to_the_sky(place):
            surface.fill((0, 0, 0), area)
            return
        size = math.ceil(area.w * _SPARE), math.ceil(area.h * _SPARE)
        vista = self._vista(place.backdrop, layer_look(state, place), size)
        surface.blit(vista, area, self._slid(area, vista, share))

    def draw_over(
        self, surface: pygame.Surface, area: pygame.Rect, state: AdventureState, share: Point, clock: float
    ) -> None:
        look, size = layer_look(state, state.place), (math.ceil(area.w * 1.3), math.ceil(area.h * 1.3))
        mist = self._mist(size, *((look.colours[1], 0.3) if look else (state.place.tint, 0.13)))
        if look:
            share = math.sin(clock * 0.21), math.cos(clock * 0.13)
        surface.blit(mist, area, self._slid(area, mist, share), pygame.BLEND_RGB_ADD)
        surface.blit(_edges(area.size), area, special_flags=pygame.BLEND_RGB_MULT)
