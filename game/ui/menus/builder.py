"""The fleet builder."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.fleet import Fleet
from game.content.fleet_editing import Shipyard
from game.content.pack_files import stamp
from game.content.ruleset import Ruleset
from game.content.schema import MAX_SHIPS
from game.content.spec import Spec
from game.core.errors import ContentError
from game.storage.fleets import save_fleet
from game.storage.roster import export_roster
from game.ui import wording
from game.ui.art.miniatures import render_portrait
from game.ui.art.png import png_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.page import section
from game.ui.menus.ship_bench import BASE_COLOUR, ShipBench
from game.ui.menus.workbench import Workbench, offer_to_print
from game.ui.table.badges import badge

if TYPE_CHECKING:
    from game.ui.app import App

POINT_LIMITS = (50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000)
_ROW, _ROW_GAP = 44, 4
_ROSTER_PICTURE = 160


class FleetBuilder(Workbench):
    title = "Fleet builder"
    follows_mods = True

    def __init__(self, app: "App", fleet: Fleet, path: Path | None, stock_id: str = "") -> None:
        super().__init__(app)
        self.ruleset = app.library.ruleset_for(fleet) or app.library.ruleset()
        self._factions = app.library.factions | {fleet.faction: app.library.faction(fleet.faction)}
        """It keeps any whose mod goes while it is open."""
        self.fleet = fleet
        self.fleet = self._saved = self._yard.with_distinct_names(fleet)
        self.index = 0
        self._path, self._stock_id = path, stock_id
        self._file_seen = path and stamp(path)
        self._history: list[tuple[Fleet, int]] = []

    @property
    def _yard(self) -> Shipyard:
        return Shipyard(self.ruleset, self._factions[self.fleet.faction])

    def library_changed(self) -> None:
        library = self.app.library
        self._factions |= library.factions
        if not self._path and self._stock_id in library.fleets:
            self._take_up(library.fleets[self._stock_id])
        fleet = self._yard.restow(self.fleet)
        self._adopt(library.ruleset_for(fleet))
        self._use(self._yard.restow(fleet))

    def poll(self) -> bool:
        if not self._path or (seen := stamp(self._path)) == self._file_seen:
            return super().poll()
        self._file_seen = seen
        try:
            self._take_up(self.app.library.read_fleet(self._path))
        except ContentError as error:
            self.app.toast(
                f"Not reloaded. {str(error).splitlines()[0].replace(str(self._path), self._path.name)}"
            )
        return True

    def _take_up(self, written: Fleet) -> None:
        """Follows the fleet's file, unless that would lose changes made here."""
        library = self.app.library
        if self.fleet == self._saved and (ruleset := library.ruleset_for(written)):
            self._factions[written.faction] = library.faction(written.faction)
            self._saved = self._yard.with_distinct_names(written)
            self._use(self._saved)
            self._adopt(ruleset)

    def _adopt(self, ruleset: Ruleset | None) -> None:
        """Undo must not lead back to a class that is gone."""
        self.ruleset = ruleset or self.ruleset
        self._history = [each for each in self._history if not any(each[0].faults(self.ruleset, None))]

    def _use(self, fleet: Fleet, index: int | None = None) -> None:
        if fleet != self.fleet:
            self._history.append((self.fleet, self.index))
        self.fleet = fleet
        self.index = max(0, min(len(fleet.ships) - 1, self.index if index is None else index))
        if scroll := self.gui.scrolls.get("ships"):
            scroll.content = len(fleet.ships) * (_ROW + _ROW_GAP) - _ROW_GAP
            scroll.reveal(FRect(0, scroll.rect.y - scroll.offset + self.index * (_ROW + _ROW_GAP), 1, _ROW))

    def undo(self) -> None:
        if self._history:
            self.fleet, index = self._history.pop()
            self._use(self.fleet, index)

    def _describe(self, **changes: object) -> None:
        fleet = self.fleet.model_copy(update=changes)
        self._use(Shipyard(self.ruleset, self._factions[fleet.faction]).restow(fleet))

    def _add(self) -> None:
        hull = self.ruleset.classes[min(1, len(self.ruleset.classes) - 1)]
        self._use(self._yard.add(self.fleet, self.ruleset.fielded(Spec(hull.die))), len(self.fleet.ships))

    def _filled(self) -> Fleet:
        yard = self._yard
        return yard.fill(self.fleet, self.app.library.stock_fleet(yard.faction), self.fleet.points)

    def save(self) -> None:
        self._path, self._saved = save_fleet(self.fleet, self._path), self.fleet
        self._file_seen = stamp(self._path)

    def _export(self) -> None:
        faction = self._yard.faction
        specs = {ship.spec for ship in self.fleet.ships}
        pictures = {
            spec: png_of(render_portrait(faction.style, spec, BASE_COLOUR, 0, _ROSTER_PICTURE))
            for spec in specs
        }
        path = export_roster(self.fleet, self.ruleset, faction, pictures)
        offer_to_print(self.app, "The roster is ready to print", path)

    @property
    def unsaved(self) -> str | None:
        return None if self.fleet == self._saved else self.fleet.name

    def discard(self) -> None:
        self._saved = self.fleet

    def rescue(self) -> str:
        return f"Your fleet is saved in {save_fleet(self.fleet)}" if self.unsaved else ""

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = Space(body, gap=12)
        self._draw_totals(gui, section(gui, room.top(64)))
        self._draw_list(gui, section(gui, room.left(390), padding=12))
        costs = section(gui, room.right(300), "Cost")
        design = section(gui, room.rest)
        if self.fleet.ships:
            bench = ShipBench(self.app.studio, self._yard, self.fleet, self.index, self._use)
            bench.draw_design(gui, design)
            bench.draw_cost(gui, costs)
        else:
            gui.paint.text(
                "Add a ship, or fill the fleet automatically.",
                design.rest,
                colour=theme.MUTED,
                align="centre",
            )
        ability = self._yard.faction.ability
        gui.paint.paragraph(
            ability.text, costs.bottom(5 * theme.SMALL.leading, gap=0), theme.SMALL, theme.MUTED, may_cut=True
        )
        gui.paint.text(ability.name, costs.bottom(24), theme.SUBHEADING, theme.GOLD, may_cut=True)
        is_saved = self._path is not None and self.fleet == self._saved
        save, export, undo = header.right(150), header.right(170), header.right(100)
        widgets.button(gui, undo, "Undo", self.undo, icon="undo", enabled=bool(self._history))
        gui.paint.text(str(self._path or ""), header.rest, theme.SMALL, theme.MUTED, "right", may_cut=True)
        widgets.button(
            gui,
            export,
            "Printable roster",
            self._export,
            enabled=bool(self.fleet.ships),
            tip="A page with damage boxes, for a real table",
        )
        widgets.button(
            gui,
            save,
            "Saved" if is_saved else "Save",
            self.save,
            look="primary",
            style=theme.HEADING,
            enabled=not is_saved,
            key="Save",
        )

    def _draw_totals(self, gui: Gui, room: Space) -> None:
        paint, fleet = gui.paint, self.fleet
        widgets.text_field(
            gui, room.left(280), "Fleet name", fleet.name, lambda name: self._describe(name=name)
        )
        widgets.choice(
            gui,
            room.left(260),
            "Faction",
            [(key, faction.name) for key, faction in self._factions.items()],
            fleet.faction,
            lambda key: self._describe(faction=key),
        )
        limits = [(limit, f"{limit} points") for limit in sorted({*POINT_LIMITS, fleet.points})]
        widgets.choice(
            gui,
            room.left(160, gap=24),
            "Points",
            limits,
            fleet.points,
            lambda points: self._describe(points=points),
        )
        spent = fleet.cost(self.ruleset)
        left = fleet.points - spent
        colour = theme.BAD if left < 0 else theme.GOOD if left == 0 else theme.GOLD
        bar = room.bottom(8, gap=4)
        paint.box(bar, theme.WELL, theme.BORDER, radius=4)
        paint.fill(FRect(bar.x + 1, bar.y + 1, (bar.w - 2) * min(1, spent / fleet.points), bar.h - 2), colour)
        paint.text(
            f"{left} left" if left >= 0 else f"{-left} over",
            room.right(130),
            theme.HEADING,
            colour,
            "right",
            may_cut=True,
        )
        paint.text(
            f"{wording.counted(len(fleet.ships), 'ship')} · {spent} points", room.rest, colour=theme.MUTED
        )

    def _draw_list(self, gui: Gui, room: Space) -> None:
        paint, fleet, yard = gui.paint, self.fleet, self._yard
        fill, edits = room.bottom(36, gap=6), columns(room.bottom(36), 3, gap=6)
        for index, row in widgets.rows(gui, "ships", room.rest, range(len(fleet.ships)), _ROW, _ROW_GAP):
            ship = fleet.ships[index]
            widgets.tile(
                gui, row, f"ship {index}", partial(self._use, fleet, index), chosen=index == self.index
            )
            cells = Space(inset(row, 8, 4))
            paint.image(
                self.app.studio.portrait(yard.faction.style, ship.spec, BASE_COLOUR, 0, paint.length(38)),
                cells.left(38).center,
            )
            paint.text(
                str(self.ruleset.cost(ship.spec)),
                cells.right(38),
                theme.SUBHEADING,
                align="right",
                may_cut=True,
            )
            image = badge(ship.spec, 1 + ship.spec.elite, ship.spec.hardpoints, BASE_COLOUR, paint.length(18))
            paint.image(image, cells.right(image.width / paint.scale, gap=0).center)
            paint.text(ship.name, cells.top(19, gap=0), theme.STRONG, may_cut=True)
            facts = [
                self.ruleset.hull_class(ship.spec.die).name,
                *wording.fittings(ship.spec),
                *["aboard"] * bool(ship.aboard),
            ]
            paint.text(" · ".join(facts), cells.rest, theme.SMALL, theme.MUTED, may_cut=True)
        has_ships, has_room = bool(fleet.ships), len(fleet.ships) < MAX_SHIPS
        widgets.button(gui, edits[0], "Add", self._add, icon="plus", enabled=has_room)
        widgets.button(
            gui,
            edits[1],
            "Copy",
            lambda: self._use(yard.copy(fleet, self.index), self.index + 1),
            enabled=has_ships and has_room,
        )
        widgets.button(
            gui, edits[2], "Remove", lambda: self._use(yard.remove(fleet, self.index)), enabled=has_ships
        )
        cheapest = min(
            self.ruleset.cost(self.ruleset.fielded(Spec(hull.die))) for hull in self.ruleset.classes
        )
        can_fill = fleet.points - fleet.cost(self.ruleset) >= cheapest
        widgets.button(
            gui,
            fill,
            "Fill the rest",
            lambda: self._use(self._filled()),
            enabled=can_fill,
            tip="Spend what is left on ships that suit the faction",
        )
