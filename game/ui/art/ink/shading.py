"""How light falls on a shape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.ui.art.ink.shapes import Box, grid, reframed
from game.ui.art.ink.textures import brushwork, clouds, hatching
from game.ui.art.noise import SMOOTH, Field, blur, mix, rgb, smoothstep


@dataclass(frozen=True)
class Light:
    """`z` is pixels towards the viewer: below 0 it is behind things, and only rims them."""

    x: float
    y: float
    z: float
    colour: str
    power: float = 1.5
    reach: float = 500
    """How far off its power has halved."""


@dataclass(frozen=True)
class Stuff:
    """What a shape is made of."""

    colour: str
    stain: str | None = None
    """A second colour, in blotches."""
    wet: float = 0
    bumps: float = 0.3
    grain: float = 40
    """The size of the bumps, in pixels."""
    stretch: float = 1
    """Below 1 the bumps hang in folds, and above 1 they lie in wrinkles."""
    hatch: float = 1
    creases: float = 0
    """Sharp furrows, as in gut, bark or crumpled cloth."""

    def dyed(self, colour: str, stain: str | None = None) -> "Stuff":
        return replace(self, colour=colour, stain=stain)


def shade(
    box: Box,
    height: Field,
    stuff: Stuff,
    lights: Sequence[Light],
    ambient: Field,
    tint: Field | None = None,
    rim: Field | float = 1,
) -> Field:
    """The colour of each pixel of a volume.

    `tint` is a colour field in place of the stuff's colour, and `rim` is where a light behind can reach.
    """
    surface = height
    if stuff.bumps or stuff.creases:
        noise = clouds(box, stuff.grain, 11, stuff.stretch, SMOOTH)
        depth = stuff.grain * min(1, stuff.stretch) * 0.035
        surface = height + (noise * stuff.bumps + np.sqrt(np.abs(noise) + 0.02) * stuff.creases * 2) * depth
    down, across = np.gradient(surface)
    nz = 1 / np.sqrt(across * across + down * down + 1)
    nx, ny = -across * nz, -down * nz
    marks = hatching(box, height) * (0.11 * stuff.hatch) + brushwork(box) * (0.06 * stuff.hatch)
    hollow = 1 - smoothstep(0.2, 4.5, blur(surface, 4) - surface) * 0.85
    x, y = grid(box)
    diffuse = ambient * (0.55 + 0.45 * nz - 0.35 * ny)
    shine = np.zeros_like(diffuse)
    for light in lights:
        dx, dy = light.x - x, light.y - y
        far = np.sqrt(dx * dx + dy * dy + (light.z**2 + 1))
        dx, dy, dz = dx / far, dy / far, light.z / far
        power = light.power / (1 + (far / light.reach) ** 3)
        power *= _unshadowed(box, height, light) if light.z > 0 else rim
        facing = nx * dx + ny * dy + nz * dz
        lit = (
            smoothstep(0.08, 0.24, facing + marks) * 0.42 + smoothstep(0.3, 1.0, facing + marks * 0.6) * 0.58
        )
        diffuse += rgb(light.colour) * (lit * power * (1 if light.z > 0 else 1.8))
        if stuff.wet:
            mirror = (facing + nz) / np.sqrt(2.001 + 2 * dz)
            glint = smoothstep(0.978, 0.993, mirror) + smoothstep(0.85, 1, mirror) * 0.13
            shine += (rgb(light.colour) * 0.7 + 0.3) * (glint * power * stuff.wet * 0.6)
    colour = rgb(stuff.colour) if tint is None else tint
    if stuff.stain:
        colour = mix(
            colour, rgb(stuff.stain), smoothstep(-0.4, 1.6, clouds(box, stuff.grain * 2.5, 12, stuff.stretch))
        )
    shaded: Field = (colour * diffuse + shine) * hollow
    return shaded


def _unshadowed(box: Box, height: Field, light: Light) -> Field:
    """0 where a higher part of the volume stands between a pixel and the light."""
    dx, dy = light.x - (box[0] + box[2]) / 2, light.y - (box[1] + box[3]) / 2
    flat = math.hypot(dx, dy) + 1
    blocked = np.zeros_like(height)
    for step in (3, 6, 10, 15, 21, 28, 37, 48):
        right, down = round(dx / flat * step), round(dy / flat * step)
        ahead = reframed(height, box, (box[0] + right, box[1] + down, box[2] + right, box[3] + down))
        np.maximum(blocked, ahead - height - step * light.z / flat, out=blocked)
    return smoothstep(4, 0.5, blocked)
