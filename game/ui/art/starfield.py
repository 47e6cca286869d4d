"""The endless backdrop: nebulae and stars in parallax layers."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Generic, TypeVar

import numpy as np
import pygame

from game.ui.art.noise import SMOOTH, Field, Rng, fractal, mix, rgb, seeded, smoothstep, to_surface

_Content = TypeVar("_Content")
_Star = tuple[pygame.Surface, int, int]

_SKY_CELL = 320
_SKY_COARSENESS = 4
_SKY_PARALLAX = 0.03
_STAR_CELL = 640
_STAR_REACH = 24
_STAR_LAYERS = (
    # parallax, stars in a cell, smallest and largest magnitude
    (0.06, 60, 1, 3),
    (0.11, 11, 3, 5),
    (0.17, 1, 5, 7),
)
_STAR_TINTS = ("#ffffff", "#cfe0ff", "#a9c6ff", "#bcd4ff", "#ffe9c9", "#ffc9a0")
_VOID = rgb("#04060d")
_CLOUD_TINTS = (("#14365e", "#3c1e58"), ("#0f3c52", "#2a2264"), ("#182e66", "#4a1f4a"))


class Starfield:
    def __init__(self, seed: int = 0) -> None:
        self._sky = _Layer(_SKY_PARALLAX, _SKY_CELL, partial(_sky_cell, seed))
        self._stars = [
            _Layer(parallax, _STAR_CELL, partial(_star_cell, seed, count, smallest, largest))
            for parallax, count, smallest, largest in _STAR_LAYERS
        ]

    def draw(self, target: pygame.Surface, pan: tuple[float, float]) -> None:
        """Fill `target`. As `pan` grows, the layers slide left and up by small shares of it."""
        view = target.get_rect()
        target.fblits([(sky, (left, top)) for sky, left, top in self._sky.cells(view, pan)])
        # A star just out of view may still shine into it.
        view.inflate_ip(2 * _STAR_REACH, 2 * _STAR_REACH)
        sprites = [
            (sprite, (left + x, top + y))
            for layer in self._stars
            for stars, left, top in layer.cells(view, pan)
            for sprite, x, y in stars
        ]
        target.fblits(sprites, pygame.BLEND_RGB_ADD)


class _Layer(Generic[_Content]):
    """An endless grid of cells, each made when it comes into view."""

    def __init__(self, parallax: float, side: int, make: Callable[[int, int], _Content]) -> None:
        self._parallax = parallax
        self._side = side
        self._make = make
        self._made: dict[tuple[int, int], _Content] = {}

    def cells(self, view: pygame.Rect, pan: tuple[float, float]) -> Iterator[tuple[_Content, int, int]]:
        """Each cell in view, and where its top-left corner falls."""
        left, top, side = round(pan[0] * self._parallax), round(pan[1] * self._parallax), self._side
        columns = range((left + view.left) // side, (left + view.right - 1) // side + 1)
        rows = range((top + view.top) // side, (top + view.bottom - 1) // side + 1)
        for row in rows:
            for column in columns:
                key = column, row
                # Reinserting keeps the dictionary in order of last use.
                self._made[key] = self._made.pop(key) if key in self._made else self._make(column, row)
                yield self._made[key], column * side - left, row * side - top
        while len(self._made) > (len(columns) + 1) * (len(rows) + 1):
            del self._made[next(iter(self._made))]


def _sky_cell(seed: int, column: int, row: int) -> pygame.Surface:
    # The extra row and column are the neighbours' first, so that cells enlarge without a seam.
    steps = np.arange(0, _SKY_CELL + 1, _SKY_COARSENESS, dtype=np.float32)
    colour, density = _clouds(seed, column * _SKY_CELL + steps[None, :], row * _SKY_CELL + steps[:, None])
    sky = pygame.Surface((_SKY_CELL, _SKY_CELL))  # in the window's own format, which copies fastest
    sky.blit(pygame.transform.smoothscale(to_surface(colour), sky.size))
    sky.blit(_grain(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    _sprinkle(sky, density, seeded(seed, column, row))
    return sky


def _clouds(seed: int, x: Field, y: Field) -> tuple[Field, Field]:
    """The colour and density of the nebulae at pixel positions."""
    rng = seeded(seed)
    cool, warm = (rgb(tint) for tint in _CLOUD_TINTS[seed % len(_CLOUD_TINTS)])
    x, y = x / 1000, y / 1000
    banks, hue = fractal(rng, x / 2.1, y / 2.1, SMOOTH), fractal(rng, x / 1.7, y / 1.7, SMOOTH)
    x, y = x + 0.05 * hue, y + 0.05 * banks
    billows, dust = fractal(rng, x, y), fractal(rng, x * 1.3, y * 1.3)
    density = smoothstep(-1.5, 2.6, 0.8 * banks + 0.6 * billows)
    density *= 1 - 0.6 * smoothstep(0, 1.5, dust)
    tint = mix(cool, warm, smoothstep(-0.7, 1.5, hue))
    return _VOID + tint * density * 0.5 + rgb("#0a0c0e") * density**3, density


def _sprinkle(sky: pygame.Surface, density: Field, rng: Rng) -> None:
    """The farthest stars, a pixel each, which crowd where the clouds are thick."""
    x, y = rng.integers(0, _SKY_CELL, (2, 380))
    shown = rng.random(len(x)) < 0.25 + density[y // _SKY_COARSENESS, x // _SKY_COARSENESS]
    light = (12 + 80 * rng.random((len(x), 1)) ** 4) * (0.85, 0.92, 1.0)
    pygame.surfarray.pixels3d(sky)[x[shown], y[shown]] += light[shown].astype(np.uint8)


@cache
def _grain() -> pygame.Surface:
    """Faint speckle that hides the banding of dark gradients."""
    return to_surface(seeded(0).integers(0, 3, (3, _SKY_CELL, _SKY_CELL)).astype(np.float32) / 255)


def _star_cell(seed: int, count: int, smallest: int, largest: int, column: int, row: int) -> list[_Star]:
    rng = seeded(seed, count, column, row)
    stars = []
    for x, y, brightness, tint in rng.random((count, 4)).tolist():
        magnitude = smallest + int((largest - smallest + 1) * brightness**2)
        sprite = _star_sprite(magnitude, _STAR_TINTS[int(tint * len(_STAR_TINTS))])
        half = sprite.width // 2
        stars.append((sprite, int(x * _STAR_CELL) - half, int(y * _STAR_CELL) - half))
    return stars


@cache
def _star_sprite(magnitude: int, tint: str) -> pygame.Surface:
    reach = min(_STAR_REACH, 2 + magnitude**2 // 2)
    steps = np.arange(-reach, reach + 1, dtype=np.float32)
    x, y = np.abs(steps[None, :]), np.abs(steps[:, None])
    distance = np.hypot(x, y)
    core = np.exp(-((distance / (0.55 + 0.11 * magnitude)) ** 2)) * (0.2 + 0.1 * magnitude)
    halo = np.exp(-distance / (0.7 * magnitude)) * 0.022 * magnitude
    if magnitude >= 6:
        halo += np.exp(-np.minimum(x, y) * 1.8 - distance / (magnitude - 1)) * 0.3
    halo *= np.cos(np.minimum(distance / reach, 1) * math.pi / 2)
    return to_surface(rgb(tint) * (core + halo))
