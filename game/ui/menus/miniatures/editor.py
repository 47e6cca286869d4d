"""Making or changing a miniature: its photo, and the design that bears it."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION
from game.battle.content.spec import TRAITS, Spec
from game.battle.geometry.measure import inches
from game.core.errors import ContentError
from game.core.wording import counted
from game.packs.problems import problems_in
from game.packs.schema import as_name, tidy
from game.storage.miniatures import cutout_of, list_miniatures, miniatures_mod, save_miniature
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.menus.fleet_builder import FleetBuilder
from game.ui.menus.miniatures.fleet_offer import FleetOffer, what_fleets_lose
from game.ui.menus.miniatures.photo_picker import PhotoPicker
from game.ui.menus.miniatures.photo_tools import PhotoTools
from game.ui.menus.miniatures.photo_work import PhotoWork
from game.ui.menus.ship_editor import BASE_COLOUR, trait_tips
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.editor_screen import EditorScreen
from game.ui.shell.page import main_button, section

_UNNAMED = "My ship"
_CAMERAS_NAME = re.compile(r"\d{4}|^(img|image|photo|dsc)\b", re.IGNORECASE)
_MOST_UNDONE = 30


@dataclass(frozen=True)
class _Draft:
    design: Design
    work: PhotoWork | None = None

    @property
    def shown(self) -> Design:
        return self.design.changed(picture=self.work.picture) if self.work else self.design


def edit_photo(app: App, photo: Path) -> None:
    """In the editor if that is open, whatever dialog covers it."""
    if isinstance(app.scene, PhotoPicker):
        app.pop()
    editor = next(each for each in reversed(app.scenes) if not each.is_overlay)
    if isinstance(editor, MiniatureEditor):
        app.return_to(editor)
    else:
        app.push(editor := MiniatureEditor(app))
    editor.take(photo)


def _first_design(app: App) -> Design:
    """For the faction of the fleet in hand, or else of the last miniature."""
    library = app.library
    factions = [each.fleet.faction for each in app.scenes if isinstance(each, FleetBuilder)]
    factions += [*(each.faction for each in list_miniatures(library).values()), *library.factions]
    classes = library.ruleset().classes
    faction = next(key for key in factions if key in library.factions)
    return Design(id="new", name=_UNNAMED, faction=faction, die=classes[(len(classes) - 1) // 2].die)


class MiniatureEditor(EditorScreen):
    title = "Miniature"

    def __init__(self, app: App, path: Path | None = None, design: Design | None = None) -> None:
        super().__init__(app)
        self._path, self._opened = path, design
        cutout = design and design.picture and cutout_of(design.picture)
        work = PhotoWork(cutout, picture=design.picture, picture_of=cutout) if design and cutout else None
        self.draft = self._saved = _Draft(design or _first_design(app), work)
        self._history: list[_Draft] = []
        self._changed_in = -1
        """The count of `app.changes` at the last change. All of one drag is undone together."""
        self.tools = PhotoTools(self._work, lambda work: self._use(replace(self.draft, work=work)))
        self._worker = ThreadPoolExecutor(1, "photo")
        self._reading: tuple[Path, Future[PhotoWork]] | None = None
        self._finishing: tuple[PhotoWork, Future[PhotoWork]] | None = None
        self._losses = what_fleets_lose(design, app.library) if design else ""

    def _work(self) -> PhotoWork:
        assert self.draft.work
        return self.draft.work

    def take(self, photo: Path) -> None:
        if self._reading:
            self.app.toast("One photo at a time: the first is in use.")
        else:
            self._reading = photo, self._worker.submit(PhotoWork.read, photo)

    @property
    def is_moving(self) -> bool:
        return bool(self._reading or self._finishing or (self.draft.work and not self.draft.work.is_finished))

    def update(self, seconds: float) -> None:
        if self._reading and self._reading[1].done():
            (photo, job), self._reading = self._reading, None
            self._begin_with(photo, job)
        if self._finishing and self._finishing[1].done():
            (begun, job), self._finishing = self._finishing, None
            self._catch_up(begun, job.result())
        if (work := self.draft.work) and not (work.is_finished or self._finishing):
            self._finishing = work, self._worker.submit(work.finished)

    def _begin_with(self, photo: Path, job: Future[PhotoWork]) -> None:
        try:
            work = job.result()
        except ContentError as error:
            text = f"{tidy(problems_in(error)[0].told_from(photo.name))}."
            message = Message(self.app, "That photo cannot be used", text)
            (self.app.push if self._path or self.draft.work else self.app.replace)(message)
            return
        design = self.draft.design
        if design.name == _UNNAMED and not _CAMERAS_NAME.search(photo.stem):
            name = as_name(re.sub(r"[_-]+", " ", photo.stem), _UNNAMED)
            design = design.changed(name=name.title() if name.islower() else name)
        self._history += [self.draft] * bool(self._path or self.draft.work)
        self.draft, self.tools.view.shows_all = _Draft(design, work), False

    def _catch_up(self, begun: PhotoWork, done: PhotoWork) -> None:
        """What the player has done meanwhile stays, and is worked out next."""
        work = self.draft.work
        if work and work is not begun and work.cutout.cut is begun.cutout.cut and not work.is_finished:
            done = replace(done, cutout=replace(work.cutout, cut=done.cutout.cut), settings=work.settings)
        elif work is not begun:
            return
        self.draft = replace(self.draft, work=done)

    def _use(self, draft: _Draft) -> None:
        if self._changed_in != self.app.changes:
            self._history = [*self._history[-_MOST_UNDONE:], self.draft]
        self.draft, self._changed_in = draft, self.app.changes

    def _describe(self, **changes: object) -> None:
        self._use(replace(self.draft, design=self.draft.design.changed(**changes)))

    def _build(self, **changes: Any) -> None:  # noqa: ANN401
        plain = replace(Spec.of(self.draft.design), design_id="", design=None, **changes)
        spec = self.app.library.ruleset().buildable(plain)
        traits = tuple(trait for trait in TRAITS[1:] if getattr(spec, trait))
        self._describe(die=spec.die, elite=spec.elite, hardpoints=spec.hardpoints, traits=traits)

    def undo(self) -> None:
        if self._history:
            self.draft = self._history.pop()

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.tools.lift()
        return bool(self.draft.work and not self.gui.editor) and self.tools.take_key(self.gui, event)

    @property
    def unsaved(self) -> str | None:
        has_substance = self._path or (self.draft.work and self.draft.work.picture)
        return self.draft.design.name if has_substance and self.draft is not self._saved else None

    def discard(self) -> None:
        self._saved = self.draft

    def save(self) -> None:
        app, work = self.app, self.draft.work and self.draft.work.finished()
        if (work and not work.picture) or not (work or self._path):
            raise ContentError("Nothing of the model is left. Paint it in with Keep, or use another photo.")
        draft = replace(self.draft, work=work)
        app.library.ruleset().check(Spec.of(draft.shown))
        self._path = save_miniature(draft.shown, work.cutout if work else None, self._path, app.library)
        self.draft = self._saved = draft
        app.mods.reload()
        if problems := app.library.left_out.get(miniatures_mod()):
            raise ContentError(f"It is saved, but your miniatures are switched off: {problems[0].brief}")
        self._opened = list_miniatures(app.library).get(self._path)
        self._losses = what_fleets_lose(self._opened, app.library) if self._opened else ""

    def rescue(self) -> str:
        if not (self.unsaved and self.draft.shown.picture and self.draft.work):
            return ""
        path = save_miniature(self.draft.shown, self.draft.work.cutout, None, self.app.library)
        return f"Your miniature is saved in {path}"

    def _finish(self) -> None:
        self.save()
        if (design := self._opened) and design.faction in self.app.library.factions and not self._losses:
            self.app.replace(FleetOffer(self.app, design))
        else:
            self.app.pop()

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        app, room = self.app, Space(body, gap=12)
        side, photo = section(gui, room.right(400)), section(gui, room.rest, padding=14)
        if self._reading or not self.draft.work:
            words = "Cutting it out…" if self._reading else "Drop a photo here to give it a picture."
            gui.paint.text(words, photo.rest, theme.HEADING, theme.MUTED, "centre")
        else:
            self.tools.draw(gui, photo)
        self._draw_design(gui, side)
        can_save = not self._reading and bool(
            self.draft.shown.picture or (self._path and not self.draft.work)
        )
        main_button(gui, header, "Save", self._finish, enabled=can_save)
        widgets.button(gui, header.right(100), "Undo", self.undo, icon="undo", enabled=bool(self._history))
        widgets.button(
            gui,
            header.right(150),
            "Another photo",
            lambda: app.push(PhotoPicker(app)),
            enabled=not self._reading,
        )
        if self._finishing and self._finishing[0].cut_with != self._finishing[0].settings:
            gui.paint.text("Cutting it out…", header.rest, colour=theme.MUTED, align="right")

    def _draw_design(self, gui: Gui, room: Space) -> None:
        paint, library, design = gui.paint, self.app.library, self.draft.shown
        ruleset, spec = library.ruleset(), Spec.of(design)
        below = Space(room.bottom(266), gap=6)
        if design.picture or not (self.draft.work or self._reading):
            style, pixels = library.factions.get(design.faction, NO_FACTION).style, min(room.rest.size) - 8
            portrait = self.app.sprite_cache.portrait(style, spec, BASE_COLOUR, 0, paint.length(pixels))
            paint.image(portrait, room.rest.center)

        def row(label: str) -> FRect:
            return widgets.labelled(gui, below.top(34), label, below.rest.w - 70)

        widgets.text_field(gui, row("Name"), "Name", design.name, lambda name: self._describe(name=name))
        factions = (
            {design.faction: f"{design.faction} (missing)"} if design.faction not in library.factions else {}
        )
        factions |= {key: each.name for key, each in library.factions.items()}
        widgets.choice(
            gui,
            row("Faction"),
            "Faction",
            [*factions.items()],
            design.faction,
            lambda key: self._describe(faction=key),
        )
        classes = {design.die: f"d{design.die}"} | {
            each.die: f"d{each.die} {each.name}" for each in ruleset.classes
        }
        widgets.choice(
            gui, row("Class"), "Class", sorted(classes.items()), design.die, lambda die: self._build(die=die)
        )
        traits = Space(below.top(30), gap=14)
        for trait, tip in trait_tips(ruleset).items():
            widgets.toggle(
                gui,
                traits.left(paint.width(trait.title()) + 32),
                trait.title(),
                getattr(spec, trait),
                partial(lambda key, on: self._build(**{key: on}), trait),
                enabled=trait != "carrier" or spec.die >= ruleset.carriers.smallest_die,
                tip=tip,
            )
        widgets.stepper(
            gui,
            below.top(34),
            "Hardpoints",
            counted(spec.hardpoints, "hardpoint"),
            lambda by: self._build(hardpoints=spec.hardpoints + by),
            enabled=spec.elite,
            tip="Each absorbs one point of damage. Elite ships only.",
        )
        self._draw_figures(gui, below, spec)

    def _draw_figures(self, gui: Gui, room: Space, spec: Spec) -> None:
        paint, ruleset = gui.paint, self.app.library.ruleset()
        try:
            hull, cost = ruleset.hull_of(spec), ruleset.cost(ruleset.fielded(spec))
        except ContentError as error:
            paint.paragraph(f"It has no cost: {error}.", room.rest, theme.SMALL, theme.BAD, may_cut=True)
            return
        line = Space(room.top(28, gap=2))
        paint.text(f"{cost} points", line.right(120), theme.HEADING, theme.GOLD, "right", may_cut=True)
        figures = f"Move {inches(hull.move)} · range {inches(hull.range)} · base {inches(2 * hull.radius)}"
        paint.text(figures, line.rest, colour=theme.MUTED, may_cut=True)
        if self._opened and self._opened.faction != self.draft.design.faction:
            paint.paragraph(self._losses, room.rest, theme.SMALL, theme.FIRE, may_cut=True)
