"""The battle screen, for a host or a guest."""

from functools import partial

from pygame import FRect

from game.net.admission import UNKNOWN
from game.net.guest import Guest
from game.net.host import Host
from game.net.lobby_modes import STAND_IN
from game.net.messages import Holder
from game.session.session import Session
from game.session.swap_sides import next_seats
from game.ui.battle.pause import Entry, PauseMenu
from game.ui.battle.result import ResultScreen
from game.ui.battle.screen import BattleScreen
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.lan.controller import LanController
from game.ui.lan.players import PlayersDialog, pass_on_warnings, trouble_words
from game.ui.shell.app import App

_STRIP = 34
_FOR_THE_HOST = "Only the host can start a rematch. If they do, you will be in it."


class LanBattleScreen(BattleScreen):
    def __init__(self, app: App, end: Host | Guest, session: Session) -> None:
        self.connection = self.end = end
        self._present = set(end.room.present)
        super().__init__(app, session)

    def new_controller(self) -> LanController:
        self._follower = LanController(self.app, self.session, self.view, self.end)
        return self._follower

    def connection_changed(self) -> None:
        end, present = self.end, set(self.end.room.present)
        if isinstance(end, Guest) and not end.session:
            self.app.open.guest_lobby(end, ends_battle=True)
            self.app.toast("The host is back. The battle goes on when they start it.")
            return
        if end.session and end.session is not self.session:
            self.app.open.lan_battle(end, end.session)
            self.app.toast("The host has started the battle again.")
            return
        for names, verb in ((self._present - present, "left"), (present - self._present, "joined")):
            if others := sorted(names - {end.name} if isinstance(end, Guest) else names):
                self.app.toast(f"{', '.join(others)} {verb}.")
        self._present = present
        pass_on_warnings(self.app, end)
        self._follower.follow()

    def conclude(self) -> None:
        self.app.push(_LanResult(self))

    def restart(self, *, swaps_sides: bool = False) -> None:
        if isinstance(self.end, Host):
            self.app.open.lan_battle(self.end, self.end.rematch(swaps_sides=swaps_sides))
        else:
            self.app.toast(self.end.ending or _FOR_THE_HOST)

    def rescue(self) -> str:
        return (
            super().rescue() if isinstance(self.end, Host) else "The host has the battle. You can rejoin it."
        )

    def act(self, action: str, *, shifted: bool = False) -> None:
        if action == "save" and isinstance(self.end, Guest):
            self.controller.refuse("Only the host can save a LAN battle")
        else:
            super().act(action, shifted=shifted)

    def pause_menu(self) -> PauseMenu:
        return _LanMenu(self)

    def show_players(self) -> None:
        self.app.push(PlayersDialog(self.app, self.end, self.view.setup))

    def _give_seat(self, host: Host, player: int, holder: Holder) -> None:
        host.assign(player, holder)
        self._follower.follow()

    def _join_again(self, guest: Guest) -> None:
        self.app.go_home()
        self.app.open.lan_menu(address=str(guest.address), name=guest.name)

    def resume(self) -> None:
        super().resume()
        self._follower.follow()  # a seat may have changed hands

    def draw_toolbar(self, gui: Gui, room: Space) -> None:
        rect = room.top(_STRIP)
        gui.paint.fill(rect, theme.WELL)
        gui.paint.fill(FRect(rect.x, rect.bottom - 1, rect.w, 1), theme.BORDER)
        gui.block(rect)
        row = Space(inset(rect, 12, 4))
        gui.paint.caption("LAN", row.left(48), theme.GOLD)
        asking = len(self.end.asking) if isinstance(self.end, Host) else 0
        label, tip = (f"{asking} asking", "Someone is waiting for your yes.") if asking else ("Players", "")
        look: widgets.Look = "chosen" if asking else "quiet"
        widgets.button(gui, row.right(90), label, self.show_players, look=look, tip=tip, key="Players")
        if trouble := self._draw_remedy(gui, row):
            gui.paint.text(trouble, row.rest, theme.STRONG, theme.BAD, may_cut=True)
        else:
            self._draw_seat_return(gui, row)
            gui.paint.text(self._news(), row.rest, colour=theme.MUTED, may_cut=True)
        super().draw_toolbar(gui, room)

    def _draw_remedy(self, gui: Gui, row: Space) -> str:
        """Returns what holds the battle up, if anything."""
        end, state = self.end, self.controller.state
        if state.progress.outcome:
            return ""
        if isinstance(end, Guest) and end.ending:
            widgets.button(gui, row.right(110), "Join again", partial(self._join_again, end), look="primary")
            return end.ending
        if isinstance(end, Guest) and not end.is_connected:
            if end.trouble == UNKNOWN:
                widgets.button(gui, row.right(110), "Join again", partial(self._join_again, end))
            return trouble_words(end)
        if isinstance(end, Guest) and end.is_answer_late:
            return "Your order is sent, and the host has yet to answer…"
        # One who has lost their last ship in their own turn has still to end it.
        needed = (state.progress.to_act, *filter(state.ships_of, state.setup.players))
        empty = next(filter(end.room.is_empty, needed), None)
        if empty is None:
            return ""
        name = end.room.holders[empty - 1].guest
        if isinstance(end, Guest):
            return f"{name} has dropped out. They can rejoin, or the host can give their seat away."
        give = partial(self._give_seat, end, empty, STAND_IN)
        widgets.button(gui, row.right(230), "Give the seat to the computer", give, look="primary")
        return f"{name} is away, and their seat is kept. Anyone else needs your yes."

    def _draw_seat_return(self, gui: Gui, row: Space) -> None:
        """For a guest who is here while the computer minds their seat."""
        end = self.end
        if not isinstance(end, Host):
            return
        for player, name in self.session.guests.items():
            if end.room.holders[player - 1] == STAND_IN and name in end.room.watchers:
                give = partial(self._give_seat, end, player, Holder(kind="guest", guest=name))
                tip = f"{name} is here, and the computer has their seat."
                widgets.button(gui, row.right(160), "Give the seat back", give, look="primary", tip=tip)
                return

    def _news(self) -> str:
        end, setup = self.end, self.view.setup
        own = " and ".join(setup.seat(player).name for player in self.controller.people)
        facts = [f"You play {own}" if own else "You are watching"]
        if isinstance(end, Host):
            facts += [f"Hosting at {end.addresses[0]}", f"Code {end.code}"]
        elif not end.is_connected:
            return end.ending or "The connection to the host is lost."
        return " · ".join(facts + [f"{len(end.room.watchers)} watching"] * bool(end.room.watchers))


