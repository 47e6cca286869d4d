"""What a tileset says of a tile: its class, properties, size, anchor and picture."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.pictures import Area, Picture
from game.packs.schema import excerpt, tidy
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.fields import number
from game.packs.tiled.map_pictures import MapPictures

WITHOUT_FLIP_FLAGS = 0x0FFFFFFF

FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
"""The diagonal flip comes first. The flag below these means something only on a hexagonal map."""

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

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


class Tile(NamedTuple):
    node: Element
    size: Point
    corner: Point
    """From an unrotated object's position to its top left corner, in widths and heights."""


class Tileset:
    """A file of its own is opened only when one of its tiles is asked for."""

    def __init__(self, node: Element, source: Path, links: LinkedFiles) -> None:
        link = node.get("source")
        self.first_gid = int(number(node, "firstgid"))
        self._node = node
        self._links = links
        self._file = links.follow(link, source) if link else None
        self._path = self._file or source

    @cached_property
    def _root(self) -> Element:
        return read_document(self._file, "tileset") if self._file else self._node

    @cached_property
    def _described_tiles(self) -> dict[float, Element]:
        return {number(node, "id"): node for node in self._root.iterfind("tile")}

    @property
    def _anchor(self) -> Point:
        return ANCHORS.get(self._root.get("objectalignment", ""), ANCHORS["bottomleft"])

    def tile(self, gid: int) -> Tile:
        node = self._described_tiles.get(gid - self.first_gid, Element("tile"))
        image = _child(node, "image")
        width, height = (
            number(node, side) or number(image, side) or number(self._root, f"tile{side}")
            for side in ("width", "height")
        )
        if width <= 0 or height <= 0:
            raise ContentError("its tile has no size; set the tileset's Tile Width and Tile Height")
        across, down = self._anchor
        offset = _child(self._root, "tileoffset")
        corner = number(offset, "x") / width - across, number(offset, "y") / height - down
        return Tile(node, (width, height), corner)

    def label(self, gid: int) -> str:
        """A tile, by the ID that Tiled shows for it."""
        name = self._file.name if self._file else self._node.get("name", "")
        return f"tile {gid - self.first_gid} of the tileset `{excerpt(tidy(name))}`"

    def box_in_cell(self, flagged_gid: int, natural: Point, cell: Point) -> Box:
        """Where a tile is drawn, from its cell's top left corner. It stands on the bottom left."""
        size = cell if self._root.get("tilerendersize") == "grid" else natural
        return self._box(flagged_gid, natural, size, (0, cell[1] - size[1]))

    def box_of_object(self, flagged_gid: int, natural: Point, size: Point) -> Box:
        """Where a tile object is drawn, from its position, before it is rotated."""
        across, down = self._anchor
        return self._box(flagged_gid, natural, size, (-across * size[0], -down * size[1]))

    def _box(self, flagged_gid: int, natural: Point, size: Point, corner: Point) -> Box:
        across, down = size[0] / natural[0], size[1] / natural[1]
        if self._root.get("fillmode") == "preserve-aspect-fit":
            across = down = min(across, down)
        offset = _child(self._root, "tileoffset")
        x = corner[0] + size[0] / 2 + number(offset, "x") * across
        y = corner[1] + size[1] / 2 + number(offset, "y") * down
        width, height = natural[0] * across, natural[1] * down
        if flagged_gid & FLIPPED_DIAGONALLY:
            shift = (size[1] - size[0]) / 2
            x, y, width, height = x + shift, y + shift, height, width
        return x - width / 2, y - height / 2, width, height

    def first_frame(self, gid: int) -> int:
        """The tile that an animated one begins by showing; any other shows itself."""
        frame = self.tile(gid).node.find("animation/frame")
        return gid if frame is None else self.first_gid + int(number(frame, "tileid"))

    def picture(self, gid: int, pictures: MapPictures) -> tuple[Picture, Area]:
        """The picture that holds a tile, and where in it the tile lies."""
        node = self.tile(gid).node
        sheet = self._root.find("image")
        image = _child(node, "image") if sheet is None else sheet
        picture = pictures.get(image, self._path, self._links)
        if sheet is None:
            left, top, width, height = (int(number(node, name)) for name in ("x", "y", "width", "height"))
            area = left, top, width or picture.width, height or picture.height
        else:
            area = self._area_in_sheet(gid - self.first_gid, picture)
        if not picture.holds(area):
            size = f"{picture.width} × {picture.height}"
            raise ContentError(f"lies outside `{image.get('source')}`, which is {size} pixels")
        return picture, area

    def _area_in_sheet(self, index: int, sheet: Picture) -> Area:
        width, height, margin, spacing, columns = (
            int(number(self._root, name))
            for name in ("tilewidth", "tileheight", "margin", "spacing", "columns")
        )
        columns = columns or (sheet.width - margin + spacing) // max(1, width + spacing)
        row, column = divmod(index, max(1, columns))
        return margin + column * (width + spacing), margin + row * (height + spacing), width, height


class Tilesets:
    """The tilesets of one map or template, each of which numbers its tiles for itself."""

    def __init__(self, root: Element, source: Path, links: LinkedFiles) -> None:
        self._tilesets = [Tileset(node, source, links) for node in root.iterfind("tileset")]

    def tile_of(self, node: Element) -> Tile | None:
        gid = int(number(node, "gid")) & WITHOUT_FLIP_FLAGS
        return self.holding(gid).tile(gid) if gid else None

    def holding(self, gid: int) -> Tileset:
        earlier = [tileset for tileset in self._tilesets if tileset.first_gid <= gid]
        if not earlier:
            raise ContentError(f"tile {gid} is in none of the tilesets")
        return max(earlier, key=lambda tileset: tileset.first_gid)


def _child(node: Element, tag: str) -> Element:
    return next(node.iterfind(tag), Element(tag))
