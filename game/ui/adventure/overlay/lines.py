"""Drawing the transcript: in the log, in a scene, and as dice over the map."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.adventure import palette
from game.ui.adventure.overlay.transcript import Line
from game.ui.art.dice import die_image
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_TUMBLE_SECONDS = 0.4
_GAP = 8
_LOOKS = {
    "story": palette.PROSE,
    "whisper": palette.SANITY,
    "remark": theme.TEXT,
    "thought": palette.SANITY,
    "tip": theme.GOLD,
    "choice": theme.MOVE,
    "note": theme.MUTED,
    "heading": theme.TEXT,
    "roll": theme.TEXT,
}


class LineStyle:
    def __init__(self, paint: Painter, garbled: Callable[[str], str], *, is_large: bool = False) -> None:
        self._paint, self._garbled, self._is_large = paint, garbled, is_large
        self._die = 38 if is_large else 28

    def _type(self, line: Line) -> theme.Type:
        if line.voice == "heading":
            return theme.SUBHEADING
        if line.voice in ("story", "whisper"):
            return palette.STORY if self._is_large else theme.BODY
        if line.voice == "roll":
            return theme.STRONG if self._is_large else theme.SMALL_STRONG
        return theme.BODY if self._is_large else theme.SMALL

    def _paragraphs(self, line: Line) -> list[str]:
        text = self._garbled(line.text) if line.voice == "story" else line.text
        return [f"› {text}"] if line.voice == "choice" else text.split("\n\n")

    def height(self, line: Line, width: float) -> float:
        paint, width = self._paint, width - (self._die + 4) * len(line.dice) - 4 * bool(line.dice)
        text = (
            sum(paint.height(each, width, self._type(line)) + _GAP for each in self._paragraphs(line)) - _GAP
        )
        return max(text + paint.height(line.detail, width, theme.SMALL), self._die) if line.dice else text

    def height_of_all(self, lines: Sequence[Line], width: float) -> float:
        return sum(self.height(line, width) + _GAP for line in lines)

    def draw(self, line: Line, rect: FRect, fade: float = 0, age: float = math.inf) -> None:
        paint, room, is_settled = self._paint, Space(rect, gap=4), age >= _TUMBLE_SECONDS
        for index, die in enumerate(line.dice):
            place = Space(room.left(self._die)).top(self._die)
            face = die.face if is_settled else 1 + (die.face * 7 + index * 5 + int(age * 22) * 11) % die.sides
            colour = theme.mix(die.colour, theme.SOLID_PANEL, fade) if is_settled else theme.MUTED
            paint.image(die_image(die.sides, colour, paint.length(self._die), face), place.center)
        room.left(0, gap=4 * bool(line.dice))
        colour = theme.mix(line.colour or _LOOKS[line.voice], theme.SOLID_PANEL, fade)
        for text in self._paragraphs(line):
            place = room.top(paint.height(text, room.rest.w, self._type(line)), gap=0 if line.dice else _GAP)
            if is_settled:
                paint.paragraph(text, place, self._type(line), colour)
        if line.detail:
            paint.paragraph(
                line.detail, room.rest, theme.SMALL, theme.mix(theme.MUTED, theme.SOLID_PANEL, fade)
            )


def draw_lines(
    gui: Gui,
    key: str,
    rect: FRect,
    lines: Sequence[Line],
    style: LineStyle,
    fresh: int,
    rolling: tuple[Line | None, float] = (None, 0),
) -> None:
    """The last `fresh` are bright. As lines are added, it scrolls to the first of those."""
    heights = [style.height(line, widgets.scrolled_width(rect)) + _GAP for line in lines]
    total, before = sum(heights), gui.scrolls[key].content if key in gui.scrolls else None
    with gui.scrolling(key, rect, total) as scroll:
        if total != before:
            scroll.shift(sum(heights[: len(lines) - fresh]) - scroll.offset)
    with widgets.scrolled(gui, key, rect, total) as content:
        room = Space(content, gap=0)
        for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
            if (place := room.top(height)).colliderect(rect):
                age = rolling[1] if line is rolling[0] else math.inf
                style.draw(line, place, 0 if index >= len(lines) - fresh else 0.35, age)


def draw_roll(paint: Painter, over: FRect, line: Line, age: float) -> None:
    style = LineStyle(paint, str, is_large=True)
    card = FRect(0, 0, 440, style.height(line, 440 - 28) + 24)
    card.midbottom = over.centerx, over.bottom - 14
    paint.box(card, theme.PANEL, line.colour if age >= _TUMBLE_SECONDS else theme.FAINT, radius=10)
    style.draw(line, inset(card, 14, 12), age=age)
