"""Placing a fleet in its zone, by hand or automatically."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.battle.content.table import Shape, Table
from game.battle.geometry.board import Board
from game.battle.geometry.depths import Floats, depths
from game.battle.geometry.measure import EPSILON, within
from game.battle.model.commands import AutoPlace, Place
from game.battle.model.events import Placed
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules import requirements
from game.battle.rules.plan import Certain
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
    ship, table = requirements.own_ship(state, command.ship), state.setup.table
    if not any(within(ship.radius, zone.depth(command.at)) for zone in zones_of(table, ship.player)):
        raise IllegalCommandError(Reason.NO_ROOM, "The whole base must be inside your deployment zone")
    requirements.require_free(state, command.at, ship.radius, (ship.id,))
    heading = requirements.heading_or(
        command.heading, ship.heading if ship.on_table else facing(table, ship.player)
    )
    return Certain((Placed(ship=ship.id, at=command.at, heading=heading, cause="deployed"),))


class _Berths:
    """Grid points, best first, and the largest base that each has room for."""

    def __init__(self, places: Floats, room: Floats) -> None:
        self.places, self.room = places, room
        self.axis = int(np.ptp(places, axis=0).argmax()) if len(places) else 0
        self.ranks = np.argsort(places[:, self.axis], kind="stable")
        """Their indexes in order along the longer axis, so that those near a ship are one slice."""
        self.xs, self.ys = places[self.ranks].T.copy()
        self.along: list[float] = places[self.ranks, self.axis].tolist()


def _berths_in(zone: Shape, board: Board, forward: Point) -> Floats:
    """A column for each: how far it is from the middle of the front, its x and y, and its room."""
    left, top, right, bottom = zone.bounds
    step = max(0.25, math.sqrt((right - left) * (bottom - top) / _MOST_GRID_POINTS))
    xs, ys = (
        each.ravel() for each in np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    )
    room = np.min([depths(zone, xs, ys), xs, ys, board.table.width - xs, board.table.height - ys], axis=0)
    front = max(x * forward[0] + y * forward[1] for x, y in zone.outline)
    behind = front - (xs * forward[0] + ys * forward[1])
    aside = np.abs((ys - zone.centre[1]) * forward[0] - (xs - zone.centre[0]) * forward[1])
    inside = room > 0
    room[inside] = board.solid.clearances(xs[inside], ys[inside], room[inside])
    berths: Floats = np.array([2.2 * behind + aside, xs, ys, room])[:, inside]
    return berths


@lru_cache(maxsize=16)
def _berths(table: Table, player: int) -> _Berths:
    board, forward = Board(table), ahead((0, 0), facing(table, player), 1)
    berths = np.hstack([_berths_in(zone, board, forward) for zone in zones_of(table, player)])
    berths = berths[:, np.lexsort(berths[::-1])]
    return _Berths(berths[1:3].T, berths[3].copy())


class _Floor:
    """The room left at each berth, as ships are set down `spacing` apart."""

    def __init__(self, berths: _Berths, spacing: float, largest: float) -> None:
        self._berths, self._room = berths, berths.room.copy()
        self._spacing, self._largest = spacing, largest

    def take(self, at: Point, radius: float) -> None:
        """Berths that keep room for the largest base are left as they are."""
        berths, reach = self._berths, radius + self._spacing + self._largest + EPSILON
        along = at[berths.axis]
        strip = slice(bisect(berths.along, along - reach), bisect(berths.along, along + reach))
        gaps = np.hypot(berths.xs[strip] - at[0], berths.ys[strip] - at[1]) - radius - self._spacing
        ranks = berths.ranks[strip]
        self._room[ranks] = np.minimum(self._room[ranks], gaps)

    def best_for(self, radius: float) -> Point | None:
        fits = self._room >= radius
        if not fits.any():
            return None
        x, y = self._berths.places[fits.argmax()].tolist()
        return x, y


def _arrange(
    state: BattleState, ships: Sequence[Ship], berths: _Berths, spacing: float
) -> list[Point] | None:
    """The largest ship comes first."""
    floor, spots = _Floor(berths, spacing, ships[0].radius), []
    for ship in state.ships:
        if ship.on_table:
            floor.take(ship.at, ship.radius)
    for ship in ships:
        if (at := floor.best_for(ship.radius)) is None:
            return None
        spots.append(at)
        floor.take(at, ship.radius)
    return spots


def _might_fit(zones: Sequence[Shape], ships: Sequence[Ship], spacing: float) -> bool:
    """By area alone, with half the spacing round each base and each zone."""
    boxes = (zone.bounds for zone in zones)
    area = sum((right - left + spacing) * (bottom - top + spacing) for left, top, right, bottom in boxes)
    return sum(math.pi * (ship.radius + spacing / 2) ** 2 for ship in ships) <= area


def formation(state: BattleState, player: int) -> list[Placed]:
    """Places for the player's unplaced ships: the largest front and centre, the rest around them."""
    table, waiting = state.setup.table, [ship for ship in state.ships_of(player) if ship.where == "reserve"]
    if zones := zones_of(table, player):
        if not waiting:
            return []
        waiting.sort(key=lambda ship: -ship.radius)
        berths, heading = _berths(table, player), facing(table, player)
        for spacing in _SPACINGS:
            if _might_fit(zones, waiting, spacing) and (spots := _arrange(state, waiting, berths, spacing)):
                return [
                    Placed(ship=ship.id, at=at, heading=heading, cause="deployed")
                    for ship, at in zip(waiting, spots, strict=True)
                ]
    name = state.setup.seat(player).name
    raise IllegalCommandError(Reason.NO_ROOM, f"{name}'s fleet does not fit in the deployment zone")


def plan_auto_place(state: BattleState, command: AutoPlace) -> Certain:
    _require_deploying(state)
    placed = formation(state, state.progress.to_act)
    if not placed:
        raise IllegalCommandError(Reason.SPENT, "Every ship is already placed")
    return Certain(tuple(placed))
