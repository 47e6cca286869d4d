"""Fractal noise, and the arithmetic that turns fields of numbers into pictures.

A field is indexed [y, x]. A colour field is indexed [channel, y, x] and runs from 0 to 1.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Rng = np.random.Generator

SMOOTH, CLOUDY, ROUGH = 2.3, 1.75, 1.3
"""How fast fine detail falls away."""

_TILE = 512
_FEATURES_PER_TILE = 4


def seeded(*seeds: int) -> Rng:
    return np.random.default_rng([seed % 2**32 for seed in seeds])


def fractal(rng: Rng, x: Field, y: Field, falloff: float = CLOUDY) -> Field:
    """Noise of mean 0 and deviation 1, whose largest features are about one unit across.

    It reads one shared tile at an angle and offset drawn from `rng`, which is far cheaper than
    summing octaves and does not depend on how finely `x` and `y` are spaced.
    """
    angle, left, top = rng.random(3).tolist()
    texels = _TILE / _FEATURES_PER_TILE
    cos, sin = texels * math.cos(angle * math.tau), texels * math.sin(angle * math.tau)
    across = (x * cos + left * _TILE) - y * sin
    down = (x * sin + top * _TILE) + y * cos
    column, row = np.floor(across), np.floor(down)
    across -= column
    down -= row
    stride = _TILE + 1
    index = ((row.astype(np.int32) & (_TILE - 1)) * stride + (column.astype(np.int32) & (_TILE - 1))).astype(
        np.intp
    )
    tile = _tile(falloff)
    upper = mix(tile.take(index), tile[1:].take(index), across)
    lower = mix(tile[stride:].take(index), tile[stride + 1 :].take(index), across)
    return mix(upper, lower, down)


@cache
def _tile(falloff: float) -> Field:
    """Seamless noise, flattened, with its first row and column repeated at the far sides."""
    rng = seeded(round(falloff * 100))
    cycles = (np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE)) * _TILE).astype(np.float32)
    strength = np.maximum(cycles, _FEATURES_PER_TILE) ** -falloff
    strength *= smoothstep(1, _FEATURES_PER_TILE, cycles) * smoothstep(_TILE / 2, _TILE / 4, cycles)
    phase = rng.random(cycles.shape, np.float32) * math.tau
    tile = np.fft.irfft2(strength * (np.cos(phase) + 1j * np.sin(phase)))
    return np.pad(tile / tile.std(), (0, 1), mode="wrap").astype(np.float32).ravel()


def mix(start: Field, end: Field, share: Field | float) -> Field:
    return start + (end - start) * share


def smoothstep(low: float, high: float, value: Field) -> Field:
    """0 at `low`, easing to 1 at `high`; either may be the greater."""
    share: Field = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def blur(field: Field, radius: float) -> Field:
    """Close to a Gaussian blur whose deviation is `radius` pixels, over the last two axes."""
    reach = max(1, round(radius))
    for axis in (-1, -2, -1, -2):
        lines = field.swapaxes(axis, 0)
        padded = np.concatenate([lines[:1].repeat(reach + 1, 0), lines, lines[-1:].repeat(reach, 0)])
        sums = padded.cumsum(0)
        field = ((sums[2 * reach + 1 :] - sums[: len(lines)]) / (2 * reach + 1)).swapaxes(axis, 0)
    return np.ascontiguousarray(field)


def rgb(colour: str | Sequence[float]) -> Field:
    """A "#rrggbb" colour, or three shares, shaped to multiply a field."""
    shares = pygame.Color(colour).normalized[:3] if isinstance(colour, str) else colour
    return np.array(shares, np.float32).reshape(3, 1, 1)


def ramp(value: Field, colours: Sequence[Field]) -> Field:
    """Colours spread evenly over values from 0 to 1."""
    stops = np.concatenate(colours, axis=1)[:, :, 0]
    steps = np.linspace(0, len(colours) - 1, 1024)
    table = np.array([np.interp(steps, np.arange(len(colours)), channel) for channel in stops], np.float32)
    return table.take((np.clip(value, 0, 1) * 1023).astype(np.intp), axis=1)


def to_surface(colour: Field, alpha: Field | None = None) -> pygame.Surface:
    """An opaque surface, or given `alpha` a translucent one. No display is needed."""
    height, width = colour.shape[1:]
    surface = pygame.Surface((width, height), 0 if alpha is None else pygame.SRCALPHA, 32)
    packed = np.zeros((height, width), np.uint32)
    channels = [*colour] if alpha is None else [*colour, alpha]
    for channel, shift in zip(channels, surface.get_shifts(), strict=False):
        packed |= np.clip(channel * 255 + 0.5, 0, 255).astype(np.uint32) << shift
    pygame.surfarray.pixels2d(surface).T[:] = packed
    return surface
