"""The frame that every full-screen menu shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.app import Scene

_LARGEST_PAGE = (1400, 820)


class Page(Scene):
    title = ""

    def draw(self, gui: Gui) -> None:
        self.app.starfield.draw(gui.paint.surface, (0, 0))
        bounds = gui.paint.bounds
        room = Space(
            inset(centred(bounds, min(bounds.w, _LARGEST_PAGE[0]), min(bounds.h, _LARGEST_PAGE[1])), 28, 20)
        )
        header = Space(room.top(42, gap=16), gap=10)
        back = header.left(96, gap=18)
        gui.paint.text(
            self.title, header.left(gui.paint.width(self.title, theme.TITLE) + 2, gap=24), theme.TITLE
        )
        self.draw_page(gui, room.rest, header)
        widgets.button(gui, inset(back, 0, 2), "Back", self.back, icon="left", look="quiet")

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        """`header` is what is left of the title's row, for the page's main buttons."""
        raise NotImplementedError


def main_button(
    gui: Gui, header: Space, label: str, press: Action, *, icon: str | None = None, enabled: bool = True
) -> None:
    """The one thing that a page is for, at the right of its title."""
    widgets.button(
        gui, header.right(190), label, press, look="primary", icon=icon, enabled=enabled, style=theme.HEADING
    )


@contextmanager
def reading_pane(gui: Gui, key: str, rect: FRect, height: float) -> Iterator[FRect]:
    """Scrolling text that takes the focus if it overflows, so that the Page keys can reach it."""
    with widgets.scrolled(gui, key, rect, height) as content:
        if height > rect.h:
            gui.add(Control(key, rect))
        yield content


def section(gui: Gui, rect: FRect, caption: str = "", padding: float = 16) -> Space:
    gui.panel(rect)
    room = Space(inset(rect, padding, padding - 2))
    if caption:
        gui.paint.caption(caption, room.top(16, gap=10), theme.GOLD)
    return room
