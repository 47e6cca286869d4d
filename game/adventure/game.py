"""An adventure in play: the one way in for commands."""

from collections.abc import Iterable
from typing import Self

from game.adventure.model.apply import replayed
from game.adventure.model.commands import Command
from game.adventure.model.events import AdventureEvent, Ended
from game.adventure.model.setup import Briefing
from game.adventure.rules import legality
from game.adventure.rules.game_master import GameMaster, Plan
from game.adventure.rules.settle import open_adventure, settle
from game.adventure.rules.sight import creatures_on_show
from game.core.dice import DiceSource, SeededDice, new_seed
from game.core.eventlog import EventLog

Step = tuple[AdventureEvent, ...]


class AdventureGame:
    """`state` holds the adventure's secrets. Show a player only what `rules.sight` says is known."""

    def __init__(self, briefing: Briefing, seed: int, steps: Iterable[Step] = ()) -> None:
        self.briefing = briefing
        self.seed = seed
        self.log: EventLog[AdventureEvent] = EventLog(steps)
        self.state = replayed(briefing, self.log)

    @classmethod
    def start(cls, briefing: Briefing, seed: int | None = None) -> Self:
        briefing.check()
        adventure_game = cls(briefing, new_seed() if seed is None else seed)
        adventure_game.carry_out(open_adventure)
        return adventure_game

    @property
    def outcome(self) -> Ended | None:
        return self.state.outcome

    def send(self, command: Command, dice: DiceSource | None = None) -> Step:
        """Returns what happened, or raises RefusalError with nothing changed."""
        return self.carry_out(legality.plan(self.state, command), dice)

    def carry_out(self, plan: Plan, dice: DiceSource | None = None) -> Step:
        gm = GameMaster(self.state, dice or SeededDice(self.seed, self.state.dice_rolled))
        on_show = creatures_on_show(self.state)
        try:
            plan(gm)
            settle(gm)
            gm.has_revealed |= creatures_on_show(self.state) != on_show
        except BaseException:
            self.state = replayed(self.briefing, self.log)
            raise
        self.log.steps.append(gm.close())
        return self.log.steps[-1]

    @property
    def can_undo(self) -> bool:
        return self.log.can_undo

    def undo(self) -> bool:
        """Takes back the last command, unless it rolled a die in the open or showed something new."""
        if not self.can_undo:
            return False
        self.log.steps.pop()
        self.state = replayed(self.briefing, self.log)
        return True
