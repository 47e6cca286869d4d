"""The fleet builder, with a lesson's steps above it."""

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.lesson import LEARNER, BuilderStep, Words
from game.battle.content.scenario import Scenario
from game.session.build_setup import library_for, scenario_setup, with_own_fleet
from game.session.session import Session
from game.ui.battle.lessons import strip
from game.ui.battle.lessons.highlight import Highlight, find_control
from game.ui.kit import theme
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.menus.fleet_builder import FleetBuilder
from game.ui.shell.app import App

_ONWARDS = "To battle"
_READY = Words(say="Your fleet is ready. Change what you like first, and Save if you want to keep it.")
_UNFIT = Words(say="This fleet cannot be fielded.", task="Keep one ship or more, within the points.")


class LessonBuilder(FleetBuilder):
    def __init__(self, app: App, lesson: Scenario, seed: int | None = None) -> None:
        self._lesson, self._seed, self._setup = lesson, seed, scenario_setup(app.library, lesson)
        faction, points = lesson.seats[0].faction, lesson.seats[0].points or lesson.points
        super().__init__(app, Fleet(name="My first fleet", faction=faction, points=points), None)
        self.ruleset = self._setup.ruleset
        self._factions |= library_for(app.library, lesson).factions
        self.step = 0
        self._highlight = Highlight()

    @property
    def unsaved(self) -> str | None:
        """It is practice, so leaving asks nothing."""
        return None

    @property
    def is_moving(self) -> bool:
        return self._highlight.is_moving

    @property
    def _spent(self) -> int:
        return self.fleet.fielded(self.ruleset).cost(self.ruleset)

    @property
    def pointed_at(self) -> str:
        """A control's key."""
        steps = self._lesson.builder
        if not self.fleet.ships:
            return "add"
        if self.step < len(steps):
            return steps[self.step].lack(self.fleet.ships[self.index].spec) or steps[self.step].control
        return _ONWARDS if self._spent <= self.fleet.points else "remove"

    def library_changed(self) -> None:
        """A lesson keeps the rules that it began with."""

    def _describe(self, **changes: object) -> None:
        if "points" in changes:
            self.app.toast("The lesson sets the points.")
        else:
            super()._describe(**changes)

    def _is_met(self, step: BuilderStep) -> bool:
        return (
            sum(not step.lack(ship.spec) for ship in self.fleet.ships) >= step.ships
            and self._spent >= step.spent
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        steps = self._lesson.builder
        while self.step < len(steps) and self._is_met(steps[self.step]):
            self.step += 1
            self.app.audio.play("select")
        self._highlight.update(seconds, (self.step, self.pointed_at), calm=self.app.settings.reduced_motion)

    def _restart(self) -> None:
        self.app.replace(LessonBuilder(self.app, self._lesson, self._seed))

    def _fight(self) -> None:
        setup = with_own_fleet(self._setup, LEARNER, self._fleet_editor.faction, self.fleet)
        self.app.open.game(Session.start(setup, self._seed))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room, steps, pointed_at = Space(body, gap=8), self._lesson.builder, self.pointed_at
        rect = room.top(strip.HEIGHT - 12)
        gui.panel(rect, strip.FILL, theme.mix(theme.BORDER, theme.GOLD, 0.45))
        is_ready = pointed_at == _ONWARDS
        strip.draw_strip(
            gui,
            rect,
            self._lesson.name,
            steps[self.step] if self.step < len(steps) else _READY if is_ready else _UNFIT,
            (self.step, len(steps) + 1),
            restart=self._restart,
            button=(_ONWARDS, self._fight) if is_ready else None,
        )
        super().draw_page(gui, room.rest, header)
        if control := find_control(gui, pointed_at):
            self._highlight.draw_on_control(gui.paint, control.rect)
