"""Comparing distances with one tolerance, and wording them so that the words agree."""

import math
from collections.abc import Collection

EPSILON = 1e-6
_MOST_PLACES = 6


def within(distance: float, limit: float) -> bool:
    """The limit itself is included."""
    return distance <= limit + EPSILON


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
