"""A turn's plan: what each ship means to do, chosen in the light of what the others mean to do."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.ai.arrays import Flags, Floats, Ints, Spots
from game.ai.courses import Courses, staying
from game.ai.doctrine import Doctrine
from game.ai.salvos import Blow, Salvos
from game.ai.survey import Survey
from game.ai.talents import Bonuses
from game.ai.vantage import Vantage, ram_chances
from game.ai.zones import Zones
from game.battle.rules.abilities import stretch
from game.battle.state import BattleState

_NEAREST_ENEMIES = 18
_CLOSING_PULL = 0.1
"""For each full move towards the enemy, however far away."""
_RAM_SET_UP = 0.5
"""The chance that a ship lined up for a ram is still there next turn."""
_TIE = 0.02
RULED_OUT = -1e9

Tactic = Literal["move", "fire_first", "move_first", "ram"]


@dataclass(frozen=True)
class Lure:
    inches: Floats
    """To go, from each cell of the chart."""
    pull: float
    """For each full move nearer."""


@dataclass
class Options:
    """Where one ship could end the turn: its courses, and after them the far sides of its ram targets."""

    courses: Courses
    vantage: Vantage
    ram_targets: Ints
    """Among the vantage's enemies."""
    zone_gaps: Floats
    bias: Floats
    """The part of each spot's value that no other ship's choice affects."""
    group: list[int]
    reach: float
    """From the first spot to the furthest."""


@dataclass(frozen=True)
class Intent:
    tactic: Tactic
    spot: int
    at: complex
    blow: Blow | None
    value: float
    """Of standing there, without this turn's attack."""
    own_value: float
    """The part of that which is not in the plan's running totals."""
    prospects: float
    """What the ship could look forward to if it were wherever it liked."""
    enemies: Ints
    pressure: Floats
    zones: Flags
    bound_for: int | None


