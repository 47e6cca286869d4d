"""Choosing a stance for the turn, by playing each one out on a copy of the battle with average luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from game.ai.arrays import point_of
from game.ai.briefing import brief
from game.ai.doctrine import CAPTAIN, SKETCH, Doctrine
from game.ai.gunnery import best_heading
from game.ai.plan import Plan
from game.ai.player import Thought
from game.ai.staff import Staff, Stance
from game.battle import events as ev
from game.battle.apply import apply
from game.battle.rules.damage import damaged
from game.battle.rules.turns import next_turn

_MOST_SHIPS = 80
"""In a larger battle the admiral does not look ahead."""
_MOST_ZONES = 4
_HABIT = 1.0
"""How much better than the usual stance another must look."""
_FINALISTS = 3
_LUCKS = (0, -1 / 3, 1 / 3)
"""Points of damage added before rounding. One rounding alone would favour whichever plan it flattered."""

Events = tuple[ev.BattleEvent, ...]


@dataclass(frozen=True)
class _Draft:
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


def _likely_events(staff: Staff, luck: float) -> Iterator[ev.BattleEvent]:
    plan, survey = staff.plan, staff.plan.survey
    for row in staff.fleet():
        ship, intent = survey.ships[row], plan.intents[row]
        if intent.spot:
            aims = ship.spec.ram and intent.tactic != "ram"
            heading = best_heading(plan, staff.options[row].vantage, intent.spot) if aims else None
            heading = ship.heading if heading is None else heading
            yield ev.Placed(ship=ship.id, at=point_of(intent.at), heading=heading, cause="deployed")
    # What rounding leaves over on one ship is carried to the next, so that the total stays true.
    owed = luck
    for row in (survey.hostile & survey.on_table).nonzero()[0].tolist():
        ship = survey.ships[row]
        if plan.salvos.taken[row] + luck > 0.5:
            yield ev.Captured(ship=ship.id, player=survey.state.progress.to_act)
        elif expected := float(plan.salvos.damage[row]):
            points = min(ship.hull, max(0, round(expected + owed)))
            owed += expected - points
            if points:
                yield ev.Destroyed(ship=ship.id) if points == ship.hull else damaged(ship, points)


def _appraised(staff: Staff, stance: Stance) -> _Draft:
    plan, state = staff.plan, staff.plan.survey.state
    value = plan.exchange() + plan.promise() + (_HABIT if stance == Stance() else 0)
    if turn := next_turn(state):
        side = state.setup.side_of(turn.player)
        if state.progress.latest_round.get(side) != turn.round:
            score = plan.zones.expected_score(side, turn.round, plan.salvos.survival)
            value += score if side == plan.survey.stakes.side else -score
    return _Draft(stance, value, tuple(tuple(_likely_events(staff, luck)) for luck in _LUCKS))


def _reply(staff: Staff, events: Events, doctrine: Doctrine) -> Thought[float]:
    """What the best turn that the next player can find after these events is worth to us."""
    state = staff.plan.survey.state.copy()
    for event in events:
        apply(state, event)
        if isinstance(event, ev.Destroyed):
            for cargo in state.cargo_of(state.ship(event.ship)):
                apply(state, ev.Destroyed(ship=cargo.id))
    if (turn := next_turn(state)) is None:
        return 0.0
    apply(state, turn)
    reply = Staff((yield from brief(state, doctrine, np.random.default_rng(0))))
    yield from reply.count_allies_in()
    yield from reply.draft(Stance())
    is_ours = state.setup.side_of(turn.player) == staff.plan.survey.stakes.side
    return reply.plan.total() if is_ours else -reply.plan.total()


def _distinct_drafts(staff: Staff) -> Thought[list[_Draft]]:
    drafts: dict[tuple[complex, ...], _Draft] = {}
    for stance in _stances(len(staff.plan.zones)):
        yield from staff.draft(stance)
        spots = tuple(staff.plan.intents[row].at for row in staff.fleet())
        if spots not in drafts:
            drafts[spots] = _appraised(staff, stance)
    return list(drafts.values())


def looks_ahead(plan: Plan) -> bool:
    stakes = plan.survey.stakes
    if not plan.doctrine.looks_ahead or stakes.hides or stakes.escapes:
        return False
    return sum(ship.in_play for ship in plan.survey.ships) <= _MOST_SHIPS


def best_stance(staff: Staff) -> Thought[Stance]:
    """Each draft meets a sketched reply. The best few meet a captain's, with worse and better luck."""
    if not looks_ahead(staff.plan):
        return Stance()
    outlooks: list[tuple[_Draft, list[float]]] = []
    for draft in (yield from _distinct_drafts(staff)):
        outlooks.append((draft, [(yield from _reply(staff, draft.outcomes[0], SKETCH))]))

    def worth(outlook: tuple[_Draft, list[float]]) -> float:
        return outlook[0].value + fmean(outlook[1])

    finalists = sorted(outlooks, key=worth, reverse=True)[:_FINALISTS]
    for draft, replies in finalists if len(finalists) > 1 else ():
        _, worse, better = draft.outcomes
        replies.append((yield from _reply(staff, worse, CAPTAIN)))
        replies.append(replies[-1] if better == worse else (yield from _reply(staff, better, CAPTAIN)))
    return max(finalists, key=worth)[0].stance
