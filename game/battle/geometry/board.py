"""What is where on the table."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np
import pymunk

from game.battle.content.table import Circle, Shape, Table, Terrain
from game.battle.geometry.convex import convex_pieces
from game.battle.geometry.depths import Floats
from game.battle.geometry.measure import EPSILON
from game.battle.geometry.spaces import new_space
from game.core.plane import Point, distance_to_segment

_ANYTHING = pymunk.ShapeFilter()
_ANSWERS_KEPT = 32


def _touching_point(space: pymunk.Space, point: Point, reach: float) -> list[pymunk.Shape]:
    return [hit.shape for hit in space.point_query(point, reach, _ANYTHING)]


def _meets_capsule(
    part: pymunk.Shape, corners: Sequence[Point], start: Point, end: Point, radius: float
) -> bool:
    """pymunk's swept segment query misses hits, and its capsule errs when an end is in line with a corner."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    asides = [(corner_x - x) * down - (corner_y - y) * across for corner_x, corner_y in corners]
    if max(min(asides), -max(asides)) > (abs(radius) + EPSILON) * math.hypot(across, down):
        return False  # it is all to one side
    return (
        part.segment_query(start, end) is not None
        or any(distance_to_segment(corner, start, end) < radius for corner in corners)
        or any(part.point_query(point).distance < radius for point in (start, end))
    )


def _in_box_round(space: pymunk.Space, start: Point, end: Point, margin: float) -> list[pymunk.Shape]:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return space.bb_query(pymunk.BB(left - margin, top - margin, right + margin, bottom + margin), _ANYTHING)


def _circle_round(shape: Shape) -> tuple[Point, float]:
    if isinstance(shape, Circle):
        return shape.centre, shape.radius
    centre = shape.centre
    return centre, max(math.dist(centre, corner) for corner in shape.outline)


class TerrainLayer:
    """The solid pieces, or the cover. Answers come in map order."""

    def __init__(self, pieces: Sequence[Terrain]) -> None:
        self.pieces = pieces
        self._space = new_space()
        self._owners: dict[pymunk.Shape, int] = {}
        self._corners: dict[pymunk.Shape, Sequence[Point]] = {}
        body = self._space.static_body
        for index, piece in enumerate(pieces):
            if isinstance(piece.shape, Circle):
                self._owners[pymunk.Circle(body, piece.shape.radius, piece.shape.centre)] = index
            else:
                for corners in convex_pieces(piece.shape.outline):
                    part = pymunk.Poly(body, corners)
                    self._owners[part], self._corners[part] = index, corners
        self._space.add(*self._owners)
        self._circles = [_circle_round(piece.shape) for piece in pieces]
        # A command is most often checked before it is sent, and so asks the same again.
        self._round_point = lru_cache(maxsize=_ANSWERS_KEPT)(partial(_touching_point, self._space))
        self._round_line = lru_cache(maxsize=_ANSWERS_KEPT)(self._touching_line)

    def _named(self, shapes: list[pymunk.Shape]) -> list[Terrain]:
        if not shapes:
            return []
        return [self.pieces[index] for index in sorted({self._owners[shape] for shape in shapes})]

    def _touching_line(self, start: Point, end: Point, radius: float) -> list[pymunk.Shape]:
        """One shape of each piece."""
        met: dict[int, pymunk.Shape] = {}
        for shape in _in_box_round(self._space, start, end, abs(radius) + EPSILON):
            if (owner := self._owners[shape]) in met:
                continue
            if corners := self._corners.get(shape):
                is_met = _meets_capsule(shape, corners, start, end, radius)
            else:
                centre, size = self._circles[owner]
                is_met = distance_to_segment(centre, start, end) < size + radius
            if is_met:
                met[owner] = shape
        return list(met.values())

    def touching(self, at: Point, radius: float) -> list[Terrain]:
        """Followed by the other outlines of any patch that is touched."""
        pieces = self._named(self._round_point(at, radius + EPSILON))
        if patches := {piece.patch for piece in pieces if piece.patch is not None}:
            pieces += [piece for piece in self.pieces if piece.patch in patches and piece not in pieces]
        return pieces

    def overlapping(self, at: Point, radius: float) -> list[Terrain]:
        return self._named(self._round_point(at, radius - EPSILON))

    def on_line(self, start: Point, end: Point) -> list[Terrain]:
        """A line that grazes a piece counts, or shots would leak between pieces that touch."""
        return self._named(self._round_line(start, end, EPSILON))

    def swept(self, start: Point, end: Point, radius: float) -> list[Terrain]:
        """What a base would overlap on the way. Touching is allowed."""
        return self._named(self._round_line(start, end, radius - EPSILON))

    def clearance(self, at: Point, most: float = math.inf) -> float:
        hit = self._space.point_query_nearest(at, most, _ANYTHING)
        return hit.distance if hit else most

    def clearances(self, xs: Floats, ys: Floats, most: Floats) -> Floats:
        near, found = np.zeros(len(xs), bool), most.copy()
        for (x, y), size in self._circles:
            near |= np.hypot(xs - x, ys - y) <= most + (size + EPSILON)
        found[near] = [
            self.clearance((x, y), limit) for x, y, limit in np.array([xs, ys, most]).T[near].tolist()
        ]
        return found


