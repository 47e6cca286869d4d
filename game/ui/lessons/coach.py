"""A lesson on the battle screen: it says the step, points, and notices when the player has looked."""

import math

import pygame
from pygame import FRect

from game.battle.commands import Proceed
from game.battle.rules.lessons import set_step
from game.core.plane import Point, ahead, bearing
from game.play.course import has_learner_won
from game.ui.battle.commander import Commander
from game.ui.battle.pointing import Pointing
from game.ui.kit import theme
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space
from game.ui.lessons import strip
from game.ui.lessons.focus import Focus, focus_of
from game.ui.lessons.spotlight import Spotlight, find_control
from game.ui.table.pen import Pen


class Coach:
    def __init__(self, commander: Commander, pointing: Pointing, restart: Action) -> None:
        self._commander, self._pointing, self._restart = commander, pointing, restart
        self._spotlight = Spotlight()

    @property
    def focus(self) -> Focus | None:
        return focus_of(self._commander)

    @property
    def is_moving(self) -> bool:
        return self._spotlight.is_moving

    @property
    def _awaits_continue(self) -> bool:
        step = set_step(self._commander.state)
        return bool(step and step.is_read and not self._commander.view.stage.is_behind)

    def _has_looked(self) -> bool:
        commander, pointer = self._commander, self._pointing.pointer
        state, step = commander.state, set_step(commander.state)
        if step is None or commander.view.stage.is_behind:
            return False
        selected = [state.ship(key).name for key in commander.selection]
        pointed_at = pointer and pointer.ship_id and state.ship(pointer.ship_id).name
        return selected == [step.select] or bool(step.inspect and pointed_at == step.inspect)

    def _proceed(self) -> None:
        self._commander.send(Proceed())

    def update(self, seconds: float) -> None:
        if self._has_looked():
            self._proceed()
        self._spotlight.update(seconds, self.focus, calm=self._commander.view.stage.calm)

    def intercept(self, event: pygame.Event, gui: Gui) -> bool:
        """Enter is Continue, while that is what the step waits for."""
        is_enter = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if is_continue := is_enter and self._awaits_continue and not gui.focused:
            self._proceed()
        return is_continue

    def draw_strip(self, gui: Gui, room: Space) -> None:
        """It follows the table as shown, so that it never tells of a roll that is still tumbling."""
        commander, rect = self._commander, room.top(strip.HEIGHT)
        setup, progress = commander.state.setup, commander.state.progress
        steps, shown = (
            setup.script.steps if setup.script else (),
            commander.view.stage.state.progress.record.step or 0,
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
            is_done=shown != progress.record.step or has_learner_won(commander.session.battle),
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
        self._spotlight.draw_ring(pen, at, focus.radius)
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
                self._spotlight.draw_tag(pen, at, focus.radius, focus.label)

    def draw_on_controls(self, gui: Gui) -> None:
        focus = self.focus
        if focus and focus.control and (control := find_control(gui, focus.control)):
            self._spotlight.draw_on_control(gui.paint, control.rect)
