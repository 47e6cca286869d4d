"""The conditions, actions, triggers and goals that scenarios and lessons share."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.effect_conditions import RollKind
from game.battle.content.orders import ORDERS, Target
from game.battle.content.scenario_placement import Edge, WrittenShip
from game.battle.content.structure_link import Score
from game.packs.schema import (
    MAX_SHIPS,
    AnyCase,
    Content,
    Id,
    Inches,
    Name,
    Player,
    Prose,
    Sides,
    Spot,
    lower_tag,
)

MAX_TRIGGERS = 200
MAX_LISTED = 20
"""Conditions or actions in one list."""

Sentence = Annotated[Prose, Field(min_length=1, max_length=300)]
Faces = Annotated[tuple[Annotated[int, Field(ge=1, le=100)], ...], Field(max_length=100)]
CountedDeed = Literal[
    "move",
    "launch",
    "dock",
    "attach",
    "detach",
    "leave",
    "attack",
    "hit",
    "destroy",
    "capture",
    "repair",
    "ability",
]


class Ships(Content):
    """Those for which every key that is given holds."""

    named: tuple[Name, ...] = Field(default=(), max_length=100)
    player: Player | None = None
    """Whose they are now."""
    fielded_by: Player | None = None
    state: Annotated[Literal["in_play", "table", "aboard", "phased", "destroyed", "left"], AnyCase] = (
        "in_play"
    )
    die: Sides | None = None
    damaged: bool | None = None
    zone: Name | None = None
    near: Name | None = None
    """Another ship, no further off than `within`."""
    within: Inches = 3


class Count(Content):
    """Every condition counts something. With neither bound, it asks for one or more."""

    at_least: int | None = Field(default=None, ge=-1_000_000, le=1_000_000)
    at_most: int | None = Field(default=None, ge=-1_000_000, le=1_000_000)

    @model_validator(mode="after")
    def _check_bounds(self) -> Self:
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("`at_least` is more than `at_most`, so this can never hold")
        return self

    def admits(self, count: int) -> bool:
        if self.at_most is None:
            return count >= (1 if self.at_least is None else self.at_least)
        return count <= self.at_most and (self.at_least is None or count >= self.at_least)


class RoundCount(Count):
    kind: Literal["round"]


class PlayerCount(Count):
    """`turn` is 1 during the player's turn. `lead` is their side's score less the best rival's."""

    kind: Literal["turn", "score", "lead"]
    player: Player


class HeldCount(Count):
    kind: Literal["held"]
    player: Player
    zone: Name | None = None


class ShipCount(Count, Ships):
    kind: Literal["ships"]


class DeedCount(Count):
    """Since the battle began."""

    kind: Literal["done"]
    what: Annotated[CountedDeed, AnyCase]
    player: Player | None = None
    ship: Name | None = None
    target: Name | None = None
    by: Annotated[RollKind, AnyCase] | None = None


class FiringCount(Count):
    kind: Literal["trigger"]
    trigger: Id


Counted = RoundCount | PlayerCount | HeldCount | ShipCount | DeedCount | FiringCount


class AnyOf(Count):
    """Counts the conditions that hold."""

    kind: Literal["any"]
    of: tuple[Annotated[Counted, Field(discriminator="kind"), lower_tag("kind")], ...] = Field(
        min_length=1, max_length=MAX_LISTED
    )


ScriptCondition = Annotated[Counted | AnyOf, Field(discriminator="kind"), lower_tag("kind")]
ScriptConditions = Annotated[tuple[ScriptCondition, ...], Field(max_length=MAX_LISTED)]

_TARGET_KEYS: dict[Target, tuple[set[str], set[str]]] = {
    # Those that an order needs, and those that it may have. A script cannot name a structure.
    "spot": ({"ship", "to"}, {"facing"}),
    "heading": ({"ship", "facing"}, set()),
    "ship": ({"ship", "target"}, set()),
    "nothing": ({"ship"}, set()),
}
_ORDER_KEYS = {
    **{verb: _TARGET_KEYS[kind.target] for verb, kind in ORDERS.items() if kind.target in _TARGET_KEYS},
    "end": (set(), {"heal", "phase", "to"}),
    "pass": (set(), set()),
}
if TYPE_CHECKING:
    ScriptVerb = str
