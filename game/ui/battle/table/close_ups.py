"""Closing in on a ram, a boarding or a kill: when it is worth it, and the bars that frame it."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.core.plane import Point
from game.ui.battle.table.camera import Camera
from game.ui.battle.table.dice_animation import TUMBLE, Throw
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.visual_drawing import ease_out
from game.ui.kit import theme

_FEW_SHIPS, _MOST_SHIPS = 24, 120
"""On the table. Between these, only one moment in a turn gets a close-up."""
_DEAR = 0.6
"""Of the cost of the battle's dearest ship."""
_SLIDING_SECONDS = 0.35
_BAR = 52
_BLACK, _DIMMED = (2, 3, 7), (128, 134, 158)


def _turn_of(state: BattleState) -> object:
    return state.progress.round, state.progress.turn_of


class CloseUps:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.is_on = False
        self.title: tuple[str, theme.Rgb] = ("", theme.TEXT)
        self.concerned: set[str] = set()
        """The ships that stay lit."""
        self._throws: Sequence[tuple[Ship, Throw]] = ()
        self._rolled_for = 0.0
        self._slid = 0.0
        self._last_turn: object = None

    @property
    def is_showing(self) -> bool:
        """Until the bars have gone, too."""
        return self.is_on or self._slid > 0

    def begin(self, state: BattleState, ships: Sequence[Ship]) -> bool:
        """Returns whether there is one, for a moment between these ships."""
        if not (self.is_on or self._camera.is_steered) and self._is_worth_it(state, ships):
            self.is_on, self._last_turn, self._throws, self.concerned = True, _turn_of(state), (), set()
        if self.is_on:
            self.concerned.update(ship.id for ship in ships)
        return self.is_on

    def _is_worth_it(self, state: BattleState, ships: Sequence[Ship]) -> bool:
        count = sum(ship.on_table for ship in state.ships)
        is_dear = max(ship.cost for ship in ships) >= _DEAR * max(ship.cost for ship in state.ships)
        return count <= _FEW_SHIPS or (
            count <= _MOST_SHIPS and is_dear and _turn_of(state) != self._last_turn
        )

    def look_at(self, points: Sequence[Point], ships: Sequence[Ship], seconds: float) -> None:
        if self.is_on:
            self._camera.close_in(points, 0.9 + 1.3 * max(ship.radius for ship in ships), seconds)

    def show_dice(self, throws: Sequence[tuple[Ship, Throw]], *, settled: bool = False) -> None:
        self._throws, self._rolled_for = throws, TUMBLE * settled

    def end(self) -> None:
        if self.is_on:
            self.is_on = False
            self._camera.give_back()

    def stop(self) -> None:
        self.is_on, self._slid = False, 0.0

    def forget(self) -> None:
        """For a turn that will be shown again."""
        self._last_turn = None

    def update(self, seconds: float) -> None:
        self.is_on &= not self._camera.is_steered
        self._rolled_for += seconds
        self._slid = min(1.0, max(0.0, self._slid + seconds / _SLIDING_SECONDS * (1 if self.is_on else -1)))

    def dim_table(self, pen: Pen) -> None:
        light = theme.mix(theme.WHITE, _DIMMED, self._slid)
        pen.surface.fill(light, pen.camera.viewport, pygame.BLEND_RGB_MULT)

    def bars(self, pen: Pen) -> tuple[FRect, FRect]:
        view, out = pen.bounds, _BAR * (1 - ease_out(self._slid))
        return FRect(view.x, view.y - out, view.w, _BAR), FRect(
            view.x, view.bottom - _BAR + out, view.w, _BAR
        )

    def draw(self, pen: Pen) -> None:
        paint, (top, bottom), (title, colour) = pen.paint, self.bars(pen), self.title
        for bar, edge in ((top, top.bottom - 1), (bottom, bottom.top)):
            paint.fill(bar, _BLACK)
            paint.fill(FRect(bar.x, edge, bar.w, 1), theme.mix(_BLACK, colour, 0.45))
        paint.text(title, top.inflate(-24, 0), theme.TITLE, colour, "centre", may_cut=True)
        for side, (ship, throw) in zip((-1, 1), self._throws, strict=False):
            width = min(throw.width(paint), bottom.w / 4)
            dice = FRect(bottom.centerx + (14 if side > 0 else -14 - width), bottom.y + 6, width, _BAR - 12)
            throw.draw(paint, dice, min(1.0, self._rolled_for / TUMBLE))
            room = bottom.w / 2 - width - 36
            words = FRect(dice.right + 8 if side > 0 else dice.left - 8 - room, dice.y, room, dice.h)
            self._draw_name(pen, words, ship.name, throw, is_left=side < 0)
        if self._throws:
            paint.fill(FRect(bottom.centerx, bottom.y + 14, 1, _BAR - 28), theme.BORDER)

    def _draw_name(self, pen: Pen, room: FRect, name: str, throw: Throw, *, is_left: bool) -> None:
        lines = [(name, theme.SUBHEADING, throw.colour)]
        lines += [(", ".join(throw.effects), theme.SMALL, theme.GOLD)] * bool(throw.effects)
        for index, (text, style, colour) in enumerate(lines):
            line = FRect(room.x, room.y + index * room.h / 2, room.w, room.h / len(lines))
            pen.paint.text(text, line, style, colour, "right" if is_left else "left", may_cut=True)
