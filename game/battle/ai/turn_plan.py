"""A turn's plan: what each ship means to do, chosen in the light of what the others mean to do."""

from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import Floats, Ints, Spots, greatest
from game.battle.ai.attack_values import TIE, AttackValues, Tactic
from game.battle.ai.candidate_moves import CandidateMoves, staying
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.move_scores import MoveScores, SpotOdds
from game.battle.ai.planned_damage import PlannedAttack, PlannedDamage
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.zone_values import MARGIN_INCHES, ZoneValues
from game.battle.model.state import BattleState

_NEAREST_ENEMIES = 18
_SAFE_INCHES = 30


class Attractor(NamedTuple):
    inches: Floats
    """To go, from each cell of the terrain grid."""
    pull: float
    """For each full move nearer."""
    only: str | None = None
    """The one ship that it draws, if not all."""


class Intent(NamedTuple):
    at: complex
    enemies: Ints
    pressure: Floats
    zones: list[bool]
    bound_for: int | None
    tactic: Tactic = "move"
    spot: int = 0
    blow: PlannedAttack | None = None
    value: float = 0.0
    """Of standing there, without this turn's attack."""
    staying_value: float = 0.0
    """The same, of where it is now."""
    own_value: float = 0.0
    """The part of that which is not in the plan's running totals."""
    future_value: float = 0.0
    """What the ship could look forward to if it were wherever it liked."""
    holds_fire: bool = False
    """No shot is worth what firing would do to its defences."""


