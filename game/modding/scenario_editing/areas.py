"""Changing a draft's table: its map, its terrain and its zones."""

import math
from typing import Literal

from game.battle.content.scenario_placement import COVER_LOOKS, WrittenTable, WrittenTerrain, WrittenZone
from game.battle.content.table import Circle, Look, Shape, Terrain, Zone
from game.core.errors import ContentError
from game.core.plane import Point
from game.modding.scenario_editing.draft import ScenarioDraft, rounded, unused_name, with_item
from game.modding.scenario_editing.mentions import renamed

Piece = Terrain | Zone
PieceKind = Look | Literal["zone"]
EMPTY_TABLE = WrittenTable(width=36, height=24)
LEAST_INCHES, MOST_INCHES = 1.0, 200.0
"""Across a piece, and across an empty table."""
_NEW_RADIUS = {"planet": 3.0, "rock": 1.5, "nebula": 3.5}
_SEEDS = 1_000_001


def _form(shape: Shape) -> dict[str, object]:
    if isinstance(shape, Circle):
        return {"at": rounded(shape.centre, 3), "radius": round(shape.radius, 3)}
    left, top, right, bottom = shape.bounds
    x, y = at = rounded(((left + right) / 2, (top + bottom) / 2), 3)
    if set(shape.outline) == {(left, top), (right, top), (right, bottom), (left, bottom)}:
        return {"at": at, "size": rounded((right - left, bottom - top), 3)}
    return {"at": at, "outline": tuple(rounded((each[0] - x, each[1] - y), 3) for each in shape.outline)}


def as_written(piece: Piece) -> WrittenZone:
    """To a thousandth of an inch."""
    form = {"name": piece.name, **_form(piece.shape)}
    if isinstance(piece, Zone):
        return WrittenZone.model_validate(form)
    is_usual = (piece.effect == "cover") == (piece.look in COVER_LOOKS)
    looks = {"look": piece.look, "colour": piece.colour, "seed": piece.seed % _SEEDS}
    return WrittenTerrain.model_validate(form | looks | {"effect": None if is_usual else piece.effect})


def piece_of(area: WrittenZone) -> Piece:
    return area.piece if isinstance(area, WrittenTerrain) else area.zone


def _key(piece: Piece) -> Literal["terrain", "zones"]:
    return "terrain" if isinstance(piece, Terrain) else "zones"


def movable_pieces(draft: ScenarioDraft) -> list[Piece]:
    """What the map's own painting shows would still be seen where it was."""
    painted = {each.name for each in draft.map.terrain if each.look == "none"}
    return [*(each for each in draft.table.terrain if each.name not in painted), *draft.table.zones]


def area_of(draft: ScenarioDraft, piece: Piece) -> WrittenZone:
    areas: tuple[WrittenZone, ...] = getattr(draft.scenario.table, _key(piece))
    return next(
        (each for each in areas if each.name == piece.name and piece_of(each) == piece), None
    ) or as_written(piece)


def _replaced(draft: ScenarioDraft, piece: Piece, *new: WrittenZone) -> ScenarioDraft:
    """A map's piece is left off by name, so any others of that name are written out."""
    key, old, table = _key(piece), area_of(draft, piece), draft.scenario.table
    areas, without = getattr(table, key), getattr(table, f"without_{key}")
    if old not in areas:
        areas += tuple(as_written(each) for each in getattr(draft.map, key) if each.name == piece.name)
        without += (piece.name,)
    changes = {key: with_item(areas, areas.index(old), *new), f"without_{key}": without}
    return draft.with_part("table", **changes)


def change_piece(draft: ScenarioDraft, piece: Piece, area: WrittenZone) -> ScenarioDraft:
    key = _key(piece)
    names = [each.name for each in getattr(draft.table, key)]
    if area.name != piece.name and area.name in names:
        raise ContentError(f"Another {'zone' if key == 'zones' else 'piece'} is called {area.name}.")
    if names.count(piece.name) == 1:
        noun = "zone" if key == "zones" else "terrain"
        draft = ScenarioDraft(draft.library, renamed(draft.scenario, noun, piece.name, area.name))
    return _replaced(draft, piece, area).settled()


def remove_piece(draft: ScenarioDraft, piece: Piece) -> ScenarioDraft:
    return _replaced(draft, piece).settled()


def new_area(draft: ScenarioDraft, kind: PieceKind, at: Point) -> WrittenZone:
    taken = {each.name for each in draft.table.terrain} | {each.name for each in draft.table.zones}
    if kind == "zone":
        return WrittenZone(name=unused_name(["Beacon"], taken), at=rounded(at), radius=2.5)
    form = {"size": (4, 2)} if kind == "station" else {"radius": _NEW_RADIUS.get(kind, 2.5)}
    name, seed = unused_name([kind.title()], taken), len(draft.table.terrain)
    return WrittenTerrain.model_validate({"name": name, "look": kind, "at": rounded(at), "seed": seed} | form)


def add_area(draft: ScenarioDraft, area: WrittenZone) -> ScenarioDraft:
    key = _key(piece_of(area))
    return draft.with_part("table", **{key: (*getattr(draft.scenario.table, key), area)}).settled()


def extent(area: WrittenZone) -> Point:
    left, top, right, bottom = area.shape.bounds
    return right - left, bottom - top


def resized(area: WrittenZone, width: float, height: float) -> WrittenZone:
    """A circle goes by the width. The centre stays."""
    width, height = (min(MOST_INCHES, max(LEAST_INCHES, side)) for side in (width, height))
    if area.radius:
        return area.model_copy(update={"radius": round(width / 2, 2)})
    if area.size:
        return area.model_copy(update={"size": rounded((width, height))})
    across, down = extent(area)
    outline = tuple(rounded((x * width / across, y * height / down), 3) for x, y in area.outline)
    return area.model_copy(update={"outline": outline})


def reshaped(area: WrittenZone, *, is_round: bool) -> WrittenZone:
    width, height = extent(area)
    forms = (
        {"radius": round(math.sqrt(width * height) / 2, 1)}
        if is_round
        else {"size": rounded((width, height))}
    )
    return area.model_copy(update={"radius": None, "size": (), "outline": ()} | forms)


def _kept_on_table(draft: ScenarioDraft) -> ScenarioDraft:
    table, written = draft.table, draft.scenario.table

    def moved(area: WrittenZone) -> WrittenZone:
        x, y = area.at
        return area.model_copy(update={"at": (min(max(x, 0), table.width), min(max(y, 0), table.height))})

    terrain, zones = tuple(map(moved, written.terrain)), tuple(map(moved, written.zones))
    return draft.with_part("table", terrain=terrain, zones=zones, deploy=()).settled()


def resize_table(draft: ScenarioDraft, width: float, height: float) -> ScenarioDraft:
    width, height = (min(MOST_INCHES, max(12.0, side)) for side in (width, height))
    return _kept_on_table(draft.with_part("table", width=width, height=height))


def change_map(draft: ScenarioDraft, key: str | None) -> ScenarioDraft:
    """The pieces that were added stay, and those that came from the old map go with it."""
    old = draft.scenario.table
    own = {
        "terrain": tuple(each for each in old.terrain if each.name not in old.without_terrain),
        "zones": tuple(each for each in old.zones if each.name not in old.without_zones),
    }
    table = (WrittenTable() if key else EMPTY_TABLE).model_copy(update=own)
    return _kept_on_table(draft.changed(map=key, table=table))
