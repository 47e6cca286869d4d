"""Turns a model into a sprite: the lit hull, the bloom of its lamps and its engines' plumes."""

import math

import numpy as np
import pygame

from game.battle.content.style import Style
from game.ui.art.miniatures.height_map import Framing, HeightMap
from game.ui.art.miniatures.lighting import Finish, light
from game.ui.art.miniatures.model import Model
from game.ui.art.miniatures.pixels import Grid, axis, blur, haze, rgb, saturate, shrink, to_surface

_FEWEST_SAMPLES = 240
_BLOOM_REACH = 0.07
_SMALL_SPRITE = 256
_EXPOSURE = 0.6
"""The mean brightness that the lamp aims at."""
_LUMA = np.array([0.3, 0.59, 0.11], np.float32)[:, None, None]


def render_model(model: Model, style: Style, finish: Finish, pixels: int) -> pygame.Surface:
    framing = Framing.of(model)
    samples = max(2, math.ceil(_FEWEST_SAMPLES / pixels))
    blank = max(0, int(pixels / 2 * (1 - (framing.beam + 2 * _BLOOM_REACH) / framing.reach)))
    band = slice(blank, pixels - blank)
    fine_rows = framing.rows(pixels * samples)[band.start * samples : band.stop * samples]
    height_map = HeightMap(model, framing.columns(pixels * samples), fine_rows)
    colour, emission = (shrink(image, samples) for image in light(height_map, style, finish))
    alpha = shrink((height_map.paint > 0).astype(np.float32), samples)
    colour = _crispen(_exposed(colour, alpha), alpha, max(0, 1 - pixels / _SMALL_SPRITE))

    # Glow fades out before the border, so that a turned sprite never shows a straight edge.
    margin = saturate((1 - np.abs(axis(pixels)) - 1 / pixels) * 30)
    margin = margin[None, :] * margin[band, None]
    glow = rgb(style.glow)[:, None, None]
    bloom = saturate(haze(emission, _BLOOM_REACH * pixels / 2) * 0.8) * margin * (1 - 0.35 * alpha)
    flame = _plumes(model, framing.columns(pixels), framing.rows(pixels)[band]) * margin * (1 - alpha * 0.85)
    halo = saturate(bloom + flame)
    colour += glow * halo * (1 - colour * 0.9) + saturate(flame - 0.8) * 0.8
    alpha += halo * (1 - alpha)

    sprite = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    sprite.blit(to_surface(colour, alpha), (0, blank))
    return sprite


def _exposed(colour: Grid, alpha: Grid) -> Grid:
    """A dark livery gets a stronger lamp and a lit edge, or it would be lost in space."""
    mean = float((colour * _LUMA).sum() / max(float(alpha.sum()), 1e-3))
    gain = min(3.8, _EXPOSURE / max(mean, 1e-3))
    if gain <= 1:
        return colour
    straight = colour / np.maximum(alpha, 1e-3)
    # By the strongest channel, so that bright paint keeps its hue and does not clip.
    exposed = colour * gain / (1 + (gain - 1) * straight.max(axis=0) ** 1.6)
    edge = saturate(2.2 * (alpha - blur(alpha, max(1, alpha.shape[1] // 64))))
    lit: Grid = exposed + (alpha - exposed) * edge * min(0.55, 0.35 * (gain - 1))
    return lit


def _crispen(colour: Grid, alpha: Grid, amount: float) -> Grid:
    """Averaging muddies a small sprite: restore its local contrast."""
    if not amount:
        return colour
    surroundings = blur(colour, 1) / np.maximum(blur(alpha, 1), 1e-3)
    straight = colour / np.maximum(alpha, 1e-3)
    crisp: Grid = saturate(straight + (straight - surroundings) * 0.9 * amount) ** (1 - 0.12 * amount)
    return crisp * alpha


def _plumes(model: Model, x: Grid, y: Grid) -> Grid:
    flame = np.zeros((y.size, x.size), np.float32)
    if model.symmetric:
        y = np.abs(y)
    elif model.build.flipped:
        y = -y
    for (nozzle_x, nozzle_y), radius, length in model.plumes:
        columns = slice(*np.searchsorted(x, (nozzle_x - length, nozzle_x + length / 2)))
        behind = (nozzle_x - x[None, columns]) / length
        aside = ((y[:, None] - nozzle_y) / radius) ** 2
        left = saturate(1 - behind)
        jet = saturate(1 - aside / (1.3 * left + 0.05)) ** 2 * left**0.9 * saturate(1 + behind * 8)
        corona = saturate(1 - aside / 4.5 - ((behind - 0.3) / 0.7) ** 2) ** 3
        flame[:, columns] += 1.25 * jet + 0.4 * corona
    return flame
