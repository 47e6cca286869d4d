"""What happens. Scenes, choices, things and triggers are all outcomes with something added."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Amount, Change, Count, Difficulty, Ids, OneOrMore, Passage, Tiles
from game.adventure.content.voices import Remarks
from game.packs.schema import AnyCase, Content, Id, Name

THIS = "this"
"""In place of an id: the thing or creature that is being dealt with."""
TELLING = frozenset({"speaker", "text", "whisper", "tip", "sound", "remarks", "cue"})
BRANCHING = frozenset({"check", "success", "extraordinary", "failure", "first_of", "one_of", "then"})


class Help(Content):
    label: Name
    when: StoryCondition
    bonus: Annotated[int, Field(ge=-20, le=20)]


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
    who: Annotated[Literal["actor", "party", "others", "focus"], AnyCase] = "actor"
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
    add: dict[Id, Change] = {}
    take: Ids = ()
    take_all: Ids = ()
    give: Ids = ()
    give_each: Ids = ()
    clue: Ids = ()
    spoil: dict[Id, Annotated[int, Field(ge=1, le=100)]] = {}
    """By need: the percentage of the party's supplies that is lost."""

    deed: Ids = ()
    projection: Change = 0
    heal: Amount | None = None
    calm: Amount | None = None
    feed: Ids = ()
    relieve: Ids = ()
    afflict: Ids = ()
    scar: Ids = ()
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
    travel: Id | None = None
    """A place, or `place/spot`."""
    summon: Annotated[tuple[Summons, ...], OneOrMore] = ()
    alert: Ids = ()
    noise: Tiles = 0

    check: Check | None = None
    success: "Outcome | None" = None
    extraordinary: "Outcome | None" = None
    """Follows `success`."""
    failure: "Outcome | None" = None
    first_of: tuple["Outcome", ...] = ()
    """The first whose `when` holds."""
    one_of: tuple["Outcome", ...] = ()
    """One at random, of those whose `when` holds."""
    then: Annotated[tuple["Outcome", ...], OneOrMore] = ()

    goto: Id | None = None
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
