"""What a map may legally hold, but which is more likely a slip: Ortus would pass it over in silence."""

from collections.abc import Iterator
from pathlib import Path

from game.adventure.content.maps import markers
from game.battle.content.maps import reader
from game.packs.schema import excerpt, likeliest, tidy
from game.packs.tiled.documents import read_document
from game.packs.tiled.error_context import part_of
from game.packs.tiled.fields import class_of

_CLASSES = {**markers.CLASS_PROPERTIES, **reader.CLASS_PROPERTIES}
_CLOSENESS = 0.75


def warnings_about(path: Path) -> Iterator[str]:
    root = read_document(path, "map")
    for layer in (*root.iter("objectgroup"), *root.iter("group")):
        if class_of(layer) in _CLASSES and not all(map(class_of, layer.iter("object"))):
            place = part_of(layer).label
            yield f"{place} has the class `{class_of(layer)}`, which its objects do not inherit"
    for node in (root, *root.iter("object")):
        place, kind = ("the map", "") if node is root else (part_of(node).label, class_of(node))
        if kind and kind not in _CLASSES and (meant := likeliest(kind, _CLASSES, _CLOSENESS)):
            yield f"{place} has the class `{excerpt(tidy(kind))}`, so is decoration; did you mean `{meant}`?"
        known = reader.MAP_PROPERTIES if node is root else _CLASSES.get(kind, ())
        for entry in node.iterfind("properties/property"):
            name = tidy(entry.get("name", "")).lower()
            if name not in known and (meant := likeliest(name, known, _CLOSENESS)):
                yield f"{place} has the property `{excerpt(name)}`, which is unread; did you mean `{meant}`?"
