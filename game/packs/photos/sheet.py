"""Finding the sheet in a photo, and the colour that it would have at each pixel with nothing on it."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from pymunk.autogeometry import to_convex_hull

from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.photos.grids import Grid, Mask, length, regions, resized, shrunk, totals

_SIDE = 256
_BLACK = 28
"""Added before the logarithm, which would make much of the noise in the dark."""
_LEAST_SHARE = 0.05
_CANDIDATES = 4
_SLOPES = 0.011, 0.06
"""The range in which the steepest change of a plain surface is set, by the noise."""


@dataclass(frozen=True)
class Sheet:
    colour: Grid
    """As `log_colour` gives it."""
    bare: Mask
    """Where it is seen."""
    extent: Mask
    """With all that lies on it."""


def log_colour(photo: Image.Image) -> Grid:
    """By channel. In logarithms, a shadow takes the same from every channel, whatever it falls on."""
    levels = np.log(np.arange(256, dtype=np.float32) + _BLACK)
    return np.stack([levels[np.asarray(channel)] for channel in photo.split()[:3]])


def centrality(shape: tuple[int, ...]) -> Grid:
    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in shape)
    weights: Grid = np.exp(-1.6 * y**2)[:, None] * np.exp(-1.6 * x**2)
    return weights


def _convex_hull(mask: Mask) -> Mask:
    rows = np.flatnonzero(mask.any(axis=1))
    ends = mask[rows].argmax(axis=1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)
    points = [(float(x), float(y)) for end in ends for x, y in zip(end, rows, strict=True)]
    image = Image.new("1", mask.shape[::-1])
    ImageDraw.Draw(image).polygon([(x, y) for x, y in to_convex_hull(points, 0)], 1)
    return np.asarray(image, bool)


def _likeliest(plain: Mask, at: Point | None) -> Mask:
    """A table is plain too, but lies round the sheet, and a flat model is not convex."""
    labels, weights = regions(plain), centrality(plain.shape)
    large = totals(labels, plain) >= _LEAST_SHARE * plain.size
    if not large.any():
        raise ContentError("shows no plain sheet; lay the model on one, and photograph it from above")
    if at:
        ys, xs = np.nonzero(large[labels])
        nearest = np.hypot(xs - at[0] * plain.shape[1], ys - at[1] * plain.shape[0]).argmin()
        chosen: Mask = labels == labels[ys[nearest], xs[nearest]]
        return chosen

    def score(region: Mask) -> float:
        return float(weights[region].sum() * region.sum() / _convex_hull(region).sum())

    ranked = np.argsort(-totals(labels, weights) * large)[:_CANDIDATES]
    candidates: list[Mask] = [labels == label for label in ranked if large[label]]
    return max(candidates, key=score)


def _fitted(colour: Grid, region: Mask) -> Grid:
    """A smooth surface through the region's colours, which leaves out those in shadow."""
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in region.shape), indexing="ij")
    terms = np.stack([x**across * y**down for across in range(4) for down in range(4 - across)], axis=-1)
    known, seen = terms[region][::7], colour[:, region].T[::7]
    weights = np.ones((len(known), 1))
    for _ in range(5):
        factors = np.linalg.lstsq(known * weights, seen * weights, rcond=1e-4)[0]
        weights = 1 / (1 + ((seen - known @ factors).mean(axis=1, keepdims=True).clip(max=0) / 0.03) ** 2)
    return np.moveaxis(terms @ factors, -1, 0)


def find_sheet(photo: Image.Image, at: Point | None = None) -> Sheet:
    """`at` is a place on it, in shares of the photo's width and height."""
    colour = log_colour(photo.reduce(max(1, round(max(photo.size) / _SIDE))))
    slope = length(np.concatenate(np.gradient(colour, axis=(1, 2)))) / np.sqrt(3)
    plain = slope < np.clip(3.5 * np.quantile(slope, 0.2), *_SLOPES)
    bare = _likeliest(plain, at)
    fitted = _fitted(colour, bare)
    # A long model or a crease may part the sheet in two.
    labels = regions(plain)
    areas, alike = totals(labels, plain), totals(labels, length(colour - fitted) < 0.08)
    bare = bare | ((alike > 0.6 * areas) & (areas > 0.01 * plain.size))[labels]
    shape = photo.size[::-1]
    return Sheet(
        np.stack([resized(channel, shape) for channel in fitted]),
        resized(bare, shape) > 0.5,
        resized(shrunk(_convex_hull(bare), 1), shape) > 0.5,
    )
