"""Drawing marks on the table, in inches. Line weights are in points, whatever the zoom."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal

import pygame
from pygame import FRect

from game.battle.content.table import Circle, Shape
from game.core.plane import Point, ahead, between
from game.ui.battle.table.camera import Camera
from game.ui.kit import theme
from game.ui.kit.layout import least_covering
from game.ui.kit.painter import Painter

Pattern = Literal["solid", "dashed", "dotted"]
_DASHES = {"dashed": (9, 6), "dotted": (2.5, 5)}
"""Ink, then gap."""
_GLAZE_ROWS = 256
_NUDGES = (14, 28, 46, 68, 96, 130)
"""Points that a label may stray from its spots, to keep off ships and other labels."""


@lru_cache(maxsize=2)
def _glaze(width: int) -> pygame.Surface:
    """One shared layer for everything translucent. Anything taller is drawn in bands."""
    return pygame.Surface((width, _GLAZE_ROWS), pygame.SRCALPHA)


@lru_cache(maxsize=48)
def _reticle(radius: int, colour: theme.Rgb, width: int) -> pygame.Surface:
    """The four corners of a square, so that it is not taken for a base's rim."""
    image = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    frame, corner = image.get_rect(), max(2, radius // 5)
    pygame.draw.rect(image, (*theme.SPACE, 200), frame, width + 2, corner + 1)
    pygame.draw.rect(image, colour, frame.inflate(-2, -2), width, corner)
    for gap in (frame.scale_by(1.1, 0.6), frame.scale_by(0.6, 1.1)):
        image.fill((0, 0, 0, 0), gap.clip(frame))
    return image


class Pen:
    def __init__(self, paint: Painter, camera: Camera) -> None:
        self.paint, self.camera = paint, camera
        self.surface = paint.surface
        self.bounds = FRect([side / paint.scale for side in camera.viewport])
        """The view, in points."""
        self.taken: list[pygame.Rect] = []
        """Pixels that labels should keep off."""
        self.call_outs: list[pygame.Rect] = []
        """Pixels that an animation's dice and words have taken."""
        self._waiting: list[tuple[int, Callable[[], object]]] = []

    def arc_points(self, centre: Point, radius: float, first: float = 0, sweep: float = 360) -> list[Point]:
        steps = max(6, min(240, round(math.sqrt(max(0, radius) * self.camera.ppi) * sweep / 50)))
        return [ahead(centre, first + sweep * step / steps, radius) for step in range(steps + 1)]

    def _on_screen(self, path: Sequence[Point]) -> list[Point]:
        (left, top), ppi = self.camera.origin, self.camera.ppi
        return [(left + x * ppi, top + y * ppi) for x, y in path]

    def _stroke(self, start: Point, end: Point, colour: theme.Rgb, width: int) -> None:
        if width > 1 and math.dist(start, end) >= 1:
            pygame.draw.aaline(self.surface, colour, start, end, width)
        else:
            pygame.draw.aaline(self.surface, colour, start, end)

    def line(
        self, path: Sequence[Point], colour: theme.Rgb, weight: float = 1.5, pattern: Pattern = "solid"
    ) -> None:
        width, view = self.paint.length(weight - 0.01), self.surface.get_clip().inflate(8, 8)
        ink, gap = (length * self.paint.scale for length in _DASHES.get(pattern, (0, 0)))
        travelled = 0.0
        for start, end in pairwise(self._on_screen(path)):
            length = math.dist(start, end)
            if length and view.clipline(start, end):
                if not ink:
                    self._stroke(start, end, colour, width)
                    continue
                at = -(travelled % (ink + gap))
                while at <= length:
                    if at + ink > 0:
                        near, far = max(0, at) / length, min(length, at + ink) / length
                        self._stroke(between(start, end, near), between(start, end, far), colour, width)
                    at += ink + gap
            travelled += length

    def ring(
        self, centre: Point, radius: float, colour: theme.Rgb, weight: float = 1.5, pattern: Pattern = "solid"
    ) -> None:
        pixels = radius * self.camera.ppi
        square = pygame.Rect(self.camera.to_screen(centre), (0, 0)).inflate([min(2 * pixels, 1e8) + 16] * 2)
        if not square.colliderect(self.surface.get_clip()):
            return
        if pattern == "solid" and pixels < 2000:
            pygame.draw.aacircle(
                self.surface, colour, self.camera.to_screen(centre), pixels, self.paint.length(weight - 0.01)
            )
        else:
            self.line(self.arc_points(centre, radius), colour, weight, pattern)

    def glowing_ring(self, centre: Point, radius: float, colour: theme.Rgb, strength: float) -> None:
        """Added light, with a sharp outer edge."""
        at, pixels = self.camera.to_screen(centre), radius * self.camera.ppi
        area, band = (
            pygame.Rect(0, 0, 2 * pixels + 4, 2 * pixels + 4).move_to(center=at),
            max(1, round(pixels / 60)),
        )
        for glaze, top in self._glazed(area, pygame.BLEND_RGB_ADD):
            for inner in range(6, 0, -1):
                ink = theme.mix((0, 0, 0), colour, strength * 0.55 ** (inner - 1))
                pygame.draw.circle(glaze, ink, (int(at[0]), int(at[1]) - top), pixels, band * inner)

    def _glazed(self, area: pygame.Rect, flags: int = 0) -> Iterator[tuple[pygame.Surface, int]]:
        """Each band of the area, clear, with its top row. What is drawn on it is then laid on the table."""
        area, glaze = area.clip(self.surface.get_clip()), _glaze(self.surface.width)
        for top in range(area.top, area.bottom, _GLAZE_ROWS):
            part = pygame.Rect(area.x, 0, area.w, min(_GLAZE_ROWS, area.bottom - top))
            glaze.set_clip(part)
            glaze.fill((0, 0, 0, 0), part)
            yield glaze, top
            self.surface.blit(glaze, (area.x, top), part, flags)

    def outline(
        self, shape: Shape, colour: theme.Rgb, weight: float = 1.5, pattern: Pattern = "solid"
    ) -> None:
        if isinstance(shape, Circle):
            self.ring(shape.centre, shape.radius, colour, weight, pattern)
        else:
            self.line([*shape.outline, shape.outline[0]], colour, weight, pattern)

    def tint(self, outline: Sequence[Point], colour: theme.Rgb, alpha: int) -> None:
        corners = self._on_screen(outline)
        xs, ys = zip(*corners, strict=True)
        area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        for glaze, top in self._glazed(area):
            pygame.draw.polygon(glaze, (*colour, alpha), [(x, int(y) - top) for x, y in corners])

    def inches(self, points: float) -> float:
        return points / self.camera.zoom

    def brackets(self, centre: Point, radius: float, colour: theme.Rgb, weight: float = 2) -> None:
        pixels = round(radius * self.camera.ppi) + self.paint.length(min(5, 2 + self.camera.zoom / 6))
        self.stamp(
            _reticle(pixels, colour, self.paint.length(weight if self.camera.zoom >= 12 else weight / 2)),
            centre,
        )

    def stamp(self, image: pygame.Surface, at: Point, flags: int = 0) -> None:
        x, y = self.camera.to_screen(at)
        self.surface.blit(
            image, (round(x - image.width / 2), round(y - image.height / 2)), special_flags=flags
        )

    def _label_box(self, text: str, at: Point) -> FRect:
        box = FRect(0, 0, self.paint.width(text, theme.SMALL_STRONG) + 12, 19)
        box.center = self.camera.to_points(at)
        return box

    def _write(self, text: str, box: FRect, colour: theme.Rgb) -> None:
        self.paint.box(box, (*theme.SPACE, 205), radius=5)
        self.paint.text(text, box, theme.SMALL_STRONG, colour, "centre")
        self.taken.append(self.paint.pixels(box))

    def label(
        self, text: str, at: Point, colour: theme.Rgb, *, rise: float = 0, keep_in_view: bool = False
    ) -> None:
        box = self._label_box(text, at).move(0, -rise)
        self._write(text, box.clamp(self.bounds) if keep_in_view else box, colour)

    def label_later(
        self, text: str, spots: Sequence[Point], colour: theme.Rgb, *, if_room: bool = False
    ) -> None:
        """Once the ships are drawn, it goes at the first clear spot, or else near one."""

        def write() -> None:
            size = self._label_box(text, (0, 0)).size
            box = self.clear_place(size, spots, may_stray=not if_room)
            if box := box or (None if if_room else self._least_covering(size, spots)):
                self._write(text, box, colour)

        self.later(write, rank=2 if if_room else 1)

    def later(self, draw: Callable[[], object], rank: int = 0) -> None:
        """For something that must keep off the ships. The lowest rank has first choice of place."""
        self._waiting.append((rank, draw))

    def place_labels(self) -> None:
        for _, draw in sorted(self._waiting, key=lambda label: label[0]):
            draw()
        self._waiting.clear()

    def _boxes(self, size: Point, spots: Sequence[Point]) -> list[FRect]:
        """For the spots in view, each pushed in from the edge."""
        return [
            FRect(x - size[0] / 2, y - size[1] / 2, *size).clamp(self.bounds)
            for x, y in map(self.camera.to_points, spots)
            if self.bounds.collidepoint(x, y)
        ]

    def _strayed(self, boxes: Sequence[FRect]) -> Iterator[FRect]:
        for far in _NUDGES:
            for box in boxes[:4]:
                for way in (-90, 90, 0, 180, -45, -135, 45, 135):
                    yield box.move(ahead((0, 0), way, far)).clamp(self.bounds)

    def clear_place(self, size: Point, spots: Sequence[Point], *, may_stray: bool = True) -> FRect | None:
        """A box of this size in points that covers nothing, if there is one."""
        boxes = self._boxes(size, spots)
        places = chain(boxes, self._strayed(boxes) if may_stray else ())
        return next((box for box in places if self.paint.pixels(box).collidelist(self.taken) < 0), None)

    def _least_covering(self, size: Point, spots: Sequence[Point]) -> FRect | None:
        boxes = self._boxes(size, spots)
        areas = [self.paint.pixels(box) for box in boxes]
        return boxes[areas.index(least_covering(areas, self.taken))] if boxes else None
