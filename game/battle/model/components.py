"""What a ship entity is made of. Frozen, so that copying a battle is cheap."""

from typing import Literal, NamedTuple

from game.battle.content.spec import Spec
from game.core.plane import Point

Where = Literal["reserve", "table", "aboard", "phased", "destroyed", "left", "withdrawn"]
Deed = Literal[
    "moved", "attacked", "launched", "slid", "attached", "boarded", "captured", "activated", "beamed", "laid"
]


class Build(NamedTuple):
    name: str
    spec: Spec
    cost: int
    fielded_by: int


class Dice(NamedTuple):
    """Two while the ship has its Elite die, then one, and none as a wreck."""

    sides: int
    left: int


class Hardpoints(NamedTuple):
    left: int


class Faction(NamedTuple):
    """Whose ship it is now, and so whose ability it has."""

    player: int
    id: str


class Position(NamedTuple):
    """Off the table, `at` is where the ship was last."""

    where: Where
    at: Point = (0.0, 0.0)
    heading: float = 0.0


class Stowed(NamedTuple):
    carrier: str


class Attachment(NamedTuple):
    """On the boarder."""

    host: str


class TurnActions(NamedTuple):
    """What the ship has done, or had done to it, this turn."""

    deeds: frozenset[Deed]
    shots_left: int = 0
    """Once it has begun to fire. Its attack counts as used only with the last."""


class Counts(NamedTuple):
    """The counters that have changed since the ship was built, by their names in lower case."""

    values: tuple[tuple[str, int], ...]


class LastAttacker(NamedTuple):
    """The enemy last involved in damage to the ship."""

    player: int
