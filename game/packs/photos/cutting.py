"""Telling a model from the sheet that it lies on.

Colour alone cannot tell grey paint from a shadow, or white paint from paper. But a shadow fades in and a
model has an edge, so the background is all that can be reached from the bare sheet without crossing one.
"""

import numpy as np
from PIL import Image

from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.photos.grids import (
    Grid,
    Labels,
    Mask,
    blurred,
    greatest,
    grown,
    length,
    regions,
    shrunk,
    totals,
)
from game.packs.photos.sheet import centrality, find_sheet, log_colour

# Differences of colour are in natural logarithms, so 0.1 is about a tenth. Distances are in pixels.
_FAINTEST_EDGE = 0.016
_EDGE_IN_NOISE = 2.7
_EDGE_IN_SHADOW = 0.021
_TINT, _TINT_IN_SHADOW = 0.06, 0.25
_DEEPEST_SHADOW, _BRIGHTEST_GLARE = 1.1, 0.25
_HOLE_TINT, _HOLE_TINT_IN_SHADOW, _HOLE_SHADE = 0.02, 0.14, 0.06
_COLOURED_SHEET = 0.25
_UNEVEN, _UNLIKE, _DEEPEST_HOLE, _SMALLEST_HOLE = 0.022, 0.24, 0.4, 40
_RIM = 6
_FAINTEST_RIM, _PLAINEST_RIM = 0.075, 0.26
_GAP = 12
_SMALLEST_MODEL, _SMALLEST_PART = 0.001, 0.002
"""Shares of the photo, and of the model."""


class Cutter:
    """Measures a photo once, for any number of cuts. Raises ContentError if it shows no sheet."""

    def __init__(self, photo: Image.Image, sheet_at: Point | None = None) -> None:
        self._sheet = sheet = find_sheet(photo, sheet_at)
        self._colour = log_colour(photo) - sheet.colour
        smooth = blurred(self._colour, 1)
        self._shade = -smooth.mean(axis=0)
        self._tint = smooth + self._shade
        # A soft shadow has a slope but little bend, and the sheet beside an edge has a bend but no slope.
        bend = greatest(length(smooth - blurred(smooth, 2)), 1)
        self._edge = np.minimum(bend, length(np.concatenate(np.gradient(smooth, axis=(1, 2)))))
        self._noise = float(np.median(self._edge[sheet.bare]))
        self._tint_noise = float(np.median(length(self._tint)[sheet.bare]))
        self._is_coloured = np.ptp(sheet.colour[:, sheet.bare].mean(axis=1)) > _COLOURED_SHEET

    def _background(self, strength: float, *, has_holes: bool) -> Mask:
        """All but the last few pixels before an edge."""
        sheet, shade, shadow = self._sheet, self._shade, self._shade.clip(min=0)
        least_edge = max(_FAINTEST_EDGE * strength, _EDGE_IN_NOISE * self._noise * strength**0.5)
        in_shadow = _EDGE_IN_SHADOW * shadow * strength
        most_tint = _TINT + 2 * self._tint_noise + _TINT_IN_SHADOW * shadow
        passable = (self._edge < least_edge + in_shadow) & (length(self._tint) < most_tint * strength)
        passable &= (shade < _DEEPEST_SHADOW * strength) & (-shade < _BRIGHTEST_GLARE * strength)
        passable = shrunk(passable, 1) & sheet.extent  # closes the gaps in a faint edge
        labels = regions(passable)
        is_outside = totals(labels, self._border(_RIM + 2)) > 0
        is_outside[totals(labels, sheet.bare).argmax()] = True
        is_outside[0] = False
        background: Mask = (is_outside | (has_holes and self._holes(labels, strength)))[labels]
        return background

    def _holes(self, labels: Labels, strength: float) -> Mask:
        """By each region's number: whether the sheet shows there."""
        areas = totals(labels, labels > 0).clip(min=1)

        def mean(values: Grid | Mask) -> Grid:
            means: Grid = totals(labels, values) / areas
            return means

        depth, tint = mean(self._shade), length(np.stack([mean(channel) for channel in self._tint]))
        is_hole: Mask = tint < (_HOLE_TINT + _HOLE_TINT_IN_SHADOW * depth.clip(min=0)) * strength
        is_hole[0] = False
        if self._is_coloured:
            return is_hole
        # Paint may have a neutral sheet's colour. But it is even, and lies among more of the same.
        is_shaded = mean(self._shade**2) - depth**2 > (_UNEVEN / strength) ** 2
        is_shaded &= depth < _DEEPEST_HOLE * strength
        is_lit = mean(np.abs(self._shade) < _HOLE_SHADE * strength) > 0.1
        ring = greatest(labels, _RIM + 1) * ~grown(labels > 0, _RIM - 1)
        is_unlike = length(self._tint) + np.abs(self._shade - depth[ring]) > _UNLIKE / strength
        unlike, around = (np.bincount(ring.ravel(), each, len(areas)) for each in (is_unlike.ravel(), None))
        return is_hole & (is_lit | is_shaded) & (unlike > 0.7 * around) & (areas > _SMALLEST_HOLE / strength)

    def _border(self, width: int) -> Mask:
        extent = self._sheet.extent
        return extent & ~shrunk(np.pad(extent, 1), width)[1:-1, 1:-1]

    def _opacity(self, background: Mask, strength: float) -> Grid:
        """The background goes on through the pixels that are like it, and fades out over the next."""
        weights = background.astype(np.float32)
        behind = blurred(self._colour * weights, _RIM + 2) / blurred(weights, _RIM + 2).clip(min=1e-6)
        unlike, faintest = length(self._colour - behind), max(_FAINTEST_RIM, 4 * self._noise)
        is_like = unlike < (0.4 * greatest(unlike, 4)).clip(faintest, max(faintest, _PLAINEST_RIM)) * strength
        for _ in range(_RIM):
            background = background | (grown(background, 1) & is_like)
        # Less than its true share, since what is left of the sheet in it would show as a halo.
        rim = ((unlike / greatest(unlike, 1).clip(min=3 * faintest) - 0.3) / 0.45).clip(0, 1)
        return np.where(grown(background, 1), rim * ~background, 1) * self._sheet.extent

    def _model_in(self, solid: Mask) -> Mask:
        """The chief piece, with those near it. The rest are crumbs, or lie across the sheet's edge."""
        labels = regions(solid)
        areas, at_border = totals(labels, solid), totals(labels, self._border(3))
        scores = totals(labels, centrality(solid.shape)) * np.where(at_border, 0.1, 1)
        scores *= (at_border < 0.03 * areas) & (areas >= _SMALLEST_MODEL * solid.size)
        if not scores.any():
            raise ContentError(
                "shows no model on its sheet; photograph one from above, with the sheet all round it, "
                "on a colour that it does not have"
            )
        chief = scores.argmax()
        is_part = (at_border == 0) & (areas >= _SMALLEST_PART * areas[chief])
        is_part[chief] = True
        groups = regions(grown(is_part[labels], _GAP))
        model: Mask = is_part[labels] & (groups == groups[labels == chief][0])
        return model

    def cut(self, strength: float = 1, *, has_holes: bool = True) -> Image.Image:
        """The model's alpha. More `strength` takes more away. Raises ContentError if nothing is left."""
        opacity = self._opacity(self._background(strength, has_holes=has_holes), strength)
        model = self._model_in(grown(opacity > 0.5, 1) & self._sheet.extent)
        return Image.fromarray(np.rint(opacity * model * 255).astype(np.uint8))
