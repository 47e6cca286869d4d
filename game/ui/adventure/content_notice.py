"""The content notice that comes before a player's first adventure."""

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import columns
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box

_WIDTH = 580
_TEXT = (
    "These adventures are horror. They deal in violence, death, grief, cults, bodily change and the loss of "
    "one's mind, and they may bring an agent's trauma back to them: a fire, a drowning, a lost child.\n\n"
    "As an agent's sanity falls, the picture, sound and text distort. You can tone that down now, or at any "
    "time in Settings, where Reduced motion also stops all shaking and flashing."
)


def horror_toggle(gui: Gui, rect: FRect, app: App) -> None:
    widgets.toggle(
        gui,
        rect,
        "Tone the horror down",
        app.settings.gentle_horror,
        lambda value: app.change_settings(gentle_horror=value),
        tip="Softens what failing sanity does to picture, sound and text. The rules stay the same.",
    )


class ContentNotice(Scene):
    is_overlay = True

    def __init__(self, app: App, go_on: Action) -> None:
        super().__init__(app)
        self._go_on = go_on
        self.gui.focus = "Go on"

    def _accept(self) -> None:
        self.app.change_settings(content_notice_seen=True)
        self.app.pop()
        self._go_on()

    def draw(self, gui: Gui) -> None:
        height = gui.paint.height(_TEXT, _WIDTH - 48)
        room = dialog_box(gui, "Before you go in", _WIDTH, height + 110)
        gui.paint.paragraph(_TEXT, room.top(height, gap=16), colour=theme.MUTED)
        horror_toggle(gui, room.top(30), self.app)
        cancel, accept = columns(room.bottom(40), 2, gap=12)
        widgets.button(gui, cancel, "Not now", self.back)
        widgets.button(gui, accept, "Go on", self._accept, look="primary")


def after_notice(app: App, go_on: Action) -> None:
    if app.settings.content_notice_seen:
        go_on()
    else:
        app.push(ContentNotice(app, go_on))
