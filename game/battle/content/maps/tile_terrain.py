"""The terrain that tiles make: which are solid or cover, and their outlines merged."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from pytmx import TiledMap, TiledObject

from game.battle.content.maps.artwork import Brush, Placed, Tiles, check_limit
from game.battle.content.maps.frame import Frame, corners_of
from game.battle.content.maps.pieces import UNNAMED, usual_look
from game.battle.content.maps.shapes import CURVED_FORMS, FORMS_WITHOUT_AREA, in_inches, outline_of, placed
from game.battle.content.table import Circle, Terrain
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.problems import Part, Problem, noting
from game.packs.schema import as_name
from game.packs.tiled.error_context import part_of
from game.packs.tiled.fields import class_of, is_hidden, properties
from game.packs.tiled.merging import merged
from game.packs.tiled.normalize import normalize_shape
from game.packs.tiled.outlines import clean_outline
from game.packs.tiled.tilesets import FLIPPED_ACROSS, FLIPPED_DIAGONALLY, FLIPPED_DOWN

EFFECTS = ("solid", "cover")
MAX_UNMERGED_CORNERS = 200_000
MAX_CORNERS = 10_000
_SWITCHES = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
_SNAP = 0.5
"""Pixels. A collision shape drawn this near to its tile's edge is meant to reach it."""
_DECIMALS = 4


@dataclass(frozen=True)
class Footprint:
    """Ground that a tile takes up, in pixels."""

    effect: str
    outline: tuple[Point, ...]
    is_curved: bool = False
    is_painted: bool = True
    """If its picture cannot be read, the game makes art for it, so that no wall is unseen."""
    name: str = ""

    def moved(self, at: Point, rotation: float = 0) -> "Footprint":
        corners = (placed(corner, at, rotation) for corner in self.outline)
        return replace(self, outline=tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in corners))


def switches(node: Element) -> dict[str, bool]:
    """What a tile or a layer says of each effect, by its class or by a property of that name."""
    found = {class_of(node): True} if class_of(node) in EFFECTS else {}
    for name, text in properties(node, EFFECTS).items():
        if text and text.lower() not in _SWITCHES:
            raise ContentError(f"the property `{name}` must be true or false (found {text[:40]!r})")
        found[name] = _SWITCHES.get(text.lower(), found.get(name, False))
    return found


def _on_tile(point: Point, brush: Brush, snap: float = _SNAP) -> Point:
    """From the tileset's pixels to where the tile is drawn."""
    across, down = (
        0 if abs(value) <= snap else 1 if abs(value - side) <= snap else value / side
        for value, side in zip(point, brush.natural, strict=True)
    )
    if brush.flagged_gid & FLIPPED_DIAGONALLY:
        across, down = down, across
    across = 1 - across if brush.flagged_gid & FLIPPED_ACROSS else across
    down = 1 - down if brush.flagged_gid & FLIPPED_DOWN else down
    return brush.box[0] + across * brush.box[2], brush.box[1] + down * brush.box[3]


