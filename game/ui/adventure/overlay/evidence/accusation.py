"""The last look at a suspect, before they are named."""

import pygame

from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import columns
from game.ui.shell.app import App, Scene

_FACE = 170


class Accusation(Scene):
    is_overlay = True

    def __init__(self, app: App, name: str, face: pygame.Surface, left: int, accuse: Action) -> None:
        """`left` is how many more could be made after this one."""
        super().__init__(app)
        self._name, self._face, self._left, self._accuse = name, face, left, accuse
        self.gui.focus = "Not yet"

    def draw(self, gui: Gui) -> None:
        paint, room = gui.paint, look.sheet(gui, f"Accuse {self._name}?", 600, _FACE)
        face = pygame.transform.smoothscale(self._face, (paint.length(_FACE),) * 2)
        paint.image(face, room.left(_FACE, gap=22).center)
        wait, accuse = columns(room.bottom(38), 2, gap=12)
        again = (
            f"If you are wrong, you can name {self._left} more."
            if self._left
            else "You can name nobody else."
        )
        text = f"It cannot be taken back, and it will be acted on whether or not it is true. {again}"
        paint.paragraph(text, room.rest, palette.STORY, palette.PROSE)
        look.button(gui, wait, "Not yet", self.back)
        look.button(gui, accuse, "Accuse", self._accuse, is_main=True)
