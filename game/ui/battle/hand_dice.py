"""Asking for a die that was rolled on a real table."""

from collections.abc import Callable
from functools import partial

import pygame

from game.core.dice import OutOfDiceError
from game.ui.art.dice import die_image
from game.ui.kit import keyboard, theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, columns
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box

_FACES_A_ROW = 10


class HandDie(Scene):
    """A face is clicked or typed. Cancelling takes back the whole order."""

    is_overlay = True

    def __init__(
        self,
        app: App,
        need: OutOfDiceError,
        order: str,
        earlier: tuple[int, ...],
        accept: Callable[[int], object],
        cancel: Action,
    ) -> None:
        super().__init__(app)
        self.sides, self._purpose, self._earlier, self._accept = need.sides, need.purpose, earlier, accept
        self._order, self._cancel = order, cancel
        self._typed = ""

    def back(self) -> None:
        self.app.pop()
        self._cancel()

    def _give(self, face: int) -> None:
        self.app.pop()
        self._accept(face)

    def is_harmless(self, press: pygame.Event) -> bool:
        """A handful of dice is typed in one go, and a digit left out would shift the rest."""
        return super().is_harmless(press) or (
            press.type == pygame.KEYDOWN and keyboard.digit(press) is not None
        )

    def intercept(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if (digit := keyboard.digit(event)) is not None:
            self._type(f"{self._typed}{digit}")
        elif event.key == pygame.K_BACKSPACE:
            self._typed = self._typed[:-1]
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self._typed:
            self._give(int(self._typed))
        else:
            return False
        return True

    def _type(self, digits: str) -> None:
        if not 1 <= int(digits) <= self.sides:
            self._typed = ""
            self.app.toast(f"A d{self.sides} cannot show {digits}.")
        elif int(digits) * 10 > self.sides:
            self._give(int(digits))
        else:
            self._typed = digits

    def draw(self, gui: Gui) -> None:
        rows = -(-self.sides // _FACES_A_ROW)
        room = dialog_box(gui, self._order, 520, 64 + rows * 44 + 44)
        heading = Space(room.top(56))
        gui.paint.image(
            die_image(self.sides, theme.REFEREE, gui.paint.length(52), self.sides),
            heading.left(56, gap=14).center,
        )
        gui.paint.text(
            f"Roll a d{self.sides} for {self._purpose}.", heading.top(24, gap=2), theme.STRONG, may_cut=True
        )
        so_far = f"So far: {', '.join(map(str, self._earlier))}. " if self._earlier else ""
        asking = f"Typed {self._typed}; press Enter." if self._typed else "Type or click what it shows."
        gui.paint.text(so_far + asking, heading.top(22), colour=theme.MUTED, may_cut=True)
        for row in range(rows):
            places = columns(room.top(38, gap=6), min(self.sides, _FACES_A_ROW), gap=6)
            for face, place in zip(range(row * _FACES_A_ROW + 1, self.sides + 1), places, strict=False):
                widgets.button(gui, place, str(face), partial(self._give, face))
        widgets.button(gui, Space(room.bottom(36)).right(120), "Cancel", self.back, look="quiet")
