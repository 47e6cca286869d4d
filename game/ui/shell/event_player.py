"""Showing a game's events one after another, on a state of the screen's own that trails the game's."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.core.eventlog import Event

StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True)
class Timing:
    """Seconds to wait before an event is shown as done, and after."""

    before: float = 0
    after: float = 0


class EventPlayer(ABC, Generic[StateT, EventT]):
    """Each event is animated unless it is skipped, then written in the log, then applied."""

    def __init__(self, new_state: Callable[[], StateT], apply: Callable[[StateT, EventT], None]) -> None:
        self._new_state, self._apply = new_state, apply
        self.version = 0
        """Goes up with every event shown."""
        self._start_again()

    def _start_again(self) -> None:
        """Goes back to before the first event, and drops those that wait."""
        self.state = self._new_state()
        self._queue: deque[EventT] = deque()
        self._begun: tuple[EventT, float] | None = None
        """The event that is being animated, and the wait that will follow it."""
        self._wait = 0.0

    @abstractmethod
    def _animate(self, event: EventT) -> Timing:
        """Starts the event's motion and sound. `state` is as it was just before the event."""

    @abstractmethod
    def _write_in_log(self, event: EventT) -> None:
        """`state` is as it was just before the event."""

    @abstractmethod
    def _stop_animations(self) -> None: ...

    def _runs_into_next(self, event: EventT) -> bool:
        """Whether the next event starts without the wait after this one."""
        return False

    def _waits_for_more(self) -> bool:
        """Whether the next event is held back, to be shown with others that have yet to come."""
        return False

    @property
    def is_behind(self) -> bool:
        """Whether some event is not yet on show."""
        return bool(self._queue or self._begun)

    @property
    def is_resting(self) -> bool:
        """Whether the wait after the last event is over, too."""
        return not (self._queue or self._begun) and self._wait <= 0

    def show(self, events: Iterable[EventT]) -> None:
        self._queue.extend(events)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._wait <= 0 and (self._queue or self._begun):
            if self._begun:
                (event, self._wait), self._begun = self._begun, None
                self._finish(event)
                if self._runs_into_next(event):
                    self._wait = 0
            elif self._waits_for_more():
                break
            else:
                event = self._queue.popleft()
                timing = self._animate(event)
                self._begun, self._wait = (event, timing.after), timing.before

    def skip(self) -> None:
        if self._begun:
            self._finish(self._begun[0])
        while self._queue:
            self._finish(self._queue.popleft())
        self._begun, self._wait = None, 0.0
        self._stop_animations()

    def _finish(self, event: EventT) -> None:
        self._write_in_log(event)
        self._apply(self.state, event)
        self.version += 1
