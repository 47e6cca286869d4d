"""What is seen beyond an adventure's floors: Saturn, Earth, the stars, and the layers of the Psychosphere."""

import math
from collections.abc import Callable

import numpy as np
import pygame

from game.ui.art.noise import ROUGH, SMOOTH, Field, fractal, mix, ramp, rgb, seeded, smoothstep, to_surface
from game.ui.art.starfield import Starfield
from game.ui.art.terrain.canvas import Picture, over

_WIDEST_PAINTED = 1200
"""Pixels. A larger vista is enlarged, since its stars are drawn apart."""


def plane(size: tuple[int, int], widest: int) -> tuple[Field, Field, float]:
    """Coordinates from the middle, in heights, and the size of a pixel in them."""
    width = min(size[0], widest)
    height = max(1, round(width * size[1] / size[0]))
    across = (np.arange(width, dtype=np.float32)[None, :] - width / 2) / height
    down = (np.arange(height, dtype=np.float32)[:, None] - height / 2) / height
    return across, down, 1 / height


def _saturn(across: Field, down: Field, pixel: float) -> Picture:
    radius, tilt, opening = 0.4, math.radians(-19), 0.2
    across, down, pixel = (across - 0.2) / radius, (down - 0.02) / radius, pixel / radius
    x, y = across * math.cos(tilt) + down * math.sin(tilt), down * math.cos(tilt) - across * math.sin(tilt)
    out = np.hypot(x, y / 0.91)
    z = np.sqrt(np.clip(1 - out**2, 0, 1))
    latitude = y - opening * z
    bands = fractal(seeded(11), x * 0.015, latitude * 0.9, ROUGH) + 0.2 * fractal(seeded(2), x, latitude * 7)
    day = smoothstep(-0.1, 0.95, -0.78 * x - 0.3 * y + 0.5 * z)
    day *= 1 - 0.7 * smoothstep(0.13, 0.09, np.abs(latitude - 0.3))
    cloud = ramp(0.55 + 0.14 * bands, [rgb(each) for each in ("#6f5637", "#b08f5c", "#d9bf8b", "#f1e4c2")])
    globe = cloud * (0.9 * day + rgb((0.035, 0.04, 0.065))), np.clip((1 - out) / pixel + 0.5, 0, 1)
    far = np.hypot(x, y / opening)
    grooves = fractal(seeded(5), far * 1.3, far * 0, ROUGH)
    ice = (
        smoothstep(1.22, 1.55, far) * smoothstep(2.3, 2.27, far) * smoothstep(0.02, 0.05, np.abs(far - 1.97))
    )
    behind = smoothstep(1.0, 0.93, np.abs(0.82 * x + 0.57 * y / opening)) * (0.57 * x > 0.82 * y / opening)
    rings = rgb("#cdbd9c") * (0.72 + 0.1 * grooves) * (1 - 0.8 * behind)
    dense = np.clip(ice * (0.8 + 0.13 * grooves), 0, 1)
    return over((rings, dense * (y > 0)), over(globe, (rings, dense * (y <= 0))))


def _earth(across: Field, down: Field, pixel: float) -> Picture:
    x, y = (across - 0.15) / 0.85, (down - 0.62) / 0.85
    out = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - out**2, 0, 1))
    east, north = x / (1 + z) * 1.6, y / (1 + z) * 1.6
    land = smoothstep(0.25, 0.4, fractal(seeded(21), east, north))
    cloud = smoothstep(0.2, 1.5, fractal(seeded(22), east * 1.5, north * 2.6))
    ground = mix(mix(rgb("#12305a"), rgb("#4d5334"), land), rgb("#dfe6ee"), cloud)
    air = np.exp(-np.abs(out - 1) / 0.025)
    day = smoothstep(-0.2, 1.0, -0.6 * x - 0.75 * y)
    globe = ground * (day + 0.05), np.clip((1 - out) / pixel * 0.85 + 0.5, 0, 1)
    return over((rgb("#6fb2ff") + 0 * air, air * (0.15 + 0.6 * day)), globe)


_BODIES: dict[str, Callable[[Field, Field, float], Picture]] = {"saturn": _saturn, "earth": _earth}


def sky(name: str, size: tuple[int, int]) -> pygame.Surface:
    """The stars, and in front of them the planet of that name, if there is one."""
    surface = pygame.Surface(size)
    Starfield(6).draw(surface, (0, 0))
    surface.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    if name in _BODIES:
        body = to_surface(*_BODIES[name](*plane(size, _WIDEST_PAINTED)))
        surface.blit(pygame.transform.smoothscale(body, size))
    return surface


def currents(size: tuple[int, int], colours: tuple[str, str, str], unrest: float) -> pygame.Surface:
    """Veins of light that wind round a pit. With more `unrest`, from 0 to 1, they knot, and eyes open."""
    x, y, _ = plane(size, 720)
    rng, out = seeded(round(unrest * 100)), np.hypot(x, y)
    turn = (0.6 + 2.4 * unrest) / (0.45 + out)
    u, v = x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn)
    flow = fractal(rng, u * (0.5 + unrest), v * 1.3, SMOOTH)
    veins = np.exp(-np.abs(np.sin(flow * (1.5 + 2 * unrest))) * 7)
    haze = smoothstep(-1.6, 2.2, fractal(rng, u, v))
    deep, body, light = map(rgb, colours)
    colour = deep + body * haze**1.5 * 0.62 + light * veins * haze * 0.55
    for left, top, wide in rng.uniform((-0.85, -0.48, 0.025), (0.85, 0.48, 0.09), (round(26 * unrest**2), 3)):
        across, down = (x - float(left)) / float(wide), (y - float(top)) / float(wide)
        lids = smoothstep(0, 0.12, 0.42 * (1 - across**2) - np.abs(down))
        colour = mix(
            colour,
            light
            * smoothstep(0.5, 1.2, np.hypot(across / 0.11, down / 0.45))
            * (0.25 + 0.55 * smoothstep(0.5, 0.3, np.hypot(across, down))),
            lids,
        )
    surface = pygame.Surface(size)
    surface.blit(pygame.transform.smoothscale(to_surface(colour), size))
    return surface


def mist(size: tuple[int, int], tint: str, strength: float) -> pygame.Surface:
    """To be added to a picture, so that its darkness is not empty."""
    x, y, _ = plane(size, 320)
    density = smoothstep(-1.3, 2.4, fractal(seeded(8), x * 0.9, y * 1.3))
    surface = pygame.Surface(size)
    surface.blit(pygame.transform.smoothscale(to_surface(rgb(tint) * density * strength), size))
    return surface
