"""Small overlays that tell the player something, or ask."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App, Scene

_PADDING = 24


def dialog_box(gui: Gui, title: str, width: float, content_height: float) -> Space:
    """Draws the box and its title, and returns the room inside."""
    box = centred(gui.paint.bounds, width, content_height + 2 * _PADDING + 40)
    gui.panel(box, theme.SOLID_PANEL, theme.FAINT)
    room = Space(inset(box, _PADDING))
    gui.paint.text(title, room.top(28, gap=12), theme.HEADING, may_cut=True)
    return room


@dataclass(frozen=True)
class Answer:
    label: str
    action: Action | None = None
    look: widgets.Look = "plain"


class Message(Scene):
    """The last answer has the keyboard focus. Escape closes it with no answer."""

    is_overlay = True
    _WIDTH = 560

    def __init__(
        self, app: App, title: str, text: str, answers: Sequence[Answer] = (Answer("OK", look="primary"),)
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._answers = title, text, answers
        self.gui.focus = answers[-1].label

    def _give(self, answer: Answer) -> Action:
        def press() -> None:
            self.app.pop()
            if answer.action:
                answer.action()

        return press

    def draw(self, gui: Gui) -> None:
        height = min(440, gui.paint.height(self.text, self._WIDTH - 2 * _PADDING))
        room = dialog_box(gui, self.title, self._WIDTH, height + 60)
        gui.paint.paragraph(self.text, room.top(height), colour=theme.MUTED, may_cut=True)
        places = columns(room.bottom(40), max(2, len(self._answers)), gap=12)[-len(self._answers) :]
        for answer, place in zip(self._answers, places, strict=True):
            widgets.button(gui, place, answer.label, self._give(answer), look=answer.look)


def confirm(app: App, title: str, text: str, verb: str, action: Action) -> None:
    """For what cannot be taken back, so Cancel has the focus."""
    message = Message(app, title, text, (Answer("Cancel"), Answer(verb, action, "danger")))
    message.gui.focus = "Cancel"
    app.push(message)


class NamePrompt(Scene):
    is_overlay = True

    def __init__(self, app: App, title: str, name: str, verb: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._name, self._verb, self._accept = title, name, verb, accept
        self.gui.focus = verb
        self.gui.edit("Name", name, self._rename)

    def _rename(self, name: str) -> None:
        self._name = name

    def _finish(self) -> None:
        self.app.pop()
        self._accept(self._name)

    def intercept(self, event: pygame.Event) -> bool:
        """Enter and Escape answer the whole prompt, not just the line."""
        key = event.key if self.gui.editor and self.gui.editor.is_closed_by(event) else None
        if key in (None, pygame.K_TAB):
            return False
        self.gui.stop_editing(keep=True)
        (self.back if key == pygame.K_ESCAPE else self._finish)()
        return True

    def open_box(self, gui: Gui) -> Space:
        """Returns the room for the line and the buttons."""
        return dialog_box(gui, self._title, 460, 96)

    def draw(self, gui: Gui) -> None:
        room = self.open_box(gui)
        widgets.text_field(gui, room.top(36), "Name", self._name, self._rename)
        cancel, accept = columns(room.bottom(40), 2, gap=12)
        widgets.button(gui, cancel, "Cancel", self.back)
        widgets.button(gui, accept, self._verb, self._finish, look="primary")
