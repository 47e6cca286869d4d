"""Making an agent, or changing one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.adventure.content.creation import random_sheet
from game.adventure.content.rulebook import Rulebook
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_editing import backpack_room, blank_sheet, budgets, with_build
from game.core.dice import new_seed
from game.storage.agents import save_agent, save_edited_agent
from game.storage.updating import Saved
from game.ui.adventure.roster import gear_editor, identity_editor, odds_panel, score_editor
from game.ui.adventure.roster.pictures import draw_bar, draw_face
from game.ui.adventure.roster.sheet_draft import SheetDraft
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App
from game.ui.shell.editor_screen import FileEditor
from game.ui.shell.page import section

_PARTS = ("Person", "Attributes", "Knowledges", "Gear")
_PART_HEIGHT, _BUTTON_HEIGHT = 42, 32


def newcomer(rules: Rulebook) -> AgentRecord:
    return AgentRecord.fresh(blank_sheet(rules, new_seed()), rules)


class Creator(FileEditor):
    """An agent who has a record may change only their gear."""

    def __init__(
        self,
        app: App,
        agent_record: AgentRecord,
        path: Path | None,
        on_save: Callable[[AgentRecord], object],
    ) -> None:
        super().__init__(app)
        rules = app.library.catalog.rulebook()
        self.draft = SheetDraft(rules, agent_record, studied=next(iter(rules.attributes)))
        self.title, self.part = "Edit agent" if path else "New agent", "Person"
        self._path, self._on_save = path, on_save
        self._take_up(agent_record)

    def _take_up(self, agent_record: AgentRecord) -> None:
        self._saved = self.draft.agent_record = agent_record
        if agent_record.record:
            self.title, self.part = "Change gear", "Gear"

    @property
    def unsaved(self) -> str | None:
        return None if self.draft.agent_record == self._saved else self.draft.sheet.name

    def _write(self) -> Saved[AgentRecord]:
        agent_record = self.draft.agent_record
        if self._path:
            return save_edited_agent(self._path, self._saved.sheet, agent_record, self.draft.rules)
        return Saved(save_agent(agent_record), agent_record)

    def save(self) -> None:
        edited, saved = self.draft.agent_record, self._write()
        self._path = saved.path
        self._take_up(saved.contents)
        if saved.contents != edited:
            self.draft.history.clear()  # or Undo would take back what was done elsewhere
        self._on_save(saved.contents)
        self.report_save(saved.notice, has_merged=saved.contents != edited)

    def _finish(self) -> None:
        if self.unsaved or not self._path:
            self.save()
        self.after_report(self.app.pop)

    def discard(self) -> None:
        self._saved = self.draft.agent_record

    def undo(self) -> None:
        self.draft.undo()

    def rescue(self) -> str:
        if not self.unsaved:
            return ""
        saved = self._write()
        return saved.notice or f"Your agent is saved in {saved.path}"

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and self.gui.focused:
            score_editor.type_score(self.draft, self.gui.focused.key, event.key)
        super().handle(event)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        draft, room = self.draft, Space(body, gap=12)
        self._draw_rail(gui, section(gui, room.left(236), padding=12))
        beside, page = room.right(304), section(gui, room.rest)
        if self.part == "Person":
            identity_editor.draw(gui, page, draft, self.app)
        elif self.part == "Gear":
            gear_editor.draw(gui, page, draft)
        else:
            score_editor.draw(
                gui, page, draft, next(each for each in budgets(draft.rules) if each.name == self.part)
            )
        odds_panel.draw(gui, beside, draft, in_detail=self.part in ("Attributes", "Knowledges"))
        finish, undo = header.right(170), header.right(100)
        widgets.button(gui, undo, "Undo", self.undo, icon="undo", enabled=bool(draft.history))
        widgets.button(gui, finish, "Save agent", self._finish, look="primary", style=theme.HEADING)

    def _draw_rail(self, gui: Gui, room: Space) -> None:
        draft, paint = self.draft, gui.paint
        is_fixed = bool(draft.agent_record.record)
        draw_face(paint, self.app.sprite_cache, room.top(184, gap=6), draft.sheet)
        paint.text(draft.sheet.name, room.top(22, gap=0), theme.SUBHEADING, align="centre", may_cut=True)
        paint.text(
            draft.sheet.profession, room.top(18, gap=10), theme.SMALL, theme.MUTED, "centre", may_cut=True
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
        surprise.y = min(surprise.y, room.rest.y + len(draft.rules.builds) * (_BUTTON_HEIGHT + 4))
        builds = list(draft.rules.builds.items())
        for (key, build), row in widgets.rows(gui, "builds", room.rest, builds, _BUTTON_HEIGHT):
            trained = with_build(draft.sheet, build)
            tip = "Sets the profession, role, points and gear"
            widgets.tile(
                gui, row, f"build {key}", partial(draft.use, trained), chosen=trained == draft.sheet, tip=tip
            )
            paint.text(build.profession, inset(row, 8, 0), theme.STRONG, align="centre", may_cut=True)
        tip = "Someone else altogether"
        widgets.tile(
            gui, surprise, "Random agent", lambda: draft.use(random_sheet(draft.rules, new_seed())), tip=tip
        )
        paint.text("Random agent", surprise, theme.STRONG, align="centre")

    def _turn_to(self, part: str) -> None:
        self.part, draft = part, self.draft
        for budget in budgets(draft.rules):
            if budget.name == part and draft.studied not in budget.scores:
                draft.studied = max(budget.scores, key=lambda score: draft.sheet.scores.get(score, 0))

    def _draw_part(self, gui: Gui, rect: FRect, part: str) -> None:
        sheet, rules, paint = self.draft.sheet, self.draft.rules, gui.paint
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
