"""What a scenario's script says, at the foot of the table."""

from pygame import FRect

from game.battle.model.events import Said
from game.ui.battle.table.event_player import BattleEventPlayer
from game.ui.battle.table.pieces import colour_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset

_MESSAGE_WIDTH = 560


class Messages:
    """Each waits on the table until it is put away. Play goes on meanwhile, and the log keeps them all."""

    def __init__(self, playback: BattleEventPlayer, read: int) -> None:
        self._playback, self._read = playback, read

    @property
    def unread(self) -> tuple[Said, ...]:
        said = self._playback.state.progress.record.said
        self._read = min(self._read, len(said))  # a lesson's step can be undone
        return said[self._read :]

    def dismiss(self) -> None:
        self._read += bool(self.unread)

    def draw(self, gui: Gui, view: FRect) -> None:
        if not (unread := self.unread):
            return
        paint, said = gui.paint, unread[0]
        colour = colour_of(self._playback.state.setup, said.player) if said.player else theme.GOLD
        height = paint.height(said.text, _MESSAGE_WIDTH - 132) + 22 * bool(said.speaker)
        box = FRect(0, 0, _MESSAGE_WIDTH, max(32, height) + 24)
        box.midbottom = view.centerx, view.bottom - 14
        gui.panel(box, theme.PANEL, colour)
        room = Space(inset(box, 16, 12), gap=12)
        label = f"{len(unread) - 1} more" if unread[1:] else "OK"
        widgets.button(
            gui, centred(room.right(88), 88, 32), label, self.dismiss, key="Message", tip="Key: Esc"
        )
        words = Space(centred(room.rest, room.rest.w, height), gap=0)
        if said.speaker:
            paint.text(said.speaker, words.top(22), theme.SUBHEADING, colour, may_cut=True)
        paint.paragraph(said.text, words.rest)
