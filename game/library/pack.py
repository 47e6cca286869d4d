"""One pack's content, read without regard to any other pack."""

import os
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from shutil import rmtree
from typing import TypeVar

from game.battle.content.design import Design
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_file import FleetFile
from game.battle.content.ruleset import AddedClass, Ruleset
from game.battle.content.scenario import Scenario
from game.battle.content.table import Table
from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.deferred import Deferred
from game.library.manifest import Manifest
from game.packs.contents import MANIFEST, PACK_FOLDERS, find_root, folders_of, pack_files
from game.packs.files import file_stem, files_by_id, list_folder, load_toml
from game.packs.problems import Problem, file_error, problems_in
from game.packs.schema import Content, as_id, as_name, likeliest

MAX_OF_A_KIND = 200
MAX_SCENARIO_POINTS = 250_000
"""Over all seats of all its scenarios, each of which is set up as the pack loads."""
KINDS: dict[str, tuple[str, type[Content]]] = {
    "faction": ("factions", Faction),
    "design": ("designs", Design),
    "class": ("classes", AddedClass),
    "ruleset": ("rulesets", Ruleset),
    "fleet": ("fleets", FleetFile),
    "scenario": ("scenarios", Scenario),
}
"""The kinds that are one TOML file each, with their folders and models."""

C = TypeVar("C", bound=Content)


def _default_id(model: type[Content], stem: str) -> dict[str, str]:
    return {"id": stem} if "id" in model.model_fields else {}


class Pack:
    """A file that cannot be read is left out, and adds to `problems`."""

    def __init__(
        self, source: Path, root: Path, folders: Mapping[str, Path], *, is_shipped: bool = False
    ) -> None:
        """The game's own fleets and scenarios need no checking, so each is read when it is first wanted."""
        read_many = self._deferred if is_shipped else self._read_all
        self.source = source
        """The folder or zip, as it was named."""
        self.root, self.folders = root, folders
        self.problems: list[Problem] = []
        self.unreadable: set[str] = set()
        """The ids that those files would have had."""
        self.files: dict[tuple[str, str], Path] = {}
        """By kind and id: all that the pack claims."""
        self.about = Manifest(name=as_name(root.name, "Unnamed pack"))
        self.manifest_file: Path | None = None
        self.designed_fleets: dict[tuple[Faction, Ruleset], Fleet] = {}
        """For its factions that have none. Kept here, as each mod that loads makes a new library."""
        self.designed_small_fleets: dict[tuple[Faction, Ruleset, str, int], Fleet] = {}
        """The same, by scenario and points as well."""
        self._tables: dict[str, Table] = {}
        self.factions = self._read_all("faction", Faction)
        self.designs = self._read_all("design", Design)
        """Those in files of their own, by `Design.key`."""
        self.classes = self._read_all("class", AddedClass)
        self.rulesets = self._read_all("ruleset", Ruleset)
        self.fleet_files = read_many("fleet", FleetFile)
        files = self.fleet_files
        self.fleets = (
            Deferred(files, lambda key: files[key].offered_fleet)
            if is_shipped
            else {key: file.offered_fleet for key, file in files.items()}
        )
        self.scenarios = read_many("scenario", Scenario)
        maps = self._listed("maps", ".tmj") | self._listed("maps", ".tmx")
        self.files |= {("map", key): path for key, path in maps.items()}
        # A campaign is read when it is chosen, so a fault in one never switches its pack off.
        campaigns = files_by_id(folders.get("campaigns"), ".toml")
        self.files |= {("campaign", key): path for key, path in campaigns.items()}
        for kind, name in (("adventure", "adventures"), ("agent rules", "agent-rules"), ("chain", "chains")):
            inside = list_folder(folders[name]) if name in folders else []
            self.files |= {(kind, as_id(path.name)): path for path in inside if path.is_dir()}

    def is_called(self, mod: str) -> bool:
        """By its folder or zip, or by the folder inside that, which is the name that installing gives it."""
        return mod in (file_stem(self.source.name.lower().removesuffix(".zip")), file_stem(self.root.name))

    def ids(self, kind: str) -> list[str]:
        return [key for each, key in self.files if each == kind]

    def _listed(self, name: str, suffix: str) -> dict[str, Path]:
        paths = files_by_id(self.folders.get(name), suffix)
        if len(paths) > MAX_OF_A_KIND:
            raise file_error(self.folders[name], f"has more than the limit of {MAX_OF_A_KIND} {name}")
        return paths

    def _read(self, model: type[C], path: Path, **defaults: str) -> C | None:
        try:
            return load_toml(model, path, **defaults)
        except ContentError as error:
            self.problems += problems_in(error)
            self.unreadable.add(as_id(path.stem))
            return None

    def _read_all(self, kind: str, model: type[C]) -> Mapping[str, C]:
        items: dict[str, C] = {}
        for stem, path in self._listed(KINDS[kind][0], ".toml").items():
            item = self._read(model, path, **_default_id(model, stem))
            if item is None:
                continue
            if (key := item.key if isinstance(item, Design) else getattr(item, "id", stem)) in items:
                self.problems.append(
                    Problem(path, (), f"has the same id, `{key}`, as {self.files[kind, key].name}")
                )
            else:
                items[key], self.files[kind, key] = item, path
        return items

    def _deferred(self, kind: str, model: type[C]) -> Mapping[str, C]:
        """For files that are named after their ids."""
        paths = self._listed(KINDS[kind][0], ".toml")
        self.files |= {(kind, key): path for key, path in paths.items()}
        return Deferred(paths, lambda key: load_toml(model, paths[key], **_default_id(model, key)))

    def read_manifest(self, path: Path) -> None:
        self.manifest_file = path
        self.about = self._read(Manifest, path, name=self.about.name) or self.about

    def table(self, key: str) -> Table:
        from game.battle.content.maps.reader import (
            load_table,  # pytmx loads pygame, which `odds` and `cost` can skip
        )

        if key not in self._tables:
            self._tables[key] = load_table(self.files["map", key], within=self.root)
        return self._tables[key]


