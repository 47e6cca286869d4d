"""Breaking a hull's own picture into pieces, hot and cold."""

from dataclasses import dataclass
from random import Random

import numpy as np
import pygame
from pygame import Vector2

from game.ui.art.miniatures.finishing import solid_part
from game.ui.art.miniatures.pixels import saturate

_MIDDLES = (
    (-0.36, 0),
    (-0.1, -0.05),
    (0.08, 0.06),
    (0.36, 0),
    (-0.24, 0.2),
    (-0.2, -0.24),
    (0.16, -0.17),
    (0.03, 0.25),
)
"""Of the pieces, in hull lengths from the hull's own."""
_SPREAD = 0.36
_EMBER = np.array([255, 128, 30], np.float32)
_DULL_EMBER = np.array([110, 30, 4], np.float32)
_ASH = np.array([0.92, 0.98, 1.1], np.float32)


@dataclass(frozen=True)
class Shard:
    hot: pygame.Surface
    cold: pygame.Surface
    start: Vector2
    """Its middle, in pixels from the middle of the hull's picture."""
    drift: Vector2
    spin: float


def broken(hull: pygame.Surface, seed: int) -> list[Shard]:
    """A seed breaks a hull along the same lines at every size."""
    chance, body = Random(seed), solid_part(hull)
    length = max(body.size)
    x = (np.arange(hull.width, dtype=np.float32)[:, None] - body.centerx) / length
    y = (np.arange(hull.height, dtype=np.float32)[None, :] - body.centery) / length
    for teeth in (23, 61, 140):
        x, y = (
            x + np.arcsin(np.sin(y * teeth + chance.uniform(0, 7))) * 0.42 / teeth,
            y + np.arcsin(np.sin(x * teeth + chance.uniform(0, 7))) * 0.3 / teeth,
        )
    middles = [Vector2(middle) + Vector2(0.05, 0).rotate(chance.uniform(0, 360)) for middle in _MIDDLES]
    distances = np.array([np.hypot(x - middle.x, y - middle.y) for middle in middles])
    nearest, next_nearest = np.sort(distances, axis=0)[:2]
    from_crack = (next_nearest - nearest)[..., None]

    colour = pygame.surfarray.array3d(hull).astype(np.float32)
    alpha = saturate((pygame.surfarray.array_alpha(hull).astype(np.float32) - 150) / 90)  # the engines go out
    charred = colour * (0.3 + 0.7 * saturate(from_crack / 0.11))
    hot = charred + _EMBER * saturate(1 - from_crack / 0.05) ** 2 + 200 * saturate(1 - from_crack / 0.012)
    cold = 14 + 0.42 * (0.65 * charred.mean(axis=2, keepdims=True) * _ASH + 0.35 * charred)
    cold += _DULL_EMBER * saturate(1 - from_crack / 0.035)  # which no rock has

    shards = []
    for middle, distance in zip(middles, distances, strict=True):
        drift = (middle * _SPREAD + Vector2(0.045, 0).rotate(chance.uniform(0, 360))) * length
        spin = chance.choice((-1, 1)) * chance.uniform(10, 26) * (1 + 7 * abs(middle.y))
        cover = alpha * saturate(1 - (distance - nearest) * length / 2)
        xs, ys = np.nonzero(cover > 0.1)
        if len(xs):
            part = np.s_[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]
            start = (
                Vector2(
                    float(xs.min() + xs.max() + 1 - hull.width), float(ys.min() + ys.max() + 1 - hull.height)
                )
                / 2
            )
            pictures = (_picture(look[part], cover[part]) for look in (hot, cold))
            shards.append(Shard(next(pictures), next(pictures), start, drift, spin))
    return shards


def _picture(colour: np.ndarray, cover: np.ndarray) -> pygame.Surface:
    """With a clear border, which turning needs for a smooth edge."""
    image = pygame.Surface((cover.shape[0] + 2, cover.shape[1] + 2), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[1:-1, 1:-1] = colour.clip(0, 255)
    pygame.surfarray.pixels_alpha(image)[1:-1, 1:-1] = cover * 255
    return image


def draw_shards(
    surface: pygame.Surface,
    shards: list[Shard],
    centre: tuple[float, float],
    heading: float,
    scale: float,
    apart: float = 1,
    heat: float = 0,
) -> None:
    """`apart` is 0 for the whole hull, and 1 for the wreck as it comes to rest."""
    for shard in shards:
        at = centre + (shard.start + shard.drift * apart).rotate(heading) * scale
        for picture, strength in ((shard.cold, float(heat < 1)), (shard.hot, heat)):
            if strength > 0:
                image = pygame.transform.rotozoom(picture, -heading - shard.spin * apart, scale)
                image.set_alpha(round(255 * strength))
                surface.blit(image, (round(at.x - image.width / 2), round(at.y - image.height / 2)))
