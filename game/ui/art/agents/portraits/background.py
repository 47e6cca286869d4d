"""The wall behind the person, and the finish of the print. Both go wrong as the strain grows."""

from functools import cache

import numpy as np
import pygame

from game.ui.art.agents.people import blend
from game.ui.art.agents.portraits.flat_canvas import FlatCanvas, path, stroke, whole
from game.ui.art.agents.portraits.moods import Mood
from game.ui.art.agents.portraits.proportions import Proportions
from game.ui.art.noise import Field, fractal, mix, rgb, seeded, smoothstep, to_surface

_DARK, _FEVER = "#090910", "#a02028"
_SHADOW = whole("0,12 13,16 19,32 17,54 12,68 16,77 40,86 46,110! 0,110!")
_HAUNTED_FROM = 0.6


def wall(s: Proportions, pixels: int) -> pygame.Surface:
    y, x = np.mgrid[0:100:112j, -50:50:112j].astype(np.float32)
    glow = smoothstep(88, 8, np.hypot(x + 8, y - 36))
    sway = s.strain**2 * 5 * np.sin(x / 7 + y / 11)
    glow *= 0.52 + 0.48 * _pattern(s.who.wall, x + sway, y + sway)
    light = blend(s.who.backdrop, _FEVER, s.strain * 1.4 - 0.5)
    return pygame.transform.smoothscale(to_surface(mix(rgb(_DARK), rgb(light), glow)), (pixels, pixels))


def _pattern(wall: str, x: Field, y: Field) -> Field:
    """Where the lamplight falls."""
    match wall:
        case "window":
            return smoothstep(
                0.1, 0.25, np.minimum(abs(np.sin((x + y * 0.2) / 9)), abs(np.sin((y - x * 0.2) / 11)))
            )
        case "halo":
            return smoothstep(42, 40, np.hypot(x, y - 42)) * 1.7 - 0.3
        case "rain":
            return smoothstep(-1.5, 1.2, fractal(seeded(1), (x + y * 0.15) / 9, y / 160))
        case "bricks":
            along = x / 6 + np.floor(y / 9) * np.pi / 2
            return smoothstep(0.05, 0.3, np.minimum(abs(np.sin(along)) * 2, abs(np.sin(y * np.pi / 9))))
    return smoothstep(-0.75, -0.1, np.sin((y - x * 0.3) * 0.56))


def paint_shadow(ink: FlatCanvas, s: Proportions) -> None:
    """The person's shadow, which draws away and at last opens its eyes."""
    away = np.array([15 + 15 * s.strain, 7 + 2 * s.strain])
    ink.fill(_DARK, _SHADOW + away, opacity=0.5 + 0.45 * s.strain, soft=2.6 - 1.4 * s.strain)
    eyes = [
        stroke(path(eye), 1.5, 1) + away for eye in ("-3,31 -0.4,32.6 2.4,32.8", "6.6,32.8 9.2,32.6 11.6,31")
    ]
    waking = 0 if s.mood.is_lifeless else (s.strain - _HAUNTED_FROM) / (1 - _HAUNTED_FROM)
    ink.fill(_FEVER, *eyes, opacity=waking, soft=1.2)
    ink.fill("#ffd2b0", *eyes, opacity=waking)


def developed(sheet: pygame.Surface, mood: Mood) -> pygame.Surface:
    """Fades the colours toward those of an old photograph, and lets a strained one slip out of register."""
    strain = 0 if mood.is_lifeless else mood.strain
    grey = pygame.transform.grayscale(sheet)
    grey.set_alpha(230 if mood.is_lifeless else 36)
    sheet.blit(grey)
    if strain > _HAUNTED_FROM:
        for top, tall, slip in ((0.2, 0.014, 1), (0.82, 0.02, -1), (0.9, 0.035, 1.4)):
            band = pygame.Rect(0, top * sheet.height, sheet.width, tall * sheet.height)
            sheet.blit(
                sheet.subsurface(band).copy(),
                band.move(slip * (strain - _HAUNTED_FROM) * sheet.width / 26, 0),
            )
    sheet.blit(_film(sheet.width), special_flags=pygame.BLEND_RGB_MULT)
    return sheet


@cache
def _film(pixels: int) -> pygame.Surface:
    y, x = np.mgrid[0:100:200j, -50:50:200j].astype(np.float32)
    dusk = smoothstep(22, 84, np.hypot(x + 9, y - 42))
    grain = 1 - 0.06 * seeded(0).random(x.shape, np.float32)
    film = to_surface(mix(rgb("#fff8e8"), rgb("#6c748c"), dusk) * grain)
    return pygame.transform.smoothscale(film, (pixels, pixels))
