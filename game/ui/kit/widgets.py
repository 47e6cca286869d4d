"""The controls themselves. Each call draws one and registers it for this frame."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, TypeVar

from pygame import FRect

from game.core.plane import Point
from game.ui.kit import theme
from game.ui.kit.gui import Action, Control, Gui, Scroll
from game.ui.kit.layout import Space, centred, inset

T = TypeVar("T")
Look = Literal["plain", "primary", "chosen", "danger", "quiet"]

_LOOKS: dict[Look, tuple[theme.Rgb, theme.Rgb, theme.Rgb]] = {
    # Fill, border and text.
    "plain": (theme.RAISED, theme.BORDER, theme.TEXT),
    "primary": (theme.GOLD, theme.GOLD, (28, 22, 8)),
    "chosen": ((58, 56, 52), theme.GOLD, theme.GOLD),
    "danger": ((58, 28, 38), (130, 58, 70), (255, 190, 194)),
    "quiet": (theme.SOLID_PANEL, theme.BORDER, theme.MUTED),
}
_SCROLLBAR = 12


def button(
    gui: Gui,
    rect: FRect,
    label: str,
    press: Action,
    *,
    look: Look = "plain",
    icon: str | None = None,
    enabled: bool = True,
    tip: str = "",
    key: str | None = None,
    style: theme.Type = theme.STRONG,
) -> None:
    hovered = gui.add(Control(key or label, rect, press, tip=tip, enabled=enabled))
    fill, border, ink = _LOOKS[look] if enabled else (theme.SOLID_PANEL, theme.RAISED, theme.FAINT)
    if hovered:
        fill, border = theme.mix(fill, (200, 220, 255), 0.14), theme.mix(border, theme.WHITE, 0.25)
    gui.paint.box(rect, fill, border)
    icon_room = (22 if label else 16) if icon else 0
    content = centred(rect, min(rect.w - 8, gui.paint.width(label, style) + icon_room), rect.h)
    if icon:
        gui.paint.icon(icon, (content.x + 8, rect.centery), ink)
    if label:
        gui.paint.text(label, FRect(content.x + icon_room, rect.y, content.w - icon_room, rect.h), style, ink)


def icon_button(
    gui: Gui,
    rect: FRect,
    icon: str,
    name: str,
    press: Action,
    *,
    chosen: bool = False,
    enabled: bool = True,
    shortcut: str = "",
) -> None:
    tip = f"{name} ({shortcut})" if shortcut else name
    button(
        gui,
        rect,
        "",
        press,
        look="chosen" if chosen else "plain",
        icon=icon,
        enabled=enabled,
        tip=tip,
        key=name,
    )


def tile(
    gui: Gui,
    rect: FRect,
    key: str,
    press: Action,
    *,
    chosen: bool = False,
    tip: str = "",
    edge: theme.Rgb = theme.GOLD,
) -> None:
    """A pressable backing, for the caller to draw on."""
    hovered = gui.add(Control(key, rect, press, tip=tip))
    fill = theme.HOVERED if hovered else theme.RAISED if chosen else (18, 26, 42)
    gui.paint.box(rect, fill, edge if chosen else theme.RAISED, weight=2 if chosen else 1)


def toggle(
    gui: Gui,
    rect: FRect,
    label: str,
    value: bool,
    change: Callable[[bool], object],
    *,
    enabled: bool = True,
    tip: str = "",
) -> None:
    hovered = gui.add(Control(label, rect, lambda: change(not value), tip=tip, enabled=enabled))
    row, trim = Space(rect), gui.trim
    box = centred(row.left(20), 20, 20)
    if value:
        gui.paint.box(box, trim.accent if enabled else trim.faint, radius=5)
        gui.paint.icon("check", box.center, theme.SPACE)
    else:
        gui.paint.box(
            box, trim.well, trim.text if hovered else trim.faint if enabled else trim.border, radius=5
        )
    gui.paint.text(label, row.rest, colour=theme.WHITE if hovered else trim.text if enabled else trim.faint)


def stepper(
    gui: Gui,
    rect: FRect,
    key: str,
    text: str,
    step: Callable[[int], object],
    *,
    enabled: bool = True,
    tip: str = "",
) -> None:
    gui.add(Control(key, rect, lambda: step(1), step=step, tip=tip, enabled=enabled))
    gui.paint.box(rect, theme.WELL, theme.BORDER if enabled else theme.RAISED)
    row = Space(rect, gap=0)

    def arrow(place: FRect, side: str, direction: int) -> None:
        control = Control(
            f"{key} {side}", place, lambda: step(direction), tip=tip, enabled=enabled, focusable=False
        )
        if gui.add(control):
            gui.paint.box(inset(place, 2), theme.HOVERED, radius=4)
        gui.paint.icon(side, place.center, theme.GOLD if enabled else theme.BORDER, 14)

    arrow(row.left(26), "left", -1)
    arrow(row.right(26), "right", 1)
    gui.paint.text(
        text, row.rest, colour=theme.TEXT if enabled else theme.FAINT, align="centre", may_cut=True
    )


def choice(
    gui: Gui,
    rect: FRect,
    key: str,
    options: Sequence[tuple[T, str]],
    value: T,
    change: Callable[[T], object],
    *,
    enabled: bool = True,
    tip: str = "",
) -> None:
    """Steps round a list of values and their names."""
    index = next((index for index, option in enumerate(options) if option[0] == value), 0)
    stepper(
        gui,
        rect,
        key,
        options[index][1],
        lambda by: change(options[(index + by) % len(options)][0]),
        enabled=enabled,
        tip=tip,
    )


def slider(
    gui: Gui, rect: FRect, key: str, value: int, most: int, change: Callable[[int], object], stride: int = 1
) -> None:
    track = centred(rect, rect.w - 16, 6)

    def drag(point: Point) -> None:
        change(round(min(1, max(0, (point[0] - track.x) / track.w)) * most))

    gui.add(Control(key, rect, step=lambda by: change(min(most, max(0, value + by * stride))), drag=drag))
    knob = track.x + track.w * value / max(1, most)
    gui.paint.box(track, theme.HOVERED, radius=3)
    gui.paint.fill(FRect(track.x, track.y, knob - track.x, track.h), theme.GOLD)
    gui.paint.box(FRect(knob - 8, rect.centery - 8, 16, 16), theme.TEXT, radius=8)


def text_field(
    gui: Gui, rect: FRect, key: str, value: str, commit: Callable[[str], object], tip: str = ""
) -> None:
    hovered = gui.add(Control(key, rect, lambda: gui.edit(key, value, commit), tip=tip))
    if gui.editor and gui.editor.key == key:
        gui.editor.draw(gui.paint, rect, gui.trim)
        return
    gui.paint.box(rect, gui.trim.well, gui.trim.muted if hovered else gui.trim.border)
    row = Space(inset(rect, 10, 0))
    gui.paint.icon("edit", row.right(14).center, gui.trim.faint, 14)
    gui.paint.text(value, row.rest, colour=gui.trim.text, may_cut=True)


def labelled(gui: Gui, rect: FRect, label: str, width: float) -> FRect:
    """Writes a label at the left of a row, and returns `width` at its right for the control."""
    row = Space(rect)
    place = row.right(width)
    gui.paint.text(label, row.rest, colour=theme.MUTED)
    return place


def _scrollbar(gui: Gui, key: str, scroll: Scroll) -> None:
    track = Space(scroll.rect).right(_SCROLLBAR)
    length = max(24, track.h * track.h / scroll.content)
    spare = scroll.content - track.h

    def drag(point: Point) -> None:
        scroll.shift((point[1] - track.y - length / 2) / max(1, track.h - length) * spare - scroll.offset)

    hovered = gui.add(Control(f"{key} scrollbar", track, drag=drag, focusable=False))
    thumb = FRect(track.right - 6, track.y + (track.h - length) * scroll.offset / spare, 5, length)
    gui.paint.box(thumb, gui.trim.muted if hovered else gui.trim.faint, radius=2)


@contextmanager
def scrolled(gui: Gui, key: str, rect: FRect, content: float) -> Iterator[FRect]:
    """Yields the whole content's rectangle, placed as it is scrolled. Room is always kept for the bar."""
    with gui.scrolling(key, rect, content) as scroll:
        yield FRect(rect.x, rect.y - scroll.offset, scrolled_width(rect), content)
    if content > rect.h:
        _scrollbar(gui, key, scroll)


