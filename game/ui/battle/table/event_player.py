"""The battle as the screen shows it, which trails the real one while events play."""

from collections.abc import Callable, Iterable

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.text.narration import Line, narrate
from game.ui.battle.table.animation import AnimationContext
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.event_animations import animation_of
from game.ui.battle.table.visuals import Visuals
from game.ui.shell.event_player import EventPlayer, Timing

_SPEEDS = {"normal": 1.0, "fast": 2.5}
_CLOSING_SPEED = 1.6
_TOGETHER = (ev.Moved, ev.Traded)
"""A squadron's moves play at once."""
_MOVES_LISTED = 20
"""The log sums up the rest of a longer run."""
_STAGGER = 0.15
"""A move need not wait for the one before it to land."""
_BACKLOG_TO_DOUBLE_SPEED = 14


class BattleEventPlayer(EventPlayer[BattleState, ev.BattleEvent]):
    def __init__(self, setup: Setup, camera: Camera, play: Callable[[str], object]) -> None:
        super().__init__(lambda: BattleState(setup), apply)
        self.effects = Visuals()
        self.animation = "normal"
        self.calm = False
        self.shake = 0.0
        self._last: ev.BattleEvent | None = None
        self._camera, self._play = camera, play
        self.reset(())

    def reset(self, events: Iterable[ev.BattleEvent]) -> None:
        """Jump to the end of these events, as after a load, an undo or a scrub."""
        self._start_again()
        self.log: list[Line] = []
        self._run_of_moves = 0
        self.last_roll: ev.Contested | None = None
        self.last_rollers = (1, 1)
        """Who owned the two ships then: a capture changes it."""
        self._queue.extend(events)
        self.skip()

    def show(self, events: Iterable[ev.BattleEvent]) -> None:
        super().show(events)
        if isinstance(self._last, ev.Moved) and not self._begun and self._runs_into_next(self._last):
            self._wait = min(self._wait, _STAGGER)
        self.update(0)

    @property
    def is_moving(self) -> bool:
        return not self.is_resting or self.effects.is_playing or self.shake > 0

    def update(self, seconds: float) -> None:
        if self.animation == "off":
            self.skip()
            return
        seconds *= _SPEEDS[self.animation] * (1 + len(self._queue) // _BACKLOG_TO_DOUBLE_SPEED)
        seconds *= _CLOSING_SPEED if self._is_left_to_computers else 1
        self.effects.update(seconds)
        self.shake = max(0.0, self.shake - 3 * seconds)
        super().update(seconds)

    @property
    def _is_left_to_computers(self) -> bool:
        """Whether the people have had their last activations of the round, and can only watch."""
        setup, progress = self.state.setup, self.state.progress
        people = [player for player in setup.players if setup.seat(player).is_person]
        return (
            bool(people)
            and progress.finished.issuperset(people)
            and len(progress.finished) < len(setup.seats)
        )

    def _stop_animations(self) -> None:
        self.shake = 0.0
        self.effects.clear()

    def _runs_into_next(self, event: ev.BattleEvent) -> bool:
        return isinstance(event, _TOGETHER) and bool(self._queue) and isinstance(self._queue[0], _TOGETHER)

    def _animate(self, event: ev.BattleEvent) -> Timing:
        animation = animation_of(event, AnimationContext(self.state, self.effects, self._play, self.calm))
        if animation.focus and len(self._queue) < _BACKLOG_TO_DOUBLE_SPEED:
            self._camera.bring_into_view(animation.focus, at_once=self.calm)
        if animation.shake and not self.calm:
            self.effects.later(lambda: setattr(self, "shake", animation.shake), animation.before)
        return animation

    def _write_in_log(self, event: ev.BattleEvent) -> None:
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
        self._last = event
