"""Drawing weapons and a backpack from the stores."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.adventure.content.creation import room_taken
from game.adventure.roster.record import AgentRecord
from game.adventure.roster.sheet_text import gear_facts
from game.chain.stores import Kits, on_the_shelf
from game.session.base import Base
from game.ui.adventure import palette
from game.ui.adventure.base.room import Room, View, lines_of
from game.ui.adventure.overlay import look
from game.ui.adventure.overlay.transcript import Line
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App

GearPictures = Callable[[str, int], pygame.Surface | None]
"""By an item's id, at so many pixels."""
_ROW, _CHOOSER, _FEWEST_ROWS = 35, 30, 7


class StoresRoom(Room):
    label = "Stores"

    def __init__(self, app: App, base: Base, picture_of: GearPictures) -> None:
        super().__init__(app, base)
        self._picture_of = picture_of
        self.drawing_for = ""

    @property
    def view(self) -> View:
        return View("room-stores")

    @property
    def agent(self) -> AgentRecord | None:
        team = self.base.team
        return next((each for each in team if each.id == self.drawing_for), team[0] if team else None)

    def _next_agent(self, by: int) -> None:
        if agent := self.agent:
            team = self.base.team
            self.drawing_for = team[(team.index(agent) + by) % len(team)].id

    def _draw_item(self, gui: Gui, rect: FRect, key: str, agent: str, kits: Kits) -> None:
        base, paint, item = self.base, gui.paint, self.base.rules.gear[key]
        held, left = kits[agent].count(key), on_the_shelf(base.progress, kits)[key]
        change = partial(base.draw, agent, key)
        toggle = partial(change, -1 if held else 1)
        is_hovered = gui.add(Control(f"gear {key}", rect, toggle, tip=gear_facts(item, base.rules)))
        if is_hovered or held:
            look.streak(paint, inset(rect, 0, 1), alpha=30 + 24 * bool(held))
        row = Space(inset(rect, 2, 0), gap=4)
        place = row.left(32)
        if picture := self._picture_of(key, paint.length(30)):
            paint.image(picture, place.center)
        if held and not item.slot:
            more = Control(f"more {key}", inset(row.right(24), 0, 4), partial(change, 1), enabled=bool(left))
            look.tool(gui, more, "plus")
        if held:
            paint.text(f"×{held}", row.right(24), palette.NAME, palette.BRASS, "right")
        ink = palette.BRASS if held else palette.PROSE if left else palette.FAINT
        paint.text(item.name, row.top(20, gap=-3), palette.LOG, ink, may_cut=True)
        is_advised = key in base.chain.chapter(base.situation.next).advice
        stock = f"{left or 'none'} left" + " · advised" * is_advised
        paint.text(
            stock,
            row.top(17),
            theme.SMALL,
            palette.WHAT_FOLLOWS if is_advised else palette.MUTED,
            may_cut=True,
        )

    def draw(self, gui: Gui, room: Space) -> None:
        base, situation, agent = self.base, self.base.situation, self.agent
        page, rules = situation.room("stores"), base.rules
        news = [
            Line(situation.filled(each.text), colour=palette.CHOICE)
            for each in situation.deliveries()
            if each.text
        ]
        self.draw_page(gui, room, page.title, [*lines_of(page), *news], _FEWEST_ROWS * _ROW + _CHOOSER)
        if not agent:
            gui.paint.text("Choose a team first.", room.top(30), palette.ASIDE, palette.MUTED)
            return
        kits, heading = base.kits, Space(room.top(_CHOOSER, gap=6))
        taken = f"Backpack {room_taken(kits[agent.id], rules.gear)} of {rules.creation.backpack}"
        gui.paint.text(taken, heading.right(140), palette.ASIDE, palette.MUTED, "right")
        look.stepper(gui, heading.rest, "Drawing for", f"For {agent.sheet.name}", self._next_agent)
        stocked = base.chain.stores.keys() | base.progress.stores.keys()
        items = [key for key, item in rules.gear.items() if item.issued and key in stocked]
        for first, row in widgets.rows(gui, "gear", room.rest, range(0, len(items), 2), _ROW, 0):
            for key, cell in zip(items[first:], columns(row, 2), strict=False):
                self._draw_item(gui, cell, key, agent.id, kits)
