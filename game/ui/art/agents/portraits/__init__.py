"""An agent's portrait: head and shoulders under one lamp."""

from functools import lru_cache

import pygame

from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits.background import developed, paint_shadow, wall
from game.ui.art.agents.portraits.clothes import paint_clothes
from game.ui.art.agents.portraits.face import paint_face, paint_lamplight
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas
from game.ui.art.agents.portraits.hair import paint_hair, paint_hair_behind
from game.ui.art.agents.portraits.moods import DEAD, MAD, Mood, strained
from game.ui.art.agents.portraits.proportions import Proportions

_STRAIN_STEPS = 10
_SHEETS = (320, 512, 768)
"""It is painted at least twice as large as it is wanted, if one of these allows, and shrunk."""


def likeness(who: Person, pixels: int, strain: float = 0.0, is_dead: bool = False) -> pygame.Surface:
    """`strain` runs from 0, sound, to 1, mad. The surface is shared: copy it before drawing on it."""
    step = round(min(max(strain, 0), 1) * _STRAIN_STEPS) / _STRAIN_STEPS
    return _sized(who, DEAD if is_dead else MAD if step == 1 else strained(step), max(1, pixels))


@lru_cache(maxsize=64)
def _sized(who: Person, mood: Mood, pixels: int) -> pygame.Surface:
    side = next((side for side in _SHEETS if side >= 2 * pixels), _SHEETS[-1])
    return pygame.transform.smoothscale(_sheet(who, mood, side), (pixels, pixels))


@lru_cache(maxsize=8)
def _sheet(who: Person, mood: Mood, pixels: int) -> pygame.Surface:
    proportions = Proportions(who, mood)
    ink = FlatCanvas(wall(proportions, pixels))
    for paint in (paint_shadow, paint_hair_behind, paint_clothes, paint_face, paint_lamplight, paint_hair):
        paint(ink, proportions)
    return pygame.transform.flip(developed(ink.surface, mood), who.faces_right, False)
