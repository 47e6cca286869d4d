"""What a player can have or be given. Systems, factions, episodes, signals and chapters share these."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from game.battle.content.spec import SpecText
from game.packs.schema import Content, Id, Name, Prose

Amount = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=1000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Change = Annotated[int, Field(ge=-20, le=20)]


class Perks(Content):
    """Lasting advantages. A player's add up."""

    income: Amount = 0
    """Supplies each season."""
    renown: Amount = 0
    """Renown each season."""
    mends: Count = 0
    """Points of damage that are repaired free each season."""
    reach: Change = 0
    """Further lanes that a claim, an agent or an attack may cross."""
    attack_reach: Change = 0
    """The same, for an attack alone."""
    yards: Count = 0
    """With one or more, large hulls and all refits can be bought."""
    recovery: Change = 0
    """Added to the roll to recover a wreck."""
    experience: Change = 0
    """Added for each ship that makes a kill or takes a prize in a victory."""
    survivors: Percent = 0
    """Added to the percentage of a destroyed ship's experience that passes to a new hull."""
    attack: Amount = 0
    """A head start when attacking."""
    defence: Amount = 0
    """A head start when defending."""
    finale: Amount = 0
    """A head start in the last battle."""
    repair_discount: Percent = 0
    build_discount: Percent = 0
    refit_discount: Percent = 0


def total(perks: Iterable[Perks]) -> Perks:
    given = list(perks)
    sums = {key: sum(getattr(each, key) for each in given) for key in Perks.model_fields}
    return Perks().model_copy(update=sums)


class Boon(Content):
    """Perks with a name: a faction's trait, or something found."""

    name: Name
    text: Prose = ""
    """A line of lore. What it does is worded from its perks."""
    perks: Perks


class FoundShip(Content):
    name: Name
    spec: SpecText
    faction: Id | None = None
    """Who built it, and so how it looks; by default, its finder's faction."""
    traits: tuple[Id, ...] = Field(default=(), max_length=5)
    scars: tuple[Id, ...] = Field(default=(), max_length=5)


class Reward(Content):
    """Given once. A negative number takes away."""

    supplies: Amount = 0
    renown: Amount = 0
    signal: Change = 0
    """Changes the signal, for everyone."""
    repair: Count = 0
    """Points of damage that are repaired, the most experienced ships first."""
    damage: Count = 0
    """So many of the player's ships take a point, the dearest first. None is destroyed."""
    rival_damage: Count = 0
    """The same, for the rival with the most renown."""
    experience: Count = 0
    """For every ship in the fleet."""
    trait: Id | None = None
    """For the most experienced ship that lacks it."""
    scar: Id | None = None
    """The same."""
    ship: FoundShip | None = None
    """Joins the fleet."""
    boon: Boon | None = None
    """Lasts for the rest of the war."""
