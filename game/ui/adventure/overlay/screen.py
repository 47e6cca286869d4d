"""The overlay in which an adventure is played."""

import base64
from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import FRect, Vector2

from game.adventure.game import AdventureGame
from game.adventure.model.commands import Switch
from game.adventure.model.setup import Briefing
from game.adventure.rules.board import on_show
from game.session.record_chain import warnings_for
from game.session.session import Session
from game.ui.adventure import palette
from game.ui.adventure.overlay import bars, look, party_panel, scar_view, teams
from game.ui.adventure.overlay.area_map import AreaMap
from game.ui.adventure.overlay.backpack import BackpackScreen
from game.ui.adventure.overlay.chase_view import ChaseView
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.controls import Controls
from game.ui.adventure.overlay.distortion import Distortion
from game.ui.adventure.overlay.ending import EndingScreen, write_into_roster
from game.ui.adventure.overlay.evidence.screen import EvidenceBoard
from game.ui.adventure.overlay.gauges import draw_gauges
from game.ui.adventure.overlay.journal import Journal
from game.ui.adventure.overlay.lines import LineStyle, draw_roll
from game.ui.adventure.overlay.log_panel import draw_log
from game.ui.adventure.overlay.map_panel import MapPanel
from game.ui.adventure.overlay.menu_panel import draw_menu, menu_box
from game.ui.adventure.overlay.option_list import Pointed, draw_arithmetic
from game.ui.adventure.overlay.pause import AdventureMenu
from game.ui.adventure.overlay.power_effects import draw_power
from game.ui.adventure.overlay.riddle import RiddlePrompt
from game.ui.adventure.overlay.stage import Stage, prose_column
from game.ui.adventure.overlay.story_panel import StoryPanel
from game.ui.adventure.pictures import Pictures
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.shell import keys
from game.ui.shell.app import App, Scene
from game.ui.shell.saving import ask_to_save, save_to_quit

_SPEEDS = {"normal": 1, "fast": 2.5, "off": 1000}
_SIDE, _UNDER_THE_BAR = 350, 54
_SMALL_BATTLE = (232, 176)


class BattleView(Protocol):
    """The battle that waits for an episode."""

    def draw(self, paint: Painter, rect: FRect, clock: float) -> None: ...


