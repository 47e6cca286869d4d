"""The panels for what stands on the table: ships, terrain and zones."""

from contextlib import suppress
from functools import partial
from typing import get_args

from game.battle.content.scenario_placement import WrittenTerrain, WrittenZone
from game.battle.content.table import Look
from game.battle.rules.arrivals import heading_of
from game.core.errors import ContentError
from game.core.wording import counted
from game.modding.scenario_editing import areas, ships
from game.modding.scenario_editing.areas import PieceKind
from game.modding.scenario_editing.ships import ShipKey
from game.ui.battle.editor.editing import Editing, Selection, colour_of_seat
from game.ui.battle.editor.form import Form

_PALETTE: dict[PieceKind, str] = {
    "planet": "Planet",
    "rock": "Rock",
    "station": "Station",
    "asteroids": "Asteroids",
    "nebula": "Nebula",
    "wreckage": "Wreckage",
    "zone": "Beacon",
}
_COLOURS = {
    None: "Its own",
    "#c2485a": "Red",
    "#d98a4a": "Amber",
    "#57b86a": "Green",
    "#3f7fe0": "Blue",
    "#6a58d6": "Violet",
    "#b4cde0": "Ice",
}
_TURN_DEGREES = 15


def draw_ships(form: Form, editing: Editing) -> None:
    draft = editing.draft
    listed: list[tuple[Selection, str]] = [(None, "A new ship")]
    for player in draft.players:
        listed += [(ShipKey(player, index), ship.name) for index, ship in enumerate(draft.ships_of(player))]
    form.choice("Ship", listed, editing.selected, editing.select)
    form.rule()
    if isinstance(editing.selected, ShipKey):
        _draw_ship(form, editing, editing.selected)
        return
    form.player("Owner", draft, editing.player, lambda player: editing.take_up(player, editing.spec))
    form.spec(draft.choices(editing.player), editing.spec, partial(editing.take_up, editing.player))
    form.note(f"{draft.ruleset.cost(editing.spec)} points. Click the table to put one down.")
    form.rule()
    for player in draft.players:
        fleet = draft.ships_of(player)
        cost = sum(draft.ruleset.cost(draft.built(player, ship.spec)) for ship in fleet)
        form.note(
            f"{draft.seat_name(player)}: {counted(len(fleet), 'ship')}, {cost} points", colour_of_seat(player)
        )


def _draw_ship(form: Form, editing: Editing, key: ShipKey) -> None:
    draft, ship = editing.draft, ships.ship_of(editing.draft, key)
    spec = draft.built(key.player, ship.spec)
    form.heading(
        f"{draft.seat_name(key.player)} · {draft.ruleset.cost(spec)} points", colour_of_seat(key.player)
    )
    form.text("Name", ship.name, lambda name: editing.use(ships.rename_ship(editing.draft, key, name)))
    form.spec(draft.choices(key.player), spec, lambda new: editing.change_ship(spec=draft.written(new)))
    damage = f"{ship.damage} of {spec.hull}" if ship.damage else "None"
    form.number("Damage", ship.damage, range(spec.hull), lambda new: editing.change_ship(damage=new), damage)
    if ship.at:
        heading = heading_of(draft.table, ship, ship.at)
        form.stepper(
            "Heading",
            f"{heading:.0f}°",
            lambda by: editing.change_ship(
                heading=(round(heading / _TURN_DEGREES) + by) * _TURN_DEGREES % 360
            ),
        )
    if carriers := ships.carriers_for(draft, key):
        places = [(None, "On the table"), *((name, name) for name in carriers)]
        form.choice(
            "Aboard", places, ship.aboard, lambda name: editing.use(ships.stow_ship(draft, key, name))
        )

    def another() -> None:
        editing.take_up(key.player, spec)
        editing.select(None)

    form.buttons({"More like it": another, "Remove": editing.remove}, 2)


def _maps(editing: Editing) -> list[tuple[str | None, str]]:
    library = editing.draft.library
    maps: list[tuple[str | None, str]] = [(None, "An empty table")]
    for key in library.map_ids:
        with suppress(ContentError):
            maps.append((key, library.table(key).name))
    return maps


def draw_terrain(form: Form, editing: Editing) -> None:
    draft, table = editing.draft, editing.draft.table
    listed: list[tuple[Selection, str]] = [(None, "The table")]
    listed += [(piece, piece.name) for piece in areas.movable_pieces(draft)]

    def take(kind: PieceKind) -> None:
        editing.selected, editing.adding = None, None if editing.adding == kind else kind

    def resize(across: int, down: int) -> None:
        editing.use(areas.resize_table(draft, table.width + 2 * across, table.height + 2 * down))

    presses = {label: partial(take, kind) for kind, label in _PALETTE.items()}
    form.buttons({**presses}, 4, _PALETTE[editing.adding] if editing.adding else "")
    form.rule()
    form.choice("Piece", listed, editing.selected, editing.select)
    if area := editing.area:
        _draw_area(form, editing, area)
        return
    form.choice(
        "Map",
        _maps(editing),
        draft.scenario.map,
        lambda key: editing.use_after_loss(areas.change_map(draft, key)),
    )
    form.text("Name", table.name, lambda name: editing.use(editing.draft.with_part("table", name=name)))
    if draft.scenario.map is None:
        form.stepper("Width", f"{table.width:g}″", lambda by: resize(by, 0))
        form.stepper("Height", f"{table.height:g}″", lambda by: resize(0, by))
    elif len(listed) <= len(table.terrain) + len(table.zones):
        form.note("Terrain that is part of the map's painting stays where it is.")


def _draw_area(form: Form, editing: Editing, area: WrittenZone) -> None:
    def change(**changes: object) -> None:
        editing.change_area(area.model_copy(update=changes))

    def grow(across: int, down: int) -> None:
        editing.change_area(areas.resized(area, width + across, height + down))

    width, height = areas.extent(area)
    form.text("Name", area.name, lambda name: change(name=name))
    if isinstance(area, WrittenTerrain):
        effects = [("solid", "Solid"), ("cover", "Cover")]
        form.choice("Effect", effects, area.piece.effect, lambda effect: change(effect=effect))
        looks = [(look, look.title()) for look in get_args(Look) if look in _PALETTE or look == area.look]
        form.choice("Look", looks, area.look, lambda look: change(look=look, effect=None))
        colours = {area.colour: area.colour or ""} | _COLOURS
        form.choice("Colour", [*colours.items()], area.colour, lambda colour: change(colour=colour))
    shapes = [*[("outline", "As drawn")] * bool(area.outline), ("radius", "Circle"), ("size", "Rectangle")]
    shape = next(key for key, _ in shapes if getattr(area, key))
    form.choice(
        "Shape",
        shapes,
        shape,
        lambda new: editing.change_area(areas.reshaped(area, is_round=new == "radius")),
    )
    form.stepper("Across", f"{round(width, 1):g}″", lambda by: grow(by, 0))
    if not area.radius:
        form.stepper("Down", f"{round(height, 1):g}″", lambda by: grow(0, by))
    form.buttons({"Remove": editing.remove}, 2)
