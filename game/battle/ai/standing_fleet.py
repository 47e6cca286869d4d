"""A rough look at all of a side's ships where they stand, which costs less than planning any one of them.

Arrays run enemy by ship. The odds leave out whatever depends on who attacks whom, and from where.
"""

import math

import numpy as np

from game.battle.ai.array_types import Floats, Ints
from game.battle.ai.terrain_grid import SOLID
from game.battle.ai.turn_plan import TurnPlan

_ROUND_TERRAIN = 0.6
"""The share of its attack that a ship keeps when it has terrain to get round."""


class StandingFleet:
    def __init__(self, plan: TurnPlan, rows: Ints) -> None:
        self._plan, self._rows = plan, rows
        arrays = self._arrays = plan.arrays
        self._enemies = enemies = arrays.hostile.nonzero()[0]
        self._offsets = arrays.at[rows] - arrays.at[enemies, None]
        self._distances = np.abs(self._offsets)
        self._gaps = self._distances - (arrays.radius[enemies, None] + arrays.radius[rows])
        terrain = arrays.terrain_between(enemies, self._offsets, self._distances)
        self._in_sight = (terrain & SOLID) == 0
        self._clear = np.where(terrain == 0, 1.0, _ROUND_TERRAIN)

    def _attacks(self, by: Ints, on: Ints, towards: int, hit: Floats, capture: Floats) -> Floats:
        """The value of the best attack that each could make after its move. `towards` is 1 from an enemy."""
        arrays, reach, gaps = self._arrays, self._arrays.state.ruleset.reach, self._gaps
        codes, move = (arrays.settled_code[by], arrays.settled_code[on]), arrays.move[by]
        shot = arrays.odds.between("fire", *codes).with_shields(arrays.shield_worth, on)
        best: Floats = shot.lands * hit * (gaps <= move + arrays.range[by])
        if arrays.minds_weapons:
            best *= arrays.shots[by]
        if np.count_nonzero(near := arrays.boards[by] & (gaps <= move + reach.attach)):
            best = np.maximum(best, arrays.odds.between("board", *codes).lands * capture * near)
        best *= self._clear
        if np.count_nonzero(near := arrays.rams[by] & (gaps <= move * reach.ram_moves) & self._in_sight):
            ahead = (self._offsets / arrays.bow[by]).real * towards
            near &= ahead >= self._distances * math.cos(math.radians(reach.ram_arc))
            ram = arrays.odds.between("ram", *codes).with_shields(arrays.shield_worth, on)
            best = np.maximum(best, (ram.lands * hit - ram.recoil * arrays.next_hit[by]) * near)
        return best

    def count_in(self) -> None:
        """Each draws fire and holds its zones, until it is given a plan of its own."""
        plan, arrays, rows = self._plan, self._arrays, self._rows
        hit = np.array([arrays.worth[row].usual_hit for row in rows.tolist()])
        threats = self._attacks(self._enemies[:, None], rows, 1, hit, arrays.capture[rows])
        pressure = np.maximum(threats, 0) ** plan.difficulty.enemy_focus
        on_table = arrays.on_table[rows]
        plan.adopt_where_they_stand(rows[on_table], self._enemies, pressure[:, on_table])

    def best_attacks(self) -> dict[int, tuple[int, float]]:
        """For each ship with something to attack, the best target and what attacking it is worth."""
        if not self._enemies.size:
            return {}
        damage, targets = self._plan.planned_damage, self._enemies[:, None]
        values = self._attacks(self._rows, targets, -1, damage.hit[targets], damage.capture[targets])
        best = zip(self._enemies[values.argmax(axis=0)].tolist(), values.max(axis=0).tolist(), strict=True)
        return {row: found for row, found in zip(self._rows.tolist(), best, strict=True) if found[1] > 0}
