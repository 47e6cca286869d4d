"""A third game, for testing what battles and adventures share: add to a total, or roll a die onto it."""

from dataclasses import dataclass
from typing import ClassVar

from game.core.errors import RefusalError
from game.core.eventlog import Event
from game.core.logged_game import LoggedGame


class Added(Event):
    amount: int


class Rolled(Added):
    @property
    def dice_rolled(self):
        return 1


class Banked(Added):
    is_barrier: ClassVar[bool] = True
    amount: int = 0


@dataclass
class Count:
    total: int = 0
    rolls: int = 0


def apply(state, event):
    state.total += event.amount
    state.rolls += event.dice_rolled
    if state.total < 0:
        raise ValueError("below zero")


class CountingGame(LoggedGame):
    """A command is words: a number, `roll`, `bank` or `interrupt`."""

    _apply = staticmethod(apply)

    def _new_state(self):
        return Count()

    def _plan(self, command):
        if "cheat" in command:
            raise RefusalError("No cheating.")
        return command.split()

    def _resolve(self, plan, dice):
        for word in plan:
            if word == "interrupt":
                raise KeyboardInterrupt
            if word == "roll":
                event = Rolled(amount=dice.roll(1000))
            else:
                event = Banked() if word == "bank" else Added(amount=int(word))
            apply(self.state, event)
            yield event

    @property
    def _dice_rolled(self):
        return self.state.rolls


def played(*commands, seed=1):
    game = CountingGame(seed)
    for command in commands:
        game.send(command)
    return game
