"""Tiled's JSON files, as the elements that the same files have in XML."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import ContentError
from game.packs.files import read_text
from game.packs.problems import Problem, blaming, file_error

Json = dict[str, Any]

JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_MARKED_FORMS = ("ellipse", "capsule", "point", "text")
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
_TELLING_KEYS = {"map": "layers", "tileset": "tilewidth", "template": "object"}
"""For files from before Tiled 1.0, which do not say what they are."""


def read_json(path: Path, kind: str) -> Json:
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else None
        cause = f"is not valid JSON ({error}); save it again from Tiled"
        raise ContentError(Problem(path, (), cause, line=line)) from error
    if not isinstance(data, dict) or data.get("type", _TELLING_KEYS[kind] in data and kind) != kind:
        raise file_error(path, f"is not a Tiled {kind}")
    return data


def read_as_elements(path: Path, kind: str) -> Element:
    data = read_json(path, kind)
    with blaming(path):
        try:
            return {"map": _map, "tileset": _tileset, "template": _template}[kind](data)
        except RecursionError as error:
            raise ContentError("has groups inside groups to too great a depth") from error


def _text(value: object) -> str:
    """Other programs write 2.0 for 2, which XML never has."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _entries(data: Json, key: str) -> list[Json]:
    found = data.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise ContentError(f"`{key}` should be a list of objects; save it again from Tiled")
    return found


def _entry(data: Json, key: str) -> list[Json]:
    """None or one."""
    if not isinstance(found := data.get(key) or {}, dict):
        raise ContentError(f"`{key}` should be an object; save it again from Tiled")
    return [found] if found else []


def _element(tag: str, data: Json, *, typed: bool = False) -> Element:
    """With its plain values, properties and picture. `type` is a class only on what is `typed`."""
    node = Element(tag)
    for key, value in data.items():
        if isinstance(value, str | int | float) and key != "data" and (typed or key != "type"):
            node.set(key, _text(int(value) if isinstance(value, bool) else value))
    SubElement(node, "properties").extend(_properties(data))
    if data.get("image"):
        SubElement(
            node, "image", {name: node.attrib[key] for key, name in _IMAGE_KEYS.items() if node.get(key)}
        )
    return node


def _properties(data: Json) -> Iterator[Element]:
    if isinstance(found := data.get("properties"), dict):  # before Tiled 1.2
        entries = [{"name": name, "value": value} for name, value in found.items()]
    else:
        entries = _entries(data, "properties")
    for entry in entries:
        value, node = entry.get("value"), Element("property", name=str(entry.get("name", "")))
        if isinstance(value, dict | list):
            node.set("type", "class" if isinstance(value, dict) else "list")
        elif value is not None:
            node.set("value", str(value).lower() if isinstance(value, bool) else _text(value))
        yield node


def _map(data: Json) -> Element:
    node = _element("map", data)
    node.extend([*map(_tileset, _entries(data, "tilesets")), *map(_layer, _entries(data, "layers"))])
    return node


def _template(data: Json) -> Element:
    node = Element("template")
    node.extend([*map(_tileset, _entry(data, "tileset")), *map(_object, _entry(data, "object"))])
    return node


def _tileset(data: Json) -> Element:
    node = _element("tileset", data)
    node.extend([_element("tileoffset", each) for each in _entry(data, "tileoffset")])
    node.extend([_tile(each) for each in _tiles(data)])
    return node


def _tiles(tileset: Json) -> list[Json]:
    """Before Tiled 1.2, tiles and their properties were kept apart, each by ID."""
    if isinstance(tileset.get("tiles"), list):
        return _entries(tileset, "tiles")
    tiles: dict[str, Json] = {}
    for by_id in _entry(tileset, "tiles"):
        tiles |= {key: tile for key in by_id for tile in _entry(by_id, key)}
    for by_id in _entry(tileset, "tileproperties"):
        tiles |= {key: tiles.get(key, {}) | {"properties": values} for key, values in by_id.items()}
    return [tile | {"id": key} for key, tile in tiles.items()]


def _tile(data: Json) -> Element:
    node = _element("tile", data, typed=True)
    node.extend([_layer(each | {"type": "objectgroup"}) for each in _entry(data, "objectgroup")])
    SubElement(node, "animation").extend([_element("frame", each) for each in _entries(data, "animation")])
    return node


def _layer(data: Json) -> Element:
    if (tag := _LAYER_TAGS.get(str(data.get("type")))) is None:
        raise ContentError(f"a layer's `type` should be one of {', '.join(_LAYER_TAGS)}")
    node = _element(tag, data)
    node.extend([*map(_layer, _entries(data, "layers")), *map(_object, _entries(data, "objects"))])
    if "data" in data or "chunks" in data:
        cells = SubElement(
            node, "data", encoding=node.get("encoding") or "csv", compression=node.get("compression", "")
        )
        cells.text = _cells(data)
        for chunk in _entries(data, "chunks"):
            cells.append(_element("chunk", chunk))
            cells[-1].text = _cells(chunk)
    return node


def _cells(data: Json) -> str:
    cells = data.get("data", "")
    return ",".join(map(_text, cells)) if isinstance(cells, list) else str(cells)


def _object(data: Json) -> Element:
    node = _element("object", data, typed=True)
    node.extend([Element(form) for form in _MARKED_FORMS if data.get(form)])
    for form in ("polygon", "polyline"):
        if data.get(form) is not None:
            corners = (f"{corner.get('x')},{corner.get('y')}" for corner in _entries(data, form))
            SubElement(node, form, points=" ".join(corners))
    return node
