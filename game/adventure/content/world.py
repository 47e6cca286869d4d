"""Places, and the things and creatures in them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Amount, Count, Difficulty, Ids, OneOrMore, Portrayed, Tiles
from game.adventure.content.gear import Weapon
from game.adventure.content.outcome import BRANCHING, TELLING, Check, Outcome
from game.packs.schema import AnyCase, Colour, Content, Id, Name, Prose

START = "start"
"""The spot where the party arrives, unless another is named."""
_FROM_THE_AIR = TELLING | BRANCHING | {"set", "unset", "assign", "add", "clue", "reveal", "deed"}
Manoeuvre = Literal["trip", "disarm", "grapple"]


class Variant(Content):
    when: StoryCondition
    map: Id


class Place(Content):
    name: Name
    map: Id | None = None
    """By default, the map named like the place."""
    variants: Annotated[tuple[Variant, ...], OneOrMore] = ()
    """The first that holds when the party first comes gives the map instead."""
    instead_of: Id | None = None
    when: StoryCondition | None = None
    """While it holds, travel to the place that this stands in for comes here."""
    layer: Id | None = None
    """Of the Psychosphere. To travel here is to project."""
    backdrop: Id | None = None
    """What is seen where the map has no tile."""
    scale: Annotated[Literal["close", "wide", "vast"], AnyCase] = "close"
    sight: Tiles | None = None
    """By default, the rulebook's."""
    dark: bool = True
    """If so, only what is lit or very near can be seen."""
    tint: Colour = "#8894b0"
    music: Id | None = None
    breathes: bool = False
    seconds_a_step: Annotated[int, Field(ge=1, le=3600)] = 6
    rest: Id | None = None
    """The kind of sleep to be had here. By default there is none."""
    arrive: Outcome | None = None
    """The first time only."""

    @model_validator(mode="after")
    def _stands_in_at_times(self) -> Self:
        if (self.instead_of is None) != (self.when is None):
            raise ValueError("a place has both `instead_of` and `when`, or neither")
        return self


def map_key(place: str, variant: Variant | None) -> str:
    """Of `Adventure.maps`."""
    return f"{place}/{variant.map}" if variant else place


class Thing(Outcome):
    """It is there while its `when` holds. A trap or area happens when trodden on, and the rest when used."""

    name: Name
    kind: Annotated[Literal["door", "fixture", "person", "pickup", "trap", "area", "exit"], AnyCase] = (
        "fixture"
    )
    sprite: Id | None = None
    portrays: Portrayed | None = None
    hidden: Difficulty | None = None
    """How hard it is to notice."""
    locked: bool = False
    """A door that is not locked just opens."""
    key: Id | None = None
    admits: StoryCondition | None = None
    """A locked door opens while this holds for someone."""
    sealed: bool = False
    """No power opens this door."""
    see_through: bool = False
    disarm: Check | None = None
    again: bool = False
    """Whether a trap or area happens every time, or a failed check may be tried again at once."""
    light: Tiles = 0
    colour: Colour = "#ffd9a0"
    from_above: Outcome | None = None
    """When a drone first sees it."""

    @model_validator(mode="after")
    def _keys_fit_its_kind(self) -> Self:
        if self.admits and not (self.kind == "door" and self.locked):
            raise ValueError('`admits` is for a thing with `kind = "door"` and `locked = true`')
        for part in self.from_above.parts() if self.from_above else ():
            if extra := sorted(part.given - _FROM_THE_AIR):
                raise ValueError(f"`from_above` can only tell and take note, and has no `{extra[0]}`")
        return self


class Creature(Content):
    name: Name
    text: Prose = ""
    sprite: Id
    portrays: Portrayed | None = None
    when: StoryCondition | None = None
    health: Annotated[int, Field(ge=1, le=10_000)] = 20
    size: Count | None = None
    """By default, a human's."""
    scores: dict[Id, Count] = {}
    weapon: Weapon | None = None
    """By default it is unarmed."""
    weapon_name: Name | None = None
    armed: bool = False
    """Whether its weapon can be knocked away."""
    manoeuvre: Annotated[Manoeuvre | None, AnyCase] = None
    counters: bool = False
    mental_attack: Id | None = None
    resists: Ids = ()
    ignores: Ids = ()
    horror: Id | None = None
    human: bool = False
    """Whether a quiet takedown works on it."""

    behaviour: Annotated[Literal["guard", "patrol", "wander", "stalk", "lurk", "creep", "shy"], AnyCase] = (
        "guard"
    )
    sight: Tiles = 6
    dark_sight: bool = False
    all_round: bool = False
    hearing: Tiles = 3
    pace: Annotated[int, Field(ge=0, le=20)] = 8
    """Tiles for every ten that an agent walks."""
    patience: Count = 8
    """Steps for which it searches, once it has lost the party."""
    phases: bool = False
    fears_light: bool = False
    alarm: Tiles = 0
    regenerates: Amount | None = None
    rises_after: Count | None = None
    """Steps."""
    fooled_by: StoryCondition | None = None
    meet: Outcome | None = None
    """In place of a fight, the first time that it catches the party."""
    on_notice: Outcome | None = None
    """Each time that it notices the party, and begins to hunt."""
    on_hit: Outcome | None = None
    on_defeat: Outcome | None = None
