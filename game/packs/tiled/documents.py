"""Opening Tiled's files, and following the links between them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.core.errors import ContentError
from game.core.paths import data_root
from game.packs.files import as_saved, read_bytes
from game.packs.problems import Problem, file_error
from game.packs.schema import excerpt
from game.packs.tiled.json_documents import JSON_SUFFIXES, read_as_elements

XML_FORMATS = {
    "map": "Tiled map files (*.tmx)",
    "tileset": "Tiled tileset files (*.tsx)",
    "template": "Tiled template files (*.tx)",
}


def read_document(path: Path, kind: str) -> Element:
    """The root of a map, a tileset or a template. As in Tiled, the file's name says whether it is JSON."""
    if path.suffix.lower() in JSON_SUFFIXES:
        return read_as_elements(path, kind)
    advice = f"in Tiled, save it with the file type {XML_FORMATS[kind]}"
    data = read_bytes(path)
    if b"<!ENTITY" in data.replace(b"\0", b""):  # they can make a small file swell a hundredfold
        raise file_error(path, f"defines XML entities, which Tiled never writes; {advice}")
    try:
        root = fromstring(data)
    except (ParseError, LookupError, ValueError) as error:
        line = error.position[0] if isinstance(error, ParseError) else None
        raise ContentError(Problem(path, (), f"is not valid XML ({error}); {advice}", line=line)) from error
    if root.tag != kind:
        raise file_error(path, f"is not a Tiled {kind}; {advice}")
    return root


@dataclass(frozen=True)
class LinkedFiles:
    """Where the files that a map refers to may lie."""

    within: Sequence[Path] | None
    """None admits any folder."""
    stock: Path | None = None
    """Supplies, by its name alone, a file that is missing or out of bounds."""

    def follow(self, link: str, source: Path) -> Path:
        """The file that `source` refers to as `link`."""
        if re.search(r"[\0\ud800-\udfff]", link):  # which only JSON can hold
            raise ContentError(f"{excerpt(link)!r} is not a file's name")
        target = _real(source.parent / link.replace("\\", "/"))
        folders = [*(self.within or ()), *filter(None, [self.stock])]
        for folder in self.within or [_shared_folder(target, source)]:
            target = as_saved(target, _real(folder))
        is_admitted = self.within is None or any(target.is_relative_to(_real(each)) for each in folders)
        if self.stock and not (is_admitted and _is_file(target)):
            stocked = self.stock / PureWindowsPath(link).name
            if _is_file(stocked):
                return stocked
        if not is_admitted:
            bounds = " and ".join(map(str, self.within or folders))
            raise ContentError(
                f"`{link}` is outside {bounds}; move it into that folder and link it again, "
                "or copy the map in with `ortus mod add-map`"
            )
        if os.path.exists(target) and not _is_file(target):  # noqa: PTH110 - as in _is_file
            raise file_error(target, "cannot be read, as it is not a file")
        return target


def map_links(within: Sequence[Path] | None) -> LinkedFiles:
    """With the game's own tilesets to fall back on."""
    return LinkedFiles(within, data_root() / "assets" / "tilesets")


def _shared_folder(target: Path, source: Path) -> Path:
    return next((folder for folder in _real(source).parents if target.is_relative_to(folder)), target)


def _real(path: Path) -> Path:
    # Path.resolve raises on a loop of symbolic links; realpath leaves that to the read.
    return Path(os.path.realpath(path))


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long