class TileTerrain:
    def __init__(self, tiled: TiledMap, frame: Frame, faults: list[Problem]) -> None:
        self._tiled, self._frame, self.faults = tiled, frame, faults
        self._footprints: dict[tuple[str, tuple[Point, ...]], Footprint] = {}
        self._corners = 0
        self._shapes: dict[tuple[Element, int, object], list[Footprint]] = {}

    def collision_shapes(self, brush: Brush) -> list[Footprint]:
        """From its cell's corner or its place. `effect` is the shape's own class, if it has one."""
        if (key := (brush.node, brush.flagged_gid, brush.box)) not in self._shapes:
            shapes = self._shapes[key] = []
            for node in brush.node.iterfind("objectgroup/object"):
                with noting(self.faults, Part(brush.label), Part("a collision shape")):
                    shapes += self._collision_shape(node, brush)
        return self._shapes[key]

    def _collision_shape(self, node: Element, brush: Brush) -> Iterator[Footprint]:
        drawn = TiledObject(self._tiled, normalize_shape(node), custom_types={})
        is_area = drawn.form == "polygon" or (
            drawn.form not in FORMS_WITHOUT_AREA and drawn.width * drawn.height > 0
        )
        if not is_area or is_hidden(node) or class_of(node) not in ("", *EFFECTS):
            return
        if drawn.form in CURVED_FORMS:
            corners = [_on_tile(corner, brush, snap=0) for corner in outline_of(drawn)]
            yield Footprint(class_of(node), tuple(corners), is_curved=True)
        else:
            yield Footprint(
                class_of(node), clean_outline([_on_tile(each, brush) for each in outline_of(drawn)])
            )

    def _of_brush(self, brush: Brush, layers: Iterable[Element]) -> list[Footprint]:
        """The nearest word counts: a collision shape's, then the tile's, then its layer's and groups'."""
        said = [switches(node) for node in (brush.node, *layers)]
        barred = {effect for each in said for effect, is_on in each.items() if not is_on}
        named = (effect for each in said for effect in EFFECTS if each.get(effect))
        effect = next(named, "")
        shapes = self.collision_shapes(brush) or [Footprint(effect, tuple(corners_of(brush.box)))] * bool(
            effect
        )
        return [
            replace(shape, effect=chosen, is_painted=brush.source is not None)
            for shape in shapes
            # Tilesets made for other games come with collision shapes, which alone must not make walls.
            if (chosen := shape.effect or effect) and chosen not in barred
        ]

    def _add(self, footprint: Footprint, name: str) -> None:
        self._corners += len(footprint.outline)
        check_limit(
            self._corners, MAX_UNMERGED_CORNERS, "corners on solid and cover tiles; simplify their shapes"
        )
        self._footprints.setdefault((footprint.effect, footprint.outline), replace(footprint, name=name))

    def add_object(self, picture: Placed) -> None:
        """A tile object with no class."""
        shapes: list[Footprint] = []
        with noting(self.faults, part_of(picture.node)):
            shapes = self._of_brush(picture.brush, ())
        for shape in shapes:
            self._add(
                shape.moved(self._frame.moved(picture.at), picture.rotation), picture.node.get("name", "")
            )

    def add_layers(self, layers: Sequence[Tiles]) -> None:
        """Whole cells go in as runs along each row, less any that a lower layer has filled."""
        (width, height), whole = self._frame.cell, corners_of((0, 0, *self._frame.cell))
        filled: dict[tuple[str, Point], set[tuple[int, int]]] = {}
        for tiles in layers:
            grid, name, (x, y) = tiles.grid, tiles.layer.node.get("name", ""), self._frame.moved(tiles.at)
            shapes: dict[int, list[Footprint]] = {}
            for gid, brush in tiles.brushes.items():
                with noting(self.faults, part_of(tiles.layer.node)):
                    shapes[gid] = self._of_brush(brush, tiles.layer.with_groups())
            runs: dict[tuple[str, bool], NDArray[np.bool_]] = {}
            rows, columns = np.isin(grid.gids, [gid for gid in shapes if shapes[gid]]).nonzero()
            for row, column, gid in zip(
                rows.tolist(), columns.tolist(), grid.gids[rows, columns].tolist(), strict=True
            ):
                for shape in shapes[gid]:
                    taken = filled.setdefault((shape.effect, tiles.layer.offset), set())
                    if len(shape.outline) != len(whole) or set(shape.outline) != set(whole):
                        self._add(shape.moved((x + column * width, y + row * height)), name)
                    elif (cell := (grid.left + column, grid.top + row)) not in taken:
                        taken.add(cell)
                        if (kind := (shape.effect, shape.is_painted)) not in runs:
                            runs[kind] = np.zeros(grid.gids.shape, bool)
                        runs[kind][row, column] = True
            for (effect, is_painted), cells in runs.items():
                for row, start, end in _runs(cells):
                    box = start * width, row * height, (end - start) * width, height
                    self._add(
                        Footprint(effect, tuple(corners_of(box)), False, is_painted).moved((x, y)), name
                    )

    def terrain(self, first_index: int) -> list[Terrain]:
        """`first_index` is where in the table's terrain these will begin."""
        pieces: list[Terrain] = []
        footprints = list(self._footprints.values())
        for kind in dict.fromkeys((each.effect, each.is_painted) for each in footprints):
            alike = [each for each in footprints if (each.effect, each.is_painted) == kind]
            straight = [each for each in alike if not each.is_curved]
            polygons = merged([each.outline for each in straight])
            sizes, patches = Counter(each.patch for each in polygons), dict[int, int]()
            for polygon in polygons:
                patch = patches.setdefault(polygon.patch, first_index + len(pieces))
                is_shared = kind[0] == "cover" and sizes[polygon.patch] > 1
                footprint = replace(straight[polygon.first], outline=polygon.outline)
                pieces.append(self._piece(footprint, len(pieces), patch if is_shared else None))
            pieces += [self._piece(each, seed, None) for seed, each in enumerate(alike) if each.is_curved]
        corners = sum(1 if isinstance(each.shape, Circle) else len(each.shape.outline) for each in pieces)
        check_limit(
            corners, MAX_CORNERS, "corners on solid and cover tiles, once merged; simplify their shapes"
        )
        return pieces

    def _piece(self, footprint: Footprint, seed: int, patch: int | None) -> Terrain:
        shape = in_inches(footprint.outline, self._frame.inches_per_pixel, is_curved=footprint.is_curved)
        return Terrain(
            name=as_name(footprint.name, UNNAMED[footprint.effect]),
            effect=footprint.effect,
            shape=shape,
            look="none" if footprint.is_painted else usual_look(footprint.effect, shape),
            seed=seed,
            patch=patch,
        )


def _runs(cells: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    """Each row, first column, and column past the last."""
    rows, columns = np.diff(cells, axis=1, prepend=False, append=False).nonzero()
    return zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)
