"""The plates of beacons that count dice: each side's count, and who would score."""

from collections.abc import Sequence

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.preview.beacons import Tally
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.kit import theme
from game.ui.kit.layout import Space, centred, inset

_EMBLEM, _HEIGHT, _GAP = 14, 23, 7
_SCALE_BAR, _WIDEST_PLACE = 130, 270

_Part = tuple[int | None, str]
"""Words, with the player whose emblem goes before them."""


def _verdict(state: BattleState, tally: Tally) -> str:
    if not tally.leader:
        return "tied" if tally.counts else ""
    points, first = f"+{tally.hold.points}", tally.hold.from_round
    return points if state.progress.round >= first else f"{points} from round {first}"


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


def _draw_plate(pen: Pen, state: BattleState, box: FRect, parts: Sequence[_Part], side: int | None) -> None:
    paint, setup = pen.paint, state.setup
    pen.taken.append(paint.pixels(box))
    leader = setup.players_of(side)[0] if side else None
    lit = colour_of(setup, leader) if leader else theme.MUTED
    paint.box(box, (*theme.SPACE, 225), lit if leader else theme.BORDER, radius=6)
    row = Space(inset(box, _GAP, 0), gap=_GAP)
    for (player, text), width in zip(parts, _widths(pen, parts), strict=True):
        cell, ink = Space(row.left(width), gap=3), colour_of(setup, player) if player else lit
        if player:
            paint.image(emblem(ink, player - 1, paint.length(_EMBLEM)), cell.left(_EMBLEM).center)
            if player == leader:
                paint.fill(FRect(cell.rest.x, box.bottom - 5, cell.rest.w, 2), ink)
        paint.text(text, cell.rest, theme.SMALL_STRONG, ink)


def draw_tally(pen: Pen, state: BattleState, now: Tally, then: Tally) -> None:
    """Always at the top of its beacon. It is drawn before the ships, so that it hides none."""
    parts = _counts(state, now, then) or [(None, now.zone.name[:24])]
    box = FRect(0, 0, _width(pen, parts), _HEIGHT)
    box.center = pen.camera.to_points((now.zone.shape.centre[0], now.zone.shape.bounds[1]))
    if pen.bounds.contains(box):
        _draw_plate(pen, state, box, parts, then.leader)


def tally_row(pen: Pen) -> FRect:
    return FRect(pen.bounds.x, pen.bounds.bottom - _HEIGHT - 2, pen.bounds.w, _HEIGHT)


def draw_tally_row(pen: Pen, state: BattleState, tallies: Sequence[tuple[Tally, Tally]]) -> None:
    """In the margin below the table, where a melee cannot hide them. Each has a place of its own."""
    width = min(_WIDEST_PLACE, (pen.bounds.w - _SCALE_BAR) / max(1, len(tallies)))
    left = max(pen.bounds.x + _SCALE_BAR, pen.bounds.centerx - width * len(tallies) / 2)
    for index, (now, then) in enumerate(tallies):
        place = FRect(left + index * width, tally_row(pen).y, width, _HEIGHT)
        counts = _counts(state, now, then)
        for letters in (24, 10, 3):
            parts = [(None, now.zone.name[:letters]), *counts]
            if counts and _width(pen, parts) <= width:
                _draw_plate(pen, state, centred(place, _width(pen, parts), _HEIGHT), parts, then.leader)
                break
