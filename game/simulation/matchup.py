"""Who meets whom, and on what terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.battle.ai.players import Level
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.battle.model.setup import SEAT_COLOURS, Seat, Setup
from game.core.errors import ContentError
from game.library.library import Library
from game.session.bots import Bot
from game.session.build_setup import (
    default_fleet,
    library_for,
    ruleset_of,
    scenario_setup,
    with_links,
)
from game.session.head_starts import with_head_starts
from game.simulation.match import Match


@dataclass(frozen=True)
class Entry:
    faction: Faction
    fleet: Fleet | None = None
    """Without one, the faction's default fleet is fitted to the points."""
    level: Level = "captain"
    bot: Bot | None = None
    """It plays in place of the level."""

    @property
    def player(self) -> str:
        return self.bot.name if self.bot else self.level


class Matchup(NamedTuple):
    entries: tuple[Entry, ...]
    setups: tuple[Setup, ...]
    """One for each seating: the order given, then turned by one seat each time."""

    def entry_in(self, seat: int, game: int) -> int:
        """Seats count from 1; entries and games, from 0."""
        return (seat - 1 + game % len(self.setups)) % len(self.entries)

    def match(self, game: int, seed: int) -> Match:
        setup = self.setups[game % len(self.setups)]
        seated = {seat: self.entries[self.entry_in(seat, game)] for seat in setup.players}
        bots = {seat: entry.bot for seat, entry in seated.items() if entry.bot}
        return Match(setup, tuple(entry.level for entry in seated.values()), seed, bots)


@dataclass(frozen=True)
class Terms:
    library: Library
    scenario: Scenario
    map_id: str | None = None
    points: int | None = None
    fair_points: bool = False
    fixed_seats: bool = False
    equal_points: bool = False
    """Switches off the head starts of a scenario that has them."""

    def __post_init__(self) -> None:
        if not self.scenario.is_set_piece:
            object.__setattr__(self, "library", library_for(self.library, self.scenario))

    @property
    def names_a_ship(self) -> bool:
        """An objective or a script that does so needs the ship's fleet to stay in its seat."""
        objectives = self.scenario.victory.objectives
        return self.scenario.is_set_piece or any(getattr(objective, "ship", None) for objective in objectives)

    @property
    def has_head_starts(self) -> bool:
        """Fair points take their place, or a faction would be evened out twice."""
        return self.scenario.fairness == "head_start" and not (self.equal_points or self.fair_points)

    def points_for(self, faction: Faction) -> int:
        points = self.points or self.scenario.points
        return faction.points_for(points) if self.fair_points else points

    def entries(
        self, factions: Sequence[Faction] = (), fleets: Sequence[Fleet] = (), levels: Sequence[Level] = ()
    ) -> list[Entry]:
        """The lists that are given are equally long, though one level will do for all."""
        library, seats = self.library, self.scenario.seats
        count = max(len(factions), len(fleets), len(levels) if len(levels) > 1 else 0) or len(seats)
        entries = []
        for index in range(count):
            seat = seats[index % len(seats)]
            fleet = fleets[index] if fleets else None
            own_faction = fleet.faction if fleet else seat.faction
            faction = factions[index] if factions else library.faction(own_faction)
            keeps_its_fleet = faction.id == seat.faction or self.names_a_ship
            if not fleet and seat.fleet and keeps_its_fleet:
                fleet = library.fleet(seat.fleet)
            entries.append(Entry(faction, fleet, levels[index % len(levels)] if levels else "captain"))
        return entries

    def _map_for(self, count: int) -> str:
        """The scenario's, unless it has too few deployment zones and another has enough."""
        library, own = self.library, self.map_id or self.scenario.map or ""
        if self.map_id or library.table(own).seats >= count:
            return own
        return next((key for key in library.map_ids if library.table(key).seats == count), own)

    def _fleet(self, index: int, entry: Entry) -> Fleet:
        ruleset, limit = ruleset_of(self.library, self.scenario), self.points_for(entry.faction)
        if not entry.fleet:
            size = self.scenario.seats[index % len(self.scenario.seats)].size
            fleet = default_fleet(self.library, self.scenario, entry.faction, ruleset, limit, size)
        else:
            fleet = entry.fleet.bound_to(entry.faction).fielded(ruleset)
        try:
            fleet.check(ruleset, entry.faction)
        except ContentError as error:
            raise ContentError(
                f"the fleet `{fleet.name}` does not suit {entry.faction.name}: {error}"
            ) from error
        if not fleet.ships:
            raise ContentError(f"the fleet `{fleet.name}` has no ships at {limit} points")
        if (cost := fleet.cost(ruleset)) > limit:
            raise ContentError(f"the fleet `{fleet.name}` costs {cost} points; the limit is {limit}")
        if entry.fleet and (
            fault := self.scenario.too_many_ships(len(fleet.ships), self.points or self.scenario.points)
        ):
            raise ContentError(f"the fleet `{fleet.name}` {fault}")
        return fleet

    def _team(self, seat: int) -> int:
        seats = self.scenario.seats
        return (seats[seat - 1].team if seat <= len(seats) else None) or seat

    def _set_piece(self, entries: Sequence[Entry]) -> Matchup:
        given, own = ([(each.faction, each.fleet) for each in group] for group in (entries, self.entries()))
        if given != own or self.map_id or self.points or self.fair_points:
            raise ContentError(f"{self.scenario.name} sets its own map, factions, fleets and points")
        scenario = self.scenario if self.has_head_starts else self.scenario.without_head_starts()
        setup = scenario_setup(self.library, scenario)
        Battle.start(setup, seed=0)
        return Matchup(tuple(entries), (setup,))

    def matchup(self, entries: Sequence[Entry]) -> Matchup:
        """Raises here, before any game is played, if a seating cannot start."""
        if self.scenario.is_set_piece:
            return self._set_piece(entries)
        sides = [(entry.faction, self._fleet(index, entry)) for index, entry in enumerate(entries)]
        setups = tuple(
            Setup(
                title=self.scenario.name,
                ruleset=ruleset_of(self.library, self.scenario),
                table=self.library.table(self._map_for(len(entries))),
                seats=tuple(
                    Seat(
                        name=f"Player {seat}",
                        colour=SEAT_COLOURS[seat - 1],
                        team=self._team(seat),
                        faction=faction,
                        fleet=fleet,
                    )
                    for seat, (faction, fleet) in enumerate(sides[turn:] + sides[:turn], 1)
                ),
                victory=self.scenario.victory,
                starts_deployed=self.scenario.starts_deployed,
            )
            for turn in range(1 if self.fixed_seats or self.names_a_ship else len(entries))
        )
        setups = tuple(with_links(self.library, self.scenario, setup) for setup in setups)
        if self.has_head_starts:
            setups = tuple(with_head_starts(self.library, self.scenario, setup) for setup in setups)
        for setup in setups:
            Battle.start(setup, seed=0)
        return Matchup(tuple(entries), setups)
