"""The goals, the clues, and the story so far."""

from game.adventure.rules import evidence
from game.adventure.rules.texts import filled
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.phrases import goal_texts
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns
from game.ui.shell.app import Scene


class Journal(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: AdventureController) -> None:
        super().__init__(controller.app)
        self._controller = controller
        self.gui.focus = "Close"

    def _goals(self) -> list[Line]:
        state = self._controller.state
        return [
            Line(state.script.summary, "story", palette.MUTED),
            *(Line(text, "story", palette.BRASS) for text in goal_texts(state, done=False)),
            *(Line(f"Done: {text}", "story", palette.FAINT) for text in goal_texts(state, done=True)),
        ]

    def _clues(self) -> list[Line]:
        state = self._controller.state
        found = [
            Line(
                f"{filled(state, clue.text)}\n\n{evidence.in_words(state, key)}".strip(),
                "story",
                speaker=clue.title,
            )
            for key in reversed(state.clues)
            for clue in [state.script.clues[key]]
        ]
        return found or [Line("What you learn is written down here.", "story", palette.MUTED)]

    def draw(self, gui: Gui) -> None:
        room, log = look.sheet(gui, "Journal", 1180, 570), self._controller.playback.log
        footer, style = Space(room.bottom(38, gap=14)), LineStyle(gui.paint, self._controller.face, "journal")
        goals, clues = self._goals(), self._clues()
        parts = (
            ("Goals", goals, len(goals)),
            ("Clues", clues, len(clues)),
            ("The story so far", [*log.lines], None),
        )
        for (heading, lines, fresh), place in zip(
            parts, [room.left(250, gap=24), *columns(room.rest, 2, 24)], strict=True
        ):
            column = Space(place)
            title = column.top(22, gap=8)
            look.capitals(gui.paint, heading, title, palette.FAINT)
            draw_lines(
                gui, heading, column.rest, lines, style, fresh or min(len(lines), len(log.passage) or 1)
            )
            gui.add(stop := Control(heading, Space(column.rest).left(column.rest.w - 12)))
            stop.scroll = gui.scrolls[heading]  # so that the page keys turn the column that has the focus
        look.button(gui, footer.right(130), "Close", self.back, is_main=True)
