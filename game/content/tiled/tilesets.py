"""What a tile object takes from its tile: a class, properties, a size and an anchor."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.tiled.documents import follow_link, read_document
from game.content.tiled.fields import number
from game.core.errors import ContentError
from game.core.plane import Point

WITHOUT_FLIP_FLAGS = 0x0FFFFFFF

ANCHORS: dict[str, Point] = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class Tile:
    node: Element
    size: Point
    corner: Point
    """From an unrotated object's position to its top left corner, in widths and heights."""


class Tileset:
    """A file of its own is opened only for a tile object, since tile layers are never read."""

    def __init__(self, node: Element, source: Path, within: Path | None) -> None:
        link = node.get("source")
        self.first_gid = int(number(node, "firstgid"))
        self._node = node
        self._file = follow_link(link, source, within) if link else None

    @cached_property
    def _root(self) -> Element:
        return read_document(self._file, "tileset") if self._file else self._node

    @cached_property
    def _described_tiles(self) -> dict[float, Element]:
        return {number(node, "id"): node for node in self._root.iterfind("tile")}

    def tile(self, gid: int) -> Tile:
        node = self._described_tiles.get(gid - self.first_gid, Element("tile"))
        image = _child(node, "image")
        width, height = (
            number(node, side) or number(image, side) or number(self._root, f"tile{side}")
            for side in ("width", "height")
        )
        if width <= 0 or height <= 0:
            raise ContentError("its tile has no size; set the tileset's Tile Width and Tile Height")
        across, down = ANCHORS.get(self._root.get("objectalignment", ""), ANCHORS["bottomleft"])
        offset = _child(self._root, "tileoffset")
        corner = number(offset, "x") / width - across, number(offset, "y") / height - down
        return Tile(node, (width, height), corner)


class Tilesets:
    """The tilesets of one map or template, each of which numbers its tiles for itself."""

    def __init__(self, root: Element, source: Path, within: Path | None) -> None:
        self._tilesets = [Tileset(node, source, within) for node in root.iterfind("tileset")]

    def tile_of(self, node: Element) -> Tile | None:
        gid = int(number(node, "gid")) & WITHOUT_FLIP_FLAGS
        if not gid:
            return None
        earlier = [tileset for tileset in self._tilesets if tileset.first_gid <= gid]
        if not earlier:
            raise ContentError(f"its tile, {gid}, is in none of the tilesets")
        return max(earlier, key=lambda tileset: tileset.first_gid).tile(gid)


def _child(node: Element, tag: str) -> Element:
    return next(node.iterfind(tag), Element(tag))
