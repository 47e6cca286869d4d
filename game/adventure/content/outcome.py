"""What happens. Scenes, choices, things and triggers are all outcomes with something added."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import (
    Amount,
    Bonus,
    Change,
    Count,
    Difficulty,
    Ids,
    OneOrMore,
    Passage,
    Quantity,
    Tiles,
)
from game.adventure.content.voices import Remarks
from game.packs.schema import AnyCase, Content, Id, Name, Prose

THIS = "this"
"""In place of an id: the thing or creature that is being dealt with."""
TELLING = frozenset({"speaker", "text", "whisper", "tip", "sound", "remarks", "cue"})
BRANCHING = frozenset({"check", "success", "extraordinary", "failure", "first_of", "one_of", "then"})
ONWARD = frozenset({"accuse", "launch", "chase", "goto", "goto_each", "ending"})
MOVING = frozenset({"wake", "leave_behind", "switch", "travel"})


class Help(Content):
    label: Name
    when: StoryCondition
    bonus: Bonus


class Check(Content):
    attribute: Id
    knowledge: Id | None = None
    difficulty: Difficulty = "moderate"
    helps: tuple[Help, ...] = ()
    projection: bool = False
    """A projection: points gained count toward it, and failure has the rulebook's price."""


class Summons(Content):
    creature: Id
    at: Id | None = None
    """A spot. By default it comes from somewhere out of sight."""
    tag: Id | None = None
    hunting: bool = False


class Outcome(Content):
    """Its parts happen in the order in which they are listed here."""

    when: StoryCondition | None = None
    actor: StoryCondition | None = None
    """It happens to an agent for whom this holds, or not at all."""
    who: Annotated[Literal["actor", "party", "others", "focus", "elsewhere"], AnyCase] = "actor"
    """Whose body and mind it touches."""

    speaker: Id | None = None
    text: Passage = ""
    whisper: Passage = ""
    tip: Passage = ""
    sound: Id | None = None
    remarks: Remarks = ()
    cue: Ids = ()
    """Subjects on which the adventure or the rulebook has remarks."""

    set: Ids = ()
    unset: Ids = ()
    assign: dict[Id, Quantity] = {}
    add: dict[Id, Change] = {}
    remember: dict[Id, Quantity] = {}
    """Assigns, and hands the value on to later adventures."""
    delay: dict[Id, Change] = {}
    """By deadline, in minutes."""
    recharge: Ids = ()
    take: Ids = ()
    take_all: Ids = ()
    give: Ids = ()
    give_each: Ids = ()
    clue: Ids = ()
    spoil: dict[Id, Annotated[int, Field(ge=1, le=100)]] = {}
    """By need: the percentage of the party's supplies that is lost."""

    deed: Ids = ()
    blow_cover: bool = False
    wear: Id | None = None
    projection: Change = 0
    heal: Amount | None = None
    calm: Amount | None = None
    feed: Ids = ()
    relieve: Ids = ()
    afflict: Ids = ()
    scar: Ids = ()
    born_of: Prose = ""
    """What gave the scar, as the roster will tell it."""
    deprive: dict[Id, Annotated[int, Field(ge=1, le=1000)]] = {}
    """By need: hours that are added to those gone without."""
    harm: Amount | None = None
    strain: Amount | None = None
    """Sanity that is lost with no check."""
    horror: Id | None = None
    mental_attack: Id | None = None

    open: Ids = ()
    close: Ids = ()
    reveal: Ids = ()
    remove: Ids = ()
    dismiss: Ids = ()
    pacify: Ids = ()
    minutes: Count = 0
    hours: Annotated[int, Field(ge=0, le=1000)] = 0
    camps: bool = False
    """Whether the party sleeps on the way, as those hours pass."""
    sleep: Id | None = None
    wake: bool = False
    """Those who are in the Psychosphere return to their bodies."""
    rejoin: bool = False
    """Every other group comes here."""
    leave_behind: Annotated[Literal["actor", "others"] | None, AnyCase] = None
    switch: StoryCondition | None = None
    """Play passes to another group, in which this holds for someone."""
    travel: Id | None = None
    """A place, or `place/spot`."""
    summon: Annotated[tuple[Summons, ...], OneOrMore] = ()
    alert: Ids = ()
    noise: Tiles = 0

    check: Check | None = None
    success: "Outcome | None" = None
    extraordinary: "Outcome | None" = None
    """Follows `success`, but comes before that moves the story on."""
    failure: "Outcome | None" = None
    first_of: tuple["Outcome", ...] = ()
    """The first whose `when` holds."""
    one_of: tuple["Outcome", ...] = ()
    """One at random, of those whose `when` holds."""
    then: Annotated[tuple["Outcome", ...], OneOrMore] = ()

    accuse: Id | None = None
    launch: Id | None = None
    over: Id | None = None
    """Where the drone that is launched begins. By default, here."""
    chase: Id | None = None
    goto: Id | None = None
    goto_each: Id | None = None
    """A scene that opens to each agent in turn."""
    ending: Id | None = None

    @property
    def is_tested(self) -> bool:
        return self.check is not None

    @cached_property
    def given(self) -> frozenset[str]:
        """The keys that do something."""
        keys = Outcome.model_fields.keys() - {"when", "actor", "who"}
        return frozenset(key for key in keys if getattr(self, key))

    @property
    def changes_anything(self) -> bool:
        return any(part.given - TELLING - BRANCHING for part in self.parts())

    @model_validator(mode="after")
    def _results_need_a_test(self) -> Self:
        if not self.is_tested and (self.success or self.extraordinary or self.failure):
            raise ValueError("`success`, `extraordinary` and `failure` need a `check`")
        if self.born_of and not self.scar:
            raise ValueError("`born_of` needs a `scar`")
        if self.over and not self.launch:
            raise ValueError("`over` needs a drone to `launch`")
        return self

    def parts(self) -> Iterator["Outcome"]:
        """Itself, and every outcome inside it."""
        yield self
        for part in (
            self.success,
            self.extraordinary,
            self.failure,
            *self.first_of,
            *self.one_of,
            *self.then,
        ):
            if part is not None:
                yield from part.parts()
