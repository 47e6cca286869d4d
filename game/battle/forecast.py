"""The exact chance of everything that an attack can do, from the same plan that resolves it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from game.battle.rules.abilities import likelihood
from game.battle.rules.boarding import BoardPlan
from game.battle.rules.contest import Contest
from game.battle.rules.fire import THROUGH_COVER, FirePlan
from game.battle.rules.ramming import RamPlan
from game.battle.ship import Ship
from game.content.effects import Trigger

AttackPlan = FirePlan | RamPlan | BoardPlan


@dataclass(frozen=True)
class Result:
    damage: frozenset[tuple[str, int]] = frozenset()
    """Ship id and points taken."""
    captured: bool = False

    def damage_to(self, ship: Ship) -> int:
        return dict(self.damage).get(ship.id, 0)


@dataclass(frozen=True)
class Forecast:
    results: dict[Result, Fraction]

    def chance(self, happens: Callable[[Result], bool]) -> Fraction:
        return sum((share for result, share in self.results.items() if happens(result)), Fraction(0))

    def hits(self, ship: Ship) -> Fraction:
        return self.chance(lambda result: result.damage_to(ship) > 0)

    def destroys(self, ship: Ship) -> Fraction:
        return self.chance(lambda result: result.damage_to(ship) >= ship.hull)

    @property
    def captures(self) -> Fraction:
        return self.chance(lambda result: result.captured)

    @property
    def nothing(self) -> Fraction:
        return self.results.get(Result(), Fraction(0))


_Branches = Iterator[tuple[Result, Fraction]]


def _hit(contest: Contest, extra: Trigger | None, share: Fraction, *, recoil: bool = False) -> _Branches:
    attacker, victim = contest.attack.ship, contest.defence.ship
    second = (
        likelihood(extra.chance) if extra and victim.hull > 1 and victim.id != attacker.id else Fraction(0)
    )
    own = {(attacker.id, 1)} if recoil else set()
    yield Result(frozenset({(victim.id, 1), *own})), share * (1 - second)
    yield Result(frozenset({(victim.id, 2), *own})), share * second


def _branches(plan: AttackPlan) -> _Branches:
    """Every branch in which something happens."""
    odds = plan.aimed.odds
    if isinstance(plan, BoardPlan):
        yield Result(captured=True), odds.win
    elif isinstance(plan, RamPlan):
        yield from _hit(plan.aimed, plan.extra, odds.win)
        yield from _hit(plan.aimed, plan.extra, odds.lose + odds.tie * plan.tie_hurts, recoil=True)
    else:
        true = likelihood(THROUGH_COVER if plan.in_cover else None)
        yield from _hit(plan.aimed, plan.extra, true * odds.win)
        for stray in plan.strays:
            yield from _hit(stray, plan.extra, (1 - true) / len(plan.strays) * stray.odds.win)


def forecast(plan: AttackPlan) -> Forecast:
    results: defaultdict[Result, Fraction] = defaultdict(Fraction)
    for result, share in _branches(plan):
        results[result] += share
    results[Result()] = 1 - sum(results.values(), Fraction(0))
    return Forecast({result: share for result, share in results.items() if share})
