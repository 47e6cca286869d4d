"""One sun, at the top left, lights every piece."""

import numpy as np

from game.ui.art.noise import Field, rgb
from game.ui.art.terrain.canvas import Canvas

SUN = (-0.58, -0.58, 0.57)
_SUNLIGHT = rgb((1.15, 1.09, 1.0))
_SKYLIGHT = rgb((0.19, 0.22, 0.31))


def sunward(canvas: Canvas, height: Field) -> Field:
    """How squarely a relief faces the sun, from -1 to 1. Heights are in inches."""
    fall, run = np.gradient(height, 1 / canvas.scale)
    facing: Field = (SUN[2] - SUN[0] * run - SUN[1] * fall) / np.sqrt(1 + run * run + fall * fall)
    return facing


def lit(colour: Field, facing: Field) -> Field:
    """Warm sunlight over a cold fill that keeps shadowed sides from vanishing into space."""
    return colour * (_SUNLIGHT * np.maximum(facing, 0) + _SKYLIGHT * (1 + 0.45 * np.minimum(facing, 0)))


def cast_shadow(canvas: Canvas, height: Field, longest: float) -> Field:
    """From 0 in the open to 1 behind something taller, for shadows up to `longest` inches."""
    shadow = canvas.blank()
    for share in (0.25, 0.5, 0.75, 1.0):
        step = max(1, round(longest * share * canvas.scale))
        rise = height[:-step, :-step] - height[step:, step:] - 0.7 * step / canvas.scale
        np.maximum(shadow[step:, step:], rise * (4 / longest), out=shadow[step:, step:])
    return np.minimum(shadow, 1)
