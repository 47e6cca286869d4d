"""How the adventure ended, and what became of each agent."""

from collections.abc import Callable

from game.agent.events import Ended
from game.agent.setup import Briefing
from game.content.ordiman.adventure import Cover
from game.core.errors import OrtusError
from game.play import bridge
from game.play.aftermath import admit_patients, record_aftermath, survivors
from game.play.muster import cover_of
from game.ui import link_wording, wording
from game.ui.agent import palette
from game.ui.agent.guide import Guide
from game.ui.agent.lines import LineStyle, draw_lines
from game.ui.agent.phrases import elapsed
from game.ui.agent.pictures import portrait_of
from game.ui.agent.transcript import Line
from game.ui.battle.screen import BattleScreen
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.saving import save_and_leave
from game.ui.scene import Scene
from game.ui.table.structures import WAY_IN


def write_into_roster(guide: Guide) -> list[str]:
    try:
        return record_aftermath(guide.expedition, f"{guide.session.game_id}-{guide.expedition.seed:x}")
    except OrtusError as error:
        return [f"The roster was not updated; open this save again to retry. {error}"]


class EndingScreen(Scene):
    is_overlay = True

    def __init__(
        self, guide: Guide, outcome: Ended, aftermath: list[str], begin: Callable[[Briefing], object]
    ) -> None:
        super().__init__(guide.app)
        self._guide, self._outcome, self._begin = guide, outcome, begin
        self._lines = [Line(outcome.text, "story"), *(Line(text, colour=theme.GOLD) for text in aftermath)]
        if guide.session.is_in_episode:
            result = bridge.awaited(guide.session.battle)[1].endings[outcome.ending]
            self._lines.insert(1, Line(f"In the battle: {link_wording.consequences(result)}", colour=WAY_IN))
        self._sequel = self._find_sequel()
        if self._sequel:
            note = f"The survivors may carry straight on to {self._sequel.title}, with no rest."
            self._lines.append(Line(note, colour=WAY_IN))
        self.gui.focus = "Done"

    def _find_sequel(self) -> Cover | None:
        state, archive = self._guide.state, self.app.library.archive
        key = state.script.endings[self._outcome.ending].next
        if not key or not state.party or self._guide.session.has_battle:
            return None
        return cover_of(archive, key) if key in archive.ids else None

    def _hand_back(self) -> None:
        app, guide = self.app, self._guide
        link = bridge.awaited(guide.session.battle)[1] if guide.session.is_in_episode else None
        ending = guide.session.close_adventure().ending
        app.pop()
        app.pop()
        if link and isinstance(app.scene, BattleScreen):
            app.toast(link.endings[ending].text[:300])
            app.scene.commander.show_last_step()
            return
        title = guide.state.script.endings[ending].title
        app.toast(f"{guide.state.script.title} was {'won' if self._outcome.won else 'lost'}: {title}.")

    def _go_on(self, adventure: str) -> None:
        briefing = Briefing(
            adventure=self.app.library.archive.adventure(adventure), party=survivors(self._guide.expedition)
        )
        briefing.check()
        admit_patients(briefing.party)
        self._begin(briefing)

    def _draw_party(self, gui: Gui, room: Space) -> None:
        state, paint = self._guide.state, gui.paint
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
        state, session, paint = self._guide.state, self._guide.session, gui.paint
        ending, box = state.script.endings[self._outcome.ending], centred(paint.bounds, 980, 600)
        gui.panel(box, theme.SOLID_PANEL, theme.GOLD if ending.won else theme.FAINT)
        room = Space(inset(box, 28), gap=16)
        facts = ["Won" if ending.won else "Lost", state.script.title, elapsed(state.seconds)]
        if state.script.clues:
            facts.append(f"{len(state.clues)} of {wording.counted(len(state.script.clues), 'clue')}")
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
        if session.has_battle:
            widgets.button(
                gui, footer.right(220), "Back to the battle", self._hand_back, look="primary", key="Done"
            )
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
