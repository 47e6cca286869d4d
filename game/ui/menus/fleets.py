"""The player's fleets and the stock ones, to open in the builder."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.battle.content.fleet import Fleet, UsedMod
from game.core.wording import counted
from game.session.open_battles import open_battles
from game.storage.atomic import delete
from game.storage.fleets import ListedFleet, fleets_folder, import_fleet, list_fleets
from game.storage.updating import locked
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.fleet_builder import MINIATURES_TIP, FleetBuilder
from game.ui.menus.tabs import tabs
from game.ui.shell.dialogs import confirm
from game.ui.shell.page import Page, main_button, section

_ROW, _PLAN = 72, 16


class FleetList(Page):
    title = "Fleets"
    follows_mods = True
    _shelf: str | None = ""
    """The scenario whose named fleets are on show, or None for the stock ones. At first, Quick battle's."""

    def resume(self) -> None:
        library = self.app.library
        self._listed = list_fleets(library)
        self._opening = open_battles(library)[0]
        # A mod can take away a class that another pack's fleet uses.
        self._shelves: dict[str | None, list[tuple[str, Fleet]]] = {None: []}
        for key, fleet in library.fleets.items():
            if library.ruleset_for(fleet):
                shelf = fleet.scenario if fleet.scenario in library.scenarios else None
                self._shelves.setdefault(shelf, []).append((key, fleet))
        self._shelf = next(key for key in (self._shelf, self._opening.id, None) if key in self._shelves)

    def library_changed(self) -> None:
        self.resume()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            added = import_fleet(Path(event.file), self.app.library)
            self.resume()
            self.app.toast(f"Added {added.fleet.name}." if added.fleet else f"Added. {added.problem}")
        super().handle(event)

    def _open(
        self, fleet: Fleet, path: Path | None = None, stock_id: str = "", mods: tuple[UsedMod, ...] = ()
    ) -> None:
        self.app.push(FleetBuilder(self.app, fleet, path, stock_id, mods))

    def _delete(self, path: Path) -> None:
        def remove() -> None:
            with locked():
                delete(path)
            self.resume()

        confirm(self.app, "Delete this fleet?", f"{path.name} will be gone for good.", "Delete it", remove)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        library = self.app.library
        blank = Fleet(name="New fleet", faction=next(iter(library.factions)))
        usual = blank.model_copy(update={"points": self._opening.points})
        main_button(gui, header, f"New {self._opening.name} fleet", partial(self._open, usual), icon="plus")
        widgets.button(
            gui,
            header.right(210),
            "New fleet of any size",
            partial(self._open, blank),
            icon="plus",
            key="New fleet",
        )
        widgets.button(
            gui, header.right(170), "Your miniatures", self.app.open.miniatures, tip=MINIATURES_TIP
        )
        left, right = columns(body, 2, gap=12)
        room = section(gui, left, "Your fleets")
        note = f"To add a friend's fleet, drop its file on this window. Yours are in {fleets_folder()}"
        gui.paint.paragraph(
            note, room.bottom(2 * theme.SMALL.leading), theme.SMALL, theme.MUTED, may_cut=True
        )
        if not self._listed:
            gui.paint.text(
                "None yet. Start a new one, or from a ready-made fleet.",
                room.rest,
                colour=theme.MUTED,
                align="centre",
            )
        for listed, row in widgets.rows(gui, "own", room.rest, self._listed, _ROW, gap=6):
            self._draw_own(gui, Space(row, gap=6), listed)
        self._draw_shelf(gui, section(gui, right, "Start from a ready-made fleet"))

    def _draw_shelf(self, gui: Gui, room: Space) -> None:
        scenarios, shelf = self.app.library.scenarios, self._shelf
        names = [(key, f"{scenarios[key].name if key else 'Stock'} fleets") for key in self._shelves]
        tabs(gui, room.top(32), "shelf", names, shelf, partial(setattr, self, "_shelf"))
        height = _ROW + _PLAN * bool(shelf)
        for (key, fleet), row in widgets.rows(
            gui, f"stock {shelf} list", room.rest, self._shelves[shelf], height, gap=6
        ):
            widgets.tile(gui, row, f"stock {key}", partial(self._open, fleet, None, key), tip=fleet.plan)
            self._draw_fleet(gui, Space(row).top(_ROW), fleet)
            if shelf:
                gui.paint.text(fleet.plan, inset(Space(row).bottom(34), 12, 8), theme.SMALL, may_cut=True)

    def _draw_own(self, gui: Gui, room: Space, listed: ListedFleet) -> None:
        remove = inset(room.right(36), 0, 18)
        problem = "\n".join(each.told_from(listed.path.name if each.file else "") for each in listed.problems)
        if fleet := listed.fleet or listed.to_mend:
            edit = partial(self._open, fleet, listed.path, mods=listed.mods)
            widgets.tile(gui, room.rest, f"fleet {listed.path.name}", edit, tip=problem)
            if listed.fleet:
                self._draw_fleet(gui, room.rest, fleet)
            else:
                self._draw_to_mend(gui, room.rest, fleet, problem)
        else:
            gui.paint.box(room.rest, theme.WELL, theme.mix(theme.BAD, theme.SPACE, 0.5))
            gui.paint.paragraph(problem, inset(room.rest, 12, 10), theme.SMALL, theme.BAD, may_cut=True)
        widgets.icon_button(
            gui, remove, "close", f"Delete {listed.path.name}", partial(self._delete, listed.path)
        )

    def _draw_to_mend(self, gui: Gui, rect: FRect, fleet: Fleet, problem: str) -> None:
        paint, room = gui.paint, Space(inset(rect, 12, 6), gap=0)
        heading = Space(room.top(24))
        paint.text("Open to mend", heading.right(110), theme.SMALL_STRONG, theme.GOLD, "right")
        paint.text(fleet.name, heading.rest, theme.SUBHEADING, may_cut=True)
        paint.paragraph(problem, room.rest, theme.SMALL, theme.BAD, may_cut=True)

    def _draw_fleet(self, gui: Gui, rect: FRect, fleet: Fleet) -> None:
        paint, library, room = gui.paint, self.app.library, Space(inset(rect, 12, 13), gap=2)
        faction = library.faction(fleet.faction)
        specs = sorted(dict.fromkeys(ship.spec for ship in fleet.ships), key=lambda spec: spec.die)
        for spec in list({spec.die: spec for spec in specs}.values())[-3:]:
            paint.image(
                self.app.sprite_cache.portrait(faction.style, spec, theme.FAINT, 0, paint.length(56)),
                room.right(56).center,
            )
        paint.text(fleet.name, room.top(24, gap=0), theme.SUBHEADING, may_cut=True)
        ships = counted(len(fleet.ships), "ship")
        facts = (
            f"{faction.name} · {ships} · {fleet.cost(library.ruleset_for(fleet) or library.ruleset())} points"
        )
        paint.text(facts, room.rest, theme.SMALL, theme.MUTED, may_cut=True)
