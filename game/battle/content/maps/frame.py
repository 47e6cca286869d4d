"""Which part of a map is the table, and at what scale."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledObject

from game.battle.content.maps.artwork import Artwork, Placed, Tiles
from game.battle.content.maps.shapes import DECIMALS, outline_of, placed
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.schema import MAX_INCHES
from game.packs.tiled.fields import is_on, parse_number
from game.packs.tiled.layers import objects_on_visible_layers
from game.packs.tiled.normalize import ObjectNormalizer
from game.packs.tiled.tilesets import Box


class Frame(NamedTuple):
    cell: Point
    """A tile's size in pixels."""
    inches_per_tile: float
    columns: int
    rows: int
    shift: Point = (0, 0)
    """From the map's pixels to pixels from the table's corner."""

    @property
    def size(self) -> Point:
        """In pixels."""
        return self.columns * self.cell[0], self.rows * self.cell[1]

    @property
    def inches(self) -> Point:
        return round(self.columns * self.inches_per_tile, DECIMALS), round(
            self.rows * self.inches_per_tile, DECIMALS
        )

    @property
    def inches_per_pixel(self) -> Point:
        return self.inches_per_tile / self.cell[0], self.inches_per_tile / self.cell[1]

    def moved(self, point: Point) -> Point:
        return point[0] + self.shift[0], point[1] + self.shift[1]


def frame_of(root: Element, tiled: TiledMap, artwork: Artwork, normalizer: ObjectNormalizer) -> Frame:
    """An infinite map's table is the least rectangle of whole tiles that holds what is on it."""
    inches = parse_number(tiled.properties.get("inches_per_tile", "1"), "inches_per_tile")
    if inches <= 0:
        raise ContentError(f"the map property `inches_per_tile` must be more than 0 (found {inches:g})")
    cell = tiled.tilewidth, tiled.tileheight
    frame, remedy = Frame(cell, inches, tiled.width, tiled.height), "use Map > Resize Map"
    if is_on(root, "infinite") and (corners := list(_corners(root, tiled, artwork, normalizer))):
        xs, ys = ([round(corner[axis] / cell[axis], DECIMALS) for corner in corners] for axis in (0, 1))
        left, top = math.floor(min(xs)), math.floor(min(ys))
        columns, rows = max(1, math.ceil(max(xs)) - left), max(1, math.ceil(max(ys)) - top)
        frame = Frame(cell, inches, columns, rows, (-left * cell[0], -top * cell[1]))
        remedy = "erase what lies far from the rest"
    if max(frame.inches) > MAX_INCHES:
        raise ContentError(
            f"is {frame.inches[0]:g} × {frame.inches[1]:g} inches, and the limit is {MAX_INCHES} a side; "
            f"{remedy}, or lower the map property `inches_per_tile`"
        )
    return frame


def corners_of(box: Box) -> list[Point]:
    """Clockwise."""
    left, top, width, height = box
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def outline_of_picture(picture: Placed) -> list[Point]:
    return [placed(corner, picture.at, picture.rotation) for corner in corners_of(picture.brush.box)]


def _corners(
    root: Element, tiled: TiledMap, artwork: Artwork, normalizer: ObjectNormalizer
) -> Iterator[Point]:
    for layer in artwork.layers:
        if isinstance(layer, Tiles):
            rows, columns = layer.grid.gids.shape
            yield from corners_of((*layer.at, columns * tiled.tilewidth, rows * tiled.tileheight))
        elif not any(layer.repeats):
            yield from (corner for picture in layer.placed for corner in outline_of_picture(picture))
    for node, offset in objects_on_visible_layers(root):
        with suppress(ContentError):  # it is reported as the pieces are read
            if (normalized := normalizer.normalize(node, offset)) is not None:
                yield from outline_of(TiledObject(tiled, normalized, custom_types={}))
