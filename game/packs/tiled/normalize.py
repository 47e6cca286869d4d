"""Rewrites Tiled's elements in the plain forms that pytmx reads correctly.

pytmx knows nothing of templates, groups, ellipses, `class=` or tile alignment, and raises on many
properties that Tiled allows. A mended element has all that worked in, and holds only what Ortus reads.
"""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import ContentError
from game.core.plane import Point, ahead
from game.packs.tiled.documents import LinkedFiles
from game.packs.tiled.fields import class_of, is_hidden, number, opacity, parse_number, properties
from game.packs.tiled.templates import Source, Templates
from game.packs.tiled.tilesets import Tile, Tilesets

FORMS = ("ellipse", "capsule", "polygon", "polyline", "point", "text")


def normalize_map(root: Element, wanted: Collection[str] = ()) -> Element:
    """The map's size and properties, without its layers."""
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ContentError(f"is {orientation[:40]}; set Orientation to Orthogonal in Map Properties")
    normalized = Element("map")
    for name in ("width", "height", "tilewidth", "tileheight"):
        size = number(root, name)
        if size < 1 or not size.is_integer():
            raise ContentError(f"the map's `{name}` must be a whole number, 1 or more")
        normalized.set(name, str(int(size)))
    _add_properties(normalized, properties(root, wanted))
    return normalized


class TileObject(NamedTuple):
    tilesets: Tilesets
    flagged_gid: int
    at: Point
    size: Point
    """A side of 0 is the tile's own."""
    rotation: float
    opacity: float


class ObjectNormalizer:
    def __init__(
        self, root: Element, path: Path, links: LinkedFiles, classes: Mapping[str, Collection[str]]
    ) -> None:
        """`classes` gives the classes that mean something, each with the properties that it reads."""
        self._classes = classes
        self.tilesets = Tilesets(root, path, links)
        self._templates = Templates(path, links)

    def _sources(self, node: Element) -> list[Source]:
        link = node.get("template")
        return [Source(node, self.tilesets), *([self._templates.get(link)] if link else [])]

    def own_class(self, node: Element) -> str:
        """Its own or its template's, and not its tile's."""
        return next(filter(None, (class_of(source.node) for source in self._sources(node))), "")

    def tile_object(self, node: Element, offset: Point) -> TileObject | None:
        """None if the object is hidden, or shows no tile."""
        sources = self._sources(node)
        nodes = [source.node for source in sources]
        source = next((source for source in sources if number(source.node, "gid")), None)
        if source is None or is_hidden(_first_with("visible", nodes)):
            return None
        width, height, rotation = (
            number(_first_with(name, nodes), name) for name in ("width", "height", "rotation")
        )
        at = number(node, "x") + offset[0], number(node, "y") + offset[1]
        gid = int(number(source.node, "gid"))
        return TileObject(
            source.tilesets, gid, at, (width, height), rotation, opacity(_first_with("opacity", nodes))
        )

    def normalize(self, node: Element, offset: Point) -> Element | None:
        """The object with all that it inherits, or None if it is hidden or only decoration."""
        sources, own_class = self._sources(node), self.own_class(node)
        nodes = [source.node for source in sources]
        if is_hidden(_first_with("visible", nodes)) or (own_class and own_class not in self._classes):
            return None

        tile = next(filter(None, (source.tilesets.tile_of(source.node) for source in sources)), None)
        meaning = own_class or (class_of(tile.node) if tile else "")
        if meaning not in self._classes:
            return None

        normalized = Element("object", type=meaning, id=str(int(number(node, "id"))))
        normalized.set("name", _first_with("name", nodes).get("name", ""))
        _add_box(normalized, nodes, tile, offset)
        _add_form(normalized, nodes)
        inherited: dict[str, str] = {}
        for ancestor in reversed([*nodes, tile.node] if tile else nodes):
            inherited |= properties(ancestor, self._classes[meaning])
        _add_properties(normalized, inherited)
        return normalized


def normalize_shape(node: Element) -> Element:
    """One of a tile's collision shapes."""
    normalized = Element("object", type=class_of(node))
    _add_box(normalized, [node], None, (0, 0))
    _add_form(normalized, [node])
    return normalized


def _first_with(attribute: str, nodes: Sequence[Element]) -> Element:
    return next((node for node in nodes if node.get(attribute)), nodes[0])


def _add_box(normalized: Element, nodes: Sequence[Element], tile: Tile | None, offset: Point) -> None:
    x, y = number(nodes[0], "x") + offset[0], number(nodes[0], "y") + offset[1]
    width, height, rotation = (
        number(_first_with(name, nodes), name) for name in ("width", "height", "rotation")
    )
    if tile:
        # A tile object turns about its anchor, and every other object about its top left corner.
        width, height = width or tile.size[0], height or tile.size[1]
        x, y = ahead(ahead((x, y), rotation, tile.corner[0] * width), rotation + 90, tile.corner[1] * height)
    box = {"x": x, "y": y, "width": width, "height": height, "rotation": rotation}
    normalized.attrib.update({name: repr(value) for name, value in box.items()})


def _add_form(normalized: Element, nodes: Sequence[Element]) -> None:
    form = next((child for node in nodes for child in node if child.tag in FORMS), Element("rectangle"))
    normalized.set("form", form.tag)
    if form.tag in ("polygon", "polyline"):
        points = form.get("points", "")
        if not points.strip():
            raise ContentError(f"is a {form.tag} with no corners; draw it again")
        # pytmx would raise on a bad corner without saying which.
        for corner in points.split():
            x, _, y = corner.partition(",")
            parse_number(x, "points")
            parse_number(y, "points")
        SubElement(normalized, form.tag, points=points)


def _add_properties(normalized: Element, values: Mapping[str, str]) -> None:
    """An empty value is how Tiled writes a property that is not set."""
    holder = SubElement(normalized, "properties")
    for name, value in values.items():
        if value:
            SubElement(holder, "property", name=name, value=value)
