"""What a ship's attacks would add to the plan, in this turn and in later ones."""

from typing import Literal

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, greatest
from game.battle.ai.attack_odds import Strike
from game.battle.ai.enemy_exposure import EnemyExposure
from game.battle.ai.move_scores import RULED_OUT, MoveScores, SpotOdds
from game.battle.ai.planned_damage import PlannedAttack, PlannedDamage
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.situation import Situation
from game.battle.content.effect_conditions import RollKind
from game.battle.rules.abilities import stretch

Tactic = Literal["move", "fire_first", "move_first", "ram"]

TIE = 0.02
"""Values closer than this are equal."""
_THRIFT = 0.7
_RAM_SET_UP = 0.5
"""The chance that a ship lined up for a ram is still there next turn."""


def _entry(values: Floats | float, shape: tuple[int, ...], *index: int) -> float:
    if isinstance(values, float):
        return values
    return float((values if values.shape == shape else np.broadcast_to(values, shape))[index])


class AttackValues:
    def __init__(self, arrays: ShipArrays, planned_damage: PlannedDamage) -> None:
        self._arrays, self._planned_damage = arrays, planned_damage
        self._strikes: dict[object, Strike] = {}
        self._strikes_after = arrays.updates

    def _from_here(self, row: int, kind: RollKind, targets: Ints) -> Strike:
        """Choosing a spot, a heading and a target all ask the same."""
        arrays = self._arrays
        if self._strikes_after != arrays.updates:
            self._strikes, self._strikes_after = {}, arrays.updates
        if (key := (row, kind, targets.tobytes(), arrays.at.item(row))) not in self._strikes:
            self._strikes[key] = Situation(arrays, row).attack_from_here(kind, targets)
        return self._strikes[key]

    def ram_gains(self, row: int, targets: Ints) -> tuple[Floats, Strike, Floats]:
        """For each target: the net value, the chances, and the expected cost to the rammer."""
        arrays, planned_damage = self._arrays, self._planned_damage
        ram = self._from_here(row, "ram", targets).with_shields(arrays.shield_worth, targets)
        blow = planned_damage.hit[targets] + ram.second * planned_damage.second_hit[targets]
        cost = ram.recoil * arrays.next_hit[row]
        if planned_damage.minds_blasts:
            impact = Situation(arrays, row, arrays.at[targets])
            kills = planned_damage.killing[targets] + ram.second * planned_damage.crippling[targets]
            blow = blow + kills * np.broadcast_to(impact.fallout(targets), (len(targets),) * 2).diagonal()
            cost = cost - ram.recoil * (arrays.ships[row].hull == 1) * impact.own_fallout()
        return ram.lands * blow - cost, ram, cost

    def shot_gains(
        self,
        exposure: EnemyExposure,
        situation: Situation,
        chances: Floats,
        shots: Strike,
        in_reach: Flags | None = None,
    ) -> Floats:
        """Whatever the range, but only roughly where not `in_reach`. `chances` are after cover."""
        second = shots.second
        arrays, planned_damage, enemies = self._arrays, self._planned_damage, exposure.enemies
        hit = planned_damage.hit[enemies, None]
        if not isinstance(second, float) or second:
            hit = hit + second * planned_damage.second_hit[enemies, None]
        if planned_damage.minds_blasts:
            kills = planned_damage.killing[enemies, None] + second * planned_damage.crippling[enemies, None]
            hit = hit + kills * situation.fallout(enemies)
        gains: Floats = chances * hit
        for index in arrays.attached[enemies].nonzero()[0].tolist():
            if arrays.hostile[enemies[index]] and (in_reach is None or np.count_nonzero(in_reach[index])):
                gains[index] += self._stray_gain(exposure.row, enemies[index]) * exposure.in_sight[index]
        if arrays.minds_weapons:
            gains += shots.spreads * exposure.aim * situation.spread(enemies) - self._price_of_shot(
                exposure.row
            )
            gains *= arrays.shots[exposure.row]
        return gains

    def _price_of_shot(self, row: int) -> float:
        """A ship that will run short keeps its shots for targets that are nearly as good as the usual one."""
        arrays = self._arrays
        if not (arrays.thrift[row] and arrays.hostile.any()):
            return 0.0
        usual = arrays.odds.between("fire", arrays.settled_code[row], arrays.settled_code[arrays.hostile])
        gains = (usual.lands + usual.drains / 2) * arrays.next_hit[arrays.hostile]
        return _THRIFT * float(arrays.thrift[row] * gains.mean())

    def _stray_gain(self, row: int, target: int) -> float:
        arrays = self._arrays
        linked = np.array(
            [arrays.row[each.id] for each in arrays.state.attached_to(arrays.ships[target])], int
        )
        if not linked.size:
            return 0.0
        chances = self._from_here(row, "fire", linked).lands
        values = np.where(arrays.hostile[linked], self._planned_damage.hit[linked], -arrays.next_hit[linked])
        return float(chances @ values) / len(linked) / 2

    def later(self, options: MoveScores, odds: SpotOdds) -> tuple[Floats, float]:
        """The draw of later turns' attacks at each spot, and the most that it could be anywhere."""
        arrays, planned_damage, row, enemies = (
            self._arrays,
            self._planned_damage,
            options.row,
            options.enemies,
        )
        survival = planned_damage.survival[enemies]
        hit = (arrays.next_hit[enemies] * (0.3 + 0.7 * survival) * arrays.hostile[enemies])[:, None]
        gains = (odds.shots.lands + 0.05) * hit
        draws, best = gains * options.fire_nearness, greatest(gains, None)
        if odds.capture is not None:
            gains = odds.capture * planned_damage.capture[enemies, None]
            draws, best = (
                np.maximum(draws, gains * options.boarding_nearness),
                max(best, greatest(gains, None)),
            )
        if arrays.ships[row].spec.ram:
            gains = self.ram_gains(row, enemies)[0][:, None] * _RAM_SET_UP
            draws, best = np.maximum(draws, gains * options.ram_nearness), max(best, greatest(gains, None))
        return greatest(draws), float(best)

    def best(
        self, options: MoveScores, odds: SpotOdds, values: Floats, toll: Floats | None, others_at: Spots
    ) -> tuple[int, Tactic, PlannedAttack | None]:
        """The spot and the attack that are worth most together, given what each spot is worth alone.

        `toll` is the risk that attacking would add at each.
        """
        arrays, exposure, row, enemies = self._arrays, options.exposure, options.row, options.enemies
        ship, count, usual = arrays.ships[row], len(options.candidates.ends), options.candidates.usual
        beyond = exposure.gaps - (ship.hull_class.range + odds.situation.ship.added("range"))
        extra_range = stretch(arrays.state, ship, "range")
        in_reach = beyond <= max(0, extra_range)
        if not (
            options.ram_targets.size
            or np.count_nonzero(in_reach)
            or (odds.capture is not None and np.count_nonzero(options.boardable))
        ):
            return options.best_free(values, others_at), "move", None
        chances, second = odds.shots.lands * exposure.aim, odds.shots.second
        gains = (
            chances * 0
            if ship.host
            else self.shot_gains(exposure, odds.situation, chances, odds.shots, in_reach)
        )
        best = fire = gains * (beyond <= 0)
        first_target = int(fire[:, 0].argmax())
        before_moving = max(0.0, fire[first_target, 0]) if ship.on_table else 0.0
        if extra_range:
            fire[:, 0] = gains[:, 0] * (beyond[:, 0] <= extra_range)
        if odds.capture is not None and not ship.shots_left:
            best = np.maximum(
                fire, odds.capture * options.boardable * self._planned_damage.capture[enemies, None]
            )
        after_moving = greatest(best)
        after_moving[0] *= ship.on_table
        attacks = np.maximum(after_moving, before_moving)
        if toll is not None:
            attacks = np.where(attacks > 0, attacks - toll, 0).clip(0)
            values[count:] -= toll[count:]
        values[:usual] += attacks[:usual]
        if options.ram_targets.size:
            ram_gains, ram, recoils = self.ram_gains(row, enemies[options.ram_targets])
            is_sound = exposure.in_sight[options.ram_targets, 0] & (ram_gains > 0)
            values[count:] += np.where(is_sound, ram_gains, RULED_OUT)
        spot = options.best_free(values, others_at)
        if spot >= count:
            index = spot - count
            extra = _entry(ram.second, ram_gains.shape, index)
            target = int(enemies[options.ram_targets[index]])
            return (
                spot,
                "ram",
                PlannedAttack(target, float(ram.lands[index]), extra, recoil=float(recoils[index])),
            )
        if spot >= usual or attacks[spot] <= 0:
            return spot, "move", None
        if before_moving > 0 and before_moving + TIE >= after_moving[spot]:
            target, chance = int(enemies[first_target]), float(chances[first_target, 0])
            return (
                spot,
                "fire_first",
                PlannedAttack(target, chance, _entry(second, chances.shape, first_target, 0)),
            )
        index = int(best[:, spot].argmax())
        if odds.capture is not None and best[index, spot] > fire[index, spot]:
            chance = _entry(odds.capture, best.shape, index, spot)
            return spot, "move_first", PlannedAttack(int(enemies[index]), chance, captures=True)
        extra = _entry(second, chances.shape, index, spot)
        return spot, "move_first", PlannedAttack(int(enemies[index]), float(chances[index, spot]), extra)
