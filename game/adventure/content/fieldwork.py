"""Cover identities, drones and chases."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Bonus, Count, Ids, Tiles
from game.adventure.content.outcome import Check, Outcome
from game.packs.schema import AnyCase, Content, Id, Name, Prose


class Identity(Content):
    name: Name
    text: Prose = ""
    needs: StoryCondition | None = None
    """Of whoever would wear it."""
    unique: bool = False
    """Only one agent can wear it at a time."""
    checks: dict[Id, Bonus] = {}
    on_blown: Outcome | None = None


class Drone(Content):
    name: Name
    sprite: Id = "explosive-drone"
    battery: Annotated[int, Field(ge=1, le=1000)] = 60
    """Steps, over all its flights."""
    sight: Annotated[int, Field(ge=1, le=30)] = 6
    hum: Tiles = 2
    """How far it can be heard."""
    over_walls: bool = False
    check: Check = Check(attribute="dexterity", knowledge="aircraft")
    """To escape notice. Its bonus stretches the battery, too."""
    noticed: Outcome | None = None


class Chase(Content):
    name: Name
    by: Annotated[Literal["foot", "road"], AnyCase] = "foot"
    hunting: bool = False
    """The party is the hunter, and the meter is how close it is. Only the screen reads this."""
    lead: Id
    """A meter."""
    start: Annotated[int, Field(ge=1, le=10_000)] = 3
    closing: Count = 0
    """Taken from the lead after each leg."""
    needed: Annotated[int, Field(ge=1, le=10_000)] = 1
    """The lead that wins, after the last leg."""
    legs: Ids = Field(min_length=1)
    """Scenes."""
    length: Annotated[int, Field(ge=1, le=40)]
    last: Id | None = None
    """A scene that is always the last leg."""
    won: Outcome
    lost: Outcome

    @property
    def scenes(self) -> tuple[str, ...]:
        return (*self.legs, *filter(None, [self.last]))

    @model_validator(mode="after")
    def _has_enough_legs(self) -> Self:
        if len(set(self.scenes)) < len(self.scenes):
            raise ValueError("a leg is listed twice")
        if self.length > len(self.scenes):
            raise ValueError(f"cannot draw {self.length} of {len(self.scenes)} legs")
        return self
