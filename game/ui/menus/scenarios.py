"""The scenarios, each with its own map and fleets."""

from functools import partial

from pygame import FRect

from game.battle.content.scenario import Scenario, listed
from game.battle.model.apply import replayed
from game.battle.model.setup import Computer, Setup
from game.battle.rules.opening import field_fleets
from game.core.errors import ContentError
from game.core.wording import counted
from game.session.fairness import evened_setup
from game.session.open_battles import is_open
from game.session.session import Session
from game.storage.progress import achievements
from game.ui.battle.briefing import briefing_notes
from game.ui.battle.editor.screen import ScenarioEditor
from game.ui.battle.stars import draw_stars
from game.ui.battle.table.minimap import picture_with_ships
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, inset
from game.ui.menus.choices import fairness_choice
from game.ui.menus.display_case import LEAST_HEIGHT, DisplayCase, FleetOnShow, is_attended
from game.ui.menus.seats import player_choice
from game.ui.shell.app import App
from game.ui.shell.page import Page, main_button, section

_ENTRY, _GAP = 54, 5


class ScenarioList(Page):
    title = "Scenarios"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scenarios = self._listed()
        self._is_fair = True
        self._best = achievements().stars
        self._case = DisplayCase(app.sprite_cache)
        self._choose(self._scenarios[0])

    def _listed(self) -> list[Scenario]:
        """Those that Quick battle offers too come last."""
        return sorted(listed(self.app.library.scenarios, lessons=False), key=is_open)

    def library_changed(self) -> None:
        """One that has just been saved is chosen, and brought into view."""
        before, self._scenarios = self._scenarios, self._listed()
        fresh = [each for each in self._scenarios if each not in before]
        same = [each for each in self._scenarios if each.id == self._chosen.id]
        self._choose((fresh or same or self._scenarios)[0])
        if scroll := self.gui.scrolls.get("scenarios"):
            scroll.offset = self._scenarios.index(self._chosen) * (_ENTRY + _GAP)

    def _edit(self, scenario: Scenario | None) -> None:
        self.app.push(ScenarioEditor.of_scenario(self.app, scenario))

    def _choose(self, scenario: Scenario) -> None:
        """A mod can break a scenario, by replacing its map or its rules."""
        self._chosen, self._problem, self._shown = scenario, "", 1
        try:
            setup, self._fairness = evened_setup(self.app.library, scenario, is_fair=self._is_fair)
        except ContentError as error:
            self._problem = str(error)
        else:
            self.setup: Setup = setup
            self._opening = replayed(self.setup, field_fleets(self.setup))
            people = [each for each in self.setup.players if self.setup.seat(each).is_person]
            if not any(seat.computer for seat in self.setup.seats):
                self._take_side(people[0])

    def _set_fairness(self, is_fair: bool) -> None:
        self._is_fair, seats = is_fair, self.setup.seats
        self._choose(self._chosen)
        for player, seat in enumerate(seats, 1):
            self._seat(player, seat.computer)

    def _seat(self, player: int, computer: Computer | None) -> None:
        self.setup = self.setup.with_computer(player, computer)

    def _take_side(self, player: int) -> None:
        """The computer takes the other seats, at the level already chosen."""
        active = [each for each in self.setup.players if not self.setup.seat(each).passive]
        level = next(filter(None, (self.setup.seat(each).computer for each in active)), None)
        for each in active:
            self._seat(each, None if each == player else level or "captain")

    def _start(self) -> None:
        self.app.open.game(Session.start(self.setup), is_briefed=True)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = Space(body, gap=12)
        list_area = section(gui, room.left(300), padding=12).rest
        for scenario, row in widgets.rows(gui, "scenarios", list_area, self._scenarios, _ENTRY, gap=_GAP):
            self._draw_entry(gui, row, scenario)
        page = section(gui, room.rest, padding=20)
        if self._problem:
            widgets.notes(gui, "problem", page.rest, [("This scenario cannot be played", self._problem)])
        else:
            self._draw_chosen(gui, page)
        main_button(gui, header, "Start battle", self._start, enabled=not self._problem)
        edit, tip = partial(self._edit, self._chosen), "Change it, or start a scenario of your own from it"
        widgets.button(gui, header.right(100), "Edit", edit, icon="edit", enabled=not self._problem, tip=tip)
        widgets.button(gui, header.right(160), "New scenario", partial(self._edit, None), icon="plus")

    def _draw_entry(self, gui: Gui, row: FRect, scenario: Scenario) -> None:
        choose = partial(self._choose, scenario)
        widgets.tile(gui, row, f"scenario {scenario.id}", choose, chosen=scenario is self._chosen)
        card, rated = Space(inset(row, 12, 6), gap=0), [goal.player for goal in scenario.goals if goal.star]
        if rated:
            most, best = 1 + max(map(rated.count, rated)), self._best.get(scenario.id, 0)
            draw_stars(gui.paint, card.right(19 * most), [star < best for star in range(most)], 17)
        gui.paint.text(scenario.name, card.top(24), theme.SUBHEADING, may_cut=True)
        star = self.app.library.factions.get(scenario.seats[0].faction) if scenario.has_script else None
        facts = star.name if star else f"{len(scenario.seats)} players · {scenario.points} points"
        if not star and all(seat.ships for seat in scenario.seats):
            ships = sum(len(seat.ships) for seat in scenario.seats)
            facts = f"{len(scenario.seats)} players · {counted(ships, 'ship')}"
        if is_open(scenario):
            facts = f"{scenario.points} points · also in Quick battle"
        gui.paint.text(facts, card.rest, theme.SMALL, theme.MUTED, may_cut=True)

    def _draw_chosen(self, gui: Gui, page: Space) -> None:
        paint, setup = gui.paint, self.setup
        rows = {player: page.bottom(35) for player in reversed(setup.players)}
        for player in setup.players:
            self._draw_seat(gui, Space(rows[player]), player)
        self._shown = next((player for player, row in rows.items() if is_attended(gui, row)), self._shown)
        self._case.draw(gui, page.bottom(LEAST_HEIGHT + 20, gap=12), FleetOnShow.of_seat(setup, self._shown))
        colours = [None if seat.is_placed else theme.rgb(seat.colour) for seat in setup.seats]
        picture = page.right(page.rest.w * 0.54, gap=16)
        if self._fairness:
            fairness_choice(gui, page.bottom(66), self._is_fair, self._fairness, self._set_fairness)
        size = paint.pixels(picture).size
        paint.image(picture_with_ships(self._opening, size, self.app.sprite_cache, colours), picture.center)
        notes = briefing_notes(setup) + [(setup.table.name, setup.table.description)] * bool(
            setup.table.description
        )
        widgets.notes(gui, f"about {self._chosen.id}", page.rest, notes)

    def _draw_seat(self, gui: Gui, row: Space, player: int) -> None:
        seat = self.setup.seat(player)
        gui.paint.text(seat.name, row.left(170), theme.SUBHEADING, theme.rgb(seat.colour), may_cut=True)
        who = row.left(200, gap=16)
        if seat.passive:
            gui.paint.text("Follows the script", who, colour=theme.MUTED, align="centre")
        else:
            player_choice(gui, who, player, seat.computer, partial(self._seat, player))
            take, tip = (
                partial(self._take_side, player),
                "Against the computer. For a friend, set both to Human.",
            )
            widgets.button(gui, row.right(130), "Play this side", take, key=f"Play as {player}", tip=tip)
        gui.paint.text(
            f"{seat.faction.name} · {counted(len(seat.fleet.ships), 'ship')}", row.rest, may_cut=True
        )
