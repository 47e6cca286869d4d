"""A finished battle's figures: where each side's points came from, its luck and its losses."""

from pygame import FRect

from game.battle.game import Battle
from game.battle.rules.scoring import holds
from game.battle.statistics import SideTotals, side_totals
from game.battle.text import ship_text
from game.core.wording import counted
from game.ui.battle.table.pieces import Miniatures, colour_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App, Scene

_SHIP_SOURCES = {"wreck": "Ships destroyed", "prize": "Prizes held"}
_LOSS_SIZES = (80, 56, 42, 34)
_FIGURE = 70


class Figures(Scene):
    is_overlay = True

    def __init__(self, app: App, battle: Battle, miniatures: Miniatures) -> None:
        super().__init__(app)
        self._battle, self._miniatures = battle, miniatures
        self._tallies = side_totals(battle.setup, battle.log)

    def draw(self, gui: Gui) -> None:
        setup, outcome = self._battle.setup, self._battle.outcome
        box = centred(gui.paint.bounds, max(820, 48 + 296 * len(setup.sides)), 600)
        gui.panel(box, theme.SOLID_PANEL)
        room = Space(inset(box, 24, 20))
        head = Space(room.top(38, gap=14))
        widgets.button(gui, head.right(100), "Close", self.back, icon="close")
        gui.paint.text("The figures", head.rest, theme.TITLE)
        for side, place in zip(setup.sides, columns(room.rest, len(setup.sides), gap=10), strict=True):
            self._draw_side(gui, place, side, has_won=bool(outcome and side == outcome.winner))

    def _draw_side(self, gui: Gui, rect: FRect, side: int, *, has_won: bool) -> None:
        paint, setup, totals = gui.paint, self._battle.setup, self._tallies[side]
        players = setup.players_of(side)
        colour = colour_of(setup, players[0])
        paint.box(rect, theme.WELL, colour if has_won else None, radius=8, weight=2)
        room = Space(inset(rect, 16, 14), gap=0)
        head = Space(room.top(46, gap=8))
        score = str(totals.points.total()) if setup.keeps_score else ""
        paint.text(score, head.right(paint.width(score, theme.TITLE) + 2), theme.TITLE, colour, "right")
        paint.text(setup.side_name(side), head.top(26, gap=0), theme.HEADING, may_cut=True)
        seats = [setup.seat(player) for player in players]
        paint.text(
            " & ".join(
                seat.fleet.name if seat.faction.name in seat.name else seat.faction.name for seat in seats
            ),
            head.rest,
            theme.SMALL,
            theme.MUTED,
            may_cut=True,
        )
        sources = {"zone": "Beacons"} if holds(self._battle.state) else {}
        sources |= _SHIP_SOURCES if setup.victory and setup.victory.ships_score else {}
        sources |= {"episode": "Agents sent in"} if setup.links else {}
        for source, label in (
            ("script", "Goals"),
            ("head_start", "Head start"),
            ("first_move", "Going first"),
        ):
            if any(source in each.points for each in self._tallies.values()):
                sources[source] = label
        for source, label in sources.items():
            _figure(gui, room.top(22), label, f"{totals.points[source]:+}")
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
            f"Lost · {counted(len(totals.losses), 'ship')}, {lost} points" if lost else "No ships lost",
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
                tip = f"{ship.name}, {fate}\n{ship_text.design_line(ship.spec, self._battle.setup.ruleset)}"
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


def _verdict(totals: SideTotals) -> str:
    luck = float(totals.luck)
    if abs(luck) < 1:
        return "The dice were fair."
    return f"{abs(luck):.1f} rolls {'luckier' if luck > 0 else 'unluckier'} than the odds."
