"""How far a line or a base gets in each direction. Points are complex numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.battle.content.table import Table
from game.battle.geometry.bends import bends_near
from game.battle.geometry.board import TerrainLayer
from game.battle.geometry.measure import EPSILON
from game.battle.geometry.obstacles import Floats, Obstacles, Points, pairs_in, sides_of
from game.core.plane import Point

_SIGHT_RAYS, _MOVE_RAYS = 240, 120
_GRAZE = 10 * EPSILON
"""A base that touches something can still leave it."""


def ways_round(count: int) -> Points:
    return np.exp(2j * np.pi * np.arange(count) / count)


_SIGHT_WAYS, _MOVE_WAYS = ways_round(_SIGHT_RAYS), ways_round(_MOVE_RAYS)


def as_points(points: Points) -> list[Point]:
    return list(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def ray_lengths(
    solid: TerrainLayer,
    origin: complex,
    ways: Points,
    most: float,
    radius: float = 0,
    bases: Sequence[tuple[Point, float]] = (),
) -> Floats:
    """How far a base of this radius goes each way before it meets solid terrain or one of `bases`."""
    starts, ends, thickness = sides_of(solid)
    if bases:
        centres = np.array([complex(*at) for at, _ in bases])
        starts, ends = np.append(starts, centres), np.append(ends, centres)
        thickness = np.append(thickness, [size for _, size in bases])
    spans, berths = ends - starts, np.maximum(0, thickness + radius - _GRAZE)
    near = np.abs((starts + ends) / 2 - origin) - np.abs(spans) / 2 - berths < most
    lengths = np.full(len(ways), float(most))
    if not near.any():
        return lengths
    starts, spans, berths, turns = starts[near] - origin, spans[near], berths[near], ways.conj()[:, None]
    # Each ray is turned to lie along the real axis. Every corner is the start of one side.
    if (is_round := berths > 0).any():
        corners = starts[is_round] * turns
        depths = berths[is_round] ** 2 - corners.imag**2
        ray, corner = pairs_in((depths > 0) & (corners.real > 0))
        np.minimum.at(lengths, ray, corners.real[ray, corner] - np.sqrt(depths[ray, corner]))
    if (is_long := spans != 0).any():
        starts, spans, berths = starts[is_long], spans[is_long], berths[is_long]
        starts = starts - 1j * spans / np.abs(spans) * berths * np.sign((starts * spans.conj()).imag)
        ones, others = starts * turns, (starts + spans) * turns
        ray, side = pairs_in((ones.imag > 0) != (others.imag > 0))
        one, other = ones[ray, side], others[ray, side]
        crossings = one.real + (other.real - one.real) * one.imag / (one.imag - other.imag)
        np.minimum.at(lengths, ray[crossings >= 0], crossings[crossings >= 0])
    return lengths.clip(0)


@dataclass(frozen=True, eq=False)
class Fan:
    """An area that goes out so far each way from its origin."""

    origin: complex
    ways: Points
    lengths: Floats

    @property
    def rim(self) -> Points:
        return self.origin + self.ways * self.lengths

    def length_towards(self, points: Points) -> Floats:
        """For a fan that goes all the way round: the longer of the rays on either side of each point."""
        count = len(self.ways)
        before = np.floor(np.angle(points - self.origin) / (2 * np.pi) * count).astype(np.intp)
        return np.maximum(self.lengths[before % count], self.lengths[(before + 1) % count])

    def cut_to(self, most: float) -> "Fan":
        return Fan(self.origin, self.ways, np.minimum(self.lengths, most))

    def grown(self, by: float) -> "Fan":
        return Fan(self.origin, self.ways, self.lengths + by)


def in_sight(solid: TerrainLayer, origin: complex, reach: float) -> Fan:
    return Fan(origin, _SIGHT_WAYS, ray_lengths(solid, origin, _SIGHT_WAYS, reach))


@dataclass(frozen=True, eq=False)
class MoveReach:
    """Where the centre of a base can get to, other bases aside."""

    straight: Fan
    furthest: Fan
    """By any route. It may enclose terrain, and places behind that which are too far round."""
    bends: Points


def _to_edges(table: Table, start: complex, radius: float) -> Floats:
    def along(at: float, steps: Floats, size: float) -> Floats:
        return np.where(steps > 0, size - radius - at, at - radius) / np.maximum(np.abs(steps), EPSILON**2)

    across = along(start.real, _MOVE_WAYS.real, table.width)
    return np.maximum(0, np.minimum(across, along(start.imag, _MOVE_WAYS.imag, table.height)))


def _bends_reached(
    solid: TerrainLayer, table: Table, obstacles: Obstacles, start: complex, radius: float, move: float
) -> tuple[Points, Floats]:
    """With what is left of the move at each."""
    bends = bends_near(solid, [(0j, radius)], start, move, start, np.inf)
    x, y = bends.at.real, bends.at.imag
    bends = bends[np.min([x, y, table.width - x, table.height - y], axis=0) >= radius]
    bends = bends[obstacles.allow_at(bends.at)]
    if not len(bends):
        return bends.at, np.zeros(0)
    at, (one, other) = bends.at, bends.legs_between()
    is_clear = obstacles.allow(at[one], at[other])
    one, other = np.append(one[is_clear], other[is_clear]), np.append(other[is_clear], one[is_clear])
    travelled, legs = (
        np.where(obstacles.allow(start, at), np.abs(at - start), np.inf),
        np.abs(at[one] - at[other]),
    )
    while (travelled[one] + legs < np.minimum(travelled[other], move)).any():
        np.minimum.at(travelled, other, travelled[one] + legs)
    return at[travelled < move], move - travelled[travelled < move]


@lru_cache(maxsize=64)
def move_reach(
    solid: TerrainLayer, table: Table, start: complex, radius: float, move: float, *, past_edges: bool = False
) -> MoveReach:
    """`past_edges` is for an outline, which may run off the table as a ring does."""
    limits = np.minimum(move, np.full(_MOVE_RAYS, np.inf) if past_edges else _to_edges(table, start, radius))
    straight = Fan(start, _MOVE_WAYS, np.minimum(limits, ray_lengths(solid, start, _MOVE_WAYS, move, radius)))
    blocked = np.flatnonzero(straight.lengths < limits)
    if not blocked.size:
        return MoveReach(straight, straight, np.zeros(0, complex))
    obstacles = Obstacles(solid, [(0j, radius)], start, move)
    bends, left = _bends_reached(solid, table, obstacles, start, radius, move)
    # Where each blocked ray leaves the circle that can be reached from each bend.
    seen = (bends - start) * _MOVE_WAYS[blocked].conj()[:, None]
    row, bend = pairs_in(np.abs(seen.imag) < left)
    ray, seen = blocked[row], seen[row, bend]
    half = np.sqrt(left[bend] ** 2 - seen.imag**2)
    far = np.minimum(seen.real + half, limits[ray])
    kept = np.flatnonzero((far > straight.lengths[ray]) & (far >= seen.real - half))
    kept = kept[obstacles.allow(bends[bend[kept]], start + _MOVE_WAYS[ray[kept]] * far[kept])]
    lengths = straight.lengths.copy()
    np.maximum.at(lengths, ray[kept], far[kept])
    return MoveReach(straight, Fan(start, _MOVE_WAYS, lengths), bends)
