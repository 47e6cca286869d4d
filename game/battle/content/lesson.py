"""The steps that make a scenario a lesson. Each says one thing, points at it, and waits."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.orders import BUTTON_ORDERS
from game.battle.content.script import Actions, Faces, Order, ScriptConditions
from game.battle.content.spec import Spec, SpecText
from game.packs.schema import MAX_SHIPS, AnyCase, Content, Inches, Name, Prose, Spot

MAX_STEPS = 40
LEARNER = 1
"""The player who takes a lesson, with any allies."""

if TYPE_CHECKING:
    TableControl = str
else:
    TableControl = Literal[
        *("end turn", "undo", "next", "hint", "pass"),
        *(verb for verb in BUTTON_ORDERS if verb != "leave"),  # the format has no word for that button
        *("launch all", "tape measure", "rules", "menu", "round", "score"),
    ]
BuilderControl = Literal["add", "copy", "fill the rest"]


class Mark(Content):
    """The control while it is on screen, and otherwise the place."""

    ship: Name | None = None
    at: Spot | None = None
    zone: Name | None = None
    control: Annotated[TableControl, AnyCase] | None = None

    @model_validator(mode="after")
    def _check_there_is_one(self) -> Self:
        places = sum(map(bool, (self.ship, self.at, self.zone)))
        if places > 1 or not (places or self.control):
            raise ValueError("give one of `ship`, `at` and `zone`, or a `control`")
        return self


class Words(Content):
    say: Annotated[Prose, Field(min_length=1, max_length=170)]
    task: Annotated[Prose, Field(max_length=85)] = ""
    """What to do, in a line of its own."""


class Step(Words):
    """It waits for one of `select`, `inspect`, `order` and `until`, or else for Continue."""

    point: Mark | None = None
    """By default, at whatever it waits for."""
    before: Actions = ()
    dice: Faces = ()
    select: Name | None = None
    inspect: Name | None = None
    order: Order | None = None
    """The only one that the player may give."""
    within: Inches = 1.5
    """Of the order's `to`."""
    until: ScriptConditions = ()
    """The player may do anything meanwhile."""

    @model_validator(mode="after")
    def _check_the_wait(self) -> Self:
        waits = sum(map(bool, (self.select, self.inspect, self.order, self.until)))
        if waits > 1:
            raise ValueError("a step waits for only one of `select`, `inspect`, `order` and `until`")
        if waits and not self.task:
            raise ValueError("a step that waits needs a `task`, to tell the player what for")
        return self

    @property
    def ends_turn(self) -> bool:
        return bool(self.order and self.order.do == "end")

    @property
    def is_read(self) -> bool:
        """Whether it waits for Continue."""
        return not (self.select or self.inspect or self.order or self.until)


class BuilderStep(Words):
    """In the fleet builder, before the battle. It waits until the fleet has all that it names."""

    control: Annotated[BuilderControl, AnyCase] = "add"
    """Pointed at, unless the ship in hand lacks part of `like`."""
    ships: int = Field(default=1, ge=1, le=MAX_SHIPS)
    like: SpecText | None = None
    """Only ships with this die, and at least these traits, count."""
    spent: int = Field(default=0, ge=0, le=100_000)

    def lack(self, spec: Spec) -> str | None:
        """The first control that would make the ship more as it should be."""
        if self.like is None:
            return None
        if spec.die != self.like.die:
            return f"d{self.like.die}"
        keys = ("elite", "hardpoints", "boarding", "ram", "carrier")
        return next((key for key in keys if getattr(spec, key) < getattr(self.like, key)), None)
