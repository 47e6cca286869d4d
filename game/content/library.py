"""All the content on offer: the base pack, then any mods over it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.content.faction import NO_FACTION, Faction
from game.content.files import files_by_id, list_folder, load_toml
from game.content.fleet import Fleet
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario
from game.content.schema import pick
from game.content.table import Table
from game.core.errors import ContentError
from game.core.paths import data_root

if TYPE_CHECKING:
    from game.content.ordiman.archive import Archive

Identified = TypeVar("Identified", Ruleset, Faction, Scenario)
PACK_FOLDERS = ("rulesets", "factions", "fleets", "scenarios", "maps", "adventures", "agent-rules")


def _folders(pack: Path) -> dict[str, Path]:
    """In any letter case, so that a pack made on Windows is the same pack on Linux."""
    folders = {path.name.lower(): path for path in list_folder(pack) if path.name.lower() in PACK_FOLDERS}
    if not folders:
        raise ContentError(f"{pack}: is not a pack, which is a folder with any of {', '.join(PACK_FOLDERS)}")
    return folders


def _load_all(model: type[Identified], folder: Path | None) -> Iterator[tuple[Identified, Path]]:
    seen: dict[str, Path] = {}
    for key, path in files_by_id(folder, ".toml").items():
        item = load_toml(model, path, id=key)
        if item.id in seen:
            raise ContentError(f"{path}: has the same id, `{item.id}`, as {seen[item.id].name}")
        seen[item.id] = path
        yield item, path


class Library:
    """A file's id is its name, unless it gives one. A later pack replaces an earlier one's ids."""

    def __init__(self, mods: Iterable[Path] = ()) -> None:
        self.rulesets: dict[str, Ruleset] = {}
        self.factions: dict[str, Faction] = {}
        self.fleets: dict[str, Fleet] = {}
        self.scenarios: dict[str, Scenario] = {}
        self.scenario_files: dict[str, Path] = {}
        self._map_files: dict[str, tuple[Path, Path]] = {}
        self._tables: dict[str, Table] = {}
        self._packs = [
            _folders(data_root() / "assets") | {"maps": data_root() / "maps"},
            *map(_folders, mods),
        ]
        for folders in self._packs:
            self._add_pack(folders)

    @cached_property
    def archive(self) -> "Archive":
        """Agent mode's content."""
        from game.content.ordiman.archive import Archive  # its many models would slow every start

        archive = Archive()
        for folders in self._packs:
            archive.add_pack(folders)
        return archive

    def _add_pack(self, folders: Mapping[str, Path]) -> None:
        self.rulesets |= {ruleset.id: ruleset for ruleset, _ in _load_all(Ruleset, folders.get("rulesets"))}
        self.factions |= {faction.id: faction for faction, _ in _load_all(Faction, folders.get("factions"))}
        for key, path in files_by_id(folders.get("fleets"), ".toml").items():
            self.fleets[key] = self.read_fleet(path)
        for scenario, path in _load_all(Scenario, folders.get("scenarios")):
            self.scenarios[scenario.id], self.scenario_files[scenario.id] = scenario, path
        for key, path in files_by_id(folders.get("maps"), ".tmx").items():
            self._map_files[key] = path, path.parent.parent

    def read_fleet(self, path: Path) -> Fleet:
        """A fleet names no ruleset, so it need only suit one of them."""
        fleet, problems = load_toml(Fleet, path), []
        for ruleset in (self.ruleset(), *self.rulesets.values()):
            try:
                fleet.check(ruleset, self.faction(fleet.faction))
            except ContentError as error:
                problems.append(error)
            else:
                return fleet
        raise ContentError(f"{path}: {problems[0]}")

    def ruleset(self, key: str = "standard") -> Ruleset:
        return pick("ruleset", key, self.rulesets)

    def faction(self, key: str) -> Faction:
        return pick("faction", key, {NO_FACTION.id: NO_FACTION, **self.factions})

    def fleet(self, key: str) -> Fleet:
        return pick("fleet", key, self.fleets)

    def stock_fleet(self, faction: Faction) -> Fleet:
        """The one named after the faction, else its first, else an empty one to fill with plain hulls."""
        empty = Fleet(name="Plain hulls", faction=faction.id)
        own = {key: fleet for key, fleet in self.fleets.items() if fleet.faction == faction.id}
        return own.get(faction.id) or next(iter(own.values()), empty)

    def scenario(self, key: str) -> Scenario:
        return pick("scenario", key, self.scenarios)

    @property
    def map_ids(self) -> list[str]:
        return list(self._map_files)

    def table(self, key: str) -> Table:
        from game.content.tiled import load_table  # pytmx loads pygame, which `odds` and `cost` can skip

        if key not in self._tables:
            path, pack = pick("map", key, self._map_files)
            self._tables[key] = load_table(path, within=pack)
        return self._tables[key]
