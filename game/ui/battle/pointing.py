"""Turning the mouse and the keys into one pointer on the table, with clicks, drags and boxes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame import FRect

from game.battle.model.ship import Ship
from game.core.plane import Point, bearing
from game.ui.battle.controller import BattleController
from game.ui.battle.intent import Intent, Pointer
from game.ui.battle.table.pen import Pen
from game.ui.battle.tools.base import Tool
from game.ui.kit import theme
from game.ui.kit.gui import Action

_DRAG_POINTS = 8
_SPOT_DRAG_POINTS = 24
"""A drag from a target must be this long to choose a spot, since letting go rolls dice."""
_CARRY_FROM = 10
"""At zooms below this ships are too small to drag on purpose, so a drag makes a box."""
_CURSOR_STEPS = {"cursor_left": (-1, 0), "cursor_right": (1, 0), "cursor_up": (0, -1), "cursor_down": (0, 1)}
_CURSOR_INCHES, _FINE_INCHES = 1.0, 0.1
_TURN_DEGREES, _FINE_DEGREES = 15, 1


@dataclass
class _Press:
    kind: Literal["carry", "turn", "box", "click", "spot"]
    pixel: Point
    pointer: Pointer
    adds: bool
    is_drag: bool = False
    is_short_move: bool = False
    """It fell on the base of the ship that was already selected."""
    adjust: Action | None = None
    """For one that fell on a target, until it is dragged away."""


class Pointing:
    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self._view = controller.view
        self.pixel: Point | None = None
        """The mouse, while it is over the table."""
        self.cursor: Point | None = None
        """The keyboard's pointer, in inches. Moving the mouse puts it away."""
        self._heading: float | None = None
        self._spot: Point | None = None
        """A place that means the table, even though a ship is close enough to be picked."""
        self._picked: tuple[Point, str] | None = None
        """Where a ship was clicked. Until the mouse leaves, another click there is no short move."""
        self._just_used: str | None = None
        """The ship that the last order was given on. Until the pointer leaves it, no card says "cannot"."""
        self._press: _Press | None = None
        self._worked_out: tuple[Tool, Pointer, Intent] | None = None

    @property
    def pointer(self) -> Pointer | None:
        press = self._press
        if press and press.kind == "turn":
            return replace(press.pointer, heading=self._heading)
        at = self.cursor or (self._view.camera.to_table(self.pixel) if self.pixel else None)
        if at is None or (press and press.kind == "box" and press.is_drag):
            return None
        at, ship = self._view.camera.on_table(at), None if at == self._spot else self._view.ship_at(at)
        if ship and self._picked and ship.id == self._picked[1] and not self.cursor:
            at = ship.at
        return Pointer(at, ship.id if ship else None, self._heading, is_exact=self.cursor is not None)

    @property
    def intent(self) -> Intent | None:
        pointer, tool = self.pointer, self._controller.tool
        if pointer is None or self._view.playback.is_behind:
            return None
        if self._worked_out is None or self._worked_out[:2] != (tool, pointer):
            intent = tool.intent(pointer)
            if pointer.ship_id != self._just_used:
                self._just_used = None
            elif self._just_used and intent.refusal:
                intent = Intent(refusal=intent.refusal)
            self._worked_out = (tool, pointer, intent)
        return self._worked_out[2]

    def click(self, *, adds: bool = False) -> None:
        """While dice are rolling, a click only hurries them."""
        intent, controller, pointer = self.intent, self._controller, self.pointer
        self._heading = self._spot = None
        if intent is None:
            self._view.playback.skip()
        elif adds and intent.selects and controller.tool.can_box_select:
            controller.toggle_selected(intent.selects.id)
        elif adds and intent.adjust:
            self._choose_spot(intent.adjust)
        elif intent.act:
            self._just_used = pointer.ship_id if pointer and intent.aims else None
            intent.act()
        elif intent.refusal:
            controller.refuse("" if intent.card else intent.refusal)

    def _choose_spot(self, adjust: Action) -> None:
        """The keyboard's pointer starts from the suggested spot."""
        adjust()
        if not self._press and (intent := self.intent) and intent.ghosts:
            self.point_at(intent.ghosts[0].at, ignoring_ships=True)

    def let_go(self) -> None:
        self._press, self._heading = None, None

    def move_mouse(self, pixel: Point, *, is_over_table: bool) -> None:
        press = self._press
        if self.cursor:
            self._heading = None
        self.cursor, self.pixel = None, pixel if is_over_table or press else None
        slip = _DRAG_POINTS * self._view.camera.scale
        if press is None:
            if self._picked and math.dist(pixel, self._picked[0]) > slip:
                self._picked = None
            return
        press.is_drag |= math.dist(pixel, press.pixel) > slip
        if press.kind == "turn" and press.is_drag:
            self._heading = bearing(press.pixel, pixel)
        is_far = math.dist(pixel, press.pixel) > _SPOT_DRAG_POINTS * self._view.camera.scale
        if press.adjust and is_far and self._ship_pointed_at != press.pointer.ship_id:
            press.adjust()
            press.adjust = None

    @property
    def _ship_pointed_at(self) -> str | None:
        pointer = self.pointer
        return pointer.ship_id if pointer else None

    def press(self, pixel: Point, *, adds: bool) -> None:
        self._press, self.cursor, self.pixel = None, None, pixel
        pointer, intent, tool = self.pointer, self.intent, self._controller.tool
        if intent and intent.selects and not intent.ghosts:
            self._picked = pixel, intent.selects.id
        if pointer is None or intent is None:
            self._view.playback.skip()
        elif intent.acts_on_press:
            self.click()
        elif (
            intent.selects and not adds and not (tool.can_box_select and self._view.camera.zoom < _CARRY_FROM)
        ):
            tool.pick(intent.selects)
            self._press = _Press("carry", pixel, pointer, adds, is_short_move=bool(intent.ghosts))
        elif intent.adjust and not (tool.can_box_select and self._view.camera.zoom < _CARRY_FROM):
            self._press = _Press("spot", pixel, pointer, adds, adjust=intent.adjust)
        elif tool.can_box_select and (adds or not intent.is_turnable):
            self._press = _Press("box", pixel, pointer, adds)
        else:
            self._press = _Press("turn" if intent.is_turnable else "click", pixel, pointer, adds)

    def release(self, pixel: Point) -> None:
        press = self._press
        if press is None:
            return
        self.move_mouse(pixel, is_over_table=True)
        if press.kind == "box" and press.is_drag:
            self._select_box(press, self._view.camera.to_table(pixel))
        elif press.kind == "spot":
            is_on_target = self._ship_pointed_at == press.pointer.ship_id
            if is_on_target if press.adjust else self._view.camera.viewport.collidepoint(pixel):
                self.click(adds=press.adds)
        elif press.kind != "carry" or (
            self._is_dropped_on_table(pixel) if press.is_drag else press.is_short_move
        ):
            self.click(adds=press.adds)
        self.let_go()

    def _is_dropped_on_table(self, pixel: Point) -> bool:
        """Dragging a ship moves it, but a slip of the hand never rolls dice."""
        intent = self.intent
        return bool(
            intent
            and not intent.aims
            and (intent.ghosts or not intent.selects)
            and self._view.camera.viewport.collidepoint(pixel)
        )

    def _select_box(self, press: _Press, corner: Point) -> None:
        controller, box = self._controller, _box(press.pointer.at, corner)
        ships = controller.state.ships_of(controller.state.progress.to_act)
        boxed = [
            ship.id
            for ship in ships
            if ship.on_table and box.inflate(ship.radius, ship.radius).collidepoint(ship.at)
        ]
        controller.select(*dict.fromkeys([*(controller.selection if press.adds else ()), *boxed]))

    def point_at(self, at: Point, heading: float | None = None, *, ignoring_ships: bool = False) -> None:
        self.cursor, self._heading = self._view.camera.on_table(at), heading
        self._spot = self.cursor if ignoring_ships else None
        self._view.camera.bring_into_view(at, at_once=self._view.playback.calm)

    def point_at_next(
        self, ships: list[Ship], direction: int, landmarks: Sequence[Point] = (), further: Sequence[Ship] = ()
    ) -> None:
        stops = [*((ship.id, ship.at) for ship in ships), *((None, at) for at in landmarks)]
        stops = [*stops, *((ship.id, ship.at) for ship in further if ship not in ships)][::direction]
        if not stops:
            self._controller.refuse("There is nothing to aim at from here")
            return
        pointer = self.pointer
        here = pointer and (pointer.ship_id or pointer.at)
        after = next((index + 1 for index, (key, at) in enumerate(stops) if here == (key or at)), 0)
        key, at = stops[after % len(stops)]
        self.point_at(at, ignoring_ships=key is None)

    def steer(self, action: str, *, finely: bool) -> bool:
        """Returns whether the action is one of the pointer's."""
        if action in _CURSOR_STEPS:
            pointer, stride, heading = self.pointer, _FINE_INCHES if finely else _CURSOR_INCHES, self._heading
            (x, y), (dx, dy) = pointer.at if pointer else self._view.camera.centre, _CURSOR_STEPS[action]
            self.point_at((x + dx * stride, y + dy * stride), heading)
        elif action in ("turn_left", "turn_right"):
            if (intent := self.intent) and intent.ghosts:
                turn = (_FINE_DEGREES if finely else _TURN_DEGREES) * (1 if action == "turn_right" else -1)
                self._heading = (intent.ghosts[0].heading + turn) % 360
        else:
            return False
        return True

    def draw(self, pen: Pen) -> None:
        press = self._press
        if press and press.kind == "box" and press.is_drag and self.pixel:
            box = _box(press.pointer.at, pen.camera.to_table(self.pixel))
            corners = [box.topleft, box.topright, box.bottomright, box.bottomleft]
            pen.tint(corners, theme.MOVE, 26)
            pen.line([*corners, corners[0]], theme.MOVE, 1)
        if self.cursor:
            x, y = pen.camera.to_screen(self.cursor)
            for dx, dy in _CURSOR_STEPS.values():
                near, far = pen.paint.length(4), pen.paint.length(11)
                pygame.draw.line(
                    pen.surface,
                    theme.WHITE,
                    (x + dx * near, y + dy * near),
                    (x + dx * far, y + dy * far),
                    pen.paint.length(2),
                )


def _box(corner: Point, opposite: Point) -> FRect:
    box = FRect(corner, (opposite[0] - corner[0], opposite[1] - corner[1]))
    box.normalize()
    return box
