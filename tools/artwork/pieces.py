"""Decorators that turn a painting function into tiles or sprites. The function's name is the label."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import pygame

from game.ui.art.agents.canvas import Canvas
from game.ui.art.agents.lighting import picture
from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits import likeness

TILE_PIXELS, SPRITE_PIXELS = 64, 128

Painter = Callable[[Canvas], None]
Kind = Literal["wall", "obstacle", "screen", ""]

_FACINGS = ("", "-left", "-up", "-right")


@dataclass(frozen=True)
class Tile:
    label: str
    paint: Painter
    kind: Kind = ""
    odds: tuple[float, ...] = (1,)
    """How often each variant is chosen."""
    size: tuple[int, int] = (1, 1)
    seamless: bool = False
    turns: bool = False
    light: tuple[int, str] | None = None

    def pictures(self) -> Iterator[tuple[str, int, pygame.Surface]]:
        """Each label, variant and picture."""
        for variant in range(len(self.odds)):
            canvas = Canvas(TILE_PIXELS * 3, _seed(self.label), self.size, variant, self.seamless)
            self.paint(canvas)
            for turns, facing in enumerate(_FACINGS if self.turns else _FACINGS[:1]):
                yield self.label + facing, variant, picture(canvas, TILE_PIXELS, turns)


@dataclass(frozen=True)
class Sprite:
    label: str
    paint: Painter
    overhead: bool = False
    states: tuple[str, ...] = ("",)
    """What follows the label in the name of each variant."""

    def pictures(self) -> Iterator[tuple[str, pygame.Surface]]:
        for variant, state in enumerate(self.states):
            canvas = Canvas(SPRITE_PIXELS * 2, _seed(self.label), variant=variant)
            self.paint(canvas)
            yield self.label + state, picture(canvas, SPRITE_PIXELS, overhead=self.overhead, inked=True)


@dataclass(frozen=True)
class Face:
    label: str
    who: Person
    strain: float = 0

    def pictures(self) -> Iterator[tuple[str, pygame.Surface]]:
        yield self.label, likeness(self.who, SPRITE_PIXELS, self.strain)


def tile(
    kind: Kind = "",
    variants: int = 1,
    size: tuple[int, int] = (1, 1),
    turns: bool = False,
    light: tuple[int, str] | None = None,
) -> Callable[[Painter], Tile]:
    """Furniture, painted facing down. One that `turns` also comes as LABEL-left, LABEL-up and LABEL-right.

    The parts of a large piece are LABEL-COLUMN-ROW.
    """
    odds = (1,) * variants
    return lambda paint: Tile(_label(paint), paint, kind, odds, size, False, turns, light)


def floor(
    variants: int = 4, rare: int = 0, kind: Kind = "", light: tuple[int, str] | None = None
) -> Callable[[Painter], Tile]:
    """Seamless ground. The last `rare` of its variants are seldom chosen."""
    odds = (1,) * (variants - rare) + (0.15,) * rare
    return lambda paint: Tile(_label(paint), paint, kind, odds, seamless=True, light=light)


def wall(variants: int = 2, rare: int = 0) -> Callable[[Painter], Tile]:
    """A wall's top or, named LABEL_face, its front."""
    return floor(variants, rare, "wall")


def sprite(overhead: bool = False) -> Callable[[Painter], Sprite]:
    """A figure is painted from `overhead` and facing right, because the game rotates it."""
    return lambda paint: Sprite(_label(paint), paint, overhead)


def doorway(paint: Callable[[Canvas, bool], None]) -> Sprite:
    """A door, shut and open. It is seen from the front or, named LABEL_side, from above in a side wall."""
    return Sprite(_label(paint), lambda canvas: paint(canvas, bool(canvas.variant)), states=("", "-open"))


def _label(paint: Callable[..., None]) -> str:
    return paint.__name__.strip("_").replace("_", "-")


def _seed(label: str) -> int:
    return zlib.crc32(label.encode())
