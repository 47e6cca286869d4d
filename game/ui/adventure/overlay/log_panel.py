"""The goals, and everything that has been told."""

from itertools import islice

from pygame import FRect

from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.event_player import AdventureEventPlayer
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.phrases import goal_texts
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset

_GOALS_SHOWN = 3
_LINES_SHOWN = 80
_LEAST_HEIGHT = 90


def draw_log(
    gui: Gui, rect: FRect, playback: AdventureEventPlayer, distortion: Distortion, *, shows_goals: bool
) -> None:
    paint = gui.paint
    if rect.h < _LEAST_HEIGHT:
        return
    gui.panel(rect, theme.SOLID_PANEL)
    room = Space(inset(rect, 12))
    to_do = goal_texts(playback.state, done=False)
    if to_do and shows_goals:
        for text in to_do[-_GOALS_SHOWN:]:
            row = Space(room.top(min(60, paint.height(text, room.rest.w - 22)), gap=6))
            paint.icon("right", Space(row.left(14)).top(20).center, theme.GOLD, 12)
            paint.paragraph(text, row.rest, colour=theme.GOLD, may_cut=True)
        if more := len(to_do[:-_GOALS_SHOWN]):
            paint.text(f"And {more} more in the journal", room.top(16, gap=6), theme.SMALL, theme.MUTED)
        paint.fill(room.top(1, gap=10), theme.BORDER)
    lines = list(islice(reversed(playback.lines), _LINES_SHOWN))[::-1]
    fresh = min(len(lines), len(playback.passage) or 1)
    draw_lines(
        gui,
        "log" if shows_goals else "short log",  # each keeps its own place
        room.rest,
        lines,
        LineStyle(paint, distortion.garbled),
        fresh,
        (playback.roll, playback.roll_age),
    )
