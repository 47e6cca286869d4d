"""Opening Tiled's XML files, and following the links between them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.core.errors import ContentError
from game.packs.files import as_saved, read_bytes
from game.packs.problems import Problem, file_error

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
        raise file_error(path, f"is a JSON {kind}, which Ortus does not read; {advice}")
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
        target = _real(source.parent / link.replace("\\", "/"))
        folders = [*(self.within or ()), *filter(None, [self.stock])]
        for folder in self.within or ():
            target = as_saved(target, _real(folder))
        is_admitted = self.within is None or any(target.is_relative_to(_real(each)) for each in folders)
        if self.stock and not (is_admitted and _is_file(target)):
            stocked = self.stock / PureWindowsPath(link).name
            if _is_file(stocked):
                return stocked
        if not is_admitted:
            bounds = " and ".join(map(str, self.within or folders))
            raise ContentError(f"`{link}` is outside {bounds}; move it into that folder and link it again")
        return target


def _real(path: Path) -> Path:
    # Path.resolve raises on a loop of symbolic links; realpath leaves that to the read.
    return Path(os.path.realpath(path))


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long
