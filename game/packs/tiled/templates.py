"""Object templates, each read once however many objects use it."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.core.errors import ContentError
from game.packs.tiled.documents import LinkedFiles, read_document
from game.packs.tiled.error_context import located_at
from game.packs.tiled.tilesets import Tilesets


class Source(NamedTuple):
    """An object as one file writes it, with the tilesets that its tile ID counts in."""

    node: Element
    tilesets: Tilesets


class Templates:
    def __init__(self, map_path: Path, links: LinkedFiles) -> None:
        self._map_path = map_path
        self._links = links
        self._read: dict[Path, Source] = {}

    def get(self, link: str) -> Source:
        path = self._links.follow(link, self._map_path)
        if path not in self._read:
            root = read_document(path, "template")
            with located_at(path):
                node = root.find("object")
                if node is None:
                    raise ContentError("the template holds no object")
                self._read[path] = Source(node, Tilesets(root, path, self._links))
        return self._read[path]
