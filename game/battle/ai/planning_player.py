"""The cadet, the captain and the admiral: one way of thinking, at three difficulties."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from game.battle.ai.activation_orders import ActivationOrders
from game.battle.ai.deployment import deploy
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.end_of_turn import end_turn
from game.battle.ai.new_plan import empty_plan
from game.battle.ai.player import Player, Thought
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.turn_orders import Commands, TurnOrders
from game.battle.ai.turn_plan import TurnPlan
from game.battle.model.commands import Aimed, Command
from game.battle.model.state import BattleState

_MOST_KEPT = 100
"""Ships. A larger battle's arrays take too much memory to keep through another player's turn."""


def _moment(state: BattleState) -> tuple[object, ...]:
    progress = state.progress
    return progress.stage, progress.round, progress.to_act, len(state.ships), progress.visits


@dataclass
class _Underway:
    """A turn that waits for its last command to be carried out."""

    plan: TurnPlan
    commands: Commands
    moment: tuple[object, ...]
    tokens: tuple[int, ...]
    sent: Command

    def catch_up(self, state: BattleState) -> bool:
        """False if anything has happened but that command."""
        arrays = self.plan.arrays
        if state.setup is not arrays.state.setup or _moment(state) != self.moment:
            return False
        if tuple(state.progress.tokens) != self.tokens and self.sent.do != "lay":
            return False
        changed = arrays.changed_rows(state)
        if not changed or not self._explains(state, changed):
            return False
        self.plan.catch_up(state, changed)
        return True

    def _explains(self, state: BattleState, changed: list[int]) -> bool:
        arrays, sent = self.plan.arrays, self.sent
        if sent.do == "auto_place":
            return all(arrays.ships[row].where == "reserve" for row in changed)
        actor = getattr(sent, "ship", "")
        if arrays.row[actor] not in changed:
            return False
        at = state.ship(actor).at
        if (sent.do == "move" and at != sent.to) or (sent.do == "place" and at != sent.at):
            return False
        is_lost = (arrays.ships[row].on_table and not state.ships[row].on_table for row in changed)
        if sent.do in ("move", "attach", "board") and any(is_lost):  # to the referee, or a script
            return False
        named = {actor, sent.target if isinstance(sent, Aimed) else actor}
        return all(
            arrays.ships[row].id in named or arrays.ships[row].carrier in named or arrays.attached[row]
            for row in changed
        )


def _returning(plan: TurnPlan) -> Commands:
    yield (yield from end_turn(plan))


class PlanningPlayer(Player):
    def __init__(self, whole_fleets: Difficulty, alternating: Difficulty, seed: int) -> None:
        self._whole_fleets, self._alternating, self._seed = whole_fleets, alternating, seed
        self._underway: _Underway | None = None
        self._arrays: ShipArrays | None = None
        """Of its last plan."""
        self._seeded: tuple[list[int], np.random.Generator, Mapping[str, Any]] | None = None

    def _random_for(self, state: BattleState) -> np.random.Generator:
        """Every plan of a turn draws the same numbers. Rewinding costs far less than seeding."""
        seed = [abs(self._seed), state.progress.round, state.progress.to_act]
        if self._seeded is None or self._seeded[0] != seed:
            random = np.random.default_rng(seed)
            self._seeded = seed, random, random.bit_generator.state
        _, random, start = self._seeded
        random.bit_generator.state = start
        return random

    def think(self, state: BattleState) -> Thought[Command]:
        # Taken, so that a thought which is dropped half way leaves no half-played turn behind.
        underway, self._underway = self._underway, None
        if underway and underway.catch_up(state):
            plan, commands = underway.plan, underway.commands
        else:
            random = self._random_for(state)
            alternates = state.ruleset.options.alternates
            difficulty = self._alternating if alternates else self._whole_fleets
            earlier, self._arrays = self._arrays, None
            plan = yield from empty_plan(state, difficulty, random, earlier)
            self._arrays = plan.arrays if alternates or len(state.ships) <= _MOST_KEPT else None
            stage = state.progress.stage
            commands = (
                deploy(plan)
                if stage == "deploy"
                else (ActivationOrders if alternates else TurnOrders)(plan).commands()
                if stage == "turn"
                else _returning(plan)
            )
        while (command := next(commands)) is None:
            yield
        # A beam can move an enemy, and so change what every ship could do.
        if command.do not in ("end", "pass", "beam"):
            self._underway = _Underway(plan, commands, _moment(state), tuple(state.progress.tokens), command)
        return command
