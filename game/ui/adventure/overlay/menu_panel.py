"""The panel in which a menu on the map is shown."""

from pygame import FRect

from game.ui.adventure.overlay.menus import Menu
from game.ui.adventure.overlay.option_card import draw_options, height_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_WIDTH = 392


def menu_box(paint: Painter, within: FRect, menu: Menu) -> FRect:
    """At the right, so that the fight stays in view."""
    box, width = Space(within).right(_WIDTH), _WIDTH - 24
    box.h = min(
        within.h, 58 + paint.height(menu.text, width, theme.SMALL) + height_of(paint, menu.options, width)
    )
    return box


def draw_menu(gui: Gui, box: FRect, menu: Menu, close: Action) -> None:
    paint, room = gui.paint, Space(inset(box, 12))
    gui.panel(box, theme.SOLID_PANEL, theme.FAINT if menu.may_close else theme.BAD)
    header = Space(room.top(28, gap=2))
    if menu.may_close:
        widgets.icon_button(gui, header.right(28), "close", "Close", close, shortcut="Esc")
    paint.text(menu.title, header.rest, theme.SUBHEADING, may_cut=True)
    paint.paragraph(
        menu.text, room.top(paint.height(menu.text, room.rest.w, theme.SMALL)), theme.SMALL, theme.MUTED
    )
    draw_options(gui, "menu", room.rest, menu.options)
