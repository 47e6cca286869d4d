"""Typing the answer to a riddle."""

from collections.abc import Callable

from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.dialogs import NamePrompt, dialog_box

_WIDTH, _TALLEST_STORY = 640, 400


class RiddlePrompt(NamePrompt):
    """It covers the scene, and so it tells it again."""

    def __init__(self, controller: AdventureController, title: str, accept: Callable[[str], object]) -> None:
        super().__init__(controller.app, title, "", "Answer", accept)
        self._story = [
            line for line in controller.playback.scene_so_far() if line.voice in ("story", "whisper")
        ]

    def open_box(self, gui: Gui) -> Space:
        style = LineStyle(gui.paint, str, is_large=True)
        told = min(_TALLEST_STORY, style.height_of_all(self._story, _WIDTH - 60))
        room = dialog_box(gui, self._title, _WIDTH, told + 104)
        draw_lines(gui, "riddle", room.top(told), self._story, style, len(self._story))
        return room
