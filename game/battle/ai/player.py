"""What every computer player offers."""

import time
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


def think_for(thought: Thought[T], seconds: float) -> T | None:
    """Its answer, if it comes to one in that time. It always takes at least one step."""
    deadline = time.perf_counter() + seconds
    try:
        next(thought)
        while time.perf_counter() < deadline:
            next(thought)
    except StopIteration as done:
        answer: T = done.value
        return answer
    return None


class Player(ABC):
    """Plays whichever seat is to act. It reads the state and never changes it."""

    @abstractmethod
    def think(self, state: BattleState) -> Thought[Command]:
        """Works out the next command. Drop the thought if the state changes before it is done."""

    def choose(self, state: BattleState) -> Command:
        return finished(self.think(state))
