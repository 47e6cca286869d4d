"""A table for each system: its kind of battle's, with terrain that is the same from both ends."""

import math
from random import Random

from game.battle.content.scenario_placement import WrittenTable, WrittenTerrain
from game.battle.content.table import Circle, Polygon, Shape, Table, Terrain
from game.campaign.content.battles import BattleKind, Feature, TerrainKind
from game.core.plane import Point, ahead

_TRIES = 400
_CORNERS = 12
_PASSAGE = 2.4
"""Inches between solid pieces, which lets a dreadnought through."""


def _cut_to(table: Table, piece: Terrain) -> Terrain:
    """The art of a planet's limb or of the ring is made for an arc that the table's edge closes."""
    shape = piece.shape
    if piece.look not in ("limb", "ring") or not isinstance(shape, Circle):
        return piece
    away = math.degrees(math.atan2(shape.centre[1] - table.centre[1], shape.centre[0] - table.centre[0]))
    rim = (ahead(shape.centre, away + step, shape.radius) for step in range(0, 360, 1))
    arc = [(round(x, 2), round(y, 2)) for x, y in rim if 0 <= x <= table.width and 0 <= y <= table.height]
    if not 3 <= len(arc) < 180:
        return piece

    def on_edge(point: Point) -> Point:
        x, y = point
        return min(
            ((0.0, y), (table.width, y), (x, 0.0), (x, table.height)), key=lambda at: math.dist(at, point)
        )

    outline = dict.fromkeys((on_edge(arc[0]), *arc[1:-1], on_edge(arc[-1])))
    return piece.model_copy(update={"shape": Polygon(outline=tuple(outline))})


def written_table(written: WrittenTable) -> Table:
    table = written.laid_over(Table())
    return table.model_copy(update={"terrain": tuple(_cut_to(table, each) for each in table.terrain)})


def _pair(feature: Feature, table: Table, at: Point, radius: float, random: Random) -> list[Terrain]:
    seed, turn = random.randrange(1_000_000), random.uniform(0, 360)
    spokes = [
        radius * random.uniform(0.85, 1) * (1 - 0.3 * abs(math.sin(math.tau * n / _CORNERS)))
        for n in range(_CORNERS)
    ]
    pieces = []
    for half, centre in enumerate((at, (table.width - at[0], table.height - at[1]))):
        piece = WrittenTerrain(
            name=feature.name,
            look=feature.look,
            at=centre,
            radius=radius,
            colour=feature.colour,
            seed=seed + half,
        ).piece
        if piece.effect == "cover":
            corners = (
                ahead(centre, turn + 180 * half + 360 * n / _CORNERS, each) for n, each in enumerate(spokes)
            )
            outline = tuple((round(x, 2), round(y, 2)) for x, y in corners)
            piece = piece.model_copy(update={"shape": Polygon(outline=outline)})
        pieces.append(piece)
    return pieces


def _has_room(table: Table, clear: list[Shape], piece: Terrain, radius: float) -> bool:
    def gap(shape: Shape) -> float:
        return -shape.depth(piece.shape.centre) - radius

    if piece.effect == "cover":
        return all(gap(other.shape) > -0.2 for other in table.terrain)
    return all(gap(shape) > 0.2 for shape in clear) and all(
        gap(other.shape) > (_PASSAGE if other.effect == "solid" else 0) for other in table.terrain
    )


def system_table(name: str, battle: BattleKind, terrain: TerrainKind, random: Random) -> Table:
    """A feature that finds no room is left out."""
    table = written_table(battle.table).model_copy(update={"name": name, "description": terrain.name})
    clear: list[Shape] = [each.shape for each in table.zones] + [each.shape for each in table.deployments]
    clear += [each.shape for each in battle.keep_clear]
    for feature in (each for each in terrain.features for _ in range(each.pairs)):
        for _ in range(_TRIES):
            radius = round(random.uniform(*feature.radius), 2)
            x, y = (
                random.uniform(table.width / 5, table.width / 2),
                random.uniform(radius, table.height - radius),
            )
            pair = _pair(feature, table, (round(x, 2), round(y, 2)), radius, random)
            are_apart = math.dist((x, y), table.centre) > radius + _PASSAGE / 2
            if are_apart and all(_has_room(table, clear, piece, radius) for piece in pair):
                table = table.model_copy(update={"terrain": (*table.terrain, *pair)})
                break
    return table
