"""The adventures on offer, and their rules. Each is read only when it is asked for."""

import base64
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path

from game.adventure.content.adventure import Adventure, Cover, Script
from game.adventure.content.checker import RULES, Checker, rulebook_problems
from game.adventure.content.folder import TomlFolder
from game.adventure.content.large_pictures import picture_files
from game.adventure.content.references import references, walk
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.tile_map import TileMap
from game.adventure.content.world import map_key
from game.core.errors import ContentError
from game.core.paths import data_root
from game.packs.files import files_by_id, list_folder, read_bytes
from game.packs.problems import Problem, at_key, blaming, file_error
from game.packs.schema import MAX_PROBLEMS_SHOWN, as_id, pick

FORMAT = 1
MAX_MEDIA_BYTES = 40_000_000
"""Images and sounds of one adventure, which every save of it holds."""
DOOR_POSES = ("", "-open", "-side", "-side-open")


def _subfolders(folder: Path | None) -> dict[str, Path]:
    return {as_id(path.name): path for path in (list_folder(folder) if folder else []) if path.is_dir()}


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {key: base64.b64encode(data).decode() for key, data in files.items()}


def _limit_media(sizes: Iterable[int], folder: Path) -> None:
    if any(total > MAX_MEDIA_BYTES for total in accumulate(sizes)):
        raise file_error(folder, f"has more than {MAX_MEDIA_BYTES // 1_000_000} MB of images and sounds")


def _read_sound(path: Path) -> bytes:
    if not (data := read_bytes(path)).startswith(b"OggS"):
        raise file_error(path, "is not an Ogg file, whatever its name says; export it as Ogg Vorbis")
    return data


def _refuse(problems: Iterable[Problem]) -> None:
    if shown := list(islice(problems, MAX_PROBLEMS_SHOWN)):
        raise ContentError(*shown)


class AdventureCatalog:
    def __init__(self) -> None:
        self._rule_folders: dict[str, Path] = {}
        self._folders: dict[str, Path] = {}
        self._map_folders: dict[str, list[Path]] = {}
        self._picture_folders: dict[str, list[Path]] = {}
        self._rulebooks: dict[str, Rulebook] = {}
        self._adventures: dict[str, Adventure] = {}

    def add_pack(self, folders: Mapping[str, Path]) -> None:
        """An adventure's id is its folder's name."""
        self._rule_folders |= _subfolders(folders.get("agent-rules"))
        adventures = _subfolders(folders.get("adventures"))
        self._folders |= adventures
        for key, folder in (*adventures.items(), *_subfolders(folders.get("maps")).items()):
            self._map_folders.setdefault(key, []).append(folder)
        for key, folder in adventures.items():
            if own := _subfolders(folder).get("pictures"):
                self._picture_folders.setdefault(key, []).append(own)

    def pictures(self, key: str) -> dict[str, Path]:
        """The files of an adventure's large pictures, by name."""
        key = as_id(key)
        return picture_files([data_root() / "assets" / "pictures" / key, *self._picture_folders.get(key, ())])

    @property
    def ids(self) -> list[str]:
        return list(self._folders)

    def cover(self, key: str) -> Cover:
        source = TomlFolder(pick("adventure", key, self._folders), FORMAT)
        return source.read(Cover, whole=False).model_copy(update={"id": as_id(key)})

    def _rules_source(self, key: str) -> TomlFolder:
        return TomlFolder(pick("agent rules", key, self._rule_folders), FORMAT)

    def rulebook(self, key: str = "standard") -> Rulebook:
        if key not in self._rulebooks:
            source = self._rules_source(key)
            rules = source.read(Rulebook)
            _refuse(map(source.placed, rulebook_problems(rules)))
            self._rulebooks[key] = rules
        return self._rulebooks[key]

    def adventure(self, key: str) -> Adventure:
        key = as_id(key)
        if key not in self._adventures:
            self._adventures[key] = self._read(key, TomlFolder(pick("adventure", key, self._folders), FORMAT))
        return self._adventures[key]

    def _map_files(self, script: Script, source: TomlFolder) -> dict[str, Path]:
        """By `map_key`. A later pack's map replaces an earlier one's."""
        folders = self._map_folders[script.id]
        files: dict[str, Path] = {}
        for folder in folders:
            files |= files_by_id(folder, ".tmj") | files_by_id(folder, ".tmx")
        wanted = [
            (key, variant, variant.map if variant else place.map or key)
            for key, place in script.places.items()
            for variant in (None, *place.variants)
        ]
        for key, _, name in wanted:
            if name not in files:
                cause = f"there is no map {name}.tmx or {name}.tmj, beside this file or in maps/{script.id}"
                raise ContentError(source.placed(at_key(("places", key), cause)))
        return {map_key(key, variant): files[name] for key, variant, name in wanted}

    def _read(self, key: str, source: TomlFolder) -> Adventure:
        from game.adventure.content.maps.reader import (
            load_tile_map,  # pytmx loads pygame, which covers can skip
        )
        from game.packs.pictures import open_picture

        script = source.read(Script).model_copy(update={"id": key})
        with blaming(source.file_of(("rules",)), ("rules",)):
            pick("agent rules", script.rules, self._rule_folders)
        rules, map_files = self.rulebook(script.rules), self._map_files(script, source)
        own, assets = _subfolders(source.path), data_root() / "assets"
        pictures = files_by_id(assets / "sprites", ".png") | files_by_id(own.get("sprites"), ".png")
        named = (each for where, table in walk((script, rules)) for each in references(where, table))
        wanted = {each.key + pose for each in named if each.kind == "sprite" for pose in DOOR_POSES}
        drawn = {name: pictures[name] for name in sorted(wanted & pictures.keys())}
        recorded = files_by_id(own.get("sounds"), ".ogg")
        _limit_media(
            (len(read_bytes(path, MAX_MEDIA_BYTES)) for path in (*drawn.values(), *recorded.values())),
            source.path,
        )
        sounds = {name: _read_sound(path) for name, path in recorded.items()}
        sprites = {name: open_picture(path) for name, path in drawn.items()}
        images = {picture.key: picture.data for picture in sprites.values()}
        grounds: dict[Path, TileMap] = {}
        for path in dict.fromkeys(map_files.values()):
            grounds[path], painted_with = load_tile_map(path, [path.parents[2]])
            images |= painted_with
            _limit_media(map(len, (*images.values(), *sounds.values())), source.path)
        adventure = Adventure(
            script=script,
            rules=rules,
            maps={place: grounds[path] for place, path in map_files.items()},
            sprites={name: picture.key for name, picture in sprites.items()},
            images=_encoded(images),
            sounds=_encoded(sounds),
        )
        heard = {*files_by_id(assets / "sounds", ".ogg"), *sounds}
        problems = Checker(adventure, sprite=pictures, sound=heard, adventure=self._folders).problems(
            map_files
        )

        def placed(problem: Problem) -> Problem:
            if problem.file:
                return problem
            if problem.key[0] == RULES:
                return self._rules_source(script.rules).placed(replace(problem, key=problem.key[1:]))
            return source.placed(problem)

        _refuse(map(placed, problems))
        return adventure
