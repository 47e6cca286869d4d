"""Everything that is settled before a battle begins. A save holds all of it."""

from pydantic import Field, ValidationInfo, field_validator

from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet
from game.battle.content.lesson import Step
from game.battle.content.ruleset import Ruleset
from game.battle.content.scenario import Closing, ComputerLevel, Hold, Objective, Reach, Victory
from game.battle.content.scenario_placement import WrittenShip
from game.battle.content.script import Action, Arrive, Award, Goal, ScriptTrigger
from game.battle.content.structure_link import Link
from game.battle.content.table import Table, Terrain, Zone
from game.core.errors import ContentError
from game.core.model import Model
from game.packs.schema import MAX_PLAYERS, Colour, Id, Name, Player, Prose, suggestion

SEAT_COLOURS = ("#45a8ff", "#ff8a3d", "#5fd68b", "#e86fd8", "#ffd84d", "#f25c66", "#a58bff", "#e8edf4")


Computer = ComputerLevel


class Seat(Model):
    name: Name
    colour: Colour
    team: Player
    faction: Faction
    fleet: Fleet
    computer: Computer | None = None
    """Which computer player takes the seat, if a person does not."""
    passive: bool = False
    head_start: int = Field(default=0, ge=0)
    """The score that it adds to its side's before the battle begins."""
    written: tuple[WrittenShip, ...] = ()
    """The fleet with its places and damage, where the scenario wrote it out."""
    closing: Closing = Closing()

    @field_validator("fleet")
    @classmethod
    def _fleet_as_saved(cls, fleet: Fleet, info: ValidationInfo) -> Fleet:
        """Without its place in a pack's lists, so that a loaded battle equals the one that was saved."""
        plain = fleet.model_copy(
            update={"scenario": None, "plan": "", "head_start": None, "head_start_against": ()}
        )
        return plain.bound_to(info.data.get("faction", NO_FACTION))

    @field_validator("written")
    @classmethod
    def _with_designs(cls, ships: tuple[WrittenShip, ...], info: ValidationInfo) -> tuple[WrittenShip, ...]:
        return tuple(ship.bound_to(info.data.get("faction", NO_FACTION)) for ship in ships)

    @property
    def is_placed(self) -> bool:
        return any(ship.at for ship in self.written)

    @property
    def is_person(self) -> bool:
        return not (self.computer or self.passive)


class Script(Model):
    scenario: Id
    first: Player | None = None
    debrief: Prose = ""
    goals: tuple[Goal, ...] = ()
    triggers: tuple[ScriptTrigger, ...] = ()
    steps: tuple[Step, ...] = ()

    @property
    def actions(self) -> list[tuple[Action, int]]:
        """Each with the most times that it can happen."""
        lists = [(each.then, each.times) for each in self.triggers] + [
            (each.before, 1) for each in self.steps
        ]
        return [(each, times) for actions, times in lists for each in actions]

    @property
    def arrivals(self) -> list[tuple[Arrive, int]]:
        return [(each, times) for each, times in self.actions if isinstance(each, Arrive)]


