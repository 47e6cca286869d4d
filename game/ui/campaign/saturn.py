"""Saturn, the black ring round it, and the waves of its signal."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.core.plane import Point
from game.ui.art.noise import ROUGH, Field, fractal, mix, ramp, rgb, seeded, smoothstep, to_surface
from game.ui.art.terrain.canvas import Picture, over
from game.ui.campaign.parts import SIGNAL

_REACH, _TILT, _OPENING = 2.85, math.radians(-15), 0.3
_BLACK_RING = 2.58
"""In the planet's radii."""
_LOUDEST = 12


def _globe(x: Field, y: Field, pixel: float) -> Picture:
    far = np.hypot(x, y / 0.92)
    z = np.sqrt(np.clip(1 - far**2, 0, 1))
    bands = fractal(seeded(4), x * 0.02, (y - _OPENING * z) * 1.1, ROUGH)
    shades = [rgb(each) for each in ("#8d6c44", "#c09c62", "#e0c48c", "#f4e6c0")]
    day = smoothstep(-0.15, 0.85, -0.62 * x - 0.42 * y + 0.62 * z)
    shade = 1 - 0.55 * np.exp(-(((y - _OPENING * z - 0.2) / 0.07) ** 2))
    colour = ramp(0.58 + 0.16 * bands, shades) * (day * shade + rgb((0.06, 0.07, 0.11)))
    return colour, np.clip((1 - far) / pixel + 0.5, 0, 1)


def _rings(x: Field, y: Field, pixel: float, loudness: float) -> Picture:
    far, bearing = np.hypot(x, y / _OPENING), np.arctan2(y / _OPENING, x)
    soft = 2.5 * pixel
    grooves = fractal(seeded(7), far * 1.6, far * 0, ROUGH)
    ice = smoothstep(1.2, 1.5, far) * smoothstep(2.25 + soft, 2.25 - soft, far) * (0.74 + 0.14 * grooves)
    ice *= smoothstep(0.015, 0.04 + soft / 2, np.abs(far - 1.95))
    shadow = 1 - 0.85 * smoothstep(1.02, 0.9, np.abs(0.75 * x + 0.66 * y / _OPENING)) * (
        x * 0.66 > 0.75 * y / _OPENING
    )
    pale = rgb("#e2d0a8") * (0.85 + 0.08 * grooves) * shadow
    off = np.abs(far - _BLACK_RING)
    metal = smoothstep(0.12 + soft, 0.12 - soft, off)
    lamps = smoothstep(0.2, 0.7, np.cos(bearing * 36) + 2 * loudness - 0.7)
    seam = np.exp(-((off / (0.012 + soft / 2)) ** 2)) * lamps * (0.45 + 0.55 * loudness)
    cold = rgb([channel / 255 for channel in SIGNAL])
    plates = rgb("#1a1f2a") * (1 + 0.35 * np.sign(np.cos(bearing * 18)) + 2.2 * smoothstep(0.07, 0.12, off))
    halo = np.exp(-((off / 0.16) ** 2)) * (0.15 + 0.5 * loudness)
    return over((mix(plates, cold, seam), metal), over((pale, np.clip(ice, 0, 1)), (cold, halo)))


@lru_cache(maxsize=3)
def saturn_picture(width: int, signal: int) -> pygame.Surface:
    """The louder the signal, the more of the black ring is lit."""
    pixel, height = 2 * _REACH / width, round(width * 0.46)
    across = (np.arange(width, dtype=np.float32)[None, :] - width / 2) * pixel
    down = (np.arange(height, dtype=np.float32)[:, None] - height / 2) * pixel
    x = across * math.cos(_TILT) + down * math.sin(_TILT)
    y = down * math.cos(_TILT) - across * math.sin(_TILT)
    colour, alpha = _rings(x, y, pixel, min(1, signal / _LOUDEST))
    globe = _globe(x, y, pixel)
    return to_surface(*over((colour, alpha * (y > 0)), over(globe, (colour, alpha * (y <= 0)))))


def draw_waves(surface: pygame.Surface, centre: Point, first: float, pitch: float, signal: int) -> None:
    """One for each point of the signal, so that it spreads across the sector as it grows. In pixels."""
    layer, count = pygame.Surface(surface.size), min(signal, 2 * _LOUDEST)
    for wave in range(count):
        radius, strength = first + pitch * wave, 0.42 * (1 - 0.6 * wave / count)
        for share, weight in ((0.03, 0.4), (0.06, 0.26), (0.11, 0.15), (0.2, 0.07), (0.8, 0.014)):
            ink = [round(channel * strength * share) for channel in SIGNAL]
            pygame.draw.aacircle(layer, ink, centre, radius, max(1, round(pitch * weight)))
    surface.blit(layer, special_flags=pygame.BLEND_RGB_ADD)
