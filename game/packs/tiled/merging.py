"""Joining outlines that share edges, such as tiles', into few simple polygons.

A polygon grows by one neighbour at a time, and takes only one that leaves it without a hole or a pinch. So a
ring comes out in two pieces.
"""

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.core.errors import ContentError
from game.core.plane import Point, edges
from game.packs.tiled.outlines import Edge, clean_outline

MOST_CORNERS = 120
"""Cutting a polygon into convex parts takes time with the cube of its corners."""

Outline = Sequence[Point]


class Merged(NamedTuple):
    outline: tuple[Point, ...]
    first: int
    """The index of the first outline that went into it."""
    patch: int
    """The same for all polygons that are joined by edges, directly or through others."""


def merged(outlines: Sequence[Outline]) -> list[Merged]:
    """`outlines` are as `clean_outline` gives them. The polygons cover just the same ground."""
    sides = _sides(outlines)
    owners = {edge: index for index, own in enumerate(sides) for edge in own}
    neighbours: list[set[int]] = [set() for _ in sides]
    for index, own in enumerate(sides):
        for other in {owners[end, start] for start, end in own if (end, start) in owners}:
            neighbours[index].add(other)
            neighbours[other].add(index)
    found = []
    for patch in _patches(neighbours):
        pending = [patch]
        while pending:
            for members, ring in _grown(pending.pop(), sides, neighbours):
                if len(members) == 1:
                    found.append(Merged(tuple(outlines[members[0]]), members[0], patch[0]))
                elif outline := _if_fit(ring):
                    found.append(Merged(outline, members[0], patch[0]))
                else:
                    pending += _halves(members, outlines)
    return sorted(found, key=lambda each: (each.patch, each.first))


def _sides(outlines: Sequence[Outline]) -> list[list[Edge]]:
    """Level and upright edges are cut at every corner on them, so that neighbours' edges match."""
    lines: dict[tuple[int, float], list[Point]] = defaultdict(list)
    for corner in sorted({corner for outline in outlines for corner in outline}):
        lines[0, corner[0]].append(corner)
        lines[1, corner[1]].append(corner)

    def cut(start: Point, end: Point) -> list[Point]:
        for axis in (0, 1):
            if start[axis] == end[axis]:
                line = lines[axis, start[axis]]
                first, last = bisect_left(line, start), bisect_left(line, end)
                return line[first : last : 1 if first < last else -1]
        return [start]

    return [list(edges([point for edge in edges(outline) for point in cut(*edge)])) for outline in outlines]


def _patches(neighbours: Sequence[set[int]]) -> Iterator[list[int]]:
    seen: set[int] = set()
    for first in range(len(neighbours)):
        if first not in seen:
            patch = [first]
            seen.add(first)
            for member in patch:
                patch += neighbours[member] - seen
                seen |= neighbours[member]
            yield sorted(patch)


def _grown(
    members: Sequence[int], sides: Sequence[Sequence[Edge]], neighbours: Sequence[set[int]]
) -> Iterator[tuple[list[int], dict[Point, Point]]]:
    """Each polygon's members, and its ring, which leads from each corner to the next."""
    free = set(members)
    for first in sorted(members):
        ring: dict[Point, Point] = {}
        taken, waiting = [], [first]
        while waiting:
            if (index := heapq.heappop(waiting)) in free and _join(ring, sides[index]):
                free.remove(index)
                taken.append(index)
                for other in neighbours[index] & free:
                    heapq.heappush(waiting, other)
        if taken:
            yield taken, ring


def _join(ring: dict[Point, Point], sides: Sequence[Edge]) -> bool:
    """It joins if it meets the ring along one stretch, which then has one more corner than it has edges."""
    shared = {(start, end) for start, end in sides if ring.get(end) == start}
    if ring and not (shared and sum(start in ring for start, _ in sides) == len(shared) + 1):
        return False
    for _, end in shared:
        del ring[end]
    ring.update(edge for edge in sides if edge not in shared)
    return True


def _if_fit(ring: dict[Point, Point]) -> tuple[Point, ...] | None:
    """Not if it has too many corners, or crosses itself because its members overlap."""
    corners = [min(ring)]
    while len(corners) < len(ring):
        corners.append(ring[corners[-1]])
    with suppress(ContentError):
        outline = clean_outline(corners)
        return outline if len(outline) <= MOST_CORNERS else None
    return None


def _halves(members: Sequence[int], outlines: Sequence[Outline]) -> list[list[int]]:
    xs, ys = zip(*(outlines[index][0] for index in members), strict=True)
    axis = int(max(ys) - min(ys) > max(xs) - min(xs))
    in_order = sorted(members, key=lambda index: outlines[index][0][axis])
    return [in_order[: len(members) // 2], in_order[len(members) // 2 :]]
