"""Bringing ships into a battle: the fleets at its start, and reinforcements."""

import itertools
from collections.abc import Sequence

from game.battle.content.fleet import FleetShip
from game.battle.content.scenario_placement import WrittenShip
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.events import Damaged, Placed, ShipAdded
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.plan import Events
from game.core.plane import Point, bearing
from game.packs.schema import MAX_NAME_LENGTH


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


def heading_of(setup: Setup, ship: WrittenShip, at: Point) -> float:
    return (bearing(at, setup.table.centre) if ship.heading is None else ship.heading) % 360


def _enlist(state: BattleState, player: int, ship: WrittenShip, carrier: str | None) -> tuple[str, Events]:
    """A second wave's names are numbered."""
    key = next(key for number in itertools.count(1) if (key := ship_id(player, number)) not in state)
    numbered = (f"{ship.name[: MAX_NAME_LENGTH - 5]} {lap}" for lap in itertools.count(2))
    taken = {each.name for each in state.ships}
    name = next(name for name in itertools.chain([ship.name], numbered) if name not in taken)
    return key, added(state.setup, player, key, ship.model_copy(update={"name": name}), carrier)


def arrive(state: BattleState, player: int, ships: Sequence[WrittenShip]) -> Events:
    """Each takes the free spot nearest to its own. One with no room anywhere stays away."""
    setup = state.setup
    for ship in ships if player not in state.progress.withdrawn else ():
        radius = setup.ruleset.hull_of(setup.seat(player).faction.built(ship.spec)).radius
        if ship.at and (at := nearest_free_spot(state.board, ship.at, radius)):
            key, events = _enlist(state, player, ship, None)
            yield from events
            yield Placed(ship=key, at=at, heading=heading_of(setup, ship, at), cause="arrived")
            for cargo in ships:
                if cargo.aboard == ship.name and setup.ruleset.options.carriers:
                    yield from _enlist(state, player, cargo, key)[1]
