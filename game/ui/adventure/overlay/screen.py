"""The overlay in which an adventure is played."""

import base64

import pygame

from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.session.session import Session
from game.ui.adventure.overlay import bars
from game.ui.adventure.overlay.backpack import BackpackScreen
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.controls import Controls
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.ending import EndingScreen, write_into_roster
from game.ui.adventure.overlay.journal import Journal
from game.ui.adventure.overlay.log_panel import draw_log
from game.ui.adventure.overlay.map_panel import MapPanel
from game.ui.adventure.overlay.menu_panel import draw_menu, menu_box
from game.ui.adventure.overlay.party_panel import draw_party
from game.ui.adventure.overlay.pause import AdventureMenu
from game.ui.adventure.overlay.story_panel import StoryPanel
from game.ui.adventure.pictures import Pictures
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.shell import keys
from game.ui.shell.app import App, Scene
from game.ui.shell.saving import ask_to_save, save_to_quit

_SPEEDS = {"normal": 1, "fast": 2.5, "off": 1000}
_SLIDE_SECONDS = 0.35


class AdventureScreen(Scene):
    is_heavy = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        assert session.adventure_game is not None
        self.session, self.controller = session, AdventureController(app, session, session.adventure_game)
        adventure = self.controller.state.adventure
        self._pictures = Pictures(adventure)
        self.board, self.story = (
            MapPanel(self.controller, self._pictures),
            StoryPanel(self.controller, self._pictures),
        )
        self._controls = Controls(self.gui, self.controller, self.board, self.story, self._windows())
        self.music = self.controller.state.place.music
        app.audio.lend({name: base64.b64decode(data) for name, data in adventure.sounds.items()})
        self._clock = (
            _SLIDE_SECONDS if app.settings.reduced_motion or app.settings.animation == "off" else 0.0
        )
        self._backdrop: pygame.Surface | None = None
        self._roster_changes: list[str] | None = None
        self._has_shown_ending = False
        session.tell = app.toast
        if not session.has_battle:
            session.thumbnail = self.board.view.thumbnail

    @property
    def is_busy(self) -> bool:
        """Something is still being played out."""
        controller = self.controller
        is_ending_due = controller.state.outcome and not (self._has_shown_ending or self.story.is_open)
        return (
            bool(
                controller.playback.is_moving
                or controller.auto_walk
                or self.board.view.is_moving
                or is_ending_due
            )
            or self._clock < _SLIDE_SECONDS
        )

    @property
    def is_moving(self) -> bool:
        return self.is_busy or self._distortion.is_moving

    @property
    def _distortion(self) -> Distortion:
        return Distortion.of(self.controller.playback.state, self.app.settings)

    @property
    def question(self) -> object:
        controller, shown = self.controller, self.controller.playback.state
        is_choosing = self.story.is_open or shown.threats
        return (
            is_choosing
            and (
                len(controller.adventure_game.log.steps),
                controller.is_reading,
                controller.playback.is_behind,
            ),
            shown.fight and (shown.fight.round, shown.to_act),
            shown.place_id,
            bool(shown.outcome),
            self.board.has_opened_menu,
        )

    def is_harmless(self, press: pygame.Event) -> bool:
        if press.type == pygame.KEYDOWN and press.key == pygame.K_SPACE:
            return self.controller.playback.is_behind and not self.gui.focused
        button = self.gui.offered_at(self.gui.mouse)
        return super().is_harmless(press) or keys.is_harmless(self.app.settings, press, button, "agent")

    def act(self, action: str) -> None:
        self._controls.act(action)

    def resume(self) -> None:
        self.board.pointer.lose_mouse()  # it may have moved while another scene had it

    def update(self, seconds: float) -> None:
        controller = self.controller
        self._clock += seconds
        paced = seconds * _SPEEDS[self.app.settings.animation]
        controller.update(paced)
        controller.playback.update(paced)
        self.board.view.update(paced)
        if (music := controller.playback.state.place.music) and music != self.music:
            self.music = music
            self.app.audio.play_music(music)
        self.app.audio.set_madness(0 if controller.state.outcome else self._distortion.level)
        if controller.state.outcome and self._roster_changes is None:
            self._roster_changes = write_into_roster(controller)
        if controller.state.outcome and not (
            self._has_shown_ending or controller.playback.is_behind or self.story.is_open
        ):
            self._show_ending()

    def _show_ending(self) -> None:
        def begin(briefing: Briefing) -> None:
            self.app.open.game(Session([AdventureGame.start(briefing)]))

        if outcome := self.controller.state.outcome:
            self._has_shown_ending = True
            self._be_covered()
            self.app.push(EndingScreen(self.controller, outcome, self._roster_changes or [], begin))

    def _be_covered(self) -> None:
        self._clock = max(self._clock, _SLIDE_SECONDS)
        self.app.audio.set_madness(0)

    def may_quit(self) -> bool:
        return save_to_quit(self.app, self.session)

    def rescue(self) -> str:
        if self.session.has_battle:
            return ""  # the battle's screen saves both
        self.session.thumbnail = bytes
        return f"Your adventure is saved in {self.session.save_as('Recovered adventure')}"

    def back(self) -> None:
        self._controls.back()

    def handle(self, event: pygame.Event) -> None:
        self._controls.handle(event)

    def intercept(self, event: pygame.Event) -> bool:
        return self._controls.hurries_the_dice(event)

    def _look_at(self, agent: str) -> None:
        self._open(BackpackScreen(self.controller, self._pictures, agent))

    def _pause(self) -> None:
        self._controls.call_off()
        self.controller.playback.skip()
        self._be_covered()

    def _open(self, scene: Scene) -> None:
        self._pause()
        self.app.push(scene)

    def _open_rules(self) -> None:
        self._pause()
        self.app.open.rules("agent")

    def _windows(self) -> dict[str, Action]:
        app, controller = self.app, self.controller
        return {
            "menu": lambda: (
                self._show_ending() if controller.state.outcome else self._open(AdventureMenu(controller))
            ),
            "rules": self._open_rules,
            "save": lambda: ask_to_save(app, self.session),
            "agent_pack": lambda: self._look_at(controller.state.to_act),
            "agent_journal": lambda: self._open(Journal(controller)),
        }

    def _draw_backdrop(self, gui: Gui) -> None:
        surface = gui.paint.surface
        if self._backdrop is None or self._backdrop.size != surface.size:
            beneath = self.app.scenes[self.app.scenes.index(self) - 1]
            beneath.gui.begin(Painter(surface, gui.paint.scale))
            beneath.draw(beneath.gui)
            self._backdrop = surface.copy()
            self._backdrop.fill((110, 114, 128), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._backdrop)

    def draw(self, gui: Gui) -> None:
        controller, distortion, is_telling = self.controller, self._distortion, self.story.is_open
        menu = self.board.menu
        self._draw_backdrop(gui)
        margin = max(8, (gui.paint.bounds.h - 680) / 14)
        frame = inset(gui.paint.bounds, margin).move(
            0, gui.paint.bounds.h * max(0, 1 - self._clock / _SLIDE_SECONDS) ** 3
        )
        gui.paint.box(frame, (9, 12, 21), theme.FAINT, radius=12)
        room = Space(inset(frame, 10), gap=10)
        bars.draw_top_bar(gui, room.top(36), controller, self._controls.act)
        draw_party(
            gui, room.left(210), controller.playback.state, self._look_at, is_gentle=distortion.is_gentle
        )
        footer, both = room.bottom(38), room.rest.copy()
        log = Space(room.right(max(290, room.rest.w * 0.26)), gap=10)
        menu_place = menu_box(gui.paint, both, menu) if menu else None
        if menu_place:
            log.top(menu_place.h)
        if not is_telling:
            draw_log(gui, log.rest, controller.playback, distortion, shows_goals=not menu)
        if controller.playback.state.outcome and not is_telling:
            widgets.button(gui, footer, "The ending", self._show_ending, look="primary")
        else:
            is_free = not is_telling and controller.playback.state.mode in ("explore", "fight")
            bars.draw_action_bar(gui, footer, controller, self._controls.act, is_free=is_free)
        self.board.draw(gui, room.rest, distortion, self._clock, is_covered=is_telling)
        if is_telling:
            self.story.draw(gui, both, distortion)
        elif menu and menu_place:
            draw_menu(gui, menu_place, menu, self.board.close_menu)
        gui.arrows_move_focus = is_telling or menu is not None
