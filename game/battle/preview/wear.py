"""What one attack of several does to its target's counters, which the next attack then meets."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.battle.rules.abilities import chance_of, likelihood
from game.battle.rules.contest import Contest
from game.battle.rules.counters import Change, changes_on_entering, changes_on_winning, price_of
from game.battle.rules.fire import THROUGH_COVER, FirePlan
from game.battle.rules.ramming import RamPlan


class Wear(NamedTuple):
    points: int
    changes: list[Change]
    backfires: bool
    share: Fraction


def _blows(contest: Contest) -> Iterator[tuple[int, list[Change], Fraction]]:
    """As `strike` and `follow_up` would play them."""
    target, save = contest.defence.ship, contest.defence.save
    saves, paid = chance_of(save), price_of(target, save) if save else []
    extra = chance_of(contest.extra) * (target.hull > 1)
    yield 0, paid, saves
    yield 1, [], (1 - saves) * (1 - extra)
    yield 1, paid, (1 - saves) * extra * saves
    yield 2, [], (1 - saves) ** 2 * extra


def wear_of(plan: FirePlan | RamPlan) -> Iterator[Wear]:
    """Every branch, with shots that stray taken to leave the target alone."""
    contest, odds = plan.aimed, plan.aimed.odds
    declared = changes_on_entering(contest.attack, contest.defence.ship, "attack")
    rolled = declared + changes_on_entering(contest.defence, contest.attack.ship, "attacked")
    won = rolled + changes_on_winning(contest.attack, contest.defence.ship)
    true = likelihood(THROUGH_COVER if isinstance(plan, FirePlan) and plan.in_cover else None)
    clash = odds.lose + odds.tie * plan.tie_hurts if isinstance(plan, RamPlan) else Fraction(0)
    recoils = 1 - chance_of(contest.attack.save)
    yield Wear(0, declared, False, 1 - true)
    yield Wear(0, rolled, False, true * (1 - odds.win - clash))
    for points, paid, share in _blows(contest):
        yield Wear(points, won + paid, False, true * odds.win * share)
        yield Wear(points, rolled + paid, True, clash * share * recoils)
        yield Wear(points, rolled + paid, False, clash * share * (1 - recoils))
