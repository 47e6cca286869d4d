"""One ship at each of many spots, against the enemies near it. Arrays run enemy by spot."""

import math
from functools import cached_property

import numpy as np

from game.ai.arrays import Flags, Floats, Ints, Spots
from game.ai.chart import SOLID
from game.ai.situation import Strike
from game.ai.strikes import incoming, outgoing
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

    def shots(self, bonuses: Bonuses) -> Strike:
        """Whatever the range."""
        return outgoing(self._survey, "fire", self.row, bonuses, self._column)

    def capture_chances(self, bonuses: Bonuses) -> Floats:
        return outgoing(self._survey, "board", self.row, bonuses, self._column).lands

    def threats(self, bonuses: Bonuses) -> Floats:
        """The value of the best attack that each enemy could make on the ship."""
        survey, column, row = self._survey, self._column, self.row
        hits = survey.worth[row].hits
        hit = max(0.0, (hits[0] + sum(hits) / len(hits)) / 2)
        second = max(0.0, hits[1]) if len(hits) > 1 else 0.0
        shot = incoming(survey, "fire", row, bonuses, column)
        threats: Floats = self._exposure * (shot.lands * (hit + second * shot.second))
        if (boarders := self._boarders).size:
            odds = incoming(survey, "board", row, bonuses, column[boarders]).lands
            threats[boarders] = np.maximum(threats[boarders], self._boardable * (odds * survey.capture[row]))
        if (rammers := self._rammers).size:
            rows = column[rammers]
            ram = incoming(survey, "ram", row, bonuses, rows)
            gain = ram.lands * (hit + second * ram.second) - ram.recoil * survey.next_hit[rows]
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
