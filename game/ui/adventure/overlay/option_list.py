"""Options as lines of the story, and the card that gives the arithmetic of whichever is pointed at."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import pygame
from pygame import FRect

from game.core.wording import percent
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.lines import Faces
from game.ui.adventure.overlay.options import Chance, Option, in_words
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

MOST_NUMBERED = 9
_GUTTER, _PADDING, _FACE = 30, 4, 34
_PIPS, _PIP = 5, 10
_CARD = 242

_Row = tuple[str, theme.Type, theme.Rgb, float]
"""With its indent."""


@dataclass(frozen=True)
class Pointed:
    option: Option
    rect: FRect


def _odds_colour(odds: Fraction) -> theme.Rgb:
    return palette.GOOD if odds >= 0.7 else palette.BRASS if odds >= 0.45 else palette.BAD


def _rows(paint: Painter, option: Option) -> list[_Row]:
    label = look.for_reading(paint, palette.OPTION)
    if option.reason:
        return [
            (option.label, label, palette.FAINT, 0),
            (option.reason, theme.SMALL, palette.FAINT, 0),
        ]
    has_odds = option.odds is not None
    hint = " · ".join([*([in_words(option.odds)] if option.odds is not None else []), *option.hints])
    rows: list[_Row] = [
        (option.label, label, palette.CHOICE, 0),
        (hint, theme.SMALL, palette.MUTED, (_PIPS * _PIP + 6) * has_odds),
        (option.warning, theme.SMALL_STRONG, palette.BAD, 0),
    ]
    return [row for row in rows if row[0]]


def _opinion_heights(paint: Painter, option: Option, width: float) -> list[float]:
    return [
        max(_FACE, paint.height(each.text, width - _FACE, palette.ASIDE) + 6)
        for each in (() if option.reason else option.opinions)
    ]


def _height(paint: Painter, option: Option, width: float) -> float:
    width -= _GUTTER + _PADDING
    text = sum(paint.height(text, width - indent, style) for text, style, _, indent in _rows(paint, option))
    return text + sum(_opinion_heights(paint, option, width)) + 2 * _PADDING


def _draw_pips(paint: Painter, row: FRect, odds: Fraction) -> None:
    for pip in range(_PIPS):
        x, y, reach = (row.x + 4 + pip * _PIP) * paint.scale, (row.y + 9) * paint.scale, 4 * paint.scale
        corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        if is_lit := odds * _PIPS >= pip + 0.5:
            pygame.draw.polygon(paint.surface, _odds_colour(odds), corners)
        pygame.draw.aalines(paint.surface, _odds_colour(odds) if is_lit else palette.FAINT, True, corners)


def _draw_opinions(paint: Painter, room: Space, option: Option, faces: Faces) -> None:
    for opinion, height in zip(option.opinions, _opinion_heights(paint, option, room.rest.w), strict=False):
        row, colour = Space(room.top(height), gap=0), palette.BAD if opinion.objects else palette.GOOD
        frame = FRect(row.left(_FACE).move(0, 5).topleft, (_FACE - 8, _FACE - 8))
        paint.image(faces(opinion.agent, paint.length(frame.w)), frame.center)
        paint.box(frame, None, colour, radius=1)
        paint.paragraph(
            opinion.text, row.rest.move(0, 6), palette.ASIDE, theme.mix(colour, palette.PROSE, 0.55)
        )


def _draw(gui: Gui, rect: FRect, option: Option, key: str, faces: Faces) -> bool:
    """Returns whether it is pointed at."""
    paint, is_open = gui.paint, bool(option.press and not option.reason)
    is_hovered = gui.add(Control(key, rect, option.press, enabled=is_open))
    if is_pointed := is_open and (gui.focus == key if gui.focused or gui.focus else is_hovered):
        look.streak(paint, rect, palette.BRASS, 52)
    room = Space(inset(rect, 0, _PADDING), gap=0)
    gutter = Space(room.left(_GUTTER)).top(look.for_reading(paint, palette.OPTION).leading)
    room.right(_PADDING)
    if option.number and option.number <= MOST_NUMBERED:
        ink = palette.PROSE if is_open else palette.FAINT
        paint.text(f"{option.number}.", inset(gutter, 6, 0), palette.OPTION, ink)
    for text, style, colour, indent in _rows(paint, option):
        row = Space(room.top(paint.height(text, room.rest.w - indent, style)), gap=0)
        if indent and option.odds is not None:
            _draw_pips(paint, row.left(indent), option.odds)
        paint.paragraph(
            text, row.rest, style, theme.WHITE if is_pointed and colour == palette.CHOICE else colour
        )
    _draw_opinions(paint, room, option, faces)
    return is_pointed


def height_of(paint: Painter, options: Sequence[Option], width: float) -> float:
    inner = widgets.scrolled_width(FRect(0, 0, width, 0))
    return sum(_height(paint, option, inner) for option in options)


def draw_options(gui: Gui, key: str, rect: FRect, options: Sequence[Option], faces: Faces) -> Pointed | None:
    pointed = None
    with widgets.scrolled(gui, key, rect, height_of(gui.paint, options, rect.w) - 0.5) as content:
        room = Space(content, 0)
        for index, option in enumerate(options, 1):
            place = room.top(_height(gui.paint, option, content.w))
            if _draw(gui, place, option, option.key or f"option {index}", faces):
                pointed = Pointed(option, place)
    return pointed


def _draw_chance(paint: Painter, room: Space, chance: Chance) -> None:
    row, track = room.top(19), room.top(3, gap=4)
    paint.text(chance.name, row, theme.SMALL_STRONG, chance.colour)
    paint.text(percent(chance.share), row, theme.SMALL_STRONG, chance.colour, "right")
    paint.fill(track, palette.BLACK)
    if chance.share:
        paint.fill(FRect(track.topleft, (track.w * float(chance.share), track.h)), chance.colour)
    place = room.top(paint.height(chance.stakes, room.rest.w, theme.SMALL), gap=5)
    paint.paragraph(chance.stakes, place, theme.SMALL, palette.PROSE)


def draw_arithmetic(paint: Painter, pointed: Pointed) -> None:
    """To the left of the option."""
    option = pointed.option
    if not (option.notes or option.chances):
        return
    width = (
        _CARD
        if option.chances
        else min(_CARD, max(paint.width(note, theme.SMALL) for note in option.notes) + 2)
    )
    notes = [paint.height(note, width, theme.SMALL) for note in option.notes]
    chances = sum(31 + paint.height(each.stakes, width, theme.SMALL) for each in option.chances)
    card = FRect(0, 0, width + 28, sum(notes) + 6 * len(notes) + chances + 18)
    card = card.move_to(topright=(pointed.rect.x - 14, pointed.rect.y)).clamp(
        inset(paint.bounds, look.MARGIN)
    )
    look.card(paint, card)
    room = Space(inset(card, 14, 12), gap=0)
    for note, height in zip(option.notes, notes, strict=True):
        paint.paragraph(note, room.top(height, gap=6), theme.SMALL, palette.MUTED)
    for chance in option.chances:
        _draw_chance(paint, room, chance)
