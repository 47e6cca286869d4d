"""Words and dice that an animation puts beside a ship, clear of the ships and of each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.core.plane import Point, ahead
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme

Disc = tuple[Point, float]
"""A centre and a radius, in inches."""
_TURNS = (0, 45, -45, 90, -90, 135, -135, 180)
_NEAR_GAPS, _FAR_GAPS = (6, 26, 52), (90, 140, 200, 280)
"""Points."""


@dataclass
class Beside:
    """A place beside a ship. Once chosen, it is kept for as long as it stays clear."""

    disc: Disc
    concerned: Sequence[Disc] = ()
    """In a crowd it may cover other ships, but never these."""
    way: float = -90
    """The bearing that it would like."""
    _chosen: tuple[float, float] | None = None

    def place(self, pen: Pen, size: Point) -> FRect:
        spared = [*pen.call_outs, *(_square(pen, disc) for disc in (self.disc, *self.concerned))]
        kept = [self._chosen] if self._chosen else []
        near, far = ([(turn, gap) for gap in gaps for turn in _TURNS] for gaps in (_NEAR_GAPS, _FAR_GAPS))
        clear = (
            choice
            for choices, taken in ((kept + near, spared + pen.taken), (kept + near + far, spared))
            for choice in choices
            if pen.paint.pixels(self._box(pen, size, *choice)).collidelist(taken) < 0
        )
        self._chosen = next(clear, near[0])
        box = self._box(pen, size, *self._chosen)
        pen.call_outs.append(pen.paint.pixels(box.inflate(4, 4)))
        return box

    def _box(self, pen: Pen, size: Point, turn: float, gap: float) -> FRect:
        (x, y), reach = pen.camera.to_points(self.disc[0]), self.disc[1] * pen.camera.zoom + gap
        dx, dy = ahead((0, 0), round(self.way / 45) * 45 + turn, 1)
        centre = x + round(dx) * (reach + size[0] / 2), y + round(dy) * (reach + size[1] / 2)
        return FRect((0, 0), size).move_to(center=centre).clamp(pen.bounds)


def _square(pen: Pen, disc: Disc) -> pygame.Rect:
    side = 2 * disc[1] * pen.camera.ppi
    return pygame.Rect(0, 0, side, side).move_to(center=pen.camera.to_screen(disc[0]))


@dataclass(frozen=True)
class Callout:
    beside: Beside
    text: str
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        paint = pen.paint
        box = self.beside.place(pen, (paint.width(self.text, theme.STRONG) + 16, 23))
        paint.box(box, (*theme.SPACE, 225), theme.mix(self.colour, theme.SPACE, 0.5))
        paint.text(self.text, box, theme.STRONG, self.colour, "centre")
