"""From a battle's state to an empty plan for the player to act."""

import numpy as np

from game.ai.chart import chart_of
from game.ai.doctrine import Doctrine
from game.ai.plan import Plan
from game.ai.player import Thought
from game.ai.stakes import Stakes
from game.ai.survey import Survey
from game.ai.zones import Zones
from game.battle.rules.scoring import holds
from game.battle.state import BattleState
from game.content.scenario import Edge
from game.content.table import Polygon, Table

_SHIPS_A_SLICE = 40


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


def brief(state: BattleState, doctrine: Doctrine, random: np.random.Generator) -> Thought[Plan]:
    setup = state.setup
    chart, stakes = chart_of(setup.table), Stakes(state, doctrine)
    yield from chart.draw()
    zones, exits = [], []
    for hold in holds(state):
        for zone in setup.zones_for(hold):
            zones.append((hold, zone, (yield from chart.route_lengths(zone.shape))))
    for goal in stakes.escapes:
        exits.append((yield from chart.route_lengths(_brink(setup.table, goal.edge))))
    survey = Survey(state, chart, stakes)
    for row in range(len(survey.ships)):
        survey.read(row)
        if row % _SHIPS_A_SLICE == _SHIPS_A_SLICE - 1:
            yield
    plan = Plan(survey, doctrine, Zones(survey, doctrine, [] if stakes.hides else zones), exits, random)
    for row in survey.hostile.nonzero()[0].tolist():
        plan.salvos.assess(row)
    return plan
