"""The round base under a miniature: a painted plate in a rim that shows whose it is and where it faces."""

import math

import numpy as np
import pygame

from game.ui.art.miniatures.pixels import Grid, axis, rgb, saturate, to_surface

_PLATE = np.array([0.035, 0.045, 0.07], np.float32)[:, None, None]


def render_base(colour: tuple[int, int, int], seat: int, pixels: int, smoothing: int = 1) -> pygame.Surface:
    """Seats 0 to 3 have solid, dashed, double and dotted rims. The notch points right.

    It is opaque, so that no nebula changes its colour. It will be shown `smoothing` times smaller.
    """
    x, y = axis(pixels)[None, :], axis(pixels)[:, None]
    pixel = 2 / pixels
    radius = np.sqrt(x * x + y * y) + 1e-6
    toward_lamp = (0.3 * x - 0.95 * y) / radius
    # A small base needs a rim that is thick for its size, or the pattern is lost.
    rim_width = min(0.3, 0.05 + 2.2 * pixel * smoothing)
    outer = 1 - pixel / 4
    inner = outer - rim_width
    player = rgb(colour)[:, None, None]

    def coverage(depth: Grid) -> Grid:
        return saturate(depth / pixel + 0.5)

    inward = saturate(radius / inner)
    sheen = saturate(0.3 * x - 0.95 * y + 0.1) ** 2 * 0.07 + inward**14 * saturate(-toward_lamp) * 0.1
    image = _PLATE + sheen + player * (0.08 + 0.2 * inward**4)
    image *= 1 - 0.6 * saturate(1 - (inner - radius) / 0.03)

    across = ((radius - inner) / rim_width * 2 - 1).clip(-1, 1)
    tilt = across * np.abs(across) * toward_lamp
    enamel = player * (0.98 + 0.34 * tilt - 0.16 * across**4) + saturate(tilt - 0.2) * 0.42
    channel = (0.04 + player * 0.16) * (1 + 0.7 * tilt)
    pattern = coverage(_pattern(seat, radius - inner, np.arctan2(y, x), rim_width, pixel * smoothing))
    rim = coverage(radius - inner)
    image += (channel + (enamel - channel) * pattern - image) * rim

    # Broad and in the player's colour, the notch shows beside a nose and is not taken for a ram.
    notch_length = min(0.55, rim_width + 0.1 + 1.4 * pixel)
    behind_point = (outer - x) * 0.76 - np.abs(y) * 0.65
    arrow = np.minimum(behind_point, x - outer + notch_length)
    surround = coverage(arrow + 0.016 + 0.9 * pixel)
    image += (_PLATE - image) * surround
    lip = 1 - coverage(behind_point - 0.022 - 0.6 * pixel)
    face = player * (1 - 0.25 * saturate(behind_point / notch_length))
    image += (face + (1 - face) * (0.1 + 0.5 * lip) - image) * coverage(arrow)

    alpha = coverage(outer - radius)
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
            depth = 0.27 - from_nearest(8)
        case 2:
            depth = off_middle - max(width * 0.17, pixel * 0.45)
        case _:
            depth = width * 0.52 - np.hypot(from_nearest(2 * round(1.75 / width)), off_middle)
    return depth
