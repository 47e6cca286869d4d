"""A good spot to move to and attack from."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice
from typing import Literal

import numpy as np

from game.battle.geometry.obstacles import Points
from game.battle.geometry.rays import MoveReach, as_points, move_reach, ways_round
from game.battle.model.apply import apply
from game.battle.model.commands import Attach, Board, Command, Fire, Move
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import direct_results
from game.battle.preview.beacons import Tally, tallies
from game.battle.preview.facing import guarded_heading
from game.battle.preview.move_preview import could_board, could_ram, threat_reach, threats_to
from game.battle.preview.readiness import readiness
from game.battle.preview.supposing import Supposed, after_move
from game.battle.rules import requirements
from game.battle.rules.abilities import range_of
from game.battle.rules.boarding import BoardPlan, plan_attach, plan_board
from game.battle.rules.contest import contest
from game.battle.rules.counters import after_changes, change_counters, changes_on
from game.battle.rules.fire import FirePlan, cover_between, plan_fire
from game.battle.rules.movement import plan_move
from game.battle.rules.scoring import touches
from game.battle.rules.steering import MoveSolver
from game.core.plane import Point, ahead, bearing, shifted

Verb = Literal["fire", "board"]

PLAINLY_BETTER = Fraction(1, 20)
"""The gain in the chance of a hit that makes a move worth offering."""
_MARGIN = 0.03
"""Inches kept inside every limit."""
_AROUND = ways_round(24)
_MOST_WEIGHED, _MOST_STEERED, _MOST_THREATS = 28, 8, 6
_CROWD = 120
"""With more ships than this a frame has less time to spare, and half as many spots are weighed."""
# Spots are weighed in points. These are shares: of a beacon's pay, since it can change hands before it pays,
# and of the ship, for each enemy that could then strike it.
_BEACON_TAKEN, _BEACON_TOUCHED, _RISK = 0.4, 0.05, 0.12
_RAMMED, _BOARDED = 1.5, 3
"""Times the risk of a shot."""
_COST_OF_AN_INCH, _INCH_FROM_A_BEACON = 0.002, 0.2


@dataclass(frozen=True)
class Approach:
    """A move and an attack, both legal."""

    move: Move
    attack: tuple[Command, ...]
    then: BattleState
    """As the dice would be rolled."""
    plan: FirePlan | BoardPlan

    @property
    def chance(self) -> Fraction:
        return chance_of_success(self.plan)


def chance_of_success(plan: FirePlan | BoardPlan) -> Fraction:
    """That the target is damaged, or captured."""
    target, results = plan.aimed.defence.ship, direct_results(plan).items()
    return sum(
        (share for result, share in results if result.captured or result.damage_to(target)), Fraction(0)
    )


class AttackSpots:
    """For one ship that can still move, as long as the state does not change."""

    def __init__(self, state: BattleState, solver: MoveSolver) -> None:
        self._state, self._solver, self._ship = state, solver, solver.ship
        self._move = solver.pace.usual + solver.head_start
        self._best: dict[tuple[Verb, str, Fraction], Approach | None] = {}
        self._chances: dict[object, Fraction] = {}

    def _reach(self, verb: Verb) -> float:
        if verb == "board":
            return self._state.ruleset.reach.attach
        return range_of(self._state, after_move(self._ship, self._solver.origin, self._ship.heading))

    def _may(self, verb: Verb) -> bool:
        ship = self._ship
        is_able = ship.spec.boarding and len(self._solver.group) == 1 if verb == "board" else not ship.host
        return is_able and "attacked" not in ship.deeds

    def targets(self, verb: Verb, most: int, but: Collection[Ship] = ()) -> list[Ship]:
        """Of so many of the nearest enemies `but` some, those that it could attack after a move."""
        if not self._may(verb):
            return []
        start = replace(self._ship, at=self._solver.origin)
        near = sorted(self._state.enemies_near(start, self._move + self._reach(verb)), key=start.gap_to)
        known = {ship.id for ship in but}
        return [
            target
            for target in [each for each in near if each.id not in known][:most]
            if any(
                self._steered(verb, target, spot) for spot in islice(self._spots(verb, target), _MOST_STEERED)
            )
        ]

    def best(self, verb: Verb, target: Ship, least: Fraction = Fraction(0)) -> Approach | None:
        """Weighing the odds, which must be at least `least`, the beacons, and who could strike back."""
        key = verb, target.id, least
        if key not in self._best:
            self._best[key] = self._search(verb, target, least) if self._may(verb) else None
        return self._best[key]

    def by(self, move: Move, verb: Verb, target: Ship) -> Approach:
        """Raises if the rules would refuse the attack after this move."""
        planned, ship = plan_move(self._state, move), self._ship
        if trade := next((each for each in planned.trades if each.ship == ship.id), None):
            raise IllegalCommandError(Reason.SPENT, f"{trade.ability}: going so far gives up the attack")
        if verb == "fire":
            shot, then = Fire(ship=ship.id, target=target.id), self._supposed(move.to, planned.moved.heading)
            return Approach(move, (shot,), then, plan_fire(then, shot))
        attach, board = Attach(ship=ship.id, target=target.id), Board(ship=ship.id, target=target.id)
        after = self._state.copy()
        changes = changes_on(after, "move", [ship])
        for event in chain([planned.moved], change_counters(after, changes)):
            apply(after, event)
        apply(after, plan_attach(after, attach).attached)
        return Approach(move, (attach, board), after, plan_board(after, board))

    def facing_well(self, move: Move, verb: Verb, target: Ship) -> Approach:
        """`by`, with the heading that has the best odds, and then the safest stern."""
        state, towards = self._state, bearing(move.to, target.at)
        headings = [towards]
        if state.effects.mind_arcs:
            there = after_move(self._ship, move.to, towards)
            headings = [guarded_heading(state, there, threats_to(state, there))]
        if any(each.effect.when.arc for each in state.effects.all):
            headings += [(towards + turn) % 360 for turn in (0, 90, -90, 180)]
        headings = [each for each in headings if self._bears(verb, target, move.to, each)] or headings[:1]
        moves = (move.model_copy(update={"heading": heading}) for heading in headings)
        return max((self.by(each, verb, target) for each in moves), key=lambda approach: approach.chance)

    def _bears(self, verb: Verb, target: Ship, at: Point, heading: float) -> bool:
        """Whether no effect forbids the attack from there. A boarder's is read as it touches."""
        if "forbid" not in self._state.topics:
            return True
        if verb == "board":
            at = ahead(target.at, bearing(target.at, at), self._ship.radius + target.radius)
        then = self._supposed(at, heading)
        return requirements.is_allowed(then, then.ship(self._ship.id), verb, target)

    def _supposed(self, at: Point, heading: float) -> Supposed:
        ship, *towed = self._solver.group
        ship = after_changes(ship, changes_on(self._state, "move", [ship]))
        slid = (replace(other, at=shifted(other.at, ship.at, at)) for other in towed)
        return Supposed(self._state, after_move(ship, at, heading), *slid)

    @cached_property
    def _moves(self) -> MoveReach:
        board, origin = self._state.board, complex(*self._solver.origin)
        return move_reach(board.solid, board.table, origin, self._ship.radius, self._move)

    def _places(self, target: Ship, far: float) -> Points:
        """Round the target, round the edge of the move, in beacons, and beside cover."""
        origin, centre, radius = self._solver.origin, complex(*target.at), self._ship.radius
        touching, bow = radius + target.radius + 0.4, np.exp(1j * np.radians(target.heading))
        nearest = ahead(target.at, bearing(target.at, origin), min(far, math.dist(origin, target.at)))
        shapes = [tally.zone.shape for tally in self._tallies]
        shapes += [piece.shape for piece in self._state.board.cover.touching(origin, self._move + radius)][:6]
        marks = [shape.nearest(point) for shape in shapes for point in (origin, target.at)]
        marks += [tally.zone.shape.centre for tally in self._tallies]
        rim = self._moves.furthest.grown(-_MARGIN).rim
        return np.concatenate(
            [
                [complex(*point) for point in (nearest, *marks)],
                complex(*origin) + _AROUND[::4] * (self._solver.head_start + 1),
                *(centre + _AROUND * bow * out for out in np.linspace(far, touching, 4)),
                rim[np.argsort(np.abs(rim - centre))][::2],
            ]
        )

    def _spots(self, verb: Verb, target: Ship) -> Iterator[Point]:
        """Those that are free, in reach and in sight. Any number of the first are well spread."""
        board, ship, origin = self._state.board, self._ship, complex(*self._solver.origin)
        far = ship.radius + target.radius + self._reach(verb) - _MARGIN
        if abs(origin - complex(*target.at)) > self._move + far or target in self._solver.group:
            return
        places = self._places(target, far)
        is_near = np.abs(places - origin) <= self._moves.furthest.length_towards(places)
        places = places[is_near & (np.abs(places - complex(*target.at)) <= far + _MARGIN / 2)]
        ids, gaps = [member.id for member in self._solver.group], np.full(len(places), np.inf)
        spots = as_points(places)
        for _ in spots:
            index = int(gaps.argmax())
            spot, gaps[index] = spots[index], -1
            if board.is_free(spot, ship.radius, ids) and not board.solid.on_line(spot, target.at):
                gaps = np.minimum(gaps, np.abs(places - places[index]))
                yield spot

    def _steered(self, verb: Verb, target: Ship, spot: Point) -> Move | None:
        """A move to the spot, or near enough that the attack is still allowed. It meets no trap."""
        if not (move := self._solver.towards(spot, self._solver.pace.usual)):
            return None
        there = after_move(self._ship, move.to, 0)
        try:
            requirements.require_reach(there, target, self._reach(verb), "it")
            requirements.require_clear_line(self._state, there, target)
        except IllegalCommandError:
            return None
        if self._state.progress.tokens and plan_move(self._state, move).traps:
            return None
        headings = ((bearing(move.to, target.at) + turn) % 360 for turn in (0, 90, 180))
        return move if any(self._bears(verb, target, move.to, each) for each in headings) else None

    def _search(self, verb: Verb, target: Ship, least: Fraction) -> Approach | None:
        weighed, most = [], _MOST_WEIGHED // (2 if len(self._state.ships) > _CROWD else 1)
        for spot in islice(self._spots(verb, target), most):
            then = self._supposed(spot, bearing(spot, target.at))
            there = then.ship(self._ship.id)
            if not any(self._bears(verb, target, spot, there.heading + turn) for turn in (0, 90, 180)):
                continue
            if (chance := self._chance(then, verb, there, target)) >= least:
                stake = target.cost * (2 if verb == "board" else 1 / target.hull)
                # A boarder ends up beside its target.
                berth = ahead(target.at, bearing(target.at, spot), there.radius + target.radius)
                worth = self._worth_of_place(replace(there, at=berth) if verb == "board" else there)
                weighed.append((float(chance) * stake + worth, spot))
        for _, spot in sorted(weighed, reverse=True)[:_MOST_STEERED]:
            if move := self._steered(verb, target, spot):
                try:
                    approach = self.facing_well(move, verb, target)
                except IllegalCommandError:
                    continue
                if approach.chance >= least:
                    return approach
        return None

    def _chance(self, then: BattleState, verb: Verb, there: Ship, target: Ship) -> Fraction:
        aimed = contest(then, verb, there, target)
        if verb == "board":
            return aimed.odds.win
        cover = cover_between(then, there, target)
        key = target.id, aimed.attack.pool, aimed.defence.pool, aimed.defence.save, bool(cover)
        if key not in self._chances:
            strays = tuple(contest(then, verb, there, other) for other in then.attached_to(target))
            self._chances[key] = chance_of_success(FirePlan(aimed, strays, cover, None))
        return self._chances[key]

    @cached_property
    def _tallies(self) -> list[Tally]:
        return tallies(self._state)

    @cached_property
    def _threats(self) -> list[tuple[Ship, float, float]]:
        """The nearest enemies, each with its reach and the risk that it poses."""
        state, start, ready = self._state, replace(self._ship, at=self._solver.origin), readiness(self._state)
        enemies = sorted(
            (each for each in state.ships if each.on_table and each.side != start.side), key=start.gap_to
        )
        later = _RISK / 2 * (state.progress.round != state.setup.rounds)
        return [
            (enemy, threat_reach(state, enemy), later if ready.get(enemy.id) == "acted" else _RISK)
            for enemy in enemies[:_MOST_THREATS]
        ]

    def _worth_of_place(self, there: Ship) -> float:
        state, worth, safety = self._state, 0.0, 1.0
        for tally in self._tallies:
            leader = tally.after(state, [there]).leader
            held = 0 if leader is None else 1 if leader == there.side else -1
            worth += tally.hold.points * (_BEACON_TAKEN * held + _BEACON_TOUCHED * touches(there, tally.zone))
        is_sheltered = bool(state.board.cover.touching(there.at, 0))
        for enemy, reach, risk in self._threats:
            if (gap := there.gap_to(enemy)) <= reach:
                # The further that it must come, the less choice it has of where to fire from.
                shot = (1 - gap / (2 * reach or 1)) / (1 + is_sheltered)
                worst = (
                    _BOARDED
                    if could_board(state, enemy, there)
                    else _RAMMED
                    if could_ram(state, enemy, there)
                    else shot
                )
                safety *= 1 - risk * worst
        beacons = (-tally.zone.shape.depth(there.at) - there.radius for tally in self._tallies)
        worth -= _INCH_FROM_A_BEACON * max(0, min(beacons, default=0))
        distance = math.dist(there.at, self._solver.origin)
        return worth - (1 - safety) * there.cost / there.hull - _COST_OF_AN_INCH * distance
