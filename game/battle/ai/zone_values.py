"""What one more ship is worth at each scoring zone."""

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
_BERTHS = np.concatenate([[0], 0.55 * ring(3), 0.98 * ring(6, 0.5)])


def _likely(lead: float, doubt: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / (2 * doubt))


def _circle(zone: Zone, more: float = 0) -> tuple[complex, float]:
    left, _, right, _ = zone.shape.bounds
    return complex(*zone.shape.centre), (right - left) / 2 + more


def _points(hold: Hold, round_: int, last: int) -> int:
    return hold.points * (hold.from_round <= round_ and (round_ <= last or isinstance(hold, WantedZone)))


def _weights(arrays: ShipArrays, holds: list[Hold]) -> Floats:
    for hold in holds:
        if hold.count not in arrays.zone_weights:
            weights = np.array([weight_in(hold, ship) for ship in arrays.ships], float)
            arrays.zone_weights[hold.count] = weights / weights.mean()
    return np.array([arrays.zone_weights[hold.count] for hold in holds]).reshape(-1, len(arrays.ships))


class ZoneValues:
    """A side scores as its turn starts: our ships first deny the enemy, then must outlast its reply."""

    def __init__(
        self, arrays: ShipArrays, difficulty: Difficulty, zones: list[tuple[Hold, Zone, Floats]]
    ) -> None:
        self._arrays, self._difficulty = arrays, difficulty
        values, now = arrays.values, arrays.state.progress.round
        self._holds = [hold for hold, _, _ in zones]
        self._routes = [routes for _, _, routes in zones]
        theirs = now if values.enemy_follows else now + 1
        last = now + values.turns_left
        self._denied = [_points(hold, theirs, last) for hold in self._holds]
        self._held = [_points(hold, now + 1, last) for hold in self._holds]
        self._later = [
            hold.points * min(2, max(0, values.turns_left - 1 + values.enemy_follows)) for hold, _, _ in zones
        ]
        sought = {each.place: None for each in values.aims.errands if isinstance(each.place, Zone)}
        self._circles = [_circle(zone) for _, zone, _ in zones]
        self._circles += [_circle(zone, more) for zone in sought for more in (0, _RIM_INCHES)]
        self.present = np.zeros(len(zones))
        """Our ships that mean to end the turn at each zone."""
        self.bound_for = np.zeros(len(zones))
        """Those, and the ones on their way."""
        self.emphasis = np.ones(len(zones))
        gaps = self.gaps(arrays.at) - arrays.radius
        self.weights = _weights(arrays, self._holds)
        """Zone by ship: what each counts for there, in ships of a middling size."""
        holders = (gaps <= 0) & arrays.on_table
        self._holders = holders * self.weights
        reach = (gaps <= arrays.move) & ~holders
        self._comers = (reach * self.weights) * (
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
        cells = self._arrays.grid.cells(spots)
        gaps = np.array([routes.take(cells, mode="clip") for routes in self._routes])
        return gaps.reshape(len(self), len(spots))

    def inches_short(self, spots: Spots, radius: Floats | float) -> Floats:
        return np.maximum(self.gaps(spots) - (radius - MARGIN_INCHES), 0)

    def nearness(self, moves: Floats) -> Floats:
        """What is left of a zone's later scores, for a ship that is this many moves from it."""
        return np.exp(moves * math.log(self._difficulty.patience))

    def berths(self, near: complex, reach: float) -> Spots:
        """Spots worth trying in the zones within reach, and the middles of the others."""
        spots = [
            centre + _BERTHS * size * np.exp(1j * np.angle(near - centre) + 1j * np.pi / 6)
            if abs(centre - near) < reach + size
            else np.array([centre])
            for centre, size in self._circles
        ]
        return np.concatenate(spots) if spots else np.zeros(0, complex)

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
            for zone, ships in enumerate(self.present.tolist())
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
        return sum(self.promise(zone, ships) for zone, ships in enumerate(self.bound_for.tolist()))

    def expected_score(self, side: int, round_: int, survival: Floats) -> float:
        """For a side whose turn comes next, given each enemy's chance to outlast this one."""
        arrays = self._arrays
        counts = {
            each: self._holders @ (survival * (arrays.side == each)) for each in arrays.state.setup.sides
        }
        counts[arrays.values.side] = self.present
        leads = counts.pop(side) - np.max(list(counts.values()), axis=0)
        return sum(
            hold.points * _likely(lead - 0.5, _SCORING_DOUBT)
            for hold, lead in zip(self._holds, leads.tolist(), strict=True)
            if round_ >= hold.from_round
        )

    def gains(self, row: int) -> tuple[Floats, Floats]:
        """From this ship's being at each zone now, and from its being on its way."""
        counts = self.weights[:, row].tolist(), self.present.tolist(), self.bound_for.tolist()
        gains = []
        for zone, (weight, present, bound) in enumerate(zip(*counts, strict=True)):
            if (key := (zone, weight, present, bound, self._opposition[zone])) not in self._gains:
                self._gains[key] = (
                    self.value(zone, present + weight) - self.value(zone, present),
                    self.promise(zone, bound + weight) - self.promise(zone, bound),
                )
            gains.append(self._gains[key])
        now, later = np.multiply(np.array(gains).T, self.emphasis, order="C")
        return now, later


class RoundEndZoneValues(ZoneValues):
    """Every side scores as the round ends, and only enemies that are yet to act can change the count."""

    def __init__(
        self, arrays: ShipArrays, difficulty: Difficulty, zones: list[tuple[Hold, Zone, Floats]]
    ) -> None:
        super().__init__(arrays, difficulty, zones)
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
