"""Which part of the table is in view."""

import math
from collections.abc import Sequence

import pygame

from game.battle.content.table import Table
from game.core.plane import Point, between

_ZOOM_STEP = 1.2
_CLOSEST = 90
"""Points to the inch."""
_MARGIN = 14


class Camera:
    """Zoom goes through fixed steps from the whole table, so that pictures can be kept for each."""

    def __init__(self, table: Table, margin: float = _MARGIN) -> None:
        self._table = table
        self._margin = margin
        self.centre = table.centre
        self.level = 0
        self.viewport = pygame.Rect(0, 0, 100, 100)
        self.scale = 1.0
        self.ppi = 1.0
        """Pixels to the inch."""
        self._goal: Point | None = None

    def look_through(self, viewport: pygame.Rect, scale: float) -> None:
        self.viewport, self.scale = viewport, scale
        self._set_level(self.level)

    def _set_level(self, level: int) -> None:
        margin, table = 2 * self._margin * self.scale, self._table
        whole = max(
            0.01, min((self.viewport.w - margin) / table.width, (self.viewport.h - margin) / table.height)
        )
        closest = max(0, int(math.log(_CLOSEST * self.scale / whole, _ZOOM_STEP)))
        self.level = min(closest, max(0, level))
        self.ppi = whole * _ZOOM_STEP**self.level

    @property
    def zoom(self) -> float:
        """Points to the inch, which decides how much detail is legible."""
        return self.ppi / self.scale

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the table's corner. It is whole, so that everything pans in step."""
        x, y = self.viewport.center
        return round(x - self.centre[0] * self.ppi), round(y - self.centre[1] * self.ppi)

    def show_pixels(self, area: pygame.Rect) -> None:
        """Look at this part of the table, in pixels from its corner, on a surface of just that size."""
        self.viewport = pygame.Rect((0, 0), area.size)
        self.centre = area.centerx / self.ppi, area.centery / self.ppi

    def to_screen(self, at: Point) -> Point:
        x, y = self.origin
        return x + at[0] * self.ppi, y + at[1] * self.ppi

    def to_points(self, at: Point) -> Point:
        x, y = self.to_screen(at)
        return x / self.scale, y / self.scale

    def to_table(self, pixel: Point) -> Point:
        x, y = self.origin
        return (pixel[0] - x) / self.ppi, (pixel[1] - y) / self.ppi

    def on_table(self, at: Point) -> Point:
        return min(max(at[0], 0), self._table.width), min(max(at[1], 0), self._table.height)

    def in_view(self, at: Point) -> Point:
        """The nearest point that is."""
        (x, y), view = self.to_screen(at), self.viewport.inflate(-2, -2)
        return self.to_table((min(max(x, view.left), view.right), min(max(y, view.top), view.bottom)))

    def look_at(self, at: Point) -> None:
        self.centre, self._goal = self.on_table(at), None

    def pan(self, dx: float, dy: float) -> None:
        self.look_at((self.centre[0] + dx / self.ppi, self.centre[1] + dy / self.ppi))

    def zoom_at(self, pixel: Point, steps: int) -> None:
        anchor = self.to_table(pixel)
        self._set_level(self.level + steps)
        moved = self.to_screen(anchor)
        self.pan(moved[0] - pixel[0], moved[1] - pixel[1])
        if self.level == 0 and steps < 0:
            self.show_table()

    def show_table(self) -> None:
        self._set_level(0)
        self.look_at(self._table.centre)

    def frame(self, points: Sequence[Point], margin: float = 2) -> None:
        xs, ys = zip(*points, strict=True)
        wanted = min(
            self.viewport.w / (max(xs) - min(xs) + 2 * margin),
            self.viewport.h / (max(ys) - min(ys) + 2 * margin),
        )
        self._set_level(self.level + math.floor(math.log(wanted / self.ppi, _ZOOM_STEP)))
        self.look_at(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2) if self.level else self._table.centre)

    def sees(self, at: Point) -> bool:
        edge = -2 * self._margin * self.scale
        return self.viewport.inflate(edge, edge).collidepoint(self.to_screen(at))

    def bring_into_view(self, at: Point, *, at_once: bool = False) -> None:
        if self.sees(at):
            return
        if at_once:
            self.look_at(at)
        else:
            self._goal = self.on_table(at)

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    def update(self, seconds: float) -> None:
        if self._goal:
            self.centre = between(self.centre, self._goal, min(1.0, seconds * 9))
            if math.dist(self.centre, self._goal) * self.ppi < 1:
                self._goal = None
