"""Which screen answers each request. Each is imported as it is first opened, so that none delays the menu."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.shell.app import App, Scene
from game.ui.shell.navigation import Book, Navigation

if TYPE_CHECKING:
    from game.adventure.model.setup import Briefing
    from game.battle.content.scenario import Scenario
    from game.battle.game import Battle
    from game.battle.story.battle_story import TurningPoint
    from game.net.guest import Guest
    from game.net.host import Host
    from game.session.session import Session
    from game.session.setup_draft import SetupDraft


class Screens:
    """Not a subclass of `Navigation`: it would inherit an empty answer, and mypy would not miss one."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._drafts: list[SetupDraft] = []

    def _new_draft(self) -> "SetupDraft":
        from game.session.setup_draft import SetupDraft

        self._drafts.append(SetupDraft.opening(self._app.library))
        return self._drafts[-1]

    def library_changed(self) -> None:
        for draft in self._drafts:
            draft.use_library(self._app.library)

    # Kept here, so that the choices last from one battle to the next.
    @cached_property
    def _quick_draft(self) -> "SetupDraft":
        draft = self._new_draft()
        draft.change_seat(1, computer="captain")
        return draft

    @cached_property
    def _custom_draft(self) -> "SetupDraft":
        return self._new_draft()

    def quick_battle(self) -> None:
        from game.ui.menus.quick_battle import QuickBattle

        self._app.push(QuickBattle(self._app, self._quick_draft))

    def custom_battle(self) -> None:
        from game.ui.menus.battle_setup import BattleSetup

        self._app.push(BattleSetup(self._app, self._custom_draft))

    def campaigns(self) -> None:
        from game.ui.menus.campaigns import CampaignSetupPage

        self._app.push(CampaignSetupPage(self._app))

    def scenarios(self) -> None:
        from game.ui.menus.scenarios import ScenarioList

        self._app.push(ScenarioList(self._app))

    def lessons(self) -> None:
        from game.ui.menus.lessons import LessonList

        self._app.push(LessonList(self._app))

    def fleets(self) -> None:
        from game.ui.menus.fleets import FleetList

        self._app.push(FleetList(self._app))

    def miniatures(self) -> None:
        from game.ui.menus.miniatures.listing import MiniatureList

        self._app.push(MiniatureList(self._app))

    def new_miniature(self, photo: Path) -> None:
        from game.ui.menus.miniatures.editor import edit_photo

        edit_photo(self._app, photo)

    def adventures(self, adventure_id: str | None = None, seed: int | None = None) -> None:
        from game.ui.adventure.roster.adventures import AdventureList

        self._app.push(AdventureList(self._app, adventure_id, seed))

    def base(self, chain: str, seed: int | None = None) -> None:
        from game.session.base import Base
        from game.ui.adventure.base.screen import BaseScreen

        self._app.push(BaseScreen(self._app, Base(self._app.library, chain, seed)))

    def agents(self) -> None:
        from game.ui.adventure.roster.screen import RosterScreen

        self._app.push(RosterScreen(self._app))

    def saves(self) -> None:
        from game.ui.menus.saves import SaveList

        self._app.push(SaveList(self._app))

    def replay(self, battle: "Battle", turning_point: "TurningPoint | None" = None) -> None:
        from game.ui.battle.replay import ReplayScreen

        self._app.push(ReplayScreen(self._app, battle, turning_point))

    def mods(self, chosen: Path | None = None) -> None:
        from game.ui.menus.mods import ModsScreen

        app = self._app
        (app.replace if isinstance(app.scene, ModsScreen) else app.push)(ModsScreen(app, chosen))

    def rules(self, book: Book = "battle") -> None:
        from game.ui.menus.rules import RulesScreen

        self._app.push(RulesScreen(self._app, book))

    def factions(self) -> None:
        from game.ui.menus.factions import FactionGuide

        self._app.push(FactionGuide(self._app))

    def settings(self) -> None:
        from game.ui.menus.settings import SettingsScreen

        self._app.push(SettingsScreen(self._app))

    def lan_menu(self, *, address: str = "", name: str = "", resuming: "Session | None" = None) -> None:
        from game.ui.lan.lan_menu import LanMenu

        self._app.push(LanMenu(self._app, address=address, name=name, resuming=resuming))

    def host_lobby(self, host: "Host") -> None:
        from game.ui.lan.host_lobby import HostLobby

        self._app.push(HostLobby(self._app, host))

    def guest_lobby(self, guest: "Guest", *, ends_battle: bool = False) -> None:
        from game.ui.lan.guest_lobby import GuestLobby

        (self._app.go_home if ends_battle else self._app.push)(GuestLobby(self._app, guest))

    def _battle(self, session: "Session", *, is_briefed: bool) -> Scene:
        from game.ui.battle.screen import BattleScreen

        return BattleScreen(self._app, session, is_briefed=is_briefed)

    def _overlay(self, session: "Session") -> Scene:
        from game.ui.adventure.overlay.screen import AdventureScreen

        if not session.has_battle:
            return AdventureScreen(self._app, session)
        from game.ui.battle.episode_view import EpisodeView

        return AdventureScreen(self._app, session, EpisodeView(self._app, session.battle))

    def _tell_the_base(self, session: "Session") -> None:
        if session.adventure_game and session.adventure_game.briefing.posting:
            from game.session.record_chain import note_under_way

            note_under_way(self._app.library, session.adventure_game.briefing, session.game_id)

    def game(self, session: "Session", *, is_briefed: bool = False) -> None:
        if session.campaign_game:
            from game.ui.campaign.screen import CampaignScreen

            self._app.go_home(CampaignScreen(self._app, session))
            self.over_campaign(session)
            return
        if not session.has_battle:
            self._app.go_home(self._overlay(session))
            self._tell_the_base(session)
            return
        self._app.go_home(self._battle(session, is_briefed=is_briefed))
        if session.adventure_game:
            self._app.push(self._overlay(session))

    def over_campaign(self, session: "Session") -> None:
        from game.ui.campaign.battle import CampaignBattle

        if session.has_battle:
            # The muster has given a sector's briefing, and a chapter may have goals of its own.
            is_briefed = not session.campaign.state.chapter
            self._app.push(CampaignBattle(self._app, session, is_briefed=is_briefed))
        if session.adventure_game:
            self._app.push(self._overlay(session))

    def first_clash(self) -> None:
        from game.session.session import Session
        from game.session.setup_draft import SetupDraft
        from game.ui.menus.seats import named_for_factions

        draft = SetupDraft.opening(self._app.library)
        draft.change_seat(1, computer="cadet")
        self.game(Session.start(named_for_factions(draft.setup())))

    def saved_game(self, path: Path) -> None:
        from game.ui.menus.saves import resume

        resume(self._app, path)

    def scenario(self, scenario: "Scenario", seed: int | None = None) -> None:
        from game.session.build_setup import scenario_setup
        from game.session.session import Session

        if scenario.builder:
            from game.ui.menus.builder_lesson import LessonBuilder

            self._app.go_home(LessonBuilder(self._app, scenario, seed))
        else:
            self.game(Session.start(scenario_setup(self._app.library, scenario), seed))

    def new_adventure(self, briefing: "Briefing", seed: int | None = None) -> None:
        from game.adventure.game import AdventureGame
        from game.session.record_adventure import admit_patients
        from game.session.session import Session
        from game.ui.battle.screen import BattleScreen

        briefing.check()
        if not briefing.adventure.script.episode:
            admit_patients(briefing.party)
        battle = next((scene for scene in self._app.scenes if isinstance(scene, BattleScreen)), None)
        if battle is None:
            self.game(Session([AdventureGame.start(briefing, seed)]))
            return
        battle.session.open_adventure(briefing, seed)
        self._app.go_home(battle)
        self._app.push(self._overlay(battle.session))

    def lan_battle(self, end: "Host | Guest", session: "Session") -> None:
        from game.ui.lan.battle import LanBattleScreen

        self._app.go_home(LanBattleScreen(self._app, end, session))

    def episode(self, session: "Session", send_nobody: Callable[[], object]) -> None:
        from game.ui.adventure.agent_choice import AgentChoice

        app = self._app
        app.push(AgentChoice(app, session, lambda: app.push(self._overlay(session)), send_nobody))

    def battle_after_episode(self) -> None:
        from game.ui.battle.screen import BattleScreen

        if isinstance(scene := self._app.scene, BattleScreen):
            scene.controller.show_last_step()


def _answers_every_request(screens: Screens) -> Navigation:
    """Never called. It is where mypy names a request that has no answer."""
    return screens
