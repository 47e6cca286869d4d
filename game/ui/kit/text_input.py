"""The system's text input. It is on only in a text box, or an input method would take the game's keys."""

import sys

import pygame

from game.ui.kit.editor import Editor


class TextInput:
    def __init__(self) -> None:
        self._editor: Editor | None = None
        self._area: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def follow(self, editor: Editor | None, density: float) -> None:
        if self._editor and self._editor is not editor:
            pygame.key.stop_text_input()  # which also drops what was half composed
        if editor and editor.area != self._area:
            unit = 1 if sys.platform == "win32" else density  # SDL wants pixels there, and points elsewhere
            pygame.key.set_text_input_rect(pygame.Rect([round(each / unit) for each in editor.area]))
        if editor and editor is not self._editor:
            pygame.key.start_text_input()
        self._editor, self._area = editor, editor.area if editor else None
