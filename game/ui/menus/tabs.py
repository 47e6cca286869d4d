"""A choice among a few things, each one click away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import columns

T = TypeVar("T")


def tabs(
    gui: Gui, rect: FRect, key: str, options: Sequence[tuple[T, str]], value: T, change: Callable[[T], object]
) -> None:
    """Mods can add more than there is room for, and then it steps round them."""
    places = columns(rect, len(options), gap=6)
    if any(gui.paint.width(name, theme.STRONG) > places[0].w - 12 for _, name in options):
        widgets.choice(gui, rect, key, options, value, change)
        return
    for (option, name), place in zip(options, places, strict=True):
        look: widgets.Look = "chosen" if option == value else "quiet"
        widgets.button(gui, place, name, partial(change, option), look=look, key=f"{key} {option}")
