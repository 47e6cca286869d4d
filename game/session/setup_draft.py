"""A battle being set up: the players' choices so far, and the set-up they add up to."""

import contextlib
from dataclasses import dataclass, replace
from typing import Any, Literal

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Edge, Escape, Objective, ShipGoal, Survive, Victory
from game.battle.content.table import Table
from game.battle.model.setup import SEAT_COLOURS, Computer, Seat, Setup
from game.battle.rules.deployment import facing
from game.core.errors import ContentError
from game.library.library import Library
from game.packs.schema import MAX_PLAYERS
from game.session.build_setup import stock_fleet

Goal = Literal["beacons", "fleets", "flagships", "breakout", "last_stand"]
GOALS: dict[Goal, tuple[str, str]] = {
    "beacons": ("Skirmish", "Hold the beacons and break the enemy fleet."),
    "fleets": ("Fleet action", "No beacons: only ships destroyed or captured score."),
    "flagships": ("Flagships", "Lose your dearest ship and you lose. Beacons score."),
    "breakout": ("Breakout", "Seat 1 wins by flying half its ships off the far edge."),
    "last_stand": ("Last stand", "Seat 1 has half the points, and wins by surviving."),
}
_EDGES: tuple[Edge, ...] = ("right", "bottom", "left", "top")


@dataclass(frozen=True)
class SeatDraft:
    name: str
    colour: str
    team: int
    faction: Faction
    fleet: Fleet | None = None
    """Without one, the faction's stock fleet is fitted to the points."""
    computer: Computer | None = None
    guest: str | None = None
    """In a LAN lobby, who has the seat. It is empty while the seat is open."""

    @property
    def shown_name(self) -> str:
        return self.guest or self.name


