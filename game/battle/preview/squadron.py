"""One order for many ships, made of ordinary commands."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import islice

from game.battle.model.apply import apply
from game.battle.model.commands import Attach, Board, Fire, Move, Ram
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.preview.attack_odds import attack_odds
from game.battle.preview.wear import wear_of
from game.battle.rules import legality
from game.battle.rules.abilities import range_of
from game.battle.rules.boarding import BoardPlan, plan_attach, plan_board
from game.battle.rules.contest import contest
from game.battle.rules.counters import after_changes
from game.battle.rules.damage import damaged
from game.battle.rules.fire import FirePlan, plan_fire
from game.battle.rules.movement import pace_of, plan_move
from game.battle.rules.ramming import RamPlan, plan_ram
from game.battle.rules.requirements import is_allowed
from game.battle.rules.steering import MoveSolver
from game.core.plane import Point, ahead, bearing, centroid, shifted

_TARGETS_CONSIDERED = 6


class Formation:
    """Those of some ships that can still move. They keep station at the pace of the slowest."""

    def __init__(self, state: BattleState, ships: Sequence[Ship]) -> None:
        self._state = state
        # A carried ship's station is worked out from where its carrier is.
        placed = [replace(ship, at=state.ship(ship.carrier or ship.id).at) for ship in ships]
        self.ships = [ship for ship in placed if legality.can_move(state, ship)]
        self.centre = centroid([ship.at for ship in self.ships or placed])
        self.pace = min((pace_of(state, state.group_of(ship)).usual for ship in self.ships), default=0)

    def limited(self, goal: Point) -> Point:
        return ahead(self.centre, bearing(self.centre, goal), min(self.pace, math.dist(self.centre, goal)))

    def stations(self, goal: Point) -> list[tuple[Ship, Point]]:
        """Front ships first, so that each leaves room for the next."""
        end, far_ahead = self.limited(goal), ahead(self.centre, bearing(self.centre, goal), 1e6)
        ships = sorted(self.ships, key=lambda ship: math.dist(ship.at, far_ahead))
        return [(ship, shifted(ship.at, self.centre, end)) for ship in ships]

    def moves(self, goal: Point, heading: float | None = None) -> list[Move]:
        """Legal if sent in this order. A ship whose station is blocked gets as near as it can.

        One that would run into a trap stays where it is.
        """
        scratch, moves = self._state.copy(), []
        facing = bearing(self.centre, goal) if heading is None else heading
        for ship, station in self.stations(goal):
            if legality.can_move(scratch, ship):
                solver = MoveSolver(scratch, ship.id)
                move = solver.towards(station, solver.pace.usual)
                if move and not plan_move(scratch, move).traps:
                    moves.append(move.model_copy(update={"heading": facing}))
                    apply(scratch, plan_move(scratch, moves[-1]).moved)
        return moves


def volley(
    state: BattleState, ships: Sequence[Ship], target: Ship, *, trading: bool = False
) -> list[FirePlan]:
    """Every shot that costs no move, or with `trading` every shot that does, the likeliest first."""
    commands = [Fire(ship=ship.id, target=target.id) for ship in ships]
    plans = [plan_fire(state, command) for command in commands if legality.is_legal(state, command)]
    shots = [plan for plan in plans if bool(plan.trade) == trading]
    return sorted(shots, key=lambda plan: -attack_odds(state, plan).hits(target)) if len(shots) > 1 else shots


def fire_at_will(state: BattleState, ships: Sequence[Ship]) -> list[Fire]:
    """Each ship's safe shots, best first. Sent in order, it takes the first that is still legal."""
    commands = []
    for ship in ships:
        if not ship.on_table or "attacked" in ship.deeds:
            continue
        near = [other for other in state.near(ship, range_of(state, ship)) if other.side != ship.side]
        shots = (plan for target in sorted(near, key=ship.gap_to) for plan in volley(state, [ship], target))
        safe = (plan for plan in shots if _is_safe(state, plan))
        ranked = sorted(islice(safe, _TARGETS_CONSIDERED), key=partial(_worth, state), reverse=True)
        shots_left = ranked[0].shots_left if ranked else 0
        aimed = (Fire(ship=ship.id, target=plan.aimed.defence.ship.id) for plan in ranked)
        commands += [command for command in aimed for _ in range(1 + shots_left)]
    return commands


