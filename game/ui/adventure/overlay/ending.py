"""How the adventure ended, and what became of each agent."""

from collections.abc import Callable

from game.adventure.content.adventure import Cover
from game.adventure.model.events import Ended
from game.adventure.model.setup import Briefing
from game.battle.text import link_text
from game.core.errors import OrtusError
from game.core.wording import counted
from game.session import episode_handoff
from game.session.party_eligibility import cover_of
from game.session.record_adventure import admit_patients, record_session_ending, survivors
from game.ui.adventure import palette
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.phrases import elapsed
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.pictures import portrait_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.app import Scene
from game.ui.shell.saving import save_and_leave


def write_into_roster(controller: AdventureController) -> list[str]:
    try:
        return record_session_ending(controller.adventure_game, controller.session.game_id)
    except OrtusError as error:
        return [f"The roster was not updated; open this save again to retry. {error}"]


class EndingScreen(Scene):
    is_overlay = True

    def __init__(
        self,
        controller: AdventureController,
        outcome: Ended,
        roster_changes: list[str],
        begin: Callable[[Briefing], object],
    ) -> None:
        super().__init__(controller.app)
        self._controller, self._outcome, self._begin = controller, outcome, begin
        self._lines = [
            Line(outcome.text, "story"),
            *(Line(text, colour=theme.GOLD) for text in roster_changes),
        ]
        if controller.session.is_in_episode:
            result = episode_handoff.awaited(controller.session.battle)[1].endings[outcome.ending]
            self._lines.insert(
                1, Line(f"In the battle: {link_text.consequences(result)}", colour=palette.WHAT_FOLLOWS)
            )
        self._sequel = self._find_sequel()
        if self._sequel:
            note = f"The survivors may carry straight on to {self._sequel.title}, with no rest."
            self._lines.append(Line(note, colour=palette.WHAT_FOLLOWS))
        self.gui.focus = "Done"

    def _find_sequel(self) -> Cover | None:
        state, catalog = self._controller.state, self.app.library.catalog
        key = state.script.endings[self._outcome.ending].next
        if not key or not state.party or len(self._controller.session.games) > 1:
            return None
        return cover_of(catalog, key) if key in catalog.ids else None

    def _hand_back(self) -> None:
        app, controller = self.app, self._controller
        link = (
            episode_handoff.awaited(controller.session.battle)[1]
            if controller.session.is_in_episode
            else None
        )
        ending = controller.session.close_adventure().ending
        app.pop()
        app.pop()
        if link:
            app.toast(link.endings[ending].text[:300])
            app.open.battle_after_episode()
            return
        if controller.session.campaign_game:
            return  # its screen says what came of it
        title = controller.state.script.endings[ending].title
        app.toast(f"{controller.state.script.title} was {'won' if self._outcome.won else 'lost'}: {title}.")

    def _go_on(self, adventure: str) -> None:
        briefing = Briefing(
            adventure=self.app.library.catalog.adventure(adventure),
            party=survivors(self._controller.adventure_game),
        )
        briefing.check()
        admit_patients(briefing.party)
        self._begin(briefing)

    def _draw_party(self, gui: Gui, room: Space) -> None:
        state, paint = self._controller.state, gui.paint
        for agent, row in widgets.rows(gui, "party", room.rest, state.everyone, 72, gap=10):
            who, line = state.agent(agent), Space(row, gap=0)
            image = portrait_of(state, agent, paint.length(72), is_gentle=self.app.settings.gentle_horror)
            paint.image(image, line.left(72, gap=12).center)
            paint.text(state.name(agent), line.top(26), theme.SUBHEADING, may_cut=True)
            if who.fate:
                paint.paragraph(
                    f"{'Dead' if who.fate == 'death' else 'Mad'}: {who.cause}",
                    line.rest,
                    theme.SMALL,
                    theme.BAD,
                    may_cut=True,
                )
            else:
                paint.text(f"Health {state.health(agent).points}", line.top(20), theme.SMALL, palette.HEALTH)
                paint.text(f"Sanity {state.mind(agent).sanity}", line.top(20), theme.SMALL, palette.SANITY)

    def draw(self, gui: Gui) -> None:
        state, session, paint = self._controller.state, self._controller.session, gui.paint
        ending, box = state.script.endings[self._outcome.ending], centred(paint.bounds, 980, 600)
        gui.panel(box, theme.SOLID_PANEL, theme.GOLD if ending.won else theme.FAINT)
        room = Space(inset(box, 28), gap=16)
        facts = ["Won" if ending.won else "Lost", state.script.title, elapsed(state.seconds)]
        if state.script.clues:
            facts.append(f"{len(state.clues)} of {counted(len(state.script.clues), 'clue')}")
        paint.text(
            " · ".join(facts),
            room.top(18, gap=2),
            theme.SMALL,
            theme.MUTED,
            may_cut=True,
        )
        paint.text(
            ending.title, room.top(42), theme.TITLE, theme.GOLD if ending.won else theme.BAD, may_cut=True
        )
        footer = Space(room.bottom(42))
        if len(session.games) > 1:
            label = "Back to the battle" if session.has_battle else "Back to the map"
            widgets.button(gui, footer.right(220), label, self._hand_back, look="primary", key="Done")
        else:
            widgets.button(
                gui,
                footer.right(180),
                "Main menu",
                lambda: save_and_leave(self.app, session),
                look="primary",
                key="Done",
            )
            if sequel := self._sequel:
                widgets.button(gui, footer.right(200), "Carry straight on", lambda: self._go_on(sequel.id))
        widgets.button(gui, footer.left(160), "Look back", self.back, look="quiet")
        self._draw_party(gui, Space(room.right(270, gap=28)))
        draw_lines(
            gui, "ending", room.rest, self._lines, LineStyle(paint, str, is_large=True), len(self._lines)
        )
