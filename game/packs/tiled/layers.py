"""Finding the layers and objects that Tiled shows, through any depth of groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.core.plane import Point
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.fields import colour, is_hidden, number, opacity


@dataclass(frozen=True, eq=False)
class Layer:
    node: Element
    offset: Point
    """Its own and its groups', in pixels."""
    group: "Layer | None" = None

    def with_groups(self) -> Iterator[Element]:
        """Innermost first."""
        layer: Layer | None = self
        while layer:
            yield layer.node
            layer = layer.group

    def tint(self) -> tuple[int, int, int, int]:
        """Its own and its groups' tints and opacities, as one colour to multiply by."""
        red = green = blue = alpha = 255.0
        for node in self.with_groups():
            r, g, b, a = (part / 255 for part in colour(node, "tintcolor") or (255,) * 4)
            red, green, blue, alpha = red * r, green * g, blue * b, alpha * a * opacity(node)
        return round(red), round(green), round(blue), round(alpha)


def visible_layers(root: Element, *tags: str, shift: Point = (0, 0)) -> Iterator[Layer]:
    """Each layer of these kinds, bottom first."""
    pending: list[tuple[Element, Layer | None]] = [(node, None) for node in reversed(root)]
    while pending:
        node, group = pending.pop()
        if node.tag not in ("group", *tags) or is_hidden(node):
            continue
        x, y = group.offset if group else shift
        with located_at(part_of(node)):
            layer = Layer(node, (x + number(node, "offsetx"), y + number(node, "offsety")), group)
        if node.tag == "group":
            pending.extend((child, layer) for child in reversed(node))
        else:
            yield layer


def objects_on_visible_layers(root: Element, shift: Point = (0, 0)) -> Iterator[tuple[Element, Point]]:
    for layer in visible_layers(root, "objectgroup", shift=shift):
        yield from ((node, layer.offset) for node in layer.node.iterfind("object"))
