"""The plates of beacons that count dice: each side's count, and who would score."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.preview.beacons import Tally, next_payment
from game.core.plane import Point, ahead
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.battle.table.visual_drawing import dimmed
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred, inset

_EMBLEM, _HEIGHT, _GAP = 13, 22, 7
_NAME_HEIGHT = 14
_BEARINGS = (-90, 90, -60, -120, 60, 120, -30, -150, 30, 150, 0, 180)

_Part = tuple[int | None, str]
"""Words, with the player whose emblem goes before them."""


def _verdict(state: BattleState, tally: Tally) -> str:
    if not tally.leader:
        return "tied" if tally.counts else ""
    points, first = next_payment(state, tally.zone)
    return f"+{points}" if state.progress.round >= first else f"+{points} from round {first}"


def _counts(state: BattleState, now: Tally, then: Tally) -> list[_Part]:
    """`then` is how it would stand after the move that is pointed at."""
    parts: list[_Part] = []
    for side in state.setup.sides if now.counts or then.counts else ():
        before, after = now.counts[side], then.counts[side]
        parts.append(
            (state.setup.players_of(side)[0], str(after) if before == after else f"{before}→{after}")
        )
    verdict = _verdict(state, then)
    return [*parts, (None, verdict)] if verdict else parts


def _widths(pen: Pen, parts: Sequence[_Part]) -> list[float]:
    return [pen.paint.width(text, theme.SMALL_STRONG) + 1 + (_EMBLEM + 3) * bool(who) for who, text in parts]


def _width(pen: Pen, parts: Sequence[_Part]) -> float:
    return sum(_widths(pen, parts)) + _GAP * (len(parts) + 1)


def _draw_counts(
    pen: Pen, state: BattleState, rect: FRect, parts: Sequence[_Part], leader: int | None
) -> None:
    paint, setup = pen.paint, state.setup
    row = Space(inset(centred(rect, _width(pen, parts), rect.h), _GAP, 0), gap=_GAP)
    for (player, text), width in zip(parts, _widths(pen, parts), strict=True):
        cell, whose = Space(row.left(width), gap=3), player or leader
        ink = colour_of(setup, whose) if whose else theme.MUTED
        if player:
            paint.image(emblem(ink, player - 1, paint.length(_EMBLEM)), cell.left(_EMBLEM).center)
            if player == leader:
                paint.fill(FRect(cell.rest.x, rect.bottom - 5, cell.rest.w, 2), ink)
        paint.text(text, cell.rest, theme.SMALL_STRONG, ink)


def _spots(pen: Pen, tally: Tally, size: Point) -> list[Point]:
    """Just outside the beacon, all round it."""
    left, top, right, bottom = tally.zone.shape.bounds
    (x, y), wide, tall = tally.zone.shape.centre, pen.inches(size[0] / 2 + 3), pen.inches(size[1] / 2 + 3)
    ways = (ahead((0, 0), way, 1) for way in _BEARINGS)
    return [(x + dx * ((right - left) / 2 + wide), y + dy * ((bottom - top) / 2 + tall)) for dx, dy in ways]


def draw_tally(pen: Pen, state: BattleState, now: Tally, then: Tally) -> None:
    """Beside its beacon, clear of the ships. If they have driven it off, a line leads back."""
    paint, name, parts = pen.paint, now.zone.name[:24], _counts(state, now, then)
    width = max(paint.width(name, theme.SMALL) + 2 * _GAP, _width(pen, parts))
    size = width, _NAME_HEIGHT + (_HEIGHT if parts else 6)
    box = pen.clear_place(size, _spots(pen, now, size))
    if box is None:
        return
    leader = state.setup.players_of(then.leader)[0] if then.leader else None
    lit = colour_of(state.setup, leader) if leader else theme.GOLD
    middle = pen.camera.to_table(paint.pixels(box).center)
    if math.dist(middle, edge := now.zone.shape.nearest(middle)) > pen.inches(size[1]):
        pen.line([edge, middle], dimmed(lit, 0.7), 1, "dotted")
    pen.taken.append(paint.pixels(box))
    paint.box(box, (*theme.SPACE, 235 if parts else 150), dimmed(lit, 0.8) if parts else None, radius=6)
    room = Space(box, gap=0)
    if parts:
        _draw_counts(pen, state, room.bottom(_HEIGHT), parts, leader)
    ink = theme.MUTED if parts else dimmed(lit, 0.85)
    paint.text(name, room.rest.move(0, 2 * bool(parts)), theme.SMALL, ink, "centre")
