"""The last adventure's debrief and the next one's briefing, a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from game.adventure.content.rulebook import Rulebook
from game.chain.progress import Report
from game.chain.telling import ToldPage
from game.session.base import Base
from game.ui.adventure import palette
from game.ui.adventure.base.room import FOOTER, Room, View, lines_of
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import App

GO_ON = "Go on"


@dataclass(frozen=True)
class _Page:
    title: str
    lines: list[Line]
    picture: str | None
    date: str | None = None


def _page(told: ToldPage, date: str | None = None) -> _Page:
    return _Page(told.title, lines_of(told), told.picture, date)


def _listed(gear: Mapping[str, int], rules: Rulebook) -> str:
    named = ((rules.gear[key].name, count) for key, count in gear.items() if key in rules.gear)
    return ", ".join(name + f" ×{count}" * (count > 1) for name, count in named)


def _reckoning(report: Report, rules: Rulebook) -> list[Line]:
    verdict = f"{'Won' if report.won else 'Lost'}: {report.title}."
    lines = [Line(verdict, "story", palette.BRASS if report.won else palette.BAD)]
    lines += [Line(note, "story") for note in report.notes]
    gear = (("Spent or lost", report.spent), ("Brought back", report.found))
    return lines + [
        Line(f"{caption}: {_listed(each, rules)}.", "story", palette.CHOICE) for caption, each in gear if each
    ]


class BriefingRoom(Room):
    label = "Briefing"

    def __init__(self, app: App, base: Base, finish: Action) -> None:
        super().__init__(app, base)
        self._finish = finish
        self.pages: list[_Page] = []
        self.index = 0

    def enter(self) -> None:
        """One who has heard it all comes in at the briefing, and may turn back to the debrief."""
        base, situation = self.base, self.base.situation
        debrief: list[_Page] = []
        if report := situation.last:
            date = base.chain.chapter(report.adventure).date
            picture = "room-team" if report.adventure in base.chain.operations else None
            record = _Page("For the record", _reckoning(report, base.rules), picture, date)
            debrief = [record, *(_page(each, date) for each in situation.debrief())]
        briefing = [_page(each) for each in situation.briefing()]
        if not briefing:
            script = adventure.script if (adventure := base.adventure) else None
            text = script.summary if script else "It is over."
            briefing = [_page(ToldPage(script.title if script else base.chain.title, text))]
        self.pages, self.index = [*debrief, *briefing], len(debrief) * base.progress.is_briefed

    @property
    def view(self) -> View:
        return View(self.pages[self.index].picture)

    @property
    def question(self) -> object:
        return self.index

    @property
    def date(self) -> str | None:
        return self.pages[self.index].date

    def turn(self, pages: int) -> None:
        if self.index + pages == len(self.pages):
            self._finish()
        elif self.index + pages >= 0:
            self.index += pages
            self.app.audio.play("page")

    def draw(self, gui: Gui, room: Space) -> None:
        page, is_last = self.pages[self.index], self.index == len(self.pages) - 1
        self.draw_page(gui, room, page.title, page.lines, FOOTER + 12)
        row = Space(room.top(FOOTER).move(0, 6))
        label = GO_ON if not is_last else "Choose the team" if self.base.situation.next else "The wall"
        look.button(
            gui, row.left(160 if is_last else 130), label, partial(self.turn, 1), is_main=True, key=GO_ON
        )
        if self.index:
            look.button(gui, row.left(90), "Back", partial(self.turn, -1))
        count = f"{self.index + 1} of {len(self.pages)}"
        gui.paint.text(count, row.left(80), palette.ASIDE, palette.FAINT, "centre")
