"""An agent drawn large, cut out, under a hard light: for scenes of fear, madness and loss."""

from functools import lru_cache

import pygame

from game.ui.art.agents.people import Person
from game.ui.art.agents.portraits.moods import CALM, Mood
from game.ui.art.agents.portraits.proportions import Proportions
from game.ui.art.agents.portraits.relief import colours, edges, relief
from game.ui.art.ink.shading import Light, Stuff, shade
from game.ui.art.ink.shapes import grid
from game.ui.art.ink.textures import brushwork, hatching
from game.ui.art.noise import rgb, smoothstep, to_surface

_MOST_PIXELS = 720
"""A larger bust is this one enlarged."""
_SKIN_AND_CLOTH = Stuff("#ffffff", bumps=0, hatch=0.6)


@lru_cache(maxsize=6)
def bust(who: Person, pixels: int, mood: Mood = CALM) -> pygame.Surface:
    """A square on clear ground, cut off at the chest. The surface is shared: copy it before drawing on it."""
    side = min(max(pixels, 32), _MOST_PIXELS)
    s = Proportions(who, mood)
    colour, alpha = colours(s, side)
    box = (0, 0, side, side)
    lights = [
        Light(x * side, y * side, z * side, hue, power, side * 1.05) for x, y, z, hue, power in _lamps(mood)
    ]
    lit = shade(
        box, relief(s, alpha), _SKIN_AND_CLOTH, lights, rgb("#34303e"), colour * 0.94 + 0.04, edges(alpha)
    )
    lit *= 0.3 + 0.7 * smoothstep(side, side * 0.62, grid(box)[1] + hatching(box) * side * 0.04)
    surface = to_surface(lit * (1 + brushwork(box) * 0.045), alpha)
    return surface if side == pixels else pygame.transform.smoothscale(surface, (max(1, pixels),) * 2)


def _lamps(mood: Mood) -> list[tuple[float, float, float, str, float]]:
    """Where each lamp is, in sides of the picture, and its colour and power."""
    if mood.is_lifeless:
        return [(0.2, -0.15, 0.42, "#bcd4e8", 1.3), (1.1, 0.6, -0.3, "#506890", 1.0)]
    if mood.strain > 0.9:
        return [(0.15, 1.0, 0.34, "#e8e8c0", 1.35), (1.05, 0.15, -0.2, "#ff3020", 1.9)]
    if mood.strain > 0.5:
        return [(-0.05, 0.6, 0.42, "#ffe8c8", 1.2), (1.1, 0.3, -0.25, "#ff5038", 1.5)]
    return [(0, 0.15, 0.52, "#fff0dc", 1.3), (1.1, 0.3, -0.25, "#80c0e0", 1.4)]
