"""The choices that end a turn: where a phased ship returns, which is repaired, and which phases out."""

import math

import numpy as np

from game.ai.arrays import Spots, point_of
from game.ai.courses import among
from game.ai.gunnery import best_heading
from game.ai.options import RULED_OUT
from game.ai.plan import Plan
from game.ai.player import Thought
from game.battle import legality
from game.battle.commands import End
from game.battle.geometry.spots import nearest_free_spot
from game.battle.rules.abilities import triggers
from game.battle.rules.turn_end import returning_ship
from game.battle.ship import Ship
from game.content.table import Table
from game.core.plane import Point, bearing

_RETURN_SPOTS = 250


def _grid(table: Table) -> Spots:
    step = math.sqrt(table.width * table.height / _RETURN_SPOTS)
    xs, ys = (np.arange(min(step, size) / 2, size, step) for size in (table.width, table.height))
    spots: Spots = (xs + 1j * ys[:, None]).ravel()
    return spots


def _return(plan: Plan, ship: Ship) -> tuple[Point | None, float]:
    survey = plan.survey
    row, table = survey.row[ship.id], survey.state.setup.table
    centre = complex(*table.centre)
    spots = np.concatenate([plan.zones.berths(centre, math.inf), _grid(table)])
    spots = np.concatenate([[survey.at[row]], spots[survey.chart.room(spots) >= ship.radius]])
    options = plan.options(row, among(spots), everywhere=True)
    options.bias[0] = RULED_OUT / 2
    if survey.state.progress.stage == "return":
        plan.caution /= 2
    intent = plan.choose(options, may_attack=False)
    plan.adopt(row, intent)
    at = point_of(intent.at)
    heading = best_heading(plan, options.vantage, intent.spot)
    return nearest_free_spot(survey.state.board, at, ship.radius), (
        bearing(at, table.centre) if heading is None else heading
    )


def _repair_gain(plan: Plan, ship: Ship) -> float:
    """A ship on its last point comes first: it gets its Elite die back too."""
    hits = plan.survey.worth[plan.survey.row[ship.id]].hits
    return hits[0] * (1 if ship.on_table else 0.5)


def _phase_gain(plan: Plan, ship: Ship) -> float:
    """Phasing dodges the enemy's reply and crosses any distance, but may cost a turn."""
    row = plan.survey.row[ship.id]
    if row not in plan.intents:
        return 0.0
    intent = plan.review(row)
    returns_early = any(trigger.returns == "any_next_turn" for trigger in triggers(ship, "phase"))
    if returns_early:
        return intent.prospects - intent.value
    kept = plan.doctrine.phase_patience if plan.survey.stakes.turns_left > 1 else 0
    return intent.prospects * kept - intent.value - plan.doctrine.phase_cost


def end_turn(plan: Plan) -> Thought[End]:
    state = plan.survey.state
    returning = returning_ship(state)
    return_to, heading = _return(plan, returning) if returning else (None, None)
    yield
    fleet = state.ships_of(state.progress.to_act)
    patient = leaver = None
    if any(triggers(ship, "repair") for ship in fleet[:1]):
        patient = max(legality.repairable(state), key=lambda ship: _repair_gain(plan, ship), default=None)
    best = 0.0
    for ship in legality.phaseable(state) if any(triggers(ship, "phase") for ship in fleet[:1]) else ():
        if (gain := _phase_gain(plan, ship)) > best:
            leaver, best = ship, gain
        yield
    return End(
        heal=patient.id if patient else None,
        phase=leaver.id if leaver else None,
        return_to=return_to,
        heading=heading,
    )
