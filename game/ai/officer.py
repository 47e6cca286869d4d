"""The cadet, the captain and the admiral: one way of thinking, under three doctrines."""

from dataclasses import dataclass

import numpy as np

from game.ai.briefing import brief
from game.ai.deployment import deploy
from game.ai.doctrine import Doctrine
from game.ai.ending import end_turn
from game.ai.plan import Plan
from game.ai.player import Player, Thought
from game.ai.turn import Commands, Turn
from game.battle.commands import Aimed, AutoPlace, Command, End, Move, Place
from game.battle.state import BattleState


def _moment(state: BattleState) -> tuple[object, ...]:
    progress = state.progress
    return progress.stage, progress.round, progress.to_act, len(state.ships), progress.visits


@dataclass
class _Underway:
    """A turn that waits for its last command to be carried out."""

    plan: Plan
    commands: Commands
    moment: tuple[object, ...]
    sent: Command

    def catch_up(self, state: BattleState) -> bool:
        """False if anything has happened but that command."""
        survey = self.plan.survey
        if state.setup is not survey.state.setup or _moment(state) != self.moment:
            return False
        changed = survey.changed_rows(state)
        if not changed or not self._explains(state, changed):
            return False
        self.plan.catch_up(state, changed)
        return True

    def _explains(self, state: BattleState, changed: list[int]) -> bool:
        survey, sent = self.plan.survey, self.sent
        if isinstance(sent, AutoPlace):
            return all(survey.ships[row].where == "reserve" for row in changed)
        actor = getattr(sent, "ship", "")
        if survey.row[actor] not in changed:
            return False
        if isinstance(sent, Move | Place) and state.ship(actor).at != (
            sent.to if isinstance(sent, Move) else sent.at
        ):
            return False
        named = {actor, sent.target} if isinstance(sent, Aimed) else {actor}
        return all(
            survey.ships[row].id in named or survey.ships[row].carrier in named or survey.attached[row]
            for row in changed
        )


def _returning(plan: Plan) -> Commands:
    yield (yield from end_turn(plan))


class Officer(Player):
    def __init__(self, doctrine: Doctrine, seed: int) -> None:
        self._doctrine, self._seed = doctrine, seed
        self._underway: _Underway | None = None

    def think(self, state: BattleState) -> Thought[Command]:
        # Taken, so that a thought which is dropped half way leaves no half-played turn behind.
        underway, self._underway = self._underway, None
        if underway and underway.catch_up(state):
            plan, commands = underway.plan, underway.commands
        else:
            random = np.random.default_rng([abs(self._seed), state.progress.round, state.progress.to_act])
            plan = yield from brief(state, self._doctrine, random)
            stage = state.progress.stage
            commands = (
                deploy(plan)
                if stage == "deploy"
                else Turn(plan).commands()
                if stage == "turn"
                else _returning(plan)
            )
        while (command := next(commands)) is None:
            yield
        if not isinstance(command, End):
            self._underway = _Underway(plan, commands, _moment(state), command)
        return command
