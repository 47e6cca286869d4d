"""What an object means on the table: terrain, a deployment zone or a named zone."""

from typing import get_args

from pytmx import TiledObject

from game.battle.content.table import Circle, Deployment, Look, Shape, Terrain, Zone
from game.core.errors import ContentError
from game.packs.schema import MAX_PLAYERS, suggestion, tidy
from game.packs.tiled.fields import without_alpha

Piece = Terrain | Deployment | Zone

UNNAMED = {"solid": "Obstacle", "cover": "Cover"}
"""For terrain with no look to be named after."""


def piece_of(drawn: TiledObject, shape: Shape, *, is_painted: bool = False) -> Piece:
    match drawn.type:
        case "deploy":
            return _deployment(drawn, shape)
        case "zone":
            return _zone(drawn, shape)
        case _:
            return _terrain(drawn, shape, is_painted)


def _deployment(drawn: TiledObject, shape: Shape) -> Deployment:
    player = drawn.properties.get("player")
    if player not in [str(seat) for seat in range(1, MAX_PLAYERS + 1)]:
        found = "it has none" if player is None else f"found {player[:40]!r}"
        raise ContentError(
            f"a deployment zone needs the custom property `player`, from 1 to {MAX_PLAYERS} ({found})"
        )
    return Deployment(player=int(player), shape=shape)


def _zone(drawn: TiledObject, shape: Shape) -> Zone:
    if not tidy(drawn.name):
        raise ContentError("a zone needs a name for scenarios to call it by; set its Name")
    return Zone(name=drawn.name, shape=shape)


def _terrain(drawn: TiledObject, shape: Shape, is_painted: bool) -> Terrain:
    look = drawn.properties.get("look", "none" if is_painted else usual_look(drawn.type, shape)).lower()
    if look not in get_args(Look):
        raise ContentError(f"unknown look `{look[:40]}`; {suggestion(look, get_args(Look))}")
    colour = drawn.properties.get("colour")
    return Terrain(
        name=tidy(drawn.name) or (UNNAMED[drawn.type] if look == "none" else look.capitalize()),
        effect=drawn.type,
        shape=shape,
        look=look,
        colour=colour and without_alpha(colour),
        seed=drawn.properties.get("seed", drawn.id),
    )


def usual_look(effect: str, shape: Shape) -> Look:
    if effect == "cover":
        return "asteroids"
    return "planet" if isinstance(shape, Circle) else "station"
