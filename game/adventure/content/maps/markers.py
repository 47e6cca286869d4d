"""What an object means on a tile map: a spot, a thing, a creature or a light."""

import math
from collections.abc import Mapping
from itertools import groupby, product

from pytmx import TiledObject

from game.adventure.content.tile_map import Light, Marker, Tile
from game.core.errors import ContentError
from game.core.plane import Point, ahead
from game.packs.schema import tidy
from game.packs.tiled.fields import parse_number, without_alpha
from game.packs.tiled.outlines import MAX_CORNERS

MARKER_PROPERTIES = ("facing", "tag")
CLASS_PROPERTIES = {
    "spot": MARKER_PROPERTIES,
    "thing": MARKER_PROPERTIES,
    "creature": MARKER_PROPERTIES,
    "light": ("radius", "colour"),
}
MAX_RADIUS = 20
_DECIMALS = 6
"""Rounding drops the noise of rotation, so that a corner drawn on a grid line stays on it."""


def marker_of(drawn: TiledObject) -> Marker | Light:
    if drawn.type == "light":
        return light_of(drawn.properties, "radius", _middle_tile(drawn))
    if not tidy(drawn.name):
        raise ContentError(f"a {drawn.type} needs a name for the adventure to call it by; set its Name")
    given = dict(drawn.properties)
    if "facing" in given:
        given["facing"] = round(parse_number(given["facing"], "facing")) % 360
    return Marker(kind=drawn.type, number=drawn.id, name=drawn.name, tiles=_tiles(drawn), **given)


def light_of(values: Mapping[str, str], radius_name: str, at: Tile) -> Light:
    text = values.get(radius_name)
    radius = parse_number(text, radius_name) if text else 0.0
    if not (1 <= radius <= MAX_RADIUS and radius.is_integer()):
        found = f"found {radius:g}" if text else "it has none"
        raise ContentError(
            f"a light needs the custom property `{radius_name}`, "
            f"in whole tiles from 1 to {MAX_RADIUS} ({found})"
        )
    colour = {"colour": without_alpha(values["colour"])} if values.get("colour") else {}
    return Light(at=at, radius=int(radius), **colour)


def _tiles(drawn: TiledObject) -> tuple[Tile, ...]:
    if drawn.type == "creature":
        # Several tiles would be taken for a patrol, so a creature drawn large stands at its middle.
        return _patrol(drawn) if drawn.form in ("polyline", "polygon") else (_middle_tile(drawn),)
    if drawn.form not in ("point", "rectangle"):
        raise ContentError(
            f"a {drawn.type} must be a point, a rectangle or a tile object (found {drawn.form})"
        )
    return _covered_tiles(drawn) or (_middle_tile(drawn),)


def _patrol(drawn: TiledObject) -> tuple[Tile, ...]:
    if len(drawn.points) > MAX_CORNERS:
        raise ContentError(f"has {len(drawn.points)} corners, and the limit is {MAX_CORNERS}")
    corners = (_tile_under(drawn, (x - drawn.x, y - drawn.y)) for x, y in drawn.points)
    return tuple(tile for tile, _ in groupby(corners))


def _middle_tile(drawn: TiledObject) -> Tile:
    if drawn.form in ("polyline", "polygon"):
        raise ContentError(
            f"a {drawn.type} must be a point, a rectangle or a tile object (found {drawn.form})"
        )
    return _tile_under(drawn, (drawn.width / 2, drawn.height / 2))


def _covered_tiles(drawn: TiledObject) -> tuple[Tile, ...]:
    """Row after row. A centre on an edge counts at the top and left only, so that neighbours share none."""
    tiled = drawn.parent
    xs, ys = zip(*(_on_grid(drawn, at) for at in product((0, drawn.width), (0, drawn.height))), strict=True)
    columns = range(max(0, math.floor(min(xs))), min(tiled.width, math.ceil(max(xs))))
    rows = range(max(0, math.floor(min(ys))), min(tiled.height, math.ceil(max(ys))))
    cos, sin = ahead((0, 0), drawn.rotation, 1)

    def covers(column: int, row: int) -> bool:
        x, y = (column + 0.5) * tiled.tilewidth - drawn.x, (row + 0.5) * tiled.tileheight - drawn.y
        across, down = round(x * cos + y * sin, _DECIMALS), round(y * cos - x * sin, _DECIMALS)
        return bool(0 <= across < drawn.width and 0 <= down < drawn.height)

    return tuple((column, row) for row, column in product(rows, columns) if covers(column, row))


def _tile_under(drawn: TiledObject, point: Point) -> Tile:
    column, row = map(math.floor, _on_grid(drawn, point))
    if not (0 <= column < drawn.parent.width and 0 <= row < drawn.parent.height):
        raise ContentError(f"lies off the map, at tile {column}, {row}; move it onto the map")
    return column, row


def _on_grid(drawn: TiledObject, point: Point) -> Point:
    """From pixels along the object's own sides to tiles from the map's corner."""
    x, y = ahead(ahead((drawn.x, drawn.y), drawn.rotation, point[0]), drawn.rotation + 90, point[1])
    return round(x / drawn.parent.tilewidth, _DECIMALS), round(y / drawn.parent.tileheight, _DECIMALS)
