"""The battle screen."""

from functools import partial
from itertools import takewhile
from pathlib import PurePath

import pygame
from pygame import FRect

from game.battle.model.commands import AutoPlace, Emerge
from game.battle.model.events import ActivationBegan, DeploymentBegan, RoundBegan, Said, TurnBegan
from game.battle.model.state import BattleState
from game.battle.preview.readiness import is_alternating
from game.battle.scripting.lessons import set_step
from game.battle.text.victory_text import goal_lines
from game.core.errors import OrtusError
from game.core.plane import Point
from game.core.wording import percent
from game.session.record_progress import record_result
from game.session.session import Session
from game.ui.battle import marks
from game.ui.battle.actions import FleetActions
from game.ui.battle.activation import Activations
from game.ui.battle.briefing import Briefing
from game.ui.battle.card_place import CardPlace
from game.ui.battle.computer import ComputerHelp
from game.ui.battle.controller import BattleController
from game.ui.battle.fleet_panel import draw_fleet_panel, fleet_panel_height
from game.ui.battle.goals import draw_goals
from game.ui.battle.lessons.closing import LessonClosing
from game.ui.battle.lessons.tutor import Tutor
from game.ui.battle.messages import Messages
from game.ui.battle.pause import PauseMenu
from game.ui.battle.pointing import Pointing
from game.ui.battle.referee_panel import draw_referee_panel
from game.ui.battle.result import ResultScreen
from game.ui.battle.table.minimap import thumbnail
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.scene import TableScene
from game.ui.battle.threat_view import ThreatView
from game.ui.battle.tools.ordering import ShipTool
from game.ui.battle.tools.tape import TapeTool
from game.ui.battle.turn_panel import draw_turn_panel, main_label
from game.ui.kit import theme, widgets
from game.ui.kit.gui import PRESS_KEYS, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.shell.app import NOTICE_MARGIN, App
from game.ui.shell.saving import ask_to_save, save_to_quit

_OPENING_STEPS = 2
_TURN_BUTTONS = 78
_LEAST_FLEET_PANEL, _LEAST_LOG = 200, 120
_ANNOUNCEMENTS = (TurnBegan, DeploymentBegan, RoundBegan, ActivationBegan)
_SHIFT_KEYS = (pygame.K_LSHIFT, pygame.K_RSHIFT)


def _turn_of(state: BattleState) -> tuple[object, ...]:
    progress = state.progress
    return progress.round, progress.to_act, progress.active, progress.stage, progress.outcome, progress.visit


