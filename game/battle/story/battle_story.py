"""A finished battle's story, as plain facts and sentences for a screen or a chronicle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.battle.content.lesson import LEARNER
from game.battle.model.events import BattleEvent, Outcome
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.story.honours import Prize, Record, prizes_held, service_records
from game.battle.story.moments import Moment, read_moments
from game.battle.story.turning_point import Swing, deciding_swing
from game.battle.story.words import telling_blow, turning_point_words


@dataclass(frozen=True)
class TurningPoint:
    step: int
    """Its place among the log's steps."""
    lead_in: int
    """The step that a replay of it starts with: the same, or the move that came just before."""
    side: int
    rounds_played: float
    """2.5 is half way through round 3."""
    ships: tuple[Ship, ...]
    """Those that it was between, if any, as they then were."""
    words: str


@dataclass(frozen=True)
class Story:
    by_round: list[Counter[int]]
    """By side, at the start and as each round ended: the score with the prizes then held, or in a battle with
    no score the fleets' strength."""
    turning_point: TurningPoint | None
    best_ship: Record | None
    prizes: list[Prize]
    wrecks: list[Ship]
    """The dearest first."""
    conceded_by: int | None
    """The player whose giving up ended it."""


def _by_round(setup: Setup, moments: Sequence[Moment]) -> list[Counter[int]]:
    if setup.keeps_score:
        ends = [moment.closed_round for moment in moments if moment.closed_round is not None]
        return [*ends, moments[-1].scores]
    return [*(moment.strength for moment in moments if moment.closed_round is not None), moments[-1].strength]


def _turning_point(state: BattleState, moments: Sequence[Moment], swing: Swing) -> TurningPoint:
    moment, before = moments[swing.step], moments[swing.step - 1]
    steps = [step for step, each in enumerate(moments) if each.round == moment.round]
    blow = telling_blow(moment, swing.side)
    ships = (blow.by, blow.victim) if blow else (moment.ship,)
    has_run_up = before.ship and moment.ship and before.ship.id == moment.ship.id and not before.contest
    return TurningPoint(
        step=swing.step,
        lead_in=swing.step - bool(has_run_up),
        side=swing.side,
        rounds_played=moment.round - 1 + (steps.index(swing.step) + 1) / len(steps),
        ships=tuple(filter(None, ships)),
        words=turning_point_words(state, moments, swing),
    )


def story_of(setup: Setup, steps: Iterable[Sequence[BattleEvent]]) -> Story:
    """It needs only the log, so a loaded save and a LAN guest get the same story."""
    moments, state = read_moments(setup, steps)
    outcome = state.progress.outcome
    swing = deciding_swing(setup, moments, outcome) if outcome else None
    wrecks = [ship for ship in state.ships if ship.where == "destroyed"]
    return Story(
        by_round=_by_round(setup, moments),
        turning_point=_turning_point(state, moments, swing) if swing else None,
        best_ship=next((record for record in service_records(moments, state) if record.merit > 0), None),
        prizes=prizes_held(moments, state),
        wrecks=sorted(wrecks, key=lambda ship: -ship.cost),
        conceded_by=moments[-1].conceded_by,
    )


def closing_words(setup: Setup, outcome: Outcome, player: int) -> str:
    closing, side = setup.seat(player).closing, setup.side_of(player)
    if outcome.winner != side:
        return closing.loss if outcome.winner else closing.draw
    return closing.win or (setup.script.debrief if setup.script and side == setup.side_of(LEARNER) else "")