else:
    ScriptVerb = Literal[*_ORDER_KEYS]


class Order(Content):
    """A command, with ships called by their names."""

    do: Annotated[ScriptVerb, AnyCase]
    ship: Name | None = None
    target: Name | None = None
    to: Spot | None = None
    facing: Name | None = None
    heal: Name | None = None
    phase: Name | None = None

    @model_validator(mode="after")
    def _check_keys_suit_it(self) -> Self:
        needed, optional = _ORDER_KEYS[self.do]
        given = {key for key in Order.model_fields if key != "do" and getattr(self, key) is not None}
        if missing := needed - given:
            raise ValueError(f"`{self.do}` needs `{min(missing)}`")
        if extra := given - needed - optional:
            raise ValueError(f"`{self.do}` takes no `{min(extra)}`")
        return self


class GiveOrder(Order):
    """Skipped if the rules refuse it."""

    kind: Literal["order"]

    @model_validator(mode="after")
    def _check_it_is_for_a_ship(self) -> Self:
        if self.do == "end":
            raise ValueError("a script cannot end a turn; a `passive` seat ends its own")
        return self


class Say(Content):
    kind: Literal["say"]
    text: Sentence
    speaker: Name | None = None
    player: Player | None = None
    """Whose colour it takes."""


class Arrive(Content):
    kind: Literal["arrive"]
    player: Player
    edge: Annotated[Edge, AnyCase] | None = None
    zone: Name | None = None
    """With either, a ship needs no `at`."""
    ships: tuple[WrittenShip, ...] = Field(min_length=1, max_length=MAX_SHIPS)

    @model_validator(mode="after")
    def _check_places(self) -> Self:
        if self.edge and self.zone:
            raise ValueError("give `edge` or `zone`, not both")
        lost = [ship.name for ship in self.ships if not (ship.at or ship.aboard)]
        if lost and not (self.edge or self.zone):
            raise ValueError(f"{lost[0]} needs `at` or `aboard`, unless they arrive by an `edge` or a `zone`")
        return self


class Alter(Ships):
    """`ready` gives back the move and the attack."""

    kind: Literal["damage", "repair", "remove", "ready"]
    amount: int = Field(default=1, ge=1, le=100)


class Defect(Ships):
    kind: Literal["defect"]
    to_player: Player


class Award(Score):
    player: Player
    reason: Name


class Decide(Content):
    kind: Literal["win", "lose"]
    player: Player
    text: Sentence


class Wake(Content):
    """A passive seat's computer takes it over."""

    kind: Literal["wake"]
    player: Player


class FixDice(Content):
    kind: Literal["dice"]
    faces: Faces


Action = Annotated[
    Say | Arrive | Alter | Defect | Award | Decide | Wake | FixDice | GiveOrder,
    Field(discriminator="kind"),
    lower_tag("kind"),
]
Actions = Annotated[tuple[Action, ...], Field(max_length=MAX_LISTED)]


class ScriptTrigger(Content):
    """Fires at most once in a turn, so no chain of them can be endless."""

    id: Id | None = None
    when: ScriptConditions = ()
    then: Actions = ()
    times: int = Field(default=1, ge=1, le=1000)


class Goal(Content):
    text: Sentence
    player: Player = 1
    when: ScriptConditions = ()
    """It is ticked while these hold."""
    shown: ScriptConditions = ()
    star: bool = False
    """A win earns one star, and one more for each such goal that holds at the end."""

    @model_validator(mode="after")
    def _check_a_star_is_earned(self) -> Self:
        if self.star and not self.when:
            raise ValueError("a star needs `when`")
        return self
