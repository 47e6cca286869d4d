"""Typing one line of text."""

import re
import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from game.core.plane import Point
from game.packs.schema import MAX_NAME_LENGTH, tidy
from game.ui.kit import keyboard, theme
from game.ui.kit.layout import inset
from game.ui.kit.painter import Painter

ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
CLOSING_KEYS = (*ENTER_KEYS, pygame.K_ESCAPE, pygame.K_TAB)
SELECTED = (58, 92, 150)
_LONGEST_PASTE = 10_000
_WORD = re.compile(r"\S+")


def _printable(text: str) -> str:
    return "".join(
        letter
        for letter in re.sub(r"\s+", " ", text)
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )


class Editor:
    """It keeps no layout: its field tells it where it is in every frame."""

    most_letters = MAX_NAME_LENGTH
    may_be_empty = False

    def __init__(self, key: str, text: str, commit: Callable[[str], object]) -> None:
        self.key = key
        self.text = self._original = _printable(text)
        self.anchor, self.caret = 0, len(self.text)
        """The selection lies between them."""
        self.composing = ""
        """What an input method has not yet settled."""
        self.area = pygame.Rect()
        """In pixels."""
        self.idle_seconds = 0.0
        """Since the last key or click. The caret blinks by it."""
        self._commit = commit
        self._composing_caret = 0
        self._history: list[tuple[str, int, int]] = []
        self._edges = [0.0]
        """The pixel before each letter, and the one after the last."""
        self._scrolled = 0.0
        self._is_dragging = False

    @property
    def _span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self._span)]

    def is_closed_by(self, event: pygame.Event) -> bool:
        """While an input method is composing, these keys are its own."""
        return event.type == pygame.KEYDOWN and event.key in CLOSING_KEYS and not self.composing

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.idle_seconds = 0
        if event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.composing, self._composing_caret = _printable(event.text), max(0, event.start)
        elif event.type == pygame.KEYDOWN and not self.composing:
            self._handle_key(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(self._index_at(event.pos), event.clicks)
        elif event.type == pygame.MOUSEMOTION and self._is_dragging:
            self.caret = self._index_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_dragging = False

    def _insert(self, text: str) -> None:
        """In place of the selection, as far as there is room."""
        start, end = self._span
        tail = self.text[end:]
        head = unicodedata.normalize("NFC", self.text[:start] + _printable(text))
        head = head[: max(start, self.most_letters - len(tail))]
        if head + tail != self.text:
            self._history.append((self.text, self.anchor, self.caret))
        self.text, self.anchor, self.caret = head + tail, len(head), len(head)

    def _handle_key(self, event: pygame.Event) -> None:
        is_shifted, chord = event.mod & pygame.KMOD_SHIFT, keyboard.chord(event)
        if chord == "a":
            self.anchor, self.caret = 0, len(self.text)
        elif chord in ("c", "x", "insert") or (is_shifted and event.key == pygame.K_DELETE):
            if self.selected:
                pygame.scrap.put_text(self.selected)
            if chord not in ("c", "insert"):
                self._insert("")
        elif chord == "v" or (is_shifted and event.key == pygame.K_INSERT):
            if pasted := _printable(pygame.scrap.get_text()[:_LONGEST_PASTE]).strip():
                self._insert(pasted)
        elif chord == "z" and self._history:
            self.text, self.anchor, self.caret = self._history.pop()
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if not self.selected:
                self.caret = self._reach(event.mod, is_back=event.key == pygame.K_BACKSPACE)
            self._insert("")
        elif (to := self._destination(event)) is not None:
            self.anchor, self.caret = self.anchor if is_shifted else to, to

    def _destination(self, event: pygame.Event) -> int | None:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return {pygame.K_HOME: 0, pygame.K_END: len(self.text)}.get(event.key)
        is_back = event.key == pygame.K_LEFT
        if self.selected and not (event.mod & pygame.KMOD_SHIFT or keyboard.is_modified(event)):
            return self._span[0 if is_back else 1]
        return self._reach(event.mod, is_back=is_back)

    def _reach(self, modifiers: int, *, is_back: bool) -> int:
        """A letter from the caret. With Ctrl or Alt it is a word, and with Cmd the whole line."""
        stops = list(range(len(self.text)))
        if modifiers & pygame.KMOD_GUI:
            stops = []
        elif modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            stops = [word.start() if is_back else word.end() for word in _WORD.finditer(self.text)]
        if is_back:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))

    def _index_at(self, pixel: Point) -> int:
        nearest = min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - pixel[0]))
        return min(nearest, len(self.text))

    def _click(self, index: int, clicks: int) -> None:
        self._is_dragging = clicks == 1
        if clicks == 1:
            self.anchor, self.caret = (
                self.anchor if pygame.key.get_mods() & pygame.KMOD_SHIFT else index,
                index,
            )
            return
        words = (word.span() for word in _WORD.finditer(self.text) if word.start() <= index <= word.end())
        whole = 0, len(self.text)
        self.anchor, self.caret = next(words, whole) if clicks == 2 else whole

    def draw(self, paint: Painter, rect: FRect, trim: theme.Trim) -> None:
        self.area, line = paint.pixels(rect), inset(rect, 10, 0)
        shown, (start, end), caret = self.text, self._span, self.caret
        if self.composing:
            shown, end = shown[:start] + self.composing + shown[end:], start + len(self.composing)
            caret = min(end, start + self._composing_caret)
        widths = [paint.width(shown[:count]) for count in range(len(shown) + 1)]
        self._scrolled = max(
            0, widths[caret] - line.w, min(self._scrolled, widths[caret], widths[-1] - line.w)
        )
        edges = [line.x - self._scrolled + width for width in widths]
        self._edges = [edge * paint.scale for edge in edges]
        top, height = rect.centery - theme.BODY.leading / 2, theme.BODY.leading
        paint.box(rect, trim.well, trim.accent)
        with paint.clipped(inset(line, -2, 0)):
            if self.composing:
                paint.fill(FRect(edges[start], top + height - 1, edges[end] - edges[start], 1), trim.text)
            elif start < end:
                paint.fill(FRect(edges[start], top, edges[end] - edges[start], height), SELECTED)
            paint.text(shown, FRect(edges[0], rect.y, widths[-1] + 2, rect.h), colour=trim.text)
            if self.idle_seconds % 1 < 0.6:
                paint.fill(FRect(edges[caret], top, 1.5, height), trim.accent)

    def close(self, *, keep: bool) -> None:
        """Leaving the line empty keeps the old text."""
        if self.composing:
            self._insert(self.composing)
        text = tidy(self.text)[: self.most_letters]
        if keep and (text or self.may_be_empty) and text != self._original:
            self._commit(text)
