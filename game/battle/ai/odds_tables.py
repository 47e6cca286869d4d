"""The odds of every opposed roll in a battle, as tables to look many up at once."""

from functools import lru_cache

import numpy as np

from game.battle.ai.array_types import Floats, Ints


def _best_of(sides: int, count: int, size: int) -> Floats:
    at_most = (np.minimum(np.arange(size), sides) / sides) ** count
    return np.diff(at_most, prepend=0)


class OddsTables:
    """A hand is a kind of die and a way to roll it: one, the best of two, or the sum of two."""

    ONE, BEST_OF_TWO, SUM_OF_TWO = range(3)

    def __init__(self, dice: tuple[int, ...]) -> None:
        self._dice = dice
        size = 2 * max(dice) + 1
        totals = []
        for sides in dice:
            one = _best_of(sides, 1, size)
            totals += [one, _best_of(sides, 2, size), np.convolve(one, one)[:size]]
        leads = np.array([[np.convolve(mine, theirs[::-1]) for theirs in totals] for mine in totals])
        self._wins = np.pad(leads[..., ::-1].cumsum(axis=2), ((0, 0), (0, 0), (1, 0)))
        self._even = size - 1

    def hand(self, sides: int, way: int) -> int:
        return 3 * self._dice.index(sides) + way

    def win(self, attack: Ints | int, defence: Ints | int, edge: Floats | float) -> Floats:
        """`edge` is the attacker's bonus less the defender's. One more gives the chance not to lose."""
        column = np.minimum(np.maximum(edge + self._even, 0), 2 * self._even + 1).astype(np.int64)
        wins: Floats = self._wins[attack, defence, column]
        return wins


@lru_cache(maxsize=16)
def chances_for(dice: tuple[int, ...]) -> OddsTables:
    return OddsTables(dice)
