"""What the base's rooms share."""

from dataclasses import dataclass

import pygame

from game.adventure.roster.record import AgentRecord
from game.chain.telling import ToldPage
from game.session.base import Base
from game.ui.adventure import palette
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.lines import LineStyle, draw_lines
from game.ui.adventure.overlay.story_panel import draw_title
from game.ui.adventure.overlay.transcript import Line
from game.ui.adventure.roster.agent_card import strain
from game.ui.adventure.roster.pictures import draw_face
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App

ROW, ROW_GAP = 52, 2
FOOTER = 38


@dataclass(frozen=True)
class View:
    """What stands behind a room's words."""

    picture: str | None
    agent: AgentRecord | None = None


def lines_of(page: ToldPage) -> list[Line]:
    return [Line(page.text, "story", speaker=page.speaker)] if page.text else []


class Room:
    label = ""

    def __init__(self, app: App, base: Base) -> None:
        self.app, self.base = app, base

    @property
    def view(self) -> View:
        raise NotImplementedError

    @property
    def question(self) -> object:
        return None

    def enter(self) -> None:
        """Called whenever the player comes in."""

    def step_back(self) -> bool:
        """Returns whether it had something open to close."""
        return False

    def draw(self, gui: Gui, room: Space) -> None:
        raise NotImplementedError

    def draw_page(self, gui: Gui, room: Space, title: str, lines: list[Line], spare: float = 0) -> None:
        """The prose leaves `spare` of the room free, and scrolls if it must."""
        chain, situation = self.base.chain, self.base.situation
        where = chain.base if self.base.is_manned else chain.title
        caption = " · ".join(filter(None, (where, self.date or chain.chapter(situation.next).date)))
        draw_title(gui.paint, room, caption, title)
        style = LineStyle(gui.paint, lambda _, side: pygame.Surface((side, side)))
        told = style.height_of_all(lines, widgets.scrolled_width(room.rest)) + 1
        draw_lines(gui, "prose", room.top(min(told, room.rest.h - spare), gap=4), lines, style, len(lines))

    @property
    def date(self) -> str | None:
        """By default, that of the next adventure."""
        return None

    def draw_agent(
        self,
        gui: Gui,
        control: Control,
        agent: AgentRecord,
        state: tuple[str, theme.Rgb],
        *,
        is_chosen: bool = False,
        is_faded: bool = False,
    ) -> None:
        paint, sheet, rules = gui.paint, agent.sheet, self.base.rules
        is_hovered = gui.add(control)
        if is_hovered or is_chosen:
            look.streak(paint, control.rect, alpha=34 + 26 * is_chosen)
        if is_chosen:
            paint.fill(Space(control.rect).left(2), palette.BRASS)
        row = Space(inset(control.rect, 8, 3), gap=12)
        worn = strain(agent, rules, self.app.settings)
        draw_face(paint, self.app.sprite_cache, row.left(row.rest.h), sheet, worn, faded=is_faded)
        top = Space(row.top(25, gap=0))
        trade = top.right(min(top.rest.w * 0.45, paint.width(sheet.profession, palette.ASIDE) + 2))
        paint.text(sheet.profession, trade, palette.ASIDE, palette.FAINT, "right", may_cut=True)
        ink = palette.BRASS if is_chosen else palette.MUTED if is_faded else palette.PROSE
        paint.text(sheet.name, top.rest, palette.OPTION, ink, may_cut=True)
        paint.text(state[0], row.rest, theme.SMALL, state[1], may_cut=True)


class ListRoom(Room):
    """One that lists agents, each of whom has a page."""

    opened = ""

    @property
    def question(self) -> object:
        return self.opened

    def enter(self) -> None:
        self.opened = ""

    def open(self, agent: str) -> None:
        self.opened = agent

    def step_back(self) -> bool:
        was_open, self.opened = bool(self.opened), ""
        return was_open