class AdventureScreen(Scene):
    is_heavy = True

    def __init__(self, app: App, session: Session, battle: BattleView | None = None) -> None:
        super().__init__(app)
        assert session.adventure_game is not None
        self.session, self.controller = session, AdventureController(app, session, session.adventure_game)
        adventure = self.controller.state.adventure
        self._pictures, self._battle = Pictures(adventure), battle
        self.board, self.story = (
            MapPanel(self.controller, self._pictures),
            StoryPanel(self.controller, self._ask),
        )
        self.stage = Stage(self._pictures, self.controller.gallery)
        self.chase = ChaseView(self.controller.playback)
        self.gui.trim = palette.TRIM
        self._controls = Controls(self.gui, self.controller, self.board, self.story, self._windows())
        self.music = self.controller.state.place.music
        app.audio.lend({name: base64.b64decode(data) for name, data in adventure.sounds.items()})
        self._clock = 0.0
        self._roster_changes: list[str] | None = None
        self._has_shown_ending = self.is_battle_large = False
        self._not_counted = "\n".join(warnings_for(app.library, session.adventure_game, session.game_id))
        if self._not_counted:
            app.toast(self._not_counted)
        session.tell = app.toast
        if not session.has_battle:
            session.thumbnail = self.board.view.thumbnail
        self._follow_page(0)

    @property
    def is_busy(self) -> bool:
        """Something is still being played out."""
        controller, is_staged = self.controller, self.story.is_open
        return bool(
            controller.playback.is_moving
            or controller.auto_walk
            or self.stage.is_fading
            or (self.board.view.is_moving and not is_staged)
            or (controller.state.outcome and not (self._has_shown_ending or is_staged))
        )

    @property
    def is_moving(self) -> bool:
        is_live = self._battle or self.chase.chase or self.controller.playback.state.flying
        is_watching = bool(is_live) and not self.app.settings.reduced_motion
        is_unsteady = self._distortion.is_moving and not self.story.is_open
        return self.is_busy or self.stage.is_moving or is_unsteady or is_watching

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
                controller.playback.pages_read,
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
        self.chase.update(paced, is_still=self.app.settings.reduced_motion)
        self._follow_page(seconds * min(_SPEEDS["fast"], _SPEEDS[self.app.settings.animation]))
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

    def _follow_page(self, seconds: float) -> None:
        subject = self.controller.playback.page.subject if self.story.is_open else None
        if self.stage.follow(subject, seconds, self.app.settings):
            self.app.audio.play("sting")

    def _ask(self, question: str, answer: Callable[[str], object]) -> None:
        self.app.push(RiddlePrompt(self.controller, self.stage, question, answer))

    def _show_ending(self) -> None:
        def begin(briefing: Briefing) -> None:
            self.app.open.game(Session([AdventureGame.start(briefing)]))

        if outcome := self.controller.state.outcome:
            self._has_shown_ending = True
            self._be_covered()
            self.app.push(
                EndingScreen(self.controller, self._pictures, outcome, self._roster_changes or [], begin)
            )

    def _be_covered(self) -> None:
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
        if self.is_battle_large and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._toggle_battle()
        else:
            self._controls.handle(event)

    def intercept(self, event: pygame.Event) -> bool:
        return self._controls.hurries_the_dice(event)

    def _look_at(self, agent: str) -> None:
        self._consult(BackpackScreen(self.controller, self._pictures, agent))

    def _pick_agent(self, agent: str) -> None:
        """One who is in another group takes over, if play is free to pass."""
        state = self.controller.state
        if any(agent in group.agents for group in state.groups) and not self.story.is_open:
            self._controls.call_off()
            self.controller.order(Switch(agent=agent))
        else:
            self._look_at(agent)

    def _open_evidence(self) -> None:
        if board := on_show(self.controller.state):
            self._consult(EvidenceBoard(self.controller, board))

    def _consult(self, scene: Scene) -> None:
        """Not while there are pages to come, since it would tell what is on them."""
        self._pause()
        if not self.controller.playback.is_held:
            self.app.push(scene)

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
            "agent_journal": lambda: self._consult(Journal(controller)),
            "agent_map": lambda: self._consult(AreaMap(controller, self._pictures)),
            "agent_board": self._open_evidence,
            "agent_battle": self._toggle_battle,
        }

    def _toggle_battle(self) -> None:
        self.is_battle_large = self._battle is not None and not self.is_battle_large

    @property
    def _party_height(self) -> float:
        return party_panel.height(self.controller.playback.state, is_small=self.story.is_open)

    def notice_box(self, paint: Painter, text: str) -> FRect:
        box = (
            super()
            .notice_box(paint, text)
            .move_to(bottom=paint.bounds.bottom - max(150, self._party_height) - 14)
        )
        return box.move_to(x=look.MARGIN) if self.story.is_open else box

    def _draw_battle(self, gui: Gui, rect: FRect) -> None:
        if self._battle:
            key = keys.shortcut(self.app.settings, "agent_battle")
            tip = "" if self.is_battle_large else f"Look at the battle ({key})"
            gui.add(Control("The battle", rect, self._toggle_battle, tip=tip))
            self._battle.draw(gui.paint, rect, 0 if self.app.settings.reduced_motion else self._clock)

    def _draw_power(
        self, paint: Painter, unit: float, place: Callable[[tuple[float, float]], Vector2]
    ) -> None:
        if casting := self.controller.playback.casting:
            power = self.controller.state.adventure.powers[casting.event.power]
            ends = place(casting.origin), place(casting.event.at or casting.origin)
            draw_power(
                paint.surface, power, ends, unit, casting.age, is_still=self.app.settings.reduced_motion
            )

    def _draw_top(self, gui: Gui, left: float, below: FRect) -> float:
        """The buttons, and the gauges as far as `left` and then in `below`. Returns where they end."""
        bar = Space(inset(gui.paint.bounds, look.MARGIN, 10)).top(36)
        bar = bars.draw_top_bar(gui, Space(bar).right(bar.right - left), self.controller, self._controls.act)
        return draw_gauges(
            gui, self.controller.playback, bar, below, is_still=self.app.settings.reduced_motion
        )

    def _draw_picture(self, paint: Painter, distortion: Distortion) -> None:
        playback, subject = self.controller.playback, self.controller.playback.page.subject
        is_still = self.app.settings.reduced_motion
        if not self.chase.fills_the_stage:
            self.stage.draw(paint, playback.state, subject, is_gentle=distortion.is_gentle)
        self.chase.draw_way(paint, 0 if is_still else self._clock)
        if subject.kind == "scar" and not distortion.is_gentle:
            scar_view.draw_cracks(paint, subject.title, scar_view.SECONDS if is_still else playback.page_age)

    def _draw_page(self, gui: Gui, distortion: Distortion) -> Pointed | None:
        paint, column = gui.paint, prose_column(gui.paint.bounds)
        self._draw_picture(paint, distortion)
        middle = Vector2(paint.surface.width * 0.3, paint.surface.height * 0.47)
        self._draw_power(paint, paint.surface.height / 13, lambda _: middle)
        is_grave = self.controller.playback.page.subject.kind in ("loss", "scar")
        style = LineStyle(paint, self.controller.face, "page", str if is_grave else distortion.garbled)
        pointed = self.story.draw(gui, column, style)
        self._draw_battle(gui, FRect((look.MARGIN, look.MARGIN), _SMALL_BATTLE))
        left = look.MARGIN + (_SMALL_BATTLE[0] + 16) * bool(self._battle)
        over_picture = FRect(left, _UNDER_THE_BAR, column.x - left - 40, column.h)
        over_picture.y = self._draw_top(gui, left, over_picture)
        over_picture.h = paint.bounds.bottom - self._party_height - 10 - over_picture.y
        self.chase.draw_strip(gui, over_picture, 0 if self.app.settings.reduced_motion else self._clock)
        return pointed

    def _draw_map(self, gui: Gui, distortion: Distortion) -> Pointed | None:
        controller, paint, menu, view = self.controller, gui.paint, self.board.menu, self.board.view
        playback, room, pointed = controller.playback, Space(inset(paint.bounds, look.MARGIN, 10)), None
        self.board.draw(gui, distortion, self._clock)
        self.stage.draw_fade(paint.surface)
        self._draw_power(paint, paint.length(46), lambda at: Vector2(view.pixel(at)))
        footer, corner = room.bottom(bars.BAR_HEIGHT, gap=14), Space(room.left(_SIDE + 60))
        side = Space(room.right(_SIDE), gap=16)
        # The turn order has the middle of the top.
        name = min(corner.rest.w, max(280, paint.width(playback.state.place.name, palette.HEADING)))
        left = paint.bounds.centerx + 180 if playback.state.fight else corner.rest.x + name + 12
        side.top(self._draw_top(gui, left, side.rest.move_to(y=_UNDER_THE_BAR)) - side.rest.y, gap=4)
        if menu:
            box = side.top(menu_box(paint, side.rest, menu).h)
            pointed = draw_menu(gui, box, menu, self.board.close_menu, controller.face)
        elif not playback.state.fight:
            key = keys.shortcut(self.app.settings, "agent_switch")
            teams.draw_windows(gui, side.rest, playback.state, self._pictures, self._pick_agent, key)
        draw_log(
            side.bottom(min(side.rest.h, 290)),
            playback,
            LineStyle(paint, controller.face, "map", distortion.garbled),
        )
        bars.draw_place(paint, corner, playback.state)
        if self._battle:
            self._draw_battle(gui, FRect(corner.top(_SMALL_BATTLE[1], gap=14).topleft, _SMALL_BATTLE))
        bars.draw_goals(paint, corner, playback.state)
        bars.draw_turn_order(paint, playback.state, self._pictures, controller.face)
        if playback.state.outcome:
            look.button(
                gui, Space(inset(footer, 0, 8)).right(200), "The ending", self._show_ending, is_main=True
            )
        else:
            bars.draw_action_bar(gui, footer, controller, self._controls.act)
        corner.bottom(self._party_height - bars.BAR_HEIGHT + 4)
        corner.top(0, gap=6)
        self.board.draw_tip(gui, corner.left(_SIDE))
        if playback.roll:
            foot = paint.bounds.centerx - 20, paint.bounds.bottom - self._party_height - 4
            draw_roll(LineStyle(paint, controller.face, "roll"), foot, playback.roll, playback.roll_age)
        self.board.draw_marks(gui)
        return pointed

    def draw(self, gui: Gui) -> None:
        controller, paint, is_staged = self.controller, gui.paint, self.story.is_open
        self._follow_page(0)
        if self.is_battle_large:
            paint.fill(paint.bounds, (0, 0, 0))
            self._draw_battle(gui, inset(paint.bounds, 24))
            return
        pointed = (self._draw_page if is_staged else self._draw_map)(gui, self._distortion)
        party_panel.draw_party(gui, controller.playback, controller.face, self._pick_agent)
        if self._not_counted:
            party_panel.draw_warning(gui, self._not_counted, self._party_height)
        if pointed:
            draw_arithmetic(paint, pointed)
        gui.arrows_move_focus = is_staged or self.board.menu is not None
