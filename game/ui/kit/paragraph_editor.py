"""Typing a paragraph, which wraps."""

import re
from bisect import bisect_right
from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.plane import Point
from game.ui.kit import theme
from game.ui.kit.editor import SELECTED, Editor
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import inset
from game.ui.kit.lettering import wrapped
from game.ui.kit.painter import Painter

_PADDING = 10, 8


class ParagraphEditor(Editor):
    most_letters = 4000
    may_be_empty = True

    def __init__(self, key: str, text: str, commit: Callable[[str], object]) -> None:
        super().__init__(key, text, commit)
        self._starts, self._first_row = [0], 0
        """Of each row, as last drawn."""
        self._paint = Painter(pygame.Surface((1, 1)), 1)
        self._box = FRect()

    def _row_of(self, index: int) -> int:
        return bisect_right(self._starts, index) - 1

    def _index_in(self, row: int, x: float) -> int:
        starts = [*self._starts, len(self.text) + 1]
        row = max(0, min(row, len(self._starts) - 1))
        start, places = starts[row], range(starts[row], starts[row + 1]) or [len(self.text)]
        nearest = min(places, key=lambda index: abs(self._paint.width(self.text[start:index]) - x))
        return min(nearest, len(self.text))

    def _index_at(self, pixel: Point) -> int:
        x, y = self._paint.points(pixel)
        return self._index_in(self._first_row + int((y - self._box.y) // theme.BODY.leading), x - self._box.x)

    def _destination(self, event: pygame.Event) -> int | None:
        if event.key not in (pygame.K_UP, pygame.K_DOWN):
            return super()._destination(event)
        row = self._row_of(self.caret)
        x = self._paint.width(self.text[self._starts[row] : self.caret])
        return self._index_in(row + (1 if event.key == pygame.K_DOWN else -1), x)

    def draw(self, paint: Painter, rect: FRect, trim: theme.Trim) -> None:
        self.area, self._paint, self._box = paint.pixels(rect), paint, inset(rect, *_PADDING)
        box, leading, shown, (start, end), caret = (
            self._box,
            theme.BODY.leading,
            self.text,
            self._span,
            self.caret,
        )
        if self.composing:
            shown, end = shown[:start] + self.composing + shown[end:], start + len(self.composing)
            caret = end
        letters = [found.start() for found in re.finditer(r"\S", shown)]
        self._starts, count = [0], 0
        for line in wrapped(shown, theme.BODY, paint.scale, round(box.w))[:-1]:
            count += len(line.replace(" ", ""))
            self._starts.append(letters[count])
        rows, here = int(box.h // leading), self._row_of(caret)
        self._first_row = max(min(self._first_row, here), here - rows + 1)
        paint.box(rect, trim.well, trim.accent)
        spans = list(zip(self._starts, [*self._starts[1:], len(shown)], strict=True))
        with paint.clipped(inset(box, -2)):
            for row, (first, last) in enumerate(spans[self._first_row :][:rows]):
                top = box.y + row * leading
                left, right, mark = (
                    box.x + paint.width(shown[first : max(first, min(last, index))])
                    for index in (start, end, caret)
                )
                if left < right:
                    paint.fill(FRect(left, top, right - left, leading), SELECTED)
                line = shown[first:last]
                paint.text(line, FRect(box.x, top, paint.width(line) + 2, leading))
                if self._first_row + row == here and self.idle_seconds % 1 < 0.6:
                    paint.fill(FRect(mark, top, 1.5, leading), theme.GOLD)


def paragraph_field(
    gui: Gui, rect: FRect, key: str, value: str, commit: Callable[[str], object], prompt: str
) -> None:
    """`prompt` shows while it is empty."""

    def begin() -> None:
        gui.editor = editor = ParagraphEditor(key, value, commit)
        editor.anchor = editor.caret  # so that one key does not wipe it all

    hovered = gui.add(Control(key, rect, begin))
    if gui.editor and gui.editor.key == key:
        gui.editor.draw(gui.paint, rect, gui.trim)
        return
    gui.paint.box(rect, theme.WELL, theme.MUTED if hovered else theme.BORDER)
    colour = theme.TEXT if value else theme.FAINT
    gui.paint.paragraph(value or prompt, inset(rect, *_PADDING), colour=colour, may_cut=True)
