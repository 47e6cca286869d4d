"""The wall of the lost."""

from functools import partial

from pygame import FRect

from game.adventure.roster.record import GONE, AgentRecord
from game.adventure.roster.sheet_text import biography, scar_lines
from game.chain.content import Memorial
from game.core.wording import counted
from game.ui.adventure import palette
from game.ui.adventure.base.room import FOOTER, ROW, ROW_GAP, ListRoom, View, lines_of
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset

_FEWEST_ROWS = 4


def _last_word(agent: AgentRecord) -> str:
    where = f" · {agent.record[-1].adventure}" if agent.record else ""
    return agent.status.capitalize() + where


def _life(agent: AgentRecord) -> str:
    return f"{biography(agent.sheet)}. {counted(agent.adventures, 'adventure')}."


class Wall(ListRoom):
    label = "The wall"

    @property
    def _lost(self) -> list[AgentRecord]:
        return [each for each in self.base.roster if each.status in GONE]

    @property
    def _mourned(self) -> AgentRecord | None:
        return next((each for each in self._lost if each.id == self.opened), None)

    @property
    def view(self) -> View:
        return View("room-wall", self._mourned)

    def _draw_life(self, gui: Gui, room: Space, agent: AgentRecord) -> None:
        lines = [Line(_life(agent), "thought"), *(Line(each.note, "story") for each in agent.record[-1:])]
        lines += [Line(f"{each.adventure}: {each.ending}") for each in agent.record if each.ending]
        lines += [
            Line(f"{name}. {text}", colour=palette.SANITY)
            for name, text in scar_lines(agent, self.base.rules)
        ]
        self.draw_page(gui, room, agent.sheet.name, lines, FOOTER + 16)
        look.button(gui, Space(room.top(FOOTER).move(0, 10)).left(90), "Back", self.step_back)

    def _draw_memorial(self, gui: Gui, rect: FRect, number: int, memorial: Memorial) -> None:
        gui.add(Control(f"memorial {number}", rect, tip=memorial.text))
        row = Space(inset(rect, 8, 3), gap=0)
        gui.paint.text(memorial.name, row.top(25), palette.OPTION, palette.PROSE, may_cut=True)
        gui.paint.text(memorial.text, row.rest, theme.SMALL, palette.MUTED, may_cut=True)

    def draw(self, gui: Gui, room: Space) -> None:
        if agent := self._mourned:
            self._draw_life(gui, room, agent)
            return
        page = self.base.situation.room("wall")
        self.draw_page(gui, room, page.title, lines_of(page), _FEWEST_ROWS * ROW)
        names: list[AgentRecord | Memorial] = [*self._lost, *self.base.chain.wall]
        if not names:
            gui.paint.text("Nobody has been lost.", room.top(30), palette.ASIDE, palette.MUTED)
        for (number, each), row in widgets.rows(
            gui, "names", room.rest, list(enumerate(names)), ROW, ROW_GAP
        ):
            if isinstance(each, Memorial):
                self._draw_memorial(gui, row, number, each)
            else:
                control = Control(f"lost {each.id}", row, partial(self.open, each.id))
                self.draw_agent(gui, control, each, (_last_word(each), palette.BRASS), is_faded=True)
