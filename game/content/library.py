"""All the content on offer: the base pack, then any mods over it."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from game.content.faction import NO_FACTION, Faction
from game.content.files import load_toml
from game.content.fleet import Fleet
from game.content.ruleset import Ruleset
from game.content.scenario import Scenario
from game.content.schema import suggestion, tidy
from game.content.table import Table
from game.core.errors import ContentError
from game.core.paths import data_root

T = TypeVar("T")
PACK_FOLDERS = ("rulesets", "factions", "fleets", "scenarios", "maps")


def _files(folder: Path, suffix: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.glob("*")):
        if path.suffix.lower() == suffix and not path.name.startswith("."):
            yield tidy(path.stem).lower(), path


def _pick(kind: str, key: str, items: Mapping[str, T]) -> T:
    key = tidy(key).lower()
    if key not in items:
        raise ContentError(f"unknown {kind} `{key}`; {suggestion(key, items)}")
    return items[key]


class Library:
    """A file's id is its name, unless it gives one. A later pack replaces an earlier one's ids."""

    def __init__(self, mods: Iterable[Path] = ()) -> None:
        self.rulesets: dict[str, Ruleset] = {}
        self.factions: dict[str, Faction] = {}
        self.fleets: dict[str, Fleet] = {}
        self.scenarios: dict[str, Scenario] = {}
        self._map_files: dict[str, tuple[Path, Path]] = {}
        self._tables: dict[str, Table] = {}
        self._add_pack(data_root() / "assets", data_root() / "maps")
        for mod in mods:
            if not any((mod / folder).is_dir() for folder in PACK_FOLDERS):
                raise ContentError(
                    f"{mod}: is not a pack, which is a folder with any of {', '.join(PACK_FOLDERS)}"
                )
            self._add_pack(mod, mod / "maps")

    def _add_pack(self, root: Path, maps: Path) -> None:
        for key, path in _files(root / "rulesets", ".toml"):
            ruleset = load_toml(Ruleset, path, id=key)
            self.rulesets[ruleset.id] = ruleset
        for key, path in _files(root / "factions", ".toml"):
            faction = load_toml(Faction, path, id=key)
            self.factions[faction.id] = faction
        for key, path in _files(root / "fleets", ".toml"):
            self.fleets[key] = self.read_fleet(path)
        for key, path in _files(root / "scenarios", ".toml"):
            scenario = load_toml(Scenario, path, id=key)
            self.scenarios[scenario.id] = scenario
        self._map_files |= {key: (path, maps.parent) for key, path in _files(maps, ".tmx")}

    def read_fleet(self, path: Path) -> Fleet:
        fleet = load_toml(Fleet, path)
        try:
            fleet.check(self.ruleset(), self.faction(fleet.faction))
        except ContentError as error:
            raise ContentError(f"{path}: {error}") from error
        return fleet

    def ruleset(self, key: str = "standard") -> Ruleset:
        return _pick("ruleset", key, self.rulesets)

    def faction(self, key: str) -> Faction:
        return _pick("faction", key, {NO_FACTION.id: NO_FACTION, **self.factions})

    def fleet(self, key: str) -> Fleet:
        return _pick("fleet", key, self.fleets)

    def stock_fleet(self, faction: Faction) -> Fleet:
        """An empty one, for filling with plain hulls, if the faction's pack has none."""
        empty = Fleet(name="Plain hulls", faction=faction.id)
        return next((fleet for fleet in self.fleets.values() if fleet.faction == faction.id), empty)

    def scenario(self, key: str) -> Scenario:
        return _pick("scenario", key, self.scenarios)

    @property
    def map_ids(self) -> list[str]:
        return list(self._map_files)

    def table(self, key: str) -> Table:
        from game.content.tiled import load_table  # pytmx loads pygame, which `odds` and `cost` can skip

        if key not in self._tables:
            path, pack = _pick("map", key, self._map_files)
            self._tables[key] = load_table(path, within=pack)
        return self._tables[key]
