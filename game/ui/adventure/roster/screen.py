"""The player's agents, living and lost."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.adventure.content.creation import random_sheet
from game.adventure.content.sheet import Sheet
from game.adventure.roster.record import GONE, AgentRecord
from game.core.dice import new_seed
from game.core.wording import counted
from game.storage.agent_page import export_agent
from game.storage.agents import ListedAgent, agents_folder, import_agent, list_agents, save_agent
from game.storage.atomic import delete
from game.storage.updating import copy_name, locked
from game.ui.adventure.roster import agent_card
from game.ui.adventure.roster.creator import Creator, newcomer
from game.ui.adventure.roster.pictures import draw_face, draw_status
from game.ui.art.agents import likeness, person
from game.ui.art.png import png_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App
from game.ui.shell.dialogs import confirm
from game.ui.shell.editor_screen import offer_to_print
from game.ui.shell.page import Page, section

_ROW, _ROW_GAP = 64, 6
_PRINTED_PORTRAIT = 320
_MOST_BUILDS_SHOWN = 3


class RosterScreen(Page):
    title = "Agents"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules = app.library.catalog.rulebook()
        self.listed: list[ListedAgent] = []
        self.index = 0

    def resume(self) -> None:
        self.listed = list_agents(self.rules)
        self.index = max(0, min(self.index, len(self.listed) - 1))

    def _show(self, agent_record: AgentRecord) -> None:
        self.resume()
        ids = [each.agent_record and each.agent_record.id for each in self.listed]
        self.index = ids.index(agent_record.id) if agent_record.id in ids else self.index
        if scroll := self.gui.scrolls.get("agents"):
            scroll.content = len(ids) * (_ROW + _ROW_GAP) - _ROW_GAP
            scroll.reveal(FRect(0, scroll.rect.y - scroll.offset + self.index * (_ROW + _ROW_GAP), 1, _ROW))

    def _add(self, agent_record: AgentRecord) -> None:
        save_agent(agent_record)
        self._show(agent_record)

    def _enlist(self, sheet: Sheet) -> None:
        self._add(AgentRecord.fresh(sheet, self.rules))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._show(import_agent(Path(event.file), self.rules))
        super().handle(event)

    def _edit(self, agent_record: AgentRecord, path: Path | None = None) -> None:
        self.app.push(Creator(self.app, agent_record, path, self._show))

    def _copy(self, sheet: Sheet) -> None:
        self._enlist(sheet.model_copy(update={"name": copy_name(sheet.name)}))

    def _print(self, agent_record: AgentRecord) -> None:
        sheet = agent_record.sheet
        picture = png_of(likeness(person(sheet.face, sheet.sex, sheet.age), _PRINTED_PORTRAIT))
        offer_to_print(
            self.app, "The sheet is ready to print", export_agent(agent_record, self.rules, picture)
        )

    def _delete(self, listed: ListedAgent) -> None:
        def remove() -> None:
            with locked():
                delete(listed.path)
            self.resume()

        name = listed.agent_record.sheet.name if listed.agent_record else listed.path.name
        confirm(self.app, "Delete this agent?", f"{name} will be gone for good.", "Delete it", remove)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        if self.listed:
            room = Space(body, gap=12)
            self._draw_list(gui, section(gui, room.left(340), padding=12))
            self._draw_chosen(gui, section(gui, room.rest, padding=20), self.listed[self.index])
        else:
            self._draw_welcome(gui, section(gui, body))
        widgets.button(
            gui,
            header.right(190),
            "New agent",
            lambda: self._edit(newcomer(self.rules)),
            look="primary",
            icon="plus",
            style=theme.HEADING,
        )

    def _draw_welcome(self, gui: Gui, page: Space) -> None:
        paint, room = gui.paint, Space(centred(page.rest, 860, 450))
        paint.text("Ordo Lux has no one of yours yet", room.top(40), theme.TITLE, align="centre")
        note = (
            "An agent in your roster carries every adventure into the next: the sanity lost, the scars, "
            "and in the end madness or death. Make one with New agent, or enlist one of these."
        )
        paint.paragraph(note, inset(room.top(44, gap=24), 110, 0), colour=theme.MUTED, align="centre")
        builds = list(self.rules.builds.items())[:_MOST_BUILDS_SHOWN]
        cards = columns(room.top(276, gap=18), _MOST_BUILDS_SHOWN, gap=16)
        for (key, sheet), card in zip(builds, cards, strict=False):
            widgets.tile(gui, card, f"enlist {key}", partial(self._enlist, sheet))
            cell = Space(inset(card, 14, 18), gap=2)
            draw_face(paint, self.app.sprite_cache, cell.top(150, gap=12), sheet)
            paint.text(sheet.profession, cell.top(24), theme.SUBHEADING, theme.GOLD, "centre", may_cut=True)
            paint.text(sheet.name, cell.top(22), align="centre", may_cut=True)
            best = agent_card.strengths(sheet, self.rules, 2)
            paint.text(best, cell.rest, theme.SMALL, theme.MUTED, "centre", may_cut=True)
        place = centred(room.top(38), 200, 38)
        widgets.button(gui, place, "Random agent", lambda: self._enlist(random_sheet(self.rules, new_seed())))

    def _draw_list(self, gui: Gui, room: Space) -> None:
        paint = gui.paint
        note = f"To add a friend's agent, drop its file on this window. Yours are in {agents_folder()}"
        paint.paragraph(note, room.bottom(3 * theme.SMALL.leading), theme.SMALL, theme.FAINT, may_cut=True)
        for index, row in widgets.rows(gui, "agents", room.rest, range(len(self.listed)), _ROW, _ROW_GAP):
            listed, cell = self.listed[index], Space(inset(row, 7), gap=10)
            choose = partial(setattr, self, "index", index)
            widgets.tile(gui, row, f"agent {listed.path.name}", choose, chosen=index == self.index)
            picture = cell.left(50)
            if not (agent_record := listed.agent_record):
                paint.icon("warning", picture.center, theme.BAD, 26)
                paint.text(listed.path.name, cell.top(26, gap=0), theme.STRONG, may_cut=True)
                paint.text("Cannot be used", cell.top(20), theme.SMALL, theme.BAD)
                continue
            is_gone = agent_record.status in GONE
            strain = agent_card.strain(agent_record, self.rules, self.app.settings)
            draw_face(paint, self.app.sprite_cache, picture, agent_record.sheet, strain, faded=is_gone)
            ink = theme.MUTED if is_gone else theme.TEXT
            paint.text(agent_record.sheet.name, cell.top(26, gap=2), theme.SUBHEADING, ink, may_cut=True)
            line = Space(cell.top(20))
            draw_status(paint, line, agent_record.status)
            served = counted(agent_record.adventures, "adventure") if agent_record.adventures else "Untried"
            paint.text(served, line.rest, theme.SMALL, theme.MUTED, may_cut=True)

    def _draw_chosen(self, gui: Gui, room: Space, listed: ListedAgent) -> None:
        buttons, agent_record = Space(room.bottom(38, gap=14)), listed.agent_record
        if agent_record:
            agent_card.draw(gui, room, self.app, agent_record)
            edit = partial(self._edit, agent_record, listed.path)
            label = "Change gear" if agent_record.record else "Edit"
            can_edit = agent_record.status not in GONE
            widgets.button(gui, buttons.left(150), label, edit, icon="edit", enabled=can_edit)
            tip = "A new agent with this sheet, and no record or scars"
            widgets.button(gui, buttons.left(110), "Copy", partial(self._copy, agent_record.sheet), tip=tip)
            widgets.button(gui, buttons.left(160), "Printable sheet", partial(self._print, agent_record))
        else:
            advice = (
                "What to do",
                "The file has been left as it is. Mend it in a text editor, then check again.",
            )
            widgets.notes(gui, "problem", room.rest, [("This file cannot be used", listed.problem), advice])
            widgets.button(gui, buttons.left(150), "Check again", self.resume)
        widgets.button(gui, buttons.right(110), "Delete", partial(self._delete, listed), look="danger")
