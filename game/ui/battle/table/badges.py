"""The small marks that say what a ship has and can do: on its rim, and in a row for lists."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.battle.content.spec import Spec
from game.core.plane import Point, ahead
from game.ui.art.dice import die_outline, numeral
from game.ui.art.miniatures.finishing import outlined
from game.ui.kit import theme
from game.ui.kit.icons import icon

_MOST_PIPS = 3
_NUMBERED_FROM = 11
"""Pixels."""
_OVERSAMPLE = 4
_PIP_WIDTH = 0.5
_SMALLEST = 5
_ARMOUR: theme.Rgb = (190, 200, 216)


def _circle(radius: float) -> list[Point]:
    return [ahead((0, 0), angle, radius) for angle in range(0, 360, 15)]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


# The outline, then what is cut into it, from -1 to 1. Outlines differ, since the cuts are lost when small.
_SHAPES: dict[str, list[list[Point]]] = {
    "ram": [[(-1, -1), (0.1, -1), (1, 0), (0.1, 1), (-1, 1), (-0.25, 0)]],
    "board": [_circle(1), _box(-0.45, -0.6, -0.2, 0.65), [(-0.3, -0.62), (0.68, -0.22), (-0.3, 0.18)]],
    "carrier": [_box(-1, -0.8, 1, 0.8), _box(-0.36, -0.8, 0.36, -0.24), _box(-0.36, 0.24, 0.36, 0.8)],
    "play": [[(-0.65, -0.85), (0.9, 0), (-0.65, 0.85)]],
    "move": [[(-1, -0.3), (0, -0.3), (0, -0.9), (1, 0), (0, 0.9), (0, 0.3), (-1, 0.3)]],
    "fire": [[ahead((0, 0), 45 * corner, 0.42 if corner % 2 else 1.1) for corner in range(8)]],
    "star": [[ahead((0, 0.1), 36 * corner - 90, 0.5 if corner % 2 else 1.1) for corner in range(10)]],
    "shield": [
        [(-0.95, -0.95), (0.95, -0.95), (0.95, 0.2), (0.55, 0.75), (0, 1.05), (-0.55, 0.75), (-0.95, 0.2)]
    ],
    "ammunition": [
        [(-0.75, 1), (-0.75, -0.3), (-0.45, -0.8), (0, -1.1), (0.45, -0.8), (0.75, -0.3), (0.75, 1)]
    ],
    "cloak": [
        [(-1.1, 0), (-0.5, -0.7), (0.5, -0.7), (1.1, 0), (0.5, 0.7), (-0.5, 0.7)],
        _box(-0.7, -0.13, 0.7, 0.13),
    ],
    "heat": [[(0, -1.15), *(ahead((0, 0.18), angle, 0.86) for angle in range(-30, 211, 20))]],
    "mine": [[ahead((0, 0), 22.5 * corner, 0.78 if corner % 2 else 1.15) for corner in range(16)]],
    "charge": [[ahead((0, 0), 60 * corner, 1.08) for corner in range(6)]],
    "pip": [_box(-1, -0.75, 1, 0.75)],
    "count": [_box(-1, -0.8, 1, 0.8)],
}
_COLOURS = {
    "ram": theme.RAM,
    "board": theme.BOARD,
    "carrier": theme.CARRIER,
    "play": theme.MUTED,
    "move": theme.MOVE,
    "fire": theme.FIRE,
    "star": theme.GOLD,
}


class Mark(NamedTuple):
    shape: str
    """"die", one of `_SHAPES`, or the name of any icon, which is drawn on a dark disc."""
    colour: theme.Rgb
    number: int | None = None
    """A figure to write on it, where there is room."""
    sides: int = 0
    """A die's."""
    lost: bool = False
    inverse: bool = False
    """Whether its figure is dark on light, which tells two seats apart without colour."""
    share: float = 0.8
    """Its size, against the first die's."""

    @classmethod
    def named(cls, name: str) -> "Mark":
        return cls(name, _COLOURS[name])


def traits_of(spec: Spec) -> list[Mark]:
    names = ("ram",) * spec.ram + ("board",) * spec.boarding + ("carrier",) * spec.carrier
    return [Mark.named(name) for name in names]


