"""Finding the layers and objects that Tiled shows, through any depth of groups."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from game.core.plane import Point
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.fields import is_hidden, number


def visible_layers(root: Element, tag: str) -> Iterator[tuple[Element, Point]]:
    """Each layer of one kind, bottom first, with the sum of its own and its groups' offsets."""
    pending = [(layer, (0.0, 0.0)) for layer in reversed(root)]
    while pending:
        layer, (x, y) = pending.pop()
        if layer.tag not in ("group", tag) or is_hidden(layer):
            continue
        with located_at(part_of(layer)):
            offset = x + number(layer, "offsetx"), y + number(layer, "offsety")
        if layer.tag == "group":
            pending.extend((child, offset) for child in reversed(layer))
        else:
            yield layer, offset


def objects_on_visible_layers(root: Element) -> Iterator[tuple[Element, Point]]:
    for layer, offset in visible_layers(root, "objectgroup"):
        yield from ((node, offset) for node in layer.iterfind("object"))
