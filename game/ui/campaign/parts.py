"""The small pieces that a campaign's screens share: colours, emblems, tags and priced choices."""

from collections.abc import Sequence

from pygame import FRect

from game.campaign.model.state import CampaignState
from game.campaign.preview.choices import Choice
from game.core.plane import Point
from game.ui.battle.table.pieces import emblem
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Painter
from game.ui.shell.page import reading_pane

SIGNAL: theme.Rgb = (143, 230, 224)
PROSE = theme.Type(theme.BODY.file, 17)
VERDICT = theme.Type(theme.TITLE.file, 38)
Passage = tuple[str, theme.Type, theme.Rgb, float]
"""Words, how they are set, and the gap beneath them."""


def colour_of(state: CampaignState, player: int | None) -> theme.Rgb:
    return theme.rgb(state.setup.commander(player).colour) if player else theme.MUTED


def name_within(paint: Painter, state: CampaignState, player: int, width: float) -> str:
    """A seat that is named for its faction goes by its first word where the whole will not fit."""
    name = state.name_of(player)
    is_shortened = name == state.setup.faction_of(player).name and paint.width(name, theme.STRONG) > width
    return name.removeprefix("The ").partition(" ")[0] if is_shortened else name


def draw_emblem(paint: Painter, state: CampaignState, player: int, at: Point, size: float = 18) -> None:
    """The player's base, whose rim tells them apart without colour."""
    paint.image(emblem(colour_of(state, player), player - 1, paint.length(size)), at)


def tag_width(paint: Painter, text: str) -> float:
    return paint.width(text.upper(), theme.CAPTION) + 14


def draw_tag(paint: Painter, at: Point, text: str, colour: theme.Rgb, *, is_solid: bool = False) -> None:
    box = FRect(0, 0, tag_width(paint, text), 18).move_to(center=at)
    paint.box(box, colour if is_solid else (*theme.SPACE, 225), colour, radius=4)
    paint.caption(text, box, theme.SPACE if is_solid else colour, "centre")


def grid(rect: FRect, count: int, widest: float, tallest: float) -> list[FRect]:
    """The largest cells that fit, a little taller than they are wide, with each row centred."""

    def cell(rows: int) -> Point:
        return min(widest, rect.w / -(-count // rows)), min(tallest, rect.h / rows)

    if not count:
        return []
    rows = max(range(1, count + 1), key=lambda rows: min(cell(rows)[0], (cell(rows)[1] - 36) * 1.35))
    (width, height), across = cell(rows), -(-count // rows)
    top, places = rect.centery - height * -(-count // across) / 2, []
    for index in range(count):
        row, column = divmod(index, across)
        left = rect.centerx - width * min(across, count - row * across) / 2
        places.append(FRect(left + column * width, top + row * height, width, height))
    return places


def passages_height(paint: Painter, passages: Sequence[Passage], width: float) -> float:
    return sum(paint.height(text, width, style) + gap for text, style, _, gap in passages if text)


def write(paint: Painter, room: Space, passages: Sequence[Passage]) -> None:
    for text, style, colour, gap in passages:
        if text:
            place = room.top(paint.height(text, room.rest.w, style), gap=gap)
            paint.paragraph(text, place, style, colour, may_cut=True)


def draw_passages(gui: Gui, key: str, rect: FRect, passages: Sequence[Passage]) -> None:
    """They scroll if they must."""
    height = passages_height(gui.paint, passages, widgets.scrolled_width(rect))
    with reading_pane(gui, key, rect, height) as pane:
        write(gui.paint, Space(pane), passages)


def price_words(price: int) -> str:
    return f"{-price:+}" if price < 0 else str(price)


def draw_price(paint: Painter, row: Space, price: int, *, is_within_reach: bool = True) -> None:
    """At the right of the row, beside the crate that stands for supplies."""
    words, ink = price_words(price), theme.GOLD if is_within_reach else theme.FAINT
    paint.text(words, row.right(paint.width(words, theme.STRONG) + 2, gap=4), theme.STRONG, ink, "right")
    draw_crate(paint, row.right(12).center, ink)


def draw_crate(paint: Painter, at: Point, colour: theme.Rgb = theme.GOLD, size: float = 12) -> None:
    box = FRect(0, 0, size, size).move_to(center=at)
    paint.box(box, colour, radius=size / 6)
    paint.fill(FRect(box.x, box.y + size * 0.3, size, size / 12), theme.SPACE)
    paint.fill(centred(box, size * 0.4, size / 7).move(0, size * 0.1), theme.SPACE)


def choice_height(paint: Painter, choice: Choice, width: float) -> float:
    return 36 + paint.height(choice.refusal or choice.detail, width - 20, theme.SMALL)


def draw_choice(
    gui: Gui, rect: FRect, choice: Choice, press: Action, *, icon: str = "", colour: theme.Rgb | None = None
) -> None:
    """What it costs and what it brings, or why it cannot be had. One with a colour stands out."""
    paint, is_open = gui.paint, not choice.refusal
    hovered = gui.add(Control(f"choice {choice.label}", rect, press, enabled=is_open))
    fill, edge = (theme.mix(theme.WELL, colour, 0.2), colour) if colour else (theme.RAISED, theme.BORDER)
    if not is_open:
        fill, edge = theme.SOLID_PANEL, theme.RAISED
    paint.box(rect, theme.mix(fill, (200, 220, 255), 0.14 * hovered), edge)
    room = Space(inset(rect, 10, 6), gap=2)
    head, ink = Space(room.top(22)), (colour or theme.TEXT) if is_open else theme.FAINT
    if icon:
        paint.icon(icon, head.left(18, gap=6).center, ink, 18)
    if choice.price:
        draw_price(paint, head, choice.price, is_within_reach=is_open)
    paint.text(choice.label, head.rest, theme.SUBHEADING, ink, may_cut=True)
    words = choice.refusal or choice.detail
    paint.paragraph(words, room.rest, theme.SMALL, theme.TEXT if is_open else theme.MUTED, may_cut=True)
