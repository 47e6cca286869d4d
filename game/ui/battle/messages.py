"""What a scenario's script says, in the side panel, where it hides no ship."""

from game.battle.model.events import Said
from game.ui.battle.table.event_player import BattleEventPlayer
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset

_PADDING, _BUTTON = 10, 28


class Messages:
    """Each waits until it is put away. Play goes on meanwhile, and the log keeps them all."""

    def __init__(self, playback: BattleEventPlayer, read: int) -> None:
        self._playback, self._read = playback, read

    @property
    def unread(self) -> tuple[Said, ...]:
        if self._playback.is_replaying:  # the table has gone back for a moment, to before some were read
            return ()
        said = self._playback.state.progress.record.said
        self._read = min(self._read, len(said))  # a lesson's step can be undone
        return said[self._read :]

    def dismiss(self) -> None:
        self._read += bool(self.unread)

    def draw(self, gui: Gui, room: Space, most: float) -> None:
        """Takes what it needs from the bottom of the room, and scrolls if that is more than `most`."""
        if not (unread := self.unread):
            return
        paint, said = gui.paint, unread[0]
        colour = colour_of(self._playback.state.setup, said.player) if said.player else theme.GOLD
        height = paint.height(said.text, widgets.scrolled_width(inset(room.rest, _PADDING)))
        box = room.bottom(min(most, height + 24 * bool(said.speaker) + _BUTTON + 6 + 2 * _PADDING))
        paint.box(box, theme.mix(theme.SOLID_PANEL, colour, 0.16), colour, radius=8, weight=2)
        inner = Space(inset(box, _PADDING), gap=6)
        label = f"{len(unread) - 1} more" if unread[1:] else "OK"
        widgets.button(gui, inner.bottom(_BUTTON), label, self.dismiss, key="Message", tip="Key: Esc")
        if said.speaker:
            paint.text(said.speaker, inner.top(22, gap=2), theme.SUBHEADING, colour, may_cut=True)
        with widgets.scrolled(gui, f"message {self._read}", inner.rest, height) as words:
            paint.paragraph(said.text, words)
