"""Opening Tiled's XML files, and following the links between them."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.content.files import read_bytes
from game.core.errors import ContentError

XML_FORMATS = {
    "map": "Tiled map files (*.tmx)",
    "tileset": "Tiled tileset files (*.tsx)",
    "template": "Tiled template files (*.tx)",
}
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")


def read_document(path: Path, kind: str) -> Element:
    """The root of a map, a tileset or a template."""
    advice = f"in Tiled, save it with the file type {XML_FORMATS[kind]}"
    if path.suffix.lower() in JSON_SUFFIXES:
        raise ContentError(f"{path}: is a JSON {kind}, which Ortus does not read; {advice}")
    try:
        root = fromstring(read_bytes(path))
    except (ParseError, LookupError, ValueError) as error:
        raise ContentError(f"{path}: is not valid XML ({error}); {advice}") from error
    if root.tag != kind:
        raise ContentError(f"{path}: is not a Tiled {kind}; {advice}")
    return root


def follow_link(link: str, source: Path, within: Path | None) -> Path:
    """The file that `source` refers to as `link`."""
    # Path.resolve raises on a loop of symbolic links; realpath leaves that to the read.
    target = Path(os.path.realpath(source.parent / link))
    if within is not None and not target.is_relative_to(os.path.realpath(within)):
        raise ContentError(f"`{link}` is outside {within}; move it into that folder and link it again")
    return target
