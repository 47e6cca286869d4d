"""The list of adventures, and the way into one."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.adventure.content.adventure import Adventure, Cover
from game.adventure.content.fields import MAX_AGENTS
from game.adventure.model.setup import Briefing
from game.core.errors import ContentError
from game.packs.schema import pick
from game.session.party_eligibility import covers
from game.ui.adventure.content_notice import after_notice
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.roster.cover_art import cover_art
from game.ui.adventure.roster.creator import Creator, newcomer
from game.ui.adventure.roster.party import PartyPicker
from game.ui.adventure.roster.pictures import rounded
from game.ui.art.pixel_lru import PixelLru, area_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.shell.app import App
from game.ui.shell.page import Page, reading_pane, section

_PARTY_FRAME = 72
_PICTURE_SHARE = 0.58
_BLURB = replace(theme.BODY, size=16)
_KEPT_PIXELS = 3_000_000


def _facts(cover: Cover) -> str:
    length = [f"About {cover.minutes} minutes"] if cover.minutes else []
    return " · ".join([*length, *(each.capitalize() for each in cover.themes)])


class AdventureList(Page):
    title = "Adventures"

    def __init__(self, app: App, adventure_id: str | None = None, seed: int | None = None) -> None:
        """An episode is listed only if it is the one asked for."""
        super().__init__(app)
        found = {cover.id: cover for cover in covers(app.library.catalog)}
        asked = pick("adventure", adventure_id, found) if adventure_id else None
        self.covers = [cover for cover in found.values() if not cover.episode or cover is asked]
        self.chosen = asked or next(iter(self.covers), None)
        self.adventure: Adventure | None = None
        self.problem = ""
        self.picker = PartyPicker(app)
        self._seed = seed
        self._art: PixelLru[pygame.Surface] = PixelLru(_KEPT_PIXELS, area_of)

    def resume(self) -> None:
        if self.chosen:
            self._choose(self.chosen)

    def _choose(self, cover: Cover) -> None:
        self.chosen, self.adventure, self.problem = cover, None, ""
        try:
            self.adventure = self.app.library.catalog.adventure(cover.id)
        except ContentError as error:
            self.problem = str(error)
        else:
            self.picker.list_candidates(self.adventure)

    def _new_agent(self) -> None:
        agent_record = newcomer(self.app.library.catalog.rulebook())
        self.app.push(Creator(self.app, agent_record, None, lambda saved: self.picker.take(saved.id)))

    def _begin(self) -> None:
        if self.adventure:
            self.app.open.new_adventure(
                Briefing(adventure=self.adventure, party=self.picker.party), self._seed
            )

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        if not self.chosen:
            note = "No adventure is installed."
            gui.paint.text(note, section(gui, body).rest, colour=theme.MUTED, align="centre")
            return
        room = Space(body, gap=12)
        self._draw_list(gui, section(gui, room.left(280), padding=12))
        if self.adventure:
            party = room.bottom(min(body.h / 2, _PARTY_FRAME + self.picker.height))
            self._draw_cover(gui, room.rest, self.adventure)
            self._draw_party(gui, section(gui, party), self.adventure)
        else:
            notes = [(f"{self.chosen.title} cannot be played", self.problem)]
            widgets.notes(gui, "problem", section(gui, room.rest, padding=20).rest, notes)
        widgets.button(
            gui,
            header.right(190),
            "Begin",
            partial(after_notice, self.app, self._begin),
            look="primary",
            style=theme.HEADING,
            enabled=bool(self.adventure and self.picker.party),
        )

    def _draw_list(self, gui: Gui, room: Space) -> None:
        for cover, row in widgets.rows(gui, "adventures", room.rest, self.covers, 60, gap=6):
            choose = partial(self._choose, cover)
            widgets.tile(gui, row, f"adventure {cover.id}", choose, chosen=cover is self.chosen)
            card = Space(inset(row, 12, 8), gap=0)
            gui.paint.text(cover.title, card.top(24), theme.SUBHEADING, may_cut=True)
            gui.paint.text(_facts(cover), card.rest, theme.SMALL, theme.MUTED, may_cut=True)

    def _draw_cover(self, gui: Gui, rect: FRect, adventure: Adventure) -> None:
        paint, script, room = gui.paint, adventure.script, section(gui, rect, padding=24)
        picture = Space(inset(rect, 1)).right(rect.w * _PICTURE_SHARE)
        size = paint.pixels(picture).size
        if (art := self._art.get((script.id, size))) is None:
            cover = cover_art(adventure, Gallery.of(self.app.library.catalog, script.id), size)
            art = self._art.keep((script.id, size), rounded(cover, paint.length(9)))
        paint.surface.blit(art, paint.pixels(picture))
        room.right(picture.w - 70)
        title = min(2 * theme.TITLE.leading, paint.height(script.title, room.rest.w, theme.TITLE))
        paint.paragraph(script.title, room.top(title, gap=0), theme.TITLE, may_cut=True)
        paint.text(_facts(script), room.top(20, gap=12), theme.SMALL, theme.GOLD, may_cut=True)
        height = paint.height(script.summary, widgets.scrolled_width(room.rest), _BLURB)
        with reading_pane(gui, f"about {script.id}", room.rest, height) as content:
            paint.paragraph(script.summary, content, _BLURB, may_cut=True)

    def _draw_party(self, gui: Gui, room: Space, adventure: Adventure) -> None:
        heading, going = Space(room.top(32, gap=10), gap=12), len(self.picker.party)
        gui.paint.caption(f"Who goes: {going} of {MAX_AGENTS}", heading.left(130), theme.GOLD)
        new = heading.right(140)
        note = "Each player at this screen takes one, or you lead them all." if going else "Choose an agent."
        if going and adventure.script.spirits:
            note = "They go as spirits, with their sheets and scars but none of their gear."
        gui.paint.text(note, heading.rest, theme.SMALL, theme.MUTED)
        widgets.button(gui, new, "New agent", self._new_agent, icon="plus")
        self.picker.draw(gui, room.rest)
