"""What a battle is about: its maps, its sides and how it is won."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.head_starts import ShipHeadStarts
from game.battle.content.lesson import MAX_STEPS, BuilderStep, Step
from game.battle.content.ruleset import Options, Ruleset
from game.battle.content.scenario_placement import Edge as Edge
from game.battle.content.scenario_placement import WrittenShip, WrittenTable
from game.battle.content.script import MAX_LISTED, MAX_TRIGGERS, Goal, ScriptTrigger
from game.battle.content.structure_link import Link
from game.packs.schema import (
    MAX_PLAYERS,
    MAX_SHIPS,
    AnyCase,
    Content,
    Id,
    Name,
    Player,
    Points,
    Prose,
    lower_tag,
)

ComputerLevel = Literal["random", "greedy", "cadet", "captain", "admiral"]
MOST_STARS = 3
_OPTIONS_FOR_ANY_FLEETS = {"order_of_play", "stern_shots"}


class Hold(Content):
    """Each round, a side scores for each zone where it has more ships than any other side."""

    kind: Literal["hold"]
    zones: tuple[Name, ...] = ()
    """All the map's zones, if none is named."""
    points: int = Field(default=10, ge=1, le=10_000)
    from_round: int = Field(default=1, ge=1)
    count: Annotated[Literal["ships", "dice"], AnyCase] = "ships"
    """With `dice`, each ship counts for the size of its die."""


class ShipGoal(Content):
    """Destroying or capturing the ship wins at once; failing to protect it loses at once."""

    kind: Literal["destroy", "capture", "protect"]
    player: Player
    ship: Name


class Escape(Content):
    """Wins once enough of the side's ships have left by the edge, the named one among them."""

    kind: Literal["leave"]
    player: Player
    edge: Annotated[Edge, AnyCase]
    count: int = Field(default=1, ge=1)
    ship: Name | None = None


class Reach(Content):
    """Wins once enough of the side's ships touch the zone together, the named one among them."""

    kind: Literal["reach"]
    player: Player
    zone: Name
    count: int = Field(default=1, ge=1)
    ship: Name | None = None


class Survive(Content):
    """Wins by still being in the battle when the last round ends."""

    kind: Literal["survive"]
    player: Player


Objective = Annotated[
    Hold | ShipGoal | Escape | Reach | Survive, Field(discriminator="kind"), lower_tag("kind")
]


class Victory(Content):
    rounds: int | None = Field(default=None, ge=1, le=1000)
    ships_score: bool = True
    decisive_lead: int | None = Field(default=None, ge=1, le=1_000_000)
    """A side that is this far ahead as a round ends, after half the rounds, wins there and then."""
    objectives: tuple[Objective, ...] = Field(default=(), max_length=100)


class Closing(Content):
    """What a seat's player is told when the battle is over."""

    win: Prose = ""
    loss: Prose = ""
    draw: Prose = ""


class ScenarioSeat(Content):
    """With no `fleet` or `ships`, it has its faction's stock fleet."""

    faction: Id
    name: Name | None = None
    fleet: Id | None = None
    ships: tuple[WrittenShip, ...] = Field(default=(), max_length=MAX_SHIPS)
    size: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """Fits the stock fleet to exactly this many ships."""
    points: Points | None = None
    team: Player | None = None
    computer: Annotated[ComputerLevel, AnyCase] | None = None
    passive: bool = False
    """It does only what the script orders, until that wakes its `computer`."""
    ability: bool = True
    closing: Closing = Closing()

    @model_validator(mode="after")
    def _check_the_fleet(self) -> Self:
        if sum(map(bool, (self.fleet, self.ships, self.size))) > 1:
            raise ValueError("give only one of `fleet`, `ships` and `size`, which sizes the stock fleet")
        is_placed = any(ship.at for ship in self.ships)
        if is_placed and (lost := [ship.name for ship in self.ships if not (ship.at or ship.aboard)]):
            raise ValueError(f"{lost[0]} needs `at` or `aboard`: place all of a seat's ships, or none")
        if self.passive and not is_placed:
            raise ValueError("a `passive` seat needs `ships` that are placed with `at`")
        return self


