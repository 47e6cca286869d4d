"""A command that the rules have accepted, ready to happen."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from game.battle.model.events import BattleEvent
from game.battle.model.state import BattleState
from game.core.dice import DiceSource

Events = Iterator[BattleEvent]


class Plan(Protocol):
    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        """Each event is applied to `state` before the next is asked for."""


class Certain(NamedTuple):
    """A plan with nothing left to chance."""

    events: tuple[BattleEvent, ...]

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield from self.events


class Prefixed(NamedTuple):
    """A plan, after some events that are certain."""

    first: tuple[BattleEvent, ...]
    then: Plan

    def resolve(self, state: BattleState, dice: DiceSource) -> Events:
        yield from self.first
        yield from self.then.resolve(state, dice)
