"""The battle as the screen shows it, which trails the real one while events play."""

from collections import deque
from collections.abc import Callable, Iterable

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.text.narration import Line, narrate
from game.core.eventlog import Event
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.event_animations import AnimationContext, animation_of
from game.ui.battle.table.visuals import Visuals

_SPEEDS = {"normal": 1.0, "fast": 2.5}
_TOGETHER = (ev.Moved, ev.Traded)
"""A squadron's moves play at once."""
_MOVES_LISTED = 20
"""The log sums up the rest of a longer run."""
_STAGGER = 0.15
"""A move need not wait for the one before it to land."""
_BACKLOG_TO_DOUBLE_SPEED = 14


class BattleEventPlayer:
    def __init__(self, setup: Setup, camera: Camera, play: Callable[[str], object]) -> None:
        self.effects = Visuals()
        self.animation = "normal"
        self.calm = False
        self.shake = 0.0
        self.version = 0
        """Goes up with every event shown."""
        self._last: Event | None = None
        self._setup, self._camera, self._play = setup, camera, play
        self._queue: deque[Event] = deque()
        self._begun: tuple[Event, float] | None = None
        self._wait = 0.0
        self.reset(())

    def reset(self, events: Iterable[Event]) -> None:
        """Jump to the end of these events, as after a load, an undo or a scrub."""
        self.state = BattleState(self._setup)
        self.log: list[Line] = []
        self._run_of_moves = 0
        self.last_roll: ev.Contested | None = None
        self.last_rollers = (1, 1)
        """Who owned the two ships then: a capture changes it."""
        self._begun = None
        self._queue = deque(events)
        self.skip()

    def show(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        if isinstance(self._last, ev.Moved) and self._queue and not self._begun:
            self._wait = min(self._wait, _STAGGER if isinstance(self._queue[0], _TOGETHER) else self._wait)
        self.update(0)

    @property
    def is_behind(self) -> bool:
        """Whether some event is not yet on show."""
        return bool(self._queue or self._begun)

    @property
    def is_resting(self) -> bool:
        return not self.is_behind and self._wait <= 0

    @property
    def is_moving(self) -> bool:
        return not self.is_resting or self.effects.is_playing or self.shake > 0

    def skip(self) -> None:
        if self._begun:
            self._finish(self._begun[0])
        while self._queue:
            self._finish(self._queue.popleft())
        self._begun, self._wait, self.shake = None, 0.0, 0.0
        self.effects.clear()

    def update(self, seconds: float) -> None:
        if self.animation == "off":
            self.skip()
            return
        seconds *= _SPEEDS[self.animation] * (1 + len(self._queue) // _BACKLOG_TO_DOUBLE_SPEED)
        self.effects.update(seconds)
        self.shake = max(0.0, self.shake - 3 * seconds)
        self._wait -= seconds
        while self._wait <= 0 and self.is_behind:
            if self._begun is None:
                self._begin(self._queue.popleft())
                continue
            (event, self._wait), self._begun = self._begun, None
            self._finish(event)
            if isinstance(event, _TOGETHER) and self._queue and isinstance(self._queue[0], _TOGETHER):
                self._wait = 0

    def _begin(self, event: Event) -> None:
        animation = animation_of(event, AnimationContext(self.state, self.effects, self._play, self.calm))
        self._begun, self._wait = (event, animation.after), animation.before
        if animation.focus and len(self._queue) < _BACKLOG_TO_DOUBLE_SPEED:
            self._camera.bring_into_view(animation.focus, at_once=self.calm)
        if animation.shake and not self.calm:
            self.effects.later(lambda: setattr(self, "shake", animation.shake), animation.before)

    def _finish(self, event: Event) -> None:
        self._run_of_moves = (
            self._run_of_moves + isinstance(event, ev.Moved) if isinstance(event, _TOGETHER) else 0
        )
        if (line := narrate(self.state, event)) and (extra := self._run_of_moves - _MOVES_LISTED) > 0:
            if extra > 1 or not isinstance(event, ev.Moved):
                self.log.pop()
            self.log.append(
                Line(f"{extra} more {'ship moves' if extra == 1 else 'ships move'}.", "detail", line.player)
            )
        elif line:
            self.log.append(line)
        if isinstance(event, ev.Contested):
            self.last_roll = event
            self.last_rollers = self.state.ship(event.ship).player, self.state.ship(event.target).player
        apply(self.state, event)
        self.version, self._last = self.version + 1, event
