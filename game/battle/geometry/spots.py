"""Finding free spots exactly.

The nearest free spot lies on the rim of a blocked area: square on from the wanted point, or where two rims
cross. So those few points are listed, and the board says which are free.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.battle.content.table import Circle, Terrain
from game.battle.geometry.board import Board
from game.battle.geometry.measure import EPSILON
from game.battle.geometry.obstacles import Obstacles, runs
from game.core.plane import Point, ahead, bearing, between, edges, nearest_on_segment

_FEW_RIMS = 30
"""Up to this many, trying every pair is quicker than sifting them."""


class _Ring(NamedTuple):
    centre: Point
    radius: float

    def nearest(self, point: Point) -> Point:
        return ahead(self.centre, bearing(self.centre, point), self.radius)


class _Rail(NamedTuple):
    start: Point
    end: Point

    def nearest(self, point: Point) -> Point:
        return nearest_on_segment(point, self.start, self.end)


_Rim = _Ring | _Rail


def _rings_cross(one: _Ring, other: _Ring) -> list[Point]:
    apart = math.dist(one.centre, other.centre)
    if not abs(one.radius - other.radius) < apart <= one.radius + other.radius + EPSILON:
        return []
    cosine = (apart**2 + one.radius**2 - other.radius**2) / (2 * apart * one.radius)
    spread = math.degrees(math.acos(max(-1.0, min(1.0, cosine))))
    towards = bearing(one.centre, other.centre)
    return [ahead(one.centre, towards + spread, one.radius), ahead(one.centre, towards - spread, one.radius)]


def _rail_crosses_ring(rail: _Rail, ring: _Ring) -> list[Point]:
    heading = bearing(rail.start, rail.end)
    angle, apart = (
        math.radians(bearing(rail.start, ring.centre) - heading),
        math.dist(rail.start, ring.centre),
    )
    along, aside = apart * math.cos(angle), apart * math.sin(angle)
    if abs(aside) > ring.radius + EPSILON:
        return []
    half = math.sqrt(max(0.0, ring.radius**2 - aside**2))
    length = math.dist(rail.start, rail.end)
    return [ahead(rail.start, heading, far) for far in (along - half, along + half) if 0 <= far <= length]


def _rails_cross(one: _Rail, other: _Rail) -> list[Point]:
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = one.start, one.end, other.start, other.end
    slant = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
    if abs(slant) < EPSILON**2:
        return []
    share = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / slant
    return [between(one.start, one.end, share)] if 0 <= share <= 1 else []


def _crossings(one: _Rim, other: _Rim) -> list[Point]:
    if isinstance(one, _Rail):
        return _rails_cross(one, other) if isinstance(other, _Rail) else _rail_crosses_ring(one, other)
    return _rail_crosses_ring(other, one) if isinstance(other, _Rail) else _rings_cross(one, other)


def _rims_of(piece: Terrain, radius: float) -> Iterator[_Rim]:
    if isinstance(piece.shape, Circle):
        yield _Ring(piece.shape.centre, piece.shape.radius + radius)
        return
    for start, end in edges(piece.shape.outline):
        yield _Ring(start, radius)
        for square_on in (bearing(start, end) + 90, bearing(start, end) - 90):
            yield _Rail(ahead(start, square_on, radius), ahead(end, square_on, radius))


def _all_rims(
    board: Board, radius: float, around: Point, reach: float, ignore: Collection[str]
) -> Iterator[_Rim]:
    right, bottom = board.table.width - radius, board.table.height - radius
    for start, end in edges([(radius, radius), (right, radius), (right, bottom), (radius, bottom)]):
        yield _Rail(start, end)
    for key in board.bases_within(around, reach + radius):
        if key not in ignore:
            centre, size = board.base(key)
            yield _Ring(centre, size + radius)
    for piece in board.solid.touching(around, reach + radius):
        yield from _rims_of(piece, radius)


def _rims(board: Board, radius: float, around: Point, reach: float, ignore: Collection[str]) -> list[_Rim]:
    """Where the centre of a base of this radius just touches something, within reach of a point."""
    rims = _all_rims(board, radius, around, reach, ignore)
    return [rim for rim in rims if math.dist(rim.nearest(around), around) <= reach + EPSILON]


def _sifted(
    board: Board, rims: list[_Rim], radius: float, around: Point, reach: float
) -> Iterator[tuple[_Rim, _Rim]]:
    """The pairs that might cross at a free spot: their boxes overlap, and neither lies deep in terrain."""
    rows = np.array(
        [
            (*rim.centre, *rim.centre, rim.radius) if isinstance(rim, _Ring) else (*rim.start, *rim.end, 0)
            for rim in rims
        ]
    )
    starts, ends, sizes = rows[:, 0] + 1j * rows[:, 1], rows[:, 2] + 1j * rows[:, 3], rows[:, 4]
    # Where a smaller base is blocked, so is this one for the difference all round.
    counts = ((np.abs(ends - starts) + 2 * np.pi * sizes) / (radius / 2)).astype(np.intp) + 2
    rim, place = runs(counts)
    share = place / (counts[rim] - 1)
    soundings = starts[rim] + (ends - starts)[rim] * share + sizes[rim] * np.exp(2j * np.pi * share)
    near = np.abs(soundings - complex(*around)) <= reach + radius
    obstacles = Obstacles(board.solid, [(0j, 0.7 * radius)], complex(*around), reach + 2 * radius)
    kept = np.flatnonzero(np.bincount(rim[near][obstacles.allow_at(soundings[near])]))
    left, top = (np.minimum(rows[:, :2], rows[:, 2:4]) - sizes[:, None] - EPSILON)[kept].T
    right, bottom = (np.maximum(rows[:, :2], rows[:, 2:4]) + sizes[:, None] + EPSILON)[kept].T
    for index, one in enumerate(kept.tolist()):
        meets = (
            (left <= right[index]) & (right >= left[index]) & (top <= bottom[index]) & (bottom >= top[index])
        )
        yield from ((rims[one], rims[other]) for other in kept[meets & (kept > one)].tolist())


def _closest(points: Iterable[Point], to: Point, accept: Callable[[Point], bool]) -> Point | None:
    # Rounded, so that spots equally far are told apart by place and not by floating-point noise.
    ranked = sorted(points, key=lambda point: (round(math.dist(point, to), 7), round(point[1], 7), point[0]))
    return next(filter(accept, ranked), None)


def nearest_free_spot(
    board: Board, wanted: Point, radius: float, ignore: Collection[str] = (), seen_from: Point | None = None
) -> Point | None:
    """With `seen_from`, a spot must have no solid terrain between it and that point."""

    def accept(point: Point) -> bool:
        return board.is_free(point, radius, ignore) and not (
            seen_from and board.solid.on_line(seen_from, point)
        )

    if accept(wanted):
        return wanted
    reach = radius
    while reach < radius - board.solid.clearance(wanted, radius) - 2 * EPSILON:  # too deep in a rock
        reach *= 2
    while True:
        rims = _rims(board, radius, wanted, reach, ignore)
        points = [rim.nearest(wanted) for rim in rims]
        pairs = (
            combinations(rims, 2) if len(rims) <= _FEW_RIMS else _sifted(board, rims, radius, wanted, reach)
        )
        points += [point for pair in pairs for point in _crossings(*pair)]
        spot = _closest((point for point in points if math.dist(point, wanted) <= reach), wanted, accept)
        if spot or reach > math.dist(wanted, board.table.centre) + board.table.width + board.table.height:
            return spot
        reach *= 2


def contact_spot(board: Board, mover: str, host: str) -> Point | None:
    """The free spot touching the host that is nearest to the mover."""
    (start, radius), (centre, host_radius) = board.base(mover), board.base(host)
    ring = _Ring(centre, host_radius + radius)
    points = [ring.nearest(start)]
    for rim in _rims(board, radius, centre, ring.radius, (mover, host)):
        points += _crossings(ring, rim)
    return _closest(points, start, lambda point: board.is_free(point, radius, (mover,)))


def berth_at(board: Board, mover: str, piece: Terrain, reach: float) -> Point | None:
    """The nearest free spot touching the piece, within reach and with no solid terrain on the way."""
    start, radius = board.base(mover)
    quays = [
        rim for rim in _rims_of(piece, radius) if math.dist(rim.nearest(start), start) <= reach + EPSILON
    ]
    others = [rim for rim in _rims(board, radius, start, reach, (mover,)) if rim not in quays]
    points = [quay.nearest(start) for quay in quays]
    points += [point for quay in quays for rim in others for point in _crossings(quay, rim)]
    return _closest(
        (point for point in points if math.dist(point, start) <= reach + EPSILON),
        start,
        lambda point: board.is_free(point, radius, (mover,)) and not board.solid.on_line(start, point),
    )


def first_free_spot_ahead(
    board: Board, start: Point, heading: float, radius: float, ignore: Collection[str]
) -> Point | None:
    """Along a line, past any ships, until the table's edge or solid terrain stops it."""
    spot = start
    while board.is_passable((start, spot), radius):
        blockers = board.bases_overlapping(spot, radius, ignore)
        if not blockers:
            return spot
        centre, size = board.base(blockers[0])
        line = _Rail(spot, ahead(spot, heading, 2 * (size + radius) + 1))
        spot = _rail_crosses_ring(line, _Ring(centre, size + radius))[-1]
    return None
