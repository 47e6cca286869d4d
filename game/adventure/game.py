"""An adventure in play: the one way in for commands."""

from collections.abc import Iterable
from typing import Self

from game.adventure.model.apply import apply
from game.adventure.model.commands import Command
from game.adventure.model.events import AdventureEvent, Ended
from game.adventure.model.setup import Briefing
from game.adventure.model.state import AdventureState
from game.adventure.rules import legality, voices
from game.adventure.rules.game_master import GameMaster, Plan
from game.adventure.rules.settle import open_adventure, settle
from game.adventure.rules.sight import creatures_on_show
from game.core.dice import DiceSource, new_seed
from game.core.logged_game import LoggedGame

Step = tuple[AdventureEvent, ...]


class AdventureGame(LoggedGame[AdventureState, Command, Plan, AdventureEvent]):
    """`state` holds the adventure's secrets. Show a player only what `rules.sight` says is known."""

    _apply = staticmethod(apply)

    def __init__(self, briefing: Briefing, seed: int, steps: Iterable[Step] = ()) -> None:
        self.briefing = briefing
        super().__init__(seed, steps)

    @classmethod
    def start(cls, briefing: Briefing, seed: int | None = None) -> Self:
        briefing.check()
        adventure_game = cls(briefing, new_seed() if seed is None else seed)
        adventure_game.carry_out(open_adventure)
        return adventure_game

    @property
    def outcome(self) -> Ended | None:
        return self.state.outcome

    def _new_state(self) -> AdventureState:
        return AdventureState(self.briefing)

    def _plan(self, command: Command) -> Plan:
        return legality.plan(self.state, command)

    def _resolve(self, plan: Plan, dice: DiceSource) -> Step:
        gm = GameMaster(self.state, dice)
        on_show = creatures_on_show(self.state)
        plan(gm)
        settle(gm)
        voices.react(gm)
        gm.has_revealed |= creatures_on_show(self.state) != on_show
        return gm.close()

    @property
    def _dice_rolled(self) -> int:
        return self.state.dice_rolled
