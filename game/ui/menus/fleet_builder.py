"""The fleet builder."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.battle.content.ability import Ability
from game.battle.content.design import Design
from game.battle.content.faction import NO_FACTION, Faction
from game.battle.content.fleet import Fleet, FleetShip, UsedMod
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.battle.text import ship_text
from game.core.errors import ContentError
from game.core.wording import counted
from game.packs.contents import stamp
from game.packs.problems import problems_in
from game.packs.schema import MAX_SHIPS, as_name
from game.session.open_battles import open_battles
from game.storage.fleet_mods import ModFinder, mods_used
from game.storage.fleet_page import export_roster
from game.storage.fleets import read_fleet_file, save_edited_fleet, save_fleet
from game.storage.updating import Saved
from game.ui.art.miniatures import render_portrait
from game.ui.art.png import png_of
from game.ui.battle.table.badges import badge
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus import fleet_faults
from game.ui.menus.ship_editor import BASE_COLOUR, ShipEditor
from game.ui.shell.app import App
from game.ui.shell.editor_screen import FileEditor, offer_to_print
from game.ui.shell.page import section

POINT_LIMITS = (50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 5000)
MINIATURES_TIP = "Turn a photo of a model that you built into a ship"
_ROW, _ROW_GAP = 44, 4
_ROSTER_PICTURE = 160
_OTHER_FACTION = "This faction does not build all of these ships."


class FleetBuilder(FileEditor):
    title = "Fleet builder"
    follows_mods = True

    def __init__(
        self, app: App, fleet: Fleet, path: Path | None, stock_id: str = "", mods: tuple[UsedMod, ...] = ()
    ) -> None:
        super().__init__(app)
        self._library, self._mods = app.library, mods
        self._factions = dict(app.library.factions)
        """It keeps any whose mod goes while it is open."""
        self.ruleset = app.library.ruleset_for(fleet) or app.library.ruleset()
        self.fleet, self.index = fleet.players_copy, 0
        self._battles = open_battles(app.library)
        self.path, self._stock_id = path, stock_id
        self._opened = self._saved = self.fleet
        self._file_seen: object = None
        self._history: list[tuple[Fleet, int]] = []
        self._faults: dict[int, str] = {}
        """By each ship's place in the list."""
        self._cause: str | None = None
        self._take_up(fleet)
        self._history.clear()
        self.index = min(self._faults, default=0)

    @property
    def _fleet_editor(self) -> FleetEditor:
        return FleetEditor(self.ruleset, self._faction_of(self.fleet))

    def _faction_of(self, fleet: Fleet) -> Faction:
        if (key := fleet.faction) not in self._factions:
            missing = Faction(
                id=key, name=as_name(key, key), ability=Ability(name="Its ability is not known")
            )
            self._factions[key] = NO_FACTION if key == NO_FACTION.id else missing
        return self._factions[key]

    def _bound(self, fleet: Fleet) -> Fleet:
        return fleet.bound_to(self._faction_of(fleet))

    def _is_missing(self, faction: str) -> bool:
        return faction not in (*self._library.factions, NO_FACTION.id)

    @property
    def _needs_mending(self) -> bool:
        return bool(self._faults) or self._is_missing(self.fleet.faction)

    def _mods_of(self, fleet: Fleet) -> tuple[UsedMod, ...]:
        return mods_used(fleet, self._library, self._mods)

    def library_changed(self) -> None:
        self._mods, self._cause = self._mods_of(self.fleet), None
        library = self._library = self.app.library
        self._factions |= library.factions
        self._battles = open_battles(library)
        self.ruleset = library.ruleset_for(self.fleet) or library.ruleset()
        if not self.path and self._stock_id in library.fleets and self.fleet == self._saved:
            self._take_up(library.fleets[self._stock_id])
        self._opened, self._saved, self.fleet = map(self._bound, (self._opened, self._saved, self.fleet))
        self._use(self.fleet)

    def poll(self) -> bool:
        """Follows the fleet's file, unless that would lose changes made here."""
        if not self.path or self.fleet != self._saved or (seen := stamp(self.path)) == self._file_seen:
            return super().poll()
        self._file_seen = seen
        try:
            file = read_fleet_file(self.path)
        except ContentError as error:
            self.app.toast(f"Not reloaded. {problems_in(error)[0].told_from(self.path.name)}")
        else:
            self._mods = file.mods or self._mods
            self._take_up(file.fleet)
        return True

    def _take_up(self, written: Fleet) -> None:
        self._plan, written = written.plan, self._bound(written.players_copy)
        self._opened, self._saved = written, self._fleet_editor.with_distinct_names(written)
        self._use(self._saved)

    def _review(self) -> None:
        """A fleet names no ruleset, so one with faults is held to whichever suits it best."""
        fleet = self.fleet
        faction = None if self._is_missing(fleet.faction) else self._faction_of(fleet)
        self._faults = dict(fleet.faults(self.ruleset, faction))
        for ruleset in self._library.rulesets.values() if self._faults else ():
            if len(faults := dict(fleet.faults(ruleset, faction))) < len(self._faults):
                self.ruleset, self._faults = ruleset, faults
        if not self._needs_mending and self._cause == _OTHER_FACTION:
            self._cause = None
        if self._needs_mending and self._cause is None:
            finder = ModFinder(self._library)
            self._cause = finder.explain(finder.find(fleet, self._mods))

    def _use(self, fleet: Fleet, index: int | None = None) -> None:
        if fleet != self.fleet:
            self._history.append((self.fleet, self.index))
        self.fleet = self._bound(fleet)
        self._review()
        self.index = max(0, min(len(fleet.ships) - 1, self.index if index is None else index))
        if scroll := self.gui.scrolls.get("ships"):
            scroll.content = len(fleet.ships) * (_ROW + _ROW_GAP) - _ROW_GAP
            scroll.reveal(FRect(0, scroll.rect.y - scroll.offset + self.index * (_ROW + _ROW_GAP), 1, _ROW))

    def _edit(self, fleet: Fleet) -> None:
        """Says so if the change puts other ships off their carrier."""
        carried = {
            ship.name for index, ship in enumerate(self.fleet.ships) if ship.aboard and index != self.index
        }
        if unloaded := [ship.name for ship in fleet.ships if ship.name in carried and not ship.aboard]:
            who = unloaded[0] if len(unloaded) == 1 else counted(len(unloaded), "ship")
            self.app.toast(f"{who} can no longer be carried, and will start on the table.")
        self._use(fleet)

    def undo(self) -> None:
        if self._history:
            self.fleet, index = self._history.pop()
            self._use(self.fleet, index)

    def _describe(self, **changes: object) -> None:
        fleet = self._bound(self.fleet.model_copy(update=changes))
        if not self._needs_mending:
            self._cause = _OTHER_FACTION if "faction" in changes else self._cause
            fleet = FleetEditor(self.ruleset, self._faction_of(fleet)).restow(fleet)
        self._edit(fleet)

    def _cost(self, spec: Spec) -> int | None:
        try:
            return self.ruleset.cost(spec)
        except ContentError:
            return None

    @property
    def _priced(self) -> int:
        """Without the ships that the rules cannot build."""
        return sum(self._cost(ship.spec) or 0 for ship in self.fleet.ships)

    def _add(self) -> None:
        """The second smallest, of those that there is a place for."""
        if specs := self._addable[-2:]:
            self._use(self._fleet_editor.add(self.fleet, specs[0]), len(self.fleet.ships))

    def enlist(self, design: Design) -> None:
        """Adds a ship of that design, in place of as few others as its price needs."""
        fleet = self.fleet if self.fleet.ships else self.fleet.model_copy(update={"faction": design.faction})
        fleet_editor = FleetEditor(self.ruleset, self._faction_of(fleet))
        spec, gone = self.ruleset.fielded(Spec.of(design)), []
        if not fleet_editor.has_place_for(fleet.ships, spec):
            self.app.toast(f"A fleet may have only {design.most} of {design.name}.")
            return
        while fleet.ships:
            costs = [self._cost(self.ruleset.fielded(ship.spec)) or 0 for ship in fleet.ships]
            if (over := sum(costs) + (self._cost(spec) or 0) - fleet.points) <= 0:
                break
            index = costs.index(min((cost for cost in costs if cost >= over), default=max(costs)))
            gone.append(fleet.ships[index].name)
            fleet = fleet_editor.remove(fleet, index)
        index = len(fleet.ships)
        self._use(fleet_editor.rename(fleet_editor.add(fleet, spec), index, design.name), index)
        if gone:
            self.app.toast(f"To keep within the points, {design.name} takes the place of {', '.join(gone)}.")

    @property
    def _addable(self) -> list[Spec]:
        fleet_editor = self._fleet_editor
        return [spec for spec in fleet_editor.staples() if fleet_editor.has_place_for(self.fleet.ships, spec)]

    def _filled(self) -> Fleet:
        """With ships like those that the faction brings to a battle of this size."""
        fleet_editor, library, points = self._fleet_editor, self.app.library, self.fleet.points
        named = (
            fleet
            for battle in self._battles
            if battle.points == points
            for fleet in library.named_fleets(fleet_editor.faction, battle).values()
        )
        return fleet_editor.fill(self.fleet, next(named, library.stock_fleet(fleet_editor.faction)), points)

    def save(self) -> None:
        if self.path:
            saved = save_edited_fleet(self.path, self._opened, self.fleet, self._mods_of)
        else:
            saved = Saved(save_fleet(self.fleet, self._mods_of(self.fleet)), self.fleet)
        self.path, self._file_seen = saved.path, None
        differs = saved.contents != self.fleet
        self._take_up(saved.contents)
        if differs:
            self._history.clear()  # or Undo would take back what was done elsewhere
        self.report_save(saved.notice, has_merged=differs)

    def _export(self) -> None:
        faction = self._fleet_editor.faction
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
        if not self.unsaved:
            return ""
        return f"Your fleet is saved in {save_fleet(self.fleet, self._mods_of(self.fleet))}"

    def _draw_mending(self, gui: Gui, rect: FRect) -> None:
        cause = self._cause or "This fleet does not suit the rules and factions that are in play."
        if self._is_missing(self.fleet.faction):
            task = (
                f"To play it as things are, choose a faction in place of {self._fleet_editor.faction.name}."
            )
            fleet_faults.draw_notice(gui, rect, cause, task, None)
        else:
            task = self._faults.get(self.index) or self._faults[min(self._faults)]
            fleet_editor, fleet = self._fleet_editor, self.fleet
            fleet_faults.draw_notice(
                gui,
                rect,
                cause,
                task,
                lambda: fleet_faults.offer_to_mend(self.app, fleet, fleet_editor.mended(fleet), self._use),
            )

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = Space(body, gap=12)
        self._draw_totals(gui, section(gui, room.top(64)))
        ships = section(gui, room.left(390), padding=12)
        if self._plan:
            plan = ships.top(2 * theme.SMALL.leading)
            gui.paint.paragraph(self._plan, plan, theme.SMALL, theme.GOLD, may_cut=True)
        self._draw_list(gui, ships)
        costs = section(gui, room.right(300), "Cost")
        build = section(gui, room.rest)
        if self._needs_mending:
            self._draw_mending(gui, build.top(fleet_faults.NOTICE_HEIGHT))
        if self.fleet.ships:
            ship_editor = ShipEditor(
                self.app.sprite_cache, self._fleet_editor, self.fleet, self.index, self._edit, self.app.toast
            )
            ship_editor.draw_build(gui, build)
            ship_editor.draw_cost(gui, costs)
        else:
            gui.paint.text(
                "Add a ship, or fill the fleet automatically.",
                build.rest,
                colour=theme.MUTED,
                align="centre",
            )
        ability = self._fleet_editor.faction.ability
        gui.paint.paragraph(
            ability.text, costs.bottom(5 * theme.SMALL.leading, gap=0), theme.SMALL, theme.MUTED, may_cut=True
        )
        gui.paint.text(ability.name, costs.bottom(24), theme.SUBHEADING, theme.GOLD, may_cut=True)
        is_saved = self.path is not None and self.fleet == self._saved
        save, export, undo = header.right(150), header.right(170), header.right(100)
        widgets.button(gui, undo, "Undo", self.undo, icon="undo", enabled=bool(self._history))
        widgets.button(
            gui, header.right(150), "Your miniatures", self.app.open.miniatures, tip=MINIATURES_TIP
        )
        gui.paint.text(str(self.path or ""), header.rest, theme.SMALL, theme.MUTED, "right", may_cut=True)
        widgets.button(
            gui,
            export,
            "Printable roster",
            self._export,
            enabled=bool(self.fleet.ships) and not self._needs_mending,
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
            gui, room.left(250), "Fleet name", fleet.name, lambda name: self._describe(name=name)
        )
        widgets.choice(
            gui,
            room.left(240),
            "Faction",
            [(key, each.name + " (missing)" * self._is_missing(key)) for key, each in self._factions.items()],
            fleet.faction,
            lambda key: self._describe(faction=key),
        )
        battles = {each.points: f" · {each.name}" for each in reversed(self._battles)}
        sizes = sorted({*POINT_LIMITS, *battles, fleet.points})
        limits = [(limit, f"{limit} points{battles.get(limit, '')}") for limit in sizes]
        widgets.choice(
            gui,
            room.left(220, gap=24),
            "Points",
            limits,
            fleet.points,
            lambda points: self._describe(points=points),
        )
        spent = self._priced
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
        paint.text(f"{counted(len(fleet.ships), 'ship')} · {spent} points", room.rest, colour=theme.MUTED)

    def _kind_of(self, ship: FleetShip) -> str:
        """A hero that bears its design's name need not say it twice."""
        design = ship.spec.design
        if design and design.unique and design.name == ship.name:
            return " · ".join(ship_text.design_labels(design))
        return self.ruleset.hull_of(ship.spec).name

    def _draw_list(self, gui: Gui, room: Space) -> None:
        paint, fleet, fleet_editor = gui.paint, self.fleet, self._fleet_editor
        fill, edits = room.bottom(36, gap=6), columns(room.bottom(36), 3, gap=6)
        for index, row in widgets.rows(gui, "ships", room.rest, range(len(fleet.ships)), _ROW, _ROW_GAP):
            ship = fleet.ships[index]
            widgets.tile(
                gui, row, f"ship {index}", partial(self._use, fleet, index), chosen=index == self.index
            )
            cells = Space(inset(row, 8, 4))
            paint.image(
                self.app.sprite_cache.portrait(
                    fleet_editor.faction.style, ship.spec, BASE_COLOUR, 0, paint.length(38)
                ),
                cells.left(38).center,
            )
            cost, is_faulty = self._cost(ship.spec), index in self._faults
            paint.text(
                "?" if cost is None else str(cost),
                cells.right(38),
                theme.SUBHEADING,
                align="right",
                may_cut=True,
            )
            if (spec := ship.spec).die:  # a design that has gone leaves none
                image = badge(spec, 1 + spec.elite, spec.hardpoints, BASE_COLOUR, paint.length(18))
                paint.image(image, cells.right(image.width / paint.scale, gap=0).center)
            paint.text(ship.name, cells.top(19, gap=0), theme.STRONG, may_cut=True)
            facts = [
                "Needs mending" if is_faulty else self._kind_of(ship),
                *ship_text.fittings(ship.spec),
                *["aboard"] * bool(ship.aboard),
            ]
            paint.text(
                " · ".join(facts),
                cells.rest,
                theme.SMALL,
                theme.BAD if is_faulty else theme.MUTED,
                may_cut=True,
            )
        addable = self._addable
        has_ships, has_room = bool(fleet.ships), len(fleet.ships) < MAX_SHIPS
        widgets.button(gui, edits[0], "Add", self._add, icon="plus", enabled=has_room and bool(addable))
        widgets.button(
            gui,
            edits[1],
            "Copy",
            lambda: self._use(fleet_editor.copy(fleet, self.index), self.index + 1),
            enabled=has_ships
            and has_room
            and fleet_editor.has_place_for(fleet.ships, fleet.ships[self.index].spec),
        )
        widgets.button(
            gui,
            edits[2],
            "Remove",
            lambda: self._edit(fleet_editor.remove(fleet, self.index)),
            enabled=has_ships,
        )
        left = fleet.points - self._priced
        can_fill = not self._needs_mending and any(self.ruleset.cost(spec) <= left for spec in addable)
        widgets.button(
            gui,
            fill,
            "Fill the rest",
            lambda: self._use(self._filled()),
            enabled=can_fill,
            tip="Spend what is left on ships that suit the faction",
        )
