"""The photo in the editor: what is cut away is veiled, and an arrow shows the nose."""

import numpy as np
import pygame
from PIL import Image
from pygame import FRect, Vector2

from game.core.plane import Point, ahead
from game.packs.photos.cutout import Cutout
from game.ui.kit import theme
from game.ui.kit.painter import Painter

_VEIL, _VEILED = (96, 70, 140), 0.8
_MARGIN = 1.3


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")


class PhotoView:
    def __init__(self) -> None:
        self.shows_all = False
        self.rect = FRect(0, 0, 1, 1)
        self._model = FRect(0, 0, 1, 1)
        """In the photo's pixels, as is `_shown`."""
        self._shown = FRect(0, 0, 1, 1)
        self._middle: Point = (0, 0)
        self._framed: object = None
        self._kept: tuple[object, pygame.Surface] | None = None
        self._layers: tuple[object, Image.Image, Image.Image] | None = None
        self._drawn: Cutout | None = None

    @property
    def zoom(self) -> float:
        """Points to a pixel of the photo."""
        return self.rect.w / self._shown.w

    def in_photo(self, point: Point) -> Point:
        x, y = (Vector2(point) - self.rect.topleft) / self.zoom + self._shown.topleft
        return x, y

    def on_screen(self, pixel: Point) -> Point:
        x, y = (Vector2(pixel) - self._shown.topleft) * self.zoom + self.rect.topleft
        return x, y

    @property
    def middle(self) -> Point:
        """Of the model, on the screen."""
        return self.on_screen(self._middle)

    def _frame(self, cutout: Cutout, rect: FRect) -> None:
        """By the cut alone, so that the photo holds still under the brush."""
        whole = 0, 0, *cutout.photo.size
        if self._framed is not cutout.cut:
            left, top, right, bottom = cutout.cut.getbbox() or whole
            self._framed, self._model = cutout.cut, FRect(left, top, right - left, bottom - top)
            ys, xs = np.nonzero(np.asarray(cutout.cut))
            self._middle = (float(xs.mean()), float(ys.mean())) if len(xs) else self._model.center
        wanted = FRect(whole) if self.shows_all else self._model.scale_by(_MARGIN)
        self.rect, self._shown = rect, rect.scale_by(max(wanted.w / rect.w, wanted.h / rect.h))
        self._shown.center = wanted.center

    def _scaled(self, image: Image.Image, size: tuple[int, int]) -> Image.Image:
        box = self._shown.left, self._shown.top, self._shown.right, self._shown.bottom
        return image.transform(size, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)

    def draw(self, paint: Painter, rect: FRect, cutout: Cutout) -> None:
        self._frame(cutout, rect)
        area = paint.pixels(rect)
        # Pictures are compared by their pixels, so each is named by its id, and kept alive beside that.
        view = id(cutout.photo), tuple(self._shown), area.size
        if not self._layers or self._layers[0] != view:
            photo = self._scaled(cutout.photo, area.size)
            self._layers = view, photo, Image.blend(photo, Image.new("RGB", area.size, _VEIL), _VEILED)
        version = view, id(cutout.cut), id(cutout.brushwork)
        if not self._kept or self._kept[0] != version:
            mixed = Image.composite(self._layers[1], self._layers[2], self._scaled(cutout.alpha, area.size))
            self._kept, self._drawn = (version, surface_of(mixed)), cutout
        paint.surface.blit(self._kept[1], area)

    def draw_nose(self, paint: Painter, heading: float) -> None:
        around = FRect(self.on_screen(self._model.topleft), Vector2(self._model.size) * self.zoom)
        edge = around.inflate(70, 70).clip(self.rect.inflate(-16, -16))
        tip = (edge.clipline(self.middle, ahead(self.middle, heading, 2 * edge.w + edge.h)) or [self.middle])[
            -1
        ]
        head = [
            tip,
            ahead(tip, heading + 152, 28),
            ahead(tip, heading + 180, 19),
            ahead(tip, heading - 152, 28),
        ]
        corners, middle = [Vector2(each) * paint.scale for each in head], Vector2(self.middle) * paint.scale
        for colour, weight in ((theme.SPACE, 4), (theme.GOLD, 2)):
            pygame.draw.aaline(paint.surface, colour, middle, corners[2], paint.length(weight))
            pygame.draw.aacircle(paint.surface, colour, middle, paint.length(weight + 2))
        pygame.draw.polygon(paint.surface, theme.GOLD, corners)
        pygame.draw.aalines(paint.surface, theme.SPACE, True, corners)

    def draw_brush(self, paint: Painter, at: Point, radius: float) -> None:
        for colour, more in ((theme.SPACE, 1), (theme.WHITE, 0)):
            pygame.draw.aacircle(
                paint.surface, colour, Vector2(at) * paint.scale, paint.length(radius) + more, 1
            )
