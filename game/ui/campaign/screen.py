"""The campaign's screen. It shows the map or the muster, and opens whatever the war waits for."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign.model import events as ev
from game.campaign.rules.veterans import by_experience
from game.session.session import Session
from game.ui.campaign.aftermath import Aftermath
from game.ui.campaign.bulletin import Bulletin, is_told_on_the_map
from game.ui.campaign.chronicle_page import ChroniclePage
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.expedition import Expedition
from game.ui.campaign.fleet_page import FleetPage
from game.ui.campaign.map_view import MapView
from game.ui.campaign.muster_view import MusterView
from game.ui.campaign.odds import Odds
from game.ui.campaign.pause import CampaignMenu
from game.ui.campaign.promotion import Promotion
from game.ui.campaign.reports import Report, reports_in
from game.ui.campaign.sector_map import thumbnail
from game.ui.campaign.ships import ShipPictures
from game.ui.campaign.top_bar import BAR_HEIGHT, draw_bar, draw_standings
from game.ui.kit import widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell import keys
from game.ui.shell.app import App, Scene
from game.ui.shell.saving import ask_to_save, save_to_quit


class CampaignScreen(Scene):
    is_heavy = True
    music = "menu"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session, self.controller = session, CampaignController(app, session)
        self.odds, self._pictures = Odds(), ShipPictures(app.sprite_cache)
        self.map = MapView(self.controller, self.gui, self._pictures, self.odds)
        self.muster = MusterView(self.controller, self._pictures, self.odds)
        steps = session.campaign.log.steps
        self._steps_seen = len(steps) if len(steps) > 1 else 0
        self._reports: list[Report] = []
        self._asked: set[tuple[str, int]] = set()
        self._looks_at_map = False

    def resume(self) -> None:
        self.session.thumbnail = lambda: thumbnail(self.controller.state)
        self.session.tell = self.app.toast
        self.map.is_pointing = False

    def intercept(self, event: pygame.Event) -> bool:
        self.map.is_pointing |= event.type == pygame.MOUSEMOTION
        return False

    @property
    def _has_muster(self) -> bool:
        state, people = self.controller.state, self.controller.people
        return state.stage in ("muster", "battle") and any(each in people for each in state.fronts[0].players)

    @property
    def shows_muster(self) -> bool:
        return self._has_muster and not self._looks_at_map

    @property
    def _promotions_due(self) -> list[str]:
        """The best ships first. On the map they wait for a click, and a muster asks unbidden, once."""
        state = self.controller.state
        fleet = by_experience(state, state.to_act) if self.controller.may_order and self.shows_muster else []
        return [ship.id for ship in fleet if ship.offers and (ship.id, state.season) not in self._asked]

    @property
    def is_busy(self) -> bool:
        """Whether it is about to ask something else."""
        controller = self.controller
        is_unread = self._reports or self._steps_seen != len(controller.game.log.steps)
        is_waiting = controller.state.stage in ("episode", "over") or controller.wish
        return bool(is_unread or is_waiting or controller.is_computer_playing or self._promotions_due)

    @property
    def is_moving(self) -> bool:
        return self.is_busy or self.odds.is_working

    @property
    def question(self) -> object:
        state = self.controller.state
        return self.controller.is_computer_playing or (
            state.stage,
            state.to_act,
            state.season,
            len(state.battles),
            self.shows_muster,
        )

    def is_harmless(self, press: pygame.Event) -> bool:
        button = self.gui.offered_at(self.gui.mouse)
        return super().is_harmless(press) or keys.is_harmless(self.app.settings, press, button, "battle")

    def _read_log(self) -> None:
        game = self.controller.game
        if self._steps_seen < len(game.log.steps):
            first = sum(map(len, game.log.steps[: self._steps_seen]))
            self._reports += reports_in(game.setup, list(game.log), first, self.controller.people)
        self._steps_seen = len(game.log.steps)

    def update(self, seconds: float) -> None:
        app, controller, session = self.app, self.controller, self.session
        while session.warnings:
            app.toast(session.warnings.pop())
        if session.has_battle and session.battle.outcome:
            controller.close_battle()
        self._read_log()
        self.map.follow_focus()
        self._looks_at_map &= self._has_muster
        if self._reports:
            self._tell(self._reports.pop(0))
        elif session.adventure_game:
            app.open.over_campaign(session)
        elif controller.state.outcome:
            self._open_chronicle()
        elif controller.is_computer_playing:
            self.odds.want()
            controller.think(seconds)
        elif controller.state.stage == "episode":
            app.push(Expedition(controller))
        elif controller.wish and controller.state.stage == "battle":
            session.open_battle()
            if controller.wish == "fight":
                app.open.over_campaign(session)
            controller.wish = None
        elif due := self._promotions_due:
            self._asked.update((key, controller.state.season) for key in due)
            app.push(Promotion(controller, self._pictures, due))
        if self is app.scene and not self.is_busy:
            self._follow_odds()

    def _tell(self, report: Report) -> None:
        controller, state = self.controller, report.after
        if isinstance(report.head, ev.BattleEnded):
            battle, controller.last_battle = controller.last_battle, None
            self.app.push(Aftermath(controller, self._pictures, report, battle))
        elif isinstance(report.head, ev.SeasonBegan) and controller.people and is_told_on_the_map(state):
            self.app.audio.play("dread")
        else:
            self.app.push(Bulletin(controller, self._pictures, report))

    def _follow_odds(self) -> None:
        controller, state = self.controller, self.controller.state
        if not self.shows_muster:
            self.map.want_odds()
        elif self.muster.problem:
            self.odds.want()
        else:
            keys = self.muster.keys
            self.odds.want(
                [controller.kept(("trials", keys), lambda: self.odds.trials_of(state, state.fronts[0], keys))]
            )
        self.odds.work()

    def may_quit(self) -> bool:
        return save_to_quit(self.app, self.session)

    def rescue(self) -> str:
        if len(self.session.games) > 1 and self is not self.app.scene:
            return ""  # the screen above saves them all
        self.session.thumbnail = bytes
        return f"Your campaign is saved in {self.session.save_as('Recovered campaign')}"

    def back(self) -> None:
        if self.map.selected and not self.shows_muster:
            self.map.deselect()
        elif self._looks_at_map:
            self._looks_at_map = False
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.push(CampaignMenu(self.app, self.session))

    def _open_chronicle(self) -> None:
        self.app.push(ChroniclePage(self.controller, self._pictures))

    def _open_fleet(self, ship: str | None = None, player: int | None = None) -> None:
        self.app.push(
            FleetPage(self.controller, self._pictures, self.odds, player or self.controller.viewer, ship)
        )

    def handle(self, event: pygame.Event) -> None:
        action = keys.action_for(self.app.settings, event) if event.type == pygame.KEYDOWN else None
        if action == "next_target" and not self.shows_muster and self.controller.state.sector.systems:
            self.map.select_next(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif action:
            self.act(action)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            self.map.deselect()
        else:
            super().handle(event)

    def act(self, action: str) -> None:
        controller = self.controller
        is_turn = controller.may_order and controller.state.stage == "turn"
        is_mustering = self.shows_muster and self.muster.is_asking
        if action == "save":
            ask_to_save(self.app, self.session)
        elif action == "rules":
            self.app.open.rules("campaign")
        elif action == "undo":
            controller.undo()
        elif action == "next_ship":
            self._open_fleet()
        elif action == "hint" and is_turn:
            self.map.hint()
        elif action == "end_turn" and is_turn:
            self.map.end_turn()
        elif action in ("end_turn", "hand_over") and is_mustering:
            self.muster.go("fight" if action == "end_turn" else "leave")

    def draw(self, gui: Gui) -> None:
        room, state = Space(gui.paint.bounds, gap=0), self.controller.state
        bar, look = room.top(BAR_HEIGHT), partial(setattr, self, "_looks_at_map")
        if self.shows_muster:
            self.muster.draw(
                gui, room.rest, self._open_fleet, partial(look, True) if state.sector.systems else None
            )
        elif state.sector.systems:
            self.map.draw(
                gui, room.rest, self._open_fleet, partial(look, False) if self._has_muster else None
            )
        else:
            self.app.starfield.draw(gui.paint.surface, (0, 0))
        self._draw_bar(gui, bar)

    def _draw_bar(self, gui: Gui, rect: FRect) -> None:
        row = draw_bar(gui, rect)
        menu, rules, chronicle = row.right(36), row.right(36), row.right(96, gap=10)
        draw_standings(gui, row, self.controller.state, partial(self._open_fleet, None))
        widgets.button(gui, chronicle, "Chronicle", self._open_chronicle, look="quiet")
        key = keys.shortcut(self.app.settings, "rules")
        widgets.icon_button(gui, rules, "help", "Rules", partial(self.act, "rules"), shortcut=key)
        widgets.icon_button(gui, menu, "menu", "Menu", self._open_menu, shortcut="Esc")