class BattleScreen(TableScene):
    def __init__(self, app: App, session: Session, *, is_briefed: bool = False) -> None:
        super().__init__(app, session.battle.setup)
        self.session = session
        session.thumbnail = lambda: thumbnail(session.battle.state, app.sprite_cache)
        session.tell = app.toast
        self.gui.arrows_move_focus = False
        self._follow_settings()
        events = list(session.battle.log)
        announced = len(
            list(takewhile(lambda each: isinstance(each, _ANNOUNCEMENTS), session.battle.log.steps[-1][::-1]))
        )
        self.view.playback.reset(events[: len(events) - announced])
        self.view.playback.show(events[len(events) - announced :])
        self.controller = self.new_controller()
        self.view.playback.people = self.controller.people
        self.pointing = Pointing(self.controller)
        self.computer = ComputerHelp(self.controller, self.pointing)
        self.threat_view, self.card_place = ThreatView(self.controller), CardPlace()
        self._activations = Activations(self.controller)
        self._actions = FleetActions(self.controller, self.pointing, self.computer, self._end_turn)
        setup, steps = session.battle.setup, session.battle.log.steps
        self.tutor = Tutor(self.controller, self.pointing, self.restart) if setup.is_lesson else None
        self.messages = Messages(
            self.view.playback, sum(isinstance(each, Said) for step in steps[:-1] for each in step)
        )
        is_fresh = len(steps) == _OPENING_STEPS
        self._is_briefing_due = bool(setup.script and is_fresh and not (is_briefed or self.tutor))
        self._has_shown_result = False
        self._visits_offered = 0
        self._hint_place = self._side = FRect(0, 0, 0, 0)
        self._is_shift_held = False

    def new_controller(self) -> BattleController:
        return BattleController(self.app, self.session, self.view)

    @property
    def is_moving(self) -> bool:
        return (
            super().is_moving
            or self.computer.is_working
            or self.controller.has_orders_to_come
            or self.threat_view.is_working
            or self._activations.is_over
            or self._is_agent_due
            or self._is_briefing_due
            or bool(self.tutor and self.tutor.is_moving)
            or (self.session.battle.outcome is not None and not self._has_shown_result)
        )

    @property
    def _is_agent_due(self) -> bool:
        progress = self.controller.state.progress
        return (
            bool(progress.visit)
            and len(progress.visits) > self._visits_offered
            and not self.controller.is_watching
        )

    @property
    def question(self) -> object:
        controller, shown = self.controller, self.view.playback.state
        step = set_step(shown)
        # Others' activations come so fast that each, as a change, would swallow a click on the menu.
        is_looking_on = controller.is_watching and is_alternating(controller.state)
        return (
            is_looking_on or (_turn_of(controller.state), _turn_of(shown), main_label(controller.state)),
            controller.is_watching,
            isinstance(controller.tool, ShipTool) and controller.tool.is_finished,
            controller.tool.prompt and type(controller.tool),
            step and step.is_read and shown.progress.record.step,
            len(shown.progress.record.said) - len(self.messages.unread),
        )

    def thing_at(self, point: Point) -> object:
        """An enemy counts, or a second click on one that was just destroyed would order a move."""
        if self.gui.covers(point):
            return super().thing_at(point)
        scale = self.gui.paint.scale
        ship = self.view.ship_at(self.view.camera.to_table((point[0] * scale, point[1] * scale)))
        return ship.id if ship and ship.player != self.controller.state.progress.to_act else None

    def is_harmless(self, press: pygame.Event) -> bool:
        is_skip = press.type == pygame.KEYDOWN and press.key == pygame.K_SPACE and not self.gui.focused
        return is_skip or super().is_harmless(press)

    def let_go(self) -> None:
        super().let_go()
        self.pointing.let_go()

    def resume(self) -> None:
        super().resume()
        self.pointing.let_go()
        self.pointing.pixel = None  # the mouse may have moved while another scene had it
        self._is_shift_held = False

    def update(self, seconds: float) -> None:
        if self._is_briefing_due:
            self._is_briefing_due = False
            self.app.push(Briefing(self.app, self.view.setup))
            return
        self.view.playback.people = self.controller.people
        super().update(seconds)
        if self is self.app.scene:
            self.controller.carry_on()
            self._activations.update(seconds)
        self.computer.update()
        self.threat_view.update()
        if self.tutor:
            self.tutor.update(seconds)
        if self.view.playback.state.progress.outcome and not self._has_shown_result:
            self._show_result()
        elif self._is_agent_due and self.view.playback.is_resting and self is self.app.scene:
            self._choose_agent()

    @property
    def bot_name(self) -> str:
        bot = self.controller.computer_seats.bot
        return PurePath(bot.name).name if bot else ""

    def _choose_agent(self) -> None:
        self._visits_offered = len(self.controller.state.progress.visits)
        self.app.open.episode(self.session, lambda: self.controller.send(Emerge()))

    def _show_result(self) -> None:
        self._has_shown_result = True
        self.view.playback.skip()
        self.view.forget_pictures()
        self.conclude()

    def conclude(self) -> None:
        app, battle = self.app, self.session.battle
        try:
            if not self.session.bot:  # stars are for beating the computer
                record_result(battle)
        except OrtusError as error:
            app.toast(f"Your progress was not saved. {error}")
        if self.tutor:
            app.push(LessonClosing(app, battle, self.restart))
        else:
            app.push(ResultScreen(app, battle, self.view.miniatures, self.restart, self.session.bot))

    def restart(self) -> None:
        self.app.open.game(self.session.again(), is_briefed=True)

    def may_quit(self) -> bool:
        return save_to_quit(self.app, self.session)

    def rescue(self) -> str:
        self.session.thumbnail = bytes
        return f"Your battle is saved in {self.session.save_as('Recovered battle')}"

    def back(self) -> None:
        if self.gui.focus:
            self.gui.focus = None
        elif self.view.playback.is_behind:
            self.view.playback.skip()
        elif self.messages.unread:
            self.messages.dismiss()
        elif not self.controller.step_back():
            self._open_menu()

    def _open_menu(self) -> None:
        self.view.playback.skip()
        self.app.push(self.pause_menu())

    def pause_menu(self) -> PauseMenu:
        return PauseMenu(self.app, self.controller, self.restart)

    def right_click(self) -> None:
        self.pointing.let_go()
        self.controller.step_back()

    def zoom_centre(self) -> Point:
        cursor = self.pointing.cursor
        return self.view.camera.to_screen(cursor) if cursor else super().zoom_centre()

    def intercept(self, event: pygame.Event) -> bool:
        return bool(self.tutor and self.tutor.intercept(event, self.gui))

    def handle(self, event: pygame.Event) -> None:
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _SHIFT_KEYS:
            self._is_shift_held = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYMAPCHANGED and isinstance(tool := self.controller.tool, ShipTool):
            self.controller.refresh(tool.mode, tool.target)  # its hint names a key
        elif event.type == pygame.MOUSEMOTION:
            self.pointing.move_mouse(event.pos, is_over_table=not self.gui.covers(self.gui.mouse))
        elif event.type == pygame.MOUSEBUTTONDOWN and is_left:
            self.pointing.press(event.pos, adds=self._is_shift_held)
        elif event.type == pygame.MOUSEBUTTONUP and is_left:
            self.pointing.release(event.pos)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            # It never gives an order, so pressing it a moment late does no harm.
            self.computer.hurry()
            self.view.playback.skip()
        elif event.type == pygame.KEYDOWN and event.key in PRESS_KEYS:
            self._click_by_key(adds=bool(event.mod & pygame.KMOD_SHIFT))
        super().handle(event)

    def _click_by_key(self, *, adds: bool) -> None:
        """The pointer goes with the ship that it was on, or a second Enter would order a move there."""
        pointing, state = self.pointing, self.controller.state
        target = pointing.pointer and pointing.pointer.ship_id
        pointing.click(adds=adds)
        if target and target in state and not state.ship(target).in_play:
            pointing.cursor = pointing.pixel = None

    def act(self, action: str, *, shifted: bool = False) -> None:
        takes_back = action == "hand_over" and self.controller.may_take_back
        if self.pointing.steer(action, finely=shifted):
            self.gui.focus = None
        elif action == "rules":
            self.app.open.rules()
        elif action == "threats":
            self.threat_view.toggle()
        elif action == "save":
            ask_to_save(self.app, self.session)
        elif action in ("end_turn", "pass", "hand_over") and self._is_turn_unseen and not takes_back:
            self.view.playback.skip()
        elif self._actions.run(action, -1 if shifted else 1):
            self.gui.focus = None  # so that Enter goes to the table
        else:
            super().act(action)

    @property
    def _is_turn_unseen(self) -> bool:
        """Whether the table still shows the turn before."""
        return _turn_of(self.view.playback.state) != _turn_of(self.controller.state)

    def _end_turn(self) -> None:
        state = self.controller.state
        if state.progress.outcome:
            self._show_result()
        elif state.progress.visit:
            self._choose_agent()
        elif any(ship.where == "reserve" for ship in state.ships_of(state.progress.to_act)):
            self.controller.select()
            self.controller.send(AutoPlace())
        elif is_alternating(state):
            self._activations.finish()
        else:
            self.controller.end_turn()

    def panel_version(self) -> tuple[object, ...]:
        controller = self.controller
        return (
            *super().panel_version(),
            controller.is_watching or controller.tool,
            controller.may_take_back,
            self.bot_name,
            len(self.messages.unread),
            self.threat_view.is_on and self.threat_view.legend,
        )

    def draw_toolbar(self, gui: Gui, room: Space) -> None:
        if self.tutor:
            self.tutor.draw_strip(gui, room)
        elif self.view.setup.script:
            draw_goals(gui, room, self.view.playback.state, self.controller.people)
        if self.controller.referee:
            draw_referee_panel(gui, room, self.controller, self.controller.referee)

    def draw_table(self, pen: Pen) -> None:
        view, tool = self.view, self.controller.tool
        view.draw_ground(pen, outlined=bool(self.controller.selection))
        intent = None if view.is_hurried else self.pointing.intent
        self.threat_view.draw(pen, intent.reach_of if intent else None)
        if view.playback.is_resting:
            tool.draw(pen)
        if self.tutor:
            self.tutor.draw_under_ships(self.gui, pen)
        view.draw_ships(pen, self.controller.selection, (*tool.moved, *(intent.moved if intent else ())))
        if self.tutor:
            self.tutor.draw_over_ships(self.gui, pen)
        # A ghost marks what it could hit from there, in place of what the ship can hit from here.
        if not view.playback.is_behind and not (intent and intent.path and isinstance(tool, ShipTool)):
            ships, colour = tool.marked()
            for ship in ships:
                pen.brackets(ship.at, ship.radius, colour)
            for ship in tool.further:
                pen.brackets(ship.at, ship.radius, theme.MOVE, 1)
            for ship, chance in tool.chances if isinstance(tool, ShipTool) else ():
                marks.label_ship(pen, ship, percent(chance), colour)
        if intent:
            marks.draw_intent(pen, view, intent)
        if intent and self._is_pointing and (pointer := self.pointing.pointer):
            self.card_place.reserve(pen, view, intent, pointer, self.controller.selection)
        self.pointing.draw(pen)
        view.draw_effects(pen)

    def draw_over_table(self, gui: Gui, pen: Pen) -> None:
        if self.tutor:
            self.tutor.draw_on_controls(gui)
        if self._is_pointing:
            self.card_place.draw(pen, self.pointing.intent)

    @property
    def _is_pointing(self) -> bool:
        return self is self.app.scene and not (self.is_dragged or self.view.is_hurried)

    def notice_box(self, paint: Painter, text: str) -> FRect:
        """Off the table: over the hint if it fits on one line, and otherwise over the side panel."""
        if "\n" not in text and paint.width(text) + 2 * NOTICE_MARGIN + 2 <= self._hint_place.w:
            return self._hint_place
        height = paint.height(text, self._side.w - 2 * NOTICE_MARGIN) + 18
        return FRect(self._side.x, max(0, self._side.bottom - _TURN_BUTTONS - height), self._side.w, height)

    def draw_bar_buttons(self, gui: Gui, room: Space) -> None:
        widgets.icon_button(
            gui, inset(room.right(34, gap=4), 0, 2), "menu", "Menu", self._open_menu, shortcut="Esc"
        )
        widgets.icon_button(
            gui,
            inset(room.right(34), 0, 2),
            "help",
            "Rules",
            partial(self.act, "rules"),
            shortcut=self.shortcut("rules"),
        )

    def draw_footer(self, gui: Gui, room: Space) -> None:
        tool = self.controller.tool
        measure = partial(self.act, "tape")
        widgets.icon_button(
            gui,
            room.left(28),
            "tape",
            "Tape measure",
            measure,
            chosen=isinstance(tool, TapeTool),
            shortcut=self.shortcut("tape"),
        )
        widgets.icon_button(
            gui,
            room.left(28, gap=12),
            "warning",
            "Enemy reach",
            self.threat_view.toggle,
            chosen=self.threat_view.is_on,
            shortcut=self.shortcut("threats"),
        )
        self._hint_place = room.rest.inflate(12, 0)
        is_rolling = self.view.playback.is_behind and not self.controller.is_watching
        hint = "Press Space to skip ahead." if is_rolling else tool.hint
        if self._activations.is_over and not is_rolling and self.session.battle.can_undo:
            undo, done = map(self.shortcut, ("undo", "end_turn"))
            hint = f"Play goes on in a moment. {undo}: take it back. {done}: go on now."
        if self.threat_view.is_on and not (is_rolling or tool.prompt or self.tutor):
            hint = self.threat_view.legend
        gui.paint.text(hint, room.rest, colour=theme.MUTED, may_cut=True)

    def draw_side(self, gui: Gui, rect: FRect) -> None:
        room, self._side = Space(rect), rect
        draw_turn_panel(gui, room, self.controller, self.act)
        self.messages.draw(gui, room, most=max(room.rest.h / 2, room.rest.h - _LEAST_FLEET_PANEL))
        wanted, spare = fleet_panel_height(self.controller), room.rest.h - _LEAST_LOG
        if spare < min(wanted, _LEAST_FLEET_PANEL + 40):
            draw_fleet_panel(gui, room.rest, self.controller)
            return
        draw_fleet_panel(gui, room.top(min(wanted, spare, max(330, room.rest.h * 0.6))), self.controller)
        setup = self.view.setup
        if setup.starts_deployed and self.view.playback.state.progress.stage == "deploy" and setup.victory:
            widgets.notes(gui, "how to win", room.rest, [("How to win", "\n".join(goal_lines(setup)))])
        else:
            self.log_panel.draw(gui, room.rest)
