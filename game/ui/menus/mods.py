"""The mods screen: what is installed, what is on, and why anything is not."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pygame import FRect

from game.battle.content.design import Design
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.ruleset import HullClass
from game.battle.content.scenario import Scenario
from game.battle.content.spec import Spec
from game.core.wording import counted
from game.library.library import Library
from game.library.manifest import Manifest
from game.library.pack import Pack
from game.modding.listing import ListedMod, contents, list_mods, replacements
from game.storage.mods import mods_folder, remove_mod, storing, switch_mod
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell import desktop
from game.ui.shell.app import App
from game.ui.shell.dialogs import confirm
from game.ui.shell.page import Page, reading_pane, section

_ROW = 64
_SHOWN_FACTIONS = 5
_SHOWN_LINES = 50


def _status(mod: ListedMod) -> tuple[str, theme.Rgb]:
    if mod.problems:
        return f"Switched off: {counted(len(mod.problems), 'problem')}", theme.BAD
    if mod.conflicts:
        return f"On, with {counted(len(mod.conflicts), 'conflict')}", theme.FIRE
    if mod.state == "off":
        return "Another copy is in use" if mod.is_wanted else "Off", theme.MUTED
    return "On" if mod.is_installed else "On, for this run only", theme.GOOD


def _additions(pack: Pack) -> list[str]:
    named: dict[str, Mapping[str, Faction | Design | HullClass | Fleet | Scenario]] = {
        "faction": pack.factions,
        "design": pack.designs,
        "class": pack.classes,
        "fleet": pack.fleets,
        "scenario": pack.scenarios,
    }
    return [
        f"{kind.capitalize()}: " + ", ".join(named[kind][key].name if kind in named else key for key in ids)
        for kind, ids in contents(pack).items()
    ]


def _particulars(about: Manifest) -> list[str]:
    given = {"Requires": "; ".join(about.requires), "Licence": about.license, "Address": about.url}
    return [f"{label}: {text}" for label, text in given.items() if text]


def _waiting(pack: Pack, library: Library) -> list[str]:
    return [
        f"{design.name} is for the faction `{design.faction}`, which is not loaded."
        for design in pack.designs.values()
        if design.faction not in (*library.factions, *pack.factions)
    ]


def _notes(mod: ListedMod, library: Library) -> list[tuple[str, list[str], theme.Rgb]]:
    notes = [
        ("Why it is switched off", [problem.brief for problem in mod.problems], theme.BAD),
        ("Conflicts", list(map(str, mod.conflicts)), theme.FIRE),
        ("Designs that wait", _waiting(mod.pack, library) if mod.pack else [], theme.FIRE),
        ("About it", _particulars(mod.about), theme.GOLD),
        ("What it adds", [*_additions(mod.pack), *replacements(mod.pack)] if mod.pack else [], theme.GOLD),
    ]
    return [(heading, lines[:_SHOWN_LINES], colour) for heading, lines, colour in notes if lines]


class ModsScreen(Page):
    title = "Mods"

    def __init__(self, app: App, chosen: Path | None = None) -> None:
        super().__init__(app)
        self._chosen = chosen
        self.library_changed()

    def library_changed(self) -> None:
        self.mods = list_mods(self.app.library)

    def poll(self) -> bool:
        """Here an edit that breaks a mod switches it off, so that its problems are listed."""
        watch = self.app.mods
        has_changed = watch.follow() or bool(watch.problems)
        if watch.problems:
            watch.reload()
        return has_changed

    def _switch(self, mod: ListedMod, on: bool) -> None:
        switch_mod(mod.source, on=on)
        self.app.mods.reload()

    def _remove(self, mod: ListedMod) -> None:
        def remove() -> None:
            self.app.toast(f"It is kept in {remove_mod(mod.source)}")
            self.app.mods.reload()

        text = (
            "Its files move to removed-mods, beside the mods folder. Saved games still open, and your fleets "
            "of its factions are kept for when it is back."
        )
        confirm(self.app, f"Remove {mod.about.name}?", text, "Remove it", remove)

    def _open_folder(self) -> None:
        with storing(mods_folder(), "made"):
            mods_folder().mkdir(parents=True, exist_ok=True)
        desktop.show(mods_folder())

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        paint, room = gui.paint, Space(body, gap=12)
        listing, page = section(gui, room.left(340), padding=12), section(gui, room.rest, padding=24)
        target = listing.bottom(76)
        paint.box(target, theme.WELL, theme.BORDER, radius=8)
        words = Space(inset(target, 16, 16), gap=12)
        paint.icon("dock", words.left(28).center, theme.GOLD, 28)
        paint.paragraph(
            "To install a mod, drop its zip or its folder on this window.", words.rest, colour=theme.MUTED
        )
        chosen = next((mod for mod in self.mods if mod.source == self._chosen), next(iter(self.mods), None))
        for mod, row in widgets.rows(gui, "mods", listing.rest, self.mods, _ROW, gap=6):
            key = f"mod {mod.source.name}" if mod.is_installed else f"mod {mod.source} given"
            widgets.tile(gui, row, key, partial(setattr, self, "_chosen", mod.source), chosen=mod is chosen)
            card = Space(inset(row, 14, 10), gap=0)
            status, colour = _status(mod)
            icon = "warning" if mod.problems or mod.conflicts else "check" if mod.state == "on" else "minus"
            paint.icon(icon, card.right(24).center, colour, 20)
            paint.text(mod.about.name, card.top(24), theme.SUBHEADING, may_cut=True)
            paint.text(status, card.rest, theme.SMALL, colour)
        if chosen:
            self._draw_mod(gui, page, chosen)
        else:
            self._draw_welcome(gui, page.rest)
        widgets.button(gui, header.right(170), "Open the folder", self._open_folder)
        widgets.button(gui, header.right(170), "Your miniatures", self.app.open.miniatures)
        paint.text(f"Kept in {mods_folder()}", header.rest, theme.SMALL, theme.MUTED, "right", may_cut=True)

    def _draw_welcome(self, gui: Gui, rect: FRect) -> None:
        paint, room = gui.paint, Space(centred(rect, 480, 190), gap=12)
        paint.text("No mods yet", room.top(38), theme.TITLE, align="centre")
        text = (
            "A mod adds factions, ships, maps, scenarios or adventures, and runs no code. "
            "One text file makes a faction, miniatures and all. To start your own:"
        )
        paint.paragraph(text, room.top(3 * theme.BODY.leading), colour=theme.MUTED, align="centre")
        command = centred(room.top(44), 280, 44)
        paint.box(command, theme.WELL, theme.BORDER)
        paint.text("ortus mod new my-faction", command, theme.STRONG, theme.GOLD, "centre")

    def _draw_mod(self, gui: Gui, room: Space, mod: ListedMod) -> None:
        paint, about = gui.paint, mod.about
        head = Space(room.top(38, gap=2), gap=16)
        if mod.is_installed:
            remove, switch = head.right(110), head.right(130)
            widgets.toggle(gui, switch, "Use this mod", mod.is_wanted, partial(self._switch, mod))
            widgets.button(gui, remove, "Remove", partial(self._remove, mod), look="quiet")
        paint.text(about.name, head.rest, theme.TITLE, may_cut=True)
        byline = (
            about.version and f"Version {about.version}",
            about.author and f"by {about.author}",
            mod.source.name,
        )
        paint.text(" · ".join(filter(None, byline)), room.top(20), theme.SMALL, theme.MUTED, may_cut=True)
        if about.description:
            height = min(3 * theme.BODY.leading, paint.height(about.description, room.rest.w))
            paint.paragraph(about.description, room.top(height, gap=12), may_cut=True)
        if mod.pack and mod.pack.factions and not mod.problems:
            self._draw_factions(gui, room.top(230, gap=16), mod.pack)
        notes, width = _notes(mod, self.app.library), widgets.scrolled_width(room.rest)
        total = sum(36 + sum(paint.height(line, width) + 4 for line in lines) for _, lines, _ in notes)
        with reading_pane(gui, f"about {mod.id}", room.rest, total) as content:
            pane = Space(content, gap=4)
            for heading, lines, colour in notes:
                paint.text(heading, pane.top(22), theme.SUBHEADING, colour)
                for line in lines:
                    paint.paragraph(line, pane.top(paint.height(line, width)), may_cut=True)
                pane.top(6)

    def _draw_factions(self, gui: Gui, rect: FRect, pack: Pack) -> None:
        paint, factions = gui.paint, list(pack.factions.values())[:_SHOWN_FACTIONS]
        paint.box(rect, theme.WELL, theme.RAISED, radius=8)
        dice = (12, 8, 4) if len(factions) == 1 else (12,)
        for faction, place in zip(factions, columns(inset(rect, 10), len(factions)), strict=True):
            card = Space(place, gap=0)
            paint.text(
                faction.ability.name, card.bottom(18), theme.SMALL, theme.MUTED, "centre", may_cut=True
            )
            paint.text(faction.name, card.bottom(22), theme.STRONG, align="centre", may_cut=True)
            base, side = theme.mix(theme.rgb(faction.style.glow), theme.SPACE, 0.35), min(card.rest.size) - 6
            for die, spot in zip(
                dice, columns(centred(card.rest, side * len(dice), side), len(dice)), strict=True
            ):
                pixels = paint.length(side * (die / 12) ** 0.5)
                paint.image(
                    self.app.sprite_cache.portrait(faction.style, Spec(die), base, 0, pixels), spot.center
                )
