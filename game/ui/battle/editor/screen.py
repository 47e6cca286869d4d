"""Setting a scenario up on the table, and saving it into a pack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import pygame
from pygame import FRect

from game.battle.content.scenario import Scenario
from game.core.errors import ContentError
from game.modding.scenario_editing import beginnings
from game.modding.scenario_editing.draft import ScenarioDraft
from game.modding.scenario_editing.saving import SavedScenario, replaced_folder, writable_packs
from game.modding.scenario_editing.ships import ShipKey
from game.modding.scenario_editing.text import scenario_text
from game.session.session import Session
from game.storage.updating import write_new
from game.ui.battle.editor import goal_panels, story_panels, table_panels
from game.ui.battle.editor.editing import Editing, Tab
from game.ui.battle.editor.form import ROW, Form, scrolling_form
from game.ui.battle.editor.save_dialog import SaveDialog
from game.ui.battle.editor.table import EditorTable
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, columns
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message
from game.ui.shell.editor_screen import EditorScreen
from game.ui.shell.page import main_button, section

_PANELS: dict[Tab, Callable[[Form, Editing], None]] = {
    "Ships": table_panels.draw_ships,
    "Terrain": table_panels.draw_terrain,
    "Sides": story_panels.draw_sides,
    "Goals": goal_panels.draw_goals,
    "Arrivals": goal_panels.draw_arrivals,
    "Story": story_panels.draw_story,
}


class ScenarioEditor(EditorScreen):
    title = "Scenario editor"
    is_heavy = True

    def __init__(self, app: App, draft: ScenarioDraft, beneath: Session | None = None) -> None:
        super().__init__(app)
        self.editing = Editing(app, draft)
        self.table = EditorTable(self.editing)
        self._beneath, self._saved = beneath, draft.scenario
        self._pack: Path | None = None
        """The one that it came from, or was last saved in."""
        self._heights: dict[str, float] = {}
        self._has_grown = False

    @classmethod
    def of_scenario(cls, app: App, scenario: Scenario | None) -> Self:
        """With none, an empty table."""
        if scenario is None:
            return cls(app, beginnings.empty_draft(app.library))
        editor = cls(app, beginnings.draft_of_scenario(app.library, scenario))
        owners = [pack.source for pack in app.library.mods if scenario.id in pack.scenarios]
        editor._pack = owners[-1] if owners else None
        return editor

    @classmethod
    def of_position(cls, app: App, session: Session) -> Self:
        editor = cls(app, beginnings.draft_of_position(app.library, session.battle.state), session)
        editor.editing.open("Goals")
        if session.battle.state.progress.round > 1:
            app.toast(
                "It will begin at round 1, with no score, tokens or attached ships, and fresh counters."
            )
        return editor

    @property
    def is_moving(self) -> bool:
        return self._has_grown

    @property
    def unsaved(self) -> str | None:
        scenario = self.editing.draft.scenario
        return scenario.name if scenario != self._saved else None

    def discard(self) -> None:
        self._saved = self.editing.draft.scenario

    def undo(self) -> None:
        self.table.let_go()
        self.editing.undo()

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def library_changed(self) -> None:
        """A mod that has gone may still be needed, so then the draft keeps the content that it had."""
        editing = self.editing
        if not (fresh := replace(editing.draft, library=self.app.library)).problem:
            editing.draft = fresh

    def rescue(self) -> str:
        if not (name := self.unsaved):
            return ""
        text = scenario_text(self.editing.draft.scenario)
        return f"Your scenario is saved in {write_new(replaced_folder(), name, '.toml', text)}"

    def save(self, then: Action | None = None) -> None:
        self.library_changed()
        draft = self.editing.draft
        if draft.problem:
            raise ContentError(f"It cannot be saved yet. {draft.problem}")
        pack = next((each for each in writable_packs(draft.library) if each.source == self._pack), None)
        self.app.push(SaveDialog(self.editing, pack, partial(self._report, then)))

    def act(self, action: str) -> None:
        if action == "save":
            self.gui.stop_editing(keep=True)
            self.save()
        else:
            super().act(action)

    def save_before(self, go: Action) -> None:
        self.save(go)

    def _report(self, then: Action | None, saved: SavedScenario) -> None:
        app = self.app
        self.discard()
        self._pack = saved.source
        app.mods.reload()
        if problems := app.library.left_out.get(saved.source):
            raise ContentError(
                f"It is saved in {saved.path}, but its pack is switched off: {problems[0].brief}"
            )
        if then:
            then()
            return
        answers = (Answer("Keep editing"), Answer("Play it", partial(self._play, saved.id), "primary"))
        app.push(Message(app, "Saved, and listed under Scenarios", str(saved.path), answers))

    def _play(self, key: str) -> None:
        if self._beneath:
            self._beneath.save_on_exit()
        self.app.open.scenario(self.app.library.scenario(key))

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and self.gui.editor:
            return False
        return self.table.take(self.gui, event)

    def handle(self, event: pygame.Event) -> None:
        editing, key = self.editing, event.key if event.type == pygame.KEYDOWN else None
        if key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            editing.remove()
        elif key == pygame.K_ESCAPE and (editing.adding or editing.selected is not None):
            editing.select(None)
        else:
            super().handle(event)

    def _hint(self) -> str:
        editing = self.editing
        if editing.adding:
            return "Click the table to put it down."
        if editing.selected is not None:
            does = "turn" if isinstance(editing.selected, ShipKey) else "resize"
            return f"Drag it to move it, or the gold dot to {does} it. Delete removes it."
        if editing.tab == "Ships":
            return "Click to put a ship down, and drag to set its heading."
        return "Click a ship or a piece to change it. The wheel zooms."

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        editing, paint, room = self.editing, gui.paint, Space(body, gap=12)
        side, problem = section(gui, room.right(392), padding=12), editing.draft.problem
        for tab, place in zip(_PANELS, columns(side.top(ROW + 2, gap=10), len(_PANELS), gap=3), strict=True):
            look: widgets.Look = "chosen" if tab == editing.tab else "quiet"
            widgets.button(gui, place, tab, partial(editing.open, tab), look=look, style=theme.SMALL_STRONG)
        before = self._heights.get(editing.tab)
        with scrolling_form(gui, editing.tab, side.rest, self._heights) as form:
            _PANELS[editing.tab](form, editing)
        self._has_grown = self._heights[editing.tab] != before
        paint.text(self._hint(), room.bottom(18, gap=6), theme.SMALL, theme.MUTED)
        self.table.draw(gui, room.rest)
        main_button(gui, header, "Save as scenario", self.save, enabled=not problem)
        widgets.button(gui, header.right(100), "Undo", self.undo, icon="undo", enabled=bool(editing.history))
        words, colour = problem or editing.draft.scenario.name, theme.FIRE if problem else theme.MUTED
        height = min(2 * theme.BODY.leading, paint.height(words, header.rest.w))
        paint.paragraph(words, header.rest.inflate(0, height - header.rest.h), colour=colour, may_cut=True)
