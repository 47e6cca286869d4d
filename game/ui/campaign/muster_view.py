"""The muster: choosing a line-up, with the table, the terms and the odds in sight."""

from functools import partial
from typing import Literal

from pygame import FRect

from game.battle.model.setup import Setup
from game.campaign.model import commands as cmd
from game.campaign.model.records import Warship
from game.campaign.preview.choices import yield_choice
from game.campaign.preview.strength import best_lineup, likely_lineups
from game.campaign.rules.aftermath import recovered_on, renown_at_stake
from game.campaign.rules.battle_setup import battle_setup, briefing_of, title_of
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import head_starts, limits_of, militia
from game.campaign.text.advice import advice
from game.campaign.text.descriptions import prizes_line
from game.core.wording import counted
from game.ui.battle.table.minimap import table_picture
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.fleet_strip import OpenFleet, draw_supplies, repair_button, shortfall, yard_button
from game.ui.campaign.news import news_for
from game.ui.campaign.odds import FEWEST_TO_TELL, Odds
from game.ui.campaign.parts import (
    Passage,
    colour_of,
    draw_emblem,
    draw_passages,
    draw_tag,
    grid,
    passages_height,
)
from game.ui.campaign.saturn import saturn_picture
from game.ui.campaign.ships import ShipPictures, by_seniority, ship_tip
from game.ui.campaign.system_art import system_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.dialogs import confirm
from game.ui.shell.page import section

_TERMS, _MOST_IN_VIEW, _MOST_ENEMIES = 190, 18, 12


