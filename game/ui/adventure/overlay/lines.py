"""Drawing the transcript: on a page, over the map, and in the journal."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame import FRect

from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.transcript import TUMBLE_SECONDS, Line
from game.ui.art.dice import die_image
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

Faces = Callable[[str, int], pygame.Surface]
"""An agent's portrait, at so many pixels."""
_NAME = 18
_COLOURS = {
    "story": palette.PROSE,
    "whisper": palette.SANITY,
    "remark": palette.SPEECH,
    "thought": palette.SPEECH,
    "tip": palette.BRASS,
    "choice": palette.CHOICE,
    "note": palette.MUTED,
    "heading": palette.PROSE,
    "roll": palette.PROSE,
}


@dataclass(frozen=True)
class LineStyle:
    paint: Painter
    faces: Faces
    setting: Literal["page", "map", "journal", "roll"] = "page"
    """The last two spell out the arithmetic of a roll. On a page it is under the pointer."""
    garbled: Callable[[str], str] = str

    @property
    def _is_large(self) -> bool:
        return self.setting in ("page", "roll")

    @property
    def _die(self) -> int:
        return 40 if self.setting == "roll" else 26

    def _type(self, line: Line) -> theme.Type:
        if line.voice == "heading":
            return palette.HEADING
        if line.voice in ("whisper", "thought", "choice"):
            return look.for_reading(self.paint, palette.THOUGHT) if self._is_large else palette.ASIDE
        if line.is_prose:
            return look.for_reading(self.paint, palette.STORY) if self._is_large else palette.LOG
        return palette.NAME if line.dice else theme.SMALL

    def _paragraphs(self, line: Line) -> list[str]:
        text = self.garbled(line.text) if line.voice == "story" else line.text
        return (
            [f"— {text}"]
            if line.voice == "choice"
            else [" ".join(each.split()) if line.is_prose else each for each in text.split("\n\n")]
        )

    def _indent(self, line: Line) -> float:
        if line.dice:
            return (self._die + 2) * len(line.dice) + 8
        return (56 if self._is_large else 46) if line.agent else 0

    def gap(self, line: Line) -> float:
        return (12 if self._is_large else 7) if line.is_prose or line.voice == "choice" else 5

    def _detail(self, line: Line) -> str:
        return line.detail if self.setting in ("journal", "roll") else ""

    def height(self, line: Line, width: float) -> float:
        """With the gap under it."""
        paint, indent, gap = self.paint, self._indent(line), self.gap(line)
        if line.dice:
            return max(self._die, 21 + paint.height(self._detail(line), width - indent, theme.SMALL)) + gap
        text = sum(
            paint.height(each, width - indent, self._type(line)) + gap for each in self._paragraphs(line)
        )
        return max(text + _NAME * bool(line.speaker), indent and indent + 4)

    def height_of_all(self, lines: Sequence[Line], width: float) -> float:
        return sum(self.height(line, width) for line in lines)

    def _draw_roll(self, line: Line, rect: FRect, fade: float, age: float) -> None:
        paint, is_settled, room = self.paint, age >= TUMBLE_SECONDS, Space(rect, gap=0)
        for index, die in enumerate(line.dice):
            centre = rect.x + (self._die + 2) * index + self._die / 2, rect.y + self._die / 2
            face = die.face if is_settled else 1 + (die.face * 7 + index * 5 + int(age * 22) * 11) % die.sides
            colour = theme.mix(die.colour, palette.BLACK, fade) if is_settled else palette.MUTED
            paint.image(die_image(die.sides, colour, paint.length(self._die), face), centre)
        if not is_settled:
            return
        room.left(self._indent(line))
        row = Space(room.top(21 if self._detail(line) else self._die))
        if line.toll:
            toll = row.right(paint.width(line.toll, theme.SMALL_STRONG) + 2)
            paint.text(line.toll, toll, theme.SMALL_STRONG, theme.mix(palette.SANITY, palette.BLACK, fade))
        colour = theme.mix(line.colour or palette.PROSE, palette.BLACK, fade)
        paint.text(line.text, row.rest, palette.NAME, colour, may_cut=True)
        paint.paragraph(self._detail(line), room.rest, theme.SMALL, palette.MUTED)

    def draw(self, line: Line, rect: FRect, fade: float = 0, age: float = math.inf) -> None:
        if line.dice:
            self._draw_roll(line, rect, fade, age)
            return
        paint, room = self.paint, Space(rect, gap=0)
        if line.agent:
            frame = FRect(rect.x, rect.y + 2, *[self._indent(line) - 10] * 2)
            paint.image(self.faces(line.agent, paint.length(frame.w)), frame.center)
            paint.box(frame, None, palette.RULE, radius=1)
            room.left(self._indent(line))
        if line.speaker:
            look.capitals(paint, line.speaker, room.top(_NAME), theme.mix(palette.BRASS, palette.BLACK, fade))
        colour = theme.mix(line.colour or _COLOURS[line.voice], palette.BLACK, fade)
        for text in self._paragraphs(line):
            place = room.top(paint.height(text, room.rest.w, self._type(line)), gap=self.gap(line))
            paint.paragraph(text, place, self._type(line), colour)


def named_once(lines: Sequence[Line]) -> list[Line]:
    """A person who goes on speaking is not named again."""
    return [
        replace(line, speaker="")
        if line.speaker and before and not line.agent and line.speaker == before.speaker
        else line
        for before, line in zip((None, *lines), lines, strict=False)
    ]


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
    heights = [style.height(line, widgets.scrolled_width(rect)) for line in lines]
    total, before = sum(heights), gui.scrolls.get(key)
    is_changed = before is None or (before.content, before.rect.h) != (total, rect.h)
    with gui.scrolling(key, rect, total) as scroll:
        if is_changed:
            scroll.shift(sum(heights[: len(lines) - fresh]) - scroll.offset)
    with widgets.scrolled(gui, key, rect, total) as content:
        room = Space(content, gap=0)
        for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
            if not (place := room.top(height)).colliderect(rect):
                continue
            age = rolling[1] if line is rolling[0] else math.inf
            style.draw(line, place, 0 if index >= len(lines) - fresh else 0.42, age)
            if line.dice and style.setting == "page" and age >= TUMBLE_SECONDS:
                gui.add(Control(f"{key} roll {index}", place, tip=line.detail, focusable=False))


def draw_roll(style: LineStyle, foot: tuple[float, float], line: Line, age: float) -> None:
    card = FRect(0, 0, 440, style.height(line, 440 - 28) + 19).move_to(midbottom=foot)
    look.card(style.paint, card, line.colour if line.colour and age >= TUMBLE_SECONDS else palette.RULE)
    style.draw(line, inset(card, 14, 12), age=age)
