"""The odds of many attacks at once. The rules work out each distinct one, and it is kept.

A ship's hand is written as a code: its die, its dice, and above those a bit for each effect that holds.
"""

from functools import cache, lru_cache
from threading import Lock
from typing import NamedTuple, get_args

import numpy as np

from game.battle.ai.array_types import Floats, Ints
from game.battle.ai.subjects import Mover, Others
from game.battle.content.effect_conditions import About, Fact, Moment, Role, RollKind
from game.battle.content.ruleset import Options
from game.battle.geometry.measure import EPSILON
from game.battle.model.effects_in_play import EffectInPlay, EffectsInPlay
from game.battle.rules.abilities import likelihood
from game.battle.rules.contest import Hand, hand_of
from game.battle.rules.damage import harm_odds
from game.core.odds import opposed

_DICE_BITS = 9
_MOST_BITS = 31
"""For one hand, if two are to fit one of numpy's integers."""
_SLOTS = 3001
"""A prime that is far from a power of 2, so that the pairs of hands in one question seldom share a slot."""
_FEW, _MOST_ANSWERS = 24, 400
"""Questions about so few hands a side come up again and again, so their answers are kept whole."""
_SORTED_BY: tuple[About, ...] = ("roll",)

_Bits = list[tuple[EffectInPlay, int]]


class Strike(NamedTuple):
    """The chances of an attack, after saves."""

    lands: Floats
    """That the target takes a point, or is captured."""
    second: Floats | float = 0.0
    """That a second point follows the first."""
    recoil: Floats | float = 0.0
    drains: Floats | float = 0.0
    """That the target pays a counter to stop the point."""
    spreads: Floats | float = 0.0
    """That the shot splashes."""

    def with_shields(self, worth: Floats, rows: Ints | int) -> "Strike":
        """Counting a point that is paid for as a share of one that lands. `worth` has each ship's share."""
        if isinstance(self.drains, float):
            return self
        return self._replace(lands=self.lands + self.drains * worth[rows])


class Approach(NamedTuple):
    """How the attacker comes to an attack."""

    round: int
    moved: Fact = False
    gap: Fact = 0.0


def dice_code(die: int, dice: int) -> int:
    return die * 4 + dice


def _written(codes: Fact) -> object:
    """As a key. None if they are too many to be worth one."""
    if not isinstance(codes, np.ndarray):
        return codes
    return (codes.shape, codes.tobytes()) if codes.size <= _FEW and not codes.dtype.hasobject else None


def _asks_only(each: EffectInPlay, *abouts: About) -> bool:
    when = each.effect.when
    return not each.is_local and len(when.keys_about(*abouts)) == len(when.conditions)


