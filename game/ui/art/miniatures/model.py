"""A ship as a list of parts: what the hull families build and the renderer draws."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from random import Random
from typing import NamedTuple

from game.ui.art.miniatures.shapes import Point, Shape
from game.ui.art.miniatures.textures import Texture


class Paint(IntEnum):
    HULL = 1
    TRIM = 2
    ACCENT = 3
    DARK = 4
    STEEL = 5
    GLASS = 6
    GLOW = 7
    EMBER = 8


class Section(Enum):
    """How a part rises from its outline."""

    SLAB = auto()
    RIDGE = auto()
    ROUND = auto()
    MOLTEN = auto()


@dataclass(frozen=True, eq=False)
class Part:
    shape: Shape
    section: Section
    paint: Paint
    skin: Texture
    z: float | None  # None rests the part on whatever is under its middle
    slope: float
    bevel: float = 0


class Marking(NamedTuple):
    shape: Shape
    paint: Paint
    part: Part | None  # None covers everything in the hull's colour


class Plume(NamedTuple):
    nozzle: Point
    radius: float
    length: float


class Mounts(NamedTuple):
    """Where a design carries its traits."""

    prow: float
    bay: Point
    grapple: Point


class Build(NamedTuple):
    """A stretch of the whole design."""

    beam: float = 1
    forward: float = 0  # how far the middle slides toward the nose
    flipped: bool = False


class Model:
    """A symmetric ship is built on the side where y is positive, and mirrored when it is drawn."""

    def __init__(self, seed: str, *, symmetric: bool, grain: float) -> None:
        self.symmetric = symmetric
        self.grain = grain
        self.build = Build()
        self._random = Random(seed)
        self.parts: list[Part] = []
        self.markings: list[Marking] = []
        self.plumes: list[Plume] = []

    def vary(self, low: float, high: float) -> float:
        return self._random.uniform(low, high)

    def count(self, fewest: int, most: int) -> int:
        return fewest + int(self._random.random() * (most - fewest + 1))

    def maybe(self) -> bool:
        return self._random.random() < 0.5

    def slab(
        self,
        shape: Shape,
        paint: Paint,
        z: float | None = None,
        skin: Texture = Texture.SMOOTH,
        bevel: float = 0.022,
    ) -> Part:
        return self._add(Part(shape, Section.SLAB, paint, skin, z, 0.9, min(bevel, shape.girth * 0.6)))

    def ridge(
        self,
        shape: Shape,
        paint: Paint,
        z: float | None = None,
        skin: Texture = Texture.SMOOTH,
        slope: float = 0.65,
    ) -> Part:
        return self._add(Part(shape, Section.RIDGE, paint, skin, z, slope))

    def dome(
        self,
        shape: Shape,
        paint: Paint,
        z: float | None = None,
        skin: Texture = Texture.SMOOTH,
        slope: float = 0.8,
    ) -> Part:
        return self._add(Part(shape, Section.ROUND, paint, skin, z, slope))

    def pour(self, shape: Shape, paint: Paint = Paint.HULL, slope: float = 0.85) -> Part:
        """A round part that runs into those before it without a seam."""
        return self._add(Part(shape, Section.MOLTEN, paint, Texture.SMOOTH, 0, slope))

    def mark(self, part: Part, shape: Shape, paint: Paint = Paint.ACCENT) -> None:
        """Repaint `part` wherever `shape` covers it."""
        self.markings.append(Marking(shape, paint, part))

    def plume(self, nozzle: Point, radius: float, length: float = 0.24) -> None:
        self.plumes.append(Plume(nozzle, radius, length))

    def _add(self, part: Part) -> Part:
        self.parts.append(part)
        return part
