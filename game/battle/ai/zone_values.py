"""What one more ship is worth at each scoring zone."""

import cmath
import math

import numpy as np

from game.battle.ai.aims import WantedZone
from game.battle.ai.array_types import Floats, Spots, ring
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.content.scenario import Hold
from game.battle.content.table import Zone
from game.battle.rules.scoring import weight_in

MARGIN_INCHES = 0.16
"""Covers the terrain grid's error, so that a ship meant to touch a zone does."""
_DENIAL_DOUBT, _SCORING_DOUBT = 0.3, 0.18
_LEVEL = 0.1
"""Counts closer than this are a tie, which scores for nobody."""
_RIM_INCHES = 0.3
"""A base this far outside a zone still touches it, where others have filled the inside."""
_BERTHS = np.concatenate([[0], 0.55 * ring(3), 0.98 * ring(6, 0.5)]).tolist()


def _likely(lead: float, doubt: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / (2 * doubt))


def _circle(zone: Zone, more: float = 0) -> tuple[complex, float]:
    left, _, right, _ = zone.shape.bounds
    return complex(*zone.shape.centre), (right - left) / 2 + more


def _points(hold: Hold, round_: int, last: int) -> int:
    return hold.points * (hold.from_round <= round_ and (round_ <= last or isinstance(hold, WantedZone)))


def _weights(arrays: ShipArrays, holds: list[Hold]) -> tuple[Floats, list[list[float]]]:
    """Zone by ship, and the same as plain numbers, ship by zone."""
    if (key := tuple([hold.count for hold in holds])) not in arrays.zone_weights:
        counts = [[weight_in(hold, ship) for ship in arrays.ships] for hold in holds]
        weights = np.array(counts, float).reshape(len(holds), len(arrays.ships))
        weights /= weights.mean(axis=1, keepdims=True)
        arrays.zone_weights[key] = weights, weights.T.tolist()
    return arrays.zone_weights[key]