class AttackOdds:
    def __init__(self, effects: EffectsInPlay, options: Options) -> None:
        self._options = options
        rolled = (each for each in effects.all if each.effect.rolls)
        bits = {each: 1 << place for place, each in enumerate(rolled, _DICE_BITS)}
        self._width = _DICE_BITS + len(bits)
        self.code_type = np.int64 if self._width <= _MOST_BITS else object
        self._fixed = [(each, bit) for each, bit in bits.items() if _asks_only(each, "roll")]
        self._settled = [(each, bit) for each, bit in bits.items() if _asks_only(each, "roll", "friends")]
        self._standing = cache(self._standing_bits)
        self._bits = {roll: [(each, bits[each]) for each in found] for roll, found in effects.by_roll.items()}
        self._to_test = cache(self._untested)
        self.mind_approach = {
            kind
            for (kind, _), found in effects.by_roll.items()
            if any(each.effect.when.moved is not None or each.effect.when.other for each in found)
        }
        """The kinds of attack in which it can matter how far the attacker comes in."""
        self._hand = lru_cache(maxsize=1024)(self._decoded)
        self._has_every_part = any(each.effect.spend or each.effect.topic == "splash" for each in bits)
        self._slots = {kind: self._empty_slots(kind) for kind in get_args(RollKind)}
        """For each remainder, the last pair of codes that left it, and the parts of that pair's `Strike`."""
        self._answers: dict[object, Strike] = {}
        self._lock = Lock()
        """Battles share the slots, and a program may play several at once."""

    def _empty_slots(self, kind: RollKind) -> tuple[Ints, list[Floats]]:
        """A part that is always 0 is left to its default, which spares its users an array."""
        may_follow_up = any(each.effect.kind == "trigger" for each, _ in self._bits[kind, "attack"])
        count = len(Strike._fields) if self._has_every_part else 3 if kind == "ram" else 1 + may_follow_up
        return np.zeros(_SLOTS, self.code_type), list(np.zeros((count, _SLOTS)))

    def _with_bits(self, code: Fact, bits: _Bits, ship: Mover | Others, now: Moment) -> Fact:
        for each, bit in bits:
            if (met := each.holds(ship, now, _SORTED_BY)) is not False:
                code = code + (np.array(met, object) if self.code_type is object else met) * bit
        return code

    def _standing_bits(self, design: str) -> tuple[_Bits, _Bits]:
        fixed = [pair for pair in self._fixed if pair[0].may_be_for(design)]
        return fixed, [pair for pair in self._settled if pair[0].may_be_for(design) and pair not in fixed]

    def standing_codes(self, ship: Mover) -> tuple[int, Fact]:
        """The part of its code that holds wherever it goes, and the part that no enemy's move changes."""
        bits, more = self._standing(ship.design)
        fixed = dice_code(ship.die, ship.ship.dice) + sum(bit for each, bit in bits if each.reaches(ship))
        return fixed, self._with_bits(fixed, more, ship, Moment(0)) if more else fixed

    def _untested(self, kind: RollKind, role: Role, player: int | None, design: str) -> _Bits:
        """What `standing_codes` leaves out: for a player's `Mover`, or with no player for `Others`."""
        known = self._fixed if player else self._settled
        bits = (pair for pair in self._bits[kind, role] if pair not in known)
        return [
            (each, bit)
            for each, bit in bits
            if not player or (player in each.subjects and each.may_be_for(design))
        ]

    def _code(
        self, kind: RollKind, role: Role, ship: Mover | Others, other: Mover | Others, approach: Approach
    ) -> Fact:
        if not (bits := self._to_test(kind, role, ship.player, ship.design)):
            return ship.code
        now = Moment(approach.round, approach.moved, kind, role, other, approach.gap - EPSILON)
        return self._with_bits(ship.code, bits, ship, now)

    def strike(
        self, kind: RollKind, attacker: Mover | Others, target: Mover | Others, approach: Approach
    ) -> Strike:
        attack = self._code(kind, "attack", attacker, target, approach)
        return self.between(kind, attack, self._code(kind, "defence", target, attacker, approach))

    def between(self, kind: RollKind, attack: Fact, defence: Fact) -> Strike:
        """For hands written as codes. The arrays may be shared, so they must not be changed."""
        question = kind, _written(attack), _written(defence)
        if None in question:
            return self._looked_up(kind, attack, defence)
        if (answer := self._answers.get(question)) is None:
            if len(self._answers) >= _MOST_ANSWERS:
                self._answers.clear()
            answer = self._answers[question] = self._looked_up(kind, attack, defence)
        return answer

    def _looked_up(self, kind: RollKind, attack: Fact, defence: Fact) -> Strike:
        codes = (attack << self._width) + defence
        (kept, parts), slots = self._slots[kind], codes % _SLOTS
        if self.code_type is object:
            slots = slots.astype(np.int64)
        with self._lock:
            if (found := kept.take(slots)).tobytes() != codes.tobytes():
                for code in set(codes[found != codes].tolist()):
                    kept[code % _SLOTS] = code
                    for part, chance in zip(parts, self._exact(kind, code), strict=False):
                        part[code % _SLOTS] = chance
                if np.count_nonzero(kept.take(slots) != codes):  # Two of them share a slot.
                    distinct, places = np.unique(codes, return_inverse=True)
                    chances = np.array([self._exact(kind, code) for code in distinct.tolist()]).T
                    return Strike(*chances[: len(parts), places.reshape(codes.shape)])
            return Strike(*[part.take(slots) for part in parts])

    def _decoded(self, kind: RollKind, role: Role, code: int) -> Hand:
        held = [each.effect for each, bit in self._bits[kind, role] if code & bit]
        die, dice = divmod(code % (1 << _DICE_BITS), 4)
        return hand_of(kind, role, die, dice, held, self._options)

    def _exact(self, kind: RollKind, code: int) -> tuple[float, ...]:
        attacker, target = divmod(code, 1 << self._width)
        attack, defence = self._hand(kind, "attack", attacker), self._hand(kind, "defence", target)
        if "forbid" in attack.used or "forbid" in defence.used:
            return (0.0,) * len(Strike._fields)
        odds = opposed(attack.pool, defence.pool)
        lands, second, recoils = map(float, harm_odds(attack, defence))
        drains = 1 - lands if defence.save and defence.save.spend else 0.0
        if kind != "ram":
            win, spreads = float(odds.win), float(likelihood(attack.splash.chance)) if attack.splash else 0.0
            return win * lands, second, 0.0, win * drains, win * spreads
        clash = odds.lose + odds.tie if self._options.ram_tie_hurts == "both" else odds.lose
        struck = float(odds.win + clash)
        return struck * lands, second, float(clash) * recoils, struck * drains, 0.0


attack_odds_for = lru_cache(maxsize=16)(AttackOdds)
