"""One ship at each of many spots, against the enemies near it. Arrays run enemy by spot."""

import math
from functools import cached_property

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.situation import Situation
from game.battle.ai.terrain_grid import SOLID

_SIDESTEP_INCHES = 7.0
"""The spare move with which an enemy is as likely as it gets to find a way round terrain."""


class EnemyExposure:
    """The geometry is fixed. The odds follow the ship arrays, as ships lose dice."""

    def __init__(self, arrays: ShipArrays, row: int, spots: Spots, enemies: Ints) -> None:
        self._arrays, self.row, self.spots, self.enemies = arrays, row, spots, enemies
        self._column = column = enemies[:, None]
        self._offsets = spots - arrays.at[column]
        self._distances = np.abs(self._offsets)
        self.gaps: Floats = self._distances - (arrays.radius[column] + arrays.radius[row])
        self._terrain = arrays.terrain_between(enemies, self._offsets, self._distances)
        self.in_sight: Flags = (self._terrain & SOLID) == 0

    @cached_property
    def aim(self) -> Floats:
        """The share of shots that terrain and attached ships let through."""
        arrays = self._arrays
        covered = arrays.attached[self._column]
        if np.count_nonzero(self._terrain > SOLID):
            own_cover = arrays.grid.cover_touched(self.spots, arrays.radius[self.row])
            covered = covered | ((self._terrain & ~own_cover) != 0)
        return np.where(covered, 0.5, 1.0) * self.in_sight

    @cached_property
    def _exposure(self) -> Floats | None:
        """The share of its fire that each enemy can bring to bear, once it has moved. None if none can."""
        arrays, column = self._arrays, self._column
        spare = (arrays.move + arrays.range)[column] - self.gaps
        if not np.count_nonzero(in_reach := spare >= 0):
            return None
        sidestep = np.minimum(np.minimum(spare, arrays.move[column]) * (1 / _SIDESTEP_INCHES), 1)
        covered = (self._terrain & ~arrays.cover_touched[column]) != 0
        share: Floats = np.where(self.in_sight, np.where(covered, 0.5 + 0.3 * sidestep, 1), 0.7 * sidestep)
        return share * in_reach

    @cached_property
    def _detours(self) -> Floats:
        return np.where(self.in_sight, 0.0, _SIDESTEP_INCHES / 2)

    def turns_to_reach(self, inches: float) -> Floats:
        """The moves that the ship needs to come so near, with some added for a way round solid terrain."""
        turns: Floats = (np.maximum(self.gaps - inches, 0) + self._detours) / self._arrays.move[self.row]
        return turns

    def threats(self, situation: Situation) -> Floats:
        """The value of the best attack that each enemy could make on the ship."""
        arrays, column, row = self._arrays, self._column, self.row
        hits, hit = arrays.worth[row].hits, arrays.worth[row].usual_hit
        second = max(0.0, hits[1]) if len(hits) > 1 else 0.0
        if self._exposure is None:
            threats = np.zeros(self.gaps.shape)
        else:
            shot = situation.defence("fire", column).with_shields(arrays.shield_worth, row)
            threats = self._exposure * (shot.lands * (hit + second * shot.second))
            if arrays.minds_weapons:
                threats *= arrays.shots[column]
        if (boarders := self._boarders).size and np.count_nonzero(self._boardable):
            odds = situation.defence("board", column[boarders]).lands
            threats[boarders] = np.maximum(threats[boarders], self._boardable * (odds * arrays.capture[row]))
        if (rammers := self._rammers).size and np.count_nonzero(self._rammable):
            rows = column[rammers]
            ram = situation.defence("ram", rows).with_shields(arrays.shield_worth, row)
            gain = ram.lands * (hit + second * ram.second) - ram.recoil * arrays.next_hit[rows]
            threats[rammers] = np.maximum(threats[rammers], self._rammable * gain)
        return threats

    @cached_property
    def _boarders(self) -> Ints:
        return self._arrays.boards[self.enemies].nonzero()[0]

    @cached_property
    def _boardable(self) -> Floats:
        arrays, boarders = self._arrays, self._boarders
        reach = arrays.move[self._column[boarders]] + arrays.state.ruleset.reach.attach
        return np.where(self.in_sight[boarders], 1.0, 0.5) * (self.gaps[boarders] <= reach)

    @cached_property
    def _rammers(self) -> Ints:
        return self._arrays.rams[self.enemies].nonzero()[0]

    @cached_property
    def _rammable(self) -> Flags:
        arrays, rammers, reach = self._arrays, self._rammers, self._arrays.state.ruleset.reach
        rows = self._column[rammers]
        ahead = (self._offsets[rammers] / arrays.bow[rows]).real
        faced = ahead >= self._distances[rammers] * math.cos(math.radians(reach.ram_arc))
        return faced & self.in_sight[rammers] & (self.gaps[rammers] <= arrays.move[rows] * reach.ram_moves)
