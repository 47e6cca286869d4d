"""`ortus mod add-map`: copying a map into a pack, with the tilesets, templates and pictures that it names."""

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from game.battle.content.painting import MAX_PICTURE_BYTES
from game.core.errors import ContentError
from game.modding.map_checks import examine_map, is_a_place
from game.modding.validation import BrokenPackError
from game.packs.contents import check_limits, folders_of, is_litter, pack_files
from game.packs.files import MAX_FILE_BYTES, as_saved, file_stem, read_bytes
from game.packs.pictures import picture_size
from game.packs.problem_lines import pinned
from game.packs.problems import blaming, file_error
from game.packs.tiled.documents import map_links
from game.packs.tiled.json_documents import JSON_SUFFIXES
from game.packs.tiled.links import links_in, relinked
from game.storage.atomic import write_atomically

_ART_FOLDER = "art"
_MAY_NAME = {
    "map": ("tileset", "template", "picture"),
    "template": ("tileset", "picture"),
    "tileset": ("picture",),
}
"""So that no file can lead back to itself."""


@dataclass(frozen=True)
class Copy:
    source: Path
    path: Path
    data: bytes
    is_new: bool
    """If not, the pack has the very same file there."""


@dataclass(frozen=True)
class AddedMap:
    files: list[Copy]
    """The map is last."""
    notes: list[str]


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and read_bytes(path, len(data)) == data


class _Copier:
    """It works out every file before any is written."""

    def __init__(self, pack: Path, art: Path) -> None:
        self.copies: dict[Path, Copy] = {}
        self.notes: list[str] = []
        self._pack, self._art, self._links = pack, art, map_links(None)
        self._places: dict[Path, Path | None] = {}

    def contents(self, source: Path, kind: str, folder: Path) -> bytes:
        """As the file must be in `folder`, once all that it names is in the pack."""
        if kind == "picture":
            data = read_bytes(source, MAX_PICTURE_BYTES)
            with blaming(source):
                picture_size(data)  # a stranger's map must not draw just any file into a pack that is shared
            return data
        new_links = {}
        for link, target_kind in links_in(source, kind).items():
            if target_kind in _MAY_NAME[kind]:
                # A link to what cannot be copied must still not lead out of the pack.
                place = self._place(link, source, target_kind) or self._art / "missing" / _name(Path(link))
                new_links[link] = Path(os.path.relpath(place, folder)).as_posix()
        if len(data := relinked(source, kind, new_links)) > MAX_FILE_BYTES:
            raise file_error(source, f"would be larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
        return data

    def _place(self, link: str, linker: Path, kind: str) -> Path | None:
        """None if it cannot be read. The map has been checked, so it is then a file that nothing uses."""
        try:
            source = self._links.follow(link, linker)
            if source not in self._places:
                self._places[source] = None
                self._places[source] = self._copied(source, kind)
        except ContentError as error:
            self.notes.append(f"Left out, as nothing that shows uses it: {error}")
            return None
        return self._places[source]

    def _copied(self, source: Path, kind: str) -> Path:
        is_inside = source.is_relative_to(self._pack) and not any(
            map(is_litter, source.relative_to(self._pack).parts)
        )
        if is_inside and _holds(source, data := self.contents(source, kind, source.parent)):
            self.copies[source] = Copy(source, source, data, is_new=False)
            return source
        data, name = self.contents(source, kind, self._art), _name(source)
        for number in count(1):
            path = as_saved(
                self._art / (name if number == 1 else name.with_stem(f"{name.stem}-{number}")), self._pack
            )
            if path in self.copies:
                if self.copies[path].data == data:
                    break
            elif not os.path.lexists(path) or _holds(path, data):
                self.copies[path] = Copy(source, path, data, is_new=not path.exists())
                break
        return path


def _name(path: Path) -> Path:
    """One that every system allows."""
    return Path(f"{file_stem(path.stem)}.{file_stem(path.suffix)}" if path.suffix else file_stem(path.stem))


def add_map(source: Path, pack: Path, name: str | None = None, adventure: str | None = None) -> AddedMap:
    """Makes the pack's folder if need be. Writes nothing if the map has a problem, and replaces no file."""
    path, root = Path(os.path.abspath(source)), Path(os.path.realpath(pack))  # noqa: PTH100
    if pack.suffix.lower() == ".zip" or (root.exists() and not root.is_dir()):
        raise file_error(pack, "is not a folder; give a pack's folder, and zip it afterwards")
    if is_a_place(path) and not adventure:
        raise file_error(source, "is a place for an adventure; say which with --adventure ID")
    if problems := examine_map(path, None, as_place=bool(adventure)).problems:
        raise BrokenPackError(*pinned(problems, source.parent, path.parent))
    existing = pack_files(root) if root.exists() else []
    maps = (folders_of(root) if root.exists() else {}).get("maps", root / "maps")
    folder = as_saved(maps / file_stem(adventure), root) if adventure else maps
    stem = file_stem(name) if name else path.stem.lstrip(".")
    suffix = ".tmj" if path.suffix.lower() in JSON_SUFFIXES else ".tmx"
    copier = _Copier(root, as_saved(maps / _ART_FOLDER, root))
    data, target = copier.contents(path, "map", folder), as_saved(folder / f"{stem}{suffix}", root)
    for rival in (as_saved(folder / f"{stem}{each}", root) for each in (".tmx", ".tmj")):
        if os.path.lexists(rival) and not (rival == target and _holds(rival, data)):
            raise file_error(
                rival, "is a different map, and is left as it is; choose another name with --name"
            )
    copies = [*copier.copies.values(), Copy(path, target, data, is_new=not target.exists())]
    sizes = {each: each.stat().st_size for each in existing} | {each.path: len(each.data) for each in copies}
    check_limits(pack, {PurePosixPath(*each.relative_to(root).parts): size for each, size in sizes.items()})
    for each in copies:
        if each.is_new:
            write_atomically(each.path, each.data)
    shown = [Copy(each.source, pack / each.path.relative_to(root), each.data, each.is_new) for each in copies]
    return AddedMap(shown, copier.notes)