class _LanResult(ResultScreen):
    """Stars, and going on to the next scenario, are for battles at one screen."""

    def __init__(self, screen: LanBattleScreen) -> None:
        self._screen = screen
        super().__init__(screen.app, screen.session.battle, screen.view.miniatures, screen.restart)
        self.stars, self._next = [], None

    def people(self) -> list[int]:
        return list(self._screen.controller.people)

    def can_swap(self) -> bool:
        return any(old != new for old, new in next_seats(self._battle.setup).items())

    def swap_sides(self) -> None:
        self._screen.restart(swaps_sides=True)

    def waiting_for(self) -> str:
        end = self._screen.end
        return (end.ending or _FOR_THE_HOST) if isinstance(end, Guest) else ""


class _LanMenu(PauseMenu):
    def __init__(self, screen: LanBattleScreen) -> None:
        super().__init__(screen.app, screen.controller, screen.restart)
        self._screen, self._is_host = screen, isinstance(screen.end, Host)

    def entries(self) -> list[Entry]:
        return [each for each in super().entries() if self._is_host or not each.is_for_host]

    def special_entries(self) -> list[Entry]:
        return [Entry("Players", self._screen.show_players)]

    def ways_out(self) -> list[Entry]:
        if self._is_host:
            tip = "Your guests must wait until you host it again. It goes on from here."
            return [Entry(each.label, each.press, tip=tip) for each in super().ways_out()]
        tip = "Your seat is kept. LAN game, on the main menu, offers to rejoin."
        return [Entry("Leave the game", self.app.go_home, tip=tip), Entry("Quit", self.app.quit, tip=tip)]
