"""The tiles that a map paints with: how each looks, and what it does to its cell."""

from dataclasses import dataclass
from pathlib import Path

from pytmx.pytmx import decode_gid

from game.adventure.content.maps.markers import light_of
from game.adventure.content.tile_map import Light, TileArt
from game.core.errors import ContentError
from game.packs.problems import Part
from game.packs.tiled.error_context import located_at
from game.packs.tiled.fields import class_of, properties
from game.packs.tiled.png import Png, open_png
from game.packs.tiled.tilesets import WITHOUT_FLIP_FLAGS, Tilesets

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
        self._pngs: dict[Path, Png] = {}
        self._bytes = self._pixels = 0

    def art(self) -> tuple[TileArt, ...]:
        return tuple(brush.art for brush in self._brushes.values())

    def images(self) -> dict[str, bytes]:
        return {png.key: png.data for png in self._pngs.values()}

    def brush(self, flagged_gid: int) -> Brush:
        if flagged_gid not in self._brushes:
            if len(self._brushes) == MAX_BRUSHES:
                raise ContentError(f"the map uses more than the limit of {MAX_BRUSHES} different tiles")
            self._brushes[flagged_gid] = self._new_brush(flagged_gid)
        return self._brushes[flagged_gid]

    def _new_brush(self, flagged_gid: int) -> Brush:
        # pytmx leaves the fourth flag, which only hexagonal maps mean anything by, in the ID.
        gid, flips = flagged_gid & WITHOUT_FLIP_FLAGS, decode_gid(flagged_gid)[1]
        tileset = self._tilesets.holding(gid)
        with located_at(Part(tileset.label(gid))):
            png, area = tileset.picture(gid, self._open)
            node = tileset.tile(gid).node
            glow = properties(node, ("light", "colour"))
            is_lit = glow.get("light", "") not in ("", "0")
            light = light_of(glow, "light", (0, 0)) if is_lit else None
        art = TileArt(
            image=png.key,
            area=area,
            flip_diagonal=flips.flipped_diagonally,
            flip_across=flips.flipped_horizontally,
            flip_down=flips.flipped_vertically,
        )
        kind = class_of(node)
        return Brush(
            len(self._brushes) + 1, art, kind in ("wall", "obstacle"), kind in ("wall", "screen"), light
        )

    def _open(self, path: Path) -> Png:
        if path not in self._pngs:
            png = self._pngs[path] = open_png(path)
            self._bytes += len(png.data)
            self._pixels += png.width * png.height
            if self._bytes > MAX_IMAGE_BYTES or self._pixels > MAX_IMAGE_PIXELS:
                raise ContentError(
                    f"the map's images pass the limit of {MAX_IMAGE_BYTES // 1_000_000} MB or "
                    f"{MAX_IMAGE_PIXELS // 1_000_000} million pixels in all"
                )
        return self._pngs[path]
