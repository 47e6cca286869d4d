"""The goals and the clues."""

from game.adventure.rules.texts import filled
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.phrases import goal_texts
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import Scene
from game.ui.shell.dialogs import dialog_box


class Journal(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: AdventureController) -> None:
        super().__init__(controller.app)
        self._state = controller.state
        self.gui.focus = "Close"

    def draw(self, gui: Gui) -> None:
        state = self._state
        room = dialog_box(gui, "Journal", 960, 520)
        widgets.button(gui, Space(room.bottom(38, gap=14)).right(130), "Close", self.back, look="primary")
        sections = [
            (heading, "\n".join(texts))
            for heading, is_done in (("To do", False), ("Done", True))
            if (texts := goal_texts(state, done=is_done))
        ]
        widgets.notes(
            gui, "goals", room.left(290, gap=20), [(state.script.title, state.script.summary), *sections]
        )
        clues = [state.script.clues[key] for key in reversed(state.clues)]
        gui.paint.box(room.rest, theme.WELL)
        found = [(clue.title, filled(state, clue.text)) for clue in clues]
        widgets.notes(
            gui,
            "clues",
            inset(room.rest, 16),
            found or [("No clues yet", "What you learn is written down here.")],
        )
