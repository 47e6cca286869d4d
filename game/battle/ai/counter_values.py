"""What counters are worth, read from the effects that ask for them and spend them."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_systems import Delivery
from game.battle.model.effects_in_play import EffectsInPlay
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import fitted
from game.battle.rules.counters import counted, price_of

_POINT_OF_HULL = 0.4
"""What a point of a counter is worth, beside a point of damage."""
_TURNS_AHEAD = 6
_HIT = 0.5
"""Roughly the chance that a shot wins its roll."""
_LASTING, _FLEETING = 0.5, 0.03
"""A hit that a shield stops, beside one on the hull: if the shield stays down, and if it is back in time."""


@lru_cache(maxsize=256)
def _sign(effects: EffectsInPlay, counter: str) -> int:
    """1 if a ship is better off with more of it, such as shields, and -1 if with less, such as heat."""
    votes = 0.0
    for effect in (each.effect for each in effects.all if each.effect.kind != "count"):
        for amounts, way in ((effect.when.has + effect.spend, 1), (effect.when.lacks, -1)):
            votes += sum(
                way * math.copysign(1, effect.size) for name, _ in amounts if name.lower() == counter
            )
    return (votes > 0) - (votes < 0)


def good_of(state: BattleState, changes: Iterable[Amount], ship: Ship | None = None) -> float:
    """In points of hull. With a ship, only what would change on it counts."""
    good = 0
    for change in changes:
        number = change.number
        if ship:
            number = event.value - ship.count(change.counter) if (event := counted(ship, change)) else 0
        good += _sign(state.effects, change.counter.lower()) * number
    return good * _POINT_OF_HULL


def harm_of(state: BattleState, effect: Delivery, ship: Ship | None = None) -> float:
    """In points of hull, if it lands. It is negative for help."""
    return min(effect.damage, ship.hull if ship else effect.damage) - good_of(state, effect.add, ship)


def _each_turn(state: BattleState, ship: Ship, counter: str) -> float:
    """What is added as its turn starts. What depends on anything counts for half."""
    return sum(
        number * (0.5 if effect.when.conditions else 1)
        for effect in (each.effect for each in fitted(state, ship, "count"))
        if effect.kind == "count" and effect.on == "turn_start"
        for name, number in effect.add
        if name.lower() == counter.lower()
    )


def scarcity(
    state: BattleState, ship: Ship, costs: Iterable[Amount], turns_left: int, uses: float = 1
) -> float:
    """The share of its later `uses` a turn that the ship could not pay for, after paying these costs now."""
    turns, worst = min(turns_left, _TURNS_AHEAD), 0.0
    for name, number in costs if turns else ():
        if (carried := ship.carried(name)) and _sign(state.effects, name.lower()) * number < 0:
            room = carried.value if number < 0 else carried.counter.most - carried.value
            later = room / abs(number) - 1 - turns * _each_turn(state, ship, name) / number
            worst = max(worst, 1 - max(0, later) / (turns * uses) if room else 0)
    return worst


def costs_of_firing(state: BattleState, ship: Ship) -> list[Amount]:
    """Those that every shot has, whatever its target."""
    effects = [
        each.effect
        for each in state.effects.by_roll["fire", "attack"]
        if (each.effect.spend or each.effect.kind == "count")
        and not each.is_local
        and ship.fits(each.effect.when, each.subjects)
        and not each.effect.when.keys_about("attack")
    ]
    counts = (each for each in effects if each.kind == "count" and (each.on, each.to) == ("attack", "self"))
    spent = [amount for _, amount in price_of(ship, *effects)]
    return spent + [change for each in counts for change in each.add]


def _at_least(hits: float, shots: int) -> float:
    ways = sum(
        math.comb(shots, k) * _HIT**k * (1 - _HIT) ** (shots - k)
        for k in range(min(math.ceil(hits), shots + 1))
    )
    return 1 - ways


def worth_of_stripping(state: BattleState, ship: Ship, other_shots: int, turns_left: int) -> float:
    """A hit that the ship pays a counter to stop, beside one on its hull.

    It is worth a whole hit if the other shots then get through, and half of one if the counter stays lost.
    """
    for save in (each.effect for each in fitted(state, ship, "save")):
        if save.spend and ship.has(save.spend):
            name, number = min(save.spend, key=lambda each: ship.count(each.counter) // each.number)
            lasts = _at_least(_each_turn(state, ship, name) / number, other_shots) if turns_left else 0
            return max(_FLEETING, _at_least(ship.count(name) // number, other_shots), _LASTING * lasts)
    return _LASTING
