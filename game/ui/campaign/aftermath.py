"""The one screen that ends a battle: who won what, what became of each ship, and how it went."""

from functools import partial

from pygame import FRect

from game.battle.game import Battle
from game.campaign.model import events as ev
from game.campaign.rules.battle_setup import title_of
from game.campaign.rules.veterans import next_rank
from game.ui.campaign.battle_course import BattleCourse
from game.ui.campaign.bulletin import GO_ON
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.fates import Fate, fates_in
from game.ui.campaign.parts import VERDICT, Passage, colour_of, draw_emblem, draw_passages, draw_tag, grid
from game.ui.campaign.reports import Report
from game.ui.campaign.ships import ShipPictures, ship_tip
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import Scene
from game.ui.shell.dialogs import dialog_box

SHIPS, COURSE = "The ships", "The battle"


class Aftermath(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(
        self, controller: CampaignController, pictures: ShipPictures, report: Report, battle: Battle | None
    ) -> None:
        """`battle` is None if the system was yielded, or no person had a fleet there."""
        super().__init__(controller.app)
        assert isinstance(report.head, ev.BattleEnded)
        self._pictures, self._report, self.fates = pictures, report, fates_in(report)
        self._front, self._result = report.head.front, report.head.result
        self._people = [each for each in self._front.players if each in controller.people]
        self.course = battle and BattleCourse(self.app, battle)
        self._outcome, self._tab = controller.state.outcome, SHIPS
        self.gui.focus = GO_ON
        self.app.audio.play("victory" if self._result.winner in self._people else "bell")

    @property
    def verdict(self) -> str:
        state, result = self._report.after, self._result
        if (outcome := self._outcome) and outcome.winner and self._front.is_finale and len(self._people) == 1:
            return "The war is won" if outcome.winner in self._people else "The war is lost"
        if result.is_draw:
            return "A draw"
        if len(self._people) != 1 and result.winner:
            return f"Victory for {state.name_of(result.winner)}"
        if result.winner in self._people:
            return "Victory"
        return "Defeat" if result.scores and not set(result.withdrew) & set(self._people) else "Withdrawn"

    def _spoils(self, player: int) -> str:
        state, gains = self._report.after, []
        renown, system = 0, self._front.system
        if system and self._report.before.holders.get(system) == state.holders.get(system) == player:
            gains.append(f"Keeps {state.system(system).name}")
        for event in self._report.events:
            if isinstance(event, ev.SystemTaken) and event.player == player:
                gains.append(f"Takes {state.system(event.system).name}")
            elif isinstance(event, ev.SuppliesChanged) and event.player == player:
                gains.append(f"{event.amount:+} supplies")
            elif isinstance(event, ev.RenownChanged) and event.player == player:
                renown += event.amount
        if renown and not state.campaign.is_chain:
            gains.append(f"{renown:+} renown")
        return " · ".join(gains)

    def _story(self) -> list[Passage]:
        """The people's own ships come first."""
        state, passages = self._report.after, list[Passage]()
        for fate in sorted(
            self.fates, key=lambda each: not {each.ship.player, each.was_of} & {*self._people}
        ):
            if fate.story:
                passages += [
                    (fate.ship.name, theme.STRONG, colour_of(state, fate.ship.player), 0),
                    (fate.story, theme.BODY, theme.TEXT, 7),
                ]
        closing = self.course.closing_passages() if self.course else []
        return closing + (passages or [("Every ship came through.", theme.BODY, theme.MUTED, 0)])

    def draw(self, gui: Gui) -> None:
        paint, state, players = gui.paint, self._report.after, self._front.players
        colour, bounds = colour_of(state, self._result.winner), inset(paint.bounds, 14, 10)
        if not self.fates:
            self._draw_yield(gui)
            return
        box = centred(bounds, min(bounds.w, 1500), min(bounds.h, 860))
        gui.panel(box, theme.SOLID_PANEL, colour)
        room = Space(inset(box, 20, 14), gap=10)
        self._draw_account(gui, Space(room.right(440, gap=16), gap=10))
        head = Space(room.top(66), gap=0)
        paint.text(self.verdict, head.top(46), VERDICT, colour, may_cut=True)
        paint.text(self._headline, head.rest, colour=theme.MUTED, may_cut=True)
        across = 2 if len(players) > 3 else 1
        height = (room.rest.h + 8) / -(-len(players) // across) - 8
        places = [each for _ in players[::across] for each in columns(room.top(height, gap=8), across, gap=8)]
        for player, place in zip(
            sorted(players, key=lambda each: each not in self._people), places, strict=True
        ):
            self._draw_side(gui, place, player)

    @property
    def _headline(self) -> str:
        return next((each.text for each in self._report.lines), title_of(self._report.after, self._front))

    def _draw_yield(self, gui: Gui) -> None:
        room = dialog_box(gui, "Not a shot is fired", 640, 120)
        widgets.button(gui, Space(room.bottom(42)).right(180), GO_ON, self.back, look="primary")
        passages: list[Passage] = [
            (self._headline, theme.STRONG, colour_of(self._report.after, self._result.winner), 6),
            ("No ship is harmed, and there is no renown for the victory.", theme.BODY, theme.TEXT, 0),
        ]
        draw_passages(gui, "story", room.rest, passages)

    def _draw_account(self, gui: Gui, room: Space) -> None:
        widgets.button(gui, room.bottom(44), GO_ON, self.back, look="primary", style=theme.HEADING)
        if self.course:
            self.course.draw_turning_point(gui, room)
            for tab, place in zip((SHIPS, COURSE), columns(room.top(32), 2, gap=6), strict=True):
                show = partial(setattr, self, "_tab", tab)
                widgets.button(gui, place, tab, show, look="chosen" if tab == self._tab else "quiet")
        if self.course and self._tab == COURSE:
            self.course.draw(gui, room)
        else:
            draw_passages(gui, "story", room.rest, self._story())

    def _draw_side(self, gui: Gui, rect: FRect, player: int) -> None:
        paint, state = gui.paint, self._report.after
        colour = colour_of(state, player)
        self._pictures.display.draw_case(paint, rect, [colour])
        room = Space(inset(rect, 10, 6), gap=0)
        head, spoils = Space(room.top(26), gap=8), self._spoils(player)
        draw_emblem(paint, state, player, head.left(20).center, 20)
        place = head.right(min(head.rest.w * 0.65, paint.width(spoils, theme.STRONG) + 2))
        paint.text(spoils, place, theme.STRONG, theme.GOLD, "right", may_cut=True)
        paint.text(state.name_of(player), head.rest, theme.HEADING, colour, may_cut=True)
        fates = [each for each in self.fates if player in (each.ship.player, each.was_of)]
        for fate, cell in zip(fates, grid(room.rest, len(fates), 170, 200), strict=True):
            self._draw_ship(gui, cell, fate if fate.ship.player == player else fate.to_its_loser(), player)

    def _draw_ship(self, gui: Gui, cell: FRect, fate: Fate, player: int) -> None:
        paint, state, ship = gui.paint, self._report.after, fate.ship
        gui.add(Control(f"{ship.id} of {player}", cell, tip=ship_tip(state, ship), focusable=False))
        room, is_gone = Space(inset(cell, 2, 1), gap=0), fate.tag in ("Captured", "Lost")
        bar = centred(room.bottom(5), min(64, cell.w - 16), 3)
        room.top(8)
        self._pictures.draw(paint, room.rest, state, ship, is_dim=fate.tag == "Captured", note=fate.deeds)
        if not is_gone and (rank := next_rank(state, ship)):
            paint.box(bar, theme.RAISED, radius=1)
            for experience, ink in ((ship.experience, theme.GOLD), (fate.experience_before, theme.MUTED)):
                paint.fill(FRect(bar.topleft, (bar.w * min(1, experience / rank), bar.h)), ink)
        if fate.tag:
            is_solid = fate.tag in ("Prize", "Won back", "Promoted")
            draw_tag(paint, (cell.centerx, cell.y + 10), fate.tag, fate.colour, is_solid=is_solid)
