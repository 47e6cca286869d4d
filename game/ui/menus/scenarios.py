"""The scenarios, each with its own map and fleets."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.battle.setup import Computer, Setup
from game.content.scenario import Scenario
from game.play.lineup import scenario_setup
from game.play.session import Session
from game.ui import wording
from game.ui.battle.screen import BattleScreen
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.menus.page import Page, section
from game.ui.menus.seats import player_choice
from game.ui.table.charts import chart

if TYPE_CHECKING:
    from game.ui.app import App


class ScenarioList(Page):
    title = "Scenarios"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._scenarios = sorted(app.library.scenarios.values(), key=lambda scenario: scenario.points)
        self._choose(self._scenarios[0])

    def _choose(self, scenario: Scenario) -> None:
        self.setup: Setup = scenario_setup(self.app.library, scenario)
        self._chosen = scenario

    def _seat(self, player: int, computer: Computer | None) -> None:
        self.setup = self.setup.with_computer(player, computer)

    def _start(self) -> None:
        self.app.go_home(BattleScreen(self.app, Session.start(self.setup)))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        paint, setup, room = gui.paint, self.setup, Space(body, gap=12)
        for scenario, row in widgets.rows(
            gui, "scenarios", section(gui, room.left(280), padding=12).rest, self._scenarios, 60, gap=6
        ):
            widgets.tile(
                gui,
                row,
                f"scenario {scenario.id}",
                partial(self._choose, scenario),
                chosen=scenario is self._chosen,
            )
            card = Space(inset(row, 12, 8), gap=0)
            paint.text(scenario.name, card.top(24), theme.SUBHEADING, may_cut=True)
            paint.text(
                f"{len(scenario.seats)} players · {scenario.points} points",
                card.rest,
                theme.SMALL,
                theme.MUTED,
            )
        page = section(gui, room.rest, padding=20)
        for player in reversed(setup.players):
            self._draw_seat(gui, Space(page.bottom(35)), player)
        page.bottom(0)
        colours = [theme.rgb(seat.colour) for seat in setup.seats]
        picture = page.right(page.rest.w * 0.58, gap=16)
        paint.image(chart(setup.table, paint.pixels(picture).size, self.app.studio, colours), picture.center)
        sections = [
            (setup.title, setup.briefing),
            (setup.table.name, setup.table.description),
            ("How to win", "\n".join(wording.goal_lines(setup))),
        ]
        widgets.notes(gui, f"about {self._chosen.id}", page.rest, [each for each in sections if each[1]])
        widgets.button(
            gui, header.right(190), "Start battle", self._start, look="primary", style=theme.HEADING
        )

    def _draw_seat(self, gui: Gui, row: Space, player: int) -> None:
        seat = self.setup.seat(player)
        gui.paint.text(seat.name, row.left(90), theme.SUBHEADING, theme.rgb(seat.colour), may_cut=True)
        player_choice(gui, row.left(200, gap=16), player, seat.computer, partial(self._seat, player))
        gui.paint.text(
            f"{seat.faction.name} · {wording.counted(len(seat.fleet.ships), 'ship')}", row.rest, may_cut=True
        )