@cache
def base_pack() -> Pack:
    root = data_root()
    return Pack(root, root, folders_of(root / "assets") | {"maps": root / "maps"}, is_shipped=True)


def _misplaced(root: Path, files: list[Path]) -> Iterator[tuple[Path, str]]:
    """Files that were plainly meant to be read, and would be passed over in silence."""
    toml_folders, known = [folder for folder, _ in KINDS.values()], (*PACK_FOLDERS, "cases")
    for path in files:
        top, *rest = map(str.lower, path.relative_to(root).parts)
        suffix = path.suffix.lower()
        if path.name.lower().endswith(".toml.txt"):
            yield path, f"ends in .txt, which an editor has added; rename it {path.stem}"
        elif suffix == ".toml" and top in toml_folders and len(rest) > 1:
            yield path, f"is in a folder of its own, where it is not read; move it up into {top}/"
        elif suffix == ".toml" and top in ("adventures", "agent-rules") and len(rest) == 1:
            yield path, f"needs a folder of its own; move it into {top}/{path.stem}/"
        elif (
            suffix in (".toml", ".tmx", ".tmj")
            and rest
            and top not in known
            and (meant := likeliest(top, known))
            and meant
            not in ("campaigns", "chains")  # such a pack has always loaded, so only the checker reports it
        ):
            yield path, f"is in the unknown folder `{top}`; did you mean `{meant}`?"
        elif suffix == ".toml" and top == "lessons":
            yield path, "is not read here; a lesson is a scenario with steps, so move it to scenarios/"


def _from_folder(source: Path, folder: Path) -> Pack:
    root = find_root(folder, source)
    files = pack_files(root)
    pack = Pack(source, root, folders_of(root))
    for path in files:
        if path.parent == root and path.name.lower() == MANIFEST:
            pack.read_manifest(path)
    points = sum(seat.points or each.points for each in pack.scenarios.values() for seat in each.seats)
    if points > MAX_SCENARIO_POINTS:
        raise file_error(
            source, f"its scenarios field {points} points in all; the limit is {MAX_SCENARIO_POINTS}"
        )
    pack.problems += (Problem(path, (), cause) for path, cause in _misplaced(root, files))
    return pack


def open_pack(source: Path) -> Pack:
    """Raises if it is no pack at all, is unsafe or is past a limit. A zip is unpacked for the pack's life."""
    if source.suffix.lower() != ".zip" or source.is_dir():
        return _from_folder(source, Path(os.path.abspath(source)))  # noqa: PTH100 - a link keeps its name
    from game.packs.zips import unzip  # most starts have no zip to open

    scratch = Path(tempfile.mkdtemp(prefix="ortus-"))
    try:
        folder = scratch / (source.stem.strip(". ") or "pack")
        unzip(source, folder)
        pack = _from_folder(source, folder)
    except BaseException:
        rmtree(scratch, ignore_errors=True)
        raise
    weakref.finalize(pack, rmtree, scratch, ignore_errors=True)
    return pack
