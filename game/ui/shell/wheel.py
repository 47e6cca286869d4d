"""Telling a trackpad from a mouse's wheel, which SDL reports alike."""

import math
import sys

import pygame

from game.ui.kit.keyboard import COMMAND

_NOTCH_POINTS = 48
_SWIPE_POINTS = 10 if sys.platform == "darwin" else _NOTCH_POINTS
"""To one of SDL's units. macOS counts tenths of the fingers' way, and Windows shares of a notch."""
_FINEST_WHEEL = 8
"""A smooth wheel turns in eighths of a notch."""
_PAUSE_SECONDS = 0.4
_MOST_ZOOM_STEPS = 3


class Wheel:
    """A swipe shows itself by going sideways, or by an uneven share of a notch, and lasts until a pause."""

    def __init__(self) -> None:
        self._since_swipe = math.inf

    def pass_time(self, seconds: float) -> None:
        self._since_swipe += seconds

    def read(self, event: pygame.Event) -> pygame.Event:
        """Gives a wheel's event what it means.

        `scroll` is the points to go down a list. Over a map, it is either `zoom` steps or `pan` points.
        """
        if event.type != pygame.MOUSEWHEEL:
            return event
        x, y, held = event.precise_x, event.precise_y, pygame.key.get_mods()
        is_swipe = bool(x or y * _FINEST_WHEEL % 1) or self._since_swipe < _PAUSE_SECONDS
        if is_swipe:
            self._since_swipe = 0
        points = _SWIPE_POINTS if is_swipe else _NOTCH_POINTS
        # Windows sends a pinch as the wheel with Ctrl. X11 sends fingers as whole notches, so Shift pans too.
        pans = (is_swipe or held & pygame.KMOD_SHIFT) and not held & COMMAND
        return pygame.Event(
            event.type,
            scroll=-y * points,
            zoom=0 if pans else max(-_MOST_ZOOM_STEPS, min(_MOST_ZOOM_STEPS, event.y)),
            pan=(x * points, -y * points) if pans else None,
        )
