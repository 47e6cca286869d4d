"""What a ship entity is made of. Frozen, so that copying a battle is cheap."""

from dataclasses import dataclass
from typing import Literal

from game.battle.content.spec import Spec
from game.core.plane import Point

Where = Literal["reserve", "table", "aboard", "phased", "destroyed", "left", "withdrawn"]
Deed = Literal[
    "moved", "attacked", "launched", "slid", "attached", "boarded", "captured", "activated", "beamed", "laid"
]


@dataclass(frozen=True, slots=True)
class Build:
    name: str
    spec: Spec
    cost: int
    fielded_by: int


@dataclass(frozen=True, slots=True)
class Dice:
    """Two while the ship has its Elite die, then one, and none as a wreck."""

    sides: int
    count: int


@dataclass(frozen=True, slots=True)
class Hardpoints:
    left: int


@dataclass(frozen=True, slots=True)
class Faction:
    """Whose ship it is now, and so whose ability it has."""

    player: int
    id: str


@dataclass(frozen=True, slots=True)
class Position:
    """Off the table, `at` is where the ship was last."""

    where: Where
    at: Point = (0.0, 0.0)
    heading: float = 0.0


@dataclass(frozen=True, slots=True)
class Stowed:
    carrier: str


@dataclass(frozen=True, slots=True)
class Attachment:
    """On the boarder."""

    host: str


@dataclass(frozen=True, slots=True)
class TurnActions:
    """What the ship has done, or had done to it, this turn."""

    deeds: frozenset[Deed]
    shots_left: int = 0
    """Once it has begun to fire. Its attack counts as used only with the last."""


@dataclass(frozen=True, slots=True)
class Counts:
    """The counters that have changed since the ship was built, by their names in lower case."""

    values: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class LastAttacker:
    """The enemy last involved in damage to the ship."""

    player: int
