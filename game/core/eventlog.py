"""The record of a game: what each command caused, in order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Generic, TypeVar

from game.core.model import Model


class Event(Model):
    """A fact. It holds results, so applying it runs no rule."""

    is_barrier: ClassVar[bool] = False
    """Whether undo stops here even though no die was rolled."""
    is_milestone: ClassVar[bool] = False
    """Whether the game is autosaved here."""

    @property
    def dice_rolled(self) -> int:
        return 0


E = TypeVar("E", bound=Event)


def steps_in_common(earlier: Sequence[object], later: Sequence[object]) -> int:
    """How much of a log is still there. A log changes only at its end, and never gets a step back."""
    count = most = min(len(earlier), len(later))
    # All empty steps are one object, so only a step with events shows that those before it are unchanged.
    while count and not (earlier[count - 1] and earlier[count - 1] is later[count - 1]):
        count -= 1
    while count < most and earlier[count] is later[count]:
        count += 1
    return count


class EventLog(Generic[E]):
    """A step is all the events of one command."""

    def __init__(self, steps: Iterable[tuple[E, ...]] = ()) -> None:
        self.steps = list(steps)

    def __iter__(self) -> Iterator[E]:
        return (event for step in self.steps for event in step)

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and not any(event.is_barrier or event.dice_rolled for event in self.steps[-1])
