"""What a chain's TOML files hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.fields import Change, Ids, OneOrMore, Passage
from game.adventure.content.rulebook import Rulebook
from game.adventure.content.sheet import Sheet
from game.adventure.roster.toll import Toll
from game.packs.problems import at_key
from game.packs.schema import Content, Id, Name, Prose

MAX_ADVENTURES = 30
MAX_LISTED = 50
"""Pages of a briefing, lines of a page or a room, deliveries, recruits, and names on the wall."""
MAX_STOCK = 999
RoomId = Literal["team", "stores", "infirmary", "wall"]
_Listed = Field(max_length=MAX_LISTED)


def failed(adventure: str) -> str:
    """The variable that says whether an operation was lost."""
    return f"{adventure}-failed"


class ChainCondition(Content):
    """Every key that is given must be true."""

    flag: Ids = ()
    no_flag: Ids = ()
    equals: dict[Id, Annotated[tuple[Change, ...], OneOrMore]] = {}
    """Remembered variables, each of which is one of these."""
    at_least: dict[Id, Change] = {}
    below: dict[Id, Change] = {}
    next: Ids = ()
    """One of these adventures is the next to be played."""
    after: Ids = ()
    """One of these was the last."""
    ending: Ids = ()
    won: bool | None = None
    lost: bool | None = None
    """Somebody died in the last, or went mad."""
    returned: bool | None = None
    """Somebody came back from it."""
    patients: bool | None = None
    short_of: Ids = ()
    """The stores have none of one of these."""
    scar: Ids = ()
    """An agent in service has one of these, and is `{agent.name}`."""
    any_of: tuple["ChainCondition", ...] = ()
    none_of: tuple["ChainCondition", ...] = ()


class ChainLine(Content):
    when: ChainCondition | None = None
    text: Passage = ""


Lines = Annotated[tuple[ChainLine, ...], _Listed, OneOrMore]


class Page(ChainLine):
    title: Name
    speaker: Id | None = None
    picture: Id | None = None
    """By default, the speaker's."""
    first_of: Lines = ()
    """After the text comes the first of these that holds."""
    then: Lines = ()
    """And after that, all of these that hold."""


Pages = Annotated[tuple[Page, ...], _Listed, OneOrMore]


class Delivery(ChainLine):
    gear: dict[Id, Annotated[int, Field(ge=-MAX_STOCK, le=MAX_STOCK)]]


class Chapter(Content):
    """What the base says and does about one adventure."""

    date: Name | None = None
    briefing: Pages = ()
    debrief: Pages = ()
    advice: Ids = ()
    """Gear that the stores mark as wanted."""
    deliveries: Annotated[tuple[Delivery, ...], _Listed, OneOrMore] = ()
    """They reach the stores before it."""
    toll: Toll | None = None


class Resident(Content):
    name: Name


class Applicant(Sheet):
    """A recruit, with a build's scores and gear, except where their own are given."""

    build: Id

    def sheet(self, rules: Rulebook) -> Sheet:
        build = rules.builds[self.build]
        scores = {key: points for key, points in (build.scores | self.scores).items() if points}
        own = {key: getattr(self, key) for key in Sheet.model_fields}
        return build.model_copy(update=own | {"scores": scores, "gear": self.gear or build.gear})


class Memorial(Content):
    name: Name
    text: Prose = ""


class ChainCover(Content):
    """What a list of adventures shows."""

    format: int = 1
    id: Id
    title: Name
    summary: Passage = ""
    order: Change = 100
    operations: Ids = Field(min_length=1, max_length=MAX_ADVENTURES)
    """Adventures, each played once, won or lost."""
    sequels: Ids = Field(default=(), max_length=MAX_ADVENTURES)
    """Those that it leads to. Each is played until it is won, with no stores and no infirmary."""

    @property
    def adventures(self) -> tuple[str, ...]:
        return (*self.operations, *self.sequels)

    @model_validator(mode="after")
    def _each_comes_once(self) -> Self:
        if twice := next((key for key in self.adventures if self.adventures.count(key) > 1), None):
            raise ValueError(at_key(("operations",), f"`{twice}` is listed twice"))
        return self


class Room(Content):
    title: Name
    speaker: Id | None = None
    lines: Lines = ()
    """The first that holds is said."""


class Chain(ChainCover):
    rules: Id = "standard"
    base: Name = "The base"
    people: dict[Id, Resident] = {}
    stores: dict[Id, Annotated[int, Field(ge=0, le=MAX_STOCK)]] = {}
    names: dict[Id, Annotated[tuple[Name, ...], _Listed]] = {}
    """By variable: what `{name.VARIABLE}` becomes when it is 1, 2 and so on."""
    rooms: dict[RoomId, Room] = {}
    diagnoses: dict[Id, Passage] = {}
    """By scar: what the infirmary says of an agent who has it, or would."""
    recruits: Annotated[tuple[Applicant, ...], _Listed] = ()
    wall: Annotated[tuple[Memorial, ...], _Listed] = ()
    chapters: dict[Id, Chapter] = {}
    """By adventure."""
    closing: Pages = ()

    def chapter(self, adventure: str | None) -> Chapter:
        return self.chapters.get(adventure or "", Chapter())
