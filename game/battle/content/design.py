"""A faction's own kind of ship, with its name, numbers, effects, price and picture."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar, cast

from pydantic import Field, model_validator

from game.battle.content.ability import Ability
from game.battle.content.effect_conditions import Profile, Trait
from game.battle.content.effect_list import Effect
from game.battle.content.style import PictureFile, Style
from game.packs.problems import at_key
from game.packs.schema import MAX_SHIPS, AnyCase, Content, DesignId, Id, Inches, Name, Points, Prose, Sides

MAX_HARDPOINTS = 999
C = TypeVar("C", bound=Content)


def _with(table: C, changes: dict[str, Any]) -> C:
    values = {key: getattr(table, key) for key in type(table).model_fields}
    return cast(C, table.model_construct(**values | changes))


class DesignAbility(Ability):
    """What sets the ships of one design apart."""

    OWNED = "this design's {}s"


class Design(Content):
    """A kind of ship that only one faction builds. Its ships are all alike, and take no other traits."""

    format: Literal[1] = 1
    """The version of the file format."""
    id: DesignId
    """What fleets and scenarios call it; by default, the file's name. Another faction may use the same."""
    faction: Id
    """Who builds it: a faction of this pack, of another or of the game."""
    name: Name
    """What players see."""
    text: Prose = ""
    """What it is, in a line or two."""
    die: Sides
    """What it rolls."""
    move: Inches | None = None
    """By default, that of the class with its die."""
    range: Inches | None = None
    """By default, that of the class with its die."""
    radius: float | None = Field(default=None, ge=0.1, le=10)
    """Of the base; by default, that of the class with its die."""
    elite: bool = True
    """Without it, the ship is still Elite in a battle where all ships are, and costs more there."""
    traits: tuple[Annotated[Trait, AnyCase], ...] = ()
    """Any of "boarding", "ram" and "carrier"."""
    hardpoints: int = Field(default=0, ge=0, le=MAX_HARDPOINTS)
    """Each absorbs a point of damage."""
    ability: DesignAbility | None = None
    """Its ships have these effects as well as their faction's, and keep them when they are captured."""
    price: Points | None = None
    """With all its traits; by default, what the rules charge for its die and traits."""
    unique: bool = False
    """A hero: a fleet may have one, which bears the design's name."""
    limit: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """The most that a fleet may have."""
    optional: bool = False
    """It is never put in a generated fleet, and nor is any that is added to another pack's faction."""
    house: bool = False
    """It is labelled as no part of the published game."""
    picture: PictureFile = None
    """A PNG, JPEG or WebP file, nose to the right; a photo is cut out. Without one, a hull is generated."""
    seed: int | None = None
    """Varies the generated hull; by default, it differs from the faction's other designs of this die."""
    style: Style | None = None
    """How its hull looks, in place of its faction's style."""
    based_on: DesignId | None = None
    """Another design's id. Effects that name that design act on this one too."""

    @model_validator(mode="after")
    def _check_keys_agree(self) -> Self:
        if not self.elite and (self.hardpoints or "elite" in self.traits):
            raise ValueError(at_key(("elite",), "is false, but its hardpoints or traits make it Elite"))
        if self.unique and self.limit not in (None, 1):
            raise ValueError(at_key(("limit",), "does not go with `unique`, which allows one"))
        return self

    @property
    def key(self) -> str:
        """Its id among the designs of every faction."""
        return f"{self.faction}/{self.id}"

    @property
    def most(self) -> int:
        """In one fleet."""
        return 1 if self.unique else self.limit or MAX_SHIPS

    def changed(self, **changes: object) -> Self:
        """Unlike `model_copy`, it keeps nothing that was worked out from the old values."""
        return _with(self, changes)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """Its ability's, each narrowed to ships of this design, whoever holds them."""

        def narrowed(profile: Profile) -> Profile:
            return _with(profile, {"design": (self.key,)})

        return tuple(
            _with(each, {"aura": _with(each.aura, {"source": narrowed(each.aura.source)})})
            if each.aura
            else _with(each, {"when": narrowed(each.when)})
            for each in (self.ability.effects if self.ability else ())
        )