class Scenario(Content):
    format: Literal[1] = 1
    id: Id
    name: Name
    briefing: Prose = ""
    debrief: Prose = ""
    """Ends a lesson. Elsewhere it stands in for a missing `closing.win` on player 1's side."""
    order: int = Field(default=100, ge=0, le=10_000)
    """Its place in the list."""
    ruleset: Id = "standard"
    options: Options = Options()
    """Only those that are given replace the ruleset's."""
    map: Id | None = None
    table: WrittenTable = WrittenTable()
    points: Points = 200
    most_ships: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """In a fleet that a player brings, unless the points are changed."""
    first: Player | None = None
    """Without one, there is a roll-off."""
    fairness: Annotated[Literal["points", "head_start"], AnyCase] = "points"
    """How factions are evened out: by points, which must be asked for, or by a starting score."""
    ship_head_starts: ShipHeadStarts = ()
    """Added to its faction's head start, for a fleet that has no figure of its own."""
    starts_deployed: bool = False
    """Fleets are set out automatically, and their players may then rearrange them."""
    seats: tuple[ScenarioSeat, ...] = Field(min_length=2, max_length=MAX_PLAYERS)
    victory: Victory = Victory()
    links: tuple[Link, ...] = Field(default=(), max_length=20)
    goals: tuple[Goal, ...] = Field(default=(), max_length=MAX_LISTED)
    triggers: tuple[ScriptTrigger, ...] = Field(default=(), max_length=MAX_TRIGGERS)
    builder: tuple[BuilderStep, ...] = Field(default=(), max_length=MAX_STEPS)
    steps: tuple[Step, ...] = Field(default=(), max_length=MAX_STEPS)

    @model_validator(mode="after")
    def _check_the_parts_agree(self) -> Self:
        if self.map is None and self.table == WrittenTable():
            raise ValueError("give a `map`, or a `[table]` of its own")
        if all(seat.passive for seat in self.seats):
            raise ValueError("every seat is `passive`, so nobody could play")
        if self.steps and (self.seats[0].passive or self.seats[0].computer):
            raise ValueError("seat 1 takes the lesson, so it cannot be `passive` or a `computer`")
        if self.builder and (not self.steps or self.seats[0].ships):
            raise ValueError("`builder` needs `steps` to follow it, and a first seat with no `ships`")
        teams = [seat.team or player for player, seat in enumerate(self.seats, 1)]
        rated = [teams[goal.player - 1] for goal in self.goals if goal.star and goal.player <= len(teams)]
        if any(rated.count(team) >= MOST_STARS for team in rated):
            raise ValueError(
                f"a side has at most {MOST_STARS - 1} goals with `star`; winning earns the other"
            )
        return self

    def without_head_starts(self) -> Self:
        return self.model_copy(update={"fairness": "points"})

    def options_over(self, ruleset: Ruleset) -> Ruleset:
        options = ruleset.options.model_copy(update=self.options.model_dump(exclude_unset=True))
        return ruleset.model_copy(update={"options": options})

    def too_many_ships(self, ships: int, points: int) -> str:
        """Why a fleet of this size may not be brought, if it may not."""
        if self.most_ships and ships > self.most_ships and points == self.points:
            return f"has {ships} ships, and {self.name} allows {self.most_ships}"
        return ""

    @property
    def is_lesson(self) -> bool:
        return bool(self.steps)

    @property
    def has_script(self) -> bool:
        written = self.goals or self.triggers or self.steps or self.first or self.debrief
        return bool(written) or any(seat.passive for seat in self.seats)

    @property
    def is_set_piece(self) -> bool:
        """Whether it makes sense only with its own table, fleets and seating."""
        return (
            self.has_script
            or self.table != WrittenTable()
            or bool(self.options.model_fields_set - _OPTIONS_FOR_ANY_FLEETS)
            or any(seat.ships or seat.points or not seat.ability for seat in self.seats)
        )


def listed(scenarios: Mapping[str, Scenario], *, lessons: bool) -> list[Scenario]:
    """The lessons, or the others, in the order in which they are offered."""
    kept = [each for each in scenarios.values() if each.is_lesson == lessons]
    return sorted(kept, key=lambda each: (each.order, each.points, each.name))
