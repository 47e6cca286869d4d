"""The host's answer to someone who asks to come in. It opens only when the host chooses."""

from functools import partial

from game.net.guest_list import Visitor
from game.net.host import Host
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box

_WIDTH, _TEXT_HEIGHT = 560, 112


def wanted_seats(host: Host, visitor: Visitor) -> str:
    name = visitor.name.casefold()
    seats = [str(player) for player, each in enumerate(host.room.holders, 1) if each.guest.casefold() == name]
    return f"seat {' and '.join(seats)}" if seats else ""


def waiting_words(number: int) -> str:
    return f"Waiting for the host's yes. Tell them your number: {number}."


class RequestDialog(Scene):
    """A yes takes a tick and then a button, so no single click or key can give it."""

    is_overlay = True

    def __init__(self, app: App, host: Host, visitor: Visitor) -> None:
        super().__init__(app)
        self._host, self._visitor = host, visitor
        self._number = host.asking.get(visitor)
        self._is_checked = False
        self.gui.focus = "Not now"

    def _let_in(self) -> None:
        self.back()
        self._host.let_in(self._visitor)

    def _turn_away(self) -> None:
        self.back()
        self._host.turn_away(self._visitor)

    def _question(self) -> str:
        host, visitor = self._host, self._visitor
        who = f"Someone at {visitor.call.computer} gives the name {visitor.name}"
        if seats := wanted_seats(host, visitor):
            return (
                f"{who}, and asks for {seats}. They have no key to it. If you let them in, the "
                "seat is theirs, and any earlier key to it stops working."
            )
        if host.has_had_seat(visitor.name):
            return f"{who}. A guest of that name has had a seat, and they have no key to it."
        return f"{who}. Newcomers need your yes, since a guest whom you removed could use any name."

    def draw(self, gui: Gui) -> None:
        is_waiting = self._visitor in self._host.asking
        room = dialog_box(gui, "Let this guest in?", _WIDTH, _TEXT_HEIGHT + 100)
        text = self._question() if is_waiting else "They are no longer waiting."
        gui.paint.paragraph(text, room.top(_TEXT_HEIGHT), colour=theme.MUTED, may_cut=True)
        if is_waiting:
            tick = partial(setattr, self, "_is_checked")
            label = f"I know who this is, and their number is {self._number}"
            widgets.toggle(gui, Space(room.top(28)).left(400), label, self._is_checked, tick)
        later, no, yes = columns(room.bottom(40), 3, gap=12)
        widgets.button(gui, later, "Not now", self.back)
        widgets.button(gui, no, "Turn away", self._turn_away, look="danger", enabled=is_waiting)
        widgets.button(
            gui, yes, "Let in", self._let_in, look="primary", enabled=is_waiting and self._is_checked
        )
