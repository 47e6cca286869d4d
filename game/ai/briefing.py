"""From a battle's state to an empty plan for the player to act."""

import numpy as np

from game.ai.chart import chart_of
from game.ai.doctrine import Doctrine
from game.ai.errands import lures_to_structures
from game.ai.plan import Lure, Plan
from game.ai.player import Thought
from game.ai.stakes import Stakes
from game.ai.survey import Survey
from game.ai.zones import Zones
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.scenario import Edge
from game.content.table import Polygon, Table

_SHIPS_A_SLICE = 40
_ESCAPE_PULL, _CHASE_PULL = 25.0, 0.6
_NEAR_ENOUGH_INCHES = 7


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


def must_leave(stakes: Stakes, ship: Ship) -> bool:
    """Where one named ship is all that must get away, the rest stay to fight for it."""
    return any(goal.count > 1 or goal.ship in (None, ship.name) for goal in stakes.escapes)


def _lures(survey: Survey, *, has_zones: bool) -> Thought[list[Lure]]:
    """The way out, for a side that must leave; else to the enemy, if no zone draws the fleets in."""
    chart, stakes = survey.chart, survey.stakes
    if stakes.escapes:
        routes = []
        for goal in stakes.escapes:
            routes.append((yield from chart.route_lengths(_brink(chart.table, goal.edge))))
        inches, runners = np.min(routes, axis=0), [ship for ship in survey.ships if must_leave(stakes, ship)]
        if len(runners) == len(survey.ships):
            return [Lure(inches, _ESCAPE_PULL)]
        return [Lure(inches, _ESCAPE_PULL, ship.id) for ship in runners]
    if has_zones or stakes.hides or not survey.hostile.any() or not chart.table.terrain:
        return []
    inches = yield from chart.route_lengths_to_nearest(survey.at[survey.hostile])
    return [Lure(np.maximum(inches, _NEAR_ENOUGH_INCHES), _CHASE_PULL)]


def brief(state: BattleState, doctrine: Doctrine, random: np.random.Generator) -> Thought[Plan]:
    chart, stakes = chart_of(state.setup.table), Stakes(state, doctrine)
    yield from chart.draw()
    zones = []
    for hold in stakes.holds:
        for zone in state.setup.zones_for(hold):
            zones.append((hold, zone, (yield from chart.route_lengths(zone.shape))))
    survey = Survey(state, chart, stakes)
    for row in range(len(survey.ships)):
        survey.read(row)
        if row % _SHIPS_A_SLICE == _SHIPS_A_SLICE - 1:
            yield
    lures = yield from _lures(survey, has_zones=bool(zones))
    lures += yield from lures_to_structures(survey, doctrine)
    plan = Plan(survey, doctrine, Zones(survey, doctrine, zones), lures, random)
    for row in survey.hostile.nonzero()[0].tolist():
        plan.salvos.assess(row)
    return plan
