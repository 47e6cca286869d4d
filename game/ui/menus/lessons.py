"""The lessons, with those that are finished ticked off."""

from functools import partial

from pygame import FRect

from game.battle.content.scenario import Scenario, listed
from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.storage.progress import achievements
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App
from game.ui.shell.page import Page, main_button

_ACROSS, _GAP = 5, 14


class LessonList(Page):
    title = "Learn to play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lessons = listed(app.library.scenarios, lessons=True)
        self._finished = achievements().lessons
        self._next = next((each for each in self._lessons if each.id not in self._finished), None)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        lessons = self._lessons
        if self._next:
            label = f"Start lesson {lessons.index(self._next) + 1}"
            start = partial(self.app.open.scenario, self._next)
            main_button(gui, header, label, start)
        done = sum(lesson.id in self._finished for lesson in lessons)
        gui.paint.text(
            f"{done} of {len(lessons)} finished · a few minutes each", header.rest, colour=theme.MUTED
        )
        lines = [lessons[first : first + _ACROSS] for first in range(0, len(lessons), _ACROSS)]
        height = (body.h - _GAP) // 2 - 30 * (len(lines) > 2)
        for line, row in widgets.rows(gui, "lessons", body, lines, height, _GAP):
            for lesson, place in zip(line, columns(row, _ACROSS, _GAP), strict=False):
                play = partial(self.app.open.scenario, lesson)
                widgets.tile(gui, place, f"lesson {lesson.id}", play, chosen=lesson is self._next)
                self._draw_card(gui, inset(place, 18, 16), lesson)

    def _draw_card(self, gui: Gui, rect: FRect, lesson: Scenario) -> None:
        paint, room, is_done = gui.paint, Space(rect, gap=2), lesson.id in self._finished
        colour = theme.GOOD if is_done else theme.GOLD if lesson is self._next else theme.FAINT
        paint.paragraph(lesson.briefing, room.bottom(60), colour=theme.MUTED, may_cut=True)
        paint.text(lesson.name, room.bottom(30, gap=6), theme.SUBHEADING, may_cut=True)
        self._draw_flagship(gui, room.rest, lesson, colour)
        head = Space(room.top(30))
        paint.text(str(self._lessons.index(lesson) + 1), head.left(60), theme.TITLE, colour)
        if is_done:
            tick = centred(head.right(26), 26, 26)
            paint.box(tick, theme.GOOD, radius=13)
            paint.icon("check", tick.center, theme.SPACE)

    def _draw_flagship(self, gui: Gui, rect: FRect, lesson: Scenario, colour: theme.Rgb) -> None:
        seat = lesson.seats[0]
        try:
            style = self.app.library.faction(seat.faction).style
        except ContentError:
            return  # starting the lesson says what is wrong with it
        spec = max((ship.spec for ship in seat.ships), key=lambda spec: spec.die, default=Spec(20))
        pixels = gui.paint.length(min(rect.size) - 12)
        gui.paint.image(self.app.sprite_cache.portrait(style, spec, colour, 0, pixels), rect.center)
