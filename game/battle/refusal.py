"""Why the rules say no, and distances in words that never disagree with them."""

import math
from collections.abc import Collection
from enum import StrEnum, auto

from game.battle.geometry.measure import EPSILON, within
from game.core.errors import RefusalError

_MOST_PLACES = 6


class Reason(StrEnum):
    WRONG_TIME = auto()
    UNKNOWN_SHIP = auto()
    NOT_YOURS = auto()
    OFF_TABLE = auto()
    SPENT = auto()
    NOT_EQUIPPED = auto()
    BAD_TARGET = auto()
    TOO_FAR = auto()
    NOT_FACING = auto()
    BLOCKED = auto()
    NO_ROOM = auto()
    ATTACHED = auto()
    NOT_ATTACHED = auto()
    CHOICE_NEEDED = auto()


class IllegalCommandError(RefusalError):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can cross from a worker process."""
        return type(self), (self.reason, str(self))


def inches(limit: float) -> str:
    """A figure of the rules, in full."""
    return f"{round(limit, _MOST_PLACES) + 0.0:.12g}″"


def rounded_up(value: float, limits: Collection[float] = (), places: int = 2) -> float:
    """Rounding up keeps a value on its own side of every limit of so many places. Finer `limits` get more."""
    while True:
        shown = math.ceil((value - EPSILON) * 10**places) / 10.0**places
        if places >= _MOST_PLACES or all(within(shown, limit) == within(value, limit) for limit in limits):
            return max(0.0, shown)
        places += 1


def measured(distance: float, limits: Collection[float] = (), places: int = 2) -> str:
    """A distance on the table."""
    return inches(rounded_up(distance, limits, places))
