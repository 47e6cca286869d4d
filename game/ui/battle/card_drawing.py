"""Drawing a card where it hides least."""

from pygame import FRect

from game.core.plane import Point
from game.core.wording import percent
from game.ui.battle.cards import Card, Chance
from game.ui.battle.placing import clearest_place
from game.ui.battle.table.pen import Pen
from game.ui.kit import theme
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_WIDTH = 292
_PADDING = 12
_FIGURE_WIDTH = 52


def _heights(paint: Painter, card: Card) -> tuple[list[float], list[float]]:
    inner = _WIDTH - 2 * _PADDING
    rows = [paint.height(chance.text, inner - _FIGURE_WIDTH - 8, theme.SMALL) + 8 for chance in card.chances]
    return rows, [paint.height(text, inner, theme.SMALL) for text, _ in card.notes]


def card_size(paint: Painter, card: Card) -> Point:
    rows, notes = _heights(paint, card)
    return _WIDTH, 2 * _PADDING + 24 + sum(rows) + 4 * len(rows) + sum(notes)


def draw_card(pen: Pen, card: Card, beside: FRect) -> None:
    draw_card_in(pen.paint, card, clearest_place(pen, card_size(pen.paint, card), beside, ()))


def draw_card_in(paint: Painter, card: Card, box: FRect) -> None:
    rows, notes = _heights(paint, card)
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
