"""A battle being set up: the players' choices so far, and the set-up they add up to."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import (
    Closing,
    Edge,
    Escape,
    Hold,
    Objective,
    Scenario,
    ShipGoal,
    Survive,
    Victory,
)
from game.battle.content.table import Table
from game.battle.model.setup import SEAT_COLOURS, Computer, Seat, Setup
from game.battle.rules.deployment import facing
from game.core.errors import ContentError
from game.core.wording import counted
from game.library.library import Library
from game.packs.schema import MAX_PLAYERS
from game.session.build_setup import default_fleet, fitted_named_fleet, ruleset_of
from game.session.fairness import EQUAL_POINTS, fairness_words
from game.session.head_starts import with_head_starts
from game.session.open_battles import open_battles, suits
from game.session.point_shares import Share, fair_limits

Goal = Literal["beacons", "fleets", "flagships", "breakout", "last_stand"]
GOALS: dict[Goal, tuple[str, str]] = {
    "beacons": ("Beacons", "Hold the beacons and break the enemy fleet."),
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
    """The player's own. Without one, a named or stock fleet is fitted to the points."""
    named_fleet: str | None = None
    """Its id. If the battle does not offer it, the seat has its faction's default."""
    computer: Computer | None = None
    guest: str | None = None
    """In a LAN lobby, who has the seat. It is empty while the seat is open."""

    @property
    def shown_name(self) -> str:
        return self.guest or self.name


@dataclass(frozen=True)
class Review:
    """What a screen shows of a draft."""

    fleets: list[Fleet]
    limits: list[int]
    suitable_maps: dict[str, Table]
    fairness: str
    problem: str
    """What stops the battle from starting."""


