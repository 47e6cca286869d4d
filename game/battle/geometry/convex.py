"""Cutting a polygon into convex pieces, because pymunk would silently take its hull.

pymunk's own decomposition aborts the process on an outline that it dislikes, and maps come from strangers.
"""

from collections.abc import Sequence

from game.core.plane import Point, edges


def _cross(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _corners(ring: Sequence[Point]) -> list[tuple[Point, Point, Point]]:
    return [(ring[index - 1], point, ring[(index + 1) % len(ring)]) for index, point in enumerate(ring)]


def _is_ear(corner: tuple[Point, Point, Point], dents: Sequence[Point]) -> bool:
    return _cross(*corner) > 0 and not any(
        all(_cross(start, end, dent) >= 0 for start, end in edges(corner))
        for dent in dents
        if dent not in corner
    )


def convex_pieces(outline: Sequence[Point]) -> list[Sequence[Point]]:
    """Clips ears until what is left is convex."""
    ring = list(outline)
    if sum(_cross((0, 0), start, end) for start, end in edges(ring)) < 0:
        ring.reverse()
    pieces: list[Sequence[Point]] = []
    while dents := [corner[1] for corner in _corners(ring) if _cross(*corner) < 0]:
        ear = next((corner for corner in _corners(ring) if _is_ear(corner, dents)), None)
        if ear is None:
            break
        pieces.append(ear)
        ring.remove(ear[1])
    return [*pieces, ring]
