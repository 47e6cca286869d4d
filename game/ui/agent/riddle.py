"""Typing the answer to a riddle."""

from collections.abc import Callable

from game.ui.agent.guide import Guide
from game.ui.agent.lines import LineStyle, draw_lines
from game.ui.dialogs import NamePrompt, dialog_box
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space

_WIDTH, _TALLEST_STORY = 640, 400


class RiddlePrompt(NamePrompt):
    """It covers the scene, and so it tells it again."""

    def __init__(self, guide: Guide, title: str, accept: Callable[[str], object]) -> None:
        super().__init__(guide.app, title, "", "Answer", accept)
        self._story = [line for line in guide.stage.scene_so_far() if line.voice in ("story", "whisper")]

    def open_box(self, gui: Gui) -> Space:
        style = LineStyle(gui.paint, str, is_large=True)
        told = min(_TALLEST_STORY, style.height_of_all(self._story, _WIDTH - 60))
        room = dialog_box(gui, self._title, _WIDTH, told + 104)
        draw_lines(gui, "riddle", room.top(told), self._story, style, len(self._story))
        return room