def scrolled_width(rect: FRect) -> float:
    return rect.w - _SCROLLBAR


def rows(
    gui: Gui, key: str, rect: FRect, items: Sequence[T], height: float, gap: float = 4
) -> Iterator[tuple[T, FRect]]:
    """The items in view, and one more at each end so that the keyboard can walk on to them."""
    pitch = height + gap
    with scrolled(gui, key, rect, len(items) * pitch - gap) as content:
        first = max(0, int((rect.y - content.y) // pitch) - 1)
        for index in range(first, min(len(items), first + int(rect.h // pitch) + 4)):
            yield (
                items[index],
                FRect(rect.x, content.y + index * pitch, content.w if content.h > rect.h else rect.w, height),
            )


def notes(gui: Gui, key: str, rect: FRect, sections: Sequence[tuple[str, str]]) -> None:
    """Headed paragraphs, which scroll if they must."""
    paint = gui.paint
    heights = [paint.height(text, scrolled_width(rect)) for _, text in sections]
    with scrolled(gui, key, rect, sum(heights) + 40 * len(sections) - 16) as content:
        room = Space(content)
        for (heading, text), height in zip(sections, heights, strict=True):
            paint.text(heading, room.top(22, gap=2), theme.SUBHEADING, theme.GOLD, may_cut=True)
            paint.paragraph(text, room.top(height, gap=16))
