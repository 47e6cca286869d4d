"""One ship at each of many spots, against the enemies near it. Arrays run enemy by spot."""

import math
from functools import cached_property

import numpy as np

from game.ai.arrays import Flags, Floats, Ints, Spots
from game.ai.chances import Chances
from game.ai.chart import SOLID
from game.ai.survey import Survey
from game.ai.talents import Bonuses

_SIDESTEP_INCHES = 7.0
"""The spare move with which an enemy is as likely as it gets to find a way round terrain."""


class Vantage:
    """The geometry is fixed. The odds follow the survey, as ships lose dice."""

    def __init__(self, survey: Survey, row: int, spots: Spots, enemies: Ints) -> None:
        self._survey, self.row, self.spots, self.enemies = survey, row, spots, enemies
        self._column = column = enemies[:, None]
        self._offsets = spots - survey.at[column]
        self._distances = np.abs(self._offsets)
        self.gaps: Floats = self._distances - (survey.radius[column] + survey.radius[row])
        self._terrain = survey.terrain_between(enemies, self._offsets, self._distances)
        self.in_sight: Flags = (self._terrain & SOLID) == 0

    @cached_property
    def aim(self) -> Floats:
        """The share of shots that terrain and attached ships let through."""
        survey = self._survey
        own_cover = survey.chart.cover_touched(self.spots, survey.radius[self.row])
        covered = ((self._terrain & ~own_cover) != 0) | survey.attached[self._column]
        return np.where(covered, 0.5, 1.0) * self.in_sight

    @cached_property
    def _exposure(self) -> Floats:
        """The share of its fire that each enemy can bring to bear, once it has moved."""
        survey, column = self._survey, self._column
        spare = (survey.move + survey.range)[column] - self.gaps
        sidestep = np.minimum(np.minimum(spare, survey.move[column]) * (1 / _SIDESTEP_INCHES), 1)
        covered = (self._terrain & ~survey.cover_touched[column]) != 0
        share = np.where(self.in_sight, np.where(covered, 0.5 + 0.3 * sidestep, 1), 0.7 * sidestep)
        return np.where(spare >= 0, share, 0)

    def turns_to_reach(self, inches: float) -> Floats:
        """The moves that the ship needs to come so near, with some added for a way round solid terrain."""
        detour = np.where(self.in_sight, 0, _SIDESTEP_INCHES / 2)
        turns: Floats = (np.maximum(self.gaps - inches, 0) + detour) / self._survey.move[self.row]
        return turns

    def _edge(self, bonus: Floats | float, against: Floats) -> Floats:
        return bonus - against[self._column]

    def hit_chances(self, bonuses: Bonuses) -> Floats:
        """Whatever the range."""
        survey = self._survey
        edge = self._edge(bonuses["fire", "attack"], survey.bonus["fire", "defence"])
        return survey.chances.win(survey.fire_hand[self.row], survey.defence_hand[self._column], edge)

    def capture_chances(self, bonuses: Bonuses) -> Floats:
        survey = self._survey
        edge = self._edge(bonuses["board", "attack"], survey.bonus["board", "defence"])
        hand = survey.hand[self.row] + Chances.BEST_OF_TWO
        return survey.chances.win(hand, survey.defence_hand[self._column], edge)

    def threats(self, bonuses: Bonuses) -> Floats:
        """The value of the best attack that each enemy could make on the ship."""
        survey, column, row = self._survey, self._column, self.row
        hits, defence = survey.worth[row].hits, survey.defence_hand[row]
        hit = max(0.0, (hits[0] + sum(hits) / len(hits)) / 2)
        second = max(0.0, hits[1]) if len(hits) > 1 else 0.0
        edge = -self._edge(bonuses["fire", "defence"], survey.bonus["fire", "attack"])
        blow = hit + second * survey.bonus["fire", "extra_damage"][column]
        threats: Floats = self._exposure * (
            survey.chances.win(survey.fire_hand[column], defence, edge) * blow
        )
        if (boarders := self._boarders).size:
            rows = column[boarders]
            edge = survey.bonus["board", "attack"][rows] - bonuses["board", "defence"]
            odds = survey.chances.win(survey.hand[rows] + Chances.BEST_OF_TWO, defence, edge)
            threats[boarders] = np.maximum(threats[boarders], self._boardable * (odds * survey.capture[row]))
        if (rammers := self._rammers).size:
            rows = column[rammers]
            edge = survey.bonus["ram", "attack"][rows] - bonuses["ram", "defence"]
            strikes, recoils = ram_chances(survey, rows, defence, edge)
            gain = strikes * (hit + second * survey.bonus["ram", "extra_damage"][rows])
            gain -= recoils * survey.next_hit[rows]
            threats[rammers] = np.maximum(threats[rammers], self._rammable * gain)
        return threats

    @cached_property
    def _boarders(self) -> Ints:
        return self._survey.boards[self.enemies].nonzero()[0]

    @cached_property
    def _boardable(self) -> Floats:
        survey, boarders = self._survey, self._boarders
        reach = survey.move[self._column[boarders]] + survey.state.ruleset.reach.attach
        return np.where(self.gaps[boarders] <= reach, np.where(self.in_sight[boarders], 1, 0.5), 0)

    @cached_property
    def _rammers(self) -> Ints:
        return self._survey.rams[self.enemies].nonzero()[0]

    @cached_property
    def _rammable(self) -> Flags:
        survey, rammers, reach = self._survey, self._rammers, self._survey.state.ruleset.reach
        rows = self._column[rammers]
        ahead = (self._offsets[rammers] / survey.bow[rows]).real
        faced = ahead >= self._distances[rammers] * math.cos(math.radians(reach.ram_arc))
        return faced & self.in_sight[rammers] & (self.gaps[rammers] <= survey.move[rows] * reach.ram_moves)


def ram_chances(
    survey: Survey, rammer: Ints | int, defence: Ints | int, edge: Floats
) -> tuple[Floats, Floats]:
    """That the target is hurt, and that the rammer is."""
    hand = survey.hand[rammer] + Chances.SUM_OF_TWO
    win = survey.chances.win(hand, defence, edge)
    if survey.state.ruleset.options.ram_tie_hurts == "both":
        return np.ones_like(win), 1 - win
    lose = 1 - survey.chances.win(hand, defence, edge + 1)
    return win + lose, lose
