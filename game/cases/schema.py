"""What a case file holds."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.battle.content.effects import MOST_SHOTS
from game.battle.content.ruleset import Options
from game.battle.content.scenario import Victory
from game.battle.content.spec import SpecText, TakesDesign
from game.battle.content.table import Table
from game.battle.model.commands import Heading, WrittenCommand
from game.battle.model.components import Deed, Where
from game.packs.schema import MAX_PLAYERS, MAX_SHIPS, AnyCase, Content, Id, Name, Player, Spot

MAX_COMMANDS = 10_000

# TOML has no null, so an expectation writes it as false or "".
_Nullable = BeforeValidator(
    lambda value: None if value is False or value == "" else value,
    json_schema_input_type=Spot | str | Literal[False],
)


class CaseShip(TakesDesign):
    id: Name
    player: Player
    spec: SpecText
    at: Spot | None = None
    heading: Heading = 0
    damage: int = Field(default=0, ge=0)
    aboard: Name | None = None
    name: Name | None = None
    attached_to: Name | None = None
    phased: bool = False
    gone: bool = False
    """It is out of the battle, as the active ship may be before its activation ends."""
    fielded_by: Player | None = None
    damaged_by: Player | None = None
    done: tuple[Annotated[Deed, AnyCase], ...] = ()
    counters: dict[Name, int] = Field(default_factory=dict)
    shots_left: int = Field(default=0, ge=0, lt=MOST_SHOTS)
    """Once it has begun to fire."""


class CaseToken(Content):
    name: Name
    player: Player
    at: Spot
    design: str | None = None
    """Needed only if several of the battle's abilities have a token of this name."""
    until: int | None = Field(default=None, ge=1)
    """The round in which it goes; by default, as if it had just been laid."""


class ExpectedShip(Content):
    player: int | None = None
    state: Annotated[Where, AnyCase] | None = None
    at: Annotated[Spot | None, _Nullable] = None
    heading: float | None = None
    hull: int | None = None
    attached_to: Annotated[Name | None, _Nullable] = None
    counters: dict[Name, int] | None = None


class ExpectedRefusal(Content):
    index: int | None = None
    reason: str = ""


class Expectation(Content):
    refused: tuple[ExpectedRefusal, ...] = ()
    dice_left: int | None = None
    ships: dict[Name, ExpectedShip] = Field(default_factory=dict)
    tokens: int | None = None
    """How many are on the table."""
    round: int | None = None
    to_act: int | None = None
    active: Annotated[Name | None, _Nullable] = None
    waiting: list[Name] | None = None
    finished: list[int] | None = None
    scores: list[int] | None = None
    result: Annotated[Literal["playing", "draw", "won"], AnyCase] | None = None
    winners: list[int] | None = None


class Case(Content):
    format: Literal[1, 2, 3] = 3
    factions: tuple[Id, ...] = Field(min_length=1, max_length=MAX_PLAYERS)
    teams: tuple[Player, ...] = ()
    ruleset: Id = "standard"
    options: Options | None = None
    map: str | None = None
    table: Table | None = None
    victory: Victory | None = None
    deploy: bool = False
    order: tuple[Player, ...] = ()
    to_act: Player | None = None
    turn_of: Player | None = None
    """Differs from `to_act` only while a phased ship returns at the end of another player's turn."""
    active: Name | None = None
    """With alternating activation, the ship whose activation has begun."""
    finished: tuple[Player, ...] = ()
    """With alternating activation, the players whose turn in this round is over."""
    round: int = Field(default=1, ge=1)
    scores: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()
    ships: tuple[CaseShip, ...] = Field(max_length=MAX_PLAYERS * MAX_SHIPS)
    tokens: tuple[CaseToken, ...] = Field(default=(), max_length=MAX_SHIPS)
    commands: tuple[WrittenCommand, ...] = Field(default=(), max_length=MAX_COMMANDS)
    expect: Expectation | None = None
