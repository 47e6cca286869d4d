"""A battle in play: the one way in for commands."""

from collections.abc import Iterable
from itertools import chain
from typing import Self

from game.battle.model.apply import apply, replayed
from game.battle.model.commands import Command
from game.battle.model.events import BattleEvent, Outcome, RefereeActed
from game.battle.model.setup import Setup
from game.battle.rules.deployment import formation
from game.battle.rules.opening import RollOff, field_fleets
from game.battle.rules.plan import Plan
from game.battle.rules.turns import settle
from game.battle.scripting.follow_script import FixedFirst, follow_script
from game.battle.scripting.lessons import plan_in_lesson
from game.core.dice import DiceSource, ScriptedDice, SeededDice, new_seed
from game.core.eventlog import EventLog

Step = tuple[BattleEvent, ...]


class Battle:
    """Hand `state` to whatever needs to look; only this object knows the seed."""

    def __init__(self, setup: Setup, seed: int, steps: Iterable[Step] = ()) -> None:
        self.setup = setup
        self.seed = seed
        self.log: EventLog[BattleEvent] = EventLog(steps)
        self.state = replayed(setup, self.log)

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

    def send(self, command: Command, dice: DiceSource | None = None) -> Step:
        """Returns what happened, or raises IllegalCommandError with nothing changed."""
        return self.carry_out(plan_in_lesson(self.state, command), dice)

    def send_rolled_by_hand(self, command: Command, faces: tuple[int, ...]) -> Step:
        """Raises OutOfDiceError, with nothing changed, until `faces` holds every die that is needed."""
        dice = ScriptedDice(faces)
        step = self.send(command, dice)
        if used := faces[: len(faces) - dice.left]:
            step = self.log.steps[-1] = (RefereeActed(act="dice", faces=used), *step)
        return step

    def carry_out(self, plan: Plan, dice: DiceSource | None = None) -> Step:
        state, script = self.state, self.setup.script
        seeded = SeededDice(self.seed, state.progress.dice_rolled)
        source = dice or (FixedFirst(state, seeded) if script else seeded)
        aftermath = follow_script(state, source, script) if script else settle(state)
        events: list[BattleEvent] = []
        try:
            for event in chain(plan.resolve(state, source), aftermath):
                apply(state, event)
                events.append(event)
        except BaseException:
            self.state = replayed(self.setup, self.log)
            raise
        self.log.steps.append(tuple(events))
        return self.log.steps[-1]

    def join_last_steps(self, count: int) -> None:
        """Make one undo take back a whole squadron's order."""
        if count > 1:
            self.log.steps[-count:] = [tuple(chain.from_iterable(self.log.steps[-count:]))]

    @property
    def can_undo(self) -> bool:
        return self.log.can_undo

    def undo(self) -> bool:
        """Takes back the last command, unless it rolled a die or began the turn."""
        if not self.can_undo:
            return False
        self.log.steps.pop()
        self.state = replayed(self.setup, self.log)
        return True
