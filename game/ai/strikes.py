"""The chances of attacks between one ship and a column of others: from tables, if every effect is plain."""

import numpy as np

from game.ai.arrays import Floats, Ints
from game.ai.chances import Chances
from game.ai.situation import Situation, Strike
from game.ai.survey import Survey
from game.ai.talents import Bonuses
from game.content.circumstances import RollKind


def _from_tables(
    survey: Survey,
    kind: RollKind,
    attacker: Ints | int,
    defender: Ints | int,
    edge: Floats,
    extra: Floats | float,
) -> Strike:
    chances, defence = survey.chances, survey.defence_hand[defender]
    if kind == "fire":
        return Strike(chances.win(survey.fire_hand[attacker], defence, edge), extra)
    if kind == "board":
        return Strike(chances.win(survey.hand[attacker] + Chances.BEST_OF_TWO, defence, edge))
    hand = survey.hand[attacker] + Chances.SUM_OF_TWO
    win = chances.win(hand, defence, edge)
    if survey.state.ruleset.options.ram_tie_hurts == "both":
        return Strike(np.ones_like(win), extra, 1 - win)
    lose = 1 - chances.win(hand, defence, edge + 1)
    return Strike(win + lose, extra, lose)


def outgoing(survey: Survey, kind: RollKind, row: int, bonuses: Bonuses, targets: Ints) -> Strike:
    if isinstance(bonuses, Situation):
        return bonuses.attack(kind, targets)
    edge = bonuses[kind, "attack"] - survey.bonus[kind, "defence"][targets]
    return _from_tables(survey, kind, row, targets, edge, bonuses[kind, "extra_damage"])


def incoming(survey: Survey, kind: RollKind, row: int, bonuses: Bonuses, attackers: Ints) -> Strike:
    if isinstance(bonuses, Situation):
        return bonuses.defence(kind, attackers)
    edge = survey.bonus[kind, "attack"][attackers] - bonuses[kind, "defence"]
    return _from_tables(survey, kind, attackers, row, edge, survey.bonus[kind, "extra_damage"][attackers])


def from_here(survey: Survey, kind: RollKind, row: int, targets: Ints) -> Strike:
    """From where the ship is, with one entry for each target."""
    if situation := survey.situation(row):
        return Strike(*(np.ravel(part) for part in situation.attack(kind, targets)))
    edge = survey.bonus[kind, "attack"][row] - survey.bonus[kind, "defence"][targets]
    return _from_tables(survey, kind, row, targets, edge, survey.bonus[kind, "extra_damage"][row])
