"""The files that a Tiled file names, and a copy of it that names others."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.core.errors import ContentError
from game.packs.files import read_bytes
from game.packs.problems import file_error
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.json_documents import JSON_SUFFIXES, read_json

_LINKS = {
    "tileset": ("source", "tileset"),
    "object": ("template", "template"),
    "image": ("source", "picture"),
}
"""By tag: the attribute, and the kind of file that it names."""
_JSON_LINKS = ("source", "template", "image")


def _linking(root: Element) -> Iterator[tuple[Element, str, str]]:
    for node in root.iter():
        if node.tag in _LINKS and node.get(_LINKS[node.tag][0]):
            yield node, *_LINKS[node.tag]


def links_in(path: Path, kind: str) -> dict[str, str]:
    """Each link as it is written, with the kind of file that it names."""
    if kind == "picture":
        return {}
    return {node.attrib[name]: target for node, name, target in _linking(read_document(path, kind))}


def files_named_by(map_path: Path, links: LinkedFiles) -> list[Path]:
    """Directly or through its tilesets and templates, whether or not they exist and are used."""
    found, seen = [(map_path, "map")], {map_path}
    for path, kind in found:
        with suppress(ContentError):
            for link, target_kind in links_in(path, kind).items():
                with suppress(ContentError):
                    if (target := links.follow(link, path)) not in seen:
                        seen.add(target)
                        found.append((target, target_kind))
    return [path for path, _ in found[1:]]


def relinked(path: Path, kind: str, new_links: Mapping[str, str]) -> bytes:
    """The file's own bytes, if no link changes."""
    if all(old == new for old, new in new_links.items()):
        return read_bytes(path)
    try:
        if path.suffix.lower() in JSON_SUFFIXES:
            return json.dumps(
                _relinked_json(read_json(path, kind), new_links), separators=(",", ":")
            ).encode()
        root = read_document(path, kind)
        for node, name, _ in _linking(root):
            node.set(name, new_links.get(node.attrib[name], node.attrib[name]))
        return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
    except RecursionError as error:
        raise file_error(path, "has groups inside groups to too great a depth") from error


def _relinked_json(data: object, new_links: Mapping[str, str], key: str = "") -> object:
    if isinstance(data, list):
        return [_relinked_json(each, new_links) for each in data]
    if isinstance(data, dict) and key != "properties":
        return {name: _relinked_json(value, new_links, name) for name, value in data.items()}
    return new_links.get(data, data) if isinstance(data, str) and key in _JSON_LINKS else data
