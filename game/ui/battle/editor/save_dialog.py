"""Choosing the pack that a scenario is saved in."""

from collections.abc import Callable
from functools import partial

from game.library.pack import Pack
from game.modding.scenario_editing import saving
from game.modding.scenario_editing.draft import ScenarioDraft
from game.modding.scenario_editing.saving import SavedScenario, WouldReplaceError
from game.ui.battle.editor.editing import Editing
from game.ui.battle.editor.form import Form
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import columns
from game.ui.shell.app import Scene
from game.ui.shell.dialogs import Answer, Message, dialog_box

_NEW_PACK = "My scenarios"


class SaveDialog(Scene):
    is_overlay = True

    def __init__(self, editing: Editing, pack: Pack | None, done: Callable[[SavedScenario], object]) -> None:
        """With no `pack`, it offers the one that it would have made before."""
        super().__init__(editing.app)
        self._editing, self._done, self._new_name = editing, done, _NEW_PACK
        self._packs = saving.writable_packs(self._draft.library)
        self._needed = saving.packs_needed(self._draft)
        self._choose(pack or next((each for each in self._packs if each.about.name == _NEW_PACK), None))
        self.gui.focus = "Save"

    @property
    def _draft(self) -> ScenarioDraft:
        return self._editing.draft

    def _choose(self, pack: Pack | None) -> None:
        self._pack, self._objection = pack, saving.objection(self._draft, pack) if pack else ""

    def _save(self, *, replacing: bool = False, as_copy: bool = False) -> None:
        try:
            saved = saving.save_scenario(
                self._draft, self._pack or self._new_name, replacing=replacing, as_copy=as_copy
            )
        except WouldReplaceError as error:
            answers = (
                Answer("Replace it", partial(self._save, replacing=True), "danger"),
                Answer("Keep both", partial(self._save, as_copy=True)),
                Answer("Cancel"),
            )
            text = f"{error} If you replace it, the old file is kept in {saving.replaced_folder()}."
            self.app.push(Message(self.app, "Replace the scenario?", text, answers))
        else:
            self.app.pop()
            self._done(saved)

    def draw(self, gui: Gui) -> None:
        room = dialog_box(gui, "Save as scenario", 520, 232)
        cancel, accept = columns(room.bottom(40), 2, gap=12)
        form, editing = Form(gui, room.rest), self._editing
        form.text("Name", self._draft.scenario.name, lambda name: editing.use(self._draft.changed(name=name)))
        packs = [(None, "A new pack"), *((pack, pack.about.name) for pack in self._packs)]
        form.choice("Into", packs, self._pack, self._choose)
        if self._pack is None:
            form.text("Pack name", self._new_name, partial(setattr, self, "_new_name"))
        needed = ", ".join(pack.about.name for pack in self._needed if pack is not self._pack)
        note = f"The pack will require: {needed}." if needed else "It needs no other mod."
        colour = theme.BAD if self._objection else theme.MUTED
        gui.paint.paragraph(self._objection or note, form.room.rest.move(0, 6), colour=colour, may_cut=True)
        widgets.button(gui, cancel, "Cancel", self.back)
        widgets.button(gui, accept, "Save", self._save, look="primary", enabled=not self._objection)
