"""Moving a ship, launching one, sliding a group, and leaving the table."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.battle.content.scenario import Edge, Escape
from game.battle.geometry.measure import EPSILON, inches, measured, within
from game.battle.model.commands import Leave, Move
from game.battle.model.events import Left, Moved, Traded
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.abilities import move_of, stretch, trade_for
from game.battle.rules.blasts import settle_wrecks
from game.battle.rules.counters import change_counters, changes_on
from game.battle.rules.order_rule import OrderRule
from game.battle.rules.plan import Certain, Events
from game.battle.rules.traps import Trap, require_no_trap, spring, traps_along
from game.core.dice import DiceSource
from game.core.plane import Point, ahead, bearing, path_length, shifted

_Track = tuple[Ship, tuple[Point, ...]]


class Pace(NamedTuple):
    usual: float
    stretched: float
    """With trades, which spend attacks."""


class MovePlan(NamedTuple):
    moved: Moved
    trades: tuple[Traded, ...]
    traps: tuple[Trap, ...] = ()

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        is_counted = "count" in state.topics and path_length(self.moved.path) > EPSILON
        changes = changes_on(state, "move", [state.ship(self.moved.ship)]) if is_counted else []
        yield from self.trades
        yield self.moved
        yield from change_counters(state, changes)
        if self.traps:
            struck: dict[str, int | None] = {}
            yield from spring(state, dice, self.traps, struck)
            yield from settle_wrecks(state, dice, struck)


def movers(state: BattleState, ship_id: str) -> list[Ship]:
    """The ship and the rest of its group, if it may move now."""
    ship = requirements.acting_ship(state, ship_id, may_be_aboard=True)
    group = state.group_of(ship)
    # A new prize's slide was its last player's.
    for member in group:
        if "slid" in member.deeds and member.player == ship.player and "captured" not in member.deeds:
            raise IllegalCommandError(Reason.SPENT, f"{ship.name}'s group has already moved this turn")
    requirements.require_move(ship)
    if ship.carrier and not state.ship(ship.carrier).on_table:
        raise requirements.absent(state.ship(ship.carrier))
    return group


def pace_of(state: BattleState, group: Sequence[Ship]) -> Pace:
    """A group goes as far as its slowest member. Only the moving player's ships can trade."""
    player = group[0].player
    moves = [move_of(state, ship) for ship in group]
    extras = [stretch(state, ship, "move") if ship.player == player else 0 for ship in group]
    return Pace(min(moves), min(move + extra for move, extra in zip(moves, extras, strict=True)))


def start_of(state: BattleState, ship: Ship, towards: Point) -> Point:
    """A carried ship starts touching its carrier, on the side that it leaves by."""
    if ship.carrier is None:
        return ship.at
    carrier = state.ship(ship.carrier)
    out = min(carrier.radius + ship.radius, math.dist(carrier.at, towards))
    return ahead(carrier.at, bearing(carrier.at, towards), out)


def _trades_for(state: BattleState, group: Sequence[Ship], distance: float) -> tuple[Traded, ...]:
    if all(within(distance, move_of(state, ship)) for ship in group):
        return ()
    limit = pace_of(state, group).stretched
    if not within(distance, limit):
        who = group[0].name if len(group) == 1 else "the group"
        raise IllegalCommandError(
            Reason.TOO_FAR, f"The move is {measured(distance)}; {who} can go {inches(limit)}"
        )
    return tuple(
        Traded(ship=ship.id, ability=trade.name, gave_up="attack")
        for ship in group
        if not within(distance, move_of(state, ship)) and (trade := trade_for(state, ship, "move"))
    )


def _require_passable(state: BattleState, path: Sequence[Point], radius: float) -> None:
    for start, end in pairwise(path):
        if not state.board.holds(end, radius):
            raise IllegalCommandError(Reason.NO_ROOM, "The whole base must stay on the table")
        if solids := state.board.solid.swept(start, end, radius):
            raise IllegalCommandError(Reason.BLOCKED, f"{solids[0].name} is in the way")


def _check_move(state: BattleState, command: Move) -> tuple[list[_Track], tuple[Traded, ...]]:
    """All that can refuse a move. The ship's own track comes first."""
    group = movers(state, command.ship)
    ship, stops = group[0], (*command.via, command.to)
    path = (start_of(state, ship, stops[0]), *stops)
    trades = _trades_for(state, group, path_length(path))
    ids = [member.id for member in group]
    tracks = [
        (member, path if member is ship else tuple(shifted(member.at, path[0], point) for point in path))
        for member in group
    ]
    for member, track in tracks:
        _require_passable(state, track, member.radius)
        requirements.require_free(state, track[-1], member.radius, ids)
    return tracks, trades


def plan_move(state: BattleState, command: Move) -> MovePlan:
    tracks, trades = _check_move(state, command)
    (ship, path), towed = tracks[0], tuple(member.id for member, _ in tracks[1:])
    heading = requirements.heading_or(command.heading, ship.heading)
    moved = Moved(ship=ship.id, path=path, heading=heading, launched_from=ship.carrier, towed=towed)
    return MovePlan(moved, trades, traps_along(state, tracks))


def exits_for(state: BattleState, side: int) -> list[Edge]:
    return [
        goal.edge
        for goal in state.setup.objectives
        if isinstance(goal, Escape) and state.setup.side_of(goal.player) == side
    ]


def plan_leave(state: BattleState, command: Leave) -> Certain:
    """A ship leaves if a straight move brings its base to the edge."""
    ship = requirements.acting_ship(state, command.ship)
    if not (exits := exits_for(state, ship.side)):
        raise IllegalCommandError(Reason.NOT_EQUIPPED, "This scenario gives your side no edge to leave by")
    requirements.require_unattached(state, ship, "leave")
    (x, y), radius, table = ship.at, ship.radius, state.setup.table
    brinks: dict[Edge, Point] = {
        "left": (radius, y),
        "right": (table.width - radius, y),
        "top": (x, radius),
        "bottom": (x, table.height - radius),
    }
    edge = min(
        exits,
        key=lambda edge: (
            not state.board.is_passable((ship.at, brinks[edge]), radius),
            math.dist(ship.at, brinks[edge]),
        ),
    )
    requirements.require_move(ship)
    trades = _trades_for(state, [ship], math.dist(ship.at, brinks[edge]))
    _require_passable(state, (ship.at, brinks[edge]), radius)
    require_no_trap(state, ship, (ship.at, brinks[edge]))
    return Certain((*trades, Left(ship=ship.id, edge=edge, at=brinks[edge])))


ORDER_RULES = (
    OrderRule(Move, plan_move, check=_check_move),
    OrderRule(Leave, plan_leave, is_offered=lambda state, ship: bool(exits_for(state, ship.side))),
)
