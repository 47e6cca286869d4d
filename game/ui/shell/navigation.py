"""Where the main menu leads. Each screen is imported as it is opened, so that none delays the menu."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.battle.content.scenario import Scenario
    from game.session.setup_draft import SetupDraft
    from game.ui.shell.app import App


class Navigation:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._drafts: list[SetupDraft] = []

    def _new_draft(self) -> "SetupDraft":
        from game.session.setup_draft import SetupDraft

        self._drafts.append(SetupDraft(self._app.library))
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

    def resume(self, path: Path) -> None:
        from game.ui.menus.saves import resume

        resume(self._app, path)

    def quick_battle(self) -> None:
        from game.ui.menus.quick_battle import QuickBattle

        self._app.push(QuickBattle(self._app, self._quick_draft))

    def custom_battle(self) -> None:
        from game.ui.menus.battle_setup import BattleSetup

        self._app.push(BattleSetup(self._app, self._custom_draft))

    def lan(self) -> None:
        from game.ui.lan.lan_menu import LanMenu

        self._app.push(LanMenu(self._app))

    def scenarios(self) -> None:
        from game.ui.menus.scenarios import ScenarioList

        self._app.push(ScenarioList(self._app))

    def lessons(self) -> None:
        from game.ui.menus.lessons import LessonList

        self._app.push(LessonList(self._app))

    def play(self, scenario: "Scenario", seed: int | None = None) -> None:
        """With the seats as the scenario gives them."""
        from game.session.build_setup import scenario_setup
        from game.session.session import Session
        from game.ui.battle.screen import BattleScreen
        from game.ui.menus.builder_lesson import LessonBuilder

        app = self._app
        if scenario.builder:
            app.go_home(LessonBuilder(app, scenario, seed))
        else:
            app.go_home(BattleScreen(app, Session.start(scenario_setup(app.library, scenario), seed)))

    def fleets(self) -> None:
        from game.ui.menus.fleets import FleetList

        self._app.push(FleetList(self._app))

    def adventures(self, adventure_id: str | None = None, seed: int | None = None) -> None:
        from game.ui.adventure.roster.adventures import AdventureList

        self._app.push(AdventureList(self._app, adventure_id, seed))

    def agents(self) -> None:
        from game.ui.adventure.roster.screen import RosterScreen

        self._app.push(RosterScreen(self._app))

    def saves(self) -> None:
        from game.ui.menus.saves import SaveList

        self._app.push(SaveList(self._app))

    def rules(self) -> None:
        from game.ui.menus.rules import RulesScreen

        self._app.push(RulesScreen(self._app))

    def factions(self) -> None:
        from game.ui.menus.factions import FactionGuide

        self._app.push(FactionGuide(self._app))

    def settings(self) -> None:
        from game.ui.menus.settings import SettingsScreen

        self._app.push(SettingsScreen(self._app))
