"""What the screens that edit a player's file share: undo, unsaved work, conflicts and printing."""

from pathlib import Path

import pygame

from game.ui.kit.gui import Action
from game.ui.shell import desktop
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message
from game.ui.shell.keys import action_for
from game.ui.shell.page import Page

_SAVED = "Saved."


def offer_to_print(app: App, title: str, page: Path) -> None:
    answers = (Answer("OK"), Answer("Open it", lambda: desktop.show(page), "primary"))
    app.push(Message(app, title, str(page), answers))


class EditorScreen(Page):
    @property
    def unsaved(self) -> str | None:
        """The name of the work, if it has changes that are not saved."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def discard(self) -> None:
        """Stop counting the changes as unsaved."""
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def act(self, action: str) -> None:
        if action == "undo":
            self.undo()
        elif action == "save":
            self.gui.stop_editing(keep=True)
            notice = self.app.toast_text
            self.save()
            if not self.unsaved and self.app.toast_text is notice:  # saving may have had more to say
                self.app.toast(_SAVED)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and (action := action_for(self.app.settings, event)):
            self.act(action)
        super().handle(event)

    def save_before(self, go: Action) -> None:
        """A screen that must ask where to save goes on only once it has."""
        self.save()
        go()

    def _leave(self, go: Action) -> bool:
        """Returns whether there is nothing to ask about."""
        if not self.unsaved:
            return True

        def discard() -> None:
            self.discard()
            go()

        answers = (
            Answer("Discard", discard, "danger"),
            Answer("Keep editing"),
            Answer("Save it", lambda: self.save_before(go), "primary"),
        )
        question = f"{self.unsaved} has changes that are not saved."
        self.app.push(Message(self.app, "Save your changes?", question, answers))
        return False

    def back(self) -> None:
        if self._leave(self.app.pop):
            self.app.pop()

    def may_quit(self) -> bool:
        return self._leave(self.app.stop)


class FileEditor(EditorScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._once_read: Action | None = None

    def report_save(self, notice: str, *, has_merged: bool) -> None:
        if notice:
            self._once_read = None
            answer = Answer("OK", lambda: self._once_read and self._once_read(), "primary")
            self.app.push(Message(self.app, "Its file had changed", notice, (answer,)))
        elif has_merged:
            self.app.toast("Saved, together with the changes that were made elsewhere.")

    def after_report(self, go: Action) -> None:
        """Leaving waits until the player has read what became of the save."""
        if self.app.scene is self or not isinstance(self.app.scene, Message):
            go()
        else:
            self._once_read = go

    def _leave(self, go: Action) -> bool:
        return super()._leave(lambda: self.after_report(go))
