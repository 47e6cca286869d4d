"""Dice that tumble and settle, beside the ships and in the side panel."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import FRect

from game.battle.model.events import Roll
from game.battle.rules.contest import effects_text
from game.core.plane import Point
from game.ui.art.dice import die_image
from game.ui.battle.table.call_outs import Beside
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.kit.painter import Painter

TUMBLE = 0.4
"""Seconds."""
REROLL_RISE = 8
"""Points by which the tag on a die that was rolled again stands above the dice."""
_DIE = 32
_HEIGHT = 40
_CAPTION = 17


def _tag_first_face(paint: Painter, face: int, at: Point) -> None:
    text = f"{face}→"
    tag = FRect(0, 0, paint.width(text, theme.SMALL_STRONG) + 7, 15)
    tag.center = at
    paint.box(tag, theme.SPACE, theme.GOLD, radius=4)
    paint.text(text, tag, theme.SMALL_STRONG, theme.GOLD, "centre")


@dataclass(frozen=True)
class Throw:
    sides: int
    faces: tuple[int, ...]
    colour: theme.Rgb
    note: str
    """The bonus and the total, or what the die was for."""
    kept: int | None = None
    """The one die that counts, if not all do."""
    replaced: dict[int, int] = field(default_factory=dict)
    """For each die that was rolled again, what it showed first."""
    effects: tuple[str, ...] = ()

    @classmethod
    def of(cls, roll: Roll, colour: theme.Rgb) -> "Throw":
        bonus = roll.pool.bonus
        return cls(
            roll.sides,
            roll.faces,
            colour,
            f"{bonus:+} = {roll.total}" if bonus else f"= {roll.total}",
            roll.faces.index(max(roll.faces)) if roll.keep == "highest" else None,
            roll.replaced,
            tuple(effects_text(roll)),
        )

    def width(self, paint: Painter) -> float:
        return len(self.faces) * (_DIE + 2) + paint.width(self.note, theme.SUBHEADING) + 16

    def draw(self, paint: Painter, box: FRect, settled: float = 1) -> None:
        pitch = _DIE + 2 - max(0.0, self.width(paint) - box.w) / len(self.faces)
        for index, face in enumerate(self.faces):
            x, y, unrest = box.x + 4 + (index + 0.5) * pitch, box.centery, 1 - settled
            colour = (
                theme.FAINT
                if self.kept not in (None, index) and not unrest
                else theme.mix(self.colour, theme.WHITE, 0.15)
            )
            # The faces that flash by are for show, and come from no random source.
            shown = (face - 1 + int(unrest * 9) * (3 + 4 * index)) % self.sides + 1
            image = die_image(self.sides, colour, paint.length(max(pitch - 2, _DIE / 2)), shown)
            if unrest:
                image = pygame.transform.rotozoom(image, unrest**2 * (620 + 170 * index), 1 + 0.25 * unrest)
                x -= unrest**2 * (10 - 8 * index)
                y -= abs(math.sin(unrest * (8 + 2 * index))) * 9 * unrest
            paint.image(image, (x, y))
            if index in self.replaced and not unrest:
                _tag_first_face(paint, self.replaced[index], (x - pitch * 0.1, y - _DIE * 0.48))
        if settled == 1:
            paint.text(self.note, box.inflate(-16, 0), theme.SUBHEADING, align="right")


@dataclass(frozen=True)
class Toss:
    """A throw beside a ship."""

    throw: Throw
    beside: Beside
    tumble: float
    """The share of its time on screen that it spends rolling."""

    def draw(self, pen: Pen, progress: float) -> None:
        effects, dice = self.throw.effects, FRect(0, 0, self.throw.width(pen.paint), _HEIGHT)
        width = max([dice.w, *(pen.paint.width(text, theme.SMALL) + 16 for text in effects)])
        box = self.beside.place(pen, (width, _HEIGHT + len(effects) * _CAPTION + 3 * bool(effects)))
        pen.paint.box(box, (*theme.SPACE, 225), theme.mix(self.throw.colour, theme.SPACE, 0.4), radius=9)
        dice.midtop = box.midtop
        self.throw.draw(pen.paint, dice, min(1.0, progress / self.tumble) if self.tumble else 1)
        for line, text in enumerate(effects):
            place = FRect(box.x, dice.bottom - 1 + line * _CAPTION, box.w, _CAPTION)
            pen.paint.text(text, place, theme.SMALL, theme.GOLD, "centre")
