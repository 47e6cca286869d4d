"""Tidying a drawn outline into a simple polygon that can be cut into convex parts."""

import math
from collections.abc import Sequence

from game.core.errors import ContentError
from game.core.plane import Point, distance_to_segment, edges

TOUCHING = 1e-5
"""Inches. Far below a pixel, and above the noise of rotating and rounding."""

MAX_CORNERS = 500

Edge = tuple[Point, Point]


def clean_outline(points: Sequence[Point]) -> tuple[Point, ...]:
    """The true corners, clockwise as seen on the table."""
    corners = _true_corners(points)
    if len(corners) > MAX_CORNERS:
        raise ContentError(f"has {len(corners)} corners, and the limit is {MAX_CORNERS}; split it in two")
    if _is_flat(corners):
        raise ContentError("has no area; give it at least three corners that are not in a line")
    if _meets_itself(corners):
        raise ContentError("its outline crosses or touches itself; move its corners apart with Edit Polygons")
    if sum(_side((corners[0], start), end) for start, end in edges(corners)) < 0:
        return (corners[0], *reversed(corners[1:]))
    return tuple(corners)


def _true_corners(points: Sequence[Point]) -> list[Point]:
    """Without repeats, or points along a straight edge."""
    corners: list[Point] = []
    for point in points:
        while len(corners) > 1 and _lies_on(corners[-1], (corners[-2], point)):
            corners.pop()
        if not corners or math.dist(point, corners[-1]) > TOUCHING:
            corners.append(point)
    while len(corners) > 2 and _lies_on(corners[-1], (corners[-2], corners[0])):
        corners.pop()
    while len(corners) > 2 and _lies_on(corners[0], (corners[-1], corners[1])):
        corners.pop(0)
    return corners


def _is_flat(corners: Sequence[Point]) -> bool:
    span = corners[0], max(corners, key=lambda corner: math.dist(corner, corners[0]))
    return all(abs(_side(span, corner)) <= TOUCHING * math.dist(*span) for corner in corners)


def _meets_itself(corners: Sequence[Point]) -> bool:
    # Sweeping from left to right compares only edges that share some x.
    open_edges: list[tuple[int, Edge]] = []
    for index, edge in sorted(enumerate(edges(corners)), key=lambda entry: min(entry[1])):
        left = min(edge)[0] - TOUCHING
        open_edges = [entry for entry in open_edges if max(entry[1])[0] >= left]
        for other_index, other in open_edges:
            are_neighbours = abs(index - other_index) in (1, len(corners) - 1)
            if not are_neighbours and _meet(edge, other):
                return True
        open_edges.append((index, edge))
    return False


def _meet(edge: Edge, other: Edge) -> bool:
    if any(_lies_on(end, other) for end in edge) or any(_lies_on(end, edge) for end in other):
        return True
    return _straddles(edge, other) and _straddles(other, edge)


def _straddles(edge: Edge, line: Edge) -> bool:
    low, high = sorted(_side(line, end) / math.dist(*line) for end in edge)
    return low < -TOUCHING / 2 and high > TOUCHING / 2


def _lies_on(point: Point, edge: Edge) -> bool:
    return distance_to_segment(point, *edge) <= TOUCHING


def _side(line: Edge, point: Point) -> float:
    """Twice the area of the triangle; positive if the point is clockwise of the line."""
    (x, y), (end_x, end_y) = line
    return (end_x - x) * (point[1] - y) - (end_y - y) * (point[0] - x)