class SetupDraft:
    """Starts as the standard skirmish."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._scenario = scenario = library.scenario("skirmish")
        self.ruleset: Ruleset = library.ruleset(scenario.ruleset)
        self.map_id = scenario.map or library.map_ids[0]
        self.points = scenario.points
        self.fair_points = False
        self.goal: Goal = "beacons"
        self.rounds = scenario.victory.rounds
        self.ships_score = scenario.victory.ships_score
        self.seats = [
            SeatDraft(f"Player {index + 1}", SEAT_COLOURS[index], index + 1, library.faction(seat.faction))
            for index, seat in enumerate(scenario.seats)
        ]

    def use_library(self, library: Library) -> None:
        """After the mods change. A choice that is no longer on offer gives way to the standard one."""
        fresh, options = SetupDraft(library), self.ruleset.options
        is_standard = options == self.library.ruleset(self._scenario.ruleset).options
        self.library, self._scenario = library, fresh._scenario
        self.ruleset = fresh.ruleset if is_standard else fresh.ruleset.model_copy(update={"options": options})
        self.map_id = self.map_id if self.map_id in library.map_ids else fresh.map_id
        for index, seat in enumerate(self.seats):
            fits = seat.fleet and not any(seat.fleet.faults(self.ruleset, None))
            faction = library.factions.get(seat.faction.id, fresh.seats[index % 2].faction)
            self.change_seat(index, faction=faction, fleet=seat.fleet if fits else None)

    @property
    def choices(self) -> tuple[object, ...]:
        """Differs whenever the battle would."""
        terms = self.map_id, self.points, self.fair_points, self.goal, self.rounds, self.ships_score
        return self.library, self.ruleset, *terms, *self.seats

    def unusual_rules(self) -> list[str]:
        """In words, for someone who cannot see the set-up screen."""
        usual = self.library.ruleset(self._scenario.ruleset).options
        changed = [(name, value) for name, value in self.ruleset.options if value != getattr(usual, name)]
        words = {True: "on", False: "off"}
        return [
            f"{name.replace('_', ' ').capitalize()}: {words[value] if isinstance(value, bool) else value}"
            for name, value in changed + [("ships_score", False)] * (not self.ships_score)
        ]

    @property
    def table(self) -> Table:
        return self.library.table(self.map_id)

    @property
    def has_beacons(self) -> bool:
        return self.goal in ("beacons", "flagships")

    def maps(self) -> dict[str, Table]:
        """Those with room for everyone, the ones made for this many first. A mod's broken map is left out."""
        tables = {}
        for key in self.library.map_ids:
            with contextlib.suppress(ContentError):
                tables[key] = self.library.table(key)
        fitting = [(key, table) for key, table in tables.items() if table.seats >= len(self.seats)]
        return dict(
            sorted(
                fitting, key=lambda entry: (entry[1].seats, entry[0] != self._scenario.map, entry[1].width)
            )
        )

    def set_option(self, name: str, value: object) -> None:
        options = self.ruleset.options.model_copy(update={name: value})
        self.ruleset = self.ruleset.model_copy(update={"options": options})

    def change_seat(self, index: int, **changes: Any) -> None:  # noqa: ANN401
        seat = replace(self.seats[index], **changes)
        if seat.fleet and seat.fleet.faction != seat.faction.id:
            seat = replace(seat, fleet=None)
        self.seats[index] = seat

    def free_colours(self, index: int) -> list[str]:
        taken = {seat.colour for other, seat in enumerate(self.seats) if other != index}
        return [colour for colour in SEAT_COLOURS if colour not in taken]

    def add_seat(self) -> None:
        factions = [
            *(
                each
                for each in self.library.factions.values()
                if all(each != seat.faction for seat in self.seats)
            ),
            self.seats[0].faction,
        ]
        numbers = range(1, MAX_PLAYERS + 1)
        team = min(set(numbers) - {seat.team for seat in self.seats})
        name = next(
            name
            for number in (len(self.seats) + 1, *numbers)
            if all((name := f"Player {number}") != seat.name for seat in self.seats)
        )
        self.seats.append(SeatDraft(name, self.free_colours(len(self.seats))[0], team, factions[0]))
        self._suit_map()

    def remove_seat(self, index: int) -> None:
        del self.seats[index]
        self._suit_map()

    def _suit_map(self) -> None:
        if self.table.seats != len(self.seats):
            self.map_id = next(iter(self.maps()), self.map_id)

    def points_for(self, index: int) -> int:
        points = self.points // 2 if self.goal == "last_stand" and index == 0 else self.points
        return self.seats[index].faction.points_for(points) if self.fair_points else points

    def fleet_for(self, index: int) -> Fleet:
        seat = self.seats[index]
        if seat.fleet:
            return seat.fleet.fielded(self.ruleset)
        return stock_fleet(self.library, seat.faction, self.ruleset, self.points_for(index))

    def _distinct_fleets(self) -> list[Fleet]:
        """No two ships in the battle share a name, so that the log and the objectives are unambiguous."""
        fleets: list[Fleet] = []
        for index, seat in enumerate(self.seats):
            taken = [ship.name for fleet in fleets for ship in fleet.ships]
            fleets.append(
                FleetEditor(self.ruleset, seat.faction).with_distinct_names(self.fleet_for(index), taken)
            )
        return fleets

    def _objectives(self, fleets: list[Fleet]) -> list[Objective]:
        beacons = list(self._scenario.victory.objectives)
        match self.goal:
            case "beacons":
                return beacons
            case "fleets":
                return []
            case "flagships":
                flagships = [
                    max(fleet.ships, key=lambda ship: self.ruleset.cost(ship.spec)) for fleet in fleets
                ]
                return [
                    *(
                        ShipGoal(kind="protect", player=player, ship=ship.name)
                        for player, ship in enumerate(flagships, 1)
                    ),
                    *beacons,
                ]
            case "breakout":
                edge = _EDGES[round(facing(self.table, 1) / 90) % 4]
                return [Escape(kind="leave", player=1, edge=edge, count=-(-len(fleets[0].ships) // 2))]
            case "last_stand":
                return [Survive(kind="survive", player=1)]

    def setup(self) -> Setup:
        """Raises ContentError with the first thing that stops the battle from starting."""
        fleets = self._distinct_fleets()
        for index, (seat, fleet) in enumerate(zip(self.seats, fleets, strict=True)):
            if not fleet.ships:
                raise ContentError(f"{seat.shown_name} has no ships.")
            if (cost := fleet.cost(self.ruleset)) > self.points_for(index):
                raise ContentError(
                    f"{seat.shown_name}'s fleet costs {cost}; the limit is {self.points_for(index)}."
                )
        if self.goal == "last_stand" and self.rounds is None:
            raise ContentError("A last stand needs a round limit.")
        title, briefing = GOALS[self.goal]
        setup = Setup(
            title=title,
            briefing=briefing,
            ruleset=self.ruleset,
            table=self.table,
            seats=tuple(
                Seat(
                    name=seat.shown_name,
                    colour=seat.colour,
                    team=seat.team,
                    faction=seat.faction,
                    fleet=fleet,
                    computer=seat.computer,
                )
                for seat, fleet in zip(self.seats, fleets, strict=True)
            ),
            points=max(map(self.points_for, range(len(fleets)))),
            victory=Victory(
                rounds=self.rounds, ships_score=self.ships_score, objectives=tuple(self._objectives(fleets))
            ),
        )
        setup.check()
        return setup
