"""A lesson on the battle screen: it says the step, points, and notices when the player has looked."""

import math

import pygame
from pygame import FRect

from game.battle.model.commands import Proceed
from game.battle.scripting.lessons import set_step
from game.core.plane import Point, ahead, bearing
from game.session.record_progress import has_learner_won
from game.ui.battle.controller import BattleController
from game.ui.battle.lessons import strip
from game.ui.battle.lessons.focus import Focus, focus_of
from game.ui.battle.lessons.highlight import Highlight, find_control
from game.ui.battle.pointing import Pointing
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space


class Tutor:
    def __init__(self, controller: BattleController, pointing: Pointing, restart: Action) -> None:
        self._controller, self._pointing, self._restart = controller, pointing, restart
        self._highlight = Highlight()

    @property
    def focus(self) -> Focus | None:
        return focus_of(self._controller)

    @property
    def is_moving(self) -> bool:
        return self._highlight.is_moving

    @property
    def _awaits_continue(self) -> bool:
        step = set_step(self._controller.state)
        return bool(step and step.is_read and not self._controller.view.playback.is_behind)

    def _has_looked(self) -> bool:
        controller, pointer = self._controller, self._pointing.pointer
        state, step = controller.state, set_step(controller.state)
        if step is None or controller.view.playback.is_behind:
            return False
        selected = [state.ship(key).name for key in controller.selection]
        pointed_at = pointer and pointer.ship_id and state.ship(pointer.ship_id).name
        return selected == [step.select] or bool(step.inspect and pointed_at == step.inspect)

    def _proceed(self) -> None:
        self._controller.send(Proceed())

    def update(self, seconds: float) -> None:
        if self._has_looked():
            self._proceed()
        self._highlight.update(seconds, self.focus, calm=self._controller.view.playback.calm)

    def intercept(self, event: pygame.Event, gui: Gui) -> bool:
        """Enter is Continue, while that is what the step waits for."""
        is_enter = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if is_continue := is_enter and self._awaits_continue and not gui.focused:
            self._proceed()
        return is_continue

    def draw_strip(self, gui: Gui, room: Space) -> None:
        """It follows the table as shown, so that it never tells of a roll that is still tumbling."""
        controller, rect = self._controller, room.top(strip.HEIGHT)
        setup, progress = controller.state.setup, controller.state.progress
        steps, shown = (
            setup.script.steps if setup.script else (),
            controller.view.playback.state.progress.record.step or 0,
        )
        gui.paint.fill(rect, strip.FILL)
        gui.paint.fill(FRect(rect.x, rect.bottom - 1, rect.w, 1), theme.mix(theme.BORDER, theme.GOLD, 0.45))
        gui.block(rect)
        strip.draw_strip(
            gui,
            rect,
            setup.title,
            steps[shown],
            (shown, len(steps)),
            restart=self._restart,
            button=("Continue", self._proceed) if self._awaits_continue else None,
            is_done=shown != progress.record.step or has_learner_won(controller.session.battle),
        )

    def _place(self, gui: Gui) -> tuple[Focus, Point] | None:
        focus = self.focus
        if focus and focus.at and not (focus.control and find_control(gui, focus.control)):
            return focus, focus.at
        return None

    def draw_under_ships(self, gui: Gui, pen: Pen) -> None:
        if not (place := self._place(gui)):
            return
        focus, at = place
        self._highlight.draw_ring(pen, at, focus.radius)
        if focus.towards:
            way = bearing(at, focus.towards)
            end = ahead(at, way, focus.radius + 2.5)
            pen.line([at, end], theme.GOLD, 2, "dashed")
            pen.line([ahead(end, way + 150, 0.4), end, ahead(end, way - 150, 0.4)], theme.GOLD, 2)

    def draw_over_ships(self, gui: Gui, pen: Pen) -> None:
        """The tag makes way for the label of a ghost that is near."""
        if place := self._place(gui):
            (focus, at), intent = place, self._pointing.intent
            ghost = intent.ghosts[0] if intent and intent.ghosts and intent.label else None
            if not ghost or math.dist(ghost.at, at) > focus.radius + 1:
                pen.later(lambda: self._highlight.draw_tag(pen, at, focus.radius, focus.label), rank=-1)

    def draw_on_controls(self, gui: Gui) -> None:
        focus = self.focus
        if focus and focus.control and (control := find_control(gui, focus.control)):
            self._highlight.draw_on_control(gui.paint, control.rect)
