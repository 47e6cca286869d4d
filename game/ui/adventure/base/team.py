"""Choosing who goes, and signing recruits."""

from functools import partial

from pygame import FRect

from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_text import scar_lines
from game.session.base import Base
from game.ui.adventure import palette
from game.ui.adventure.base.room import ROW, ROW_GAP, Room, View, lines_of
from game.ui.adventure.roster.agent_card import condition, strengths
from game.ui.kit import widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import App

_FEWEST_ROWS = 4
_KNOWLEDGES_SHOWN = 4


class TeamRoom(Room):
    label = "Team"

    def __init__(self, app: App, base: Base) -> None:
        super().__init__(app, base)
        self._places: dict[str, int] = {}
        """By name, so that a recruit who signs stays under the pointer."""

    def enter(self) -> None:
        self._places.clear()

    def _place(self, listed: AgentRecord | Sheet) -> int:
        sheet = listed if isinstance(listed, Sheet) else listed.sheet
        return self._places.setdefault(sheet.name, len(self._places))

    @property
    def view(self) -> View:
        return View("room-team" if self.base.is_manned else None)

    def _about(self, agent: AgentRecord) -> str:
        sheet, rules = agent.sheet, self.base.rules
        best = sorted(rules.knowledges, key=lambda key: -sheet.scores.get(key, 0))[:_KNOWLEDGES_SHOWN]
        known = " · ".join(
            f"{rules.score_name(key)} {sheet.scores[key]}" for key in best if sheet.scores.get(key)
        )
        scars = (f"{name}: {text.splitlines()[0]}" for name, text in scar_lines(agent, rules)[-3:] if text)
        return "\n".join(filter(None, (strengths(sheet, rules, 3), known, sheet.history.notes[:200], *scars)))

    def _sign(self, gui: Gui, sheet: Sheet) -> None:
        agent = self.base.sign(sheet)
        gui.focus = gui.focus and f"pick {agent.id}"

    def _draw_recruit(self, gui: Gui, row: FRect, sheet: Sheet) -> None:
        stranger = AgentRecord(id="recruit", sheet=sheet)
        control = Control(
            f"sign {sheet.name}", row, partial(self._sign, gui, sheet), tip=self._about(stranger)
        )
        state = f"Sign this recruit · {strengths(sheet, self.base.rules, 2)}", palette.CHOICE
        self.draw_agent(gui, control, stranger, state)

    def draw(self, gui: Gui, room: Space) -> None:
        base, page = self.base, self.base.situation.room("team")
        title = page.title if base.is_manned else "Who goes on"
        self.draw_page(gui, room, title, lines_of(page), _FEWEST_ROWS * ROW)
        going = {each.id for each in base.team}
        listed: list[AgentRecord | Sheet] = [*base.serving, *base.applicants]
        for each, row in widgets.rows(
            gui, "agents", room.rest, sorted(listed, key=self._place), ROW, ROW_GAP
        ):
            if isinstance(each, Sheet):
                self._draw_recruit(gui, row, each)
                continue
            bar, is_going = base.bar(each), each.id in going
            pick = partial(base.pick, each, is_going=not is_going)
            state = (bar, palette.BAD) if bar else (condition(each, base.rules), palette.SANITY)
            control = Control(f"pick {each.id}", row, pick, tip=self._about(each))
            self.draw_agent(gui, control, each, state, is_chosen=is_going, is_faded=bool(bar))
