"""One ship's attacks, dangers and usefulness at many spots, under any effects. Arrays run enemy by spot."""

from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints
from game.battle.ai.effect_conditions import Encounter, Party, Trial
from game.battle.ai.simple_effects import Bonuses
from game.battle.content.effect_conditions import RollKind
from game.battle.content.effects import ROLL_STATS, Effect, Stat, Topic
from game.battle.rules.abilities import chance_of
from game.battle.rules.contest import pool_of
from game.core.odds import opposed

_WORTH: dict[Topic, float] = {"roll": 1, "dice": 1, "reroll": 0.35, "move": 0.3, "range": 0.4, "trade": 0.2}
"""Of one point of each, in points of bonus to a roll."""
_TRIGGER_WORTH = 2.0
_NEIGHBOURLINESS = 0.6
"""What a ship does for or to its neighbours counts for less than what it gets: they may move."""
_MOST_FAVOUR = 4.0


class Strike(NamedTuple):
    """The chances of an attack, after saves."""

    lands: Floats
    """That the target takes a point, or is captured."""
    second: Floats | float = 0.0
    """That a second point follows the first."""
    recoil: Floats | float = 0.0


_FIELDS = (2, 101, 256, 256, 101, 256, 256, 4096)
"""The sizes of the parts of a roll's code. Signed parts are kept about the middle of theirs."""


