"""What a map may legally hold, but which is more likely a slip: Ortus would pass it over in silence."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element

from game.adventure.content.maps import markers
from game.battle.content.maps import reader
from game.battle.content.maps.artwork import Tiles
from game.battle.content.maps.frame import outline_of_picture
from game.battle.content.maps.reader import MapReading
from game.battle.content.maps.shapes import share_on_table
from game.battle.content.maps.tile_terrain import EFFECTS, switches
from game.battle.content.table import Deployment, Look, Terrain, Zone
from game.core.errors import ContentError
from game.packs.problems import Problem
from game.packs.schema import excerpt, likeliest, tidy
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.error_context import part_of
from game.packs.tiled.fields import class_of, is_hidden
from game.packs.tiled.layers import objects_on_visible_layers
from game.packs.tiled.normalize import ObjectNormalizer

_CLOSENESS = 0.75


def off_the_table(reading: MapReading) -> Iterator[Problem]:
    """Without the map's own file."""
    table = reading.table
    for part, piece in reading.pieces:
        if not share_on_table(piece.shape.outline, table.width, table.height):
            left, top, right, bottom = (round(edge, 2) for edge in piece.shape.bounds)
            cause = (
                f"{_called(piece)} lies off the table, from {left:g}, {top:g} to {right:g}, {bottom:g}; "
                f"move it within {table.width:g} × {table.height:g} inches"
            )
            yield Problem(None, (), cause, (part,))


def _called(piece: Terrain | Deployment | Zone) -> str:
    if isinstance(piece, Deployment):
        return f"the deployment zone of player {piece.player}"
    return f"the {'zone' if isinstance(piece, Zone) else 'terrain'} `{piece.name}`"


def warnings_about(path: Path, links: LinkedFiles, reading: MapReading | None) -> Iterator[str]:
    """`reading` is None for an adventure's place."""
    root = read_document(path, "map")
    classes = reader.CLASS_PROPERTIES if reading else markers.CLASS_PROPERTIES
    normalizer = ObjectNormalizer(root, path, links, classes)
    for layer in (*root.iter("objectgroup"), *root.iter("group")):
        if class_of(layer) in classes and not all(map(class_of, layer.iter("object"))):
            place = part_of(layer).label
            yield f"{place} has the class `{class_of(layer)}`, which its objects do not inherit"
    objects = {node: normalizer.own_class(node) for node, _ in objects_on_visible_layers(root)}
    yield from _unknown_classes(((part_of(node).label, kind) for node, kind in objects.items()), classes)
    yield from _unread_properties("the map", root, reader.MAP_PROPERTIES)
    for node, kind in objects.items():
        yield from _unread_properties(part_of(node).label, node, classes.get(kind, ()))
    if reading:
        yield from _about_tiles(root, reading)
        yield from _about_edges(reading)


def _unknown_classes(
    classed: Iterable[tuple[str, str]], known: Collection[str], result: str = "is decoration"
) -> Iterator[str]:
    """One for each class, however many have it."""
    places: dict[str, list[str]] = {}
    for place, kind in classed:
        if kind and kind not in known:
            places.setdefault(kind, []).append(place)
    for kind, (first, *others) in places.items():
        if meant := likeliest(kind, known, _CLOSENESS):
            advice = f"did you mean `{meant}`?"
        elif kind in get_args(Look) and "zone" in known:
            advice = f"give it the class `solid` or `cover`, and the property `look` = `{kind}`"
        else:
            advice = f"the classes that count are {', '.join(known)}"
        more = f" (like {len(others)} more)" if others else ""
        yield f"{first}{more} has the class `{excerpt(tidy(kind))}`, so {result}; {advice}"


def _unread_properties(place: str, node: Element, known: Collection[str]) -> Iterator[str]:
    for entry in node.iterfind("properties/property"):
        name = tidy(entry.get("name", "")).lower()
        if name not in known and (meant := likeliest(name, known, _CLOSENESS)):
            yield f"{place} has the property `{excerpt(name)}`, which is unread; did you mean `{meant}`?"


def _about_tiles(root: Element, reading: MapReading) -> Iterator[str]:
    layers = reading.artwork.tile_layers()
    painted = {brush.label: brush.node for tiles in layers for brush in tiles.brushes.values()}
    painted |= {part_of(node).label: node for tiles in layers for node in tiles.layer.with_groups()}
    placed = {each.brush.label: each.brush.node for each in reading.artwork.placed()}
    placed = {label: node for label, node in placed.items() if class_of(node) not in reader.CLASS_PROPERTIES}
    nodes = placed | painted
    yield from _unknown_classes(
        ((label, class_of(node)) for label, node in nodes.items()), EFFECTS, "gets no effect from it"
    )
    for label, node in nodes.items():
        yield from _unread_properties(label, node, EFFECTS)
    for node in (*root.iter("layer"), *root.iter("imagelayer"), *root.iter("group")):
        with suppress(ContentError):
            if not any(switches(node).values()):
                continue
            if node.tag == "imagelayer":
                yield f"{part_of(node).label} is a picture, and cannot be terrain; draw objects over it"
            elif is_hidden(node):
                yield f"{part_of(node).label} is hidden, so makes no terrain; show it, with an Opacity of 0"
    for each in reading.artwork.layers:
        lineage = list(each.layer.with_groups())
        if any(
            node.get(key, "1") not in ("1", "1.0") for node in lineage for key in ("parallaxx", "parallaxy")
        ):
            yield f"{part_of(each.layer.node).label} has a parallax factor, but is drawn fixed to the table"
        if any(node.get("mode", "normal") != "normal" for node in lineage):
            yield f"{part_of(each.layer.node).label} has a blend mode, but is drawn as Normal"


def _about_edges(reading: MapReading) -> Iterator[str]:
    """Terrain and pictures may well run over the edge."""
    table, frame = reading.table, reading.frame
    for part, piece in reading.pieces:
        share = share_on_table(piece.shape.outline, table.width, table.height)
        if not isinstance(piece, Terrain) and 0 < share < 0.99:
            yield f"{part.label}, {_called(piece)}, lies {1 - share:.0%} off the table"
    pieces = {part.object_id for part, _ in reading.pieces}
    for layer in reading.artwork.layers:
        if isinstance(layer, Tiles):
            rows, columns = layer.grid.gids.nonzero()
            (x, y), (width, height) = frame.moved(layer.at), frame.cell
            xs, ys = x + columns * width, y + rows * height
            if count := (
                (xs <= -width) | (ys <= -height) | (xs >= frame.size[0]) | (ys >= frame.size[1])
            ).sum():
                yield f"{part_of(layer.layer.node).label} has {count} of its tiles off the table"
            continue
        for each in () if any(layer.repeats) else layer.placed:
            outline = [frame.moved(corner) for corner in outline_of_picture(each)]
            if part_of(each.node).object_id not in pieces and not share_on_table(outline, *frame.size):
                yield f"{part_of(each.node).label} lies off the table, where it is not drawn"
