"""The menu over an adventure."""

from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import Scene
from game.ui.shell.keys import shortcut
from game.ui.shell.saving import ask_to_save, save_and_leave


class AdventureMenu(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: AdventureController) -> None:
        super().__init__(controller.app)
        self._controller = controller

    def _help(self) -> list[tuple[str, str]]:
        def keys(*actions: str) -> str:
            return ", ".join(shortcut(self.app.settings, action) for action in actions)

        sides = ("up", "left", "down", "right")
        walk, point = (keys(*(f"{kind}_{side}" for side in sides)) for kind in ("cursor", "pan"))
        return [
            (
                "Mouse",
                "Click the ground to walk, a thing to use it, and a creature to see what you can do to it. "
                "A right click shuts a door, or calls something off. The wheel zooms.",
            ),
            (
                "Keys",
                f"{walk} walk. {keys('agent_use')} uses what is nearest, {keys('agent_explore')} explores, "
                f"and {keys('agent_map')} opens the map. {point} move the pointer, "
                f"{keys('next_target')} points at the next creature or thing, and Enter clicks there. "
                "1 to 9 pick a choice, and the arrows show its odds. Space skips ahead.",
            ),
            (
                "In an operation",
                f"{keys('agent_board')} opens the evidence board, {keys('agent_team')} splits the team, "
                f"and {keys('agent_switch')} passes play to the next group. Point at a meter for its stages.",
            ),
            (
                "The map",
                "Red stripes are watched. Darkness hides you until you are at arm's length. A star marks "
                "something that you have not looked at. In a fight, framed tiles are a free step away, and "
                "dotted ones take the turn.",
            ),
        ]

    def draw(self, gui: Gui) -> None:
        app, session, state = self.app, self._controller.session, self._controller.state
        room = look.sheet(gui, f"{state.script.title} · {state.place.name}", 840, 390)
        buttons = Space(room.left(260, gap=20))
        look.button(gui, buttons.top(38), "Resume", self.back, is_main=True)
        look.button(gui, buttons.top(38), "Save", lambda: ask_to_save(app, session))
        look.button(gui, buttons.top(38), "Rules", lambda: app.open.rules("agent"))
        look.button(gui, buttons.top(38), "Settings", app.open.settings)
        look.button(gui, buttons.top(38), "Save and go to the menu", lambda: save_and_leave(app, session))
        look.button(gui, buttons.top(38), "Save and quit", app.quit)
        lines = [Line(text, "story", speaker=heading) for heading, text in self._help()]
        draw_lines(
            gui, "help", room.rest, lines, LineStyle(gui.paint, self._controller.face, "journal"), len(lines)
        )
