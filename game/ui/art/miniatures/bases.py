"""The round base under a miniature: smoked glass in a rim that shows whose it is and where it faces."""

import math

import numpy as np
import pygame

from game.ui.art.miniatures.pixels import Grid, axis, rgb, saturate, to_surface

_GLASS = np.array([0.045, 0.055, 0.085], np.float32)[:, None, None]
_GLASS_OPACITY = 0.8


def render_base(colour: tuple[int, int, int], seat: int, pixels: int) -> pygame.Surface:
    """Seats 0 to 3 have solid, double, dashed and dotted rims. The notch points right."""
    x, y = axis(pixels)[None, :], axis(pixels)[:, None]
    pixel = 2 / pixels
    radius = np.sqrt(x * x + y * y) + 1e-6
    toward_lamp = (0.3 * x - 0.95 * y) / radius
    # A small base needs a rim that is thick for its size, or the pattern is lost.
    rim_width = min(0.3, 0.055 + 1.7 * pixel)
    outer = 1 - pixel / 4
    inner = outer - rim_width
    player = rgb(colour)[:, None, None]

    def coverage(depth: Grid) -> Grid:
        return saturate(depth / pixel + 0.5)

    inward = saturate(radius / inner)
    sheen = saturate(0.3 * x - 0.95 * y + 0.1) ** 2 * 0.07 + inward**14 * saturate(-toward_lamp) * 0.1
    image = _GLASS + sheen + player * (0.035 + 0.17 * inward**6)
    image *= 1 - 0.6 * saturate(1 - (inner - radius) / 0.03)

    across = ((radius - inner) / rim_width * 2 - 1).clip(-1, 1)
    tilt = across * np.abs(across) * toward_lamp
    enamel = player * (0.98 + 0.34 * tilt - 0.16 * across**4) + saturate(tilt - 0.2) * 0.42
    channel = (0.07 + player * 0.1) * (1 + 0.7 * tilt)
    pattern = coverage(_pattern(seat, radius - inner, np.arctan2(y, x), rim_width, pixel))
    rim = coverage(radius - inner)
    image += (channel + (enamel - channel) * pattern - image) * rim

    notch_length = min(0.6, rim_width + 0.1 + 1.2 * pixel)
    arrow = np.minimum((outer - x) * 0.6 - np.abs(y) * 0.8, x - outer + notch_length + np.abs(y) * 0.3 - 0.05)
    surround = coverage(arrow + 0.014 + 0.7 * pixel)
    image += (_GLASS * 0.6 - image) * surround
    image += ((0.68 + player * 0.32) * (0.93 - 0.1 * np.sign(y)) - image) * coverage(arrow)

    opacity = _GLASS_OPACITY + (1 - _GLASS_OPACITY) * np.maximum(rim, surround)
    alpha = coverage(outer - radius) * opacity
    return to_surface(image * alpha, alpha)


def _pattern(seat: int, outward: Grid, angle: Grid, width: float, pixel: float) -> Grid:
    """How deep each point of the rim lies inside the player's colour."""
    off_middle = np.abs(outward - width / 2)

    def from_nearest(marks: int) -> Grid:
        spacing = math.tau / marks
        distance: Grid = np.abs((angle + spacing / 2) % spacing - spacing / 2) * (1 - width / 2)
        return distance

    match seat % 4:
        case 0:
            depth = np.ones_like(outward)
        case 1:
            depth = off_middle - max(width * 0.17, pixel * 0.45)
        case 2:
            depth = 0.26 - from_nearest(8)
        case _:
            depth = width * 0.52 - np.hypot(from_nearest(2 * round(1.75 / width)), off_middle)
    return depth
