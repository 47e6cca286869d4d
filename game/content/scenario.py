"""What a battle is about: its maps, its sides and how it is won."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.effects import lower_tag
from game.content.link import Link
from game.content.schema import MAX_PLAYERS, MAX_SHIPS, AnyCase, Content, Id, Name, Player, Prose

Edge = Literal["left", "right", "top", "bottom"]


class Hold(Content):
    """Each round, a side scores for each zone where it has more ships than any other side."""

    kind: Literal["hold"]
    zones: tuple[Name, ...] = ()
    """All the map's zones, if none is named."""
    points: int = Field(default=10, ge=1, le=10_000)
    from_round: int = Field(default=1, ge=1)


class ShipGoal(Content):
    """Destroying or capturing the ship wins at once; failing to protect it loses at once."""

    kind: Literal["destroy", "capture", "protect"]
    player: Player
    ship: Name


class Escape(Content):
    """Wins once enough of the side's ships have left by the edge, the named one among them."""

    kind: Literal["leave"]
    player: Player
    edge: Annotated[Edge, AnyCase]
    count: int = Field(default=1, ge=1)
    ship: Name | None = None


class Survive(Content):
    """Wins by still being in the battle when the last round ends."""

    kind: Literal["survive"]
    player: Player


Objective = Annotated[Hold | ShipGoal | Escape | Survive, Field(discriminator="kind"), lower_tag("kind")]


class Victory(Content):
    rounds: int | None = Field(default=None, ge=1, le=1000)
    ships_score: bool = True
    objectives: tuple[Objective, ...] = Field(default=(), max_length=100)


class ScenarioSeat(Content):
    faction: Id
    fleet: Id | None = None
    """The faction's stock fleet, if none is named."""
    ships: int | None = Field(default=None, ge=1, le=MAX_SHIPS)
    """Fits the stock fleet to exactly this many ships."""
    team: Player | None = None

    @model_validator(mode="after")
    def _check_size_is_for_a_stock_fleet(self) -> Self:
        if self.fleet and self.ships:
            raise ValueError("`ships` sizes the stock fleet, so it cannot go with `fleet`")
        return self


class Scenario(Content):
    format: Literal[1] = 1
    id: Id
    name: Name
    briefing: Prose = ""
    ruleset: Id = "standard"
    map: Id
    points: int = Field(default=200, ge=1, le=100_000)
    seats: tuple[ScenarioSeat, ...] = Field(min_length=2, max_length=MAX_PLAYERS)
    victory: Victory = Victory()
    links: tuple[Link, ...] = Field(default=(), max_length=20)