class Plan:
    def __init__(
        self,
        survey: Survey,
        doctrine: Doctrine,
        zones: Zones,
        lures: list[Lure],
        random: np.random.Generator,
    ) -> None:
        self.survey, self.doctrine, self.zones = survey, doctrine, zones
        self._lures, self._random = lures, random
        self.salvos = Salvos(survey)
        self.intents: dict[int, Intent] = {}
        self.at: Spots = survey.at.copy()
        """Where each ship is expected to end the turn."""
        self._pressure = np.zeros(len(survey.ships))
        """For each enemy, the sum of a power of the values of its possible attacks."""
        self._counted = -1
        self.caution = survey.stakes.caution

    def adopt(self, row: int, intent: Intent) -> None:
        self.intents[row], self.at[row] = intent, intent.at
        self._tally(intent, 1)
        if intent.blow:
            self.salvos.add(row, intent.blow)

    def withdraw(self, row: int) -> None:
        if intent := self.intents.pop(row, None):
            self.at[row] = self.survey.at[row]
            self._tally(intent, -1)
            if intent.blow:
                self.salvos.remove(row, intent.blow)

    def review(self, row: int) -> Intent:
        """Brings the intent of a ship that has finished its turn up to date."""
        self.withdraw(row)
        self.adopt(row, self.choose(self.options(row, staying(self.survey.at[row])), may_attack=False))
        return self.intents[row]

    def catch_up(self, state: BattleState, changed: list[int]) -> None:
        self.survey.update(state, changed)
        for row in changed:
            ship = self.survey.ships[row]
            if not ship.on_table:
                self.withdraw(row)
            if row not in self.intents:
                self.at[row] = self.survey.at[row]
            if self.survey.hostile[row] or self.salvos.survival[row]:
                self.salvos.assess(row)

    def _tally(self, intent: Intent, sign: int) -> None:
        self._pressure[intent.enemies] += sign * intent.pressure
        self.zones.present += sign * intent.zones
        if intent.bound_for is not None:
            self.zones.bound_for[intent.bound_for] += sign

    def options(
        self, row: int, courses: Courses, *, may_ram: bool = False, everywhere: bool = False
    ) -> Options:
        survey = self.survey
        spots, ship = courses.ends, survey.ships[row]
        enemies = survey.nearest_enemies(spots[0], _NEAREST_ENEMIES * (10 if everywhere else 1))
        targets = self._ram_targets(row, enemies) if may_ram else enemies[:0]
        if targets.size:
            rows = enemies[targets]
            line = survey.at[rows] - survey.at[row]
            beyond = line / np.abs(line) * (survey.radius[rows] + ship.radius + 0.01)
            spots = np.concatenate([spots, survey.at[rows] + beyond])
        bias = self._random.random(len(spots)) * self.doctrine.noise
        bias[0] += _TIE
        for lure in self._lures:
            inches = lure.inches.take(survey.chart.cells(spots), mode="clip")
            bias -= (inches - inches[0]) * (lure.pull / survey.move[row])
        group = (
            [survey.row[each.id] for each in survey.state.group_of(ship)] if survey.attached[row] else [row]
        )
        vantage = Vantage(survey, row, spots, enemies)
        zone_gaps, reach = self.zones.inches_short(spots, ship.radius), np.abs(spots - spots[0]).max()
        if ship.carrier:
            zone_gaps[:, 0] = np.maximum(zone_gaps[:, 0], 0.1)
        return Options(courses, vantage, targets, zone_gaps, bias, group, reach)

    def _ram_targets(self, row: int, enemies: Ints) -> Ints:
        survey, reach = self.survey, self.survey.state.ruleset.reach
        line = survey.at[enemies] - survey.at[row]
        gaps = np.abs(line) - survey.radius[enemies] - survey.radius[row]
        faced = np.abs(np.angle(line / survey.bow[row])) <= math.radians(reach.ram_arc)
        return np.flatnonzero(faced & survey.on_table[enemies] & (gaps <= survey.move[row] * reach.ram_moves))

    def choose(self, options: Options, *, may_attack: bool) -> Intent:
        """The best for a ship that has no intent in the plan."""
        survey, vantage = self.survey, options.vantage
        row, enemies = vantage.row, vantage.enemies
        bonuses = survey.bonuses_at(row, vantage.spots, self.at)
        shots = vantage.hit_chances(bonuses)
        pressure = vantage.threats(bonuses) ** self.doctrine.enemy_focus
        pressure[:, 0] *= survey.on_table[row]
        hunt, best_hunt = self._hunt(vantage, bonuses, shots)
        own = options.bias + hunt + self.doctrine.favour * bonuses.favour
        standing = own - self._risk(vantage, pressure)
        pulls, best_pull = None, 0.0
        if len(self.zones):
            self._count_enemies()
            now, later = self.zones.gains()
            pulls = later[:, None] * self._waiting(options.zone_gaps / survey.move[row])
            standing += now @ (options.zone_gaps == 0) + pulls.max(axis=0)
            best_pull = float(later.max())
        values = standing + self._crowding(options)
        tactic: Tactic = "move"
        blow = None
        if may_attack and enemies.size:
            spot, tactic, blow = self._choose_attack(options, bonuses, shots, values)
        else:
            spot = int(values[: len(options.courses.ends)].argmax())
        return Intent(
            tactic=tactic,
            spot=spot,
            at=complex(vantage.spots[spot]),
            blow=blow,
            value=float(standing[spot]),
            own_value=float(own[spot]),
            prospects=best_hunt + best_pull,
            enemies=enemies,
            pressure=pressure[:, spot],
            zones=options.zone_gaps[:, spot] == 0,
            bound_for=None if pulls is None else int(pulls[:, spot].argmax()),
        )

    def _count_enemies(self) -> None:
        if self._counted != self.salvos.version:
            self._counted = self.salvos.version
            self.zones.count_enemies(self.salvos.survival)

    def _waiting(self, turns: Floats) -> Floats:
        """What is left of a gain that is this many moves away."""
        return np.exp(turns * math.log(self.doctrine.patience))

    def _crowding(self, options: Options) -> Floats:
        """Rules out the spots that another base has, or means to have."""
        survey, spots, count = self.survey, options.vantage.spots, len(options.courses.ends)
        there = survey.on_table.copy()
        there[options.group] = False
        going = self.at != survey.at
        bases = np.concatenate([survey.at[there], self.at[going]])
        room = (
            np.concatenate([survey.radius[there], survey.radius[going]]) + survey.radius[options.vantage.row]
        )
        near = np.abs(bases - spots[0]) < room + options.reach
        taken: Flags = (np.abs(spots - bases[near, None]) < room[near, None]).any(axis=0)
        taken[0] = taken[count:] = False
        return taken * RULED_OUT

    def _risk(self, vantage: Vantage, pressure: Floats) -> Floats:
        """An enemy attacks once, so a ship adds risk only so far as it betters the other targets."""
        enemies, root = vantage.enemies, 1 / self.doctrine.enemy_focus
        others = np.maximum(self._pressure[enemies, None], 0)
        added = self.salvos.strength[enemies] @ ((others + pressure) ** root - others**root)
        worth = self.survey.worth[vantage.row]
        most = 1.5 * max(sum(worth.hits), worth.capture / 2, 0.1)
        risk: Floats = np.tanh(added / most) * (most * self.caution)
        return risk

    def _hunt(self, vantage: Vantage, bonuses: Bonuses, shots: Floats) -> tuple[Floats | float, float]:
        """The draw of later turns' attacks at each spot, and the most that it could be anywhere."""
        survey, row, enemies = self.survey, vantage.row, vantage.enemies
        stakes, reach = survey.stakes, survey.state.ruleset.reach
        if not (stakes.turns_left and enemies.size):
            return 0.0, 0.0
        if stakes.hides:
            return np.minimum(vantage.gaps.min(axis=0), 30) * 0.1, 0.0
        hit = (survey.next_hit * (0.3 + 0.7 * self.salvos.survival) * survey.hostile)[enemies, None]
        turns = vantage.turns_to_reach(survey.range[row])
        gains = (shots + 0.05) * hit
        draws, best = gains * self._waiting(turns), gains.max()
        if survey.boards[row]:
            gains = vantage.capture_chances(bonuses) * self.salvos.capture[enemies, None]
            draws = np.maximum(draws, gains * self._waiting(vantage.turns_to_reach(reach.attach)))
            best = max(best, gains.max())
        if survey.ships[row].spec.ram:
            gains = self.ram_gains(row, enemies)[0][:, None] * _RAM_SET_UP
            run_up = vantage.turns_to_reach(survey.move[row] * (reach.ram_moves - 0.5))
            draws, best = np.maximum(draws, gains * self._waiting(run_up)), max(best, gains.max())
        closing = turns.min(axis=0)
        urge = (closing[0] - closing) * (_CLOSING_PULL if stakes.turns_left > 1 else 0)
        return draws.max(axis=0) * self.doctrine.hunt_pull + urge, float(best) * self.doctrine.hunt_pull

    def ram_gains(self, row: int, targets: Ints) -> tuple[Floats, Floats, Floats]:
        """For each target: the net value, the chance to hurt it, and the expected cost to the rammer."""
        survey, salvos = self.survey, self.salvos
        edge = survey.bonus["ram", "attack"][row] - survey.bonus["ram", "defence"][targets]
        strikes, recoils = ram_chances(survey, row, survey.defence_hand[targets], edge)
        blow = salvos.hit[targets] + survey.bonus["ram", "extra_damage"][row] * salvos.second_hit[targets]
        cost = recoils * survey.next_hit[row]
        return strikes * blow - cost, strikes, cost

    def shot_gains(self, vantage: Vantage, bonuses: Bonuses, chances: Floats) -> Floats:
        """Whatever the range. `chances` allow for cover."""
        survey, salvos, enemies = self.survey, self.salvos, vantage.enemies
        extra = bonuses["fire", "extra_damage"]
        gains: Floats = chances * (salvos.hit[enemies, None] + extra * salvos.second_hit[enemies, None])
        for index in (survey.attached[enemies] & survey.hostile[enemies]).nonzero()[0].tolist():
            gains[index] += self._stray_gain(vantage.row, enemies[index]) * vantage.in_sight[index]
        return gains

    def _stray_gain(self, row: int, target: int) -> float:
        survey = self.survey
        linked = np.array([survey.row[each.id] for each in survey.state.linked_to(survey.ships[target])], int)
        if not linked.size:
            return 0.0
        edge = survey.bonus["fire", "attack"][row] - survey.bonus["fire", "defence"][linked]
        chances = survey.chances.win(survey.fire_hand[row], survey.defence_hand[linked], edge)
        values = np.where(survey.hostile[linked], self.salvos.hit[linked], -survey.next_hit[linked])
        return float(chances @ values) / len(linked) / 2

    def _choose_attack(
        self, options: Options, bonuses: Bonuses, shots: Floats, values: Floats
    ) -> tuple[int, Tactic, Blow | None]:
        survey, vantage = self.survey, options.vantage
        row, enemies, ship = vantage.row, vantage.enemies, survey.ships[vantage.row]
        count, usual = len(options.courses.ends), options.courses.usual
        chances = shots * vantage.aim
        gains = self.shot_gains(vantage, bonuses, chances) if not ship.host else chances * 0
        beyond = vantage.gaps - (ship.hull_class.range + bonuses["range"])
        fire = gains * (beyond <= 0)
        first_target = int(fire[:, 0].argmax())
        first = max(0.0, fire[first_target, 0]) if ship.on_table else 0.0
        fire[:, 0] = gains[:, 0] * (beyond[:, 0] <= stretch(survey.state, ship, "range"))
        best = fire
        if survey.boards[row]:
            captures = vantage.capture_chances(bonuses) * self._boardable(options)
            best = np.maximum(fire, captures * self.salvos.capture[enemies, None])
        after = np.maximum(best.max(axis=0), 0)
        after[0] *= ship.on_table
        values[:usual] += np.maximum(after[:usual], first)
        if options.ram_targets.size:
            ram_gains, strikes, recoils = self.ram_gains(row, enemies[options.ram_targets])
            values[count:] += ram_gains + RULED_OUT * ~(
                vantage.in_sight[options.ram_targets, 0] & (ram_gains > 0)
            )
        spot = int(values.argmax())
        if spot >= count:
            index, extra = spot - count, survey.bonus["ram", "extra_damage"][row]
            target = int(enemies[options.ram_targets[index]])
            return (
                spot,
                "ram",
                Blow(target, float(strikes[index]), float(extra), recoil=float(recoils[index])),
            )
        if spot >= usual or max(first, after[spot]) <= 0:
            return spot, "move", None
        extra = min(1.0, float(survey.bonus["fire", "extra_damage"][row]))
        if first + _TIE >= after[spot] and first > 0:
            return (
                spot,
                "fire_first",
                Blow(int(enemies[first_target]), float(chances[first_target, 0]), extra),
            )
        index = int(best[:, spot].argmax())
        if best[index, spot] > fire[index, spot]:
            return spot, "move_first", Blow(int(enemies[index]), float(captures[index, spot]), captures=True)
        return spot, "move_first", Blow(int(enemies[index]), float(chances[index, spot]), extra)

    def _boardable(self, options: Options) -> Flags:
        survey, vantage = self.survey, options.vantage
        if len(options.group) == 1:
            return (vantage.gaps <= survey.state.ruleset.reach.attach) & vantage.in_sight
        linked = [survey.row[each.id] for each in survey.state.linked_to(survey.ships[vantage.row])]
        return np.broadcast_to(np.isin(vantage.enemies, linked)[:, None], vantage.gaps.shape)

    def exchange(self) -> float:
        """The expected value of the planned attacks."""
        recoil = sum(intent.blow.recoil for intent in self.intents.values() if intent.blow)
        return float(self.salvos.expected.sum()) - recoil

    def total(self) -> float:
        """The value of the whole plan, to compare it with another."""
        zones = self.zones
        self._count_enemies()
        reply = self.salvos.strength @ np.maximum(self._pressure, 0) ** (1 / self.doctrine.enemy_focus)
        return float(
            self.exchange()
            - self.survey.stakes.caution * reply
            + sum(intent.own_value for intent in self.intents.values())
            + sum(zones.value(zone, zones.present[zone]) for zone in range(len(zones)))
            + sum(zones.promise(zone, zones.bound_for[zone]) for zone in range(len(zones))) / 2
        )
