"""Places, and the things and creatures in them."""

from typing import Annotated, Literal

from pydantic import Field

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Amount, Count, Difficulty, Ids, Tiles
from game.adventure.content.gear import Weapon
from game.adventure.content.outcome import Check, Outcome
from game.packs.schema import AnyCase, Colour, Content, Id, Name, Prose

START = "start"
"""The spot where the party arrives, unless another is named."""
Manoeuvre = Literal["trip", "disarm", "grapple"]


class Place(Content):
    name: Name
    map: Id | None = None
    """By default, the map named like the place."""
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


class Thing(Outcome):
    """It is there while its `when` holds. A trap or area happens when trodden on, and the rest when used."""

    name: Name
    kind: Annotated[Literal["door", "fixture", "person", "pickup", "trap", "area", "exit"], AnyCase] = (
        "fixture"
    )
    sprite: Id | None = None
    hidden: Difficulty | None = None
    """How hard it is to notice."""
    locked: bool = False
    """A door that is not locked just opens."""
    key: Id | None = None
    sealed: bool = False
    """No power opens this door."""
    see_through: bool = False
    disarm: Check | None = None
    again: bool = False
    """Whether a trap or area happens every time, or a failed check may be tried again at once."""
    light: Tiles = 0
    colour: Colour = "#ffd9a0"


class Creature(Content):
    name: Name
    text: Prose = ""
    sprite: Id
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
    on_hit: Outcome | None = None
    on_defeat: Outcome | None = None
