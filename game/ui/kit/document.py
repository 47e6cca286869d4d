"""Our own Markdown, laid out for the screen: paragraphs, bullets, tables, bold and code."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.painter import Painter

_LINE = 22
_MARK_WIDTH = 96


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: list[SyntaxTreeNode]


@dataclass(frozen=True)
class _Word:
    text: str
    rect: FRect
    style: theme.Type
    colour: theme.Rgb


def chapters(markdown: str) -> list[Chapter]:
    found: list[Chapter] = []
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if block.type == "heading":
            found.append(Chapter(block.children[0].content, []))
        elif found:
            found[-1].blocks.append(block)
    return found


def _runs(
    node: SyntaxTreeNode, style: theme.Type = theme.BODY
) -> Iterator[tuple[str, theme.Type, theme.Rgb]]:
    if node.type in ("text", "code_inline", "softbreak"):
        colour = (
            theme.MOVE if node.type == "code_inline" else theme.WHITE if style is theme.STRONG else theme.TEXT
        )
        yield " " if node.type == "softbreak" else node.content, style, colour
    for child in node.children:
        yield from _runs(child, theme.STRONG if node.type in ("strong", "th") else style)


class Typeset:
    """A bullet that opens with one of the `marks` gets it as a label in the margin."""

    def __init__(
        self, paint: Painter, chapter: Chapter, width: float, marks: Mapping[str, theme.Rgb]
    ) -> None:
        self._paint, self._width, self._marks = paint, width, marks
        self._words: list[_Word] = []
        self._boxes: list[tuple[FRect, theme.Rgb]] = []
        self.height = 0.0
        for block in chapter.blocks:
            if block.type == "table":
                self._set_table(block)
            for item in block.children if block.type.endswith("_list") else ():
                self._set_bullet(item)
            if block.type == "paragraph":
                self._set_text(list(_runs(block)), 0)
            self.height += 8

    def _set_text(self, runs: list[tuple[str, theme.Type, theme.Rgb]], left: float) -> None:
        x, may_break = left, False
        for text, style, colour in runs:
            for word in re.findall(r"\S+|\s+", text):
                width = self._paint.width(word, style)
                if word.isspace():
                    x, may_break = x + width * (x > left), True
                    continue
                if may_break and x + width > self._width - 12:
                    x, self.height = left, self.height + _LINE
                self._words.append(_Word(word, FRect(x, self.height, width + 2, _LINE), style, colour))
                x, may_break = x + width, False
        self.height += _LINE + 8

    def _set_bullet(self, item: SyntaxTreeNode) -> None:
        runs = [run for run in _runs(item) if run[0]]
        mark = runs[0][0].rstrip(".")
        if mark in self._marks:
            box, colour = FRect(0, self.height + 1, _MARK_WIDTH - 14, _LINE - 2), self._marks[mark]
            self._boxes.append((box, theme.mix(theme.SOLID_PANEL, colour, 0.18)))
            width = self._paint.width(mark.upper(), theme.CAPTION)
            self._words.append(
                _Word(
                    mark.upper(),
                    FRect(box.centerx - width / 2, box.y, width + 2, box.h),
                    theme.CAPTION,
                    colour,
                )
            )
            runs = runs[1:]
        self._set_text(runs, _MARK_WIDTH)

    def _set_table(self, table: SyntaxTreeNode) -> None:
        rows = [[list(_runs(cell)) for cell in row.children] for row in table.walk() if row.type == "tr"]
        widths = [
            max(sum(self._paint.width(text, style) for text, style, _ in cell) for cell in column) + 32
            for column in zip(*rows, strict=True)
        ]
        left = _MARK_WIDTH * (_MARK_WIDTH + sum(widths) <= self._width)
        for index, row in enumerate(rows):
            top = self.height
            for number, cell in enumerate(row):  # only the last can wrap
                self.height = top + 2
                self._set_text(cell, left + 12 + sum(widths[:number]))
            box = FRect(left, top, min(sum(widths), self._width), self.height - top - 6)
            self._boxes.append((box, theme.WELL if index else theme.RAISED))
            self.height = box.bottom + 2
        self.height += 8

    def draw(self, paint: Painter, at: FRect) -> None:
        for box, colour in self._boxes:
            paint.box(box.move(at.topleft), colour, radius=4)
        for word in self._words:
            paint.text(word.text, word.rect.move(at.topleft), word.style, word.colour)
