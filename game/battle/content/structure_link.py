"""A scenario's way into an adventure: where it is, and what each ending does to the battle."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.packs.schema import MAX_SHIPS, AnyCase, Content, Id, Inches, Name, Prose, Sides, lower_tag


class Score(Content):
    """For the side that went in, which loses points if they are negative."""

    kind: Literal["score"]
    points: int = Field(ge=-10_000, le=10_000)


class HullChange(Content):
    kind: Literal["damage", "repair"]
    ships: Annotated[Literal["attached", "enemies", "friends", "all"], AnyCase]
    amount: int = Field(default=1, ge=1, le=100)
    within: Inches | None = None
    """Edge to edge. Without it, anywhere on the table."""
    of: Annotated[Literal["structure", "ship"], AnyCase] = "structure"
    most: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """Only so many, the nearest first."""

    @model_validator(mode="after")
    def _check_one_ship_is_not_narrowed(self) -> Self:
        if self.ships == "attached" and (self.within is not None or self.most):
            raise ValueError("`attached` is one ship, so it cannot go with `within` or `most`")
        return self


Consequence = Annotated[Score | HullChange, Field(discriminator="kind"), lower_tag("kind")]


class Sequel(Content):
    """What follows in the battle from one ending."""

    text: Prose = ""
    """For the log. The ending's title, if none is given."""
    effects: tuple[Consequence, ...] = Field(default=(), max_length=20)
    weight: float = Field(default=1, ge=0, le=1000)
    """How likely computer players take it to be, beside the other endings."""


class Link(Content):
    structure: Name
    """A solid piece of terrain."""
    episode: Id
    text: Prose = ""
    visits: int = Field(default=1, ge=1, le=1000)
    """For each side."""
    total_visits: int | None = Field(default=None, ge=1, le=1000)
    """For all sides together."""
    smallest_die: Sides | None = None
    endings: dict[Id, Sequel] = Field(default_factory=dict, max_length=100)
