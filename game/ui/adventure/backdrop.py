"""The large picture behind a page: its drift, its fades and its sting."""

import math
from collections.abc import Callable

import numpy as np
import pygame

from game.storage.settings import Settings
from game.ui.art.noise import Field, rgb, smoothstep, to_surface
from game.ui.kit import theme
from game.ui.kit.passing_cache import passing_cache

Layers = tuple[pygame.Surface, pygame.Surface | None]
"""A background, and a figure that stands before it."""
PROSE_FROM = 0.605
"""Of the window's width."""
_SPARE = 1.05
_DRIFT_SECONDS, _FADE_SECONDS, _STING_SECONDS = 12.0, 0.5, 0.55


@passing_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    """Keeps any picture from under the prose and the controls."""
    x, y = np.linspace(0, 1, 160, dtype=np.float32)[None, :], np.linspace(0, 1, 90, dtype=np.float32)[:, None]
    light = 1 - 0.84 * smoothstep(PROSE_FROM - 0.09, PROSE_FROM + 0.02, x)
    light = light * (1 - 0.6 * smoothstep(0.8, 1, y)) * (1 - 0.3 * smoothstep(0.14, 0, y))
    return pygame.transform.smoothscale(to_surface(rgb((1, 1, 1)) * light), size)


def laid(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """At the left. In a window of another shape, its edges fade into the dark."""
    surface = pygame.Surface(size)
    place = surface.blit(picture, picture.get_rect(centery=size[1] // 2))
    if place.size != size:
        x, y = (
            np.linspace(0, 1, 64, dtype=np.float32)[None, :],
            np.linspace(-1, 1, 64, dtype=np.float32)[:, None],
        )
        light = smoothstep(1, 0.8, x) * smoothstep(1, 0.7, np.abs(y) * (place.h < size[1]))
        edges = pygame.transform.smoothscale(to_surface(rgb((1, 1, 1)) * light), place.size)
        surface.blit(edges, place, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def out_of_focus(surface: pygame.Surface, brightness: int) -> pygame.Surface:
    small = pygame.transform.smoothscale(surface, (320, max(1, 320 * surface.height // surface.width)))
    small.fill((brightness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), surface.size)


def feathered(image: pygame.Surface, *, is_bust: bool) -> pygame.Surface:
    """Neither a bust's shoulders nor a sprite that fills its square ends at a straight edge."""
    x, y = (
        np.linspace(-1, 1, 64, dtype=np.float32)[None, :],
        np.linspace(-1, 1, 64, dtype=np.float32)[:, None],
    )
    alpha: Field = smoothstep(1, 0.86, np.abs(x)) * smoothstep(1, 0.86, y if is_bust else np.abs(y))
    if not is_bust and all(image.get_at((side, 2)).a for side in (2, image.width - 3)):
        alpha = smoothstep(1, 0.72, (np.abs(x) ** 2.6 + np.abs(y) ** 2.6) ** (1 / 2.6))
    shade = 0.6 * smoothstep(0.45, 1, y) if is_bust else 0.45 * smoothstep(-0.8, 1.6, x + y)
    lit = pygame.transform.smoothscale(
        to_surface(rgb((1, 1, 1)) * (1 - shade + 0 * alpha), alpha), image.size
    )
    lit.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return lit


def width_to_cover(size: tuple[int, int]) -> int:
    """Of a 16:9 picture, unless that would crop too much of it."""
    widths = size[0], math.ceil(size[1] * 16 / 9)
    return min(max(widths), round(min(widths) * 1.15))


class Backdrop:
    def __init__(self) -> None:
        self._look: object = None
        self._age = math.inf
        self._is_still = self._has_sting = False
        self._painted: tuple[object, Layers] | None = None
        self._leaving: pygame.Surface | None = None
        """The last picture, while the next fades in."""

    @property
    def is_fading(self) -> bool:
        return not self._is_still and self._age < _STING_SECONDS

    @property
    def is_moving(self) -> bool:
        return not self._is_still and self._look is not None and self._age < _DRIFT_SECONDS

    def turn_to(self, look: object, seconds: float, settings: Settings, *, stings: bool = False) -> bool:
        """`look` is equal for pictures that are drawn alike. Returns whether the sting should sound."""
        self._is_still = settings.reduced_motion or settings.animation == "off"
        before, self._look, self._age = self._look, look, self._age + seconds
        if before == look:
            return False
        self._age, self._leaving = 0, self._painted[1][0] if before and self._painted else None
        self._has_sting = stings and not settings.gentle_horror
        return self._has_sting

    def show(
        self,
        surface: pygame.Surface,
        key: object,
        paint: Callable[[tuple[int, int], int], Layers],
        *,
        is_bust: bool,
    ) -> None:
        """`paint` gets the background's size and a figure's, whenever the `key` or the window has changed."""
        width, height = surface.size
        if not self._painted or self._painted[0] != (key, surface.size):
            size = round(width * _SPARE), round(height * _SPARE)
            self._painted = (key, surface.size), paint(size, min(height, width * 2 // 3))
        back, figure = self._painted[1]
        drift = 0.5 if self._is_still else math.sin(min(1, self._age / _DRIFT_SECONDS) * math.pi / 2)
        sting = max(0, 1 - self._age / _STING_SECONDS) ** 2 if self._has_sting and not self._is_still else 0
        spare, jolt = pygame.Vector2(back.size) - surface.size, 0.2 * sting * math.sin(self._age * 70)
        surface.blit(back, (-spare.x * (0.8 - 0.7 * drift + jolt), -spare.y * (0.75 - 0.5 * drift)))
        if figure:
            x = width * (0.31 + 0.012 * (0.5 - drift) + 0.03 * jolt)
            where = figure.get_rect(center=(x, height * 0.45))
            surface.blit(figure, where.move_to(bottom=height * 1.02) if is_bust else where)
        if sting:
            surface.fill(theme.mix((0, 0, 0), (120, 14, 10), sting), special_flags=pygame.BLEND_RGB_ADD)
        elif not self._has_sting:
            self.draw_fade(surface)
        surface.blit(_shade(surface.size), special_flags=pygame.BLEND_RGB_MULT)

    def draw_fade(self, surface: pygame.Surface) -> None:
        """From the last picture, or from black."""
        left = 0 if self._is_still else 1 - self._age / _FADE_SECONDS
        if left <= 0:
            self._leaving = None
        elif self._leaving and self._look:
            self._leaving.set_alpha(round(255 * left))
            surface.blit(self._leaving, self._leaving.get_rect(center=surface.get_rect().center))
            self._leaving.set_alpha(None)
        else:
            surface.fill([round(255 * (1 - left))] * 3, special_flags=pygame.BLEND_RGB_MULT)
