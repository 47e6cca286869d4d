"""A game whose state follows from its log: sending a command, rolling back a failure, and undo."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Generic, TypeVar

from game.core.dice import DiceSource, SeededDice
from game.core.eventlog import Event, EventLog

StateT = TypeVar("StateT")
CommandT = TypeVar("CommandT")
PlanT = TypeVar("PlanT")
EventT = TypeVar("EventT", bound=Event)


class LoggedGame(ABC, Generic[StateT, CommandT, PlanT, EventT]):
    """Hand `state` to whatever needs to look: it holds neither the seed nor the dice."""

    def __init__(self, seed: int, steps: Iterable[tuple[EventT, ...]] = ()) -> None:
        self.seed = seed
        self.log = EventLog(steps)
        self.state = self._replayed()

    @abstractmethod
    def _new_state(self) -> StateT:
        """As it is before the first event."""

    @staticmethod
    @abstractmethod
    def _apply(state: StateT, event: EventT) -> None: ...

    @abstractmethod
    def _plan(self, command: CommandT) -> PlanT:
        """Raises RefusalError if the rules forbid the command. Changes nothing."""

    @abstractmethod
    def _resolve(self, plan: PlanT, dice: DiceSource) -> Iterable[EventT]:
        """The events of the plan and of all that follows from it, each already applied to `state`."""

    @property
    @abstractmethod
    def _dice_rolled(self) -> int:
        """How many the log has used."""

    def _own_dice(self) -> DiceSource:
        return SeededDice(self.seed, self._dice_rolled)

    def send(self, command: CommandT, dice: DiceSource | None = None) -> tuple[EventT, ...]:
        """Returns what happened, or raises with nothing changed."""
        return self.carry_out(self._plan(command), dice)

    def carry_out(self, plan: PlanT, dice: DiceSource | None = None) -> tuple[EventT, ...]:
        try:
            step = tuple(self._resolve(plan, dice or self._own_dice()))
        except BaseException:
            self.state = self._replayed()
            raise
        self.log.steps.append(step)
        return step

    def follow(self, kept: int, steps: Sequence[tuple[EventT, ...]]) -> None:
        """Keeps the first `kept` steps, and adds ones that were resolved elsewhere. No rule is run."""
        if kept > len(self.log.steps):
            raise ValueError("steps are missing")
        self._go_back_to(kept)
        try:
            for event in chain.from_iterable(steps):
                self._apply(self.state, event)
        except BaseException:
            self.state = self._replayed()
            raise
        self.log.steps.extend(steps)

    def join_last_steps(self, count: int) -> None:
        """Makes one undo take them all back."""
        if count > 1:
            self.log.steps[-count:] = [tuple(chain.from_iterable(self.log.steps[-count:]))]

    @property
    def can_undo(self) -> bool:
        return self.log.can_undo

    def undo(self) -> bool:
        """Takes back the last command, unless it rolled a die in the open or holds a barrier."""
        if not self.can_undo:
            return False
        self._go_back_to(len(self.log.steps) - 1)
        return True

    def _go_back_to(self, kept: int) -> None:
        if kept < len(self.log.steps):
            del self.log.steps[kept:]
            self.state = self._replayed()

    def _replayed(self) -> StateT:
        state = self._new_state()
        for event in self.log:
            self._apply(state, event)
        return state
