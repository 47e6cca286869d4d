"""Hard-edged metalwork, drawn as flat shapes at chosen heights and then lit."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.core.plane import Point
from game.ui.art.noise import Field, blur
from game.ui.art.terrain.canvas import Canvas, Picture
from game.ui.art.terrain.lighting import lit, sunward

_SUPERSAMPLE = 2

Paint = tuple[int, int, int]


def paint_of(colour: Field, brightness: float = 1.0) -> Paint:
    red, green, blue = (min(255, round(share * brightness * 255)) for share in colour.ravel().tolist())
    return red, green, blue


class Metalwork:
    """Later shapes cover earlier ones. Height and glow run from 0 to 1."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._scale = canvas.scale * _SUPERSAMPLE
        size = canvas.columns * _SUPERSAMPLE, canvas.rows * _SUPERSAMPLE
        self._paint = pygame.Surface(size, 0, 32)
        self._relief = pygame.Surface(size, 0, 32)  # red is height, green is glow, blue is coverage

    def polygon(self, corners: Sequence[Point], paint: Paint, height: float, glow: float = 0) -> None:
        pixels = [self._pixel(corner) for corner in corners]
        pygame.draw.polygon(self._paint, paint, pixels)
        pygame.draw.polygon(self._relief, _relief(height, glow), pixels)

    def disc(self, centre: Point, radius: float, paint: Paint, height: float, glow: float = 0) -> None:
        pygame.draw.circle(self._paint, paint, self._pixel(centre), radius * self._scale)
        pygame.draw.circle(self._relief, _relief(height, glow), self._pixel(centre), radius * self._scale)

    def bar(
        self, start: Point, end: Point, width: float, paint: Paint, height: float, glow: float = 0
    ) -> None:
        run, fall = end[0] - start[0], end[1] - start[1]
        # A filled polygon includes its border, which adds a pixel to its width.
        half = max(width - 1 / self._scale, 0) / 2 / max((run * run + fall * fall) ** 0.5, 1e-9)
        x, y = -fall * half, run * half
        corners = [(start[0] + x, start[1] + y), (end[0] + x, end[1] + y)]
        corners += [(end[0] - x, end[1] - y), (start[0] - x, start[1] - y)]
        self.polygon(corners, paint, height, glow)

    def layers(self) -> tuple[Field, Field, Field, Field]:
        """Colour, height, glow and coverage. Colour is premultiplied by coverage."""
        height, glow, coverage = self._fields(self._relief)
        return self._fields(self._paint), height, glow, coverage

    def lit(self, tallest: float = 0.08, grime: Field | float = 1.0) -> Picture:
        """The shapes in sunlight, with a halo round those that glow."""
        colour, height, glow, coverage = self.layers()
        shaded = lit(colour * grime, sunward(self.canvas, height * tallest)) * (1 - glow) + colour * glow
        halo = bloom(self.canvas, colour * glow, tallest)
        alpha = np.minimum(coverage + halo.max(axis=0), 1)
        return (shaded + halo) / np.maximum(alpha, 1e-3), alpha

    def _pixel(self, point: Point) -> Point:
        return (point[0] - self.canvas.left) * self._scale, (point[1] - self.canvas.top) * self._scale

    def _fields(self, surface: pygame.Surface) -> Field:
        small = pygame.transform.smoothscale(surface, (self.canvas.columns, self.canvas.rows))
        return pygame.surfarray.pixels3d(small).T.astype(np.float32, order="C") / 255


def bloom(canvas: Canvas, light: Field, radius: float) -> Field:
    """The light that spreads about `radius` inches round lamps."""
    half = Canvas(canvas.left, canvas.top, canvas.scale / 2, canvas.columns // 2, canvas.rows // 2)
    if min(half.columns, half.rows) < 2:
        return light * 0
    rows = light[:, 0:-1:2] + light[:, 1::2]
    return canvas.resample(blur(rows[:, :, 0:-1:2] + rows[:, :, 1::2], radius * half.scale), half) * 0.35


def _relief(height: float, glow: float) -> Paint:
    return min(255, max(0, round(height * 255))), round(glow * 255), 255
