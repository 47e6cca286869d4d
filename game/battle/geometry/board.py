"""What is where on the table."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

import pymunk

from game.battle.content.table import Circle, Table, Terrain
from game.battle.geometry.convex import convex_pieces
from game.battle.geometry.measure import EPSILON
from game.battle.geometry.spaces import new_space
from game.core.plane import Point, nearest_on_segment

_ANYTHING = pymunk.ShapeFilter()


def _touching_point(space: pymunk.Space, point: Point, reach: float) -> list[pymunk.Shape]:
    return [hit.shape for hit in space.point_query(point, reach, _ANYTHING)]


def _meets_shaft(shape: pymunk.Shape, start: Point, end: Point, radius: float) -> bool:
    """For a shape that neither end of the capsule touches."""
    return (
        not isinstance(shape, pymunk.Poly)
        or shape.segment_query(start, end) is not None
        or any(
            math.dist(corner, nearest_on_segment(corner, start, end)) < radius
            for corner in shape.get_vertices()
        )
    )


def _touching_capsule(space: pymunk.Space, start: Point, end: Point, radius: float) -> list[pymunk.Shape]:
    """A capsule query, because swept segment queries miss hits.

    It errs both ways when an end is exactly in line with a polygon's corner, so point queries judge the ends.
    """
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    margin = abs(radius) + EPSILON
    if not space.bb_query(pymunk.BB(left - margin, top - margin, right + margin, bottom + margin), _ANYTHING):
        return []
    at_ends = {*_touching_point(space, start, radius), *_touching_point(space, end, radius)}
    if math.dist(start, end) < EPSILON:
        return list(at_ends)
    capsule = pymunk.Segment(pymunk.Body(body_type=pymunk.Body.KINEMATIC), start, end, radius)
    others = {hit.shape for hit in space.shape_query(capsule)} - at_ends
    return [*at_ends, *(shape for shape in others if _meets_shaft(shape, start, end, radius))]


class TerrainLayer:
    """The solid pieces, or the cover. Answers come in map order."""

    def __init__(self, pieces: Sequence[Terrain]) -> None:
        self.pieces = pieces
        self._space = new_space()
        self._owners: dict[pymunk.Shape, int] = {}
        body = self._space.static_body
        for index, piece in enumerate(pieces):
            if isinstance(piece.shape, Circle):
                self._owners[pymunk.Circle(body, piece.shape.radius, piece.shape.centre)] = index
            else:
                self._owners |= {
                    pymunk.Poly(body, part): index for part in convex_pieces(piece.shape.outline)
                }
        self._space.add(*self._owners)

    def _named(self, shapes: list[pymunk.Shape]) -> list[Terrain]:
        return [self.pieces[index] for index in sorted({self._owners[shape] for shape in shapes})]

    def touching(self, at: Point, radius: float) -> list[Terrain]:
        """Followed by the other outlines of any patch that is touched."""
        pieces = self._named(_touching_point(self._space, at, radius + EPSILON))
        if patches := {piece.patch for piece in pieces if piece.patch is not None}:
            pieces += [piece for piece in self.pieces if piece.patch in patches and piece not in pieces]
        return pieces

    def overlapping(self, at: Point, radius: float) -> list[Terrain]:
        return self._named(_touching_point(self._space, at, radius - EPSILON))

    def on_line(self, start: Point, end: Point) -> list[Terrain]:
        """A line that grazes a piece counts, or shots would leak between pieces that touch."""
        return self._named(_touching_capsule(self._space, start, end, EPSILON))

    def swept(self, start: Point, end: Point, radius: float) -> list[Terrain]:
        """What a base would overlap on the way. Touching is allowed."""
        return self._named(_touching_capsule(self._space, start, end, radius - EPSILON))

    def clearance(self, at: Point, most: float = math.inf) -> float:
        hit = self._space.point_query_nearest(at, most, _ANYTHING)
        return hit.distance if hit else most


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
        base = self._bases[key] = pymunk.Circle(self._space.static_body, radius, at)
        base.filter = pymunk.ShapeFilter(group=side)
        self._ids[base] = key
        self._space.add(base)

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
        return self._named(_touching_capsule(self._space, start, end, radius - EPSILON))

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
