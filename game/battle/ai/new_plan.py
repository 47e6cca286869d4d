"""From a battle's state to an empty plan for the player to act."""

import numpy as np

from game.battle.ai.aims import Errand
from game.battle.ai.array_types import Floats
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.player import Thought
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.ship_values import ShipValues
from game.battle.ai.structure_entry import attractors_to_structures
from game.battle.ai.terrain_grid import grid_of
from game.battle.ai.turn_plan import Attractor, TurnPlan
from game.battle.ai.zone_values import MARGIN_INCHES, RoundEndZoneValues, ZoneValues
from game.battle.content.scenario import Edge
from game.battle.content.table import Polygon, Table, Zone
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState

_SHIPS_A_SLICE = 40
_ESCAPE_PULL, _CHASE_PULL = 25.0, 0.6
_NEAR_ENOUGH_INCHES = 7
_ERRAND_PULL = 1 / 4
"""The share of an errand's gain for each full move towards it."""
_NEARNESS_SLACK_INCHES = 0.5
"""The way to a ship is only known roughly."""


def _brink(table: Table, edge: Edge) -> Polygon:
    """A strip just beyond the table's edge."""
    width, height = table.width, table.height
    left, top, right, bottom = {
        "left": (-1, 0, 0, height),
        "right": (width, 0, width + 1, height),
        "top": (0, -1, width, 0),
        "bottom": (0, height, width, height + 1),
    }[edge]
    return Polygon.model_construct(outline=((left, top), (right, top), (right, bottom), (left, bottom)))


def must_leave(values: ShipValues, ship: Ship) -> bool:
    """Where one named ship is all that must get away, the rest stay to fight for it."""
    is_sent = ship.id in values.aims.leavers
    return any(is_sent or goal.count > 1 or goal.ship in (None, ship.name) for goal in values.escapes)


def _inches_short(arrays: ShipArrays, errand: Errand) -> Thought[Floats]:
    """Of the ship's base being at the place. It errs on the side that the errand wants."""
    place, sign = errand.place, 1 if errand.gain > 0 else -1
    if isinstance(place, Zone):
        inches = (yield from arrays.grid.route_lengths(place.shape)) + sign * MARGIN_INCHES
    else:
        inches = yield from arrays.grid.route_lengths_to_nearest(arrays.at[[arrays.row[place.id]]])
        inches = inches - place.radius - errand.within + sign * _NEARNESS_SLACK_INCHES
    return inches - errand.ship.radius


def _errands(arrays: ShipArrays) -> Thought[list[Attractor]]:
    """A steady pull towards each place, and its gain for being there, twice over to outweigh the risk."""
    attractors, maps = [], dict[object, Floats]()
    for errand in arrays.values.aims.errands:
        if errand.ship.player != arrays.state.progress.to_act:
            continue
        place, move = errand.place, float(arrays.move[arrays.row[errand.ship.id]])
        key = place if isinstance(place, Zone) else place.id, errand.within, errand.ship.radius, move
        if (kind := (key, errand.gain > 0)) not in maps:
            short = yield from _inches_short(arrays, errand)
            whole = 2 * move / _ERRAND_PULL
            away, there = (short + whole, 0.0) if errand.gain > 0 else (0.0, whole)
            maps[kind] = np.where(short > 0, away, there)
        attractors.append(Attractor(maps[kind], abs(errand.gain) * _ERRAND_PULL, errand.ship.id))
    return attractors


def _attractors(arrays: ShipArrays, *, has_zones: bool) -> Thought[list[Attractor]]:
    """The way out, for a side that must leave; else to the enemy, if no zone draws the fleets in."""
    grid, values = arrays.grid, arrays.values
    if values.escapes:
        routes = []
        for goal in values.escapes:
            routes.append((yield from grid.route_lengths(_brink(grid.table, goal.edge))))
        inches, runners = np.min(routes, axis=0), [ship for ship in arrays.ships if must_leave(values, ship)]
        if len(runners) == len(arrays.ships):
            return [Attractor(inches, _ESCAPE_PULL)]
        return [Attractor(inches, _ESCAPE_PULL, ship.id) for ship in runners]
    if has_zones or values.hides or not arrays.hostile.any() or not grid.table.terrain:
        return []
    inches = yield from grid.route_lengths_to_nearest(arrays.at[arrays.hostile])
    return [Attractor(np.maximum(inches, _NEAR_ENOUGH_INCHES), _CHASE_PULL)]


def empty_plan(
    state: BattleState, difficulty: Difficulty, random: np.random.Generator, earlier: ShipArrays | None = None
) -> Thought[TurnPlan]:
    """It takes over the `earlier` arrays if it can, since an activation changes few ships."""
    grid, values = grid_of(state.setup.table), ShipValues(state, difficulty)
    yield from grid.draw()
    zones = [(hold, zone) for hold in values.holds for zone in state.setup.zones_for(hold)]
    routes = yield from grid.route_lengths_to_each(tuple(zone.shape for _, zone in zones))
    if earlier and earlier.can_follow(state):
        arrays, unread = earlier, earlier.renew(values)
    else:
        arrays, unread = ShipArrays(state, grid, values), list(range(len(state.ships)))
    for count, row in enumerate(unread, 1):
        arrays.read(row)
        if count % _SHIPS_A_SLICE == 0:
            yield
    arrays.weigh_shields()
    attractors = yield from _attractors(arrays, has_zones=bool(zones))
    attractors += yield from _errands(arrays)
    attractors += yield from attractors_to_structures(arrays, difficulty)
    zone_values = RoundEndZoneValues if state.ruleset.options.alternates else ZoneValues
    plan = TurnPlan(arrays, difficulty, zone_values(arrays, difficulty, zones, routes), attractors, random)
    plan.planned_damage.assess_enemies()
    return plan
