"""Choosing the agent who goes into a structure."""

from game.battle.text import link_text
from game.session import episode_handoff
from game.session.session import Session
from game.ui.adventure.content_notice import after_notice
from game.ui.adventure.roster.party import PartyPicker
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.dialogs import confirm, dialog_box
from game.ui.shell.saving import ask_to_save

_WIDTH, _NOTES, _MOST_CARDS = 980, 236, 184
_SEND = "Send them in"


class AgentChoice(Scene):
    is_overlay = True

    def __init__(self, app: App, session: Session, show_overlay: Action, let_go: Action) -> None:
        super().__init__(app)
        self._session, self._show_overlay, self._let_go = session, show_overlay, let_go
        self._visit, self._link = episode_handoff.awaited(session.battle)
        self._episode = episode_handoff.episode_of(session.battle)
        self._picker = PartyPicker(app, only_one=True, is_campaign=bool(session.campaign_game))
        self._picker.list_candidates(self._episode, session.carried_agent)
        self.gui.focus = _SEND

    def _send(self) -> None:
        self._session.open_episode(self._picker.party)
        self.app.pop()
        self._show_overlay()

    def _send_nobody(self) -> None:
        def let_go() -> None:
            self.app.pop()
            self._let_go()

        confirm(self.app, "Send nobody?", "The visit is spent, and nothing comes of it.", "Let it go", let_go)

    def draw(self, gui: Gui) -> None:
        app, script, link = self.app, self._episode.script, self._link
        ship, cards = self._session.battle.state.ship(self._visit.ship), min(_MOST_CARDS, self._picker.height)
        room = dialog_box(gui, f"{ship.name} is attached to {link.structure}", _WIDTH, _NOTES + cards + 100)
        footer, notes = Space(room.bottom(42, gap=14)), Space(room.top(_NOTES, gap=14))
        story = [
            (script.title, f"{script.summary} {link.text}".strip()),
            ("As it stands", link_text.standing(self._visit)),
        ]
        stakes = [("What may come of it", "\n".join(link_text.stakes(link)))]
        for key, well, sections in (("story", notes.left(470), story), ("stakes", notes.rest, stakes)):
            gui.paint.box(well, theme.WELL)
            widgets.notes(gui, key, inset(well, 14), sections)
        heading = Space(room.top(22, gap=8))
        gui.paint.caption("Who goes in", heading.left(110), theme.GOLD)
        warning = "One agent. One from the roster keeps whatever happens there."
        gui.paint.text(warning, heading.rest, theme.SMALL, theme.MUTED)
        self._picker.draw(gui, room.rest)
        widgets.button(gui, footer.left(170), "Look at the table", self.back, tip="The battle waits (Esc)")
        widgets.button(gui, footer.left(110), "Save", lambda: ask_to_save(app, self._session))
        widgets.button(gui, footer.left(150), "Send nobody", self._send_nobody, look="quiet")
        widgets.button(
            gui,
            footer.right(220),
            _SEND,
            lambda: after_notice(app, self._send),
            look="primary",
            enabled=bool(self._picker.party),
        )
