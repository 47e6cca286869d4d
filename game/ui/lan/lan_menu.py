"""The way in to LAN play: hosting, or joining a host."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.core.errors import OrtusError
from game.net.address import (
    DEFAULT_PORT,
    EVERY_NETWORK,
    THIS_COMPUTER,
    Address,
    NetworkError,
    read_address,
    read_port,
)
from game.net.admission import UNKNOWN, WRONG_CODE, as_code
from game.net.guest import Guest
from game.net.guest_keys import GuestKeys, games_to_rejoin, stop_offering
from game.net.host import Host
from game.net.listing import FoundGame
from game.net.lobby_modes import CustomLobby, ResumedLobby
from game.net.messages import VERSION
from game.net.networks import own_networks
from game.packs.schema import MAX_NAME_LENGTH
from game.session.session import Session
from game.storage.lan_keys import HeldKey, battle_keys
from game.ui.kit import theme, widgets
from game.ui.kit.editor import ENTER_KEYS
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred
from game.ui.lan.game_list import GameList
from game.ui.lan.players import trouble_words
from game.ui.shell.app import App
from game.ui.shell.page import Page, section

_NAME_FIELD, _FIELD, _HOST_PANEL, _JOIN_COLUMN = 280, 250, 380, 332
_MOST_OFFERS, _OFFER = 2, 36
_HOSTING = (
    "This computer runs the rules and the dice, and saves the battle. Friends on your network see the "
    "game, and need none of your mods."
)
_HOSTING_AGAIN = (
    "A LAN battle is saved after every order. Guests who have their keys need no code, and at the same "
    "address and port, their open windows come back by themselves."
)
_JOINING = (
    "Pick a game or type its address, and then the code from the host's screen. You need no code to come "
    "back to your seat."
)


class LanMenu(Page):
    title = "LAN game"

    def __init__(
        self,
        app: App,
        *,
        address: str = "",
        code: str = "",
        name: str = "",
        watches: bool = False,
        resuming: Session | None = None,
    ) -> None:
        super().__init__(app)
        self._address, self._code = address or app.settings.lan_address or "", as_code(code)
        self._name, self._watches, self._resuming = name or app.settings.lan_name or "", watches, resuming
        self._networks = [
            (EVERY_NETWORK, "All my networks"),
            *((each.host, f"{each.host} · {each.name}") for each in own_networks()),
            (THIS_COMPUTER, "Only this computer"),
        ]
        self._network, self._port = EVERY_NETWORK, str(DEFAULT_PORT)
        self._guest: Guest | None = None
        self._offers: list[HeldKey] = []
        self.host_problem = self.join_problem = ""
        self.game_list = GameList(self, self._pick, is_open=not (address or resuming))
        self.connection = self.game_list
        if resuming:
            self._listen_as_before(resuming)

    def _listen_as_before(self, session: Session) -> None:
        """That is where its guests' windows are trying."""
        with suppress(OrtusError):  # it has no address; the lobby reports a damaged file
            before = read_address(battle_keys(session.game_id).address)
            self._port = str(before.port)
            self._network = before.host if before.host in dict(self._networks) else self._network

    def resume(self) -> None:
        try:
            self._offers = [] if self._resuming else games_to_rejoin()
        except OrtusError as error:
            self.join_problem = str(error)

    def _pick(self, game: FoundGame) -> None:
        self._hang_up()
        if game.listing.version != VERSION:
            self.join_problem = (
                f"That host has Ortus {game.listing.version}, and you have {VERSION}. "
                "You both need the same version."
            )
            return
        if self._picked not in (None, game):
            self._code = ""  # one host's code is not for another
        self._address, self.join_problem = str(game.address), ""
        self._ask_for_code()

    @property
    def _picked(self) -> FoundGame | None:
        return next((each for each in self.game_list.games if str(each.address) == self._address), None)

    def _set_code(self, text: str) -> None:
        self._code = as_code(text)

    def _ask_for_code(self) -> None:
        self.gui.focus = "Code"
        self.gui.edit("Code", self._code, self._set_code)

    def intercept(self, event: pygame.Event) -> bool:
        """For a game in the list, the code is the last thing to give, so Enter joins."""
        editor = self.gui.editor
        if not (editor and editor.key == "Code" and editor.is_closed_by(event) and self._picked):
            return False
        if is_enter := event.key in ENTER_KEYS:
            self.gui.stop_editing(keep=True)
            self.join()
        return is_enter

    def _rejoin(self, key: HeldKey) -> None:
        self._address, self._code, self._name, self._watches = key.address, "", key.name, not key.plays
        self.join()

    def _stop_offering(self, key: HeldKey) -> None:
        stop_offering(key)
        self.resume()

    def join_if_known(self) -> None:
        """With no code, where this name has a game to go back to."""
        if any(
            (key.address, key.name.casefold()) == (self._address, self._known_name.casefold())
            for key in self._offers
        ):
            self.join()

    @property
    def _known_name(self) -> str:
        return self._name or "Guest"

    def _rename(self, name: str) -> None:
        self._name = name
        self.app.change_settings(lan_name=name)

    def _host(self) -> None:
        library, self.host_problem = self.app.library, ""
        self._hang_up()
        lobby_mode = ResumedLobby(self._resuming) if self._resuming else CustomLobby.opening(library)
        try:
            place = Address(self._network, read_port(self._port))
            host = Host(place, lobby_mode, tuple(library.factions.values()))
        except NetworkError as error:
            self.host_problem = str(error)
        else:
            self.game_list.close()
            self.app.open.host_lobby(host)

    def join(self) -> None:
        self.join_problem = ""
        self._hang_up()
        try:
            if not self._address:
                raise NetworkError("Type the host's address first.")
            address = read_address(self._address)
            if not (self._code or GuestKeys(self._known_name, address).secrets):
                raise NetworkError("Type the host's code first.")
        except NetworkError as error:
            self.join_problem = str(error)
        else:
            self.game_list.close()
            self.connection = self._guest = Guest(
                address, self._code, self._known_name, plays=not self._watches
            )

    def _hang_up(self) -> None:
        if self._guest:
            self._guest.close()
        self.connection, self._guest = self.game_list, None

    def connection_changed(self) -> None:
        app, guest = self.app, self._guest
        if guest and guest.ending:
            self.join_problem = guest.ending
            self._hang_up()
            if guest.ending in (WRONG_CODE, UNKNOWN) and self._picked and not self.gui.editor:
                self._ask_for_code()
        elif guest and guest.is_connected:
            self.connection, self._guest = self.game_list, None
            if len(str(guest.address)) <= MAX_NAME_LENGTH:
                app.change_settings(lan_address=str(guest.address))
            self.gui.stop_editing(keep=True)
            app.open.guest_lobby(guest)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        gui.paint.text(f"Ortus {VERSION}", header.rest, theme.SMALL, theme.MUTED, "right")
        offers = self._offers[:_MOST_OFFERS]
        height = len(offers) * (_OFFER + 8) + 20 if offers else 0
        room = Space(centred(body, min(body.w, 1224), min(body.h, 540 + height)), gap=12)
        if offers:
            panel = Space(section(gui, room.top(height)).rest, gap=8)
            for number, key in enumerate(offers, 1):
                self._draw_offer(gui, Space(panel.top(_OFFER)), number, key)
        row = Space(section(gui, room.top(64)).rest, gap=16)
        gui.paint.text("Your name", row.left(100), theme.SUBHEADING)
        widgets.text_field(gui, row.left(_NAME_FIELD), "Your name", self._name, self._rename)
        gui.paint.text(
            "The other players see it, and so does everyone's list of games when you host.",
            row.rest,
            colour=theme.MUTED,
        )
        self._draw_hosting(gui, section(gui, room.left(_HOST_PANEL), padding=24))
        joining = section(gui, room.rest, padding=24)
        gui.paint.text("Join", joining.top(30), theme.HEADING, theme.GOLD)
        column = Space(joining.right(_JOIN_COLUMN, gap=24))
        self.game_list.draw(gui, joining, self._picked)
        self._draw_joining(gui, column)

    def _draw_offer(self, gui: Gui, row: Space, number: int, key: HeldKey) -> None:
        hide, tip = partial(self._stop_offering, key), "Stop offering this game. Its key is kept."
        widgets.button(gui, row.right(80), "Hide", hide, look="quiet", tip=tip, key=f"Hide {number}")
        rejoin = partial(self._rejoin, key)
        widgets.button(gui, row.right(140), "Rejoin", rejoin, look="primary", key=f"Rejoin {number}")
        words = (
            f"You were {'playing' if key.plays else 'watching'} as {key.name} at {key.address}: {key.title}"
        )
        gui.paint.text(words, row.rest, theme.SUBHEADING, may_cut=True)

    def _field(self, gui: Gui, room: Space, label: str) -> FRect:
        return widgets.labelled(gui, room.top(36), label, _FIELD)

    def _draw_hosting(self, gui: Gui, room: Space) -> None:
        gui.paint.text("Host", room.top(30), theme.HEADING, theme.GOLD)
        gui.paint.paragraph(_HOSTING_AGAIN if self._resuming else _HOSTING, room.top(80), colour=theme.MUTED)
        choose, set_port = partial(setattr, self, "_network"), partial(setattr, self, "_port")
        widgets.choice(
            gui, self._field(gui, room, "Open to"), "Open to", self._networks, self._network, choose
        )
        widgets.text_field(gui, self._field(gui, room, "Port"), "Port", self._port, set_port)
        label = "Host the saved battle" if self._resuming else "Host a game"
        widgets.button(gui, room.bottom(46), label, self._host, look="primary", style=theme.HEADING)
        gui.paint.paragraph(self.host_problem, room.rest, colour=theme.BAD, may_cut=True)

    def _draw_joining(self, gui: Gui, room: Space) -> None:
        gui.paint.paragraph(_JOINING, room.top(80), colour=theme.MUTED)
        address, code = self._field(gui, room, "Address"), self._field(gui, room, "Code")
        widgets.text_field(gui, address, "Address", self._address, partial(setattr, self, "_address"))
        widgets.text_field(gui, code, "Code", self._code, self._set_code)
        widgets.toggle(
            gui,
            Space(room.top(28)).right(_FIELD),
            "Only watch",
            self._watches,
            partial(setattr, self, "_watches"),
        )
        if guest := self._guest:
            widgets.button(gui, room.bottom(46), "Cancel", self._hang_up, style=theme.HEADING)
            if guest.trouble or guest.waiting_number is not None:
                gui.paint.paragraph(trouble_words(guest), room.rest, colour=theme.GOLD, may_cut=True)
            else:
                gui.paint.paragraph(f"Calling {guest.address}…", room.rest, may_cut=True)
        else:
            look: widgets.Look = "plain" if self._resuming else "primary"
            widgets.button(gui, room.bottom(46), "Join a game", self.join, look=look, style=theme.HEADING)
            if self.join_problem:
                gui.paint.paragraph(self.join_problem, room.rest, colour=theme.BAD, may_cut=True)
            elif (game := self._picked) and gui.editor and gui.editor.key == "Code":
                words = f"Type the code on {game.listing.host_name}'s screen, and press Enter."
                words += " To go back to your seat, just press Enter." * bool(self._offers)
                gui.paint.paragraph(words, room.rest, colour=theme.GOLD, may_cut=True)