def _is_safe(state: BattleState, plan: FirePlan) -> bool:
    """Whether no stray shot, splash or blast could hit a friend."""
    blasts = attack_odds(state, plan).blasts if "blast" in state.topics else ()
    at_risk = [stray.defence.ship for stray in plan.strays] + [
        ship for each in blasts for ship in each.caught
    ]
    at_risk += [ship for caught in plan.splashed.values() for ship in caught]
    return all(ship.side != plan.aimed.attack.ship.side for ship in at_risk)


def _worth(state: BattleState, plan: FirePlan) -> Fraction:
    target = plan.aimed.defence.ship
    return attack_odds(state, plan).hits(target) * target.cost / target.hull


def _neighbours_mind_damage(state: BattleState) -> bool:
    """Whether one ship's first wound can switch an effect on or off for another."""
    effects = [each.effect for each in state.effects.all]
    watched = [company for effect in effects for _, company in effect.when.company]
    sources = [effect.aura.source for effect in effects if effect.aura]
    return any(profile.damaged is not None for profile in (*watched, *sources))


def volley_results(
    state: BattleState, plans: Sequence[FirePlan | RamPlan], target: Ship
) -> dict[tuple[int, bool], Fraction]:
    """By the total damage to the target, and whether any attacker was damaged.

    Exact, unless a stray shot or a ram's end changes the position.
    """
    totals, hurt = {(0, target.counters, False): Fraction(1)}, state
    if target.hull > 1 and not target.is_damaged and _neighbours_mind_damage(state):
        hurt = state.copy()
        apply(hurt, damaged(target))
    for plan in plans:
        before, totals = totals, defaultdict(Fraction)
        kind, attacker = plan.aimed.kind, plan.aimed.attack.ship
        for (taken, counters, backfired), share in before.items():
            left, now = damaged(target, taken), hurt if taken else state
            worn = replace(target, dice=left.dice, hardpoints=left.hardpoints, counters=counters)
            if taken == target.hull or not is_allowed(now, attacker, kind, worn):
                totals[taken, counters, backfired] += share
                continue
            for wear in wear_of(plan._replace(aimed=contest(now, kind, attacker, worn))):
                if wear.share:
                    changed = after_changes(worn, wear.changes).counters
                    totals[taken + wear.points, changed, backfired or wear.backfires] += share * wear.share
    results: defaultdict[tuple[int, bool], Fraction] = defaultdict(Fraction)
    for (taken, _, backfired), share in totals.items():
        results[taken, backfired] += share
    return dict(results)


def volley_damage(
    state: BattleState, plans: Sequence[FirePlan | RamPlan], target: Ship
) -> dict[int, Fraction]:
    """The chance of each total of damage to the target."""
    totals: defaultdict[int, Fraction] = defaultdict(Fraction)
    for (taken, _), share in volley_results(state, plans, target).items():
        totals[taken] += share
    return dict(totals)


def charge(state: BattleState, ships: Sequence[Ship], target: Ship) -> list[RamPlan]:
    """Every ram that they can make on it, the likeliest to win first."""
    commands = [Ram(ship=ship.id, target=target.id) for ship in ships if ship.spec.ram]
    plans = [plan_ram(state, command) for command in commands if legality.is_legal(state, command)]
    return sorted(plans, key=lambda plan: -plan.aimed.odds.win)


def boarding_order(state: BattleState, ship: Ship, target: Ship) -> tuple[Attach | Board, ...]:
    """The commands by which it would send its crew across. None, if it cannot."""
    board, attach = Board(ship=ship.id, target=target.id), Attach(ship=ship.id, target=target.id)
    if not ship.spec.boarding or state.ship(target.id).side == ship.side:
        return ()
    if legality.is_legal(state, board):
        return (board,)
    return (attach, board) if legality.is_legal(state, attach) else ()


def boarders(state: BattleState, ships: Sequence[Ship], target: Ship) -> list[BoardPlan]:
    """The likeliest first, each as it would stand once all before it had failed, while there is room."""
    able = [ship for ship in ships if boarding_order(state, ship, target)]
    able.sort(key=lambda ship: -contest(state, "board", ship, target).odds.win)
    scratch, plans = state.copy() if able else state, []
    for ship in able:
        for command in boarding_order(scratch, ship, target):
            if isinstance(command, Attach):
                apply(scratch, plan_attach(scratch, command).attached)
            else:
                plans.append(plan_board(scratch, command))
    return plans
