"""A player's territory: a border round their systems, filled with their colour and their pattern."""

import math
from collections.abc import Sequence

import numpy as np
import pygame

from game.core.plane import Point, between
from game.ui.art.noise import Field, blur, rgb, to_surface
from game.ui.art.terrain.canvas import Canvas
from game.ui.kit.passing_cache import passing_cache
from game.ui.kit.theme import Rgb

Lane = tuple[Point, Point]
_COARSE = 1 / 5
_PITCH = 11
"""Points from one mark of a pattern to the next."""


def _distance(canvas: Canvas, spots: Sequence[Point]) -> Field:
    nearest = canvas.blank() + 1e4
    for x, y in spots:
        np.minimum(nearest, np.hypot(canvas.x - x, canvas.y - y), out=nearest)
    return nearest


def _pattern(canvas: Canvas, seat: int) -> Field:
    """Rising lines, dots, level lines and a lattice."""

    def off(position: Field) -> Field:
        distance: Field = np.abs(position % _PITCH - _PITCH / 2)
        return distance

    x, y = canvas.x, canvas.y
    match seat % 4:
        case 0:
            return canvas.coverage(0.55 - off((x + y) / math.sqrt(2)))
        case 1:
            return canvas.coverage(1.6 - np.hypot(off(x + y // _PITCH * _PITCH / 2), off(y))) * 1.5
        case 2:
            return canvas.coverage(0.55 - off(y + 0 * x))
        case _:
            return canvas.coverage(0.4 - np.minimum(off((x + y) / 2), off((x - y) / 2)))


@passing_cache(maxsize=8)
def territory(
    own: tuple[Point, ...],
    lanes: tuple[Lane, ...],
    others: tuple[Point, ...],
    reach: float,
    colour: Rgb,
    seat: int,
    scale: float,
) -> tuple[pygame.Surface, Point]:
    """From places in points, its picture and the pixel of that picture's corner. `lanes` join its own."""
    xs, ys = zip(*own, strict=True)
    left, top = min(xs) - reach - 10, min(ys) - reach - 10
    width, height = max(xs) + reach + 10 - left, max(ys) + reach + 10 - top
    coarse = Canvas(left, top, _COARSE, math.ceil(width * _COARSE), math.ceil(height * _COARSE))
    canvas = Canvas(left, top, scale, round(width * scale), round(height * scale))
    along = [between(*lane, step / 8) for lane in lanes for step in range(1, 8)]
    near = np.minimum(_distance(coarse, own), _distance(coarse, along) + reach * 0.12)
    depth = canvas.resample(
        blur(np.minimum(reach - near, (_distance(coarse, others) - near) / 2 - 2), 2), coarse
    )
    edge = canvas.coverage(0.9 - np.abs(depth - 0.9))
    fill = 0.1 + 0.24 * np.exp(-np.maximum(depth, 0) / 11) + 0.17 * _pattern(canvas, seat)
    alpha = np.maximum(0.9 * edge, fill * canvas.coverage(depth))
    tint = rgb([channel / 255 for channel in colour]) + 0.12 * edge
    return to_surface(tint, alpha), (left * scale, top * scale)