class TurnPlan:
    def __init__(
        self,
        arrays: ShipArrays,
        difficulty: Difficulty,
        zones: ZoneValues,
        attractors: list[Attractor],
        random: np.random.Generator,
    ) -> None:
        self.arrays, self.difficulty, self.zones = arrays, difficulty, zones
        self._attractors, self._random = attractors, random
        self.planned_damage = PlannedDamage(arrays)
        self.attacks = AttackValues(arrays, self.planned_damage)
        self.intents: dict[int, Intent] = {}
        self.at: Spots = arrays.at.copy()
        """Where each ship is expected to end the turn."""
        self._pressure = np.zeros(len(arrays.ships))
        """For each enemy, the sum of a power of the values of its possible attacks."""
        self._counted = -1
        spent = difficulty.spent_threat if arrays.values.turns_left else 0.0
        self._readiness = np.where(
            arrays.waiting, 1.0, spent if arrays.state.ruleset.options.alternates else 1.0
        )
        self.caution = arrays.values.caution

    def adopt(self, row: int, intent: Intent) -> None:
        self.intents[row], self.at[row] = intent, intent.at
        self._tally(row, intent, 1)
        if intent.blow:
            self.planned_damage.add(row, intent.blow)

    def adopt_where_they_stand(self, rows: Ints, enemies: Ints, pressure: Floats) -> None:
        """For an empty plan. `pressure` runs enemy by ship."""
        arrays, zones = self.arrays, self.zones
        gaps = np.maximum(zones.standing_gaps.T[rows] + MARGIN_INCHES, 0)
        moves, places = arrays.move.tolist(), arrays.at.tolist()
        for row, on_it, to_go in zip(rows.tolist(), pressure.T, gaps.tolist(), strict=True):
            bound_for = to_go.index(min(to_go)) if to_go and min(to_go) <= moves[row] else None
            inside = [gap == 0 for gap in to_go]
            self.intents[row] = Intent(places[row], enemies, on_it, inside, bound_for)
            if bound_for is not None:
                zones.count_in(row, inside, bound_for)
        if rows.size:
            # In order, as `adopt` would add them: `sum` rounds differently.
            self._pressure[enemies] = pressure.cumsum(axis=1)[:, -1]

    def withdraw(self, row: int) -> None:
        if intent := self.intents.pop(row, None):
            self.at[row] = self.arrays.at[row]
            self._tally(row, intent, -1)
            if intent.blow:
                self.planned_damage.remove(row, intent.blow)

    def call_off_attack(self, row: int) -> None:
        if (intent := self.intents[row]).blow:
            self.planned_damage.remove(row, intent.blow)
            self.intents[row] = intent._replace(blow=None)

    def review(self, row: int) -> Intent:
        """Brings the intent of a ship that has finished its turn up to date."""
        self.withdraw(row)
        self.adopt(row, self.choose(self.options(row, staying(self.arrays.at[row])), may_attack=False))
        return self.intents[row]

    def catch_up(self, state: BattleState, changed: list[int]) -> None:
        self.arrays.update(state, changed)
        for row in changed:
            ship = self.arrays.ships[row]
            if not ship.on_table:
                self.withdraw(row)
            if row not in self.intents:
                self.at[row] = self.arrays.at[row]
            if self.arrays.hostile[row] or self.planned_damage.survival[row]:
                self.planned_damage.assess(row)

    def _tally(self, row: int, intent: Intent, sign: int) -> None:
        self._pressure[intent.enemies] += intent.pressure if sign > 0 else -intent.pressure
        self.zones.count_in(row, intent.zones, intent.bound_for, sign)

    def options(
        self, row: int, candidates: CandidateMoves, *, may_ram: bool = False, everywhere: bool = False
    ) -> MoveScores:
        arrays = self.arrays
        enemies = arrays.nearest_enemies(candidates.ends[0], _NEAREST_ENEMIES * (10 if everywhere else 1))
        options = MoveScores(arrays, self.difficulty, self.zones, row, candidates, enemies, may_ram=may_ram)
        options.bias += self._random.random(len(options.spots)) * self.difficulty.noise
        options.bias[0] += TIE
        for attractor in self._attractors:
            if attractor.only not in (None, arrays.ships[row].id):
                continue
            inches = attractor.inches.take(arrays.grid.cells(options.spots), mode="clip")
            options.bias -= (inches - inches[0]) * (attractor.pull / arrays.move[row])
        return options

    def choose(self, options: MoveScores, *, may_attack: bool) -> Intent:
        """The best for a ship that has no intent in the plan."""
        odds = options.odds(self.at)
        hunt, future_value = self._hunt(options, odds)
        own = options.bias + hunt
        if isinstance(favour := odds.situation.favour, np.ndarray) or favour:
            own += self.difficulty.favour * favour
        risk, pressure, toll = self._risk(options, odds.pressure), odds.pressure, None
        standing = own - risk
        pulls = None
        if len(self.zones):
            self._count_enemies()
            now, later = self.zones.gains(options.row)
            pulls = np.array(later)[:, None] * options.zone_nearness
            standing += np.dot(now, options.in_zone) + greatest(pulls)
            future_value += max(later)
        tactic: Tactic
        if may_attack and options.enemies.size:
            if odds.pressure_once_fired is not None:
                toll = np.zeros(len(standing)) + self._risk(options, odds.pressure_once_fired) - risk
            spot, tactic, blow = self.attacks.best(options, odds, standing.copy(), toll, self.at)
            if blow and odds.pressure_once_fired is not None:
                pressure = odds.pressure_once_fired
        else:
            spot, tactic, blow = (
                options.best_free(standing[: len(options.candidates.ends)], self.at),
                "move",
                None,
            )
        return Intent(
            tactic=tactic,
            spot=spot,
            at=complex(options.spots[spot]),
            blow=blow,
            value=float(standing[spot]),
            staying_value=float(standing[0]),
            own_value=float(own[spot]),
            future_value=future_value,
            enemies=options.enemies,
            pressure=pressure[:, spot],
            holds_fire=toll is not None and not blow and bool(toll[spot] > 0),
            zones=options.in_zone[:, spot].tolist(),
            bound_for=None if pulls is None else int(pulls[:, spot].argmax()),
        )

    def prioritise(self) -> None:
        """Marks up the enemies that threaten the planned positions, or stand in the way of a score."""
        # A side in hiding would close in to silence a threat that only closing in creates.
        if not (weight := self.difficulty.priorities) or self.arrays.values.hides:
            return
        self.planned_damage.menace = weight * self.caution * self._replies() * self._readiness
        if len(self.zones):
            self._count_enemies()
            self.planned_damage.obstruction = weight * self.zones.obstruction()
        self.planned_damage.assess_enemies()

    def _replies(self) -> Floats:
        """The value of each enemy's attack on the planned positions."""
        return np.maximum(self._pressure, 0) ** (1 / self.difficulty.enemy_focus)

    def _count_enemies(self) -> None:
        if self._counted != self.planned_damage.version:
            self._counted = self.planned_damage.version
            self.zones.count_enemies(self.planned_damage.survival)

    def _risk(self, options: MoveScores, pressure: Floats) -> Floats | float:
        """An enemy attacks once, so a ship adds risk only so far as it betters the other targets."""
        if not np.count_nonzero(pressure):
            return 0.0
        enemies, root = options.enemies, 1 / self.difficulty.enemy_focus
        others = np.maximum(self._pressure[enemies], 0)[:, None]
        added = (self.planned_damage.strength[enemies] * self._readiness[enemies]) @ (
            (others + pressure) ** root - others**root
        )
        worth = self.arrays.worth[options.row]
        most = 1.5 * max(sum(worth.hits), worth.capture / 2, 0.1)
        risk: Floats = np.tanh(added / most) * (most * self.caution)
        return risk

    def _hunt(self, options: MoveScores, odds: SpotOdds) -> tuple[Floats | float, float]:
        """The enemy's draw at each spot, and the most that it could be anywhere."""
        values, pull = self.arrays.values, self.difficulty.hunt_pull
        if not (values.turns_left and options.enemies.size):
            return 0.0, 0.0
        if values.hides:
            return np.minimum(options.exposure.gaps.min(axis=0), _SAFE_INCHES) * 0.1, 0.0
        draws, best = self.attacks.later(options, odds)
        return draws * pull + (options.closing if values.turns_left > 1 else 0), best * pull

    def exchange(self) -> float:
        """The expected value of the planned attacks."""
        recoil = sum(intent.blow.recoil for intent in self.intents.values() if intent.blow)
        return float(self.planned_damage.expected.sum()) - recoil

    def promise(self) -> float:
        """What the ships bound for zones may score in later rounds."""
        self._count_enemies()
        return self.zones.promised() / 2

    def total(self) -> float:
        """The value of the whole plan, to compare it with another."""
        zones = self.zones
        self._count_enemies()
        reply = self.planned_damage.strength @ self._replies()
        return float(
            self.exchange()
            - self.arrays.values.caution * reply
            + sum(intent.own_value for intent in self.intents.values())
            + sum(zones.value(zone, zones.present[zone]) for zone in range(len(zones)))
            + self.promise()
        )
