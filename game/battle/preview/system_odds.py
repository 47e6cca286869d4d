"""The exact chances of what has no opposed roll: a beam, and a move into traps."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import AttackOdds, Result, with_blasts
from game.battle.preview.supposing import Supposed
from game.battle.rules.abilities import likelihood
from game.battle.rules.beams import BeamPlan
from game.battle.rules.movement import MovePlan
from game.battle.rules.traps import Trap
from game.core.plane import shifted

_Damage = frozenset[tuple[str, int]]


def _after_traps(taken: Mapping[str, int], traps: Iterable[Trap]) -> dict[Result, Fraction]:
    """As `spring` would play them. Only a token that another of the group could meet is kept track of."""
    traps = list(traps)
    meetings = Counter(trap.token.token for trap in traps)
    ways: dict[tuple[_Damage, frozenset[int]], Fraction] = {
        (frozenset(taken.items()), frozenset()): Fraction(1)
    }
    for token, kind, ship in traps:
        meetings[token.token] -= 1
        before, ways, chance = ways, defaultdict(Fraction), likelihood(kind.chance)
        for (damage, used), share in before.items():
            points, is_used = dict(damage).get(ship.id, 0), token.token in used
            is_sprung = not is_used and points < ship.hull
            is_gone = (is_used or is_sprung) and not kind.stays and meetings[token.token]
            now_used = used | {token.token} if is_gone else used - {token.token}
            lands = chance * (is_sprung and kind.damage > 0)
            hurt = frozenset((dict(damage) | {ship.id: min(ship.hull, points + kind.damage)}).items())
            for ending, part in ((hurt, lands), (damage, 1 - lands)):
                if part:
                    ways[ending, now_used] += share * part
    results: defaultdict[Result, Fraction] = defaultdict(Fraction)
    for (damage, _), share in ways.items():
        results[Result(damage)] += share
    return results


def move_odds(state: BattleState, plan: MovePlan) -> AttackOdds:
    path, ship = plan.moved.path, state.ship(plan.moved.ship)
    group: list[Ship] = [replace(ship, at=path[-1], where="table")]
    group += [
        replace(each, at=shifted(each.at, path[0], path[-1])) for each in map(state.ship, plan.moved.towed)
    ]
    return with_blasts(Supposed(state, *group), _after_traps({}, plan.traps))


def beam_odds(state: BattleState, plan: BeamPlan) -> AttackOdds:
    target, works = plan.target, likelihood(plan.kind.chance)
    points = min(plan.kind.damage, target.hull)
    results: defaultdict[Result, Fraction] = defaultdict(Fraction, {Result(): 1 - works})
    for result, share in _after_traps({target.id: points} if points else {}, plan.traps).items():
        results[result] += share * works
    then = Supposed(state, replace(target, at=plan.end)) if plan.end and points < target.hull else state
    return with_blasts(then, {result: share for result, share in results.items() if share})
