"""Choosing a stance for the turn, by playing each one out on a copy of the battle with average luck."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import point_of
from game.battle.ai.difficulty import CAPTAIN, SKETCH, Difficulty
from game.battle.ai.headings import best_heading
from game.battle.ai.new_plan import empty_plan
from game.battle.ai.player import Thought
from game.battle.ai.turn_plan import TurnPlan
from game.battle.ai.turn_planner import Stance, TurnPlanner
from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.rules.damage import damaged
from game.battle.rules.order_of_play import WHOLE_FLEETS

_MOST_SHIPS = 80
"""In a larger battle the admiral does not look ahead."""
_MOST_ZONES = 4
_HABIT = 1.0
"""How much better than the usual stance another must look."""
_FINALISTS = 3
_LUCKS = (0, -1 / 3, 1 / 3)
"""Points of damage added before rounding. One rounding alone would favour whichever plan it flattered."""

Events = tuple[ev.BattleEvent, ...]


class _Draft(NamedTuple):
    stance: Stance
    value: float
    """Before the next player's reply."""
    outcomes: tuple[Events, ...]
    """For each of the lucks."""


def _stances(zones: int) -> list[Stance]:
    pushes = [
        Stance(zones=tuple(3.0 if zone == chosen else 0.6 for zone in range(zones)))
        for chosen in range(min(zones, _MOST_ZONES))
    ]
    return [Stance(), Stance(caution=0.35), Stance(caution=2.2), Stance(caution=1.3, zones=2.5), *pushes]


def _likely_events(planner: TurnPlanner, luck: float) -> Iterator[ev.BattleEvent]:
    plan, arrays = planner.plan, planner.plan.arrays
    for row in planner.fleet():
        ship, intent = arrays.ships[row], plan.intents[row]
        if intent.spot:
            aims = intent.tactic != "ram"
            heading = best_heading(plan, planner.options[row], intent.spot) if aims else None
            heading = ship.heading if heading is None else heading
            yield ev.Placed(ship=ship.id, at=point_of(intent.at), heading=heading, cause="deployed")
    # What rounding leaves over on one ship is carried to the next, so that the total stays true.
    owed = luck
    for row in (arrays.hostile & arrays.on_table).nonzero()[0].tolist():
        ship = arrays.ships[row]
        if plan.planned_damage.taken[row] + luck > 0.5:
            yield ev.Captured(ship=ship.id, player=arrays.state.progress.to_act)
        elif expected := float(plan.planned_damage.damage[row]):
            points = min(ship.hull, max(0, round(expected + owed)))
            owed += expected - points
            if points:
                yield ev.Destroyed(ship=ship.id) if points == ship.hull else damaged(ship, points)


def _appraised(planner: TurnPlanner, stance: Stance) -> _Draft:
    plan, state = planner.plan, planner.plan.arrays.state
    value = plan.exchange() + plan.promise() + (_HABIT if stance == Stance() else 0)
    if turn := WHOLE_FLEETS.next_turn(state):
        side = state.setup.side_of(turn.player)
        if state.progress.latest_round.get(side) != turn.round:
            score = plan.zones.expected_score(side, turn.round, plan.planned_damage.survival)
            value += score if side == plan.arrays.values.side else -score
    return _Draft(stance, value, tuple(tuple(_likely_events(planner, luck)) for luck in _LUCKS))


def _reply(planner: TurnPlanner, events: Events, difficulty: Difficulty) -> Thought[float]:
    """What the best turn that the next player can find after these events is worth to us."""
    state = planner.plan.arrays.state.copy()
    for event in events:
        apply(state, event)
        if isinstance(event, ev.Destroyed):
            for cargo in state.cargo_of(state.ship(event.ship)):
                apply(state, ev.Destroyed(ship=cargo.id))
    if (turn := WHOLE_FLEETS.next_turn(state)) is None:
        return 0.0
    apply(state, turn)
    reply = TurnPlanner((yield from empty_plan(state, difficulty, np.random.default_rng(0))))
    yield from reply.count_allies_in()
    yield from reply.draft(Stance())
    is_ours = state.setup.side_of(turn.player) == planner.plan.arrays.values.side
    return reply.plan.total() if is_ours else -reply.plan.total()


def _distinct_drafts(planner: TurnPlanner) -> Thought[list[_Draft]]:
    drafts: dict[tuple[complex, ...], _Draft] = {}
    for stance in _stances(len(planner.plan.zones)):
        yield from planner.draft(stance)
        spots = tuple(planner.plan.intents[row].at for row in planner.fleet())
        if spots not in drafts:
            drafts[spots] = _appraised(planner, stance)
    return list(drafts.values())


def looks_ahead(plan: TurnPlan) -> bool:
    values = plan.arrays.values
    if not plan.difficulty.looks_ahead or values.hides or values.escapes:
        return False
    return sum(ship.in_play for ship in plan.arrays.ships) <= _MOST_SHIPS


def best_stance(planner: TurnPlanner) -> Thought[Stance]:
    """Each draft meets a sketched reply. The best few meet a captain's, with worse and better luck."""
    if not looks_ahead(planner.plan):
        return Stance()
    played_out: list[tuple[_Draft, list[float]]] = []
    for draft in (yield from _distinct_drafts(planner)):
        played_out.append((draft, [(yield from _reply(planner, draft.outcomes[0], SKETCH))]))

    def worth(trial: tuple[_Draft, list[float]]) -> float:
        return trial[0].value + fmean(trial[1])

    finalists = sorted(played_out, key=worth, reverse=True)[:_FINALISTS]
    for draft, replies in finalists if len(finalists) > 1 else ():
        _, worse, better = draft.outcomes
        replies.append((yield from _reply(planner, worse, CAPTAIN)))
        replies.append(replies[-1] if better == worse else (yield from _reply(planner, better, CAPTAIN)))
    return max(finalists, key=worth)[0].stance