class ZoneValues:
    """A side scores as its turn starts: our ships first deny the enemy, then must outlast its reply."""

    def __init__(
        self, arrays: ShipArrays, difficulty: Difficulty, zones: list[tuple[Hold, Zone]], routes: Floats
    ) -> None:
        """`routes` runs zone by cell of the terrain grid."""
        self._arrays, self._difficulty = arrays, difficulty
        values, now = arrays.values, arrays.state.progress.round
        self._holds = [hold for hold, _ in zones]
        self._routes = routes
        theirs = now if values.enemy_follows else now + 1
        last = now + values.turns_left
        self._denied = [_points(hold, theirs, last) for hold in self._holds]
        self._held = [_points(hold, now + 1, last) for hold in self._holds]
        self._later = [
            hold.points * min(2, max(0, values.turns_left - 1 + values.enemy_follows)) for hold in self._holds
        ]
        sought = {each.place: None for each in values.aims.errands if isinstance(each.place, Zone)}
        self._circles = [_circle(zone) for _, zone in zones]
        self._circles += [_circle(zone, more) for zone in sought for more in (0, _RIM_INCHES)]
        self.present = [0.0] * len(zones)
        """Our ships that mean to end the turn at each zone."""
        self.bound_for = [0.0] * len(zones)
        """Those, and the ones on their way."""
        self.emphasis = (1.0,) * len(zones)
        self.standing_gaps = gaps = self.gaps(arrays.at) - arrays.radius
        """Zone by ship: the inches from its base, as the plan begins."""
        weights, self.weights = _weights(arrays, self._holds)
        """Ship by zone: what each counts for there, in ships of a middling size."""
        holders = (gaps <= 0) & arrays.on_table
        self._holders = holders * weights
        reach = (gaps <= arrays.move) & ~holders
        self._comers = (reach * weights) * (
            difficulty.reinforcement / np.sqrt(np.maximum(reach.sum(axis=0), 1))
        )
        self._rivals = [arrays.side == side for side in arrays.state.setup.sides if side != values.side]
        self._opposition: list[tuple[float, float]] = []
        self._gains: dict[tuple[object, ...], tuple[float, float]] = {}
        """Most ships' choices leave most zones as they were."""

    def __len__(self) -> int:
        return len(self._routes)

    def gaps(self, spots: Spots) -> Floats:
        """Zone by spot: the inches to go."""
        return self._routes.take(self._arrays.grid.cells(spots), axis=1, mode="clip")

    def inches_short(self, spots: Spots, radius: Floats | float) -> Floats:
        return np.maximum(self.gaps(spots) - (radius - MARGIN_INCHES), 0)

    def nearness(self, moves: Floats) -> Floats:
        """What is left of a zone's later scores, for a ship that is this many moves from it."""
        return np.exp(moves * math.log(self._difficulty.patience))

    def berths(self, near: complex, reach: float) -> Spots:
        """Spots worth trying in the zones within reach, and the middles of the others."""
        spots = []
        for centre, size in self._circles:
            if abs(centre - near) < reach + size:
                turned = cmath.rect(size, cmath.phase(near - centre) + math.pi / 6)
                spots += [centre + berth * turned for berth in _BERTHS]
            else:
                spots.append(centre)
        return np.array(spots, complex)

    def count_enemies(self, survival: Floats) -> None:
        """Given each ship's chance to outlast this turn."""
        strength = survival * self._arrays.hostile
        counts = [
            zip((self._holders @ alive).tolist(), (self._comers @ alive).tolist(), strict=True)
            for alive in (strength * rival for rival in self._rivals)
        ]
        self._opposition = [max(rivals) for rivals in zip(*counts, strict=True)]

    def obstruction(self) -> Floats:
        """For each ship, what the zones would gain us if it were gone."""
        gains = [
            self.value(zone, ships, -0.7) - self.value(zone, ships, 0.3)
            for zone, ships in enumerate(self.present)
        ]
        obstruction: Floats = np.array(gains) @ self._holders
        return obstruction

    def value(self, zone: int, ships: float, more_enemies: float = 0.0) -> float:
        there, coming = self._opposition[zone]
        there = max(0.0, there + more_enemies)
        denied = _likely(ships - there + 0.5, _DENIAL_DOUBT) if there > 0 else 1.0
        held = _likely(0.85 * ships - there - coming - 0.3, self._difficulty.zone_doubt) if ships else 0.0
        return self._difficulty.zone_weight * (
            self._difficulty.denial * self._denied[zone] * denied + self._held[zone] * held
        )

    def promise(self, zone: int, ships: float) -> float:
        """The value for later rounds, which is far less sure."""
        there, coming = self._opposition[zone]
        doubt = 1 + (there + coming) / 4
        held = _likely(ships - there - coming - 0.3, doubt)
        return self._difficulty.zone_pull * self._later[zone] * held

    def promised(self) -> float:
        return sum(self.promise(zone, ships) for zone, ships in enumerate(self.bound_for))

    def expected_score(self, side: int, round_: int, survival: Floats) -> float:
        """For a side whose turn comes next, given each enemy's chance to outlast this one."""
        arrays = self._arrays
        counts = {
            each: self._holders @ (survival * (arrays.side == each)) for each in arrays.state.setup.sides
        }
        counts[arrays.values.side] = np.array(self.present)
        leads = counts.pop(side) - np.max(list(counts.values()), axis=0)
        return sum(
            hold.points * _likely(lead - 0.5, _SCORING_DOUBT)
            for hold, lead in zip(self._holds, leads.tolist(), strict=True)
            if round_ >= hold.from_round
        )

    def count_in(self, row: int, inside: list[bool], bound_for: int | None, sign: int = 1) -> None:
        """With a `sign` of -1, it counts the ship out again."""
        for zone, weight in enumerate(self.weights[row]):
            if inside[zone]:
                self.present[zone] += sign * weight
            if zone == bound_for:
                self.bound_for[zone] += sign * weight

    def gains(self, row: int) -> tuple[list[float], list[float]]:
        """From this ship's being at each zone now, and from its being on its way."""
        now, later = [], []
        for zone, weight in enumerate(self.weights[row]):
            present, bound = self.present[zone], self.bound_for[zone]
            if not (gains := self._gains.get(key := (zone, weight, present, bound, self._opposition[zone]))):
                gains = self._gains[key] = (
                    self.value(zone, present + weight) - self.value(zone, present),
                    self.promise(zone, bound + weight) - self.promise(zone, bound),
                )
            now.append(gains[0] * self.emphasis[zone])
            later.append(gains[1] * self.emphasis[zone])
        return now, later


class RoundEndZoneValues(ZoneValues):
    """Every side scores as the round ends, and only enemies that are yet to act can change the count."""

    def __init__(
        self, arrays: ShipArrays, difficulty: Difficulty, zones: list[tuple[Hold, Zone]], routes: Floats
    ) -> None:
        super().__init__(arrays, difficulty, zones, routes)
        state, values = arrays.state, arrays.values
        yet_to_act = np.count_nonzero(arrays.waiting & arrays.hostile)
        self._comers = self._comers * arrays.waiting
        self._doubt = _SCORING_DOUBT + difficulty.zone_doubt * min(1, int(yet_to_act) / 5) / 2
        self._held = [hold.points * (hold.from_round <= state.progress.round) for hold in self._holds]
        self._later = [hold.points * min(2, values.turns_left) for hold in self._holds]

    def value(self, zone: int, ships: float, more_enemies: float = 0.0) -> float:
        there, coming = self._opposition[zone]
        enemies = max(0.0, there + more_enemies) + coming
        held = _likely(ships - enemies - _LEVEL, self._doubt) * min(1.0, 4 * ships)
        lost = _likely(enemies - ships - _LEVEL, self._doubt) * min(1.0, 2 * enemies)
        return self._difficulty.zone_weight * self._held[zone] * (held - lost)

    def nearness(self, moves: Floats) -> Floats:
        """Each move nearer is one more round there, however far off, so a slow ship sets out too."""
        if not self._arrays.state.setup.rounds:
            return super().nearness(moves)
        return np.maximum(1 - moves / (self._arrays.values.turns_left + 0.5), 0)
