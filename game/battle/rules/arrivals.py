"""Bringing ships into a battle: the fleets at its start, and reinforcements."""

import itertools
import math
from collections.abc import Iterator

from game.battle.content.fleet import FleetShip
from game.battle.content.scenario_placement import Edge, WrittenShip
from game.battle.content.script import Arrive
from game.battle.content.table import Shape, Table
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.events import Damaged, Placed, ShipAdded
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.plan import Events
from game.core.plane import Point, ahead, bearing
from game.packs.schema import MAX_NAME_LENGTH

_ELBOW_ROOM = 0.5
"""Inches between the bases of ships that arrive together."""
_INWARDS: dict[Edge, float] = {"left": 0, "top": 90, "right": 180, "bottom": 270}


def ship_id(player: int, number: int) -> str:
    """Padded, so that id order is fleet order."""
    return f"{'abcd'[player - 1]}{number:04}"


def added(setup: Setup, player: int, key: str, ship: FleetShip, carrier: str | None) -> Events:
    spec = setup.ruleset.fielded(setup.seat(player).faction.built(ship.spec))
    yield ShipAdded(
        ship=key, name=ship.name, player=player, spec=spec, cost=setup.ruleset.cost(spec), aboard=carrier
    )
    if isinstance(ship, WrittenShip) and ship.damage:
        left = spec.hull - ship.damage
        dice = min(left, 1 + spec.elite)
        yield Damaged(ship=key, dice=dice, hardpoints=left - dice)


def heading_of(table: Table, ship: WrittenShip, at: Point) -> float:
    return (bearing(at, table.centre) if ship.heading is None else ship.heading) % 360


def _enlist(state: BattleState, player: int, ship: WrittenShip, carrier: str | None) -> tuple[str, Events]:
    """A second wave's names are numbered."""
    key = next(key for number in itertools.count(1) if (key := ship_id(player, number)) not in state)
    numbered = (f"{ship.name[: MAX_NAME_LENGTH - 5]} {lap}" for lap in itertools.count(2))
    taken = {each.name for each in state.ships}
    name = next(name for name in itertools.chain([ship.name], numbered) if name not in taken)
    return key, added(state.setup, player, key, ship.model_copy(update={"name": name}), carrier)


def _along_edge(table: Table, edge: Edge, radius: float) -> Iterator[Point]:
    """From the middle of the edge outwards, and then rank by rank towards the far side."""
    length, depth = (table.height, table.width) if edge in ("left", "right") else (table.width, table.height)
    pitch = radius + _ELBOW_ROOM / 2
    for rank in range(math.ceil(depth / pitch)):
        inside = radius + rank * pitch
        across = inside if edge in ("left", "top") else depth - inside
        for place in range(math.ceil(length / pitch)):
            along = length / 2 + (place + 1) // 2 * pitch * (1 if place % 2 else -1)
            yield (across, along) if edge in ("left", "right") else (along, across)


def _within_zone(table: Table, shape: Shape, radius: float) -> Iterator[Point]:
    """Ring by ring from its middle."""
    centre, pitch = shape.centre, radius + _ELBOW_ROOM / 2
    reach = min(max(math.dist(centre, corner) for corner in shape.outline), table.width + table.height)
    for ring in range(int(reach / pitch) + 1):
        count = max(1, 6 * ring)
        spots = (ahead(centre, 90 + 360 * place / count, ring * pitch) for place in range(count))
        yield from (spot for spot in spots if shape.depth(spot) >= 0)


class _Entrance:
    """Hands out the spots of a wave's edge or zone, in a fixed order."""

    def __init__(self, state: BattleState, wave: Arrive) -> None:
        self._state, self._wave = state, wave
        self._untried: dict[float, Iterator[Point]] = {}

    def _spots(self, radius: float) -> Iterator[Point]:
        table = self._state.setup.table
        if self._wave.edge:
            return _along_edge(table, self._wave.edge, radius)
        return _within_zone(table, self._zone, radius)

    @property
    def _zone(self) -> Shape:
        return next(zone.shape for zone in self._state.setup.table.zones if zone.name == self._wave.zone)

    def spot_for(self, radius: float) -> Point | None:
        """Where there is no elbow room left, the nearest that the base fits at all."""
        board = self._state.board
        for spot in self._untried.setdefault(radius, self._spots(radius)):
            if board.is_free(spot, radius) and not board.bases_overlapping(spot, radius + _ELBOW_ROOM):
                return spot
        middle = next(self._spots(radius), None) or self._zone.nearest(self._zone.centre)
        return nearest_free_spot(board, middle, radius)


def arrive(state: BattleState, wave: Arrive) -> Events:
    """A ship with a spot of its own takes the nearest that is free. One with no room anywhere stays away."""
    setup, player, entrance = state.setup, wave.player, _Entrance(state, wave)
    for ship in wave.ships if player not in state.progress.withdrawn else ():
        if ship.aboard:
            continue
        radius = setup.ruleset.hull_of(setup.seat(player).faction.built(ship.spec)).radius
        if at := nearest_free_spot(state.board, ship.at, radius) if ship.at else entrance.spot_for(radius):
            key, events = _enlist(state, player, ship, None)
            yield from events
            heading = heading_of(setup.table, ship, at)
            if wave.edge and ship.at is None and ship.heading is None:
                heading = _INWARDS[wave.edge]
            yield Placed(ship=key, at=at, heading=heading, cause="arrived")
            for cargo in wave.ships:
                if cargo.aboard == ship.name and setup.ruleset.options.carriers:
                    yield from _enlist(state, player, cargo, key)[1]
