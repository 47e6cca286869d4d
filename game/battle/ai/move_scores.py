"""Everywhere that one ship could end the turn, and what is known of each spot before others have chosen."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, greatest, least
from game.battle.ai.attack_odds import Strike
from game.battle.ai.candidate_moves import CandidateMoves
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.enemy_exposure import EnemyExposure
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.situation import Situation
from game.battle.ai.zone_values import ZoneValues

RULED_OUT = -1e9
_SPOTS_AT_ONCE = 12
_CLOSING_PULL = 0.1
"""For each full move towards the enemy, however far away."""


class SpotOdds(NamedTuple):
    """Enemy by spot, whatever the range."""

    situation: Situation
    shots: Strike
    capture: Floats | None
    pressure: Floats
    """A power of the value of each enemy's best attack on the ship."""
    pressure_once_fired: Floats | None
    """The same, if firing would change its defences, as by dropping a cloak."""


def _ram_targets(arrays: ShipArrays, row: int, enemies: Ints) -> Ints:
    reach = arrays.state.ruleset.reach
    line = arrays.at[enemies] - arrays.at[row]
    gaps = np.abs(line) - arrays.radius[enemies] - arrays.radius[row]
    faced = np.abs(np.angle(line / arrays.bow[row])) <= math.radians(reach.ram_arc)
    return np.flatnonzero(faced & arrays.on_table[enemies] & (gaps <= arrays.move[row] * reach.ram_moves))


class MoveScores:
    """The spots are the ends of the candidate moves, and after them the far sides of the ram targets."""

    def __init__(
        self,
        arrays: ShipArrays,
        difficulty: Difficulty,
        zones: ZoneValues,
        row: int,
        candidates: CandidateMoves,
        enemies: Ints,
        *,
        may_ram: bool,
    ) -> None:
        self._arrays, self._difficulty = arrays, difficulty
        self.row, self.candidates, self.enemies = row, candidates, enemies
        ship, spots = arrays.ships[row], candidates.ends
        self.ram_targets = _ram_targets(arrays, row, enemies) if may_ram else enemies[:0]
        """Places in `enemies`."""
        if self.ram_targets.size:
            targets = enemies[self.ram_targets]
            line = arrays.at[targets] - arrays.at[row]
            beyond = line / np.abs(line) * (arrays.radius[targets] + ship.radius + 0.01)
            spots = np.concatenate([spots, arrays.at[targets] + beyond])
        self.spots: Spots = spots
        self.exposure = EnemyExposure(arrays, row, spots, enemies)
        self.bias = np.zeros(len(spots))
        """The part of each spot's value that no other ship's choice affects."""
        self.system_gains: Floats | None = None
        """For a ship with a beam or a token to use, the part of each move's bias that is for that."""
        zone_gaps = zones.inches_short(spots, ship.radius)
        if ship.carrier:
            zone_gaps[:, 0] = np.maximum(zone_gaps[:, 0], 0.1)
        self.in_zone: Flags = zone_gaps == 0
        self.zone_nearness = zones.nearness(zone_gaps / arrays.move[row])
        group = arrays.state.group_of(ship) if arrays.attached[row] else [ship]
        self._group = [arrays.row[member.id] for member in group]
        self._reach = float(greatest(np.abs(spots - spots[0])))
        self._odds: tuple[object, SpotOdds] | None = None
        """With all that they were worked out from."""

    def _nearness(self, turns: Floats) -> Floats:
        """What is left of a gain that is this many moves away."""
        return np.exp(turns * math.log(self._difficulty.patience))

    @cached_property
    def _turns_to_fire(self) -> Floats:
        return self.exposure.turns_to_reach(self._arrays.range[self.row])

    @cached_property
    def fire_nearness(self) -> Floats:
        return self._nearness(self._turns_to_fire)

    @cached_property
    def boarding_nearness(self) -> Floats:
        return self._nearness(self.exposure.turns_to_reach(self._arrays.state.ruleset.reach.attach))

    @cached_property
    def ram_nearness(self) -> Floats:
        run_up = self._arrays.move[self.row] * (self._arrays.state.ruleset.reach.ram_moves - 0.5)
        return self._nearness(self.exposure.turns_to_reach(run_up))

    @cached_property
    def closing(self) -> Floats:
        turns = least(self._turns_to_fire)
        closing: Floats = (turns[0] - turns) * _CLOSING_PULL
        return closing

    @cached_property
    def boardable(self) -> Flags:
        arrays, exposure = self._arrays, self.exposure
        if len(self._group) == 1:
            return (exposure.gaps <= arrays.state.ruleset.reach.attach) & exposure.in_sight
        linked = [arrays.row[each.id] for each in arrays.state.attached_to(arrays.ships[self.row])]
        return np.broadcast_to(np.isin(self.enemies, linked)[:, None], exposure.gaps.shape)

    def _pressure(self, situation: Situation) -> Floats:
        pressure: Floats = self.exposure.threats(situation) ** self._difficulty.enemy_focus
        pressure[:, 0] *= self._arrays.on_table[self.row]
        return pressure

    def odds(self, others_at: Spots) -> SpotOdds:
        arrays, row = self._arrays, self.row
        basis: object = arrays.version
        if arrays.minds_friends(row):
            basis = basis, arrays.updates, others_at[:row].tobytes(), others_at[row + 1 :].tobytes()
        if self._odds is None or self._odds[0] != basis:
            situation = Situation(arrays, row, self.spots, others_at)
            pressure, once_fired = self._pressure(situation), None
            if fired := arrays.once_fired.get(row):
                exposed = Situation(arrays, row, self.spots, others_at)
                exposed.ship.ship = fired
                exposed.ship.code = arrays.odds.standing_codes(exposed.ship)[0]
                once_fired = self._pressure(exposed)
            capture = situation.attack("board", self.enemies).lands if arrays.boards[row] else None
            shots = situation.attack("fire", self.enemies).with_shields(
                arrays.shield_worth, self.enemies[:, None]
            )
            self._odds = basis, SpotOdds(situation, shots, capture, pressure, once_fired)
        return self._odds[1]

    def _bases_near(self, others_at: Spots) -> tuple[Spots, Floats]:
        """Where others are or mean to be, within reach of the spots, and the room needed from each."""
        arrays = self._arrays
        there = np.concatenate([arrays.on_table, others_at != arrays.at])
        there.put(self._group, False)
        bases, radius = np.concatenate([arrays.at, others_at]), arrays.ships[self.row].radius
        there &= np.abs(bases - self.spots[0]) < self._reach + radius + arrays.largest_radius
        near = there.nonzero()[0]
        return bases[near], arrays.radius.take(near, mode="wrap") + radius

    def best_free(self, values: Floats, others_at: Spots) -> int:
        """The spot with the highest value that no other base has, or means to have.

        The ship's own spot and a ram's are always free. In a crowd, testing all the rest would be slow.
        """
        moves = range(1, len(self.candidates.ends))
        if (best := int(values.argmax())) not in moves:
            return best
        bases, room = self._bases_near(others_at)
        if not np.count_nonzero(np.abs(self.spots[best] - bases) < room):
            return best
        order = (-values).argsort(kind="stable")
        for first in range(1, len(order), _SPOTS_AT_ONCE):
            spots = order[first : first + _SPOTS_AT_ONCE]
            taken: Flags = np.logical_or.reduce(np.abs(self.spots[spots, None] - bases) < room, axis=1)
            for spot, is_taken in zip(spots.tolist(), taken.tolist(), strict=True):
                if not is_taken or spot not in moves:
                    return int(spot)
        return 0
