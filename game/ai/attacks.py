"""What a ship's attacks would add to the plan, in this turn and in later ones."""

from typing import Literal

import numpy as np

from game.ai.arrays import Floats, Ints
from game.ai.options import RULED_OUT, Options, SpotOdds
from game.ai.salvos import Blow, Salvos
from game.ai.situation import Situation, Strike
from game.ai.strikes import from_here
from game.ai.survey import Survey
from game.ai.talents import Bonuses
from game.ai.vantage import Vantage
from game.battle.rules.abilities import stretch

Tactic = Literal["move", "fire_first", "move_first", "ram"]

TIE = 0.02
"""Values closer than this are equal."""
_RAM_SET_UP = 0.5
"""The chance that a ship lined up for a ram is still there next turn."""


def _entry(values: Floats | float, shape: tuple[int, ...], *index: int) -> float:
    return values if isinstance(values, float) else float(np.broadcast_to(values, shape)[index])


class Attacks:
    def __init__(self, survey: Survey, salvos: Salvos) -> None:
        self._survey, self._salvos = survey, salvos

    def ram_gains(self, row: int, targets: Ints) -> tuple[Floats, Strike, Floats]:
        """For each target: the net value, the chances, and the expected cost to the rammer."""
        survey, salvos = self._survey, self._salvos
        ram = from_here(survey, "ram", row, targets)
        blow = salvos.hit[targets] + ram.second * salvos.second_hit[targets]
        cost = ram.recoil * survey.next_hit[row]
        if salvos.minds_blasts and (impact := survey.situation(row, survey.at[targets])):
            kills = salvos.killing[targets] + ram.second * salvos.crippling[targets]
            blow = blow + kills * impact.fallout(targets).diagonal()
            cost = cost - ram.recoil * (survey.ships[row].hull == 1) * impact.own_fallout
        return ram.lands * blow - cost, ram, cost

    def shot_gains(
        self, vantage: Vantage, bonuses: Bonuses, chances: Floats, second: Floats | float
    ) -> Floats:
        """Whatever the range. `chances` allow for cover, and `second` is that of a second point."""
        survey, salvos, enemies = self._survey, self._salvos, vantage.enemies
        hit = salvos.hit[enemies, None]
        if not isinstance(second, float) or second:
            hit = hit + second * salvos.second_hit[enemies, None]
        if salvos.minds_blasts and isinstance(bonuses, Situation):
            kills = salvos.killing[enemies, None] + second * salvos.crippling[enemies, None]
            hit = hit + kills * bonuses.fallout(enemies)
        gains: Floats = chances * hit
        for index in (survey.attached & survey.hostile)[enemies].nonzero()[0].tolist():
            gains[index] += self._stray_gain(vantage.row, enemies[index]) * vantage.in_sight[index]
        return gains

    def _stray_gain(self, row: int, target: int) -> float:
        survey = self._survey
        linked = np.array([survey.row[each.id] for each in survey.state.linked_to(survey.ships[target])], int)
        if not linked.size:
            return 0.0
        chances = from_here(survey, "fire", row, linked).lands
        values = np.where(survey.hostile[linked], self._salvos.hit[linked], -survey.next_hit[linked])
        return float(chances @ values) / len(linked) / 2

    def later(self, options: Options, odds: SpotOdds) -> tuple[Floats, float]:
        """The draw of later turns' attacks at each spot, and the most that it could be anywhere."""
        survey, salvos, row, enemies = self._survey, self._salvos, options.row, options.enemies
        hit = (survey.next_hit * (0.3 + 0.7 * salvos.survival) * survey.hostile)[enemies, None]
        gains = (odds.shots.lands + 0.05) * hit
        draws, best = gains * options.fire_nearness, gains.max()
        if odds.capture is not None:
            gains = odds.capture * salvos.capture[enemies, None]
            draws, best = np.maximum(draws, gains * options.boarding_nearness), max(best, gains.max())
        if survey.ships[row].spec.ram:
            gains = self.ram_gains(row, enemies)[0][:, None] * _RAM_SET_UP
            draws, best = np.maximum(draws, gains * options.ram_nearness), max(best, gains.max())
        return draws.max(axis=0), float(best)

    def best(self, options: Options, odds: SpotOdds, values: Floats) -> tuple[int, Tactic, Blow | None]:
        """The spot and the attack that are worth most together, given what each spot is worth alone."""
        survey, vantage, row, enemies = self._survey, options.vantage, options.row, options.enemies
        ship, count, usual = survey.ships[row], len(options.courses.ends), options.courses.usual
        chances, second = odds.shots.lands * vantage.aim, odds.shots.second
        gains = chances * 0 if ship.host else self.shot_gains(vantage, odds.bonuses, chances, second)
        beyond = vantage.gaps - (ship.hull_class.range + odds.bonuses["range"])
        best = fire = gains * (beyond <= 0)
        first_target = int(fire[:, 0].argmax())
        before_moving = max(0.0, fire[first_target, 0]) if ship.on_table else 0.0
        if extra_range := stretch(survey.state, ship, "range"):
            fire[:, 0] = gains[:, 0] * (beyond[:, 0] <= extra_range)
        if odds.capture is not None:
            best = np.maximum(fire, odds.capture * options.boardable * self._salvos.capture[enemies, None])
        after_moving = best.max(axis=0)
        after_moving[0] *= ship.on_table
        values[:usual] += np.maximum(after_moving[:usual], before_moving)
        if options.ram_targets.size:
            ram_gains, ram, recoils = self.ram_gains(row, enemies[options.ram_targets])
            is_sound = vantage.in_sight[options.ram_targets, 0] & (ram_gains > 0)
            values[count:] += np.where(is_sound, ram_gains, RULED_OUT)
        spot = int(values.argmax())
        if spot >= count:
            index = spot - count
            extra = _entry(ram.second, ram_gains.shape, index)
            target = int(enemies[options.ram_targets[index]])
            return spot, "ram", Blow(target, float(ram.lands[index]), extra, recoil=float(recoils[index]))
        if spot >= usual or max(before_moving, after_moving[spot]) <= 0:
            return spot, "move", None
        if before_moving > 0 and before_moving + TIE >= after_moving[spot]:
            target, chance = int(enemies[first_target]), float(chances[first_target, 0])
            return spot, "fire_first", Blow(target, chance, _entry(second, chances.shape, first_target, 0))
        index = int(best[:, spot].argmax())
        if odds.capture is not None and best[index, spot] > fire[index, spot]:
            chance = float(np.broadcast_to(odds.capture, best.shape)[index, spot])
            return spot, "move_first", Blow(int(enemies[index]), chance, captures=True)
        extra = _entry(second, chances.shape, index, spot)
        return spot, "move_first", Blow(int(enemies[index]), float(chances[index, spot]), extra)
