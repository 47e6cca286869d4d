"""All the content on offer: the base pack, then any mods over it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_file import FleetFile
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec
from game.battle.content.table import Table
from game.core.errors import ContentError
from game.library.deferred import Deferred
from game.library.pack import Pack, base_pack, open_pack
from game.packs.files import load_toml
from game.packs.problems import KeyPath, Problem, blaming, noting, problems_in
from game.packs.schema import as_design_id, as_id, pick

if TYPE_CHECKING:
    from game.adventure.content.catalog import AdventureCatalog
    from game.campaign.content.campaign import Campaign
    from game.chain.catalog import ChainCatalog

T = TypeVar("T")


def _needs_named_fleets(scenario_id: str) -> bool:
    """Where the game's own factions bring small fleets, a stock fleet cut to the points would be a swarm."""
    return any(fleet.scenario == scenario_id for fleet in base_pack().fleets.values())


class Library:
    """A file's id is its name, unless it gives one. A later pack replaces an earlier one's ids."""

    def __init__(self, mods: Iterable[Path | Pack] = (), beneath: Iterable[Pack] = ()) -> None:
        """A path is opened, and any fault in its files is raised. A Pack is taken as it is.

        Those `beneath` replace nothing, and only supply what the game and the `mods` lack.
        """
        given = list(mods)
        self.mods = [each if isinstance(each, Pack) else open_pack(each) for each in given]
        self._beneath = list(beneath)
        self.left_out: dict[Path, list[Problem]] = {}
        """The mods that were wanted but are broken, for whoever chose the mods to fill in."""
        self.rulesets: dict[str, Ruleset] = {}
        self.factions: dict[str, Faction] = {}
        self._fleet_packs: dict[str, Pack] = {}
        self._faction_packs: dict[str, Pack] = {}
        self._scenario_packs: dict[str, Pack] = {}
        self._map_packs: dict[str, Pack] = {}
        self._campaign_packs: dict[str, Pack] = {}
        self._campaigns: dict[str, Campaign] = {}
        self._views: dict[tuple[Pack, bool], Library] = {}
        self._whole = self
        for pack in (base_pack(), *self.mods):
            self._add_pack(pack)
        for pack in reversed(self._beneath):
            self._add_pack(pack, replaces=False)
        packs = self._scenario_packs
        self.scenarios = Deferred(packs, lambda key: packs[key].scenarios[key])
        self._add_classes()
        self._add_designs()
        opened = [pack for pack, each in zip(self.mods, given, strict=True) if pack is not each]
        if problems := [each for pack in opened for each in (*pack.problems, *self.problems_of(pack))]:
            raise ContentError(*problems)

    def _add_pack(self, pack: Pack, *, replaces: bool = True) -> None:
        def add(known: dict[str, T], items: Mapping[str, T]) -> None:
            known.update({key: item for key, item in items.items() if replaces or key not in known})

        add(self.rulesets, pack.rulesets)
        add(self.factions, pack.factions)
        add(self._faction_packs, dict.fromkeys(pack.factions, pack))
        add(self._fleet_packs, dict.fromkeys(pack.fleets, pack))
        add(self._scenario_packs, dict.fromkeys(pack.scenarios, pack))
        add(self._map_packs, dict.fromkeys(pack.ids("map"), pack))
        add(self._campaign_packs, dict.fromkeys(pack.ids("campaign"), pack))

    def _add_classes(self) -> None:
        spare, own = (
            [hull for pack in packs for hull in pack.classes.values()] for packs in (self._beneath, self.mods)
        )
        for key, ruleset in self.rulesets.items() if spare or own else ():
            dice = {hull.die for hull in ruleset.classes}
            self.rulesets[key] = ruleset.with_classes(
                [*(hull for hull in spare if hull.die not in dice), *own]
            )

    def _add_designs(self) -> None:
        """One for another pack's faction stays out of generated fleets, unless it replaces one in them."""
        added: defaultdict[str, dict[str, Design]] = defaultdict(dict)
        for pack in (base_pack(), *self.mods, *reversed(self._beneath)):
            for design in pack.designs.values():
                if (faction := self.factions.get(design.faction)) is None:
                    continue  # it waits for its faction's mod
                home = self._faction_packs[faction.id]
                own = home.designs.get(design.key) or next(
                    (each for each in faction.designs if each.id == design.id), None
                )
                if pack is home:
                    added[faction.id].setdefault(design.id, design)
                elif pack not in self._beneath or not (own or design.id in added[faction.id]):
                    is_optional = design.optional or own is None or own.optional
                    added[faction.id][design.id] = design.changed(optional=is_optional)
        for key, designs in added.items():
            # The faction's own come first, so that another pack never changes their looks.
            self.factions[key] = self.factions[key].with_designs(
                sorted(designs.values(), key=lambda each: each.optional)
            )

    @cached_property
    def _written_fleets(self) -> dict[str, Fleet]:
        fleets = {}
        for key, pack in self._fleet_packs.items():
            named = self.with_heroes_named(file := pack.fleet_files[key])
            fleets[key] = self.bound(pack.fleets[key] if named is file else named.offered_fleet)
        return fleets

    def with_heroes_named(self, file: FleetFile) -> FleetFile:
        return file.with_heroes_named(self.factions.get(file.faction, NO_FACTION).designs)

    def bound(self, fleet: Fleet) -> Fleet:
        """With its faction's designs, as they are here."""
        return fleet.bound_to(self.factions.get(fleet.faction, NO_FACTION))

    def _with_requirements(self, pack: Pack) -> list[Pack]:
        """It and all that it requires, however indirectly, in the order that they load."""
        mods, found = self._whole.mods, [pack]
        for each in found:
            names = [requirement.mod for requirement in each.about.requirements]
            found += [other for other in mods if other not in found and any(map(other.is_called, names))]
        return [each for each in mods if each in found]

    def as_seen_by(self, scenario: Scenario) -> "Library":
        """What its pack, and those that that requires, make of the game. Other mods only fill gaps."""
        whole = self._whole
        if not whole.mods or (pack := whole._scenario_packs.get(scenario.id)) is None:
            return self
        is_sealed = pack is base_pack() and scenario.is_set_piece
        if (key := (pack, is_sealed)) not in whole._views:
            own = whole._with_requirements(pack)
            view = Library(own, [] if is_sealed else [each for each in whole.mods if each not in own])
            view._whole, whole._views[key] = whole, view
        return whole._views[key]

    @cached_property
    def scenario_files(self) -> dict[str, Path]:
        return {key: pack.files["scenario", key] for key, pack in self._scenario_packs.items()}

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
            for scenario in map(self.scenario, filter(_needs_named_fleets, self.scenarios))
            for faction in self.factions.values()
            if not self.fleets_written_for(faction, scenario)
        }

    @cached_property
    def fleets(self) -> dict[str, Fleet]:
        return {key: self.fleet(key) for key in self.fleet_ids}

    @cached_property
    def catalog(self) -> "AdventureCatalog":
        """Agent mode's content."""
        from game.adventure.content.catalog import AdventureCatalog  # its many models would slow every start

        catalog = AdventureCatalog()
        for pack in (base_pack(), *self._whole.mods):
            catalog.add_pack(pack.folders)
        return catalog

    @cached_property
    def chain_folders(self) -> dict[str, Path]:
        packs = (base_pack(), *self._whole.mods)
        return {key: pack.files["chain", key] for pack in packs for key in pack.ids("chain")}

    @cached_property
    def chains(self) -> "ChainCatalog":
        from game.chain.catalog import ChainCatalog  # it needs agent mode

        return ChainCatalog(self.chain_folders, self.catalog)

    def ruleset_for(self, fleet: Fleet) -> Ruleset | None:
        """A fleet names no ruleset, so it need only suit one of them. The standard one comes first."""
        faction = self.factions.get(fleet.faction, NO_FACTION)
        return next((each for each in self.rulesets.values() if not any(fleet.faults(each, faction))), None)

    def _problems_of(self, file: FleetFile, path: Path) -> Iterator[Problem]:
        fleet = file.fleet
        try:
            faction = self.faction(fleet.faction)
        except ContentError as error:
            faction = None
            yield from problems_in(error, path, ("faction",))
        if faction is None or self.ruleset_for(fleet) is None:
            unread = {as_design_id(key) for pack in self.mods for key in pack.unreadable}
            rows, first = file.rows_of_ships, dict[int, int]()
            for index, fault in fleet.faults(self.ruleset(), faction):
                key = fleet.ships[index].spec.design_id
                is_unknowable = key and (faction is None or key in unread)
                if not is_unknowable and first.setdefault(rows[index], index) == index:
                    yield Problem(path, ("ships", rows[index]), fault)

    def _design_problems(self, pack: Pack) -> Iterator[Problem]:
        """A design names no ruleset, so it need only suit one of them."""
        places: list[tuple[Design, Path, KeyPath]] = [
            (design, pack.files["design", key], ()) for key, design in pack.designs.items()
        ]
        for key, faction in pack.factions.items():
            path = pack.files["faction", key]
            places += [(design, path, ("designs", index)) for index, design in enumerate(faction.designs)]
            if (
                faction.designs_only
                and all(each.optional for each in self.factions[key].designs)
                and not pack.unreadable
            ):
                yield Problem(path, ("designs_only",), "needs a design that is not optional")
        for design, path, where in places:
            faults: list[Problem] = []
            for ruleset in self.rulesets.values():
                with noting(faults, path, where):
                    ruleset.check(Spec.of(design))
            yield from faults[:1] if len(faults) == len(self.rulesets) else ()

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

    def problems_of(self, pack: Pack) -> Iterator[Problem]:
        """In its designs and fleets, which only show beside the other packs."""
        yield from self._design_problems(pack)
        for key, fleet in pack.fleets.items():
            path = pack.files["fleet", key]
            problems = list(self._problems_of(pack.fleet_files[key], path))
            if fleet.scenario and not problems:
                with noting(problems, path):
                    self._check_offer(self.bound(fleet), fleet.scenario)
            if fleet.head_start is not None and not fleet.scenario:
                problems.append(Problem(path, ("head_start",), "needs the `scenario` that the fleet is for"))
            if fleet.head_start_against and fleet.head_start is None:
                problems.append(Problem(path, ("head_start_against",), "needs a `head_start` to add to"))
            yield from problems

    def read_fleet(self, path: Path) -> Fleet:
        file = load_toml(FleetFile, path)
        if problem := next(self._problems_of(file, path), None):
            raise ContentError(problem)
        return self.bound(self.with_heroes_named(file).offered_fleet)

    def ruleset(self, key: str = "standard") -> Ruleset:
        return pick("ruleset", key, self.rulesets)

    def faction(self, key: str) -> Faction:
        return pick("faction", key, {NO_FACTION.id: NO_FACTION, **self.factions})

    def design(self, text: str) -> Design:
        """By `FACTION/ID`, or by its id alone if only one faction has that."""
        faction, _, key = text.rpartition("/")
        if faction:
            return self.faction(faction).design(key)
        by_id: defaultdict[str, list[Design]] = defaultdict(list)
        for design in (design for each in self.factions.values() for design in each.designs):
            by_id[design.id].append(design)
        first, *others = pick("design", as_design_id(key), by_id)
        if others:
            raise ContentError(
                f"several factions have a design `{first.id}`: {first.key} and {others[0].key}"
            )
        return first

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

    def fleets_written_for(self, faction: Faction, scenario: Scenario) -> dict[str, Fleet]:
        offered = (faction.id, scenario.id)
        found = [
            pair for pair in self._written_fleets.items() if (pair[1].faction, pair[1].scenario) == offered
        ]
        return dict(sorted(found, key=lambda pair: pair[0] != "-".join(offered)))

    def _rules_to_generate(self, faction: Faction, ruleset: Ruleset) -> Ruleset:
        """With no added class but those of the faction's own pack, and of the packs that that requires."""
        pack = self._faction_packs.get(faction.id)
        packs = self._with_requirements(pack) if pack else []
        return ruleset.drawing_on({hull.die for each in packs for hull in each.classes.values()})

    def _designed_for(self, faction: Faction, scenario: Scenario) -> Fleet:
        from game.battle.content.fleet_design import designed_small_fleet  # no shipped faction lacks one

        faction, pack = self.factions.get(faction.id, faction), self._faction_packs.get(faction.id)
        ruleset = self._rules_to_generate(faction, scenario.options_over(self.ruleset(scenario.ruleset)))
        designed = pack.designed_small_fleets if pack else {}
        if (key := (faction, ruleset, scenario.id, scenario.points)) not in designed:
            designed[key] = designed_small_fleet(faction, ruleset, scenario)
        return designed[key]

    def named_fleets(self, faction: Faction, scenario: Scenario) -> dict[str, Fleet]:
        """Those that are offered for the scenario, the default first."""
        written = self.fleets_written_for(faction, scenario)
        if written or not _needs_named_fleets(scenario.id):
            return written
        return {f"{faction.id}-{scenario.id}": self._designed_for(faction, scenario)}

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

        faction, pack = self.factions.get(faction.id, faction), self._faction_packs.get(faction.id)
        ruleset = self._rules_to_generate(faction, self.ruleset())
        designed = pack.designed_fleets if pack else {}
        if (key := (faction, ruleset)) not in designed:
            designed[key] = designed_fleet(faction, ruleset)
        return designed[key]

    def scenario(self, key: str) -> Scenario:
        return pick("scenario", key, self.scenarios)

    @property
    def campaign_ids(self) -> list[str]:
        return list(self._campaign_packs)

    def campaign_file(self, key: str) -> Path:
        return pick("campaign", key, self._campaign_packs).files["campaign", as_id(key)]

    def campaign(self, key: str) -> "Campaign":
        """With what its `like` supplies. It is read, and checked, when it is first asked for."""
        from game.library.campaigns import read_campaign  # its many models would slow every start

        if (key := as_id(key)) not in self._campaigns:
            packs = (*reversed(self._beneath), base_pack(), *self.mods)
            files = [(each, pack.files["campaign", each]) for pack in packs for each in pack.ids("campaign")]
            self._campaigns[key] = read_campaign(self.campaign_file(key), key, files)
        return self._campaigns[key]

    @property
    def map_ids(self) -> list[str]:
        return list(self._map_packs)

    def table(self, key: str) -> Table:
        return pick("map", key, self._map_packs).table(as_id(key))
