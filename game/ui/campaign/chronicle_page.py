"""The chronicle: the war season by season, and its famous ships."""

from functools import partial

from pygame import FRect

from game.campaign.model import events as ev
from game.campaign.text.chronicle import FamousShip, Season, chronicle
from game.storage.chronicle_page import export_chronicle
from game.ui.art.png import png_of
from game.ui.art.sprite_cache import SpriteCache
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.parts import (
    SIGNAL,
    VERDICT,
    Passage,
    colour_of,
    draw_emblem,
    draw_passages,
    passages_height,
    write,
)
from game.ui.campaign.sector_map import draw_small_map
from game.ui.campaign.ships import ShipPictures, history_passages
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.editor_screen import offer_to_print
from game.ui.shell.page import Page, main_button, reading_pane, section
from game.ui.shell.saving import save_and_leave

_MAP = (150, 104)
_PRINTED = (300, 230)


class ChroniclePage(Page):
    title = "Chronicle"
    passes_on = ("save",)

    def __init__(self, controller: CampaignController, pictures: ShipPictures) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures = controller, pictures
        self.chronicle = chronicle(controller.game.setup, controller.game.log)
        self._shown = 0

    def back(self) -> None:
        if self.chronicle.state.outcome:
            save_and_leave(self.app, self._controller.session)
        else:
            super().back()

    def _save_as_page(self) -> None:
        # A cache of its own for each always has time, so that no picture is a coarse stand-in.
        pictures = {
            each.ship.id: png_of(
                ShipPictures(SpriteCache()).miniature(self.chronicle.state, each.ship, _PRINTED)
            )
            for each in self.chronicle.ships
        }
        offer_to_print(self.app, "The chronicle is saved", export_chronicle(self.chronicle, pictures))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        paint, state = gui.paint, self.chronicle.state
        main_button(gui, header, "Save as a page", self._save_as_page)
        room = Space(body, gap=12)
        if outcome := state.outcome:
            widgets.button(gui, header.right(130), "Main menu", self.back)
            paint.text(
                outcome.title, room.top(44, gap=2), VERDICT, colour_of(state, outcome.winner), may_cut=True
            )
            words: list[Passage] = [(outcome.text, theme.BODY, theme.TEXT, 0)]
            draw_passages(
                gui, "verdict", room.top(min(60, passages_height(paint, words, body.w - 12))), words
            )
        self._draw_ships(gui, room.right(body.w * 0.48))
        self._draw_seasons(gui, section(gui, room.rest).rest)

    def _passages(self, season: Season) -> list[Passage]:
        state = self.chronicle.state
        passages: list[Passage] = [(season.title, theme.HEADING, theme.GOLD, 2)]
        for line in season.lines:
            if isinstance(line.event, ev.BattleEnded):
                passages.append((line.text, theme.STRONG, colour_of(state, line.player), 3))
            else:
                passages.append((line.text, theme.BODY, theme.TEXT if line.player else SIGNAL, 3))
        return passages

    def _draw_seasons(self, gui: Gui, rect: FRect) -> None:
        paint, state = gui.paint, self.chronicle.state
        margin = (_MAP[0] + 14) * bool(state.sector.systems)
        told = [(season, self._passages(season)) for season in self.chronicle.seasons]
        width = widgets.scrolled_width(rect) - margin
        heights = [
            max(passages_height(paint, words, width), (_MAP[1] + 24) * bool(margin)) for _, words in told
        ]
        with reading_pane(gui, "seasons", rect, sum(heights) + 18 * len(heights)) as pane:
            room = Space(pane, gap=18)
            for (season, words), height in zip(told, heights, strict=True):
                row = Space(room.top(height), gap=14)
                if row.rest.colliderect(rect):
                    if margin:
                        self._draw_standing(gui, Space(row.left(_MAP[0]), gap=4), season)
                    write(paint, row, words)

    def _draw_standing(self, gui: Gui, room: Space, season: Season) -> None:
        paint, state, place = gui.paint, self.chronicle.state, room.top(_MAP[1])
        paint.box(place, theme.WELL, theme.RAISED)
        draw_small_map(paint, inset(place, 3), state, season.holders)
        for (player, renown), cell in zip(
            season.renown.items(), columns(room.top(18), len(season.renown), 0), strict=True
        ):
            row = Space(centred(cell, 36, 18), gap=3)
            draw_emblem(paint, state, player, row.left(13).center, 13)
            paint.text(str(renown), row.rest, theme.SMALL_STRONG, colour_of(state, player), may_cut=True)

    def _draw_ships(self, gui: Gui, rect: FRect) -> None:
        paint, state, ships = gui.paint, self.chronicle.state, self.chronicle.ships
        if not ships:
            words = "No ship has made its name yet."
            paint.text(words, section(gui, rect, "Famous ships").rest, colour=theme.MUTED, align="centre")
            return
        room = Space(rect, gap=10)
        shelf = room.bottom(124)
        self._draw_famous(gui, room.rest, ships[self._shown])
        self._pictures.display.draw_case(paint, shelf, [theme.GOLD])
        for index, (famous, place) in enumerate(
            zip(ships, columns(inset(shelf, 6), len(ships), 2), strict=True)
        ):
            hovered = gui.add(Control(famous.ship.id, place, partial(setattr, self, "_shown", index)))
            if hovered or index == self._shown:
                paint.box(place, (255, 255, 255, 16), theme.GOLD if index == self._shown else None)
            self._pictures.draw(paint, inset(place, 2, 4), state, famous.ship)

    def _draw_famous(self, gui: Gui, rect: FRect, famous: FamousShip) -> None:
        paint, state, ship = gui.paint, self.chronicle.state, famous.ship
        colour = colour_of(state, ship.player)
        self._pictures.display.draw_case(paint, rect, [colour])
        room = Space(inset(rect, 18, 14), gap=0)
        paint.text(
            (famous.honour or "A famous ship").upper(),
            room.top(16, gap=2),
            theme.CAPTION,
            theme.GOLD,
            may_cut=True,
        )
        paint.text(ship.name, room.top(38, gap=4), theme.TITLE, colour, may_cut=True)
        picture = centred(room.right(250, gap=8), 250, 220)
        paint.image(self._pictures.miniature(state, ship, paint.pixels(picture).size), picture.center)
        passages: list[Passage] = [(famous.summary, theme.BODY, theme.TEXT, 10)]
        passages += history_passages(famous.history)
        draw_passages(gui, f"history of {ship.id}", room.rest, passages)
