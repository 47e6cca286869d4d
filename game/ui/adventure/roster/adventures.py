"""The list of adventures, and the way into one."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.adventure.content.adventure import Adventure, Cover
from game.adventure.content.fields import MAX_AGENTS
from game.adventure.model.setup import Briefing
from game.chain.content import ChainCover
from game.core.errors import ContentError
from game.core.wording import counted
from game.packs.schema import pick
from game.session.party_eligibility import in_order
from game.ui.adventure.content_notice import after_notice
from game.ui.adventure.gallery import Gallery
from game.ui.adventure.roster.chain_panel import ChainPanel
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

_PARTY_FRAME, _INDENT = 72, 22
_PICTURE_SHARE = 0.58
_BLURB = replace(theme.BODY, size=16)
_KEPT_PIXELS = 3_000_000


def _facts(cover: Cover | ChainCover) -> str:
    if isinstance(cover, ChainCover):
        return f"{counted(len(cover.operations), 'operation')}, and the base between"
    length = [f"About {cover.minutes} minutes"] if cover.minutes else []
    return " · ".join([*length, *(each.capitalize() for each in cover.themes)])


class AdventureList(Page):
    title = "Adventures"

    def __init__(self, app: App, adventure_id: str | None = None, seed: int | None = None) -> None:
        """An episode is listed only if it is the one asked for."""
        super().__init__(app)
        is_over_a_game = len(app.scenes) > 1  # which a chain would close
        listed = [each for each in in_order(app.library) if isinstance(each, Cover) or not is_over_a_game]
        # An adventure keeps its id on the command line, whatever a chain is called.
        found = {each.id: each for each in sorted(listed, key=lambda each: isinstance(each, Cover))}
        asked = pick("adventure", adventure_id, found) if adventure_id else None
        self.covers = [
            each for each in listed if each is asked or not (isinstance(each, Cover) and each.episode)
        ]
        self._operations = {key for each in listed if isinstance(each, ChainCover) for key in each.operations}
        self.chain: ChainPanel | None = None
        self.chosen = asked or next(iter(self.covers), None)
        self.adventure: Adventure | None = None
        self.problem = ""
        self.picker = PartyPicker(app)
        self._seed = seed
        self._art: PixelLru[pygame.Surface] = PixelLru(_KEPT_PIXELS, area_of)

    def resume(self) -> None:
        if self.chosen:
            self._choose(self.chosen)

    def _choose(self, cover: Cover | ChainCover) -> None:
        self.chosen, self.adventure, self.chain, self.problem = cover, None, None, ""
        try:
            if isinstance(cover, ChainCover):
                self.chain = ChainPanel(self.app, self.app.library.chains.chain(cover.id))
            else:
                self.adventure = self.app.library.catalog.adventure(cover.id)
                self.picker.list_candidates(self.adventure)
        except ContentError as error:
            self.problem = str(error)

    def _new_agent(self) -> None:
        agent_record = newcomer(self.app.library.catalog.rulebook())
        self.app.push(Creator(self.app, agent_record, None, lambda saved: self.picker.take(saved.id)))

    def _begin(self) -> None:
        if self.chain:
            self.app.open.base(self.chain.chain.id, self._seed)
        elif self.adventure:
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
            self._draw_cover(gui, room.rest, self.adventure.script)
            self._draw_party(gui, section(gui, party), self.adventure)
        elif self.chain:
            self.chain.draw(gui, section(gui, room.bottom(min(body.h / 2, _PARTY_FRAME + self.chain.height))))
            self._draw_cover(gui, room.rest, self.chain.chain)
        else:
            notes = [(f"{self.chosen.title} cannot be played", self.problem)]
            widgets.notes(gui, "problem", section(gui, room.rest, padding=20).rest, notes)
        widgets.button(
            gui,
            header.right(190),
            "To the base" if self.chain and self.chain.progress else "Begin",
            partial(after_notice, self.app, self._begin),
            look="primary",
            style=theme.HEADING,
            enabled=not self.chain.problem if self.chain else bool(self.adventure and self.picker.party),
        )

    def _draw_list(self, gui: Gui, room: Space) -> None:
        for cover, row in widgets.rows(gui, "adventures", room.rest, self.covers, 60, gap=6):
            is_chain = isinstance(cover, ChainCover)
            place = Space(row)
            if not is_chain and cover.id in self._operations:
                gui.paint.fill(FRect(row.x + 9, row.y - 6, 2, row.h + 6), theme.BORDER)
                place.left(_INDENT, gap=0)
            key = f"{'chain' if is_chain else 'adventure'} {cover.id}"
            widgets.tile(gui, place.rest, key, partial(self._choose, cover), chosen=cover is self.chosen)
            card = Space(inset(place.rest, 12, 8), gap=0)
            gui.paint.text(cover.title, card.top(24), theme.SUBHEADING, may_cut=True)
            gui.paint.text(_facts(cover), card.rest, theme.SMALL, theme.MUTED, may_cut=True)

    def _gallery(self, cover: Cover | ChainCover) -> Gallery:
        if isinstance(cover, Cover):
            return Gallery.of(self.app.library.catalog, cover.id)
        try:
            return Gallery(self.app.library.chains.own_pictures(cover.id))
        except ContentError:
            return Gallery({})

    def _draw_cover(self, gui: Gui, rect: FRect, script: Cover | ChainCover) -> None:
        paint, room = gui.paint, section(gui, rect, padding=24)
        picture = Space(inset(rect, 1)).right(rect.w * _PICTURE_SHARE)
        size = paint.pixels(picture).size
        if (art := self._art.get(key := (type(script), script.id, size))) is None:
            cover = cover_art(self._gallery(script), size, self.adventure)
            art = self._art.keep(key, rounded(cover, paint.length(9)))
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
        elif going and adventure.script.id in self._operations:
            note = "Played alone, it remembers nothing, and agents bring their own gear."
        gui.paint.text(note, heading.rest, theme.SMALL, theme.MUTED)
        widgets.button(gui, new, "New agent", self._new_agent, icon="plus")
        self.picker.draw(gui, room.rest)
