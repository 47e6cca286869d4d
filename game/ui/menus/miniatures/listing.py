"""The player's miniatures, and the way to make another."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION
from game.battle.content.spec import Spec
from game.battle.text import ship_text
from game.storage.miniatures import delete_miniature, list_miniatures, miniatures_mod
from game.storage.mods import installed_mods
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.menus.miniatures.editor import MiniatureEditor
from game.ui.menus.miniatures.fleet_offer import FleetOffer, what_fleets_lose
from game.ui.menus.miniatures.photo_picker import PhotoPicker
from game.ui.menus.ship_editor import BASE_COLOUR
from game.ui.shell.dialogs import confirm
from game.ui.shell.page import Page, main_button, section

_ACROSS, _CARD = 3, 284
_STEPS = (
    ("1. Lay it on a plain sheet", "Any colour that the model is not. Leave some sheet all round it."),
    ("2. Photograph it from above", "In soft light, with no flash. JPEG, PNG and WebP all work."),
    (
        "3. Drop the photo on this window",
        "Or press Choose a photo. Ortus cuts the model out and puts it on a base, and you point its nose.",
    ),
    (
        "Your photo stays yours",
        "It is never changed. Saves and LAN games carry a small cut-out, with no date or location.",
    ),
)


class MiniatureList(Page):
    title = "Your miniatures"
    follows_mods = True

    def resume(self) -> None:
        library = self.app.library
        self._designs = list(list_miniatures(library).items())
        self._is_off = miniatures_mod() in {*installed_mods()} - {pack.source for pack in library.mods}

    def library_changed(self) -> None:
        self.resume()

    def _delete(self, path: Path, design: Design) -> None:
        def delete() -> None:
            delete_miniature(path, design, self.app.library)
            self.app.mods.reload()

        text = (
            f"Your photo and your saved games are not touched. {what_fleets_lose(design, self.app.library)}"
        )
        confirm(self.app, f"Delete {design.name}?", text, "Delete it", delete)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        app, room = self.app, Space(body, gap=12)
        main_button(gui, header, "Choose a photo", lambda: app.push(PhotoPicker(app)))
        widgets.notes(gui, "steps", section(gui, room.left(340), "From your table to this one").rest, _STEPS)
        cards = section(gui, room.rest, padding=12).rest
        lines = [self._designs[first : first + _ACROSS] for first in range(0, len(self._designs), _ACROSS)]
        for line, row in widgets.rows(gui, "miniatures", cards, lines, _CARD, gap=10):
            for (path, design), place in zip(line, columns(row, _ACROSS, gap=10), strict=False):
                self._draw_card(gui, place, path, design)
        if not lines:
            self._draw_none(gui, Space(centred(cards, 460, 170), gap=12))

    def _draw_none(self, gui: Gui, room: Space) -> None:
        gui.paint.icon("dock", room.top(56).center, theme.GOLD, 56)
        words = "Your miniatures are switched off" if self._is_off else "Drop a photo of your model here"
        gui.paint.text(words, room.top(30), theme.HEADING, align="centre")
        if self._is_off:
            place = centred(room.top(40), 160, 40)
            widgets.button(gui, place, "See Mods", partial(self.app.open.mods, miniatures_mod()))

    def _draw_card(self, gui: Gui, rect: FRect, path: Path, design: Design) -> None:
        app, paint, spec = self.app, gui.paint, Spec.of(design)
        faction = app.library.factions.get(design.faction)
        paint.box(rect, theme.WELL, theme.RAISED, radius=8)
        room = Space(inset(rect, 12), gap=0)
        buttons = Space(room.bottom(34, gap=8), gap=6)
        remove, edit = buttons.right(34), buttons.left(84)
        widgets.button(
            gui, edit, "Edit", lambda: app.push(MiniatureEditor(app, path, design)), key=f"edit {path.name}"
        )
        widgets.button(
            gui,
            buttons.rest,
            "Add to a fleet",
            lambda: app.push(FleetOffer(app, design)),
            enabled=bool(faction),
            key=f"field {path.name}",
        )
        delete = partial(self._delete, path, design)
        widgets.button(gui, remove, "", delete, icon="close", tip="Delete", key=f"delete {path.name}")
        builder = faction.name if faction else f"{design.faction} (missing)"
        facts = " · ".join([builder, f"d{design.die}", *ship_text.fittings(spec)])
        paint.text(facts, room.bottom(18), theme.SMALL, theme.MUTED, "centre", may_cut=True)
        paint.text(design.name, room.bottom(24), theme.SUBHEADING, align="centre", may_cut=True)
        style, pixels = (faction or NO_FACTION).style, paint.length(min(room.rest.size) - 6)
        paint.image(app.sprite_cache.portrait(style, spec, BASE_COLOUR, 0, pixels), room.rest.center)
