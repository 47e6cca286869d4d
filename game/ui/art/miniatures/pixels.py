"""Float images, indexed [row, column] or [channel, row, column], and their way to and from surfaces."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Grid = NDArray[np.floating[Any]]


def rgb(colour: str | tuple[int, int, int]) -> Grid:
    return np.array(pygame.Color(colour).normalized[:3], np.float32)


def axis(size: int) -> Grid:
    """The centres of `size` pixels that span -1 to 1."""
    return ((np.arange(size) + 0.5) * 2 / size - 1).astype(np.float32)


def saturate(values: Grid) -> Grid:
    return values.clip(0.0, 1.0)


def blur(image: Grid, radius: int) -> Grid:
    """A tent blur of the last two axes, with nothing beyond the edges."""
    if radius < 1:
        return image
    for _ in range(4):
        length = image.shape[-2]
        padded = np.zeros((*image.shape[:-2], length + 2 * radius, image.shape[-1]), np.float32)
        padded[..., radius:-radius, :] = image / (2 * radius + 1)
        total = padded[..., :length, :].copy()
        for shift in range(1, 2 * radius + 1):
            total += padded[..., shift : shift + length, :]
        image = total.swapaxes(-1, -2)
    return image


def shrink(image: Grid, factor: int) -> Grid:
    """Average blocks of pixels. `factor` must divide both sides."""
    rows = image[..., ::factor, :].copy()
    for shift in range(1, factor):
        rows += image[..., shift::factor, :]
    blocks = rows[..., ::factor].copy()
    for shift in range(1, factor):
        blocks += rows[..., shift::factor]
    blocks /= factor * factor
    return blocks


def haze(image: Grid, reach: float) -> Grid:
    """A wide blur, done on a coarse copy for speed. `reach` is in pixels."""
    height, width = image.shape[-2:]
    factor = max(1, round(reach / 4))
    spare = [(0, 0)] * (image.ndim - 2) + [(0, -height % factor), (0, -width % factor)]
    coarse = blur(shrink(np.pad(image, spare), factor), max(1, round(reach / factor / 2)))
    return _enlarge(_enlarge(coarse.swapaxes(-1, -2), factor).swapaxes(-1, -2), factor)[..., :height, :width]


def _enlarge(image: Grid, factor: int) -> Grid:
    last = image.shape[-2] - 1
    source = ((np.arange((last + 1) * factor) + 0.5) / factor - 0.5).clip(0, last)
    before = source.astype(np.intp)
    blend = (source - before).astype(np.float32)[:, None]
    rows: Grid = image.take(before, -2) * (1 - blend) + image.take(np.minimum(before + 1, last), -2) * blend
    return rows


def to_surface(premultiplied: Grid, alpha: Grid) -> pygame.Surface:
    height, width = alpha.shape
    texels = np.empty((height, width, 4), np.uint8)
    texels[..., 2::-1] = (saturate(premultiplied / np.maximum(alpha, 1e-4)) * 255 + 0.5).transpose(1, 2, 0)
    texels[..., 3] = saturate(alpha) * 255 + 0.5
    return pygame.image.frombytes(texels.tobytes(), (width, height), "BGRA")
