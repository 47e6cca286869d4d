"""The editor's left side: the photo, and the tools that point its nose and mend its cut-out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.core.plane import Point, bearing
from game.packs.photos.cutout import MOST_BRIGHTNESS, Cutout
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.menus.miniatures.photo_view import PhotoView
from game.ui.menus.miniatures.photo_work import STRENGTHS, PhotoWork

_TOOLS = {
    "Nose": "Click or drag where its nose points.",
    "Keep": "Paint over any part of the model that was lost.",
    "Erase": "Paint over anything that is not the model.",
    "Patch": "Click a patch of one colour, such as a hole, to cut it away or bring it back.",
    "Sheet": "If the table was taken for the sheet, click the sheet.",
}
_PHOTO = "Photo"
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_KEY_POINTS, _NOSE_DEGREES, _BRIGHTNESS_STEPS = 8, 2, 10


class PhotoTools:
    def __init__(self, current: Callable[[], PhotoWork], use: Callable[[PhotoWork], object]) -> None:
        self._current, self._use = current, use
        self.view = PhotoView()
        self._tool, self._brush = "Nose", 10
        self._last: Point | None = None
        """Where the stroke in hand has got to."""
        self._cursor: Point = (0.5, 0.5)
        """The keyboard's pointer, in shares of the view."""

    def lift(self) -> None:
        self._last = None

    def _change(self, cutout: Cutout) -> None:
        self._use(replace(self._current(), cutout=cutout))

    def _set(self, **changes: Any) -> None:  # noqa: ANN401
        work = self._current()
        self._use(replace(work, settings=replace(work.settings, **changes)))

    def _point(self, heading: float) -> None:
        self._change(replace(self._current().cutout, heading=round(heading) % 360))

    def _choose(self, tool: str) -> None:
        self._tool = tool
        self.view.shows_all |= tool == "Sheet"

    @property
    def _radius(self) -> int:
        return 3 + 2 * self._brush

    def _apply(self, point: Point) -> None:
        cutout, at, last = self._current().cutout, self.view.in_photo(point), self._last
        self._last, (width, height) = at, cutout.photo.size
        if self._tool == "Nose":
            self._point(bearing(self.view.middle, point))
        elif self._tool in ("Keep", "Erase"):
            radius = self._radius / self.view.zoom
            self._change(cutout.brushed(last or at, at, radius, keeps=self._tool == "Keep"))
        elif last or not (0 <= at[0] < width and 0 <= at[1] < height):
            return
        elif self._tool == "Patch":
            self._change(cutout.patch_switched(at))
        else:
            self._set(sheet_at=(at[0] / width, at[1] / height))

    @property
    def _keyboard_pointer(self) -> Point:
        rect, (x, y) = self.view.rect, self._cursor
        return rect.x + x * rect.w, rect.y + y * rect.h

    def take_key(self, gui: Gui, event: pygame.Event) -> bool:
        """While the photo has the focus, the arrows move a pointer over it and Space uses the tool."""
        if event.type != pygame.KEYDOWN or gui.focus != _PHOTO or event.key not in (*_ARROWS, pygame.K_SPACE):
            return False
        if event.key == pygame.K_SPACE:
            self._apply(self._keyboard_pointer)
        else:
            steps = zip(self._cursor, _ARROWS[event.key], self.view.rect.size, strict=True)
            x, y = (min(1, max(0, at + by * _KEY_POINTS / side)) for at, by, side in steps)
            self._cursor = x, y
        return True

    def draw(self, gui: Gui, room: Space) -> None:
        paint, work, view = gui.paint, self._current(), self.view
        tools = Space(room.top(34, gap=4), gap=4)
        for tool, tip in _TOOLS.items():
            look: widgets.Look = "chosen" if tool == self._tool else "plain"
            widgets.button(gui, tools.left(84), tool, partial(self._choose, tool), look=look, tip=tip)
        widgets.toggle(
            gui, tools.right(120), "Whole photo", view.shows_all, partial(setattr, view, "shows_all")
        )
        keys = " Arrows move, and Space presses." * (gui.focus == _PHOTO)
        paint.text(_TOOLS[self._tool] + keys, room.top(22, gap=4), theme.SMALL, theme.MUTED)
        lower, upper = room.bottom(32, gap=4), room.bottom(32)
        view.draw(paint, room.rest, work.cutout)
        is_pointed_at = gui.add(Control(_PHOTO, room.rest, drag=self._apply))
        with paint.clipped(room.rest):
            if work.picture and self._tool == "Nose":
                view.draw_nose(paint, work.cutout.heading)
            has_brush = self._tool in ("Keep", "Erase")
            if gui.focus == _PHOTO:
                view.draw_brush(paint, self._keyboard_pointer, self._radius if has_brush else 4)
            elif is_pointed_at and has_brush:
                view.draw_brush(paint, gui.mouse, self._radius)
        if work.problem and not work.picture:
            box = centred(Space(room.rest).top(110), 560, 84)
            paint.box(box, theme.SOLID_PANEL, theme.BAD)
            paint.paragraph(work.problem, inset(box, 16, 12), align="centre")
        self._draw_settings(gui, columns(upper, 2, gap=28), columns(lower, 2, gap=28))

    def _draw_settings(self, gui: Gui, upper: list[FRect], lower: list[FRect]) -> None:
        cutout, settings = self._current().cutout, self._current().settings

        def slider(rect: FRect, label: str, value: int, most: int, change: Callable[[int], object]) -> None:
            widgets.slider(gui, widgets.labelled(gui, rect, label, rect.w - 96), label, value, most, change)

        slider(upper[0], "Cut away", settings.strength, STRENGTHS, lambda to: self._set(strength=to))
        row = Space(upper[1])
        widgets.stepper(
            gui,
            row.right(170),
            "Turn the nose",
            f"Nose at {cutout.heading:g}°",
            lambda by: self._point(cutout.heading + by * _NOSE_DEGREES),
        )
        widgets.toggle(
            gui,
            row.rest,
            "It has holes",
            settings.has_holes,
            lambda on: self._set(has_holes=on),
            tip="Switch this off if paint of the sheet's colour is cut away.",
        )
        slider(
            lower[0],
            "Brightness",
            round((cutout.brightness - 1) * _BRIGHTNESS_STEPS),
            round((MOST_BRIGHTNESS - 1) * _BRIGHTNESS_STEPS),
            lambda to: self._change(replace(cutout, brightness=1 + to / _BRIGHTNESS_STEPS)),
        )
        slider(lower[1], "Brush size", self._brush, 24, partial(setattr, self, "_brush"))