class MusterView:
    def __init__(self, controller: CampaignController, pictures: ShipPictures, odds: Odds) -> None:
        self._controller, self._pictures, self._odds = controller, pictures, odds
        self._picked: tuple[object, list[str]] | None = None

    @property
    def _player(self) -> int:
        controller = self._controller
        players = controller.state.fronts[0].players
        return (
            controller.viewer
            if controller.viewer in players
            else next(each for each in players if each in controller.people)
        )

    @property
    def _occasion(self) -> object:
        return len(self._controller.state.battles), self._player

    @property
    def lineup(self) -> list[Warship]:
        """The strongest, until the player changes it."""
        state, player = self._controller.state, self._player
        if player in state.lineups:
            return [state.ships[key] for key in state.lineups[player]]
        if self._picked and self._picked[0] == self._occasion:
            return [ship for ship in state.fleet(player) if ship.id in self._picked[1]]
        return self._controller.kept(("best", player), lambda: best_lineup(state, state.fronts[0], player))

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(ship.id for ship in self.lineup)

    @property
    def problem(self) -> str:
        controller = self._controller
        return refusal(controller.state, cmd.Muster(ships=self.keys)) if controller.may_order else ""

    def _toggle(self, key: str) -> None:
        keys = self.keys
        self._picked = self._occasion, [each for each in keys if each != key] if key in keys else [*keys, key]

    @property
    def _is_last_person(self) -> bool:
        controller, state = self._controller, self._controller.state
        waiting = set(state.fronts[0].players) - {*state.lineups, state.to_act}
        return not waiting.intersection(controller.people)

    def go(self, wish: Literal["fight", "leave"]) -> None:
        controller = self._controller
        is_last = self._is_last_person
        if controller.state.stage == "muster":
            controller.send(cmd.Muster(ships=self.keys))
        controller.wish = wish if is_last else None

    @property
    def is_asking(self) -> bool:
        controller = self._controller
        return not (controller.is_computer_playing or controller.wish)

    def _yield(self) -> None:
        controller, state = self._controller, self._controller.state
        choice = yield_choice(state)
        title = f"Yield {state.system(state.fronts[0].system or '').name}?"
        confirm(controller.app, title, choice.detail, "Yield it", partial(controller.send, choice.command))

    def _terms(self) -> tuple[dict[int, list[Warship]], Setup]:
        state = self._controller.state
        lineups = likely_lineups(state, state.fronts[0]) | {self._player: self.lineup}
        return lineups, battle_setup(state, state.fronts[0], lineups)

    def draw(self, gui: Gui, body: FRect, open_fleet: OpenFleet, show_map: Action | None) -> None:
        controller, paint, state = self._controller, gui.paint, self._controller.state
        controller.app.starfield.draw(paint.surface, (0, 0))
        lineups, setup = controller.kept(("terms", self._player, self.keys), self._terms)
        room = Space(inset(centred(body, min(body.w, 1500), min(body.h, 860)), 16, 10), gap=10)
        head, terms = Space(room.top(46), gap=8), Space(room.bottom(_TERMS), gap=10)
        self._draw_buttons(gui, head, show_map)
        paint.text(title_of(state, state.fronts[0]), head.top(30, gap=0), theme.TITLE, may_cut=True)
        paint.text(self._stakes(), head.rest.move(0, 3), theme.SMALL_STRONG, theme.GOLD, may_cut=True)
        rivals = [each for each in lineups if each != self._player]
        colours = [colour_of(state, self._player), theme.rgb(setup.seats[-1].colour)]
        colours[1] = colour_of(state, rivals[0]) if rivals else colours[1]
        self._pictures.display.draw_case(paint, room.rest, colours)
        case = Space(inset(room.rest, 14, 10), gap=0)
        theirs = Space(case.right(case.rest.w * 0.42), gap=2)
        paint.text("VS", case.right(44), theme.HEADING, theme.GOLD, "centre")
        self._draw_own(gui, case, open_fleet)
        height = theirs.rest.h / max(1, len(rivals)) - 2
        for rival in rivals:
            self._draw_rival(gui, Space(theirs.top(height), gap=0), rival, lineups[rival])
        if not rivals:
            self._draw_chapter_enemy(gui, theirs, setup)
        self._draw_table(gui, section(gui, terms.left(280), padding=10).rest, setup)
        self._draw_odds(gui, section(gui, terms.right(350), "If the computer fights it"), lineups, setup)
        self._draw_briefing(gui, section(gui, terms.rest).rest)

    def _stakes(self) -> str:
        state, player = self._controller.state, self._player
        front = state.fronts[0]
        if not front.system:
            return "Whoever wins here wins the war." if front.is_finale else "Your ships keep their damage."
        name, renown = state.system(front.system).name, sum(renown_at_stake(state, front, player))
        if front.system in state.sector.homes:
            return f"A win earns {renown} renown. A home cannot change hands."
        if player == front.players[0]:
            return f"You attack. A win takes {name}, and earns {renown} renown."
        return f"You defend. A win earns {renown} renown, and a defeat gives them {name}."

    def _draw_buttons(self, gui: Gui, row: Space, show_map: Action | None) -> None:
        controller, state = self._controller, self._controller.state
        if not self.is_asking:
            words = "The battle is being fought…" if state.stage == "battle" else "The enemy musters…"
            gui.paint.text(words, row.right(300), theme.HEADING, theme.GOLD, "right")
            return
        problem, is_last = self.problem, self._is_last_person
        fight = row.right(170)
        if show_map:
            widgets.button(gui, inset(row.left(84, gap=14), 0, 3), "Map", show_map, icon="left", look="quiet")
        widgets.button(
            gui,
            fight,
            "Fight" if is_last else "Ready",
            partial(self.go, "fight"),
            look="primary",
            style=theme.HEADING,
            enabled=not problem,
            tip=problem or "The next player then chooses a line-up" * (not is_last),
        )
        if is_last:
            leave, tip = (
                partial(self.go, "leave"),
                problem or "It is fought out unseen, and the result stands",
            )
            label = "Leave it to the computer"
            widgets.button(gui, row.right(220), label, leave, icon="computer", enabled=not problem, tip=tip)
        if controller.may_order and not (choice := yield_choice(state)).refusal:
            widgets.button(gui, row.right(84), "Yield", self._yield, look="quiet", tip=choice.detail)

    def _draw_name(self, gui: Gui, row: Space, player: int, words: str, ink: theme.Rgb = theme.MUTED) -> None:
        paint, state = gui.paint, self._controller.state
        name = state.name_of(player)
        draw_emblem(paint, state, player, row.left(20, gap=6).center, 20)
        width = min(row.rest.w * 0.45, paint.width(name, theme.HEADING) + 2)
        paint.text(name, row.left(width, gap=12), theme.HEADING, colour_of(state, player), may_cut=True)
        paint.text(words, row.rest.move(0, 1), theme.STRONG, ink, may_cut=True)

    def _militia_words(self, player: int, ships: list[Warship]) -> str:
        state = self._controller.state
        free = militia(state, state.fronts[0], player, ships)
        return f" · {len(free)} free militia" * bool(free)

    def _draw_own(self, gui: Gui, room: Space, open_fleet: OpenFleet) -> None:
        paint, controller, state = gui.paint, self._controller, self._controller.state
        lineup, limits, problem = self.lineup, limits_of(state, state.fronts[0]), self.problem
        points = sum(map(state.points_of, lineup))
        words = f"{points} of {limits.points} points · {len(lineup)} of {counted(limits.ships, 'ship')}"
        ink = theme.BAD if problem else theme.TEXT
        self._draw_name(
            gui,
            Space(room.top(28, gap=4)),
            self._player,
            words + self._militia_words(self._player, lineup),
            ink,
        )
        foot, fleet = Space(room.bottom(32, gap=6), gap=6), by_seniority(state, state.fleet(self._player))
        if len(fleet) > _MOST_IN_VIEW:
            for first, row in widgets.rows(gui, "ships", room.rest, range(0, len(fleet), 6), 110):
                for ship, place in zip(fleet[first : first + 6], grid(row, 6, 200, 110), strict=False):
                    self._draw_own_ship(gui, place, ship, is_going=ship in lineup)
        else:
            for ship, place in zip(fleet, grid(room.rest, len(fleet), 190, 200), strict=True):
                self._draw_own_ship(gui, place, ship, is_going=ship in lineup)
        if controller.may_order:
            yard_button(gui, foot.left(130), controller, open_fleet)
            repair_button(gui, foot.left(144), controller)
            widgets.icon_button(
                gui, foot.left(34, gap=10), "undo", "Undo", controller.undo, enabled=controller.can_undo
            )
            draw_supplies(paint, foot.left(150), controller)
            words = "Over the limit" if problem else "Click a ship to take or leave it"
            paint.text(
                words, foot.rest, theme.SMALL, theme.BAD if problem else theme.MUTED, "right", may_cut=True
            )

    def _draw_own_ship(self, gui: Gui, place: FRect, ship: Warship, *, is_going: bool) -> None:
        paint, state, estimate = gui.paint, self._controller.state, self._odds.estimate
        lost, cell = estimate.losses[ship.id], inset(place, 2)
        has_risk = is_going and estimate.trials >= FEWEST_TO_TELL and not self.problem
        risk = f"\nWrecked or taken in {lost} of {estimate.trials} trial battles." * has_risk
        press = partial(self._toggle, ship.id) if self._controller.may_order else None
        hovered = gui.add(Control(ship.id, cell, press, tip=ship_tip(state, ship) + risk))
        paint.box(cell, (255, 255, 255, 26 if hovered else 9 * is_going))
        self._pictures.draw(
            paint,
            inset(cell, 2, 9).move(0, 6),
            state,
            ship,
            is_dim=not is_going,
            note=str(state.points_of(ship)),
        )
        tick = FRect(cell.x + 5, cell.y + 5, 16, 16)
        paint.box(tick, theme.GOLD if is_going else theme.WELL, None if is_going else theme.FAINT, radius=4)
        if is_going:
            paint.icon("check", tick.center, theme.SPACE, 13)
        if not (state.is_finale or recovered_on(state, ship, ship.player)):
            draw_tag(paint, (cell.centerx, cell.bottom - 47), "Last life", theme.BAD)
        if has_risk:
            words, ink = (
                f"risk {estimate.risk(ship.id)}%",
                theme.BAD if 2 * lost >= estimate.trials else theme.MUTED,
            )
            plate = FRect(0, tick.y, paint.width(words, theme.SMALL) + 8, 16).move_to(right=cell.right - 2)
            paint.box(plate, (*theme.SPACE, 200), radius=4)
            paint.text(words, plate, theme.SMALL, ink, "centre")

    def _draw_rival(self, gui: Gui, room: Space, rival: int, ships: list[Warship]) -> None:
        state = self._controller.state
        words = f"{'' if rival in state.lineups else 'Likely: '}{sum(map(state.points_of, ships))} points"
        self._draw_name(gui, Space(room.top(28)), rival, words + self._militia_words(rival, ships))
        for ship, place in zip(
            by_seniority(state, ships), grid(room.rest, len(ships), 170, 190), strict=True
        ):
            gui.add(Control(ship.id, place, tip=ship_tip(state, ship), focusable=False))
            self._pictures.draw(gui.paint, inset(place, 2, 3), state, ship, faces_left=True)
            if ship.first_player == self._player:
                draw_tag(
                    gui.paint, (place.centerx, place.y + 10), "Was yours", colour_of(state, self._player)
                )

    def _draw_chapter_enemy(self, gui: Gui, room: Space, setup: Setup) -> None:
        """A chain's enemies belong to its scenario, and have no history."""
        paint = gui.paint
        seats = {index: seat for index, seat in enumerate(setup.seats) if seat.team != setup.seat(1).team}
        names = " & ".join(seat.name for seat in seats.values())
        paint.text(names, room.top(28), theme.HEADING, theme.rgb(setup.seats[-1].colour), may_cut=True)
        ships = [(index, seat, ship) for index, seat in seats.items() for ship in seat.fleet.ships]
        shown = sorted(ships, key=lambda each: -each[2].spec.die)[:_MOST_ENEMIES]
        if len(ships) > len(shown):
            paint.text(
                f"And {len(ships) - len(shown)} more", room.bottom(20), colour=theme.MUTED, align="right"
            )
        for (index, seat, ship), place in zip(shown, grid(room.rest, len(shown), 170, 190), strict=True):
            cell = Space(inset(place, 6, 4), gap=0)
            paint.text(f"d{ship.spec.die}", cell.bottom(17), theme.SMALL, theme.MUTED, "centre")
            paint.text(ship.name, cell.bottom(17), theme.SMALL_STRONG, align="centre", may_cut=True)
            stand = centred(cell.rest, cell.rest.w, min(cell.rest.size)).move_to(bottom=cell.rest.bottom)
            picture = self._pictures.display.miniature(
                seat.faction.style,
                ship.spec,
                theme.rgb(seat.colour),
                index,
                paint.pixels(stand).size,
                faces_left=True,
            )
            paint.image(picture, stand.center)

    def _draw_table(self, gui: Gui, rect: FRect, setup: Setup) -> None:
        colours, size = [theme.rgb(seat.colour) for seat in setup.seats], gui.paint.pixels(rect).size
        gui.paint.image(
            table_picture(setup.table, size, self._controller.app.sprite_cache, colours), rect.center
        )

    def _meanwhile(self) -> str:
        """The rivals may have moved since the map was last in sight."""
        state = self._controller.state
        news = news_for(state, list(self._controller.game.log), self._player)
        deeds = [
            f"{state.name_of(each.player)} {each.text[0].lower()}{each.text[1:].rstrip('.')}."
            for each in news
            if each.system
        ]
        return " ".join(["Meanwhile,", *deeds]) * bool(deeds)

    def _draw_briefing(self, gui: Gui, rect: FRect) -> None:
        state = self._controller.state
        told = advice(state) if self._controller.may_order else None
        is_first = not any(self._player in front.players for front in state.battles)
        lesson = told.why if told and told.topic == "muster" and is_first else ""
        passages: list[Passage] = [
            ("THE BATTLE", theme.CAPTION, theme.GOLD, 6),
            (briefing_of(state, state.fronts[0]), theme.BODY, theme.TEXT, 8),
            (prizes_line(state, state.fronts[0], self._player), theme.SMALL_STRONG, theme.TEXT, 6),
            (shortfall(self._controller) or lesson, theme.BODY, theme.GOLD, 8),
            (
                self._controller.kept(("meanwhile", self._player), self._meanwhile),
                theme.SMALL,
                theme.MUTED,
                0,
            ),
        ]
        room, front, paint = Space(rect), state.fronts[0], gui.paint
        if front.system and passages_height(paint, passages, rect.w - 148) < rect.h:
            kind, seed = state.kind_of(front.system), state.system(front.system).art_seed
            picture = system_picture(kind, seed, paint.length(96), self._controller.app.sprite_cache)
            paint.image(picture, room.right(128).center)
        elif front.is_finale and passages_height(paint, passages, rect.w - 210) < rect.h:
            paint.image(saturn_picture(paint.length(200), state.signal), room.right(190).center)
        draw_passages(gui, "the battle", room.rest, passages)

    def _draw_odds(self, gui: Gui, room: Space, lineups: dict[int, list[Warship]], setup: Setup) -> None:
        paint, state = gui.paint, self._controller.state
        if problem := self.problem:
            paint.paragraph(problem, room.rest, theme.STRONG, theme.BAD)
            return
        verdict, _, trials = self._odds.words(self._player).partition(": ")
        line = room.top(24, gap=4)
        paint.text(verdict, line, theme.HEADING, may_cut=True)
        self._odds.draw_bar(paint, room.top(12, gap=3), state, self._player)
        paint.text(trials.capitalize(), room.top(17, gap=6), theme.SMALL, theme.MUTED, may_cut=True)
        reasons = head_starts(state, state.fronts[0], lineups) if len(lineups) > 1 else {}
        passages: list[Passage] = []
        for player, seat in zip(state.fronts[0].players, setup.seats, strict=False):
            why = ", ".join(f"{reason} {points:+}" for reason, points in reasons.get(player, {}).items())
            start = (
                f"{seat.name} starts {seat.head_start} ahead" if seat.head_start else seat.name * bool(why)
            )
            passages += [
                (start, theme.SMALL_STRONG, colour_of(state, player), 0),
                (why, theme.SMALL, theme.MUTED, 1),
            ]
        draw_passages(gui, "head starts", room.rest, passages)
