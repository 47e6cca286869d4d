"""The exact chance of everything that an attack can do, from the same plan that resolves it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from game.battle.content.effects import MOST_BLASTS
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import chance_of, likelihood
from game.battle.rules.blasts import Blast, blast_of
from game.battle.rules.boarding import BoardPlan
from game.battle.rules.contest import Contest
from game.battle.rules.damage import harm_odds
from game.battle.rules.fire import THROUGH_COVER, FirePlan
from game.battle.rules.ramming import RamPlan, far_side, point_of_impact

AttackPlan = FirePlan | RamPlan | BoardPlan


@dataclass(frozen=True)
class Result:
    damage: frozenset[tuple[str, int]] = frozenset()
    """Ship id and points taken from the attack itself, with its splash."""
    captured: bool = False
    blasted: frozenset[tuple[str, int]] = frozenset()
    """The same, from the blasts that follow."""
    is_paid_off: bool = False
    """Whether the ship that was struck spent a counter, and so took nothing."""

    def damage_to(self, ship: Ship) -> int:
        return dict(self.damage).get(ship.id, 0) + dict(self.blasted).get(ship.id, 0)


@dataclass(frozen=True)
class AttackOdds:
    results: dict[Result, Fraction]
    blasts: tuple[Blast, ...] = ()
    """Each that the attack might set off, with the ships that could still be there to be hit."""

    def chance(self, happens: Callable[[Result], bool]) -> Fraction:
        return sum((share for result, share in self.results.items() if happens(result)), Fraction(0))

    def hits(self, ship: Ship) -> Fraction:
        return self.chance(lambda result: result.damage_to(ship) > 0)

    def destroys(self, ship: Ship) -> Fraction:
        return self.chance(lambda result: result.damage_to(ship) >= ship.hull)

    @cached_property
    def struck(self) -> set[str]:
        """The ids of the ships that the attack itself may damage."""
        return {key for result in self.results for key, _ in result.damage}

    @property
    def captures(self) -> Fraction:
        return self.chance(lambda result: result.captured)

    @property
    def blast_victims(self) -> dict[tuple[str, int], Fraction]:
        """The chance that a blast hits a ship, by its id and all the points that it has then lost."""
        victims: defaultdict[tuple[str, int], Fraction] = defaultdict(Fraction)
        for result, share in self.results.items():
            for key, points in sorted(result.blasted):
                victims[key, points + dict(result.damage).get(key, 0)] += share
        return victims


_Branches = Iterator[tuple[Result, Fraction]]


def _hit(contest: Contest, share: Fraction, *, recoil: bool = False) -> _Branches:
    attacker, victim = contest.attack.ship, contest.defence.ship
    lands, second, recoils = harm_odds(contest.attack, contest.defence)
    second *= victim.hull > 1 and victim.id != attacker.id
    recoils *= recoil
    for points, chance in ((1, lands * (1 - second)), (2, lands * second), (0, 1 - lands)):
        for own, own_chance in ((1, recoils), (0, 1 - recoils)):
            is_paid_off = not points and bool(contest.defence.save and contest.defence.save.spend)
            if chance and own_chance:
                damage = frozenset(hit for hit in ((victim.id, points), (attacker.id, own)) if hit[1])
                yield Result(damage, is_paid_off=is_paid_off), share * chance * own_chance


def _shot(plan: FirePlan, contest: Contest, share: Fraction) -> _Branches:
    splash, caught = contest.attack.splash, plan.splashed.get(contest.defence.ship.id, ())
    spreads = likelihood(splash.chance) if splash and splash.damage and caught else 0
    spread = frozenset((ship.id, min(ship.hull, splash.damage)) for ship in caught if splash)
    for result, chance in _hit(contest, share * contest.odds.win):
        if spreads:
            yield replace(result, damage=result.damage | spread), chance * spreads
        yield result, chance * (1 - spreads)


def _branches(plan: AttackPlan) -> _Branches:
    """Every branch in which something may happen."""
    odds = plan.aimed.odds
    if isinstance(plan, BoardPlan):
        yield Result(captured=True), odds.win
    elif isinstance(plan, RamPlan):
        yield from _hit(plan.aimed, odds.win)
        yield from _hit(plan.aimed, odds.lose + odds.tie * plan.tie_hurts, recoil=True)
    else:
        true = likelihood(THROUGH_COVER if plan.in_cover else None)
        yield from _shot(plan, plan.aimed, true)
        for stray in plan.strays:
            yield from _shot(plan, stray, (1 - true) / len(plan.strays))


class _Chain:
    """Every way that the blasts can go after one result, as `settle_wrecks` would play them."""

    def __init__(self, state: BattleState, result: Result, aimed: Contest | None = None) -> None:
        self._state, self._result, self._direct = state, result, Counter(dict(result.damage))
        self.blasts: dict[str, Blast | None] = {}
        self._wrecks = sorted(key for key, points in result.damage if points == state.ship(key).hull)
        self._wrecks.sort(key=lambda key: not aimed or key != aimed.defence.ship.id)
        ram = aimed if aimed and aimed.kind == "ram" else None
        self._rammer = None
        if ram and self._wrecks:
            rammer, target = ram.attack.ship, ram.defence.ship
            self._wrecks.sort(key=lambda key: key != rammer.id)
            at = (
                point_of_impact(rammer, target)
                if rammer.id in self._wrecks
                else far_side(state, rammer, target, destroyed=True)
            )
            self._rammer = replace(rammer, at=at)

    def _blast(self, key: str) -> Blast | None:
        if key not in self.blasts:
            ship = self._rammer if self._rammer and self._rammer.id == key else self._state.ship(key)
            self.blasts[key] = blast_of(self._state, ship, self._rammer)
        return self.blasts[key]

    def branches(self, share: Fraction) -> _Branches:
        waiting = [([blast for key in self._wrecks if (blast := self._blast(key))], 0, self._direct, share)]
        while waiting:
            queue, tried, taken, share = waiting.pop()
            if tried == min(len(queue), MOST_BLASTS):
                yield replace(self._result, blasted=frozenset((taken - self._direct).items())), share
                continue
            blast = queue[tried]
            if (chance := chance_of(blast.trigger)) < 1:
                waiting.append((queue, tried + 1, taken, share * (1 - chance)))
            queue, taken = queue.copy(), taken.copy()
            for ship in blast.caught:
                if taken[ship.id] < ship.hull:
                    taken[ship.id] = min(ship.hull, taken[ship.id] + blast.trigger.amount)
                    if taken[ship.id] == ship.hull and (following := self._blast(ship.id)):
                        queue.append(following)
            waiting.append((queue, tried + 1, taken, share * chance))


def direct_results(plan: AttackPlan) -> dict[Result, Fraction]:
    """Before any blast."""
    results: defaultdict[Result, Fraction] = defaultdict(Fraction)
    for result, share in _branches(plan):
        results[result] += share
    results[Result()] = 1 - sum(
        (share for result, share in results.items() if result != Result()), Fraction(0)
    )
    return {result: share for result, share in results.items() if share}


def with_blasts(
    state: BattleState, direct: dict[Result, Fraction], aimed: Contest | None = None
) -> AttackOdds:
    if "blast" not in state.topics:
        return AttackOdds(direct)
    results: defaultdict[Result, Fraction] = defaultdict(Fraction)
    blasts: dict[str, Blast] = {}
    for result, share in direct.items():
        chain = _Chain(state, result, aimed)
        for ending, chance in chain.branches(share):
            results[ending] += chance
        blasts |= {key: blast for key, blast in chain.blasts.items() if blast and key not in blasts}
    hit = {key for result in results for key, _ in result.blasted}
    shown = (
        each._replace(caught=tuple(ship for ship in each.caught if ship.id in hit))
        for each in blasts.values()
    )
    return AttackOdds(dict(results), tuple(shown))


def attack_odds(state: BattleState, plan: AttackPlan) -> AttackOdds:
    return with_blasts(state, direct_results(plan), plan.aimed)


def after_loss(state: BattleState, ship: Ship, chance: Fraction) -> AttackOdds:
    """For a ship that has this chance of being destroyed where it is."""
    return with_blasts(state, {Result(frozenset({(ship.id, ship.hull)})): chance, Result(): 1 - chance})
