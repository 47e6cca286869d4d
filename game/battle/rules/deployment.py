"""Placing a fleet in its zone, by hand or automatically."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.battle.commands import AutoPlace, Place
from game.battle.events import Placed
from game.battle.geometry.board import Board
from game.battle.geometry.measure import within
from game.battle.refusal import IllegalCommandError, Reason
from game.battle.rules import checks
from game.battle.rules.plan import Certain
from game.battle.state import BattleState
from game.content.table import Shape, Table
from game.core.plane import Point, ahead, bearing, centroid

_SPACINGS = (1.2, 0.5, 0.0)
"""Gaps between automatically placed bases: the roomiest that fits the whole fleet is used."""
_MOST_GRID_POINTS = 20_000


def zones_of(table: Table, player: int) -> list[Shape]:
    return [deployment.shape for deployment in table.deployments if deployment.player == player]


def facing(table: Table, player: int) -> float:
    """From the player's zone towards the middle of the table."""
    return bearing(centroid([zone.centre for zone in zones_of(table, player)]), table.centre)


def _require_deploying(state: BattleState) -> None:
    if state.progress.stage != "deploy":
        raise IllegalCommandError(Reason.WRONG_TIME, "Deployment is over")


def plan_place(state: BattleState, command: Place) -> Certain:
    _require_deploying(state)
    ship, table = checks.own_ship(state, command.ship), state.setup.table
    if not any(within(ship.radius, zone.depth(command.at)) for zone in zones_of(table, ship.player)):
        raise IllegalCommandError(Reason.NO_ROOM, "The whole base must be inside your deployment zone")
    checks.require_free(state, command.at, ship.radius, (ship.id,))
    heading = checks.heading_or(
        command.heading, ship.heading if ship.on_table else facing(table, ship.player)
    )
    return Certain((Placed(ship=ship.id, at=command.at, heading=heading, cause="deployed"),))


@lru_cache(maxsize=16)
def _berths(table: Table, player: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Grid points in the player's zones, best first, and the largest base that each has room for."""
    board, heading = Board(table), facing(table, player)
    forward = ahead((0, 0), heading, 1)
    berths: list[tuple[float, Point, float]] = []
    for zone in zones_of(table, player):
        left, top, right, bottom = zone.bounds
        step = max(0.25, math.sqrt((right - left) * (bottom - top) / _MOST_GRID_POINTS))
        front = max(x * forward[0] + y * forward[1] for x, y in zone.outline)
        (middle_x, middle_y) = zone.centre
        for x in np.arange(left, right, step).tolist():
            for y in np.arange(top, bottom, step).tolist():
                room = min(zone.depth((x, y)), board.edge_room((x, y)))
                if room > 0:
                    behind = front - (x * forward[0] + y * forward[1])
                    aside = abs((y - middle_y) * forward[0] - (x - middle_x) * forward[1])
                    berths.append((2.2 * behind + aside, (x, y), min(room, board.solid.clearance((x, y)))))
    berths.sort()
    return np.array([berth[1] for berth in berths]).reshape(-1, 2), np.array([berth[2] for berth in berths])


def _arrange(state: BattleState, player: int, spacing: float) -> list[Placed] | None:
    table = state.setup.table
    points, room = _berths(table, player)

    def room_beside(at: Point, radius: float) -> NDArray[np.float64]:
        return np.minimum(room, np.hypot(points[:, 0] - at[0], points[:, 1] - at[1]) - radius - spacing)

    for ship in state.ships:
        if ship.on_table:
            room = room_beside(ship.at, ship.radius)
    placed = []
    for ship in sorted(state.ships_of(player), key=lambda ship: -ship.radius):
        if ship.where == "reserve":
            fitting = np.flatnonzero(room >= ship.radius)
            if not fitting.size:
                return None
            at = float(points[fitting[0], 0]), float(points[fitting[0], 1])
            placed.append(Placed(ship=ship.id, at=at, heading=facing(table, player), cause="deployed"))
            room = room_beside(at, ship.radius)
    return placed


def formation(state: BattleState, player: int) -> list[Placed]:
    """Places for the player's unplaced ships: the largest front and centre, the rest around them."""
    for spacing in _SPACINGS if zones_of(state.setup.table, player) else ():
        if (placed := _arrange(state, player, spacing)) is not None:
            return placed
    name = state.setup.seat(player).name
    raise IllegalCommandError(Reason.NO_ROOM, f"{name}'s fleet does not fit in the deployment zone")


def plan_auto_place(state: BattleState, command: AutoPlace) -> Certain:
    _require_deploying(state)
    placed = formation(state, state.progress.to_act)
    if not placed:
        raise IllegalCommandError(Reason.SPENT, "Every ship is already placed")
    return Certain(tuple(placed))