class Setup(Model):
    """Players count from 1. A side is a team's number; a lone player is a team of one."""

    title: Name
    briefing: Prose = ""
    ruleset: Ruleset
    table: Table
    seats: tuple[Seat, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    points: int | None = None
    victory: Victory | None = None
    """Without one, nobody scores and the battle never ends."""
    first_move: int = Field(default=0, ge=0)
    """What whoever goes first scores for it, after the last round."""
    starts_deployed: bool = False
    links: tuple[Link, ...] = ()
    episodes: dict[str, str] = Field(default_factory=dict, repr=False)
    """The content of the links' episodes, by id. The battle carries it, and only `session` reads it."""
    script: Script | None = None

    @property
    def is_lesson(self) -> bool:
        return bool(self.script and self.script.steps)

    @property
    def ship_names(self) -> list[str]:
        """Of the fleets and of any reinforcements."""
        waves = [wave for wave, _ in self.script.arrivals] if self.script else []
        names = [ship.name for seat in self.seats for ship in seat.fleet.ships]
        return names + [ship.name for wave in waves for ship in wave.ships]

    @property
    def designs(self) -> dict[str, Design]:
        """Those of the fleets and of any reinforcements, by key."""
        waves = (
            [wave for wave, _ in self.script.arrivals if wave.player in self.players] if self.script else []
        )
        specs = [ship.spec for seat in self.seats if seat.faction.designs for ship in seat.fleet.ships]
        specs += [self.seat(wave.player).faction.bound(ship.spec) for wave in waves for ship in wave.ships]
        return {spec.design.key: spec.design for spec in specs if spec.design}

    @property
    def players(self) -> range:
        return range(1, len(self.seats) + 1)

    @property
    def sides(self) -> list[int]:
        return sorted({seat.team for seat in self.seats})

    @property
    def rounds(self) -> int | None:
        return self.victory.rounds if self.victory else None

    @property
    def objectives(self) -> tuple[Objective, ...]:
        return self.victory.objectives if self.victory else ()

    @property
    def keeps_score(self) -> bool:
        """Whether anything in this battle can score."""
        if self.victory is None:
            return False
        has_zones = any(isinstance(each, Hold) for each in self.victory.objectives)
        has_awards = self.script and any(isinstance(each, Award) for each, _ in self.script.actions)
        return bool(self.victory.ships_score or has_zones or has_awards or self.links)

    @property
    def named_ships(self) -> set[str]:
        """The names of the ships that objectives turn on."""
        return {name for objective in self.objectives if (name := getattr(objective, "ship", None))}

    def seat(self, player: int) -> Seat:
        return self.seats[player - 1]

    def with_computer(self, player: int, computer: Computer | None) -> "Setup":
        return self.with_seat(player, computer=computer)

    def with_seat(self, player: int, **changes: object) -> "Setup":
        seats = list(self.seats)
        seats[player - 1] = self.seat(player).model_copy(update=changes)
        return self.model_copy(update={"seats": tuple(seats)})

    def side_of(self, player: int) -> int:
        return self.seats[player - 1].team

    def players_of(self, side: int) -> list[int]:
        return [player for player in self.players if self.side_of(player) == side]

    def side_name(self, side: int) -> str:
        return " & ".join(self.seat(player).name for player in self.players_of(side))

    def goals_of(self, side: int) -> list[Goal]:
        return (
            [goal for goal in self.script.goals if self.side_of(goal.player) == side] if self.script else []
        )

    def zones_for(self, hold: Hold) -> list[Zone]:
        return [zone for zone in self.table.zones if not hold.zones or zone.name in hold.zones]

    def link_at(self, structure: str) -> Link | None:
        return next((link for link in self.links if link.structure == structure), None)

    def structure(self, name: str) -> Terrain:
        return next(piece for piece in self.table.terrain if piece.name == name)

    def check_links(self) -> None:
        names, linked = [piece.name for piece in self.table.terrain], [link.structure for link in self.links]
        for name in linked:
            if name not in names:
                raise ContentError(
                    f"{self.table.name} has no terrain called `{name}`; {suggestion(name, set(names))}"
                )
            if names.count(name) > 1:
                raise ContentError(f"{names.count(name)} pieces of {self.table.name} are called `{name}`")
            if self.structure(name).effect != "solid":
                raise ContentError(f"`{name}` is cover, and only solid terrain can be a structure")
            if linked.count(name) > 1:
                raise ContentError(f"`{name}` has more than one link")

    def check_objectives(self, ship_names: list[str]) -> None:
        for objective in self.objectives:
            if not isinstance(objective, Hold) and objective.player > len(self.seats):
                raise ContentError(f"an objective is for player {objective.player}, who has no seat")
            if isinstance(objective, Hold | Reach):
                zones = set(objective.zones) if isinstance(objective, Hold) else {objective.zone}
                if missing := zones - {zone.name for zone in self.table.zones}:
                    raise ContentError(f"{self.table.name} has no zone called {min(missing)}")
            if (name := getattr(objective, "ship", None)) and ship_names.count(name) != 1:
                raise ContentError(
                    f"an objective names {name}, but {ship_names.count(name)} ships are called that"
                )

    def check(self) -> None:
        """Raise the first reason why this battle cannot begin."""
        if len(self.sides) < 2:
            raise ContentError("Everyone is on the same team.")
        zoned = {deployment.player for deployment in self.table.deployments}
        if any(player not in zoned and not self.seat(player).is_placed for player in self.players):
            raise ContentError(f"{self.table.name} has deployment zones for {self.table.seats} players.")
        for seat in self.seats:
            fleet = seat.fleet.fielded(self.ruleset)
            fleet.check(self.ruleset, seat.faction)
            if not fleet.ships:
                raise ContentError(f"{seat.name} has no ships.")
            if self.points and not seat.written and (cost := fleet.cost(self.ruleset)) > self.points:
                raise ContentError(f"{seat.name}'s fleet costs {cost}; the limit is {self.points}.")
        self.check_objectives(self.ship_names)
        self.check_links()
