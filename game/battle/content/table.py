"""The table a battle is fought on, in inches. Tiled maps are read into these types."""

import math
from typing import Annotated, Literal

from pydantic import Field

from game.battle.content.painting import Painting
from game.core.plane import Point, ahead, bearing, centroid, distance_to_segment, edges, nearest_on_segment
from game.packs.schema import MAX_INCHES, Colour, Content, Name, Player, Prose, Spot

Bounds = tuple[float, float, float, float]
"""Left, top, right, bottom."""

Look = Literal[
    "planet", "station", "rock", "asteroids", "nebula", "wreckage", "limb", "ring", "airlock", "none"
]
"""The game makes no art for `none`, which is for terrain that the map's own painting shows."""

_UNIT_CIRCLE = [ahead((0, 0), step * 5, 1) for step in range(72)]


class Circle(Content):
    form: Literal["circle"] = "circle"
    centre: Spot
    radius: float = Field(gt=0, le=10 * MAX_INCHES)

    @property
    def bounds(self) -> Bounds:
        x, y = self.centre
        return x - self.radius, y - self.radius, x + self.radius, y + self.radius

    @property
    def outline(self) -> tuple[Point, ...]:
        (x, y), radius = self.centre, self.radius
        return tuple([(x + radius * across, y + radius * down) for across, down in _UNIT_CIRCLE])

    def depth(self, point: Point) -> float:
        """How far inside the edge a point lies; negative outside."""
        return self.radius - math.dist(point, self.centre)

    def nearest(self, point: Point) -> Point:
        """On the edge."""
        return ahead(self.centre, bearing(self.centre, point), self.radius)


class Polygon(Content):
    """Simple, and perhaps concave."""

    form: Literal["polygon"] = "polygon"
    outline: tuple[Spot, ...] = Field(min_length=3, max_length=500)

    @property
    def centre(self) -> Point:
        return centroid(self.outline)

    @property
    def bounds(self) -> Bounds:
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def depth(self, point: Point) -> float:
        """How far inside the edge a point lies; negative outside."""
        x, y = point
        inside, nearest = False, math.inf
        for start, end in edges(self.outline):
            nearest = min(nearest, distance_to_segment(point, start, end))
            if (start[1] > y) != (end[1] > y):
                inside ^= x < start[0] + (y - start[1]) / (end[1] - start[1]) * (end[0] - start[0])
        return nearest if inside else -nearest

    def nearest(self, point: Point) -> Point:
        """On the edge."""
        spots = (nearest_on_segment(point, start, end) for start, end in edges(self.outline))
        return min(spots, key=lambda spot: math.dist(point, spot))


Shape = Annotated[Circle | Polygon, Field(discriminator="form")]


class Terrain(Content):
    name: Name
    effect: Literal["solid", "cover"]
    shape: Shape
    look: Look
    colour: Colour | None = None
    seed: int = 0
    patch: int | None = Field(default=None, ge=0)
    """Painted cover that took several outlines is still one piece. They share the index of the first."""


class Deployment(Content):
    player: Player
    shape: Shape


class Zone(Content):
    name: Name
    shape: Shape


class Table(Content):
    name: Name = "Open space"
    description: Prose = ""
    width: float = Field(default=48, gt=0, le=MAX_INCHES)
    height: float = Field(default=36, gt=0, le=MAX_INCHES)
    terrain: tuple[Terrain, ...] = Field(default=(), max_length=1000)
    deployments: tuple[Deployment, ...] = ()
    zones: tuple[Zone, ...] = ()
    painting: Painting | None = Field(default=None, repr=False)

    def __hash__(self) -> int:
        """Tables key several caches, and hashing every corner would cost more than some of them save."""
        return hash((self.name, self.width, self.height, len(self.terrain)))

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2

    @property
    def seats(self) -> int:
        return len({deployment.player for deployment in self.deployments})
