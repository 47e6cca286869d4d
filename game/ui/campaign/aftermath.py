"""What a battle left: who won what, and what happened to whom."""

from pygame import FRect

from game.campaign.model import events as ev
from game.campaign.rules.battle_setup import title_of
from game.campaign.text.descriptions import listed
from game.ui.campaign.bulletin import GO_ON
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.fates import fates_in
from game.ui.campaign.parts import VERDICT, Passage, colour_of, draw_emblem, draw_passages, draw_tag, grid
from game.ui.campaign.reports import Report
from game.ui.campaign.ships import ShipPictures, ship_tip
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.app import Scene


class Aftermath(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: CampaignController, pictures: ShipPictures, report: Report) -> None:
        super().__init__(controller.app)
        assert isinstance(report.head, ev.BattleEnded)
        self._pictures, self._report, self.fates = pictures, report, fates_in(report)
        self._front, self._result = report.head.front, report.head.result
        self._people = [each for each in self._front.players if each in controller.people]
        self.gui.focus = GO_ON
        self.app.audio.play("victory" if self._result.winner in self._people else "bell")

    @property
    def verdict(self) -> str:
        state, result = self._report.after, self._result
        if result.is_draw:
            return "A draw"
        if len(self._people) != 1 and result.winner:
            return f"Victory for {state.name_of(result.winner)}"
        if result.winner in self._people:
            return "Victory"
        return "Defeat" if result.scores and not set(result.withdrew) & set(self._people) else "Withdrawn"

    def _spoils(self, player: int) -> str:
        state, gains = self._report.after, []
        renown = 0
        for event in self._report.events:
            if isinstance(event, ev.SystemTaken) and event.player == player:
                gains.append(f"Takes {state.system(event.system).name}")
            elif isinstance(event, ev.SuppliesChanged) and event.player == player:
                gains.append(f"{event.amount:+} supplies for its losses")
            elif isinstance(event, ev.RenownChanged) and event.player == player:
                renown += event.amount
        if renown and not state.campaign.is_chain:
            gains.append(f"{renown:+} renown")
        return " · ".join(gains)

    def _story(self) -> list[Passage]:
        state, passages = self._report.after, list[Passage]()
        for fate in self.fates:
            if fate.story:
                passages += [
                    (fate.ship.name, theme.SUBHEADING, colour_of(state, fate.ship.player), 0),
                    (fate.story, theme.BODY, theme.TEXT, 9),
                ]
        if promoted := [fate.ship.name for fate in self.fates if fate.is_promoted]:
            passages += [
                ("Earned a trait", theme.SUBHEADING, theme.GOLD, 0),
                (f"{listed(promoted)}.", theme.BODY, theme.TEXT, 0),
            ]
        quiet = "Every ship came through." if self.fates else "Not a shot was fired."
        return passages or [(quiet, theme.BODY, theme.MUTED, 0)]

    def draw(self, gui: Gui) -> None:
        paint, state, players = gui.paint, self._report.after, self._front.players
        colour, bounds = colour_of(state, self._result.winner), inset(paint.bounds, 14, 10)
        largest = (1400, 820) if self.fates else (1000, 330)
        box = centred(bounds, min(bounds.w, largest[0]), min(bounds.h, largest[1]))
        gui.panel(box, theme.SOLID_PANEL, colour)
        room = Space(inset(box, 22, 16), gap=12)
        head = Space(room.top(68), gap=0)
        paint.text(self.verdict, head.top(46), VERDICT, colour, may_cut=True)
        line = next((each.text for each in self._report.lines), title_of(state, self._front))
        paint.text(line, head.rest, colour=theme.MUTED, may_cut=True)
        story = Space(room.right(380, gap=18))
        widgets.button(gui, story.bottom(44), GO_ON, self.back, look="primary", style=theme.HEADING)
        paint.caption("What happened", story.top(16), theme.GOLD)
        draw_passages(gui, "story", story.rest, self._story())
        height = (room.rest.h + 8) / len(players) - 8
        for player in sorted(players, key=lambda each: each not in self._people):
            self._draw_side(gui, room.top(height, gap=8), player)

    def _draw_side(self, gui: Gui, rect: FRect, player: int) -> None:
        paint, state = gui.paint, self._report.after
        colour = colour_of(state, player)
        self._pictures.display.draw_case(paint, rect, [colour])
        room = Space(inset(rect, 14, 6), gap=0)
        head, spoils = Space(room.top(28), gap=8), self._spoils(player)
        draw_emblem(paint, state, player, head.left(20).center, 20)
        place = head.right(min(head.rest.w * 0.65, paint.width(spoils, theme.STRONG) + 2))
        paint.text(spoils, place, theme.STRONG, theme.GOLD, "right", may_cut=True)
        paint.text(state.name_of(player), head.rest, theme.HEADING, colour, may_cut=True)
        fates = [each for each in self.fates if each.ship.player == player]
        for fate, cell in zip(fates, grid(room.rest, len(fates), 170, 190), strict=True):
            gui.add(Control(fate.ship.id, cell, tip=ship_tip(state, fate.ship), focusable=False))
            self._pictures.draw(
                paint, inset(cell, 2, 8).move(0, 8), state, fate.ship, is_dim=fate.tag == "Captured"
            )
            if fate.tag:
                is_solid = fate.tag in ("Prize", "Won back", "Promoted")
                draw_tag(paint, (cell.centerx, cell.y + 10), fate.tag, fate.colour, is_solid=is_solid)
