"""The host's lobby: choosing the battle, and who sits where."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.battle.content.scenario import Scenario, listed
from game.net.host import Host
from game.net.lobby_modes import CustomLobby, LobbyMode, ResumedLobby, ScenarioLobby
from game.packs.schema import MAX_PLAYERS
from game.session.fairness import evened_setup
from game.session.open_battles import open_battles
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.storage.fleets import list_fleets
from game.storage.save_folder import unfinished_battles
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns
from game.ui.lan.lobby import SIDE, LobbyPage
from game.ui.lan.players import draw_guests, draw_invitation, invitation_height
from game.ui.menus.battle_setup import BattleSetup
from game.ui.menus.choices import battle_choice, fairness_choice, forces_choice, map_choice
from game.ui.menus.display_case import LEAST_HEIGHT
from game.ui.shell.app import App
from game.ui.shell.dialogs import confirm
from game.ui.shell.page import section

_GUESTS = 124
_Shelf = list[tuple[str, Callable[[], LobbyMode]]]


def _add_open_seat(draft: SetupDraft) -> None:
    draft.add_seat()
    draft.change_seat(-1, guest="")


def _saved(path: Path) -> ResumedLobby:
    return ResumedLobby(Session.load(path))


class _LanSetup(BattleSetup):
    title = "Set up the LAN battle"

    def add_seat(self) -> None:
        _add_open_seat(self.draft)

    def draw_main_button(self, gui: Gui, rect: FRect, problem: str) -> None:
        """A button here would lie over the lobby's, and a double click would start the battle."""
        gui.paint.text("Guests see each change.", rect, colour=theme.MUTED, align="right")


class HostLobby(LobbyPage):
    title = "Hosting"

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.host, given = host, host.lobby_mode
        self._custom = given if isinstance(given, CustomLobby) else CustomLobby.opening(app.library)
        host.name = app.settings.lan_name or host.name
        self._custom.draft.change_seat(0, name=host.name)
        self._tab, self._index = "New battle" if given is self._custom else "Saved", 0
        self._shown = 1
        self._resumed = None if given is self._custom else given
        self._stock_offers_by_tab()
        host.pump()

    def _stock_offers_by_tab(self) -> None:
        library = self.app.library

        def staged(scenario: Scenario) -> ScenarioLobby:
            return ScenarioLobby(*evened_setup(library, scenario, is_fair=self._custom.draft.is_fair))

        battles = open_battles(library)
        saved: dict[str, tuple[str, Callable[[], LobbyMode]]] = {}
        if resumed := self._resumed:
            saved[resumed.session().branch_id] = resumed.lobby().title, lambda: resumed
        for path, summary in unfinished_battles():
            saved.setdefault(summary.game_id, (summary.players, partial(_saved, path)))
        self._offers_by_tab: dict[str, _Shelf] = {
            "New battle": [("", lambda: self._custom)],
            "Scenario": [
                (each.name, partial(staged, each))
                for each in listed(library.scenarios, lessons=False)
                if each not in battles
            ],
            "Saved": list(saved.values()),
        }

    def resume(self) -> None:
        self._own_fleets = [each.fleet for each in list_fleets(self.app.library) if each.fleet]
        self._custom.draft.follow_own_fleets(self._own_fleets)

    def library_changed(self) -> None:
        self._custom.draft.use_library(self.app.library)
        self.resume()
        self._stock_offers_by_tab()
        self.host.offer(tuple(self.app.library.factions.values()))

    def _choose(self, tab: str, index: int = 0) -> None:
        """The choice moves on even if it is broken, so that those after it can be reached."""
        self._tab, self._index = tab, index % len(self._offers_by_tab[tab])
        self.host.choose(self._offers_by_tab[tab][self._index][1]())

    def _set_fairness(self, is_fair: bool) -> None:
        self._custom.draft.is_fair = is_fair
        if self.host.lobby_mode is not self._custom:
            self._choose(self._tab, self._index)

    def _start(self) -> None:
        self.app.open.lan_battle(self.host, self.host.start())

    def back(self) -> None:
        if self.host.room.present:
            confirm(self.app, "Stop hosting?", "Your guests will be sent away.", "Stop", self.app.pop)
        else:
            super().back()

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        host, room = self.host, Space(body, gap=12)
        if (lobby := host.room.lobby) is None:
            return
        side = Space(room.right(SIDE), gap=12)
        attended = self.draw_seats(gui, room, lobby)
        self._shown = attended or min(self._shown, len(lobby.seats))
        if host.lobby_mode is self._custom and len(lobby.seats) < MAX_PLAYERS:
            add = partial(_add_open_seat, self._custom.draft)
            widgets.button(gui, room.top(32, gap=8), "Add a seat", add, icon="plus", look="quiet")
        has_room = room.rest.h >= LEAST_HEIGHT + _GUESTS
        if has_room:
            self.draw_case(gui, room.top(room.rest.h - _GUESTS, gap=8), lobby, self._shown)
        draw_guests(self.app, gui, section(gui, room.rest, "Guests").rest, host)
        if attended and not (has_room or host.asking or room.rest.collidepoint(gui.mouse)):
            self.draw_case(gui, room.rest, lobby, attended)
        draw_invitation(gui, section(gui, side.top(invitation_height(host) + 28)).rest, host)
        battle = section(gui, side.rest)
        self._draw_choices(gui, battle)
        if lobby.fairness or host.lobby_mode is self._custom:
            fairness_choice(
                gui, battle.bottom(62), self._custom.draft.is_fair, lobby.fairness, self._set_fairness
            )
        self.draw_battle(gui, battle, lobby)
        widgets.button(
            gui,
            header.right(190, gap=16),
            "Start battle",
            self._start,
            look="primary",
            style=theme.HEADING,
            enabled=not host.room.obstacle,
        )
        self.draw_obstacle(gui, header.rest, "")

    def draw_forces(self, gui: Gui, room: Space, player: int, words: str) -> None:
        draft = self._custom.draft
        is_ours = self.host.lobby_mode is self._custom and player <= len(draft.seats)
        if is_ours and draft.seats[player - 1].guest is None:
            forces_choice(gui, room, draft, player - 1, self._own_fleets)
        else:
            super().draw_forces(gui, room, player, words)

    def _draw_choices(self, gui: Gui, room: Space) -> None:
        for (tab, offers), place in zip(
            self._offers_by_tab.items(), columns(room.top(32), 3, gap=6), strict=True
        ):
            look: widgets.Look = "chosen" if tab == self._tab else "quiet"
            widgets.button(gui, place, tab, partial(self._choose, tab), look=look, enabled=bool(offers))
        app, place, offers = self.app, room.top(32), self._offers_by_tab[self._tab]
        if self._tab == "New battle":
            draft, row = self._custom.draft, Space(room.top(32), gap=6)
            battle_choice(gui, place, draft)
            rules, tip = row.right(132), "Teams, points, victory and optional rules"
            map_choice(gui, row.rest, draft, draft.review().suitable_maps)
            widgets.button(
                gui, rules, "All rules", lambda: app.push(_LanSetup(app, draft)), icon="edit", tip=tip
            )
        elif offers:
            name = offers[self._index % len(offers)][0]
            widgets.stepper(gui, place, "Battle", name, lambda by: self._choose(self._tab, self._index + by))
