"""Who is here and who has each seat: the parts that the lobby and the battle share."""

from functools import partial

from pygame import FRect

from game.battle.model.setup import Setup
from game.net.admission import UNKNOWN
from game.net.client import HOST_LEFT, LOST
from game.net.discovery import Trouble
from game.net.guest import Guest
from game.net.guest_list import Visitor
from game.net.host import Host
from game.net.messages import STILL_HERE, Holder
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.lan.request import RequestDialog, waiting_words, wanted_seats
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import confirm, dialog_box

_INVITATIONS: dict[Trouble, tuple[str, theme.Rgb]] = {
    "": ("Friends pick your game from their list. Tell them the code.", theme.MUTED),
    "off": ("Tell your friends these two.", theme.MUTED),
    "no network": ("Your game is in no list here. Tell your friends these two.", theme.GOLD),
    "blocked": ("This computer cannot announce games. Tell friends these two.", theme.GOLD),
}
_TROUBLES = {
    HOST_LEFT: "The host has left. If they host this battle again, you will be back in it.",
    STILL_HERE: f"{STILL_HERE} Trying again… If that is someone else, use another name.",
    UNKNOWN: "The host has another game open, or has given your place away. Trying again…",
}


def _holder_name(holder: Holder, end: Host | Guest) -> str:
    match holder.kind:
        case "host":
            return "This screen" if isinstance(end, Host) else "The host"
        case "computer":
            return f"Computer: {holder.level}"
        case "script":
            return "Follows the script"
    if not holder.guest:
        return "Open to a guest"
    if isinstance(end, Guest) and holder.guest == end.name:
        return "You"
    return f"{'Guest' if holder.guest in end.room.present else 'Kept for'}: {holder.guest}"


def draw_holder(gui: Gui, rect: FRect, end: Host | Guest, player: int) -> None:
    holder = end.room.holders[player - 1]
    if isinstance(end, Host) and len(candidates := end.candidates(player)) > 1:
        options = [(each, _holder_name(each, end)) for each in candidates]
        widgets.choice(gui, rect, f"Seat {player}", options, holder, partial(end.assign, player))
    else:
        gui.paint.text(_holder_name(holder, end), rect, colour=theme.MUTED, align="right", may_cut=True)


def invitation_height(host: Host) -> int:
    return 78 + 16 * (len(host.addresses) > 1)


def draw_invitation(gui: Gui, rect: FRect, host: Host) -> None:
    paint, left = gui.paint, Space(rect, gap=16)
    right, (first, *others) = Space(left.right(130), gap=0), host.addresses
    paint.caption("Code", right.top(18), theme.GOLD)
    paint.text(host.code, right.top(40), theme.TITLE, theme.WHITE)
    paint.caption("Guests join at", left.top(18, gap=0), theme.GOLD)
    style = theme.TITLE if paint.width(str(first), theme.TITLE) < left.rest.w else theme.HEADING
    paint.text(str(first), left.top(40, gap=0), style, theme.WHITE, may_cut=True)
    place = FRect(rect.x, left.rest.y, rect.w, 20)
    note, ink = _INVITATIONS[host.listing_trouble]
    if first.is_loopback:
        note, ink = "Only this computer can reach that address.", theme.MUTED
    paint.text(note, place, theme.SMALL, ink)
    if others:
        place, words = place.move(0, 16), f"Or, from another network: {', '.join(map(str, others))}"
        gui.add(Control("other addresses", place, tip="\n".join(map(str, others)), focusable=False))
        paint.text(words, place, theme.SMALL, theme.MUTED, may_cut=True)


def trouble_words(guest: Guest) -> str:
    """Why a guest is not connected, and what is being done about it."""
    if guest.waiting_number is not None:
        return waiting_words(guest.waiting_number)
    return guest.ending or _TROUBLES.get(guest.trouble) or f"{guest.trouble or LOST} Trying again…"


def pass_on_warnings(app: App, end: Host | Guest) -> None:
    if end.warnings:
        app.toast(end.warnings[-1])
        end.warnings.clear()


def _remove(app: App, host: Host, name: str) -> None:
    text = f"{name} cannot come back without your yes. From now on, every newcomer to this game needs it."
    confirm(app, "Remove this guest?", text, "Remove", partial(host.remove, name))


def _draw_request(app: App, gui: Gui, row: Space, host: Host, visitor: Visitor) -> None:
    widgets.button(
        gui,
        row.right(84),
        "Answer",
        lambda: app.push(RequestDialog(app, host, visitor)),
        look="chosen",
        key=f"Answer {host.asking[visitor]}",
    )
    seats = wanted_seats(host, visitor)
    words = f"Number {host.asking[visitor]} asks {f'for {seats}' if seats else 'to join'}"
    gui.paint.text(words, inset(row.right(250), 6, 0), colour=theme.GOLD, align="right", may_cut=True)
    gui.paint.text(visitor.name, row.rest, theme.STRONG, theme.MUTED, may_cut=True)


def draw_guests(app: App, gui: Gui, rect: FRect, end: Host | Guest) -> None:
    room = end.room
    people: list[Visitor | str] = [*(end.asking if isinstance(end, Host) else ()), *room.present]
    if not people:
        gui.paint.text("Nobody has joined yet.", Space(rect).top(28), colour=theme.MUTED)
    for name, place in widgets.rows(gui, "guests", rect, people, 28):
        row = Space(place)
        if isinstance(name, Visitor):
            assert isinstance(end, Host)
            _draw_request(app, gui, row, end, name)
            continue
        if isinstance(end, Host):
            remove = partial(_remove, app, end, name)
            widgets.button(gui, row.right(84), "Remove", remove, look="quiet", key=f"Remove {name}")
        seats = " and ".join(map(str, room.seats_of(name)))
        role = f"Seat {seats}" if seats else "Watching"
        gui.paint.text(role, inset(row.right(130), 6, 0), colour=theme.MUTED, align="right", may_cut=True)
        gui.paint.text(name, row.rest, theme.STRONG, may_cut=True)


class PlayersDialog(Scene):
    is_overlay = True

    def __init__(self, app: App, end: Host | Guest, setup: Setup) -> None:
        super().__init__(app)
        self._end, self._setup = end, setup

    def draw(self, gui: Gui) -> None:
        end, setup = self._end, self._setup
        invitation = invitation_height(end) + 14 if isinstance(end, Host) else 0
        room = dialog_box(gui, "Players", 560, invitation + 43 * len(setup.seats) + 206)
        if isinstance(end, Host):
            draw_invitation(gui, room.top(invitation_height(end), gap=14), end)
        for player, seat in enumerate(setup.seats, 1):
            row = Space(room.top(35))
            draw_holder(gui, row.right(250), end, player)
            gui.paint.text(seat.name, row.rest, theme.SUBHEADING, theme.rgb(seat.colour), may_cut=True)
        widgets.button(gui, Space(room.bottom(40)).right(160), "Done", self.back, look="primary")
        gui.paint.caption("Guests", room.top(24, gap=4), theme.GOLD)
        draw_guests(self.app, gui, room.rest, end)
