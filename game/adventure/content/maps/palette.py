"""The tiles that a map paints with: how each looks, and what it does to its cell."""

from dataclasses import dataclass

from game.adventure.content.maps.markers import light_of
from game.adventure.content.tile_map import Light, TileArt
from game.core.errors import ContentError
from game.packs.pictures import open_picture
from game.packs.problems import Part
from game.packs.tiled.error_context import located_at
from game.packs.tiled.fields import class_of, properties
from game.packs.tiled.map_pictures import MapPictures
from game.packs.tiled.tilesets import (
    FLIPPED_ACROSS,
    FLIPPED_DIAGONALLY,
    FLIPPED_DOWN,
    WITHOUT_FLIP_FLAGS,
    Tilesets,
)

MAX_BRUSHES = 20_000
MAX_IMAGE_BYTES = 16_000_000
MAX_IMAGE_PIXELS = 64_000_000


@dataclass(frozen=True)
class Brush:
    """One tile, flipped one way."""

    number: int
    """Counts from 1, in order of first use."""
    art: TileArt
    stops_feet: bool
    stops_sight: bool
    light: Light | None
    """Yet to be moved to the cell that is painted."""


class Palette:
    def __init__(self, tilesets: Tilesets) -> None:
        self._tilesets = tilesets
        self._brushes: dict[int, Brush] = {}
        self._pictures = MapPictures(open_picture, MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS)

    def art(self) -> tuple[TileArt, ...]:
        return tuple(brush.art for brush in self._brushes.values())

    def images(self) -> dict[str, bytes]:
        return {key: picture.data for key, picture in self._pictures.by_key.items()}

    def brush(self, flagged_gid: int) -> Brush:
        if flagged_gid not in self._brushes:
            if len(self._brushes) == MAX_BRUSHES:
                raise ContentError(f"the map uses more than the limit of {MAX_BRUSHES} different tiles")
            self._brushes[flagged_gid] = self._new_brush(flagged_gid)
        return self._brushes[flagged_gid]

    def _new_brush(self, flagged_gid: int) -> Brush:
        gid = flagged_gid & WITHOUT_FLIP_FLAGS
        tileset = self._tilesets.holding(gid)
        with located_at(Part(tileset.label(gid))):
            picture, area = tileset.picture(gid, self._pictures)
            node = tileset.tile(gid).node
            glow = properties(node, ("light", "colour"))
            is_lit = glow.get("light", "") not in ("", "0")
            light = light_of(glow, "light", (0, 0)) if is_lit else None
        art = TileArt(
            image=picture.key,
            area=area,
            flip_diagonal=bool(flagged_gid & FLIPPED_DIAGONALLY),
            flip_across=bool(flagged_gid & FLIPPED_ACROSS),
            flip_down=bool(flagged_gid & FLIPPED_DOWN),
        )
        kind = class_of(node)
        return Brush(
            len(self._brushes) + 1, art, kind in ("wall", "obstacle"), kind in ("wall", "screen"), light
        )
