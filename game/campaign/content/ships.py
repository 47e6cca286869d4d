"""What can happen to a ship between battles, and what it costs."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.design import DesignAbility
from game.battle.content.spec import Spec, SpecText
from game.campaign.content.rewards import Count, Percent
from game.packs.schema import AnyCase, Content, Sides

MOST_SHIPS = 40
"""That a player can build up to, or begin with."""


class Trait(DesignAbility):
    """A veteran's skill, or a scar."""

    OWNED = "such {}s"

    needs: Annotated[Literal["boarding", "ram"], AnyCase] | None = None
    """Only a ship that is built so can get it."""
    offered: bool = True
    """With `false`, only a reward can give it."""

    def suits(self, spec: Spec) -> bool:
        return self.needs is None or bool(getattr(spec, self.needs))


class Refit(DesignAbility):
    """Either it `adds` to the hull, or it is a fitting with `effects`, of which a ship has one at a time."""

    OWNED = "such {}s"

    adds: Annotated[Literal["hardpoint", "boarding", "ram"], AnyCase] | None = None
    """It costs what it adds to the ship's points."""
    price: Count = 0
    """Of a fitting, which adds nothing to the ship's points."""
    needs_yard: bool = False

    @model_validator(mode="after")
    def _check_one_kind(self) -> Self:
        if bool(self.adds) == bool(self.effects):
            raise ValueError("give either `adds` or `effects`")
        if self.adds and self.price:
            raise ValueError("`price` goes with `effects`; what `adds` costs follows from the ship's points")
        return self


class ShipRules(Content):
    most: int = Field(default=12, ge=1, le=MOST_SHIPS)
    """No ship can be built for a fleet of this size. Prizes still join it."""
    largest_without_yard: Sides = 8
    most_hardpoints: Count = 2
    """That refits can bring a ship to."""
    repair_price: Percent = 75
    """Of the ship's die, for each point of damage."""
    overhaul_price: Count = 30
    """For removing a scar, at a shipyard."""
    scrap_value: Percent = 50
    """Of the ship's points, less what its repairs would cost."""
    replacement: Percent = 60
    """Of the points of a ship that is destroyed or taken, paid to the player who lost it."""
    survivors: Percent = 50
    """Of a destroyed ship's experience, which the next hull that its player builds begins with."""
    prize_crews: Count = 1
    """How many prizes a player keeps from a battle for a system. An underdog keeps them all."""
    ransom: Percent = 20
    """Of the points of a prize that is sent home, paid to its captor."""
    ranks: tuple[Count, ...] = Field(default=(5, 11, 18), max_length=5)
    """The experience at which a ship earns each trait."""
    offers: int = Field(default=3, ge=1, le=4)
    """How many traits it may choose from."""
    recovered_on: int = Field(default=2, ge=1, le=20)
    """What a d6 must reach to recover a wreck."""
    harder_by_scar: int = Field(default=2, ge=0, le=20)
    """Added to that, for each scar that it has."""
    most_scars: int = Field(default=2, ge=0, le=5)
    """A wreck that already has so many is never recovered."""
    militia: SpecText = Field(default="d8 elite", validate_default=True)
    """The hull that makes up a weak line-up, for one battle."""
    militia_up_to: Percent = 90
    """Of the battle's points."""
