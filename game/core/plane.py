"""Points and headings. Origin top left, y down; degrees, 0 to the right, clockwise."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]


def bearing(start: Point, end: Point) -> float:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return angle % 360 % 360  # a tiny negative angle first rounds up to 360


def turn_between(heading: float, other: float) -> float:
    """The shorter turn from one heading to another, from -180 to 180."""
    return (other - heading + 180) % 360 - 180


def ahead(start: Point, heading: float, distance: float) -> Point:
    angle = math.radians(heading)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def shifted(point: Point, origin: Point, destination: Point) -> Point:
    """`point`, moved as `origin` moves to `destination`."""
    return point[0] + (destination[0] - origin[0]), point[1] + (destination[1] - origin[1])


def centroid(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def edges(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if dx * dx + dy * dy == 0:
        return start
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    return between(start, end, min(1.0, max(0.0, share)))


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    return math.dist(point, nearest_on_segment(point, start, end))


def path_length(path: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def cut_path(path: Sequence[Point], length: float) -> tuple[Point, ...]:
    """The first `length` of a path."""
    kept = [path[0]]
    for start, end in pairwise(path):
        leg = math.dist(start, end)
        if leg > length:
            return (*kept, between(start, end, length / leg))
        kept.append(end)
        length -= leg
    return tuple(kept)
