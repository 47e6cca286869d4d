"""Typing one line of text, through pygame_gui."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

import pygame
import pygame_gui

from game.content.schema import MAX_NAME_LENGTH, tidy
from game.ui.kit import theme
from game.ui.kit.lettering import font_path, width_of


@lru_cache(maxsize=1)
def _manager(window_size: tuple[int, int], scale: float) -> pygame_gui.UIManager:
    colours = {
        "dark_bg": theme.WELL,
        "normal_text": theme.TEXT,
        "normal_border": theme.GOLD,
        "selected_bg": (58, 92, 150),
        "selected_text": theme.WHITE,
        "text_cursor": theme.GOLD,
    }
    look = {
        "colours": {name: pygame.Color(colour).hex for name, colour in colours.items()},
        "font": {
            "name": "inter",
            "size": str(round(theme.BODY.size * scale)),
            "regular_path": font_path(theme.BODY),
        },
        "misc": {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(round(6 * scale)),
            "border_width": str(max(1, round(scale))),
            "shadow_width": "0",
            "padding": f"{round(6 * scale)},0",
        },
    }
    return pygame_gui.UIManager(window_size, {"text_entry_line": look}, enable_live_theme_updates=False)


class _Widthless(list[str]):
    """Stands for every character that takes no room, since pygame_gui fails on text made only of those."""

    def __contains__(self, letter: object) -> bool:
        return not (
            isinstance(letter, str)
            and unicodedata.category(letter) not in ("Cc", "Cs")
            and width_of(letter, theme.BODY, 1)
        )


class Editor:
    def __init__(
        self,
        area: pygame.Rect,
        window_size: tuple[int, int],
        scale: float,
        text: str,
        commit: Callable[[str], object],
    ) -> None:
        self.area = area
        self._commit = commit
        text = self._original = "".join(letter for letter in text if letter not in _Widthless())
        self._manager = _manager(window_size, scale)
        self._entry = pygame_gui.elements.UITextEntryLine(area, self._manager, initial_text=text)
        self._entry.forbidden_characters = _Widthless()
        self._entry.set_text_length_limit(MAX_NAME_LENGTH)
        self._manager.set_focus_set(self._entry)
        self._entry.select_range = [0, len(text)]
        self._entry.edit_position = len(text)
        self._entry.cursor_has_moved_recently = True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(event.type, text=unicodedata.normalize("NFC", event.text))
        self._manager.process_events(event)

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        self._manager.update(seconds)
        self._manager.draw_ui(surface)

    def close(self, *, keep: bool) -> None:
        """Leaving the line empty keeps the old text."""
        text = tidy(self._entry.get_text())[:MAX_NAME_LENGTH]
        self._entry.kill()  # type: ignore[no-untyped-call]
        if keep and text and text != self._original:
            self._commit(text)
