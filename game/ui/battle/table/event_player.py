"""The battle as the screen shows it, which trails the real one while events play."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from game.battle.model import events as ev
from game.battle.model.apply import apply
from game.battle.model.setup import Setup
from game.battle.model.state import BattleState
from game.battle.scripting.lessons import set_step
from game.battle.text.narration import Line, narrate
from game.core.plane import Point
from game.ui.battle.table.animation import AnimationContext, is_aftermath
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.close_ups import CloseUps
from game.ui.battle.table.event_animations import animation_of
from game.ui.battle.table.recap import Recap
from game.ui.battle.table.ship_layer import ShipLayer
from game.ui.battle.table.visuals import Visuals
from game.ui.battle.table.volley import Volley, may_join_volley, volley_at_head
from game.ui.battle.table.wrecks import Wrecks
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
_MOST_GATHERING = 1.5
"""Seconds that an armada's orders wait for the rest of its turn."""
_LINGERING = 1.5
"""Seconds that the camera stays with the other side while it thinks."""


class BattleEventPlayer(EventPlayer[BattleState, ev.BattleEvent]):
    def __init__(
        self, setup: Setup, camera: Camera, ships: ShipLayer, wrecks: Wrecks, play: Callable[[str], object]
    ) -> None:
        super().__init__(lambda: BattleState(setup), apply)
        self.effects = Visuals()
        self.close_ups = CloseUps(camera)
        self.animation = "normal"
        self.calm = False
        self.people: Collection[int] = [each for each in setup.players if setup.seat(each).is_person]
        """The seats that are played at this screen. The camera follows the others."""
        self.expects_more = False
        """Whether more orders of this turn are on their way, to be shown as one volley."""
        self.shake = 0.0
        self._last: ev.BattleEvent | None = None
        self._attack: ev.AttackMade | None = None
        self._volley: Volley | None = None
        self._gathered = self._rested = 0.0
        self._camera, self._ships, self._wrecks, self._play = camera, ships, wrecks, play
        self.reset(())

    def reset(self, events: Iterable[ev.BattleEvent]) -> None:
        """Jump to the end of these events, as after a load, an undo or a scrub."""
        self._start_again()
        self.log: list[Line] = []
        self.recap = Recap()
        self.is_replaying = False
        self._since_replayed: list[ev.BattleEvent] = []
        """What had been shown after the part that is being replayed."""
        self._arrived: list[ev.BattleEvent] = []
        """What has happened during the replay."""
        self._run_of_moves = 0
        self.last_roll: ev.Contested | None = None
        self.last_rollers = (1, 1)
        """Who owned the two ships then: a capture changes it."""
        self.close_ups.forget()
        self._queue.extend(events)
        self.skip()

    def show(self, events: Iterable[ev.BattleEvent]) -> None:
        """Orders start with the next update, so that those given together are seen together."""
        if self.is_replaying:
            self._arrived += events
            return
        super().show(events)
        if isinstance(self._last, ev.Moved) and not self._begun and self._runs_into_next(self._last):
            self._wait = min(self._wait, _STAGGER)
        if self.animation == "off" or not any(map(may_join_volley, self._queue)):
            self.update(0)

    @property
    def can_replay(self) -> bool:
        return bool(self.recap.span(self.people)) and not set_step(self.state)

    def replay_others(self) -> None:
        """Shows their last play again, even with animations off, and then comes back to the present."""
        self.skip()
        history, span = self.recap.history, self.recap.span(self.people)
        self.reset(history[: span.start])
        self._queue.extend(history[span.start : span.stop])
        self.is_replaying, self._since_replayed, self._wait = True, history[span.stop :], 0.4
        self._camera.is_steered = False

    def _end_replay(self) -> None:
        for event in self._since_replayed:
            self._finish(event)
        self._queue.extend(self._arrived)
        self.is_replaying, self._since_replayed, self._arrived = False, [], []
        self._camera.give_back(at_once=self.calm)

    def skip(self) -> None:
        super().skip()
        if self.is_replaying:
            self._end_replay()
            super().skip()

    @property
    def is_behind(self) -> bool:
        """A close-up counts, so that a click only skips it, unless its boarders have yet to be sent."""
        is_close = self.close_ups.is_showing and not isinstance(self._last, ev.Attached)
        return super().is_behind or is_close or self.is_replaying

    @property
    def is_resting(self) -> bool:
        return super().is_resting and not (self.close_ups.is_showing or self.is_replaying)

    @property
    def is_moving(self) -> bool:
        return not self.is_resting or self.effects.is_playing or self.shake > 0 or self._camera.is_borrowed

    def update(self, seconds: float) -> None:
        if self.animation == "off" and not self.is_replaying:
            self.skip()
            self._camera.update(seconds)
            return
        self._gathered = self._gathered + seconds if self._queue and not self._volley else 0
        seconds *= self._speed
        self._camera.update(seconds)
        self.close_ups.update(seconds)
        self.effects.update(seconds)
        self.shake = max(0.0, self.shake - 3 * seconds)
        if self._volley:
            self._volley.age += seconds
        super().update(seconds)
        self._rested = self._rested + seconds if self.is_resting else 0
        if super().is_resting:
            self.close_ups.end()
            if self.is_replaying and not (self.close_ups.is_showing or self.effects.poses):
                self._end_replay()
        if self._rested > _LINGERING:
            self._camera.give_back(at_once=self.calm)

    @property
    def _speed(self) -> float:
        speed = _SPEEDS.get(self.animation, 1)
        if self._volley or self.close_ups.is_on or self.is_replaying or self.expects_more:
            return speed
        speed *= _CLOSING_SPEED if self._is_left_to_computers else 1
        return speed * (1 + len(self._queue) // _BACKLOG_TO_DOUBLE_SPEED)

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
        self.shake, self._volley, self._attack = 0.0, None, None
        self.effects.clear()
        self.close_ups.stop()
        self._camera.give_back(at_once=True)

    def _runs_into_next(self, event: ev.BattleEvent) -> bool:
        return isinstance(event, _TOGETHER) and bool(self._queue) and isinstance(self._queue[0], _TOGETHER)

    def _waits_for_more(self) -> bool:
        is_early = self.expects_more and not self._volley and self._gathered < _MOST_GATHERING
        return is_early and not self.is_replaying and all(map(may_join_volley, self._queue))

    def _animate(self, event: ev.BattleEvent) -> Timing:
        is_go = isinstance(event, ev.TurnBegan | ev.ActivationBegan)
        actor = (
            event.player
            if isinstance(event, ev.TurnBegan | ev.ActivationBegan)
            else self.state.progress.to_act
        )
        is_watched = self.is_replaying or actor not in self.people
        if not is_aftermath(event):
            self._begin_order(event, is_watched=is_watched)
        if is_go and not is_watched:
            self._camera.give_back(at_once=self.calm)
        on = AnimationContext(
            self.state,
            self.effects,
            self._ships,
            self._wrecks,
            self.close_ups,
            self._play,
            self.calm,
            is_watched,
        )
        if not self._volley and (events := self._volley_from(event)):
            self._volley = Volley(events, on)
            self._look_at(self._volley.points if is_watched else (), is_watched=is_watched)
        if volley := self._volley:
            animation = volley.animate(event)
            self._volley = None if volley.is_over else volley
        else:
            coming = list(takewhile(is_aftermath, self._queue))
            animation = animation_of(event, replace(on, attack=self._attack, coming=coming))
            if len(self._queue) < _BACKLOG_TO_DOUBLE_SPEED or is_watched:
                self._look_at(animation.focus, is_watched=is_watched)
        if animation.shake and not self.calm:
            self.effects.later(
                lambda: setattr(self, "shake", max(self.shake, animation.shake)), animation.before
            )
        return animation

    def _volley_from(self, event: ev.BattleEvent) -> list[ev.BattleEvent]:
        """The rest of a run of moves has been looked through already."""
        is_looked_through = isinstance(event, _TOGETHER) and self._run_of_moves > _MOVES_LISTED
        return [] if is_aftermath(event) or is_looked_through else volley_at_head(chain([event], self._queue))

    def _begin_order(self, event: ev.BattleEvent, *, is_watched: bool) -> None:
        """A player who moved the camera keeps it until their own go, or for the round if they have none."""
        self._attack = event if isinstance(event, ev.AttackMade) else None
        if self._attack and self._attack.kind == "board" and isinstance(self._last, ev.Attached):
            return
        self.close_ups.end()
        was_own = self.state.progress.to_act in self.people and not self.is_replaying
        if was_own or not is_watched or (not self.people and isinstance(event, ev.RoundBegan | ev.TurnBegan)):
            self._camera.is_steered = False

    def _look_at(self, points: Sequence[Point], *, is_watched: bool) -> None:
        if not points or self.close_ups.is_on:
            return
        if is_watched:
            self._camera.follow(points, at_once=self.calm)
        elif not self._camera.is_borrowed:
            self._camera.bring_into_view(points[-1], at_once=self.calm)

    def _write_in_log(self, event: ev.BattleEvent) -> None:
        self.recap.note(self.state, event)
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
