"""An agent's dossier picture: head and shoulders under one lamp."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.art.agents.people import Person, blend, person
from game.ui.art.agents.portraits.clothes import paint_clothes
from game.ui.art.agents.portraits.face import paint_face
from game.ui.art.agents.portraits.hair import paint_hair, paint_hair_behind
from game.ui.art.agents.portraits.ink import Ink
from game.ui.art.agents.portraits.sitter import Sitter
from game.ui.art.noise import mix, rgb, smoothstep, to_surface

_STRAIN_STEPS = 10
_SHEET_PIXELS = 512


def portrait(seed: int, sex: str, age: int, pixels: int, strain: float = 0.0) -> pygame.Surface:
    """`strain` runs from 0, sound, to 1, mad. The surface is shared: copy it before drawing on it."""
    return _portrait(seed, sex, age, max(1, pixels), round(min(max(strain, 0), 1) * _STRAIN_STEPS))


@lru_cache(maxsize=64)
def _portrait(seed: int, sex: str, age: int, pixels: int, step: int) -> pygame.Surface:
    return pygame.transform.smoothscale(
        _sheet(person(seed, sex, age), step / _STRAIN_STEPS), (pixels, pixels)
    )


@lru_cache(maxsize=8)
def _sheet(who: Person, strain: float) -> pygame.Surface:
    sitter = Sitter(who, strain)
    y, x = np.mgrid[0:100:48j, -50:50:48j]
    glow = smoothstep(70, 5, np.hypot(x - 5, y - 42))
    backdrop = to_surface(mix(rgb("#0b0b12"), rgb(blend(who.backdrop, "#8a1c24", strain)), glow))
    ink = Ink(pygame.transform.smoothscale(backdrop, (_SHEET_PIXELS,) * 2))
    for paint in (paint_hair_behind, paint_clothes, paint_face, paint_hair):
        paint(ink, sitter)
    return ink.surface
