"""The card that ends a lesson."""

import pygame

from game.battle.content.scenario import listed
from game.battle.game import Battle
from game.session.record_progress import following, has_learner_won
from game.storage.progress import achievements
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.first_steps import CLASH_LESSON, start_first_clash

_WIDTH, _PADDING = 600, 28


class LessonClosing(Scene):
    is_overlay = True

    def __init__(self, app: App, battle: Battle, restart: Action) -> None:
        super().__init__(app)
        setup = battle.setup
        self._title, self._has_won = setup.title, has_learner_won(battle)
        finished = achievements().lessons
        self._ticks = [lesson.id in finished for lesson in listed(app.library.scenarios, lessons=True)]
        self._buttons: dict[str, Action] = {"All lessons": lambda: self._leave_for(app.open.lessons)}
        if self._has_won and setup.script:
            self._text, after = setup.script.debrief, following(app.library, setup)
            self._buttons["Play again"] = restart
            if after:
                self._buttons["Next lesson"] = lambda: app.open.scenario(after)
            if setup.script.scenario == CLASH_LESSON:
                self._buttons["Play a Clash"] = lambda: start_first_clash(app)
            elif not after:
                self._buttons["Play a scenario"] = lambda: self._leave_for(app.open.scenarios)
        else:
            self._text = battle.outcome.text if battle.outcome else ""
            self._buttons["Try again"] = restart
        self.gui.focus = list(self._buttons)[-1]

    def intercept(self, event: pygame.Event) -> bool:
        """Space was meant for the last animation, and would skip this card unread."""
        return event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE

    def _leave_for(self, open_screen: Action) -> None:
        self.app.go_home()
        open_screen()

    def draw(self, gui: Gui) -> None:
        paint, colour = gui.paint, theme.GOOD if self._has_won else theme.FIRE
        height = min(300, paint.height(self._text, _WIDTH - 2 * _PADDING))
        box = centred(paint.bounds, _WIDTH, height + 296)
        gui.panel(box, theme.SOLID_PANEL, colour)
        room = Space(inset(box, _PADDING))
        medal = centred(room.top(60, gap=14), 60, 60)
        paint.box(medal, theme.mix(theme.SOLID_PANEL, colour, 0.2), colour, radius=30, weight=2)
        paint.icon("check" if self._has_won else "turn", medal.center, colour, 32)
        paint.caption(
            "Lesson complete" if self._has_won else "Not this time", room.top(16, gap=2), colour, "centre"
        )
        paint.text(self._title, room.top(40), theme.TITLE, align="centre", may_cut=True)
        paint.paragraph(
            self._text, room.top(height, gap=22), colour=theme.MUTED, align="centre", may_cut=True
        )
        bars = centred(room.top(5), min(room.rest.w, 32 * len(self._ticks)), 5)
        for is_done, bar in zip(self._ticks, columns(bars, len(self._ticks) or 1, gap=4), strict=False):
            paint.fill(bar, theme.GOOD if is_done else theme.BORDER)
        places = columns(room.bottom(42), len(self._buttons), gap=10)
        for (label, press), place in zip(self._buttons.items(), places, strict=True):
            widgets.button(gui, place, label, press, look="primary" if place is places[-1] else "plain")
