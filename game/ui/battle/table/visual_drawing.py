"""How blasts, shields, ripples and banners look as they play."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import FRect

from game.core.plane import Point, ahead
from game.ui.art.blasts import explosion_frames, glow
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme

_frames = lru_cache(maxsize=2)(explosion_frames)
_glow = lru_cache(maxsize=160)(glow)
_LARGEST_KEPT_GLOW, _LARGEST_GLOW = 160, 1200
BAR_HEIGHT = 32
"""Points, of the bar above the table."""


@lru_cache(maxsize=8)
def _scatter(seed: int) -> list[Point]:
    chance = random.Random(seed)
    return [ahead((0, 0), chance.uniform(0, 360), chance.uniform(0.4, 1)) for _ in range(20)]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def dimmed(colour: theme.Rgb, strength: float) -> theme.Rgb:
    return theme.mix(theme.SPACE, colour, strength)


def shine(pen: Pen, at: Point, radius: float, colour: theme.Rgb, strength: float = 1) -> None:
    """Added light. Sizes and strengths are rounded so that the pictures can be kept."""
    pixels, level = 2 * radius * pen.camera.ppi, round(strength * 8) / 8
    if pixels > 0 and level > 0:
        step = 6 if pixels < 48 else 16 if pixels < _LARGEST_KEPT_GLOW else 2
        side = min(_LARGEST_GLOW, step * math.ceil(pixels / step))
        image = _glow(theme.mix((0, 0, 0), colour, level), min(side, _LARGEST_KEPT_GLOW))
        pen.stamp(
            image if image.width == side else pygame.transform.scale(image, (side, side)),
            at,
            pygame.BLEND_RGB_ADD,
        )


@dataclass(frozen=True)
class Fireball:
    at: Point
    radius: float
    seed: int

    def draw(self, pen: Pen, progress: float) -> None:
        frames = _frames(160, self.seed % 2)
        frame = frames[min(len(frames) - 1, int(progress * len(frames)))]
        side = max(2, round(2 * self.radius * pen.camera.ppi))
        pen.stamp(pygame.transform.smoothscale(frame, (side, side)), self.at, pygame.BLEND_RGB_ADD)


@dataclass(frozen=True)
class Sparks:
    at: Point
    reach: float
    colour: theme.Rgb
    seed: int

    def draw(self, pen: Pen, progress: float) -> None:
        (x, y), far = pen.camera.to_screen(self.at), self.reach * ease_out(progress) * pen.camera.ppi
        near = far * (0.6 + 0.38 * progress)
        colour = dimmed(theme.mix(theme.WHITE, self.colour, progress * 3), 1.2 - progress)
        for dx, dy in _scatter(self.seed % 8):
            pygame.draw.aaline(
                pen.surface, colour, (x + dx * near, y + dy * near), (x + dx * far, y + dy * far)
            )


@dataclass(frozen=True)
class Shield:
    at: Point
    radius: float
    facing: float
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        shine(pen, ahead(self.at, self.facing, self.radius), self.radius * 1.1, self.colour, 1 - progress)
        for grown, sweep in ((0.0, 150), (0.16, 100)):
            arc = pen.arc_points(
                self.at, self.radius + grown + 0.12 * progress, self.facing - sweep / 2, sweep
            )
            pen.line(arc, dimmed(theme.mix(self.colour, theme.WHITE, 0.5), 1 - progress), 2)


@dataclass(frozen=True)
class Ripple:
    at: Point
    start: float
    end: float
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        for lag in (0.0, 0.2):
            if progress > lag:
                radius = self.start + (self.end - self.start) * ease_out((progress - lag) / (1 - lag))
                pen.ring(self.at, radius, dimmed(self.colour, 1.15 - progress), 2)
        shine(pen, self.at, max(self.start, self.end) * 0.7, self.colour, 0.7 * (1 - progress))


@dataclass(frozen=True)
class Banner:
    """It sweeps along the top bar, where it hides no ship."""

    title: str
    note: str
    colour: theme.Rgb

    def draw(self, pen: Pen, progress: float) -> None:
        paint, box = pen.paint, FRect(0, 0, pen.bounds.w, BAR_HEIGHT)
        table = pen.surface.get_clip()
        pen.surface.set_clip(
            paint.pixels(box.scale_by(ease_out(min(1.0, 7 * min(progress, 1 - progress))), 1))
        )
        paint.fill(box, self.colour)
        words = f"{self.title} · {self.note}" if self.note else self.title
        paint.text(words, box.inflate(-24, 0), theme.HEADING, theme.SPACE, "centre", may_cut=True)
        pen.surface.set_clip(table)
