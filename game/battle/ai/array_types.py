"""The arrays that moves are scored in. A spot on the table is the complex number x + iy."""

import numpy as np
from numpy.typing import NDArray

from game.core.plane import Point

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Spots = NDArray[np.complex128]

greatest, least = np.maximum.reduce, np.minimum.reduce
"""Down each column, as `max(axis=0)` and `min(axis=0)` are, in half the time for a small array."""


def point_of(spot: complex) -> Point:
    return float(spot.real), float(spot.imag)


def ring(count: int, turned: float = 0.0) -> Spots:
    """Evenly round the unit circle, `turned` by that share of one step."""
    return np.exp(2j * np.pi * (np.arange(count) + turned) / count)


def smallest(values: Floats, count: int) -> Ints:
    """Their places, the smallest first."""
    if len(values) < 4 * count:
        return values.argsort(kind="stable")[:count]
    few: Ints = (values <= np.partition(values, count - 1)[count - 1]).nonzero()[0]
    return few.take(values[few].argsort(kind="stable")[:count])
