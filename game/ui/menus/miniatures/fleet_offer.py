"""Asking which fleet a miniature should join."""

from collections.abc import Callable
from functools import partial

from game.battle.content.design import Design
from game.library.library import Library
from game.packs.schema import as_name
from game.session.build_setup import default_fleet, ruleset_of
from game.session.open_battles import open_battles
from game.storage.fleets import list_fleets
from game.storage.miniatures import fleets_with
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.menus.fleet_builder import FleetBuilder
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box

_ROW, _MOST_ROWS = 56, 6


def what_fleets_lose(design: Design, library: Library) -> str:
    """If it is deleted, or goes to another faction."""
    names = ", ".join(fleet.name for _, fleet, _ in fleets_with(design, library))
    return names and f"In these fleets it becomes a plain hull with the same class and traits: {names}."


class FleetOffer(Scene):
    is_overlay = True

    def __init__(self, app: App, design: Design) -> None:
        super().__init__(app)
        self._design, library = design, app.library
        faction = library.faction(design.faction)
        self._options: list[tuple[str, str, Callable[[], FleetBuilder]]] = []
        """Each has its name, a note, and the builder to open."""
        building = next((each for each in reversed(app.scenes) if isinstance(each, FleetBuilder)), None)
        if building and (building.fleet.faction == faction.id or not building.fleet.ships):
            self._options.append((building.fleet.name, "The fleet that you are building", lambda: building))
        for battle in open_battles(library)[:1]:
            ready = default_fleet(library, battle, faction, ruleset_of(library, battle), battle.points)
            fleet = ready.players_copy.model_copy(update={"name": as_name(f"{design.name}'s fleet", "Fleet")})
            note = f"{battle.points} points, filled up with ready-made {faction.name} ships"
            self._options.append(
                (f"A new {battle.name} fleet", note, partial(FleetBuilder, app, fleet, None))
            )
        self._options += [
            (own.name, f"{own.points} points", partial(FleetBuilder, app, own, listed.path, mods=listed.mods))
            for listed in list_fleets(library)
            if (own := listed.fleet)
            and own.faction == faction.id
            and not (building and building.path == listed.path)
        ]
        self.gui.focus = "fleet 0"

    def _join(self, open_builder: Callable[[], FleetBuilder]) -> None:
        app, builder = self.app, open_builder()
        if builder in app.scenes:
            app.return_to(builder)
        else:
            app.replace(builder)
        builder.enlist(self._design)

    def draw(self, gui: Gui) -> None:
        height = min(len(self._options), _MOST_ROWS) * (_ROW + 6)
        room = dialog_box(gui, f"Put {self._design.name} in a fleet?", 520, height + 52)
        not_now = Space(room.bottom(40, gap=12)).right(140)
        options = list(enumerate(self._options))
        for (index, (name, note, builder)), row in widgets.rows(gui, "fleets", room.rest, options, _ROW, 6):
            widgets.tile(gui, row, f"fleet {index}", partial(self._join, builder))
            cell = Space(inset(row, 14, 7), gap=0)
            gui.paint.text(name, cell.top(24), theme.SUBHEADING, may_cut=True)
            gui.paint.text(note, cell.rest, theme.SMALL, theme.MUTED, may_cut=True)
        widgets.button(gui, not_now, "Not now", self.back)
