"""The choices that end a turn: where a phased ship returns, which is repaired, and which phases out."""

import math

import numpy as np

from game.battle.ai.array_types import Spots, point_of
from game.battle.ai.candidate_moves import among
from game.battle.ai.headings import best_heading
from game.battle.ai.move_scores import RULED_OUT
from game.battle.ai.player import Thought
from game.battle.ai.turn_plan import TurnPlan
from game.battle.content.table import Table
from game.battle.geometry.spots import nearest_free_spot
from game.battle.model.commands import End
from game.battle.model.ship import Ship
from game.battle.rules import legality
from game.battle.rules.abilities import triggers
from game.battle.rules.turn_end import returning_ship, returns_early
from game.core.plane import Point, bearing

_RETURN_SPOTS = 250


def _grid(table: Table) -> Spots:
    step = math.sqrt(table.width * table.height / _RETURN_SPOTS)
    xs, ys = (np.arange(min(step, size) / 2, size, step) for size in (table.width, table.height))
    spots: Spots = (xs + 1j * ys[:, None]).ravel()
    return spots


def _return(plan: TurnPlan, ship: Ship) -> tuple[Point | None, float]:
    arrays = plan.arrays
    row, table = arrays.row[ship.id], arrays.state.setup.table
    centre = complex(*table.centre)
    spots = np.concatenate([plan.zones.berths(centre, math.inf), _grid(table)])
    spots = np.concatenate([[arrays.at[row]], spots[arrays.grid.room(spots) >= ship.radius]])
    options = plan.options(row, among(spots), everywhere=True)
    options.bias[0] = RULED_OUT / 2
    if arrays.state.progress.stage == "return":
        plan.caution /= 2
    intent = plan.choose(options, may_attack=False)
    plan.adopt(row, intent)
    at = point_of(intent.at)
    heading = best_heading(plan, options, intent.spot)
    return nearest_free_spot(arrays.state.board, at, ship.radius), (
        bearing(at, table.centre) if heading is None else heading
    )


def _repair_gain(plan: TurnPlan, ship: Ship) -> float:
    """A ship on its last point comes first: it gets its Elite die back too."""
    hits = plan.arrays.worth[plan.arrays.row[ship.id]].hits
    return hits[0] * (1 if ship.on_table else 0.5)


def _phase_gain(plan: TurnPlan, ship: Ship) -> float:
    """Phasing dodges the enemy's reply and crosses any distance, but may cost a turn."""
    row = plan.arrays.row[ship.id]
    if row not in plan.intents:
        return 0.0
    intent = plan.review(row)
    if returns_early(plan.arrays.state, ship):
        return intent.future_value - intent.value
    kept = plan.difficulty.phase_patience if plan.arrays.values.turns_left > 1 else 0
    return intent.future_value * kept - intent.value - plan.difficulty.phase_cost


def end_turn(plan: TurnPlan) -> Thought[End]:
    state = plan.arrays.state
    returning = returning_ship(state)
    return_to, heading = _return(plan, returning) if returning else (None, None)
    yield
    player = state.progress.to_act
    patient = leaver = None
    if triggers(state, player, "repair"):
        patient = max(legality.repairable(state), key=lambda ship: _repair_gain(plan, ship), default=None)
    best = 0.0
    for ship in legality.phaseable(state) if triggers(state, player, "phase") else ():
        if (gain := _phase_gain(plan, ship)) > best:
            leaver, best = ship, gain
        yield
    return End(
        heal=patient.id if patient else None,
        phase=leaver.id if leaver else None,
        return_to=return_to,
        heading=heading,
    )
