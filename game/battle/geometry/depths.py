"""`Shape.depth` for many points at once. The arithmetic is the same, so both agree on what just fits."""

import numpy as np
from numpy.typing import NDArray

from game.battle.content.table import Circle, Shape
from game.core.plane import edges

Floats = NDArray[np.float64]


def depths(shape: Shape, xs: Floats, ys: Floats) -> Floats:
    if isinstance(shape, Circle):
        return shape.radius - np.hypot(xs - shape.centre[0], ys - shape.centre[1])
    inside, nearest = np.zeros(len(xs), bool), np.full(len(xs), np.inf)
    for (x, y), (end_x, end_y) in edges(shape.outline):
        dx, dy = end_x - x, end_y - y
        share = (((xs - x) * dx + (ys - y) * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        nearest = np.minimum(nearest, np.hypot(xs - (x + dx * share), ys - (y + dy * share)))
        if dy:
            inside ^= ((y > ys) != (end_y > ys)) & (xs < x + (ys - y) / dy * dx)
    return np.where(inside, nearest, -nearest)
