"""Flat, layered painting with smooth paths.

A path is written "x,y x,y! x,y". It curves through each point, and turns a corner at one marked "!".
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.art.noise import Field

_SHARES = np.linspace(0, 1, 6, endpoint=False)[:, None] ** np.arange(4)
_HERMITE = _SHARES @ np.array([[1, 0, 0, 0], [0, 0, 1, 0], [-3, 3, -2, -1], [2, -2, 1, 1]])
_CIRCLE = np.exp(np.linspace(0, 2j * np.pi, 28)).view(float).reshape(-1, 2)


@lru_cache(maxsize=512)
def path(text: str, closed: bool = False) -> Field:
    words = text.split()
    knots = np.array([word.rstrip("!").split(",") for word in words], float)
    after, before = np.roll(knots, -1, 0), np.roll(knots, 1, 0)
    if not closed:
        before[0], after[-1] = knots[0], knots[-1]
    ahead, behind = (np.linalg.norm(other - knots, axis=1)[:, None] for other in (after, before))
    # Scaling each tangent to its own span keeps a short span beside a long one from looping.
    heading = (after - before) / (ahead + behind + 1e-9) * [[not word.endswith("!")] for word in words]
    spans = np.stack([knots, after, heading * ahead, np.roll(heading, -1, 0) * ahead], axis=1)
    points: Field = (_HERMITE @ spans).reshape(-1, 2)
    return points if closed else points[: 1 - len(_HERMITE)]


def loop(text: str) -> Field:
    return path(text, closed=True)


def mirrored(points: Field, side: float = -1) -> Field:
    image: Field = points * (side, 1)
    return image


def whole(half: str) -> Field:
    """A symmetrical outline, from its right half."""
    return np.concatenate([path(half), mirrored(path(half))[::-1]])


def ring(x: float, y: float, across: float, down: float | None = None) -> Field:
    points: Field = _CIRCLE * (across, down or across) + (x, y)
    return points


def stroke(points: Field, width: float, taper: float = 0.6) -> Field:
    """The outline of a brush stroke. With no `taper` it is as wide at the ends as in the middle."""
    spine = points[:, 0] + 1j * points[:, 1]
    heading = np.concatenate([spine[1:2] - spine[:1], spine[2:] - spine[:-2], spine[-1:] - spine[-2:-1]])
    aside = heading / (abs(heading) + 1e-9) * _swell(len(points), taper) * (width * 0.5j)
    outline: Field = np.concatenate([spine + aside, (spine - aside)[::-1]]).view(float).reshape(-1, 2)
    return outline


@lru_cache(maxsize=128)
def _swell(count: int, taper: float) -> Field:
    return np.sin(np.linspace(0.03, 3.11, count)) ** taper


class View(NamedTuple):
    """The square that a canvas shows. The eyes are at about (0, 42), and the head is 57 tall."""

    left: float
    top: float
    side: float


_CLOSE = View(-44, 5, 89)


class FlatCanvas:
    def __init__(self, surface: pygame.Surface, view: View = _CLOSE) -> None:
        self.surface = surface
        self._corner, self._scale = np.array(view[:2]), surface.width / view.side

    def fill(
        self, colour: str, *outlines: Field, opacity: float = 1, soft: float = 0, less: Field | None = None
    ) -> None:
        """Paints the outlines as one wash, blurred over `soft` units, and leaves out `less`."""
        if opacity <= 0 or not outlines:
            return
        if opacity >= 1 and not soft and less is None:
            for outline in outlines:
                pygame.draw.polygon(self.surface, colour, self._pixels(outline).tolist())
            return
        area = self._area(outlines, soft * 2)
        if not area:
            return
        # A blurred wash is painted small and enlarged, which is far quicker than blurring it at full size.
        size = [max(2, round(side / max(1, soft * self._scale / 2))) for side in area.size]
        zoom = np.divide(size, area.size)
        red, green, blue, _ = pygame.Color(colour)
        wash = pygame.Surface(size, pygame.SRCALPHA)
        wash.fill((red, green, blue, 0))
        coats = [(outline, round(min(opacity, 1) * 255)) for outline in outlines]
        for outline, alpha in coats if less is None else [*coats, (less, 0)]:
            corners = (self._pixels(outline) - area.topleft) * zoom
            pygame.draw.polygon(wash, (red, green, blue, alpha), corners.tolist())
        if soft:
            radius = max(1, round(soft * self._scale * zoom[0]))
            wash = pygame.transform.smoothscale(pygame.transform.box_blur(wash, radius), area.size)
        self.surface.blit(wash, area)

    @contextmanager
    def inside(self, *outlines: Field) -> Iterator[None]:
        """Keeps what is painted meanwhile within the outlines."""
        area, outer = self._area(outlines, 0), self.surface.get_clip()
        pixels = pygame.surfarray.pixels2d
        window = np.s_[area.left : area.right, area.top : area.bottom]
        before, stencil = pixels(self.surface)[window].copy("F"), pygame.Surface(area.size, depth=8)
        for outline in outlines:
            pygame.draw.polygon(stencil, 1, (self._pixels(outline) - area.topleft).tolist())
        self.surface.set_clip(area)
        yield
        np.copyto(pixels(self.surface)[window], before, where=pixels(stencil) == 0)
        self.surface.set_clip(outer)

    def _pixels(self, points: Field) -> Field:
        pixels: Field = np.rint((points - self._corner) * self._scale)
        return pixels

    def _area(self, outlines: tuple[Field, ...], margin: float) -> pygame.Rect:
        points = self._pixels(np.concatenate(outlines))
        reach = margin * self._scale + 1
        corner = points.min(0) - reach
        area = pygame.Rect(corner.tolist(), (points.max(0) + reach + 1 - corner).tolist())
        return area.clip(self.surface.get_clip())