@lru_cache(maxsize=16)
def _layers(table: Table) -> tuple[TerrainLayer, TerrainLayer]:
    solid = [piece for piece in table.terrain if piece.effect == "solid"]
    cover = [piece for piece in table.terrain if piece.effect == "cover"]
    return TerrainLayer(solid), TerrainLayer(cover)


class Board:
    """Terrain and bases. Bases are known by ship id, and answers come in id order."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.solid, self.cover = _layers(table)
        self._space = new_space()
        self._bases: dict[str, pymunk.Circle] = {}
        self._ids: dict[pymunk.Shape, str] = {}

    def put(self, key: str, at: Point, radius: float, side: int = 0) -> None:
        """A base that is already on the table is moved, and keeps its size."""
        if base := self._bases.get(key):
            base.unsafe_set_offset(at)  # unsafe only for a space that is stepped
            self._space.reindex_shape(base)
        else:
            base = self._bases[key] = pymunk.Circle(self._space.static_body, radius, at)
            self._ids[base] = key
            self._space.add(base)
        base.filter = pymunk.ShapeFilter(group=side)

    def lift(self, key: str) -> None:
        if base := self._bases.pop(key, None):
            del self._ids[base]
            self._space.remove(base)

    def base(self, key: str) -> tuple[Point, float]:
        base = self._bases[key]
        return (base.offset.x, base.offset.y), base.radius

    def _named(self, shapes: list[pymunk.Shape]) -> list[str]:
        return sorted(self._ids[shape] for shape in shapes)

    def bases_within(self, at: Point, reach: float) -> list[str]:
        return self._named(_touching_point(self._space, at, reach + EPSILON))

    def other_sides_within(self, at: Point, reach: float, side: int) -> list[str]:
        hits = self._space.point_query(at, reach + EPSILON, pymunk.ShapeFilter(group=side))
        return self._named([hit.shape for hit in hits])

    def bases_overlapping(self, at: Point, radius: float, ignore: Collection[str] = ()) -> list[str]:
        return [
            key
            for key in self._named(_touching_point(self._space, at, radius - EPSILON))
            if key not in ignore
        ]

    def bases_swept(self, start: Point, end: Point, radius: float) -> list[str]:
        near = self._named(_in_box_round(self._space, start, end, radius + EPSILON))
        bases = zip(near, map(self.base, near), strict=True)
        return [
            key for key, (at, size) in bases if distance_to_segment(at, start, end) < size + radius - EPSILON
        ]

    def edge_room(self, at: Point) -> float:
        return min(at[0], at[1], self.table.width - at[0], self.table.height - at[1])

    def holds(self, at: Point, radius: float) -> bool:
        """Whether the whole base is on the table."""
        return self.edge_room(at) >= radius - EPSILON

    def is_free(self, at: Point, radius: float, ignore: Collection[str] = ()) -> bool:
        return (
            self.holds(at, radius)
            and not self.bases_overlapping(at, radius, ignore)
            and not self.solid.overlapping(at, radius)
        )

    def is_passable(self, path: Sequence[Point], radius: float) -> bool:
        return all(self.holds(point, radius) for point in path[1:]) and not any(
            self.solid.swept(start, end, radius) for start, end in pairwise(path)
        )
