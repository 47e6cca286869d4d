"""Which part of the table is in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.battle.content.table import Table
from game.core.plane import Point, between

_ZOOM_STEP = 1.2
_CLOSEST = 90
"""Points to the inch."""
_CLOSE_UP = 125
"""The same, which is closer than the player can go."""
_MARGIN = 14
_GLIDE_SECONDS = 0.4
_FOLLOWING_INCHES = 2.5
"""The room left round a ship that is followed."""


class View(NamedTuple):
    centre: Point
    level: float
    """Steps of zoom from the whole table."""


@dataclass
class _Glide:
    start: View
    end: View
    seconds: float
    age: float = 0

    @property
    def view(self) -> View:
        share = min(1.0, self.age / self.seconds)
        share = share * share * (3 - 2 * share)
        steps = self.end.level - self.start.level
        # The centre keeps pace with the view's width, or what it closes in on would swing out and back.
        along = (
            (_ZOOM_STEP ** (-steps * share) - 1) / (_ZOOM_STEP**-steps - 1) if abs(steps) > 0.01 else share
        )
        return View(between(self.start.centre, self.end.centre, along), self.start.level + steps * share)


class Camera:
    """It rests only at fixed steps of zoom from the whole table, so that pictures can be kept for each.

    Animations may borrow it, and give the player's view back. A player who moves it has it back at once.
    """

    def __init__(self, table: Table, margin: float = _MARGIN) -> None:
        self._table = table
        self._margin = margin
        self.centre = table.centre
        self.level = 0
        """The player's own, whatever is shown."""
        self.viewport = pygame.Rect(0, 0, 100, 100)
        self.scale = 1.0
        self.ppi = 1.0
        """Pixels to the inch."""
        self.is_steered = False
        """Set when the player moves it. It is not lent again until this is cleared."""
        self._whole_ppi = 1.0
        self._shown_level = 0.0
        self._own_centre: Point | None = None
        """While it is borrowed."""
        self._glide: _Glide | None = None

    def look_through(self, viewport: pygame.Rect, scale: float) -> None:
        self.viewport, self.scale = viewport, scale
        margin, table = 2 * self._margin * scale, self._table
        self._whole_ppi = max(
            0.01, min((viewport.w - margin) / table.width, (viewport.h - margin) / table.height)
        )
        self.level = min(self.level, self._level_within(_CLOSEST * scale))
        self._show(View(self.centre, self._shown_level if self.is_borrowed else self.level))

    def _level_within(self, ppi: float) -> int:
        return max(0, math.floor(math.log(max(ppi, 0.01) / self._whole_ppi, _ZOOM_STEP)))

    def _show(self, view: View) -> None:
        self.centre, self._shown_level = view
        self.ppi = self._whole_ppi * math.pow(_ZOOM_STEP, view.level)

    def _set_level(self, level: int) -> None:
        self._own_centre, self._glide, self.is_steered = None, None, True
        self.level = min(self._level_within(_CLOSEST * self.scale), max(0, level))
        self._show(View(self.centre, self.level))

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
        self._set_level(round(self._shown_level))
        self.centre = self.on_table(at)

    def pan(self, dx: float, dy: float) -> None:
        self.look_at((self.centre[0] + dx / self.ppi, self.centre[1] + dy / self.ppi))

    def zoom_at(self, pixel: Point, steps: int) -> None:
        anchor = self.to_table(pixel)
        self._set_level(round(self._shown_level) + steps)
        moved = self.to_screen(anchor)
        self.pan(moved[0] - pixel[0], moved[1] - pixel[1])
        if self.level == 0 and steps < 0:
            self.show_table()

    def follow_wheel(self, event: pygame.Event, mouse: Point) -> None:
        """`mouse` is in points."""
        if event.pan:
            self.pan(event.pan[0] * self.scale, event.pan[1] * self.scale)
        elif event.zoom:
            self.zoom_at((mouse[0] * self.scale, mouse[1] * self.scale), event.zoom)

    def show_table(self) -> None:
        self._set_level(0)
        self.look_at(self._table.centre)

    def _fitting(self, points: Sequence[Point], margin: float) -> View:
        xs, ys = zip(*points, strict=True)
        wanted = min(
            self.viewport.w / (max(xs) - min(xs) + 2 * margin),
            self.viewport.h / (max(ys) - min(ys) + 2 * margin),
        )
        return View(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), self._level_within(wanted))

    def frame(self, points: Sequence[Point], margin: float = 2) -> None:
        view = self._fitting(points, margin)
        self._set_level(int(view.level))
        self.look_at(view.centre if self.level else self._table.centre)

    def sees(self, at: Point) -> bool:
        edge = -2 * self._margin * self.scale
        return self.viewport.inflate(edge, edge).collidepoint(self.to_screen(at))

    def bring_into_view(self, at: Point, *, at_once: bool = False) -> None:
        """For the player, whose own view this moves."""
        self.give_back(at_once=True)
        if not self.sees(at):
            self._go_to(View(self.on_table(at), self.level), 0 if at_once else _GLIDE_SECONDS)

    @property
    def is_borrowed(self) -> bool:
        return self._own_centre is not None

    @property
    def _goal(self) -> View:
        return self._glide.end if self._glide else View(self.centre, self._shown_level)

    @property
    def goal_ppi(self) -> float:
        """Where the zoom will come to rest."""
        return self._whole_ppi * math.pow(_ZOOM_STEP, self._goal.level)

    @property
    def is_at_own_zoom(self) -> bool:
        return self._shown_level == self.level

    def _go_to(self, view: View, seconds: float) -> None:
        if not seconds:
            self._glide = None
            self._show(view)
        elif view != self._goal:
            self._glide = _Glide(View(self.centre, self._shown_level), view, seconds)

    def _borrow(self, view: View, seconds: float) -> None:
        if not self.is_steered and view != self._goal:
            self._own_centre = self._own_centre or self._goal.centre
            self._go_to(view, seconds)

    def follow(self, points: Sequence[Point], *, at_once: bool = False) -> None:
        """Moves as little as will show these, and draws back only if they do not fit."""
        level = min(self.level, self._fitting(points, _FOLLOWING_INCHES).level)
        ppi, centre = self._whole_ppi * _ZOOM_STEP**level, []
        sides = self._table.width, self._table.height
        for now, along, pixels, side in zip(
            self._goal.centre, zip(*points, strict=True), self.viewport.size, sides, strict=True
        ):
            least, most = max(0, min(along) - _FOLLOWING_INCHES), min(side, max(along) + _FOLLOWING_INCHES)
            centre.append(min(max(now, most - pixels / ppi / 2), least + pixels / ppi / 2))
        self._borrow(View((centre[0], centre[1]), level), 0 if at_once else _GLIDE_SECONDS)

    def close_in(self, points: Sequence[Point], margin: float, seconds: float) -> None:
        centre, level = self._fitting(points, margin)
        self._borrow(View(centre, min(level, self._level_within(_CLOSE_UP * self.scale))), seconds)

    def give_back(self, *, at_once: bool = False) -> None:
        if self._own_centre:
            self._go_to(View(self._own_centre, self.level), 0 if at_once else _GLIDE_SECONDS)
            self._end_loan_if_home()

    def _end_loan_if_home(self) -> None:
        if not self._glide and self._goal == (self._own_centre, self.level):
            self._own_centre = None

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    def update(self, seconds: float) -> None:
        if glide := self._glide:
            glide.age += seconds
            if glide.age < glide.seconds:
                self._show(glide.view)
            else:
                self._go_to(glide.end, 0)
                self._end_loan_if_home()
