"""Dice that tumble and settle, beside the ships and in the side panel."""

import math
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.battle.events import Roll
from game.core.plane import Point
from game.ui.art.dice import die_image
from game.ui.kit import theme
from game.ui.kit.painter import Painter
from game.ui.table.pen import Pen

_DIE = 32
_HEIGHT = 40


@dataclass(frozen=True)
class Throw:
    sides: int
    faces: tuple[int, ...]
    colour: theme.Rgb
    note: str
    """The bonus and the total, or what the die was for."""
    unused: int | None = None
    """Which die was not kept."""

    @classmethod
    def of(cls, roll: Roll, colour: theme.Rgb) -> "Throw":
        bonus = roll.pool.bonus
        unused = (
            int(roll.faces[1] <= roll.faces[0]) if roll.keep == "highest" and len(roll.faces) > 1 else None
        )
        return cls(
            roll.sides,
            roll.faces,
            colour,
            f"{bonus:+} = {roll.total}" if bonus else f"= {roll.total}",
            unused,
        )

    def width(self, paint: Painter) -> float:
        return len(self.faces) * (_DIE + 2) + paint.width(self.note, theme.SUBHEADING) + 16

    def draw(self, paint: Painter, box: FRect, settled: float = 1) -> None:
        for index, face in enumerate(self.faces):
            x, y, unrest = box.x + 4 + (index + 0.5) * (_DIE + 2), box.centery, 1 - settled
            colour = (
                theme.FAINT
                if index == self.unused and not unrest
                else theme.mix(self.colour, theme.WHITE, 0.15)
            )
            # The faces that flash by are for show, and come from no random source.
            shown = (face - 1 + int(unrest * 9) * (3 + 4 * index)) % self.sides + 1
            image = die_image(self.sides, colour, paint.length(_DIE), shown)
            if unrest:
                image = pygame.transform.rotozoom(image, unrest**2 * (620 + 170 * index), 1 + 0.25 * unrest)
                x -= unrest**2 * (46 - 20 * index)
                y -= abs(math.sin(unrest * (8 + 2 * index))) * 22 * unrest
            paint.image(image, (x, y))
        if settled == 1:
            paint.text(self.note, box.inflate(-16, 0), theme.SUBHEADING, align="right")


@dataclass(frozen=True)
class Toss:
    """A throw beside a ship: above it when `side` is -1, and below when 1."""

    throw: Throw
    at: Point
    radius: float
    side: int
    tumble: float
    """The share of its time on screen that it spends rolling."""

    def draw(self, pen: Pen, progress: float) -> None:
        x, y = pen.camera.to_points((self.at[0], self.at[1] + self.side * self.radius))
        box = FRect(0, 0, self.throw.width(pen.paint), _HEIGHT)
        box.center = x, y + self.side * (_HEIGHT / 2 + 18)
        box.clamp_ip(pen.bounds)
        pen.paint.box(box, (*theme.SPACE, 225), theme.mix(self.throw.colour, theme.SPACE, 0.4), radius=9)
        self.throw.draw(pen.paint, box, min(1.0, progress / self.tumble) if self.tumble else 1)
