"""The chances of attacks between one ship and a column of others: from tables, if every effect is plain."""

import numpy as np

from game.battle.ai.array_types import Floats, Ints
from game.battle.ai.effect_evaluator import Situation, Strike
from game.battle.ai.odds_tables import OddsTables
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.simple_effects import Bonuses
from game.battle.content.effect_conditions import RollKind


def _from_tables(
    arrays: ShipArrays,
    kind: RollKind,
    attacker: Ints | int,
    defender: Ints | int,
    edge: Floats,
    extra: Floats | float,
) -> Strike:
    chances, defence = arrays.chances, arrays.defence_hand[defender]
    if kind == "fire":
        return Strike(chances.win(arrays.fire_hand[attacker], defence, edge), extra)
    if kind == "board":
        return Strike(chances.win(arrays.hand[attacker] + OddsTables.BEST_OF_TWO, defence, edge))
    hand = arrays.hand[attacker] + OddsTables.SUM_OF_TWO
    win = chances.win(hand, defence, edge)
    if arrays.state.ruleset.options.ram_tie_hurts == "both":
        return Strike(np.ones_like(win), extra, 1 - win)
    lose = 1 - chances.win(hand, defence, edge + 1)
    return Strike(win + lose, extra, lose)


def outgoing(arrays: ShipArrays, kind: RollKind, row: int, bonuses: Bonuses, targets: Ints) -> Strike:
    if isinstance(bonuses, Situation):
        return bonuses.attack(kind, targets)
    edge = bonuses[kind, "attack"] - arrays.bonus[kind, "defence"][targets]
    return _from_tables(arrays, kind, row, targets, edge, bonuses[kind, "extra_damage"])


def incoming(arrays: ShipArrays, kind: RollKind, row: int, bonuses: Bonuses, attackers: Ints) -> Strike:
    if isinstance(bonuses, Situation):
        return bonuses.defence(kind, attackers)
    edge = arrays.bonus[kind, "attack"][attackers] - bonuses[kind, "defence"]
    return _from_tables(arrays, kind, attackers, row, edge, arrays.bonus[kind, "extra_damage"][attackers])


def from_here(arrays: ShipArrays, kind: RollKind, row: int, targets: Ints) -> Strike:
    """From where the ship is, with one entry for each target."""
    if situation := arrays.situation(row):
        return Strike(*(np.ravel(part) for part in situation.attack(kind, targets)))
    edge = arrays.bonus[kind, "attack"][row] - arrays.bonus[kind, "defence"][targets]
    return _from_tables(arrays, kind, row, targets, edge, arrays.bonus[kind, "extra_damage"][row])
