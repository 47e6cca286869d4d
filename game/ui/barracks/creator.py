"""Making an agent, or changing one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.content.ordiman.creation import random_sheet
from game.content.ordiman.rulebook import Rulebook
from game.core.dice import new_seed
from game.play.sheet_editing import backpack_room, blank_sheet, budgets, with_build
from game.storage.agents import Dossier, save_agent, save_edited_agent
from game.storage.updating import Saved
from game.ui.barracks import odds_panel, outfit, person, training
from game.ui.barracks.desk import Desk
from game.ui.barracks.pictures import draw_bar, draw_face
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.menus.file_editor import FileEditor
from game.ui.menus.page import section

if TYPE_CHECKING:
    from game.ui.app import App

_PARTS = ("Person", "Attributes", "Knowledges", "Gear")
_PART_HEIGHT, _BUTTON_HEIGHT = 42, 32


def newcomer(rules: Rulebook) -> Dossier:
    return Dossier.fresh(blank_sheet(rules, new_seed()), rules)


class Creator(FileEditor):
    """An agent who has a record may change only their gear."""

    def __init__(
        self, app: "App", dossier: Dossier, path: Path | None, on_save: Callable[[Dossier], object]
    ) -> None:
        super().__init__(app)
        rules = app.library.archive.rulebook()
        self.desk = Desk(rules, dossier, studied=next(iter(rules.attributes)))
        self.title, self.part = "Edit agent" if path else "New agent", "Person"
        self._path, self._on_save = path, on_save
        self._take_up(dossier)

    def _take_up(self, dossier: Dossier) -> None:
        self._saved = self.desk.dossier = dossier
        if dossier.record:
            self.title, self.part = "Change gear", "Gear"

    @property
    def unsaved(self) -> str | None:
        return None if self.desk.dossier == self._saved else self.desk.sheet.name

    def _write(self) -> Saved[Dossier]:
        dossier = self.desk.dossier
        if self._path:
            return save_edited_agent(self._path, self._saved.sheet, dossier, self.desk.rules)
        return Saved(save_agent(dossier), dossier)

    def save(self) -> None:
        edited, saved = self.desk.dossier, self._write()
        self._path = saved.path
        self._take_up(saved.contents)
        if saved.contents != edited:
            self.desk.history.clear()  # or Undo would take back what was done elsewhere
        self._on_save(saved.contents)
        self.report_save(saved.notice, has_merged=saved.contents != edited)

    def _finish(self) -> None:
        if self.unsaved or not self._path:
            self.save()
        self.after_report(self.app.pop)

    def discard(self) -> None:
        self._saved = self.desk.dossier

    def undo(self) -> None:
        self.desk.undo()

    def rescue(self) -> str:
        if not self.unsaved:
            return ""
        saved = self._write()
        return saved.notice or f"Your agent is saved in {saved.path}"

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and self.gui.focused:
            training.type_score(self.desk, self.gui.focused.key, event.key)
        super().handle(event)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        desk, room = self.desk, Space(body, gap=12)
        self._draw_rail(gui, section(gui, room.left(236), padding=12))
        beside, page = room.right(304), section(gui, room.rest)
        if self.part == "Person":
            person.draw(gui, page, desk, self.app)
        elif self.part == "Gear":
            outfit.draw(gui, page, desk)
        else:
            training.draw(
                gui, page, desk, next(each for each in budgets(desk.rules) if each.name == self.part)
            )
        odds_panel.draw(gui, beside, desk, in_detail=self.part in ("Attributes", "Knowledges"))
        finish, undo = header.right(170), header.right(100)
        widgets.button(gui, undo, "Undo", self.undo, icon="undo", enabled=bool(desk.history))
        widgets.button(gui, finish, "Save agent", self._finish, look="primary", style=theme.HEADING)

    def _draw_rail(self, gui: Gui, room: Space) -> None:
        desk, paint = self.desk, gui.paint
        is_fixed = bool(desk.dossier.record)
        draw_face(paint, self.app.studio, room.top(184, gap=6), desk.sheet)
        paint.text(desk.sheet.name, room.top(22, gap=0), theme.SUBHEADING, align="centre", may_cut=True)
        paint.text(
            desk.sheet.profession, room.top(18, gap=10), theme.SMALL, theme.MUTED, "centre", may_cut=True
        )
        for part in ("Gear",) if is_fixed else _PARTS:
            self._draw_part(gui, room.top(_PART_HEIGHT, gap=4), part)
        room.top(0, gap=8)
        if is_fixed:
            note = "The rest of the sheet was fixed by the first adventure."
            paint.paragraph(note, inset(room.rest, 4, 0), theme.SMALL, theme.MUTED)
            return
        paint.caption("Fill it in for me", room.top(16, gap=8), theme.GOLD)
        surprise = room.bottom(_BUTTON_HEIGHT, gap=4)
        surprise.y = min(surprise.y, room.rest.y + len(desk.rules.builds) * (_BUTTON_HEIGHT + 4))
        builds = list(desk.rules.builds.items())
        for (key, build), row in widgets.rows(gui, "builds", room.rest, builds, _BUTTON_HEIGHT):
            trained = with_build(desk.sheet, build)
            tip = "Sets the profession, role, points and gear"
            widgets.tile(
                gui, row, f"build {key}", partial(desk.use, trained), chosen=trained == desk.sheet, tip=tip
            )
            paint.text(build.profession, inset(row, 8, 0), theme.STRONG, align="centre", may_cut=True)
        tip = "Someone else altogether"
        widgets.tile(
            gui, surprise, "Random agent", lambda: desk.use(random_sheet(desk.rules, new_seed())), tip=tip
        )
        paint.text("Random agent", surprise, theme.STRONG, align="centre")

    def _turn_to(self, part: str) -> None:
        self.part, desk = part, self.desk
        for budget in budgets(desk.rules):
            if budget.name == part and desk.studied not in budget.scores:
                desk.studied = max(budget.scores, key=lambda score: desk.sheet.scores.get(score, 0))

    def _draw_part(self, gui: Gui, rect: FRect, part: str) -> None:
        sheet, rules, paint = self.desk.sheet, self.desk.rules, gui.paint
        widgets.tile(gui, rect, part, partial(self._turn_to, part), chosen=part == self.part)
        amounts = {each.name: (each.left(sheet), each.points) for each in budgets(rules)}
        amounts["Gear"] = backpack_room(sheet, rules), rules.creation.backpack
        room = Space(inset(rect, 12, 6), gap=2)
        if part in amounts:
            left, most = amounts[part]
            colour = theme.MUTED if part == "Gear" else theme.GOLD if left else theme.GOOD
            draw_bar(paint, room.bottom(6), 1 - left / max(1, most), colour)
            note = f"{most - left} of {most}" if part == "Gear" else f"{left} left" if left else "All spent"
            paint.text(note, room.right(76), theme.SMALL_STRONG, colour, "right", may_cut=True)
        paint.text(part, room.rest, theme.SUBHEADING)
