"""One thing that a player may pick, with its odds and its stakes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from pygame import FRect

from game.adventure.model.rolls import RESULTS, Attempt
from game.adventure.model.state import AdventureState
from game.adventure.rules.attacks import Exchange
from game.core.wording import percent
from game.ui.adventure import palette
from game.ui.adventure.overlay.phrases import difficulty, modifiers, short_name
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_NUMBER_ROOM = 26
_GAP = 6


@dataclass(frozen=True)
class Chance:
    name: str
    share: Fraction
    colour: theme.Rgb
    stakes: str = ""


@dataclass
class Option:
    label: str
    notes: list[str] = field(default_factory=list)
    chances: list[Chance] = field(default_factory=list)
    press: Action | None = None
    reason: str = ""
    """Why it cannot be picked."""
    warning: str = ""
    key: str = ""


def tested(state: AdventureState, label: str, attempt: Attempt, *notes: str) -> Option:
    roll = f"{short_name(state, attempt.who)} rolls against {difficulty(attempt)}, with {modifiers(attempt)}."
    chances = [
        Chance(result.capitalize(), getattr(attempt.odds, result), palette.RESULTS[result])
        for result in RESULTS
    ]
    return Option(label, [roll, *notes], chances)


def exchange_odds(rolls: Exchange, *, is_ours: bool) -> list[Chance]:
    ours, theirs = (theme.GOOD, theme.BAD) if is_ours else (theme.BAD, theme.GOLD)
    chances = [
        Chance("Hit" if is_ours else "You are hit", rolls.chance("hit"), ours),
        Chance(
            "Parried" if rolls.is_counter else "Dodged",
            rolls.chance("stopped"),
            theme.MUTED if is_ours else theme.GOOD,
        ),
        Chance("Countered", rolls.chance("countered"), theirs),
    ]
    return chances if rolls.is_counter else chances[:2]


def _rows(option: Option) -> list[tuple[str, theme.Type, theme.Rgb]]:
    if option.reason:
        return [(option.label, theme.BODY, theme.FAINT), (option.reason, theme.SMALL, theme.FAINT)]
    return [
        (option.label, theme.STRONG, theme.TEXT),
        *((note, theme.SMALL, theme.MUTED) for note in option.notes),
        *(
            (f"{each.name}: {each.stakes}.", theme.SMALL, theme.mix(each.colour, theme.MUTED, 0.45))
            for each in option.chances
            if each.stakes
        ),
        *[(option.warning, theme.SMALL_STRONG, theme.BAD)] * bool(option.warning),
    ]


def _height(paint: Painter, option: Option, width: float) -> float:
    text = sum(paint.height(text, width - _NUMBER_ROOM - 20, style) for text, style, _ in _rows(option))
    return text + 16 + (28 if option.chances and not option.reason else 0)


def _draw_chances(paint: Painter, rect: FRect, chances: Sequence[Chance]) -> None:
    room = Space(rect, gap=2)
    bar, words = Space(room.top(5), gap=0), Space(room.rest, gap=10)
    for chance in chances:
        if chance.share:
            paint.fill(inset(bar.left(rect.w * float(chance.share)), 0.5, 0), chance.colour)
        text = f"{chance.name} {percent(chance.share)}"
        paint.text(
            text, words.left(paint.width(text, theme.SMALL_STRONG) + 2), theme.SMALL_STRONG, chance.colour
        )


def _draw(gui: Gui, rect: FRect, option: Option, number: int) -> None:
    paint = gui.paint
    if option.reason or not option.press:
        gui.add(Control(option.key or f"option {number}", rect, enabled=False))
        paint.box(rect, theme.WELL, theme.RAISED)
    else:
        widgets.tile(gui, rect, option.key or f"option {number}", option.press)
    room = Space(inset(rect, 10, 8), gap=0)
    gutter = room.left(_NUMBER_ROOM)
    if number < 10 and not option.reason:
        paint.text(str(number), Space(gutter).top(20), theme.SUBHEADING, theme.GOLD)
    for text, style, colour in _rows(option):
        paint.paragraph(text, room.top(paint.height(text, room.rest.w, style)), style, colour)
    if option.chances and not option.reason:
        _draw_chances(paint, room.bottom(23), option.chances)


def height_of(paint: Painter, options: Sequence[Option], width: float) -> float:
    inner = widgets.scrolled_width(FRect(0, 0, width, 0))
    return sum(_height(paint, option, inner) + _GAP for option in options)


def draw_options(gui: Gui, key: str, rect: FRect, options: Sequence[Option]) -> None:
    with widgets.scrolled(gui, key, rect, height_of(gui.paint, options, rect.w) - _GAP) as content:
        room = Space(content, _GAP)
        for number, option in enumerate(options, 1):
            _draw(gui, room.top(_height(gui.paint, option, content.w)), option, number)
