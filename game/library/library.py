"""All the content on offer: the base pack, then any mods over it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec
from game.battle.content.table import Table
from game.core.errors import ContentError
from game.library.pack import Pack, base_pack, open_pack
from game.packs.files import load_toml
from game.packs.problems import Problem, blaming, noting, problems_in
from game.packs.schema import as_id, pick

if TYPE_CHECKING:
    from game.adventure.content.catalog import AdventureCatalog


def _needs_named_fleets(scenario: Scenario) -> bool:
    """Where the game's own factions bring small fleets, a stock fleet cut to the points would be a swarm."""
    return any(fleet.scenario == scenario.id for fleet in base_pack().fleets.values())


class Library:
    """A file's id is its name, unless it gives one. A later pack replaces an earlier one's ids."""

    def __init__(self, mods: Iterable[Path | Pack] = ()) -> None:
        """A path is opened, and any fault in its files is raised. A Pack is taken as it is."""
        given = list(mods)
        self.mods = [each if isinstance(each, Pack) else open_pack(each) for each in given]
        self.left_out: dict[Path, list[Problem]] = {}
        """The mods that were wanted but are broken, for whoever chose the mods to fill in."""
        self.rulesets: dict[str, Ruleset] = {}
        self.factions: dict[str, Faction] = {}
        self._written_fleets: dict[str, Fleet] = {}
        self._faction_packs: dict[str, Pack] = {}
        self.scenarios: dict[str, Scenario] = {}
        self.scenario_files: dict[str, Path] = {}
        self._map_packs: dict[str, Pack] = {}
        for pack in (base_pack(), *self.mods):
            self._add_pack(pack)
        if classes := {hull.die: hull for pack in self.mods for hull in pack.classes.values()}.values():
            self.rulesets = {key: ruleset.with_classes(classes) for key, ruleset in self.rulesets.items()}
        opened = [pack for pack, each in zip(self.mods, given, strict=True) if pack is not each]
        if problems := [each for pack in opened for each in (*pack.problems, *self.fleet_problems(pack))]:
            raise ContentError(*problems)

    @cached_property
    def fleet_ids(self) -> list[str]:
        """Those in files, then those made to suit a faction that lacks one."""
        lacking = self.factions.keys() - {
            fleet.faction for fleet in self._written_fleets.values() if not fleet.scenario
        }
        return list(dict.fromkeys([*self._written_fleets, *self._lacking_named_fleets, *sorted(lacking)]))

    @cached_property
    def _lacking_named_fleets(self) -> dict[str, tuple[Faction, Scenario]]:
        """By the id of the one that is made for it."""
        return {
            f"{faction.id}-{scenario.id}": (faction, scenario)
            for scenario in filter(_needs_named_fleets, self.scenarios.values())
            for faction in self.factions.values()
            if not self._written_for(faction, scenario)
        }

    @cached_property
    def fleets(self) -> dict[str, Fleet]:
        return {key: self.fleet(key) for key in self.fleet_ids}

    @cached_property
    def catalog(self) -> "AdventureCatalog":
        """Agent mode's content."""
        from game.adventure.content.catalog import AdventureCatalog  # its many models would slow every start

        catalog = AdventureCatalog()
        for pack in (base_pack(), *self.mods):
            catalog.add_pack(pack.folders)
        return catalog

    def _add_pack(self, pack: Pack) -> None:
        self.rulesets |= pack.rulesets
        self.factions |= pack.factions
        self._faction_packs |= dict.fromkeys(pack.factions, pack)
        self._written_fleets |= pack.fleets
        self.scenarios |= pack.scenarios
        self.scenario_files |= {key: pack.files["scenario", key] for key in pack.scenarios}
        self._map_packs |= dict.fromkeys(pack.ids("map"), pack)

    def ruleset_for(self, fleet: Fleet) -> Ruleset | None:
        """A fleet names no ruleset, so it need only suit one of them. The standard one comes first."""
        faction = self.factions.get(fleet.faction, NO_FACTION)
        return next((each for each in self.rulesets.values() if not any(fleet.faults(each, faction))), None)

    def _problems_of(self, fleet: Fleet, path: Path) -> Iterator[Problem]:
        try:
            faction = self.faction(fleet.faction)
        except ContentError as error:
            faction = None
            yield from problems_in(error, path, ("faction",))
        if faction is None or self.ruleset_for(fleet) is None:
            for index, fault in fleet.faults(self.ruleset(), faction):
                yield Problem(path, ("ships", index), fault)

    def _check_offer(self, fleet: Fleet, scenario_id: str) -> None:
        with blaming(("scenario",)):
            scenario = self.scenario(scenario_id)
            ruleset = scenario.options_over(self.ruleset(scenario.ruleset))
        with blaming(("ships",)):
            fielded = fleet.fielded(ruleset)
            fielded.check(ruleset, self.faction(fleet.faction))
            if not fleet.ships:
                raise ContentError(f"a fleet for {scenario.name} needs at least one")
            if (cost := fielded.cost(ruleset)) > scenario.points:
                raise ContentError(f"they cost {cost} points, and {scenario.name} allows {scenario.points}")
            if fault := scenario.too_many_ships(len(fielded.ships), scenario.points):
                raise ContentError(f"the fleet {fault}")

    def fleet_problems(self, pack: Pack) -> Iterator[Problem]:
        for key, fleet in pack.fleets.items():
            path = pack.files["fleet", key]
            problems = list(self._problems_of(fleet, path))
            if fleet.scenario and not problems:
                with noting(problems, path):
                    self._check_offer(fleet, fleet.scenario)
            if fleet.head_start is not None and not fleet.scenario:
                problems.append(Problem(path, ("head_start",), "needs the `scenario` that the fleet is for"))
            yield from problems

    def read_fleet(self, path: Path) -> Fleet:
        fleet = load_toml(Fleet, path)
        if problem := next(self._problems_of(fleet, path), None):
            raise ContentError(problem)
        return fleet

    def ruleset(self, key: str = "standard") -> Ruleset:
        return pick("ruleset", key, self.rulesets)

    def faction(self, key: str) -> Faction:
        return pick("faction", key, {NO_FACTION.id: NO_FACTION, **self.factions})

    def fleet(self, key: str) -> Fleet:
        key = pick("fleet", key, {each: each for each in self.fleet_ids})
        if key in self._written_fleets:
            return self._written_fleets[key]
        if key in self.factions:
            return self.stock_fleet(self.factions[key])
        return self._designed_for(*self._lacking_named_fleets[key])

    def fleet_or_file(self, text: str) -> Fleet:
        """By its id, or else by the path of its file."""
        path = Path(text)
        looks_like_a_file = path.suffix.lower() == ".toml" or path.name != text
        return (
            self.read_fleet(path)
            if looks_like_a_file and as_id(text) not in self.fleet_ids
            else self.fleet(text)
        )

    def _written_for(self, faction: Faction, scenario: Scenario) -> dict[str, Fleet]:
        offered = (faction.id, scenario.id)
        found = [
            pair for pair in self._written_fleets.items() if (pair[1].faction, pair[1].scenario) == offered
        ]
        return dict(sorted(found, key=lambda pair: pair[0] != "-".join(offered)))

    def _designed_for(self, faction: Faction, scenario: Scenario) -> Fleet:
        from game.battle.content.fleet_design import designed_small_fleet  # no shipped faction lacks one

        ruleset, pack = (
            scenario.options_over(self.ruleset(scenario.ruleset)),
            self._faction_packs.get(faction.id),
        )
        designed = pack.designed_small_fleets if pack else {}
        if (key := (faction.id, ruleset, scenario.id, scenario.points)) not in designed:
            designed[key] = designed_small_fleet(self.factions.get(faction.id, faction), ruleset, scenario)
        return designed[key]

    def named_fleets(self, faction: Faction, scenario: Scenario) -> dict[str, Fleet]:
        """Those that are offered for the scenario, the default first."""
        written = self._written_for(faction, scenario)
        if written or not _needs_named_fleets(scenario):
            return written
        return {f"{faction.id}-{scenario.id}": self._designed_for(faction, scenario)}

    def fleet_with_head_start(self, faction: Faction, fleet: Fleet, scenario: Scenario) -> str | None:
        """A named fleet is known by its ships, so that a fleet's own file cannot claim a better figure."""
        ruleset = scenario.options_over(self.ruleset(scenario.ruleset))

        def specs(each: Fleet) -> Counter[Spec]:
            return Counter(ruleset.fielded(ship.spec) for ship in each.ships)

        named = self._written_for(faction, scenario).items()
        return next(
            (key for key, each in named if each.head_start is not None and specs(each) == specs(fleet)), None
        )

    def head_start(self, faction: Faction, fleet: Fleet, scenario: Scenario) -> int:
        key = self.fleet_with_head_start(faction, fleet, scenario)
        return (self._written_fleets[key].head_start or 0) if key else faction.head_start

    def stock_fleet(self, faction: Faction) -> Fleet:
        """The one named after the faction, else its first, else one made to suit its ability."""
        own = {
            key: fleet
            for key, fleet in self._written_fleets.items()
            if fleet.faction == faction.id and not fleet.scenario
        }
        if own:
            return own.get(faction.id) or next(iter(own.values()))
        if faction == NO_FACTION:
            return Fleet(name="Plain hulls", faction=faction.id)
        from game.battle.content.fleet_design import designed_fleet  # only a mod's faction can lack a fleet

        ruleset, pack = self.ruleset(), self._faction_packs.get(faction.id)
        if pack is None:
            return designed_fleet(faction, ruleset)
        if (key := (faction.id, ruleset)) not in pack.designed_fleets:
            pack.designed_fleets[key] = designed_fleet(self.factions[faction.id], ruleset)
        return pack.designed_fleets[key]

    def scenario(self, key: str) -> Scenario:
        return pick("scenario", key, self.scenarios)

    @property
    def map_ids(self) -> list[str]:
        return list(self._map_packs)

    def table(self, key: str) -> Table:
        return pick("map", key, self._map_packs).table(as_id(key))
