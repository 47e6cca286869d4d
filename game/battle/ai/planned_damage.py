"""The attacks planned against each enemy, and what one more would add."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.ship_values import Worth

_ONE_DIE_STRENGTH = 0.7
"""What is left of a ship's threat once it has lost its Elite die."""


class PlannedAttack(NamedTuple):
    target: int
    chance: float
    second_point: float = 0.0
    """The chance of extra damage, after a hit."""
    captures: bool = False
    recoil: float = 0.0
    """The expected cost to a rammer."""


def _outcomes(blows: Iterable[PlannedAttack], hull: int) -> tuple[list[float], float]:
    """The chances that a ship is left with 0, 1, 2... more points of damage, and that it is taken."""
    standing, taken = [1.0] if hull else [], 0.0
    for blow in blows:
        once, twice = blow.chance * (1 - blow.second_point), blow.chance * blow.second_point
        after = [share * (1 - blow.chance) for share in standing] + [0.0, 0.0]
        if blow.captures:
            taken += blow.chance * sum(standing)
        else:
            for damage, share in enumerate(standing):
                after[damage + 1] += share * once
                after[damage + 2] += share * twice
        standing = after[:hull]
    return standing, taken


@lru_cache(maxsize=1024)
def _assessed(
    blows: tuple[PlannedAttack, ...],
    worth: Worth,
    menace: float,
    obstruction: float,
    *,
    elite: bool,
    reachable: bool,
) -> tuple[float, ...]:
    """One ship's entries in `PlannedDamage`, in the order of its table."""
    hits = worth.hits
    standing, taken = _outcomes(blows, len(hits))
    hit = second_hit = survival = strength = left = hull = 0.0
    for damage, share in enumerate(standing):
        last = damage == len(hits) - 1
        hit += share * hits[damage]
        second_hit += 0 if last else share * hits[damage + 1]
        survival += share
        hull += share * (len(hits) - damage)
        strength += share * (_ONE_DIE_STRENGTH if last and elite else 1)
        left += share * sum(hits[damage:])
    killing = standing[-1] if len(standing) == len(hits) > 0 else 0.0
    crippling = standing[len(hits) - 2] if len(standing) >= len(hits) - 1 > 0 else 0.0
    relief = obstruction + menace * (_ONE_DIE_STRENGTH if elite else 1)
    hit += killing * relief + crippling * menace * (1 - _ONE_DIE_STRENGTH)
    second_hit += crippling * relief
    capture = survival * (worth.capture + relief + obstruction)
    expected = sum(hits) - left + taken * (worth.capture - sum(hits))
    one_more = hit * reachable, second_hit * reachable, capture * reachable
    return *one_more, survival, strength, expected, len(hits) - hull, taken, killing, crippling


class PlannedDamage:
    def __init__(self, arrays: ShipArrays) -> None:
        self._arrays = arrays
        count = len(arrays.ships)
        self._blows: defaultdict[int, dict[int, PlannedAttack]] = defaultdict(dict)
        self._table = table = np.zeros((10, count))
        self.hit, self.second_hit, self.capture = table[0], table[1], table[2]
        """The value of one more of each."""
        self.survival, self.strength = table[3], table[4]
        """The chance that each outlasts the turn, and the share of its threat that does."""
        self.expected, self.damage, self.taken = table[5], table[6], table[7]
        """From the planned attacks: their value, the points of damage, and the chance of capture."""
        self.killing, self.crippling = table[8], table[9]
        """The chances that each will have one point left, and two."""
        self.menace, self.obstruction = np.zeros(count), np.zeros(count)
        """What each enemy could do next turn, and what it costs in zones: both go when it does."""
        self.minds_blasts = "blast" in arrays.state.topics
        self.version = 0

    def add(self, attacker: int, blow: PlannedAttack) -> None:
        self._blows[blow.target][attacker] = blow
        self.assess(blow.target)

    def remove(self, attacker: int, blow: PlannedAttack) -> None:
        del self._blows[blow.target][attacker]
        self.assess(blow.target)

    def assess(self, target: int) -> None:
        self.version += 1
        self._table[:, target] = self._entries(target)

    def assess_enemies(self) -> None:
        self.version += 1
        if (enemies := self._arrays.hostile.nonzero()[0]).size:
            self._table.T[enemies] = [self._entries(target) for target in enemies.tolist()]

    def _entries(self, target: int) -> tuple[float, ...]:
        arrays = self._arrays
        worth, ship = arrays.worth[target], arrays.ships[target]
        return _assessed(
            tuple(self._blows[target].values()),
            worth if arrays.hostile[target] else Worth((), worth.capture),
            self.menace.item(target),
            self.obstruction.item(target),
            elite=ship.dice == 2,
            reachable=ship.on_table,
        )
