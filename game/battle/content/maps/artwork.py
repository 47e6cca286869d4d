"""What a map paints with, and where: its tile layers, image layers and tile objects.

A fault here leaves out what it touches and is listed in `faults`. It does not stop the map from loading.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from game.battle.content.painting import (
    MAX_CELLS,
    MAX_CUTOUTS,
    MAX_LAYERS,
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
    MAX_PICTURE_SIDE,
    MAX_STAMPS,
)
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.pictures import Area, Picture, open_picture
from game.packs.problems import Part, Problem, noting
from game.packs.tiled.cells import Grid, grid_of
from game.packs.tiled.documents import LinkedFiles
from game.packs.tiled.error_context import part_of
from game.packs.tiled.fields import is_on, number
from game.packs.tiled.layers import Layer, visible_layers
from game.packs.tiled.map_pictures import MapPictures
from game.packs.tiled.normalize import ObjectNormalizer
from game.packs.tiled.tilesets import WITHOUT_FLIP_FLAGS, Box, Tilesets

MAX_TILES = 250_000


class Brush(NamedTuple):
    """A tile flipped one way, or an image layer's picture. Lengths are in pixels."""

    label: str
    node: Element
    """What its tileset says of it."""
    flagged_gid: int
    natural: Point
    """Its size in the tileset."""
    box: Box
    """Where it is drawn, from its cell's corner or its place."""
    source: tuple[Picture, Area] | None
    """None if the picture cannot be read."""


class Tiles(NamedTuple):
    layer: Layer
    at: Point
    """The corner of the grid."""
    grid: Grid
    brushes: dict[int, Brush]


class Placed(NamedTuple):
    node: Element
    brush: Brush
    at: Point
    rotation: float = 0
    opacity: float = 1


class Pictures(NamedTuple):
    """An object layer's tile objects, bottom first, or an image layer's one picture."""

    layer: Layer
    placed: list[Placed]
    repeats: tuple[bool, bool] = (False, False)


@dataclass
class Artwork:
    layers: list[Tiles | Pictures] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)

    def tile_layers(self) -> list[Tiles]:
        return [each for each in self.layers if isinstance(each, Tiles)]

    def placed(self) -> list[Placed]:
        return [placed for each in self.layers if isinstance(each, Pictures) for placed in each.placed]


def check_limit(count: float, limit: int, what: str) -> None:
    if count > limit:
        raise ContentError(f"has more than the limit of {limit:,} {what}")


class ArtworkReader:
    def __init__(
        self, root: Element, path: Path, links: LinkedFiles, normalizer: ObjectNormalizer, cell: Point
    ) -> None:
        self._root, self._path, self._links, self._normalizer, self._cell = (
            root,
            path,
            links,
            normalizer,
            cell,
        )
        open_one = partial(open_picture, most_bytes=MAX_PICTURE_BYTES, longest_side=MAX_PICTURE_SIDE)
        self._pictures = MapPictures(open_one, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS)
        self._brushes: dict[int, Brush | None] = {}
        self._faults: list[Problem] = []
        self._cells = self._tiles = self._stamps = 0

    def read(self) -> Artwork:
        layers: list[Tiles | Pictures] = []
        readers = {
            "layer": self._tile_layer,
            "imagelayer": self._image_layer,
            "objectgroup": self._tile_objects,
        }
        with noting(self._faults):
            for layer in visible_layers(self._root, *readers):
                with noting(self._faults, part_of(layer.node)):
                    if found := readers[layer.node.tag](layer):
                        check_limit(len(layers) + 1, MAX_LAYERS, "painted layers")
                        layers.append(found)
        return Artwork(layers, self._faults)

    def _brush(self, tilesets: Tilesets, flagged_gid: int, place: Part, size: Point | None = None) -> Brush:
        """For a cell, or for an object of this size."""
        gid, source = flagged_gid & WITHOUT_FLIP_FLAGS, None
        tileset = tilesets.holding(gid)
        tile, label = tileset.tile(gid), tileset.label(gid)
        with noting(self._faults, place, Part(label)):
            source = tileset.picture(tileset.first_frame(gid), self._pictures)
        natural = source[1][2:] if source else tile.size
        if size is None:
            box = tileset.box_in_cell(flagged_gid, natural, self._cell)
        else:
            box = tileset.box_of_object(flagged_gid, natural, (size[0] or natural[0], size[1] or natural[1]))
        if min(box[2:]) < 0.01:
            raise ContentError("has no size; set its Width and Height")
        return Brush(label, tile.node, flagged_gid, natural, box, source)

    def _tile_layer(self, layer: Layer) -> Tiles | None:
        width, height = int(number(self._root, "width")), int(number(self._root, "height"))
        grid, cells = grid_of(layer.node, width, height, MAX_CELLS - self._cells)
        self._cells += cells
        if grid is None:
            return None
        gids, count = list(filter(None, np.unique(grid.gids).tolist())), int(np.count_nonzero(grid.gids))
        check_limit(self._tiles + count, MAX_TILES, "painted tiles, with the layers below it")
        check_limit(len({*gids, *self._brushes}), MAX_CUTOUTS - MAX_STAMPS - MAX_LAYERS, "different tiles")
        self._tiles += count
        for gid in (gid for gid in gids if gid not in self._brushes):
            self._brushes[gid] = None
            with noting(self._faults, part_of(layer.node)):
                if gid & WITHOUT_FLIP_FLAGS:  # an empty cell can be flipped too
                    self._brushes[gid] = self._brush(self._normalizer.tilesets, gid, part_of(layer.node))
        at = layer.offset[0] + grid.left * self._cell[0], layer.offset[1] + grid.top * self._cell[1]
        return Tiles(layer, at, grid, {gid: brush for gid in gids if (brush := self._brushes[gid])})

    def _image_layer(self, layer: Layer) -> Pictures | None:
        node, image = layer.node, layer.node.find("image")
        if image is None or not (image.get("source") or len(image)):
            return None
        picture = self._pictures.get(image, self._path, self._links)
        area = 0, 0, picture.width, picture.height
        brush = Brush(part_of(node).label, Element("tile"), 0, area[2:], area, (picture, area))
        x, y = layer.offset
        if not (number(node, "offsetx") or number(node, "offsety")):  # as it was before Tiled 0.15
            x, y = x + number(node, "x"), y + number(node, "y")
        return Pictures(
            layer, [Placed(node, brush, (x, y))], (is_on(node, "repeatx"), is_on(node, "repeaty"))
        )

    def _tile_objects(self, layer: Layer) -> Pictures | None:
        placed = list(self._placed(layer))
        if layer.node.get("draworder") != "index":
            placed.sort(key=lambda each: each.at[1])
        return Pictures(layer, placed) if placed else None

    def _placed(self, layer: Layer) -> Iterator[Placed]:
        for node in layer.node.iterfind("object"):
            with noting(self._faults, part_of(node)):
                if found := self._normalizer.tile_object(node, layer.offset):
                    self._stamps += 1
                    brush = self._brush(found.tilesets, found.flagged_gid, part_of(node), found.size)
                    yield Placed(node, brush, found.at, found.rotation, found.opacity)
            check_limit(self._stamps, MAX_STAMPS, "tile objects, with the layers below it")
