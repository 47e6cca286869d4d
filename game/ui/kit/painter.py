"""Drawing in points on a surface of pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect

from game.core.plane import Point
from game.ui.kit import theme
from game.ui.kit.icons import icon
from game.ui.kit.lettering import font, lettering, shortened, width_of, wrapped
from game.ui.kit.theme import Ink, Rgb, Type

Align = Literal["left", "centre", "right"]
_OVERSAMPLE = 4
_NUDGE = 0.01
"""Keeps halves from rounding now up, now down."""
_BAND = 48
"""Rows of pixels. A taller box repeats this many between its ends, so that no large picture is kept."""


@lru_cache(maxsize=200)
def _rounded_tile(radius: int, fill: Ink | None, border: Ink | None, weight: int) -> pygame.Surface:
    """The smallest such box: four smooth corners round a single row and column."""
    side = 2 * radius + 1
    tile = pygame.Surface((side * _OVERSAMPLE, side * _OVERSAMPLE), pygame.SRCALPHA)
    tile.fill((*(border or fill or theme.SPACE)[:3], 0))
    for ink, width in ((fill, 0), (border, weight * _OVERSAMPLE)):
        if ink:
            pygame.draw.rect(tile, ink, tile.get_rect(), width, border_radius=radius * _OVERSAMPLE)
    return pygame.transform.smoothscale(tile, (side, side))


@lru_cache(maxsize=120)
def _rounded_box(
    size: tuple[int, int], radius: int, fill: Ink | None, border: Ink | None, weight: int
) -> pygame.Surface:
    radius = min(max(radius, weight), (min(size) - 1) // 2)
    tile = _rounded_tile(radius, fill, border, weight)
    box = pygame.Surface(size, pygame.SRCALPHA)

    def bands(length: int) -> list[tuple[int, int, int, int]]:
        return [
            (0, radius, 0, radius),
            (radius, 1, radius, length - 2 * radius),
            (radius + 1, radius, length - radius, radius),
        ]

    for from_x, from_w, x, width in bands(size[0]):
        for from_y, from_h, y, height in bands(size[1]):
            if width and height:
                box.blit(
                    pygame.transform.scale(tile.subsurface(from_x, from_y, from_w, from_h), (width, height)),
                    (x, y),
                )
    return box


class Painter:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.bounds = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.cut_text: list[str] = []
        """Our own wording that did not fit. Tests require this to stay empty."""

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.left * self.scale + _NUDGE), round(rect.top * self.scale + _NUDGE)
        right, bottom = round(rect.right * self.scale + _NUDGE), round(rect.bottom * self.scale + _NUDGE)
        return pygame.Rect(left, top, right - left, bottom - top)

    def length(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def points(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Rgb) -> None:
        area = self.pixels(rect)
        pygame.draw.rect(self.surface, colour, (area.x, area.y, max(1, area.w), max(1, area.h)))

    def box(
        self, rect: FRect, fill: Ink | None, border: Ink | None = None, radius: float = 6, weight: float = 1
    ) -> None:
        area = self.pixels(rect)
        if area.w <= 0 or area.h <= 0:
            return
        corner, line = self.length(radius), self.length(weight)
        end = max(corner, line)
        image = _rounded_box((area.w, min(area.h, 2 * end + _BAND)), corner, fill, border, line)
        if image.height == area.h:
            self.surface.blit(image, area)
            return
        foot = area.bottom - end
        rows = [(area.y, 0, end), (foot, end + _BAND, end)]
        rows += [(y, end, min(_BAND, foot - y)) for y in range(area.y + end, foot, _BAND)]
        for y, top, height in rows:
            self.surface.blit(image, (area.x, y), (0, top, area.w, height))

    def image(self, image: pygame.Surface, centre: Point) -> None:
        self.surface.blit(
            image, image.get_rect(center=(round(centre[0] * self.scale), round(centre[1] * self.scale)))
        )

    def icon(self, name: str, centre: Point, colour: Rgb = theme.TEXT, size: float = 16) -> None:
        self.image(icon(name, self.length(size), colour), centre)

    def width(self, text: str, style: Type = theme.BODY) -> float:
        return width_of(text, style, self.scale)

    def text(
        self,
        text: str,
        rect: FRect,
        style: Type = theme.BODY,
        colour: Rgb = theme.TEXT,
        align: Align = "left",
        *,
        may_cut: bool = False,
    ) -> None:
        """One line, centred vertically. `may_cut` is for names, whose length is not ours to choose."""
        shown = shortened(text, style, self.scale, round(rect.w))
        if shown != text and not may_cut:
            self.cut_text.append(text)
        image, area = lettering(shown, style, self.scale, colour), self.pixels(rect)
        x = {"left": area.left, "centre": area.centerx - image.width // 2, "right": area.right - image.width}[
            align
        ]
        self.surface.blit(image, (x, area.centery - font(style, self.scale).get_height() // 2))

    def caption(self, text: str, rect: FRect, colour: Rgb = theme.MUTED, align: Align = "left") -> None:
        self.text(text.upper(), rect, theme.CAPTION, colour, align)

    def height(self, text: str, width: float, style: Type = theme.BODY) -> float:
        return len(wrapped(text, style, self.scale, round(width))) * style.leading

    def paragraph(
        self,
        text: str,
        rect: FRect,
        style: Type = theme.BODY,
        colour: Rgb = theme.TEXT,
        align: Align = "left",
        *,
        may_cut: bool = False,
    ) -> None:
        """Wrapped from the top of the rectangle."""
        lines = list(wrapped(text, style, self.scale, round(rect.w)))
        room = max(1, int((rect.h + 1) // style.leading))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1])]
        for index, line in enumerate(lines):
            row = FRect(rect.x, rect.y + index * style.leading, rect.w, style.leading)
            self.text(line, row, style, colour, align, may_cut=may_cut)
