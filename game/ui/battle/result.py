"""Who won, what it cost, and how the dice fell."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.battle.battle import Battle
from game.battle.tally import Tally, tally
from game.play.session import Session
from game.ui import wording
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.replay import ReplayScreen
from game.ui.scene import Scene
from game.ui.table.pieces import Miniatures, colour_of

if TYPE_CHECKING:
    from game.ui.app import App

_SOURCES = {"zone": "Beacons", "wreck": "Ships destroyed", "prize": "Prizes held"}
_LOSS_SIZES = (80, 56, 42, 34)
_FIGURE = 70


class ResultScreen(Scene):
    is_overlay = True

    def __init__(
        self,
        app: "App",
        battle: Battle,
        miniatures: Miniatures,
        screen_for: Callable[["App", Session], Scene],
    ) -> None:
        super().__init__(app)
        self._battle, self._miniatures, self._screen_for = battle, miniatures, screen_for
        self._tallies = tally(battle.setup, battle.log)

    def _rematch(self) -> None:
        self.app.go_home(self._screen_for(self.app, Session.start(self._battle.setup)))

    def draw(self, gui: Gui) -> None:
        paint, setup, outcome = gui.paint, self._battle.setup, self._battle.outcome
        if outcome is None:
            return
        colour = colour_of(setup, setup.players_of(outcome.winner)[0]) if outcome.winner else theme.GOLD
        box = centred(paint.bounds, max(820, 48 + 296 * len(setup.sides)), 640)
        gui.panel(box, theme.SOLID_PANEL, colour)
        room = Space(inset(box, 24, 20))
        title = f"Victory for {setup.side_name(outcome.winner)}" if outcome.winner else "A draw"
        paint.text(title, room.top(42, gap=0), theme.TITLE, colour, "centre", may_cut=True)
        paint.text(outcome.text, room.top(22, gap=14), colour=theme.MUTED, align="centre", may_cut=True)
        buttons = columns(room.bottom(42, gap=16), 4, gap=10)
        for side, place in zip(setup.sides, columns(room.rest, len(setup.sides), gap=10), strict=True):
            self._draw_side(gui, place, side, has_won=side == outcome.winner)
        widgets.button(gui, buttons[0], "Main menu", self.app.go_home)
        widgets.button(gui, buttons[1], "Look at the table", self.back)
        widgets.button(
            gui, buttons[2], "Watch the replay", lambda: self.app.push(ReplayScreen(self.app, self._battle))
        )
        widgets.button(
            gui,
            buttons[3],
            "Rematch",
            self._rematch,
            look="primary",
            tip="The same fleets and map, with new dice",
        )

    def _draw_side(self, gui: Gui, rect: FRect, side: int, *, has_won: bool) -> None:
        paint, setup, totals = gui.paint, self._battle.setup, self._tallies[side]
        players = setup.players_of(side)
        colour = colour_of(setup, players[0])
        paint.box(rect, theme.WELL, colour if has_won else None, radius=8, weight=2)
        room = Space(inset(rect, 16, 14), gap=0)
        head = Space(room.top(46, gap=8))
        score = str(totals.points.total())
        paint.text(score, head.right(paint.width(score, theme.TITLE) + 2), theme.TITLE, colour, "right")
        paint.text(setup.side_name(side), head.top(26, gap=0), theme.HEADING, may_cut=True)
        paint.text(
            " & ".join(setup.seat(player).faction.name for player in players),
            head.rest,
            theme.SMALL,
            theme.MUTED,
            may_cut=True,
        )
        for source, label in (_SOURCES | ({"episode": "Agents sent in"} if setup.links else {})).items():
            _figure(gui, room.top(22), label, str(totals.points[source]))
        header = Space(_heading(gui, room, "Luck"), gap=4)
        paint.caption("Expected", header.right(_FIGURE), align="right")
        paint.caption("Rolled", header.right(_FIGURE), align="right")
        for label, rolled, expected in (
            ("Attacks won", totals.attacks_won, totals.attacks_expected),
            ("Defences held", totals.defences_held, totals.defences_expected),
            ("Pips on dice", totals.pips, totals.pips_expected),
        ):
            row = Space(room.top(22), gap=4)
            paint.text(f"{float(expected):.1f}", row.right(_FIGURE), colour=theme.MUTED, align="right")
            _figure(gui, row.rest, label, str(rolled))
        paint.text(_verdict(totals), room.top(24), theme.STRONG)
        lost = sum(ship.cost for ship in totals.losses)
        _heading(
            gui,
            room,
            f"Lost · {wording.counted(len(totals.losses), 'ship')}, {lost} points"
            if lost
            else "No ships lost",
        )
        self._draw_losses(gui, room.rest, side)

    def _draw_losses(self, gui: Gui, rect: FRect, side: int) -> None:
        losses, width = self._tallies[side].losses, widgets.scrolled_width(rect)
        most = max(len(totals.losses) for totals in self._tallies.values())
        size = next(
            (size for size in _LOSS_SIZES if (width // size) * (rect.h // size) >= most), _LOSS_SIZES[-1]
        )
        across = int(width // size)
        lines = [losses[first : first + across] for first in range(0, len(losses), across)]
        for ships, row in widgets.rows(gui, f"losses {side}", rect, lines, size, gap=0):
            room = Space(row, gap=0)
            for ship in ships:
                place, fate = room.left(size), "destroyed" if ship.where == "destroyed" else "captured"
                tip = f"{ship.name}, {fate}\n{wording.design_line(ship.spec, self._battle.setup.ruleset)}"
                gui.add(Control(f"loss {ship.id}", place, tip=tip, focusable=False))
                gui.paint.image(self._miniatures.portrait(ship, gui.paint.length(size - 2)), place.center)
                if fate == "captured":
                    gui.paint.icon("board", (place.right - 7, place.y + 8), theme.GOLD, 14)


def _heading(gui: Gui, room: Space, text: str) -> FRect:
    room.top(8)
    gui.paint.fill(room.top(1, gap=8), theme.RAISED)
    row = room.top(18, gap=4)
    gui.paint.caption(text, row, theme.GOLD)
    return row


def _figure(gui: Gui, rect: FRect, label: str, value: str) -> None:
    gui.paint.text(value, widgets.labelled(gui, rect, label, _FIGURE - 12), theme.STRONG, align="right")


def _verdict(totals: Tally) -> str:
    luck = float(totals.luck)
    if abs(luck) < 1:
        return "The dice were fair."
    return f"{abs(luck):.1f} rolls {'luckier' if luck > 0 else 'unluckier'} than the odds."
