"""A battle in play: the one way in for commands."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from game.battle.model.apply import apply
from game.battle.model.commands import Command
from game.battle.model.events import BattleEvent, Outcome, RefereeActed
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.rules.deployment import formation
from game.battle.rules.opening import RollOff, field_fleets
from game.battle.rules.plan import Plan
from game.battle.rules.turns import settle
from game.battle.scripting.follow_script import FixedFirst, follow_script
from game.battle.scripting.lessons import plan_in_lesson
from game.core.dice import DiceSource, ScriptedDice, new_seed
from game.core.logged_game import LoggedGame

Step = tuple[BattleEvent, ...]


class Battle(LoggedGame[BattleState, Command, Plan, BattleEvent]):
    _apply = staticmethod(apply)

    def __init__(self, setup: Setup, seed: int, steps: Iterable[Step] = ()) -> None:
        self.setup = setup
        super().__init__(seed, steps)

    @classmethod
    def start(cls, setup: Setup, seed: int | None = None) -> Self:
        setup.check()
        battle = cls(setup, new_seed() if seed is None else seed, [tuple(field_fleets(setup))])
        for player in setup.players:
            if not setup.seat(player).is_placed:
                formation(battle.state, player)  # refuses a fleet that could never be deployed
        battle.carry_out(RollOff())
        return battle

    @property
    def outcome(self) -> Outcome | None:
        return self.state.progress.outcome

    def send_rolled_by_hand(self, command: Command, faces: tuple[int, ...]) -> Step:
        """Raises OutOfDiceError, with nothing changed, until `faces` holds every die that is needed."""
        dice = ScriptedDice(faces)
        step = self.send(command, dice)
        if used := faces[: len(faces) - dice.left]:
            step = self.log.steps[-1] = (RefereeActed(act="dice", faces=used), *step)
        return step

    def _new_state(self) -> BattleState:
        return BattleState(self.setup)

    def _plan(self, command: Command) -> Plan:
        return plan_in_lesson(self.state, command)

    def _resolve(self, plan: Plan, dice: DiceSource) -> Iterator[BattleEvent]:
        state, script = self.state, self.setup.script
        aftermath = follow_script(state, dice, script) if script else settle(state)
        for event in chain(plan.resolve(state, dice), aftermath):
            apply(state, event)
            yield event

    @property
    def _dice_rolled(self) -> int:
        return self.state.progress.dice_rolled

    def _own_dice(self) -> DiceSource:
        seeded = super()._own_dice()
        return FixedFirst(self.state, seeded) if self.setup.script else seeded
