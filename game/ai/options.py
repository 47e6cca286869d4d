"""Everywhere that one ship could end the turn, and what is known of each spot before others have chosen."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.ai.arrays import Flags, Floats, Ints, Spots
from game.ai.courses import Courses
from game.ai.doctrine import Doctrine
from game.ai.situation import Strike
from game.ai.survey import Survey
from game.ai.talents import Bonuses
from game.ai.vantage import Vantage
from game.ai.zones import Zones

RULED_OUT = -1e9
_CLOSING_PULL = 0.1
"""For each full move towards the enemy, however far away."""


@dataclass(frozen=True)
class SpotOdds:
    """Enemy by spot, whatever the range."""

    bonuses: Bonuses
    shots: Strike
    capture: Floats | None
    pressure: Floats
    """A power of the value of each enemy's best attack on the ship."""


def _ram_targets(survey: Survey, row: int, enemies: Ints) -> Ints:
    reach = survey.state.ruleset.reach
    line = survey.at[enemies] - survey.at[row]
    gaps = np.abs(line) - survey.radius[enemies] - survey.radius[row]
    faced = np.abs(np.angle(line / survey.bow[row])) <= math.radians(reach.ram_arc)
    return np.flatnonzero(faced & survey.on_table[enemies] & (gaps <= survey.move[row] * reach.ram_moves))


class Options:
    """The spots are the ends of the courses, and after them the far sides of the ram targets."""

    def __init__(
        self,
        survey: Survey,
        doctrine: Doctrine,
        zones: Zones,
        row: int,
        courses: Courses,
        enemies: Ints,
        *,
        may_ram: bool,
    ) -> None:
        self._survey, self._doctrine = survey, doctrine
        self.row, self.courses, self.enemies = row, courses, enemies
        ship, spots = survey.ships[row], courses.ends
        self.ram_targets = _ram_targets(survey, row, enemies) if may_ram else enemies[:0]
        """Places in `enemies`."""
        if self.ram_targets.size:
            targets = enemies[self.ram_targets]
            line = survey.at[targets] - survey.at[row]
            beyond = line / np.abs(line) * (survey.radius[targets] + ship.radius + 0.01)
            spots = np.concatenate([spots, survey.at[targets] + beyond])
        self.spots: Spots = spots
        self.vantage = Vantage(survey, row, spots, enemies)
        self.bias = np.zeros(len(spots))
        """The part of each spot's value that no other ship's choice affects."""
        zone_gaps = zones.inches_short(spots, ship.radius)
        if ship.carrier:
            zone_gaps[:, 0] = np.maximum(zone_gaps[:, 0], 0.1)
        self.in_zone: Flags = zone_gaps == 0
        self.zone_nearness = self._nearness(zone_gaps / survey.move[row])
        group = survey.state.group_of(ship) if survey.attached[row] else [ship]
        self._group = [survey.row[member.id] for member in group]
        self._reach = np.abs(spots - spots[0]).max()
        self._odds: tuple[int, SpotOdds] | None = None

    def _nearness(self, turns: Floats) -> Floats:
        """What is left of a gain that is this many moves away."""
        return np.exp(turns * math.log(self._doctrine.patience))

    @cached_property
    def _turns_to_fire(self) -> Floats:
        return self.vantage.turns_to_reach(self._survey.range[self.row])

    @cached_property
    def fire_nearness(self) -> Floats:
        return self._nearness(self._turns_to_fire)

    @cached_property
    def boarding_nearness(self) -> Floats:
        return self._nearness(self.vantage.turns_to_reach(self._survey.state.ruleset.reach.attach))

    @cached_property
    def ram_nearness(self) -> Floats:
        run_up = self._survey.move[self.row] * (self._survey.state.ruleset.reach.ram_moves - 0.5)
        return self._nearness(self.vantage.turns_to_reach(run_up))

    @cached_property
    def closing(self) -> Floats:
        turns = self._turns_to_fire.min(axis=0)
        closing: Floats = (turns[0] - turns) * _CLOSING_PULL
        return closing

    @cached_property
    def boardable(self) -> Flags:
        survey, vantage = self._survey, self.vantage
        if len(self._group) == 1:
            return (vantage.gaps <= survey.state.ruleset.reach.attach) & vantage.in_sight
        linked = [survey.row[each.id] for each in survey.state.linked_to(survey.ships[self.row])]
        return np.broadcast_to(np.isin(self.enemies, linked)[:, None], vantage.gaps.shape)

    def odds(self, others_at: Spots) -> SpotOdds:
        survey, vantage, row = self._survey, self.vantage, self.row
        if self._odds is None or self._odds[0] != survey.version or survey.talents(row).depend_on_place:
            bonuses = survey.bonuses_at(row, self.spots, others_at)
            pressure = vantage.threats(bonuses) ** self._doctrine.enemy_focus
            pressure[:, 0] *= survey.on_table[row]
            capture = vantage.capture_chances(bonuses) if survey.boards[row] else None
            self._odds = survey.version, SpotOdds(bonuses, vantage.shots(bonuses), capture, pressure)
        return self._odds[1]

    def taken(self, others_at: Spots) -> Flags:
        """The spots that another base has, or means to have."""
        survey, spots = self._survey, self.spots
        there = survey.on_table.copy()
        there[self._group] = False
        going = others_at != survey.at
        bases = np.concatenate([survey.at[there], others_at[going]])
        room = np.concatenate([survey.radius[there], survey.radius[going]]) + survey.radius[self.row]
        near = np.abs(bases - spots[0]) < room + self._reach
        taken: Flags = (np.abs(spots - bases[near, None]) < room[near, None]).any(axis=0)
        taken[0] = taken[len(self.courses.ends) :] = False
        return taken
