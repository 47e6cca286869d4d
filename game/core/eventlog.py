"""The record of a game: what each command caused, in order."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic, TypeVar

from game.core.model import Model


class Event(Model):
    """A fact. It holds results, so applying it runs no rule."""

    is_barrier: ClassVar[bool] = False
    """Whether undo stops here even though no die was rolled."""

    @property
    def dice_rolled(self) -> int:
        return 0


E = TypeVar("E", bound=Event)


class EventLog(Generic[E]):
    """A step is all the events of one command."""

    def __init__(self, steps: Iterable[tuple[E, ...]] = ()) -> None:
        self.steps = list(steps)

    def __iter__(self) -> Iterator[E]:
        return (event for step in self.steps for event in step)

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and not any(event.is_barrier or event.dice_rolled for event in self.steps[-1])
