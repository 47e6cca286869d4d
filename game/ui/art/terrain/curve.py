"""The circle that a piece's longest smooth edge follows, for things far larger than the table."""

import math

from game.core.plane import Point, bearing, path_length, turn_between
from game.ui.art.terrain.footprint import Footprint

_SHARP_DEGREES = 25
_FLATTEST = 30
"""The largest radius, in spans of the piece."""


def _smooth_runs(corners: list[Point]) -> list[list[Point]]:
    def is_sharp(index: int) -> bool:
        before, corner, after = corners[index - 1], corners[index], corners[(index + 1) % len(corners)]
        return abs(turn_between(bearing(before, corner), bearing(corner, after))) > _SHARP_DEGREES

    cuts = [index for index in range(len(corners)) if is_sharp(index)]
    if not cuts:
        return [corners]
    ends = [*cuts[1:], cuts[0] + len(corners)]
    return [(corners * 2)[first : last + 1] for first, last in zip(cuts, ends, strict=True)]


def circle_of(footprint: Footprint) -> tuple[Point, float]:
    """Its centre and radius. A piece with no curve gets the circle that holds it."""
    curves = [run for run in _smooth_runs(footprint.corners) if len(run) > 3]
    if curves and not footprint.radius:
        run = max(curves, key=path_length)
        first, middle, last = (complex(*run[len(run) * sixths // 6]) for sixths in (0, 3, 5))
        out, on = middle - first, last - first
        if twice_area := (out.conjugate() * on).imag:
            offset = (abs(out) ** 2 * on - abs(on) ** 2 * out) / (2j * twice_area)
            if abs(offset) < _FLATTEST * footprint.span:
                return ((first + offset).real, (first + offset).imag), abs(offset)
    return (0.0, 0.0), max(0.01, *(math.hypot(*corner) for corner in footprint.corners))
