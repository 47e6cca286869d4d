"""The ground that a piece covers, measured for painting."""

import math
from collections.abc import Sequence

import numpy as np

from game.battle.content.table import Circle, Polygon
from game.core.plane import Point, edges
from game.ui.art.noise import Field, Rng, blur
from game.ui.art.terrain.canvas import Canvas

_COARSE_CELLS = 72
_COARSE_BORDER = 16
_MOST_SCATTER_TRIES = 8


class Footprint:
    """A shape moved so that the middle of its bounds is at the origin.

    Layout is decided on a coarse grid of fixed size, so it is the same at every resolution.
    """

    def __init__(self, shape: Circle | Polygon) -> None:
        left, top, right, bottom = shape.bounds
        self.middle = (left + right) / 2, (top + bottom) / 2
        self.width, self.height = right - left, bottom - top
        self.span = max(self.width, self.height, 0.01)
        self.radius = shape.radius if isinstance(shape, Circle) else None
        self.corners = [(x - self.middle[0], y - self.middle[1]) for x, y in shape.outline]

        scale = _COARSE_CELLS / max(math.sqrt(self.width * self.height), self.span / 6)
        columns, rows = (math.ceil(side * scale) + 2 * _COARSE_BORDER for side in (self.width, self.height))
        self.coarse = Canvas(-columns / scale / 2, -rows / scale / 2, scale, columns, rows)
        self.coarse_depth = self.depth(self.coarse, self.span)
        self.deepest = self.radius or max(float(self.coarse_depth.max()), 0.5 / scale)
        self.area = max(int((self.coarse_depth > 0).sum()), 1) / scale**2

    def depth(self, canvas: Canvas, reach: float) -> Field:
        """Inches inside the edge, negative outside; exact as far as `reach` from it."""
        if self.radius:
            depth: Field = self.radius - np.sqrt(canvas.x**2 + canvas.y**2)
            return depth
        distance = _distance_to_edges(canvas, self.corners, reach)
        return np.where(_inside(canvas, self.corners), distance, -distance)

    def coverage(self, canvas: Canvas) -> Field:
        return canvas.coverage(self.depth(canvas, 1 / canvas.scale))

    def soft_depth(self, canvas: Canvas, softness: float = 0.12) -> Field:
        """Depth without creases, blurred over a share of the greatest depth."""
        if self.radius:
            return self.depth(canvas, self.span)
        return canvas.resample(
            blur(self.coarse_depth, softness * self.deepest * self.coarse.scale), self.coarse
        )

    def grain(self, usual: float) -> float:
        """The size of a detail: `usual` inches, but less on a small piece and more on a vast one."""
        return max(min(usual, usual * self.deepest / 1.1), usual * math.sqrt(self.area) / 13)

    def peaks(self, most: int) -> list[tuple[Point, float]]:
        """Well-spaced spots deep inside, deepest first, each with its depth."""
        if self.radius:
            return [((0.0, 0.0), self.radius)]
        x, y = self.coarse.x, self.coarse.y
        # Along a ridge of even depth, the spot nearest the middle wins.
        merit = self.coarse_depth - 0.02 * np.hypot(x, y) * self.deepest / self.span
        peaks: list[tuple[Point, float]] = []
        while not peaks or (len(peaks) < most and merit.max() > 0.65 * self.deepest):
            row, column = np.unravel_index(merit.argmax(), merit.shape)
            spot = float(x[0, column]), float(y[row, 0])
            peaks.append((spot, max(float(self.coarse_depth[row, column]), self.deepest / 2)))
            merit[np.hypot(x - spot[0], y - spot[1]) < 2.6 * self.deepest] = -np.inf
        return peaks

    def depth_at(self, spot: Point) -> float:
        coarse = self.coarse
        column, row = int((spot[0] - coarse.left) * coarse.scale), int((spot[1] - coarse.top) * coarse.scale)
        if 0 <= column < coarse.columns and 0 <= row < coarse.rows:
            return float(self.coarse_depth[row, column])
        return -math.inf

    def spots(self, rng: Rng, count: int) -> Field:
        """Rows of x, y and depth, spread evenly over the inside."""
        rows, columns = np.nonzero(self.coarse_depth >= min(0.0, float(self.coarse_depth.max())))
        picks = rng.integers(0, len(rows), count)
        rows, columns = rows[picks], columns[picks]
        nudge_x, nudge_y = rng.uniform(-0.5, 0.5, (2, count)) / self.coarse.scale
        x, y = self.coarse.x[0, columns] + nudge_x, self.coarse.y[rows, 0] + nudge_y
        return np.stack([x, y, self.coarse_depth[rows, columns]], axis=1)

    def scatter(self, rng: Rng, radii: Sequence[float], spacing: float) -> list[tuple[Point, float]]:
        """As many of the discs as fit inside, their centres `spacing` times their radii apart."""
        tries = self.spots(rng, len(radii) * _MOST_SCATTER_TRIES).reshape(-1, _MOST_SCATTER_TRIES, 3)
        placed = np.empty((3, len(radii)))
        count = 0
        for radius, spots in zip(radii, tries, strict=True):
            x, y, sizes = placed[:, :count]
            clear = np.hypot(spots[:, :1] - x, spots[:, 1:2] - y) > (sizes + radius) * spacing
            fits = clear.all(axis=1) & (spots[:, 2] > radius * 0.85)
            if fits.any():
                placed[:, count] = *spots[fits.argmax(), :2], radius
                count += 1
        return [((x, y), radius) for x, y, radius in placed[:, :count].T.tolist()]


def _distance_to_edges(canvas: Canvas, corners: Sequence[Point], reach: float) -> Field:
    squared = canvas.blank() + reach**2
    for start, end in edges(corners):
        run, fall = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        window, x, y = canvas.window((start[0] + run, start[1] + fall), abs(run) + reach, abs(fall) + reach)
        along = np.clip((x * run + y * fall) / max(run * run + fall * fall, 1e-12), -1, 1)
        np.minimum(squared[window], (x - along * run) ** 2 + (y - along * fall) ** 2, out=squared[window])
    distance: Field = np.sqrt(squared)
    return distance


def _inside(canvas: Canvas, corners: Sequence[Point]) -> np.typing.NDArray[np.bool_]:
    """Even-odd filling: each edge flips every pixel to its right."""
    flips = np.zeros((canvas.rows, canvas.columns + 1), np.bool_)
    y = canvas.y[:, 0].astype(np.float64)
    for start, end in edges(corners):
        rows = np.flatnonzero((start[1] > y) != (end[1] > y))
        x = start[0] + (y[rows] - start[1]) / (end[1] - start[1]) * (end[0] - start[0])
        flips[rows, np.searchsorted(canvas.x[0], x)] ^= True
    return np.logical_xor.accumulate(flips, axis=1)[:, :-1]
