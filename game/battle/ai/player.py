"""What every computer player offers."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from game.battle.model.commands import Command
from game.battle.model.state import BattleState

T = TypeVar("T")

Thought = Generator[None, None, T]
"""Work that pauses every few milliseconds, and returns its answer."""


def finished(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            answer: T = done.value
            return answer


class Player(ABC):
    """Plays whichever seat is to act. It reads the state and never changes it."""

    @abstractmethod
    def think(self, state: BattleState) -> Thought[Command]:
        """Works out the next command. Drop the thought if the state changes before it is done."""

    def choose(self, state: BattleState) -> Command:
        return finished(self.think(state))
