"""From a map's artwork to the painting that a table carries."""

import base64
import math
from collections.abc import Collection
from xml.etree.ElementTree import Element

import numpy as np

from game.battle.content.maps.artwork import MAX_TILES, Artwork, Brush, Pictures, Tiles, check_limit
from game.battle.content.maps.frame import Frame
from game.battle.content.painting import Cutout, Painting, Stamp, StampLayer, TileLayer
from game.packs.tiled.error_context import located_at, part_of
from game.packs.tiled.fields import colour
from game.packs.tiled.tilesets import FLIPPED_ACROSS, FLIPPED_DIAGONALLY, FLIPPED_DOWN

MAX_COATS = 100
"""How many times over the painting may cover the table, which is what drawing it costs."""


def painting_of(
    root: Element, artwork: Artwork, frame: Frame, left_out: Collection[Element]
) -> Painting | None:
    """None if nothing shows. `left_out` are the tile objects that the game makes its own art for."""
    painter, layers = _Painter(root, frame, left_out), []
    for each in artwork.layers:
        with located_at(part_of(each.layer.node)):
            if each.layer.tint()[3] and (layer := painter.layer(each)):
                layers.append(layer)
    if not layers:
        return None
    return Painting(
        inches_per_pixel=frame.inches_per_pixel,
        size=frame.size,
        background=colour(root, "backgroundcolor"),
        pictures=tuple(base64.b64encode(data).decode() for data in painter.pictures),
        cutouts=tuple(painter.cutouts),
        layers=tuple(layers),
    )


class _Painter:
    def __init__(self, root: Element, frame: Frame, left_out: Collection[Element]) -> None:
        self.pictures: dict[bytes, int] = {}
        self.cutouts: dict[Cutout, int] = {}
        self._order, self._frame, self._left_out = root.get("renderorder", ""), frame, left_out
        self._coats, self._count = 0.0, 0

    def layer(self, found: Tiles | Pictures) -> TileLayer | StampLayer | None:
        if isinstance(found, Tiles):
            return self._tiles(found)
        return self._repeated(found) if any(found.repeats) else self._stamps(found)

    def _cutout(self, brush: Brush, times: int = 1) -> int:
        assert brush.source
        (picture, area), (width, height) = brush.source, self._frame.size
        self._coats += times * min(1, brush.box[2] / width) * min(1, brush.box[3] / height)
        check_limit(self._coats, MAX_COATS, "coats of paint over the table, with the layers below it")
        cutout = Cutout(
            picture=self.pictures.setdefault(picture.data, len(self.pictures)),
            area=area,
            box=brush.box,
            flip_diagonal=bool(brush.flagged_gid & FLIPPED_DIAGONALLY),
            flip_across=bool(brush.flagged_gid & FLIPPED_ACROSS),
            flip_down=bool(brush.flagged_gid & FLIPPED_DOWN),
        )
        return self.cutouts.setdefault(cutout, len(self.cutouts))

    def _tiles(self, tiles: Tiles) -> TileLayer | None:
        gids, places, counts = np.unique(tiles.grid.gids, return_inverse=True, return_counts=True)
        numbers = [
            self._cutout(brush, count) + 1 if (brush := tiles.brushes.get(gid)) and brush.source else 0
            for gid, count in zip(gids.tolist(), counts.tolist(), strict=True)
        ]
        if not any(numbers):
            return None
        return TileLayer(
            tint=tiles.layer.tint(),
            at=self._frame.moved(tiles.at),
            cell=self._frame.cell,
            columns=tiles.grid.gids.shape[1],
            rows=tiles.grid.gids.shape[0],
            cells=TileLayer.packed(np.array(numbers, np.uint16)[places]),
            leftwards=self._order.startswith("left"),
            upwards=self._order.endswith("up"),
        )

    def _repeated(self, pictures: Pictures) -> TileLayer:
        (placed,) = pictures.placed
        at, counts, cell = list(self._frame.moved(placed.at)), [1, 1], placed.brush.natural
        for axis in (axis for axis in (0, 1) if pictures.repeats[axis]):
            at[axis] = -(-at[axis] % cell[axis])
            counts[axis] = math.ceil((self._frame.size[axis] - at[axis]) / cell[axis])
        self._count += (count := counts[0] * counts[1])
        check_limit(self._count, MAX_TILES, "repeats of a picture; use a larger one")
        return TileLayer(
            tint=pictures.layer.tint(),
            at=(at[0], at[1]),
            cell=cell,
            columns=counts[0],
            rows=counts[1],
            cells=TileLayer.packed(np.full(count, self._cutout(placed.brush, count) + 1, np.uint16)),
        )

    def _stamps(self, pictures: Pictures) -> StampLayer | None:
        stamps = tuple(
            Stamp(
                cutout=self._cutout(each.brush),
                at=self._frame.moved(each.at),
                rotation=each.rotation,
                opacity=each.opacity,
            )
            for each in pictures.placed
            if each.brush.source and each.node not in self._left_out
        )
        return StampLayer(tint=pictures.layer.tint(), stamps=stamps) if stamps else None
