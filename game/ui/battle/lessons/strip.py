"""The strip that says a lesson's step."""

from pygame import FRect

from game.battle.content.lesson import Words
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, centred, columns, inset

HEIGHT = 80
FILL = theme.mix(theme.SOLID_PANEL, theme.GOLD, 0.07)
_SAY = theme.Type("Inter-Regular.otf", 16)
_TASK = theme.Type("Inter-SemiBold.otf", 16)


def _draw_progress(gui: Gui, rect: FRect, title: str, index: int, count: int) -> None:
    paint, room = gui.paint, Space(centred(rect, rect.w, 56), gap=2)
    paint.caption(f"Step {index + 1} of {count}", room.top(16), theme.GOLD)
    paint.text(title, room.top(24, gap=6), theme.SUBHEADING, may_cut=True)
    for number, bar in enumerate(columns(room.top(4), count, gap=3 if count < 20 else 1)):
        paint.fill(bar, theme.GOLD if number < index else theme.WHITE if number == index else theme.BORDER)


def draw_strip(
    gui: Gui,
    rect: FRect,
    title: str,
    words: Words,
    position: tuple[int, int],
    *,
    restart: Action,
    button: tuple[str, Action] | None = None,
    is_done: bool = False,
) -> None:
    """`position` is the step's index, and how many there are."""
    paint, room = gui.paint, Space(inset(rect, 16, 4), gap=16)
    _draw_progress(gui, room.left(160), title, *position)
    paint.fill(inset(room.left(1), 0, 8), theme.BORDER)
    widgets.icon_button(gui, centred(room.right(36, gap=10), 36, 36), "turn", "Restart the lesson", restart)
    if button:
        place = centred(room.right(112, gap=10), 112, 36)
        widgets.button(gui, place, *button, look="primary", style=theme.SUBHEADING)
    most = room.rest.h - 26 * bool(words.task)
    style = _SAY if paint.height(words.say, room.rest.w, _SAY) <= most else theme.BODY
    height = min(most, paint.height(words.say, room.rest.w, style))
    lines = Space(centred(room.rest, room.rest.w, height + 26 * bool(words.task)), gap=4)
    paint.paragraph(words.say, lines.top(height), style)
    if words.task:
        colour, row = theme.GOOD if is_done else theme.GOLD, Space(lines.rest, gap=6)
        paint.icon("check" if is_done else "move", row.left(16).center, colour)
        fits = paint.width(words.task, _TASK) <= row.rest.w
        paint.text(words.task, row.rest, _TASK if fits else theme.SMALL_STRONG, colour)
