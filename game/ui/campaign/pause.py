"""The menu over a campaign."""

from game.campaign.text.descriptions import status_line
from game.session.session import Session
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import dialog_box
from game.ui.shell.keys import shortcut
from game.ui.shell.saving import ask_to_save, save_and_leave


class CampaignMenu(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def _help(self) -> list[tuple[str, str]]:
        target, fleet, hint, undo, end = (
            shortcut(self.app.settings, action)
            for action in ("next_target", "next_ship", "hint", "undo", "end_turn")
        )
        campaign = self._session.campaign.state.campaign
        keys = (
            f"The arrows and Tab move about, and Enter chooses. {target} goes to the next system where "
            f"something can be done. {fleet} opens the fleet, {hint} asks for a hint, {undo} takes a choice "
            f"back, and {end} ends the turn or begins the battle."
        )
        marks = "A star is a trait, and a red slash is a scar. A hollow red die or hardpoint is damage."
        return [(campaign.name, campaign.summary), ("Ships", marks), ("Keys", keys)]

    def draw(self, gui: Gui) -> None:
        app, session = self.app, self._session
        room = dialog_box(gui, status_line(session.campaign.state), 800, 314)
        buttons = Space(room.left(260, gap=20))
        widgets.button(gui, buttons.top(38), "Resume", self.back, look="primary")
        for label, press in (
            ("Save", lambda: ask_to_save(app, session)),
            ("Rules", lambda: app.open.rules("campaign")),
            ("Factions", app.open.factions),
            ("Settings", app.open.settings),
            ("Save and go to the menu", lambda: save_and_leave(app, session)),
            ("Save and quit", app.quit),
        ):
            widgets.button(gui, buttons.top(38), label, press)
        gui.paint.box(room.rest, theme.WELL)
        widgets.notes(gui, "help", inset(room.rest, 16), [each for each in self._help() if each[1]])
