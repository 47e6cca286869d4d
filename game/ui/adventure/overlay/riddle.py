"""Typing the answer to a riddle, under the words that put it."""

from collections.abc import Callable

from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.stage import Stage, prose_column
from game.ui.adventure.overlay.story_panel import draw_title, told_on
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.dialogs import NamePrompt

_FIELD_AND_BUTTONS = 104


class RiddlePrompt(NamePrompt):
    is_overlay = False

    def __init__(
        self, controller: AdventureController, stage: Stage, question: str, accept: Callable[[str], object]
    ) -> None:
        super().__init__(controller.app, question, "", "Answer", accept)
        self._controller, self._stage = controller, stage
        self.gui.trim = palette.TRIM

    def draw(self, gui: Gui) -> None:
        playback, room = self._controller.playback, Space(prose_column(gui.paint.bounds), gap=10)
        subject, style = playback.page.subject, LineStyle(gui.paint, self._controller.face)
        self._stage.draw(gui.paint, playback.state, subject, is_gentle=self.app.settings.gentle_horror)
        draw_title(gui.paint, room, playback.state.place.name, subject.title)
        lines = [*(line for line in told_on(playback.page)[0] if line.is_prose), Line(self._title, "choice")]
        told = style.height_of_all(lines, widgets.scrolled_width(room.rest)) + 1
        draw_lines(
            gui, "riddle", room.top(min(told, room.rest.h - _FIELD_AND_BUTTONS)), lines, style, len(lines)
        )
        widgets.text_field(gui, room.top(36), "Name", self._name, self._rename)
        buttons = Space(room.top(38))
        look.button(gui, buttons.left(150), self._verb, self._finish, is_main=True)
        look.button(gui, buttons.left(120), "Cancel", self.back)
