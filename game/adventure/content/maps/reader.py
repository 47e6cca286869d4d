"""From a Tiled map to a tile map and the images that it is drawn from."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledObject

from game.adventure.content.maps.markers import CLASS_PROPERTIES, marker_of
from game.adventure.content.maps.palette import MAX_BRUSHES, Brush, Palette
from game.adventure.content.tile_map import (
    FLOOR,
    MAX_TILES_A_SIDE,
    OBSTACLE,
    SCREEN,
    VOID,
    WALL,
    Light,
    Marker,
    TileMap,
)
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.problems import Problem, noting
from game.packs.tiled.cells import gids_of
from game.packs.tiled.documents import map_links, read_document
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.fields import is_on
from game.packs.tiled.layers import objects_on_visible_layers, visible_layers
from game.packs.tiled.map_pictures import one_for_each_cause
from game.packs.tiled.normalize import ObjectNormalizer, normalize_map

MAX_CELLS = 2_000_000
MAX_OBJECTS = 1000
MAX_MARKED_TILES = 200_000
MAX_LIGHTS = 1000

Layer = list[Brush | None]


def load_tile_map(path: Path, within: Sequence[Path] | None) -> tuple[TileMap, dict[str, bytes]]:
    """Read a Tiled map and the pictures that it paints with, by their keys, or raise ContentError.

    Whatever it links to must lie in one of the folders `within`, or have the name of a file among the
    game's own tilesets. None admits any folder.
    """
    root = read_document(path, "map")
    with located_at(path):
        if is_on(root, "infinite"):
            raise ContentError(
                "is an infinite map, and a place needs edges; untick Infinite in Map Properties"
            )
        tiled = TiledMap().parse_xml(normalize_map(root))
        if max(tiled.width, tiled.height) > MAX_TILES_A_SIDE:
            raise ContentError(
                f"is {tiled.width} × {tiled.height} tiles, and the limit is {MAX_TILES_A_SIDE} a side; "
                "use Map > Resize Map"
            )
        normalizer = ObjectNormalizer(root, path, map_links(within), CLASS_PROPERTIES)
        palette = Palette(normalizer.tilesets)
        layers, nudges = _read_layers(root, tiled, palette)
        cells = [[brush for brush in stack if brush] for stack in zip(*layers, strict=True)]
        ground = "".join(map(_ground, cells))
        objects = _read_objects(root, tiled, normalizer)
        tile_map = TileMap(
            width=tiled.width,
            height=tiled.height,
            ground=tuple(ground[start : start + tiled.width] for start in range(0, len(ground), tiled.width)),
            art=palette.art(),
            layers=tuple(tuple(brush.number if brush else 0 for brush in layer) for layer in layers),
            nudges=nudges,
            lights=_lights(cells, tiled.width, [each for each in objects if isinstance(each, Light)]),
            markers=tuple(each for each in objects if isinstance(each, Marker)),
        )
    return tile_map, palette.images()


def _shifted(gids: Sequence[int], width: int, across: int, down: int) -> list[int]:
    height = len(gids) // width
    return [
        gids[y * width + x] if 0 <= x < width and 0 <= y < height else 0
        for y in range(-down, height - down)
        for x in range(-across, width - across)
    ]


def _read_layers(root: Element, tiled: TiledMap, palette: Palette) -> tuple[list[Layer], dict[int, Point]]:
    """The visible tile layers that have anything on them. A shifted tile is in the cell it most covers."""
    nodes, count = list(visible_layers(root, "layer")), tiled.width * tiled.height
    if len(nodes) * count > MAX_CELLS:
        raise ContentError(f"has {len(nodes)} tile layers, and the limit at its size is {MAX_CELLS // count}")
    layers: list[Layer] = []
    nudges = {}
    problems: list[Problem] = []
    for node, offset in ((layer.node, layer.offset) for layer in nodes):
        with located_at(part_of(node)):
            gids, x, y = gids_of(node, count), offset[0] / tiled.tilewidth, offset[1] / tiled.tileheight
            if x or y:
                gids = _shifted(gids, tiled.width, round(x), round(y))
            if not any(gids):
                continue
            if x % 1 or y % 1:
                nudges[len(layers)] = x - round(x), y - round(y)
        brushes = {}
        for gid in list(dict.fromkeys(filter(None, gids)))[: MAX_BRUSHES + 1]:
            with noting(problems, part_of(node)):
                brushes[gid] = palette.brush(gid)
        layers.append([brushes.get(gid) for gid in gids])
    if problems:
        raise ContentError(*one_for_each_cause(problems))
    if not layers:
        raise ContentError("has no tiles to stand on; paint a floor on a visible tile layer")
    return layers, nudges


def _ground(cell: Sequence[Brush]) -> str:
    if not cell:
        return VOID
    stops_sight = any(brush.stops_sight for brush in cell)
    if any(brush.stops_feet for brush in cell):
        return WALL if stops_sight else OBSTACLE
    return SCREEN if stops_sight else FLOOR


def _lights(cells: Sequence[Sequence[Brush]], width: int, placed: Sequence[Light]) -> tuple[Light, ...]:
    lit = [(index, brush.light) for index, cell in enumerate(cells) for brush in cell if brush.light]
    if (count := len(lit) + len(placed)) > MAX_LIGHTS:
        raise ContentError(f"has {count} lights, lit tiles included, and the limit is {MAX_LIGHTS}")
    return *(
        light.model_copy(update={"at": (index % width, index // width)}) for index, light in lit
    ), *placed


def _read_objects(root: Element, tiled: TiledMap, normalizer: ObjectNormalizer) -> list[Marker | Light]:
    objects: dict[int, Marker | Light] = {}
    marked_tiles = 0
    for node, offset in objects_on_visible_layers(root):
        with located_at(part_of(node)):
            normalized = normalizer.normalize(node, offset)
        if normalized is None:
            continue
        with located_at(part_of(normalized)):
            drawn = TiledObject(tiled, normalized, custom_types={})
            if drawn.id in objects:
                raise ContentError("has the same `id` as another object; give each its own")
            found = objects[drawn.id] = marker_of(drawn)
        marked_tiles += len(found.tiles) if isinstance(found, Marker) else 0
        if len(objects) > MAX_OBJECTS or marked_tiles > MAX_MARKED_TILES:
            raise ContentError(
                f"passes the limit of {MAX_OBJECTS} objects, which may cover {MAX_MARKED_TILES} tiles in all"
            )
    return list(objects.values())
