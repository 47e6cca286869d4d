"""Object templates, each read once however many objects use it."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.tiled.blame import blame
from game.content.tiled.documents import Links, read_document
from game.content.tiled.tilesets import Tilesets
from game.core.errors import ContentError


@dataclass(frozen=True)
class Source:
    """An object as one file writes it, with the tilesets that its tile ID counts in."""

    node: Element
    tilesets: Tilesets


class Templates:
    def __init__(self, map_path: Path, links: Links) -> None:
        self._map_path = map_path
        self._links = links
        self._read: dict[Path, Source] = {}

    def get(self, link: str) -> Source:
        path = self._links.follow(link, self._map_path)
        if path not in self._read:
            root = read_document(path, "template")
            with blame(path):
                node = root.find("object")
                if node is None:
                    raise ContentError("the template holds no object")
                self._read[path] = Source(node, Tilesets(root, path, self._links))
        return self._read[path]
