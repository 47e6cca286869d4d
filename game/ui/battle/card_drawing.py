"""Drawing a card where it hides least."""

from pygame import FRect

from game.battle.rules.blasts import Blast
from game.core.plane import Point
from game.core.wording import percent
from game.ui.battle.cards import Card, Chance
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset, least_covering
from game.ui.kit.painter import Painter

_WIDTH = 292
_PADDING = 12
_FIGURE_WIDTH = 52


def _around(pen: Pen, blast: Blast) -> FRect:
    across = 2 * (blast.ship.radius + blast.reach) * pen.camera.zoom
    return FRect(pen.camera.to_points(blast.ship.at), (0, 0)).inflate(across, across)


def _best_place(pen: Pen, size: Point, beside: FRect) -> FRect:
    """Next to its subject, on whichever side hides least."""
    around, (width, height) = beside.inflate(24, 24), size
    xs = (around.right, around.left - width)
    ys = (
        around.centery - height / 2,
        around.top - height * 0.15,
        around.bottom - height * 0.85,
        around.bottom,
        around.top - height,
    )
    corners = [(x, y) for y in ys for x in xs] + [(around.centerx - width / 2, y) for y in ys[3:]]
    boxes = [FRect(corner, size).clamp(inset(pen.bounds, 6)) for corner in corners]
    clear = [box for box in boxes if not box.colliderect(beside)] or boxes
    areas = [pen.paint.pixels(box) for box in clear]
    return clear[areas.index(least_covering(areas, pen.taken))]


def draw_card(pen: Pen, card: Card, beside: FRect) -> None:
    paint = pen.paint
    inner = _WIDTH - 2 * _PADDING
    rows = [paint.height(chance.text, inner - _FIGURE_WIDTH - 8, theme.SMALL) + 8 for chance in card.chances]
    notes = [paint.height(text, inner, theme.SMALL) for text, _ in card.notes]
    beside = beside.unionall([_around(pen, blast) for blast in card.blasts])
    box = _best_place(pen, (_WIDTH, 2 * _PADDING + 24 + sum(rows) + 4 * len(rows) + sum(notes)), beside)
    paint.box(box, theme.SOLID_PANEL, theme.mix(card.colour, theme.SPACE, 0.35), radius=9)
    room = Space(inset(box, _PADDING), gap=0)
    paint.text(card.title, room.top(18, gap=6), theme.SUBHEADING, card.colour, may_cut=True)
    for chance, height in zip(card.chances, rows, strict=True):
        _draw_chance(paint, chance, room.top(height, gap=4))
    for (text, colour), height in zip(card.notes, notes, strict=True):
        paint.paragraph(text, room.top(height), theme.SMALL, colour)


def _draw_chance(paint: Painter, chance: Chance, row: FRect) -> None:
    room = Space(row)
    bar = room.bottom(3, gap=5)
    paint.fill(bar, theme.RAISED)
    paint.fill(FRect(bar.x, bar.y, bar.w * float(chance.share), bar.h), chance.colour)
    figure = Space(room.right(_FIGURE_WIDTH)).bottom(theme.SMALL.leading)
    paint.text(percent(chance.share), figure, theme.STRONG, chance.colour, "right", may_cut=True)
    paint.paragraph(
        chance.text, room.rest, theme.SMALL, theme.BAD if chance.colour == theme.BAD else theme.TEXT
    )