def strength_of(spec: Spec, dice: int, hardpoints: int, colour: theme.Rgb, player: int = 1) -> list[Mark]:
    """Its dice, then its hardpoints."""
    inverse = player % 2 == 0
    first, elite = (theme.mix(colour, theme.SPACE, shade) for shade in (0.1 * inverse, 0.3))
    marks = [Mark("die", first, spec.die, spec.die, lost=not dice, inverse=inverse, share=1)]
    marks += [Mark("die", elite, sides=spec.die, lost=dice < 2)] * spec.elite
    if spec.hardpoints > _MOST_PIPS:
        return [*marks, Mark("count", theme.MUTED, hardpoints, lost=not hardpoints, share=1)]
    return marks + [Mark("pip", _ARMOUR, lost=index >= hardpoints) for index in range(spec.hardpoints)]


def scaled_mark(mark: Mark, size: float) -> pygame.Surface:
    """Beside a die of this many pixels."""
    return mark_image(mark, max(_SMALLEST, round(size * mark.share)))


@lru_cache(maxsize=512)
def mark_image(mark: Mark, size: int) -> pygame.Surface:
    """This many pixels high, with a dark edge. What is lost is hollow and red."""
    width = max(4, round(size * _PIP_WIDTH)) if mark.shape == "pip" else size
    canvas = pygame.Surface((width * _OVERSAMPLE, size * _OVERSAMPLE), pygame.SRCALPHA)
    edge = _OVERSAMPLE * max(2, round(size / 8)) // 3 + 1

    def draw(polygon: Sequence[Point], colour: theme.Rgb, inset: float = 0) -> None:
        across, down = (side / 2 - edge - inset for side in canvas.size)
        middle = (canvas.width - 1) / 2, (canvas.height - 1) / 2
        pygame.draw.polygon(
            canvas, colour, [(middle[0] + x * across, middle[1] + y * down) for x, y in polygon]
        )

    is_icon = mark.shape not in (*_SHAPES, "die")
    outline, *cuts = (
        [die_outline(mark.sides)] if mark.shape == "die" else _SHAPES.get(mark.shape, [_circle(1)])
    )
    is_numbered = mark.number is not None and size >= _NUMBERED_FROM and not mark.lost
    draw(outline, theme.BAD if mark.lost else theme.SPACE if is_icon else mark.colour)
    if mark.lost or (is_numbered and not mark.inverse):
        draw(outline, theme.mix(theme.SPACE, mark.colour, 0 if mark.lost else 0.3), edge * 1.4)
    for cut in () if is_numbered else cuts:
        draw(cut, theme.SPACE)
    image = pygame.transform.smoothscale(outlined(canvas, edge), (width, size))
    if is_icon and not is_numbered:
        image.blit(face := icon(mark.shape, round(size * 0.8), mark.colour), _centred(face, image))
    if is_numbered:
        drop = {4: 0.14, 10: -0.08, 12: 0.04}.get(mark.sides, 0)
        image.blit(face := _figure(mark, size), _centred(face, image).move(0, round(size * drop)))
    return image


def _figure(mark: Mark, size: int) -> pygame.Surface:
    number = mark.number or 0
    pixels = round(size * (0.62 if number < 10 else 0.54))
    figure = numeral(number, pixels, theme.SPACE if mark.inverse else theme.TEXT)
    return figure.subsurface(figure.get_bounding_rect(40))


def _centred(face: pygame.Surface, image: pygame.Surface) -> pygame.Rect:
    return face.get_rect(x=(image.width - face.width + 1) // 2, y=(image.height - face.height) // 2)


@lru_cache(maxsize=256)
def badge(
    spec: Spec, dice: int, hardpoints: int, colour: theme.Rgb, size: int, player: int = 1
) -> pygame.Surface:
    """Its dice and hardpoints in a row."""
    items = [scaled_mark(mark, size) for mark in strength_of(spec, dice, hardpoints, colour, player)]
    image, x = pygame.Surface((sum(item.width for item in items), size), pygame.SRCALPHA), 0
    for item in items:
        image.blit(item, (x, (size - item.height) // 2))
        x += item.width
    return image
