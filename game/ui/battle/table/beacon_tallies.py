"""The plate by a beacon that counts dice: each side's count, and who would score."""

from pygame import FRect

from game.battle.model.state import BattleState
from game.battle.preview.beacons import Tally
from game.core.plane import ahead
from game.ui.battle.table.pen import Pen
from game.ui.battle.table.pieces import colour_of, emblem
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset, least_covering

_BEARINGS = (-90, 90, -50, -130, 50, 130, 0, 180)
_EMBLEM, _HEIGHT, _GAP = 14, 23, 7


def _verdict(state: BattleState, tally: Tally) -> str:
    if not tally.leader:
        return "tied" if tally.counts else ""
    points, first = f"+{tally.hold.points}", tally.hold.from_round
    return points if state.progress.round >= first else f"{points} from round {first}"


def draw_tally(pen: Pen, state: BattleState, now: Tally, then: Tally) -> None:
    """`then` is how it would stand after the move that is pointed at."""
    paint, setup = pen.paint, state.setup
    # Once ships are there, a plate with the name as well would cover them.
    is_empty = not (now.counts or then.counts)
    parts: list[tuple[int | None, str]] = [(None, now.zone.name[:24])] * is_empty
    for side in () if is_empty else setup.sides:
        before, after = now.counts[side], then.counts[side]
        parts.append((setup.players_of(side)[0], str(after) if before == after else f"{before}→{after}"))
    parts += [(None, verdict)] if (verdict := _verdict(state, then)) else []
    widths = [paint.width(text, theme.SMALL_STRONG) + 1 + (_EMBLEM + 3) * bool(who) for who, text in parts]
    _, top, _, bottom = now.zone.shape.bounds
    boxes = []
    for way in _BEARINGS:
        box = FRect(0, 0, sum(widths) + _GAP * (len(parts) + 1), _HEIGHT)
        rim = pen.camera.to_points(ahead(now.zone.shape.centre, way, (bottom - top) / 2))
        dx, dy = ahead((0, 0), way, 1)
        box.center = rim[0] + dx * box.w / 2, rim[1] + dy * box.h / 2
        boxes += [box.clamp(pen.bounds)] if pen.bounds.colliderect(box) else []
    if not boxes:
        return
    areas = [paint.pixels(box) for box in boxes]
    pen.taken.append(least_covering(areas, pen.taken))
    box = boxes[areas.index(pen.taken[-1])]
    leader = setup.players_of(then.leader)[0] if then.leader else None
    lit = colour_of(setup, leader) if leader else theme.MUTED
    paint.box(box, (*theme.SPACE, 225), lit if leader else theme.BORDER, radius=6)
    row = Space(inset(box, _GAP, 0), gap=_GAP)
    for (player, text), width in zip(parts, widths, strict=True):
        cell, ink = Space(row.left(width), gap=3), colour_of(setup, player) if player else lit
        if player:
            paint.image(emblem(ink, player - 1, paint.length(_EMBLEM)), cell.left(_EMBLEM).center)
            if player == leader:
                paint.fill(FRect(cell.rest.x, box.bottom - 5, cell.rest.w, 2), ink)
        paint.text(text, cell.rest, theme.SMALL_STRONG, ink)
