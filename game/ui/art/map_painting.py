"""Drawing any part of a map's painting at any scale.

Pillow does the scaling, since it can take a fraction of a pixel, and parts that are drawn apart must meet.
"""

import base64
import math
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.battle.content.painting import UNTINTED, Painting, Rgba, Stamp, StampLayer, TileLayer
from game.core.errors import ContentError
from game.core.plane import Point
from game.packs.pictures import decoded
from game.ui.art.pixel_lru import PixelLru, area_of

if TYPE_CHECKING:
    from PIL.Image import Image

_SKETCH_SIDE = 640
_LARGEST_KEPT = 256 * 256
"""Pixels. Only the visible part of a larger cutout is scaled."""
_PIXEL_ART_SIDE = 64
"""A cutout no larger than this keeps hard pixels when it is much enlarged."""


class PaintingArt:
    def __init__(self, painting: Painting) -> None:
        self._painting = painting
        self._pictures: dict[int, Image | None] = {}
        self._sources: PixelLru[Image] = PixelLru(12_000_000, lambda image: image.width * image.height)
        self._scaled: PixelLru[pygame.Surface] = PixelLru(2_000_000, lambda image: area_of(image) + 64)
        self._numbers = {layer: layer.numbers() for layer in painting.layers if isinstance(layer, TileLayer)}
        self._boxes = np.array([(0, 0, 0, 0), *(each.box for each in painting.cutouts)], float)
        """By a cell's number."""
        self._reach = {
            layer: (boxes[:, :2].min(axis=0), (boxes[:, :2] + boxes[:, 2:]).max(axis=0))
            for layer, numbers in self._numbers.items()
            for boxes in [self._boxes[np.unique(numbers)]]
        }
        """How far each layer's tiles stretch from their cells' corners."""

    def _whole(self, table: pygame.Rect, ppi: float) -> tuple[pygame.Rect, Point]:
        """Where the painting lies, and screen pixels to one of the map's."""
        (across, down), (width, height) = self._painting.inches_per_pixel, self._painting.size
        scale = across * ppi, down * ppi
        return pygame.Rect(table.topleft, (round(width * scale[0]), round(height * scale[1]))), scale

    def draw(self, surface: pygame.Surface, table: pygame.Rect, ppi: float) -> None:
        """`table` is where the whole table lies on the surface, and may be far larger."""
        whole, scale = self._whole(table, ppi)
        if not (seen := whole.clip(table).clip(surface.get_rect())):
            return
        target, view = surface.subsurface(seen), seen.move(-table.x, -table.y)
        if self._painting.background:
            wash = pygame.Surface(view.size, pygame.SRCALPHA)
            wash.fill(self._painting.background)
            target.blit(wash)
        for layer in self._painting.layers:
            if isinstance(layer, StampLayer):
                for stamp in layer.stamps:
                    self._draw_stamp(target, view, scale, stamp, layer.tint)
            else:
                self._draw_tiles(target, view, scale, layer)

    def sketch(self, surface: pygame.Surface, table: pygame.Rect, ppi: float) -> None:
        """As `draw`, but coarse and quick."""
        whole, small = self._whole(table, ppi)[0], self._small
        if not (seen := whole.clip(table).clip(surface.get_rect())):
            return
        across, down = whole.w / small.width, whole.h / small.height
        left, top = int((seen.x - whole.x) / across), int((seen.y - whole.y) / down)
        part = pygame.Rect(left, top, seen.w / across + 2, seen.h / down + 2).clip(small.get_rect())
        size = math.ceil(part.w * across), math.ceil(part.h * down)
        at = whole.x - seen.x + int(left * across), whole.y - seen.y + int(top * down)
        surface.subsurface(seen).blit(pygame.transform.scale(small.subsurface(part), size), at)

    @cached_property
    def _small(self) -> pygame.Surface:
        (across, down), (width, height) = self._painting.inches_per_pixel, self._painting.size
        ppi = _SKETCH_SIDE / max(width * across, height * down)
        size = max(1, round(width * across * ppi)), max(1, round(height * down * ppi))
        small = pygame.Surface(size, pygame.SRCALPHA)
        self.draw(small, small.get_rect(), ppi)
        return small

    def _draw_tiles(self, target: pygame.Surface, view: pygame.Rect, scale: Point, layer: TileLayer) -> None:
        (least, most), zoom = self._reach[layer], np.array(scale)
        counts = layer.columns, layer.rows
        first = np.floor((view.topleft / zoom - layer.at - most) / layer.cell).clip(0, counts).astype(int)
        last = np.ceil((view.bottomright / zoom - layer.at - least) / layer.cell).clip(0, counts).astype(int)
        numbers = self._numbers[layer][first[1] : last[1], first[0] : last[0]]
        rows, columns = numbers.nonzero()
        order = np.lexsort((-columns if layer.leftwards else columns, -rows if layer.upwards else rows))
        rows, columns = rows[order], columns[order]
        used = numbers[rows, columns]
        corners = (np.stack([columns, rows], axis=1) + first) * layer.cell + layer.at + self._boxes[used, :2]
        # Both edges are rounded, and never the size, so that neighbours meet.
        starts = np.floor(corners * zoom + 0.5).astype(int)
        sizes = np.floor((corners + self._boxes[used, 2:]) * zoom + 0.5).astype(int) - starts
        rects = np.column_stack([used.astype(int) - 1, starts - view.topleft, sizes])[(sizes > 0).all(axis=1)]
        for cutout, x, y, width, height in rects.tolist():
            self._draw_upright(target, cutout, (x, y, width, height), layer.tint)

    def _draw_stamp(
        self, target: pygame.Surface, view: pygame.Rect, scale: Point, stamp: Stamp, tint: Rgba
    ) -> None:
        left, top, width, height = self._painting.cutouts[stamp.cutout].box
        turn = complex(math.cos(math.radians(stamp.rotation)), math.sin(math.radians(stamp.rotation)))
        origin = complex(*stamp.at) + complex(left, top) * turn
        corners = [origin + corner * turn for corner in (0, width, height * 1j, width + height * 1j)]
        xs = [math.floor(corner.real * scale[0] + 0.5) - view.x for corner in corners]
        ys = [math.floor(corner.imag * scale[1] + 0.5) - view.y for corner in corners]
        bounds = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        if not (seen := _seen(target, bounds)):
            return
        tint = *tint[:3], round(tint[3] * stamp.opacity)
        if not stamp.rotation % 360:
            self._draw_upright(target, stamp.cutout, bounds, tint)
        elif source := self._source(stamp.cutout, width * max(scale), height * max(scale)):
            from PIL.Image import Resampling, Transform

            # Where in the source the corner of what is seen lies, and a step across and down from it.
            start = (complex((view.x + seen.x) / scale[0], (view.y + seen.y) / scale[1]) - origin) / turn
            steps = 1 / scale[0] / turn, 1j / scale[1] / turn, start
            matrix = [each.real * source.width / width for each in steps]
            matrix += [each.imag * source.height / height for each in steps]
            turned = source.transform(seen.size, Transform.AFFINE, matrix, Resampling.BILINEAR)
            target.blit(_surface(turned, tint), seen)

    def _draw_upright(
        self, target: pygame.Surface, cutout: int, rect: tuple[int, int, int, int], tint: Rgba
    ) -> None:
        x, y, width, height = rect
        if width * height <= _LARGEST_KEPT:
            key = cutout, width, height, tint
            if (image := self._scaled.get(key)) is None:
                image = self._scaled.keep(key, self._part(cutout, rect[2:], (0, 0, width, height), tint))
            if -width < x < target.width and -height < y < target.height:
                target.blit(image, (x, y))
        elif seen := _seen(target, rect):
            target.blit(self._part(cutout, rect[2:], (seen.x - x, seen.y - y, *seen.size), tint), seen)

    def _part(
        self, cutout: int, size: tuple[int, int], part: tuple[int, int, int, int], tint: Rgba
    ) -> pygame.Surface:
        """Of a cutout that is scaled to `size`."""
        from PIL.Image import Resampling

        if (source := self._source(cutout, *size)) is None:
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        x, y, width, height = part
        box = (
            x * source.width / size[0],
            y * source.height / size[1],
            (x + width) * source.width / size[0],
            (y + height) * source.height / size[1],
        )
        is_hard = max(source.size) <= _PIXEL_ART_SIDE and size[0] >= 2 * source.width
        return _surface(
            source.resize((width, height), Resampling.NEAREST if is_hard else Resampling.BILINEAR, box), tint
        )

    def _source(self, index: int, width: float, height: float) -> "Image | None":
        """A cutout, flipped, and halved for as long as that leaves it larger than it is drawn."""
        from PIL.Image import Transpose

        cutout = self._painting.cutouts[index]
        left, top, across, down = cutout.area
        shrinkage = (
            min(across, down) / max(width, height, 1)
            if cutout.flip_diagonal
            else min(across / max(width, 1), down / max(height, 1))
        )
        factor = 1 << max(0, math.floor(math.log2(shrinkage)))
        flips = {
            Transpose.TRANSPOSE: cutout.flip_diagonal,
            Transpose.FLIP_LEFT_RIGHT: cutout.flip_across,
            Transpose.FLIP_TOP_BOTTOM: cutout.flip_down,
        }
        key = cutout.picture, cutout.area, factor, *flips.values()
        if (image := self._sources.get(key)) is not None:
            return image
        if (picture := self._picture(cutout.picture)) is None:
            return None
        image, box = picture, (left, top, left + across, top + down)
        if factor > 1:
            image = picture.reduce(factor, box)
        elif (across, down) != picture.size:
            image = picture.crop(box)
        for flip in filter(flips.get, flips):
            image = image.transpose(flip)
        return image if image is picture else self._sources.keep(key, image)

    def _picture(self, index: int) -> "Image | None":
        """With its alpha multiplied in, which Pillow would otherwise do to all of it for each part."""
        if index not in self._pictures:
            self._pictures[index] = None
            with suppress(ContentError):  # only its header and checksums were read with the map
                self._pictures[index] = decoded(base64.b64decode(self._painting.pictures[index])).convert(
                    "RGBa"
                )
        return self._pictures[index]


def _seen(target: pygame.Surface, rect: tuple[int, int, int, int]) -> pygame.Rect | None:
    """`rect` may be too large for a Rect."""
    left, top = max(0, rect[0]), max(0, rect[1])
    right, bottom = min(target.width, rect[0] + rect[2]), min(target.height, rect[1] + rect[3])
    return pygame.Rect(left, top, right - left, bottom - top) if left < right and top < bottom else None


def _surface(image: "Image", tint: Rgba) -> pygame.Surface:
    surface = pygame.Surface(image.size, pygame.SRCALPHA)
    surface.blit(pygame.image.frombuffer(image.convert("RGBA").tobytes(), image.size, "RGBA"))
    if tint != UNTINTED:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=1)
def art_of(painting: Painting) -> PaintingArt:
    """The table, its minimap and the preview before it share one set of decoded pictures."""
    return PaintingArt(painting)
