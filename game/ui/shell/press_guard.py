"""Keeps a press from acting on something that the player has not had time to see.

It counts the time that it is given, and reads no clock.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from weakref import ref

import pygame

from game.core.plane import Point

DOUBLE_PRESS_SECONDS = 0.5
"""The same key or the same spot again: the usual limit of a double click."""
_REACTION_SECONDS = 0.3
"""Any press, after a change that came by itself."""
_SLIP_SECONDS = 0.15
"""Any press, after a change that the player made, and so may expect."""
_SAME_SPOT_POINTS = 12

Press = int | Point
"""A key, or where a click fell."""


@dataclass
class _Change:
    is_own: bool
    age: float = 0

    def hides(self, *, is_repeat: bool) -> bool:
        if is_repeat:
            return self.age < DOUBLE_PRESS_SECONDS
        return self.age < (_SLIP_SECONDS if self.is_own else _REACTION_SECONDS)


def _is_same(press: Press, other: Press | None) -> bool:
    if isinstance(press, tuple) and isinstance(other, tuple):
        return math.dist(press, other) <= _SAME_SPOT_POINTS
    return press == other


class PressGuard:
    """It watches what the whole screen asks, and what lies under the mouse."""

    def __init__(self) -> None:
        self._scenes: list[ref[object]] = []
        self._question: object = None
        self._screen_change = _Change(is_own=True, age=math.inf)
        self._has_gone_back = False
        self._pointed: tuple[Point, object] | None = None
        self._spot: Point | None = None
        self._spot_change = _Change(is_own=True, age=math.inf)
        self._last: Press | None = None
        self._since_last = math.inf

    def pass_time(self, seconds: float) -> None:
        self._screen_change.age += seconds
        self._spot_change.age += seconds
        self._since_last += seconds

    def watch_screen(self, stack: Sequence[object], question: object, *, is_own: bool) -> bool:
        """Returns whether it has changed. `is_own` says that the player's input did it."""
        scenes = [ref(scene) for scene in stack]
        if (scenes, question) == (self._scenes, self._question):
            return False
        self._has_gone_back = is_own and len(scenes) < len(self._scenes)
        self._scenes, self._question, self._screen_change = scenes, question, _Change(is_own)
        self._pointed = None
        return True

    def watch_spot(self, mouse: Point, thing_at: Callable[[Point], object]) -> None:
        """Notices when another thing comes under the mouse. The mouse may go to other things freely."""
        thing = thing_at(mouse)
        if self._pointed:
            spot, before = self._pointed
            if before != (thing if spot == mouse else thing_at(spot)):
                self._spot, self._spot_change = spot, _Change(is_own=self._since_last < _SLIP_SECONDS)
        self._pointed = mouse, thing

    def forget_spot(self) -> None:
        """For when the player scrolls things past the mouse."""
        self._pointed = None

    def admits(self, press: Press) -> bool:
        is_repeat = _is_same(press, self._last)
        is_free = press == pygame.K_ESCAPE and self._has_gone_back  # it goes on back
        if self._screen_change.hides(is_repeat=is_repeat) and not is_free:
            return False
        if _is_same(press, self._spot) and self._spot_change.hides(is_repeat=is_repeat):
            return False
        self._last, self._since_last = press, 0
        return True