class SetupDraft:
    """Starts as a scenario's file has it: by default, the standard skirmish at equal points."""

    def __init__(self, library: Library, scenario: Scenario | None = None) -> None:
        self.library = library
        scenario = scenario or library.scenario("skirmish")
        self.is_fair = scenario.fairness == "head_start"
        self.seats = [
            SeatDraft(f"Player {index + 1}", SEAT_COLOURS[index], index + 1, library.faction(seat.faction))
            for index, seat in enumerate(scenario.seats)
        ]
        self._earlier_maps: dict[str, str] = {}
        self._review: tuple[object, Review] | None = None
        self._take_terms(scenario)

    @classmethod
    def opening(cls, library: Library) -> Self:
        """What every set-up screen starts with."""
        draft = cls(library, open_battles(library)[0])
        draft.is_fair = True
        return draft

    def _take_terms(self, scenario: Scenario) -> None:
        self.ruleset: Ruleset = ruleset_of(self.library, scenario)
        self.scenario = scenario
        self.map_id = scenario.map or self.library.map_ids[0]
        self.points = scenario.points
        self.goal: Goal = "beacons"
        self.rounds = scenario.victory.rounds
        self.ships_score = scenario.victory.ships_score
        self.beacons_count_dice = self._usually_counts_dice
        self.starts_deployed = scenario.starts_deployed

    @property
    def _usually_counts_dice(self) -> bool:
        return any(
            isinstance(each, Hold) and each.count == "dice" for each in self.scenario.victory.objectives
        )

    def start_from(self, scenario: Scenario) -> None:
        """The seats stay, but for any fleet at this screen that is too dear for the new battle."""
        self.library.table(scenario.map or self.map_id)  # a broken map is refused before anything changes
        self._earlier_maps[self.scenario.id] = self.map_id
        self._take_terms(scenario)
        if self._earlier_maps.get(scenario.id) in self.maps():
            self.map_id = self._earlier_maps[scenario.id]
        self._suit_map()
        for index, seat in enumerate(self.seats):
            if seat.fleet and not seat.guest and not self.admits(index, seat.fleet):
                self.change_seat(index, fleet=None)

    def use_library(self, library: Library) -> None:
        """After the mods change. A choice that is no longer on offer gives way to the standard one."""
        battles, options = open_battles(library), self.ruleset.options
        fresh = SetupDraft(
            library, next((each for each in battles if each.id == self.scenario.id), battles[0])
        )
        is_standard = options == ruleset_of(self.library, self.scenario).options
        self.library = library
        if fresh.scenario != self.scenario:
            self._take_terms(fresh.scenario)
            self._suit_map()
        else:
            own = fresh.ruleset.model_copy(update={"options": options})
            self.ruleset = fresh.ruleset if is_standard else own
        self.map_id = self.map_id if self.map_id in library.map_ids else fresh.map_id
        for index, seat in enumerate(self.seats):
            faction = library.factions.get(seat.faction.id, fresh.seats[index % 2].faction)
            fits = seat.fleet and not any(seat.fleet.bound_to(faction).faults(self.ruleset, None))
            self.change_seat(index, faction=faction, fleet=seat.fleet if fits else None)

    @property
    def choices(self) -> tuple[object, ...]:
        """Differs whenever the battle would."""
        terms = self.map_id, self.points, self.is_fair, self.starts_deployed
        victory = self.goal, self.rounds, self.ships_score, self.beacons_count_dice
        return self.library, self.scenario, self.ruleset, *terms, *victory, *self.seats

    def unusual_rules(self) -> list[str]:
        """In words, for someone who cannot see the set-up screen."""
        scenario = self.scenario
        usual = ruleset_of(self.library, scenario).options
        rules = [(name, value, getattr(usual, name)) for name, value in self.ruleset.options] + [
            ("ships_score", self.ships_score, scenario.victory.ships_score),
            ("beacons_count_dice", self.beacons_count_dice, self._usually_counts_dice),
            ("start_deployed", self.starts_deployed, scenario.starts_deployed),
        ]
        words = {True: "on", False: "off"}
        return [
            f"{name.capitalize()}: {words[value] if isinstance(value, bool) else value}".replace("_", " ")
            for name, value, standard in rules
            if value != standard
        ]

    @property
    def title(self) -> str:
        return self.scenario.name if self.goal == "beacons" else GOALS[self.goal][0]

    @property
    def briefing(self) -> str:
        """The scenario's, for as long as it is true."""
        scenario = self.scenario
        usual = "beacons", scenario.points, scenario.victory.rounds
        is_usual = (self.goal, self.points, self.rounds) == usual and not self.unusual_rules()
        if is_usual:
            return scenario.briefing
        return GOALS[self.goal][1] + " Ships act one at a time." * self.ruleset.options.alternates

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
            sorted(fitting, key=lambda entry: (entry[1].seats, entry[0] != self.scenario.map, entry[1].width))
        )

    def set_option(self, name: str, value: object) -> None:
        options = self.ruleset.options.model_copy(update={name: value})
        self.ruleset = self.ruleset.model_copy(update={"options": options})

    def change_seat(self, index: int, **changes: Any) -> None:  # noqa: ANN401
        seat = replace(self.seats[index], **changes)
        if seat.fleet and seat.fleet.faction != seat.faction.id:
            seat = replace(seat, fleet=None)
        self.seats[index] = replace(seat, fleet=seat.fleet and seat.fleet.bound_to(seat.faction))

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

    def field(self, index: int, fleet: Fleet | str | None) -> None:
        """The player's own fleet, which brings its faction, or a named fleet's id, or else the default."""
        if isinstance(fleet, Fleet):
            self.change_seat(index, faction=self.library.faction(fleet.faction), fleet=fleet)
        else:
            self.change_seat(index, fleet=None, named_fleet=fleet)

    def follow_own_fleets(self, own_fleets: Sequence[Fleet]) -> None:
        """A seat's fleet may have been edited or deleted since it was chosen."""
        for index, seat in enumerate(self.seats):
            if seat.fleet and not seat.guest and seat.fleet not in own_fleets:
                self.field(index, next((each for each in own_fleets if each.name == seat.fleet.name), None))

    def plan_for(self, index: int) -> str:
        """A named fleet's plan, or else what the fleet is."""
        seat, fielded = self.seats[index], self.fielded(index)
        if isinstance(fielded, Fleet):
            return f"{fielded.name}: the player's own design."
        if fielded:
            return self.named_fleets(index)[fielded].plan
        return f"{self.library.stock_fleet(seat.faction).name}: the stock fleet, fitted to the points."

    def named_fleets(self, index: int) -> dict[str, Fleet]:
        return self.library.named_fleets(self.seats[index].faction, self.scenario)

    def fielded(self, index: int) -> Fleet | str | None:
        """As `field` takes it."""
        seat, named = self.seats[index], self.named_fleets(index)
        return seat.fleet or (seat.named_fleet if seat.named_fleet in named else next(iter(named), None))

    @property
    def _shares_points(self) -> bool:
        return self.is_fair and self.scenario.fairness == "points"

    def _equal_points(self, index: int) -> int:
        return self.points // 2 if self.goal == "last_stand" and index == 0 else self.points

    def _share(self, index: int, fleet: Fleet | None) -> Share:
        """The seat's, if it brought this fleet."""
        faction = self.seats[index].faction
        if fleet and fleet.faction != faction.id:
            faction = self.library.faction(fleet.faction)
        is_sound = fleet and not any(fleet.faults(self.ruleset, None))
        cost = fleet.fielded(self.ruleset).cost(self.ruleset) if fleet and is_sound else 0
        return Share.of(self._equal_points(index), faction, cost, is_fair=self._shares_points)

    def admits(self, index: int, fleet: Fleet) -> bool:
        is_too_many = self.scenario.too_many_ships(len(fleet.ships), self.points)
        return self._share(index, fleet).fits and not is_too_many

    def points_for(self, index: int) -> int:
        if not self._shares_points:
            return self._equal_points(index)
        return fair_limits([self._share(place, seat.fleet) for place, seat in enumerate(self.seats)])[index]

    def fleet_for(self, index: int) -> Fleet:
        seat, points, scenario = self.seats[index], self.points_for(index), self.scenario
        fleet_editor = FleetEditor(self.ruleset, seat.faction)
        if seat.fleet:
            own = seat.fleet.fielded(self.ruleset)
            if self._shares_points and self._share(index, seat.fleet).is_full:
                return fleet_editor.fill(own, self.library.stock_fleet(seat.faction), points)
            return own
        if named := self.named_fleets(index).get(seat.named_fleet or ""):
            return fitted_named_fleet(fleet_editor, named, scenario, points)
        is_usual = (self._equal_points(index), len(self.seats)) == (scenario.points, len(scenario.seats))
        size = scenario.seats[index].size if is_usual else None
        return default_fleet(self.library, scenario, seat.faction, self.ruleset, points, size)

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
        count = "dice" if self.beacons_count_dice else "ships"
        beacons = [
            each.model_copy(update={"count": count}) if isinstance(each, Hold) else each
            for each in self.scenario.victory.objectives
        ]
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

    def _closing(self, index: int) -> Closing:
        """The scenario's words are for its own goal. Seats beyond its own borrow them in turn."""
        seats = self.scenario.seats
        return seats[index % len(seats)].closing if self.goal == "beacons" else Closing()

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
            if seat.fleet and (fault := self.scenario.too_many_ships(len(fleet.ships), self.points)):
                raise ContentError(f"{seat.shown_name}'s fleet {fault}.")
        if self.goal == "last_stand" and self.rounds is None:
            raise ContentError("A last stand needs a round limit.")
        is_as_written = (self.goal, self.points) == (
            "beacons",
            self.scenario.points,
        ) and self.rounds is not None
        setup = Setup(
            title=self.title,
            briefing=self.briefing,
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
                    closing=self._closing(index),
                )
                for index, (seat, fleet) in enumerate(zip(self.seats, fleets, strict=True))
            ),
            points=max(map(self.points_for, range(len(fleets)))),
            victory=Victory(
                rounds=self.rounds,
                ships_score=self.ships_score,
                decisive_lead=self.scenario.victory.decisive_lead if is_as_written else None,
                objectives=tuple(self._objectives(fleets)),
            ),
            starts_deployed=self.starts_deployed,
        )
        setup.check()
        if self.is_fair and self.scenario.fairness == "head_start" and setup.keeps_score:
            return with_head_starts(self.library, self.scenario, setup)
        return setup

    def review(self) -> Review:
        """Worked out once for each change."""
        if self._review is None or self._review[0] != self.choices:
            self._review = self.choices, self._reviewed()
        return self._review[1]

    def _reviewed(self) -> Review:
        places = range(len(self.seats))
        fleets, limits = list(map(self.fleet_for, places)), list(map(self.points_for, places))
        fairness, problem = "" if self.is_fair else EQUAL_POINTS, ""
        try:
            setup = self.setup()
        except ContentError as error:
            problem = str(error)
        else:
            fairness = fairness or fairness_words(setup, self.scenario, limits)
        for seat, fleet in zip(self.seats, fleets, strict=True):
            if seat.fleet and (added := len(fleet.ships) - len(seat.fleet.ships)):
                fairness += f" {fleet.name} gains {counted(added, 'stock ship')} for this battle."
        maps = self.maps()
        usual = maps.get(self.scenario.map or "", self.table)
        suitable = {
            key: table
            for key, table in maps.items()
            if key in (self.map_id, self.scenario.map) or suits(table, usual, fleets, self.ruleset)
        }
        return Review(fleets, limits, suitable or {self.map_id: self.table}, fairness, problem)
