"""Filters and connected regions, for arrays whose last two axes are rows and columns."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Grid = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Labels = NDArray[np.integer[Any]]


def _over_squares(grid: NDArray[Any], reach: int, combine: Callable[[Any, Any], Any]) -> NDArray[Any]:
    """Beyond the edges, the edges repeat."""
    (height, width), steps = grid.shape[-2:], range(2 * reach + 1)
    padded = np.pad(grid, [(0, 0)] * (grid.ndim - 2) + [(reach, reach)] * 2, "edge")
    rows = reduce(combine, (padded[..., step : step + height, :] for step in steps))
    return reduce(combine, (rows[..., step : step + width] for step in steps))


def blurred(grid: Grid, reach: int) -> Grid:
    means: Grid = _over_squares(grid, reach, np.add) / (2 * reach + 1) ** 2
    return means


def greatest(grid: NDArray[Any], reach: int) -> NDArray[Any]:
    return _over_squares(grid, reach, np.maximum)


def grown(mask: Mask, reach: int) -> Mask:
    return _over_squares(mask, reach, np.logical_or)


def shrunk(mask: Mask, reach: int) -> Mask:
    return _over_squares(mask, reach, np.logical_and)


def resized(grid: Grid | Mask, shape: tuple[int, ...]) -> Grid:
    image = Image.fromarray(grid.astype(np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BILINEAR))


def length(vectors: Grid) -> Grid:
    """Of the vectors along the first axis."""
    lengths: Grid = np.sqrt(np.square(vectors).sum(axis=0))
    return lengths


def regions(mask: Mask) -> Labels:
    """A number from 1 up for each region that is joined side to side, and 0 outside the mask."""
    runs = (
        np.cumsum(mask & ~np.pad(mask, ((0, 0), (1, 0)))[:, :-1], dtype=np.int32).reshape(mask.shape) * mask
    )
    meets = mask[:-1] & mask[1:]
    meets[:, 1:] &= ~meets[:, :-1]
    upper, lower, root = runs[:-1][meets], runs[1:][meets], np.arange(runs.max() + 1)
    while (root[upper] != root[lower]).any():
        one, other = root[upper], root[lower]
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while (root[root] != root).any():
            root = root[root]
    return np.unique(root, return_inverse=True)[1][runs]


def totals(labels: Labels, values: Grid | Mask) -> Grid:
    """The sum over each region, by its number. That for 0 is 0."""
    sums: Grid = np.bincount(labels.ravel(), values.ravel()).astype(np.float64)
    sums[0] = 0
    return sums
