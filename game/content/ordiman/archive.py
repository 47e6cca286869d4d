"""The adventures on offer, and their rules. Each is read only when it is asked for."""

import base64
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from game.content.files import files_by_id, list_folder, read_bytes
from game.content.ordiman.adventure import Adventure, Cover, Script
from game.content.ordiman.checker import Checker
from game.content.ordiman.creation import faults
from game.content.ordiman.folder import TomlFolder
from game.content.ordiman.references import references, walk
from game.content.ordiman.rulebook import Rulebook
from game.content.ordiman.tile_map import TileMap
from game.content.schema import MAX_PROBLEMS_SHOWN, as_id, pick
from game.core.errors import ContentError
from game.core.paths import data_root

FORMAT = 1
MAX_MEDIA_BYTES = 40_000_000
"""Images and sounds of one adventure, which every save of it holds."""
DOOR_POSES = ("", "-open", "-side", "-side-open")


def _subfolders(folder: Path | None) -> dict[str, Path]:
    return {as_id(path.name): path for path in (list_folder(folder) if folder else []) if path.is_dir()}


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {key: base64.b64encode(data).decode() for key, data in files.items()}


class Archive:
    def __init__(self) -> None:
        self._rule_folders: dict[str, Path] = {}
        self._folders: dict[str, Path] = {}
        self._map_folders: dict[str, list[Path]] = {}
        self._rulebooks: dict[str, Rulebook] = {}
        self._adventures: dict[str, Adventure] = {}

    def add_pack(self, folders: Mapping[str, Path]) -> None:
        """An adventure's id is its folder's name."""
        self._rule_folders |= _subfolders(folders.get("agent-rules"))
        self._folders |= _subfolders(folders.get("adventures"))
        for key, folder in _subfolders(folders.get("maps")).items():
            self._map_folders.setdefault(key, []).append(folder)

    @property
    def ids(self) -> list[str]:
        return list(self._folders)

    @cached_property
    def covers(self) -> list[Cover]:
        found = (
            TomlFolder(folder, FORMAT).read(Cover, whole=False).model_copy(update={"id": key})
            for key, folder in self._folders.items()
        )
        return sorted(found, key=lambda cover: (cover.order, cover.title))

    def rulebook(self, key: str = "standard") -> Rulebook:
        if key not in self._rulebooks:
            source = TomlFolder(pick("agent rules", key, self._rule_folders), FORMAT)
            rules = source.read(Rulebook)
            for name, sheet in rules.builds.items():
                if problems := faults(sheet, rules):
                    raise ContentError(f"{source.file_of(f'builds.{name}')}: builds.{name}: {problems[0]}")
            self._rulebooks[key] = rules
        return self._rulebooks[key]

    def adventure(self, key: str) -> Adventure:
        key = as_id(key)
        if key not in self._adventures:
            self._adventures[key] = self._read(key, TomlFolder(pick("adventure", key, self._folders), FORMAT))
        return self._adventures[key]

    def _read_maps(self, script: Script, source: TomlFolder) -> tuple[dict[str, TileMap], dict[str, bytes]]:
        from game.content.tiled import load_tile_map  # pytmx loads pygame, which a list of covers can skip

        folders = [source.path, *self._map_folders.get(script.id, [])]
        files = {key: path for folder in folders for key, path in files_by_id(folder, ".tmx").items()}
        maps: dict[str, TileMap] = {}
        images: dict[str, bytes] = {}
        for key, place in script.places.items():
            if (name := place.map or key) not in files:
                raise ContentError(
                    f"{source.file_of(f'places.{key}')}: places.{key}: there is no map {name}.tmx, "
                    f"beside this file or in maps/{script.id}"
                )
            maps[key], painted_with = load_tile_map(files[name], [files[name].parents[2]])
            images |= painted_with
        return maps, images

    def _read(self, key: str, source: TomlFolder) -> Adventure:
        from game.content.tiled import read_png

        script = source.read(Script).model_copy(update={"id": key})
        try:
            rules = self.rulebook(script.rules)
        except ContentError as error:
            raise ContentError(f"{source.file_of('rules')}: rules: {error}") from error
        maps, images = self._read_maps(script, source)
        own, assets = _subfolders(source.path), data_root() / "assets"
        pictures = files_by_id(assets / "sprites", ".png") | files_by_id(own.get("sprites"), ".png")
        sounds = {name: read_bytes(path) for name, path in files_by_id(own.get("sounds"), ".ogg").items()}
        named = (each for where, table in walk((script, rules)) for each in references(where, table))
        wanted = {each.key + pose for each in named if each.kind == "sprite" for pose in DOOR_POSES}
        sprites = {name: read_png(pictures[name]) for name in sorted(wanted & pictures.keys())}
        images |= dict(sprites.values())
        if sum(map(len, (*images.values(), *sounds.values()))) > MAX_MEDIA_BYTES:
            raise ContentError(
                f"{source.path}: has more than {MAX_MEDIA_BYTES // 1_000_000} MB of images and sounds"
            )
        adventure = Adventure(
            script=script,
            rules=rules,
            maps=maps,
            sprites={name: image for name, (image, _) in sprites.items()},
            images=_encoded(images),
            sounds=_encoded(sounds),
        )
        heard = {*files_by_id(assets / "sounds", ".ogg"), *sounds}
        if problems := Checker(adventure, sprite=pictures, sound=heard, adventure=self._folders).problems():
            lines = [f"{source.file_of(each.where)}: {each.where}: {each.cause}" for each in problems]
            raise ContentError("\n".join(lines[:MAX_PROBLEMS_SHOWN]))
        return adventure