@lru_cache(maxsize=8192)
def _win_and_lose(code: int) -> tuple[float, float]:
    adds, die, count, reroll, their_die, their_count, their_reroll, edge = map(
        int, np.unravel_index(code, _FIELDS)
    )
    odds = opposed(
        pool_of(die, count, "sum" if adds else "highest", edge - _FIELDS[-1] // 2, reroll),
        pool_of(their_die, their_count, "highest", 0, their_reroll),
    )
    return float(odds.win), float(odds.lose)


def _worth(effect: Effect) -> float:
    """To the ship that it acts on."""
    if effect.kind == "trigger":
        return _TRIGGER_WORTH * float(chance_of(effect))
    return min(max(effect.amount * _WORTH.get(effect.topic, 0), -2), 2)


class Situation(Bonuses):
    def __init__(self, trial: Trial) -> None:
        self._trial, self._arrays, self._intricacies = trial, trial.arrays, trial.intricacies
        self._me = Party(trial, np.array([[trial.row]]), trial.spots[None])
        self._parties: dict[bytes, Party] = {}
        self._round = self._arrays.state.progress.round
        has_moved = "moved" in self._arrays.ships[trial.row].deeds
        self._moved: Flags = (self._me.at != self._arrays.at[trial.row]) | has_moved
        self.amounts = {
            stat: self._stat(stat) for stat in ("move", "range") if stat in self._intricacies.by_topic
        }

    def _party(self, rows: Ints) -> Party:
        if (key := rows.tobytes()) not in self._parties:
            column = rows.reshape(-1, 1)
            self._parties[key] = Party(self._trial, column, self._trial.others_at[column])
        return self._parties[key]

    def _stat(self, stat: Stat) -> Floats:
        total = np.zeros(len(self._trial.spots))
        for entry in self._intricacies.by_topic[stat]:
            effect, when = entry[0], entry[0].when
            if when.allows_round(self._round) and (met := self._me.standing(entry)) is not None:
                total += effect.amount * (met if when.moved is None else met & (self._moved == when.moved))[0]
        return total

    def _sum(self, party: Party, stat: Stat, encounter: Encounter) -> Ints:
        entries = self._intricacies.by_topic.get(stat, ())
        held = ((entry[0], party.holds(entry, encounter)) for entry in entries)
        amounts = (met * int(effect.amount) for effect, met in held if met is not None)
        return reduce(np.maximum if stat == "reroll" else np.add, amounts, np.zeros((1, 1), np.int64))

    def _chance(self, party: Party, topic: Topic, encounter: Encounter) -> Floats | float:
        chance: Floats | float = 0.0
        for entry in reversed(self._intricacies.by_topic.get(topic, ())):
            if entry[0].kind == "trigger" and (met := party.holds(entry, encounter)) is not None:
                chance = np.where(met, float(chance_of(entry[0])), chance)
        return chance

    def _strike(self, attacker: Party, attack: Encounter) -> Strike:
        intricacies, options, kind, defender = (
            self._intricacies,
            self._arrays.state.ruleset.options,
            attack.kind,
            attack.other,
        )
        defence = Encounter(kind, "defence", attacker, attack.gaps, attack.round, attack.moved)
        bonus, dice, reroll = (self._sum(attacker, stat, attack) for stat in ROLL_STATS)
        their_bonus, their_dice, their_reroll = (self._sum(defender, stat, defence) for stat in ROLL_STATS)
        parts = (
            int(kind == "ram"),
            intricacies.die[attacker.rows],
            dice + (intricacies.dice[attacker.rows] if kind == "fire" else 2),
            reroll,
            intricacies.die[defender.rows],
            their_dice + np.minimum(intricacies.dice[defender.rows], options.elite_defence_dice),
            their_reroll,
            bonus - their_bonus + _FIELDS[-1] // 2,
        )
        codes = np.ravel_multi_index(parts, _FIELDS, mode="clip")
        distinct, places = np.unique(codes.ravel(), return_inverse=True)
        win, lose = np.array(list(map(_win_and_lose, distinct.tolist())))[places].T.reshape(2, *codes.shape)
        if kind == "board":
            return Strike(win)
        unsaved = 1 - self._chance(defender, "save", defence)
        second = self._chance(attacker, "extra_damage", attack) * unsaved
        if kind == "fire":
            return Strike(win * unsaved, second)
        lose = 1 - win if options.ram_tie_hurts == "both" else lose
        return Strike((win + lose) * unsaved, second, lose * (1 - self._chance(attacker, "save", attack)))

    def attack(self, kind: RollKind, targets: Ints) -> Strike:
        """By the ship, from each spot."""
        them = self._party(targets)
        gaps, moved = them.gaps_to_mover * (kind != "board"), self._moved & (kind != "ram")
        return self._strike(self._me, Encounter(kind, "attack", them, gaps, self._round, moved))

    def defence(self, kind: RollKind, attackers: Ints) -> Strike:
        """On the ship, in the enemy's turn. A shooter comes in as little as it must, or as far as it can."""
        arrays, them = self._arrays, self._party(attackers)
        gaps, next_round = them.gaps_to_mover, self._round + (not arrays.values.enemy_follows)
        reach = arrays.range[them.rows] if kind == "fire" else arrays.state.ruleset.reach.attach
        approaches = [gaps if kind == "ram" else np.minimum(gaps, reach)]
        if kind == "fire" and self._intricacies.minds_approach:
            approaches.append(np.minimum(gaps - arrays.move[them.rows], reach))
        first, *others = (
            self._strike(
                them, Encounter(kind, "attack", self._me, end * (kind != "board"), next_round, end < gaps)
            )
            for end in approaches
        )
        return Strike(*map(np.maximum, first, others[0])) if others else first

    def fallout(self, rows: Ints) -> Floats:
        """The value, to the side to act, of each ship's blast. What that sets off in turn is left out."""
        return self._fallout(self._party(rows))

    @property
    def own_fallout(self) -> Floats:
        fallout: Floats = self._fallout(self._me)[0]
        return fallout

    def _fallout(self, party: Party) -> Floats:
        arrays, intricacies, rows = self._arrays, self._intricacies, party.rows
        chances = np.where(party.friendly, intricacies.blasts_friends[rows], intricacies.blasts_enemies[rows])
        values = np.where(arrays.side == arrays.values.side, -arrays.next_hit, arrays.next_hit)
        return party.sum_near(
            intricacies.blast_reach[rows],
            chances * values * np.minimum(intricacies.blast_points[rows], intricacies.hull),
        )

    @cached_property
    def favour(self) -> Floats:  # type: ignore[override]
        trial, intricacies = self._trial, self._intricacies
        others = self._party(trial.bystanders)
        sides = np.where(others.friendly[:, trial.row, None], 1, -1)
        own, theirs = np.zeros(len(trial.spots)), np.zeros(len(trial.spots))
        for entry in intricacies.entries:
            effect, when = entry[0], entry[0].when
            if not when.allows_round(self._round):
                continue
            if (met := self._me.standing(entry)) is not None:
                if effect.topic == "repair" and when.moved is not None:
                    is_hurt = self._arrays.ships[trial.row].is_damaged
                    own += _worth(effect) * is_hurt * (met & (self._moved == when.moved))[0]
                elif effect.aura or when.company or when.touching_cover is not None:
                    own += _worth(effect) * met[0]
            if (effect.aura or when.company) and (met := others.standing(entry)) is not None:
                theirs += _worth(effect) * (met * sides).sum(axis=0)
        favour: Floats = own + np.clip(_NEIGHBOURLINESS * (theirs - theirs[0]), -_MOST_FAVOUR, _MOST_FAVOUR)
        if "blast" in intricacies.by_topic:
            blasts = (self._fallout(others) / intricacies.hull[others.rows]).sum(axis=0)
            favour += _NEIGHBOURLINESS * (blasts - blasts[0] + self.own_fallout / intricacies.hull[trial.row])
        return favour
