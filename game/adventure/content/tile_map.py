"""A place's ground, copied out of a Tiled map."""

from typing import Annotated, Literal

from pydantic import Field

from game.core.model import Model
from game.packs.schema import Colour, Id

MAX_TILES_A_SIDE = 200
Tile = tuple[int, int]
_Nudge = Annotated[float, Field(ge=-0.5, le=0.5)]

FLOOR, WALL, OBSTACLE, SCREEN, VOID = ".", "#", "o", "~", " "
"""A wall stops feet and sight, an obstacle only feet, and a screen only sight. Void has no tile at all."""


class TileArt(Model):
    image: str
    """A key of the adventure's images."""
    area: tuple[int, int, int, int]
    """Left, top, width and height in that image."""
    flip_diagonal: bool = False
    """Applied first, as in Tiled."""
    flip_across: bool = False
    flip_down: bool = False


class Light(Model):
    at: Tile
    radius: int = Field(ge=1, le=20)
    colour: Colour = "#ffd9a0"


class Marker(Model):
    """An object on the map. Its name says which spot, thing or creature it is."""

    kind: Literal["spot", "thing", "creature"]
    number: int
    """Tiled's object ID, which is unique within a map."""
    name: Id
    tiles: tuple[Tile, ...] = Field(min_length=1)
    """The tiles whose centres a rectangle covers, a point's one tile, or a patrol's corners in order."""
    facing: int = 90
    """In degrees: 0 is to the right, and 90 is down."""
    tag: Id | None = None
    """Tells one creature from others of its kind."""


class TileMap(Model):
    width: int = Field(ge=1, le=MAX_TILES_A_SIDE)
    height: int = Field(ge=1, le=MAX_TILES_A_SIDE)
    ground: tuple[str, ...]
    """A row of letters for each row of tiles."""
    art: tuple[TileArt, ...] = ()
    layers: tuple[tuple[int, ...], ...] = ()
    """Bottom first, row after row. 0 is no tile, and 1 is the first of `art`."""
    nudges: dict[int, tuple[_Nudge, _Nudge]] = Field(default_factory=dict)
    """For a layer that is drawn off the grid, by its index: how far right and down, in tiles."""
    lights: tuple[Light, ...] = ()
    markers: tuple[Marker, ...] = ()
