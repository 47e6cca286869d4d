"""Choosing a stance for the turn, by playing each one out on a copy of the battle with average luck."""

from collections.abc import Iterator

import numpy as np

from game.ai.arrays import point_of
from game.ai.briefing import brief
from game.ai.doctrine import SKETCH
from game.ai.gunnery import best_heading
from game.ai.player import Thought
from game.ai.staff import Staff, Stance
from game.battle import events as ev
from game.battle.apply import apply
from game.battle.rules.damage import damaged
from game.battle.rules.turns import next_turn
from game.battle.state import BattleState

_MOST_SHIPS = 80
"""In a larger battle the admiral does not look ahead."""
_MOST_ZONES = 4
_HABIT = 1.0
"""How much better than the usual stance another must look."""


def _stances(zones: int) -> list[Stance]:
    pushes = [
        Stance(zones=tuple(3.0 if zone == chosen else 0.6 for zone in range(zones)))
        for chosen in range(min(zones, _MOST_ZONES))
    ]
    return [Stance(), Stance(caution=0.35), Stance(caution=2.2), Stance(caution=1.3, zones=2.5), *pushes]


def _likely_events(staff: Staff) -> Iterator[ev.BattleEvent]:
    plan, survey = staff.plan, staff.plan.survey
    for row in staff.fleet():
        ship, intent = survey.ships[row], plan.intents[row]
        if intent.spot:
            aims = ship.spec.ram and intent.tactic != "ram"
            heading = best_heading(plan, staff.options[row].vantage, intent.spot) if aims else None
            heading = ship.heading if heading is None else heading
            yield ev.Placed(ship=ship.id, at=point_of(intent.at), heading=heading, cause="deployed")
    # What rounding leaves over on one ship is carried to the next, so that the total stays true.
    owed = 0.0
    for row in (survey.hostile & survey.on_table).nonzero()[0].tolist():
        ship = survey.ships[row]
        if plan.salvos.taken[row] > 0.5:
            yield ev.Captured(ship=ship.id, player=survey.state.progress.to_act)
        elif expected := float(plan.salvos.damage[row]):
            points = min(ship.hull, max(0, round(expected + owed)))
            owed += expected - points
            if points:
                yield ev.Destroyed(ship=ship.id) if points == ship.hull else damaged(ship, points)


def _played_out(staff: Staff) -> BattleState:
    state = staff.plan.survey.state.copy()
    for event in _likely_events(staff):
        apply(state, event)
        if isinstance(event, ev.Destroyed):
            for cargo in state.cargo_of(state.ship(event.ship)):
                apply(state, ev.Destroyed(ship=cargo.id))
    return state


def _outlook(staff: Staff) -> Thought[float]:
    """The value of the drafted turn, and of the best turn that the next player can find after it."""
    plan, state = staff.plan, _played_out(staff)
    value = plan.exchange() + plan.promise()
    if (turn := next_turn(state)) is None:
        return value
    side = state.setup.side_of(turn.player)
    sign = 1 if side == plan.survey.stakes.side else -1
    if state.progress.latest_round.get(side) != turn.round:
        value += sign * plan.zones.expected_score(side, turn.round, plan.salvos.survival)
    apply(state, turn)
    reply = Staff((yield from brief(state, SKETCH, np.random.default_rng(0))))
    yield from reply.note_allies()
    yield from reply.draft(Stance())
    return value + sign * reply.plan.total()


def best_stance(staff: Staff) -> Thought[Stance]:
    plan, stakes = staff.plan, staff.plan.survey.stakes
    is_vast = sum(ship.in_play for ship in plan.survey.ships) > _MOST_SHIPS
    if not plan.doctrine.looks_ahead or is_vast or stakes.hides or stakes.escapes:
        return Stance()
    outlooks: dict[tuple[complex, ...], tuple[float, Stance]] = {}
    for stance in _stances(len(plan.zones)):
        yield from staff.draft(stance)
        spots = tuple(plan.intents[row].at for row in staff.fleet())
        if spots not in outlooks:
            outlooks[spots] = (yield from _outlook(staff)) + (_HABIT if stance == Stance() else 0), stance
    return max(outlooks.values(), key=lambda outlook: outlook[0])[1]
