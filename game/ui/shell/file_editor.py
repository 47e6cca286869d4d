"""An editor whose file may change elsewhere while it is open."""

from typing import TYPE_CHECKING

from game.ui.kit.gui import Action
from game.ui.shell.dialogs import Answer, Message
from game.ui.shell.editor_screen import EditorScreen

if TYPE_CHECKING:
    from game.ui.shell.app import App


class FileEditor(EditorScreen):
    def __init__(self, app: "App") -> None:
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
