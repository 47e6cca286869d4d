"""Where a ship's marks sit: along its base's rim, on the two flanks that the hull leaves bare."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.readiness import Readiness
from game.battle.rules.abilities import shots_of
from game.core.plane import Point, ahead
from game.ui.battle.table.badges import Mark, scaled_mark, strength_of, traits_of
from game.ui.battle.table.pieces import colour_of
from game.ui.battle.table.systems import system_marks

Placed = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and its corner."""

_FLANK, _LONGEST_ARC = 80, 125
"""Degrees: from the bow to the middle of a row of marks, and the most that a row takes before it shrinks."""
_ANGLE_STEP = 6
_HEMMED_IN = 0.86
"""Marks shrink by this beside another base, since they then lie further over the hull."""
_CORNER = 0.58
"""How far a mark reaches from its centre, as a share of its size."""


class Rim(NamedTuple):
    """A row takes any number of marks, and shrinks them to fit."""

    strength: tuple[Mark, ...]
    """On the flank that is lower on the screen."""
    signs: tuple[Mark, ...]


class Neighbour(NamedTuple):
    bearing: float
    halfway: float
    """Pixels from this ship's centre to the middle of the gap between the two bases."""


def still_to_do(state: BattleState, ship: Ship) -> tuple[str, ...]:
    """Names of marks."""
    if state.progress.stage != "turn" or ship.player != state.progress.to_act:
        return ()
    if state.ruleset.options.alternates and ship.id != state.progress.active:
        return ()
    return ("move",) * ("moved" not in ship.deeds) + ("fire",) * shots_of(state, ship)


def can_do(state: BattleState, ship: Ship, standing: Readiness | None) -> tuple[str, ...]:
    """Names of marks, with one for a whole activation that is yet to come."""
    return ("play",) if standing == "waiting" else still_to_do(state, ship)


def rim_of(state: BattleState, ship: Ship, to_do: Sequence[str]) -> Rim:
    strength = strength_of(
        ship.spec, ship.dice, ship.hardpoints, colour_of(state.setup, ship.player), ship.player
    )
    names = ("star",) * (ship.name in state.setup.named_ships) + tuple(to_do)
    return Rim(tuple(strength), (*traits_of(ship.spec), *system_marks(state, ship), *map(Mark.named, names)))


def mark_size(radius: float, zoom: float) -> float:
    """Points, on a base of this radius in inches."""
    return min(24, 0.95 * radius * zoom, max(8, zoom * (0.35 + 0.18 * radius)))


def place_marks(
    rim: Rim, radius: float, heading: float, size: int, neighbours: tuple[Neighbour, ...] | None
) -> tuple[Placed, ...]:
    """In pixels from the ship's centre. None crosses halfway to a neighbour.

    If the neighbours are not known, every mark keeps inside the base.
    """
    return _placed(rim, radius, round(heading / _ANGLE_STEP) * _ANGLE_STEP % 360, size, neighbours)


@lru_cache(maxsize=2048)
def _placed(
    rim: Rim, radius: float, heading: int, size: int, neighbours: tuple[Neighbour, ...] | None
) -> tuple[Placed, ...]:
    if neighbours and min(each.halfway for each in neighbours) < radius + size / 4:
        size = round(size * _HEMMED_IN)
    lower = 1 if heading <= 90 or heading > 270 else -1
    rows = (
        _row(rim.strength, radius, heading + lower * _FLANK, -1, size, neighbours),
        _row(rim.signs, radius, heading - lower * _FLANK, 1, size, neighbours),
    )
    return tuple(
        (image, (round(x - image.width / 2), round(y - image.height / 2)))
        for row in rows
        for image, (x, y) in reversed(list(row))
    )


def _row(
    marks: Sequence[Mark],
    radius: float,
    middle: float,
    way: int,
    size: int,
    neighbours: tuple[Neighbour, ...] | None,
) -> Iterator[tuple[pygame.Surface, Point]]:
    """`way` makes it read from left to right."""
    room = math.radians(_LONGEST_ARC) * radius
    if (wanted := sum(scaled_mark(mark, size).width for mark in marks)) > room:
        size = int(size * room / wanted)
    images = [scaled_mark(mark, size) for mark in marks]
    length = sum(image.width for image in images)
    degrees_a_pixel, along = min(math.degrees(0.94 / radius), _LONGEST_ARC / max(1, length)), -length / 2
    for mark, image in zip(marks, images, strict=True):
        angle = middle + way * (along + image.width / 2) * degrees_a_pixel
        along += image.width
        if mark.shape == "pip":
            image = pygame.transform.rotozoom(image, 90 - angle, 1)
        yield (
            image,
            ahead((0, 0), angle, furthest_out(radius, angle, size * mark.share * _CORNER, neighbours)),
        )


def furthest_out(radius: float, angle: float, half: float, neighbours: Sequence[Neighbour] | None) -> float:
    """How far from the centre, up to `radius`, something that is twice `half` across may sit."""
    if neighbours is None:
        return radius - half
    towards = ((each.halfway - half, math.cos(math.radians(angle - each.bearing))) for each in neighbours)
    return min([radius, *(room / share for room, share in towards if share > 0.01)])
