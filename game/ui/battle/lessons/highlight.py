"""Pointing at a control or a place. It pulses for a moment whenever it moves, then holds still."""

import math

import pygame
from pygame import FRect

from game.core.plane import Point
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.visual_drawing import dimmed, ease_out
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import inset
from game.ui.kit.painter import Painter

_PULSE_SECONDS, _PULSES = 0.8, 2
_INK = (28, 22, 8)


def find_control(gui: Gui, key: str) -> Control | None:
    return next((control for control in gui.controls if control.key.lower() == key.lower()), None)


def _arrow(paint: Painter, tip: Point, size: float, way: int) -> None:
    """`way` is 1 to point down, and -1 to point up."""
    x, y = tip
    corners = [(x, y), (x - size, y - way * size), (x + size, y - way * size)]
    pixels = [(across * paint.scale, down * paint.scale) for across, down in corners]
    pygame.draw.polygon(paint.surface, theme.GOLD, pixels)
    pygame.draw.aalines(paint.surface, theme.GOLD, True, pixels)


class Highlight:
    def __init__(self) -> None:
        self._subject: object = None
        self._left = 0.0

    @property
    def is_moving(self) -> bool:
        return self._left > 0

    def update(self, seconds: float, subject: object, *, calm: bool) -> None:
        self._left = max(0.0, self._left - seconds)
        if subject != self._subject:
            self._subject, self._left = subject, 0 if calm or not subject else _PULSE_SECONDS * _PULSES

    @property
    def _phase(self) -> float:
        return -self._left / _PULSE_SECONDS % 1

    @property
    def _lift(self) -> float:
        return 5 * math.sin(self._phase * math.pi)

    def draw_on_control(self, paint: Painter, rect: FRect) -> None:
        paint.box(inset(rect, -4), None, theme.GOLD, radius=9, weight=2)
        if self.is_moving:
            fading = (*theme.GOLD, 32 * round(7 * (1 - self._phase)))
            paint.box(inset(rect, -4 - round(10 * ease_out(self._phase))), None, fading, radius=12, weight=2)
        way = 1 if rect.top > 40 else -1
        _arrow(paint, (rect.centerx, rect.centery - way * (rect.h / 2 + 8 + self._lift)), 11, way)

    def draw_ring(self, pen: Pen, at: Point, radius: float) -> None:
        pen.tint(pen.arc_points(at, radius), theme.GOLD, 30)
        pen.ring(at, radius, theme.GOLD, 2.5)
        if self.is_moving:
            pen.ring(
                at, radius + pen.inches(22 * ease_out(self._phase)), dimmed(theme.GOLD, 1 - self._phase), 2
            )

    def draw_tag(self, pen: Pen, at: Point, radius: float, label: str) -> None:
        paint = pen.paint
        (x, y), clear = pen.camera.to_points(at), radius * pen.camera.zoom + 4 + self._lift
        size = paint.width(label, theme.STRONG) + 20, 24
        # Its place is chosen as if at rest, or it would hop about as it bobs.
        above, below = (
            pen.camera.in_view((at[0], at[1] + side * (radius + pen.inches(26)))) for side in (-1, 1)
        )
        spots = [above, below] if y - clear - 34 > pen.bounds.top else [below, above]
        tag = pen.clear_place(size, spots) or FRect(pen.camera.to_points(spots[0]), (0, 0)).inflate(size)
        way = 1 if tag.centery < y else -1
        tag.y -= way * self._lift
        if pen.bounds.collidepoint(x, y):
            _arrow(paint, (x, y - way * clear), 7, way)
        tag.clamp_ip(inset(pen.bounds, 4))
        paint.box(tag, theme.GOLD, radius=12)
        paint.text(label, tag, theme.STRONG, _INK, "centre")
        pen.taken.append(paint.pixels(tag))
