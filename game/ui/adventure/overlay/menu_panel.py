"""The panel in which a menu on the map is shown."""

from pygame import FRect

from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.lines import Faces
from game.ui.adventure.overlay.menus import Menu
from game.ui.adventure.overlay.option_list import Pointed, draw_options, height_of
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter

_PADDING = 16


def _headings(paint: Painter, menu: Menu, width: float) -> tuple[float, float]:
    title = min(2 * palette.HEADING.leading, paint.height(menu.title, width - 34, palette.HEADING))
    return title, paint.height(menu.text, width, palette.ASIDE)


def menu_box(paint: Painter, within: FRect, menu: Menu) -> FRect:
    width = within.w - 2 * _PADDING
    height = sum(_headings(paint, menu, width)) + 15 + height_of(paint, menu.options, width) + 2 * _PADDING
    return Space(within).top(min(within.h, height))


def draw_menu(gui: Gui, box: FRect, menu: Menu, close: Action, faces: Faces) -> Pointed | None:
    paint, room = gui.paint, Space(inset(box, _PADDING), gap=0)
    look.card(paint, box, palette.RULE if menu.may_close else palette.BAD)
    gui.block(box)
    title, text = _headings(paint, menu, room.rest.w)
    header = Space(room.top(title), gap=6)
    corner = Space(header.right(28)).top(28)
    paint.paragraph(menu.title, header.rest, palette.HEADING, palette.PROSE, may_cut=True)
    paint.paragraph(menu.text, room.top(text, gap=8), palette.ASIDE, palette.MUTED)
    look.streak(paint, room.top(1, gap=6))
    pointed = draw_options(gui, "menu", room.rest, menu.options, faces)
    if menu.may_close:
        look.tool(gui, Control("Close", corner, close, tip="Close (Esc)"), "close")
    return pointed and Pointed(pointed.option, pointed.rect.move_to(x=box.x + 6))
