"""The fleets and the yard: each ship with its story and its refits, and the hulls that can be built."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from game.battle.geometry.measure import inches
from game.campaign.model import commands as cmd
from game.campaign.model.records import Front, Warship
from game.campaign.preview.choices import Choice, build_choices, ship_choices
from game.campaign.rules.aftermath import recovered_on
from game.campaign.rules.legality import refusal
from game.campaign.rules.muster import limits_of
from game.campaign.rules.veterans import next_rank
from game.campaign.text.chronicle import ship_histories
from game.campaign.text.descriptions import (
    experience_line,
    hull_line,
    origin_line,
    rank_name,
    record_line,
    survivors_line,
)
from game.core.wording import counted
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.fleet_strip import draw_supplies, repair_button, shortfall
from game.ui.campaign.odds import Odds, Trials
from game.ui.campaign.parts import (
    Passage,
    choice_height,
    colour_of,
    draw_choice,
    draw_emblem,
    draw_passages,
    draw_price,
    draw_tag,
    name_within,
)
from game.ui.campaign.promotion import Promotion
from game.ui.campaign.ships import ShipPictures, ability_passages, by_seniority, history_passages
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell import keys
from game.ui.shell.dialogs import NamePrompt
from game.ui.shell.page import Page, section

T = TypeVar("T")


def _cells(
    gui: Gui, key: str, rect: FRect, items: Sequence[T], across: int, height: float
) -> Iterator[tuple[T, FRect]]:
    for first, row in widgets.rows(gui, key, rect, range(0, len(items), across), height, gap=6):
        yield from zip(items[first:], columns(row, across, gap=6), strict=False)


class FleetPage(Page):
    title = "Fleet"
    passes_on = ("save", "undo")

    def __init__(
        self,
        controller: CampaignController,
        pictures: ShipPictures,
        odds: Odds,
        player: int,
        ship: str | None = None,
    ) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures, self._odds = controller, pictures, odds
        self.player, self.chosen = player, ship
        self.is_building = not ship and self._is_own and bool(shortfall(controller))

    @property
    def _is_own(self) -> bool:
        return self._controller.may_order and self.player == self._controller.state.to_act

    @property
    def _front(self) -> Front | None:
        """The next battle of the fleet that is shown."""
        return next((each for each in self._controller.state.fronts if self.player in each.players), None)

    @property
    def _trials(self) -> Trials | None:
        """With the strongest line-up, so that each purchase shows what it is worth."""
        controller, front = self._controller, self._front
        if not (self._is_own and front and controller.state.fleet(self.player)):
            return None
        return controller.kept("yard's trials", lambda: self._odds.trials_of(controller.state, front))

    @property
    def is_moving(self) -> bool:
        return self._odds.is_working

    def update(self, seconds: float) -> None:
        self._odds.want([self._trials] if self._trials else [])
        self._odds.work()

    def _draw_odds(self, gui: Gui, row: Space, trials: Trials) -> None:
        paint, state = gui.paint, self._controller.state
        self._odds.draw_bar(paint, inset(row.right(300, gap=12), 0, 5), state, self.player)
        words = self._odds.words(self.player)
        paint.text(f"{trials.battle.title} · {words}", row.rest, theme.STRONG, align="right", may_cut=True)

    def handle(self, event: pygame.Event) -> None:
        action = keys.action_for(self.app.settings, event) if event.type == pygame.KEYDOWN else None
        if action in self.passes_on:
            self.act(action or "")
        super().handle(event)

    def _show(self, player: int, *, is_building: bool = False) -> None:
        self.player, self.is_building = player, is_building

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        controller, state = self._controller, self._controller.state
        draw_supplies(gui.paint, header.right(150), controller)
        widgets.icon_button(
            gui, header.right(42), "undo", "Undo", controller.undo, enabled=controller.can_undo
        )
        repair_button(gui, header.right(150), controller)
        self._draw_tabs(gui, header)
        if trials := self._trials:
            self._draw_odds(gui, Space((rest := Space(body)).bottom(22, gap=6)), trials)
            body = rest.rest
        if self.is_building:
            self._draw_hulls(gui, body)
            return
        room, fleet = Space(body, gap=10), by_seniority(state, state.fleet(self.player))
        lost = [
            each for each in state.ships.values() if each.player == self.player and each.fate == "destroyed"
        ]
        ship = next((each for each in fleet + lost if each.id == self.chosen), next(iter(fleet + lost), None))
        yard = room.right(290) if self._is_own and ship and not ship.fate else None
        story = room.right(400 if yard else 700)
        self._draw_fleet(gui, room.rest, fleet, lost, ship)
        if ship:
            self._draw_story(gui, story, ship)
        if ship and yard:
            self._draw_refits(gui, yard, ship)

    def _draw_tabs(self, gui: Gui, header: Space) -> None:
        paint, state, viewer = gui.paint, self._controller.state, self._controller.viewer
        players = sorted(state.setup.players, key=lambda each: each != viewer)
        width = min(220, (header.rest.w - 140) / len(players) - 6)
        for player in players:
            place, is_shown = header.left(width, gap=6), player == self.player and not self.is_building
            colour, name = colour_of(state, player), name_within(paint, state, player, width - 40)
            widgets.tile(
                gui, place, f"fleet {player}", partial(self._show, player), chosen=is_shown, edge=colour
            )
            row = Space(inset(place, 8, 0), gap=6)
            draw_emblem(paint, state, player, row.left(18).center)
            paint.text(name, row.rest, theme.STRONG, theme.TEXT if is_shown else theme.MUTED, may_cut=True)
            if player == viewer and self._controller.may_order:
                build = partial(self._show, player, is_building=True)
                look: widgets.Look = "chosen" if self.is_building else "plain"
                widgets.button(gui, header.left(124, gap=16), "New hulls", build, icon="plus", look=look)

    def _size_words(self) -> str:
        state = self._controller.state
        fleet = state.fleet(self.player)
        front = self._front
        limit = (limits_of(state, front) if front else state.setup.limits).points
        size = f"{counted(len(fleet), 'ship')} · {sum(map(state.points_of, fleet))} points"
        return f"{size} · {'the next' if front else 'a'} battle takes {limit}"

    def _draw_fleet(
        self, gui: Gui, rect: FRect, fleet: list[Warship], lost: list[Warship], chosen: Warship | None
    ) -> None:
        paint, state = gui.paint, self._controller.state
        self._pictures.display.draw_case(paint, rect, [colour_of(state, self.player)])
        room = Space(inset(rect, 12), gap=6)
        paint.caption(self._size_words(), inset(room.top(18), 4, 0))
        across = 3 if len(fleet + lost) <= 9 else 4
        for ship, place in _cells(gui, "ships", room.rest, fleet + lost, across, (room.rest.h - 13) / 3):
            hovered = gui.add(Control(ship.id, place, partial(setattr, self, "chosen", ship.id)))
            if hovered or ship is chosen:
                paint.box(place, (255, 255, 255, 16), theme.GOLD if ship is chosen else None, weight=2)
            note = "" if ship.fate else str(state.points_of(ship))
            self._pictures.draw(paint, inset(place, 4, 6), state, ship, note=note)
            if word := "Lost" if ship.fate else "Trait" if ship.offers else "Prize" * ship.is_prize:
                colour = theme.MUTED if ship.fate else theme.GOLD
                draw_tag(paint, (place.centerx, place.y + 16), word, colour, is_solid=bool(ship.offers))

    def _story(self, ship: Warship) -> list[Passage]:
        controller, state = self._controller, self._controller.state
        histories = controller.kept("histories", lambda: ship_histories(state.setup, controller.game.log))
        passages: list[Passage] = [
            (origin_line(state, ship), theme.STRONG, theme.GOLD, 8),
            *ability_passages(state, ship),
        ]
        if not ship.fate:
            face = recovered_on(state, ship, ship.player)
            risk = f"it is towed home on a roll of {face} or more" if face else "it is gone for good"
            passages.append(
                (f"If it is wrecked, {risk}.", theme.SMALL, theme.MUTED if face else theme.BAD, 10)
            )
        history = history_passages(histories[ship.id])
        return passages + (history or [("It has yet to make its name.", theme.BODY, theme.MUTED, 0)])

    def _rename(self, ship: Warship) -> None:
        def rename(name: str) -> None:
            if name != ship.name:
                self._controller.send(cmd.Rename(ship=ship.id, name=name))

        self.app.push(NamePrompt(self.app, "Rename the ship", ship.name, "Rename", rename))

    def _draw_story(self, gui: Gui, rect: FRect, ship: Warship) -> None:
        paint, state = gui.paint, self._controller.state
        room, spec, colour = section(gui, rect), state.spec_of(ship), colour_of(state, ship.player)
        head = Space(room.top(36, gap=0))
        if self._is_own and not ship.fate:
            widgets.icon_button(
                gui, inset(head.right(32), 0, 2), "edit", "Rename", partial(self._rename, ship)
            )
        paint.text(ship.name, head.rest, theme.TITLE, colour, may_cut=True)
        paint.text(
            hull_line(spec, state.setup.ruleset), room.top(20, gap=6), colour=theme.MUTED, may_cut=True
        )
        picture = centred(room.top(190, gap=10), 290, 190)
        paint.image(self._pictures.miniature(state, ship, paint.pixels(picture).size), picture.center)
        hull = 0 if ship.fate else spec.hull - ship.damage
        stats = (
            ("Hull", f"{hull} of {spec.hull}", theme.BAD if hull < spec.hull else theme.TEXT),
            ("Battles", str(ship.battles), theme.TEXT),
            ("Kills", str(len(ship.kills)), theme.TEXT),
            ("Prizes", str(len(ship.prizes)), theme.TEXT),
        )
        for (label, value, ink), place in zip(stats, columns(room.top(46), 4, gap=4), strict=True):
            paint.box(place, theme.WELL)
            cell = Space(inset(place, 2, 4), gap=0)
            paint.caption(label, cell.top(16), align="centre")
            paint.text(value, cell.rest, theme.FIGURE, ink, "centre", may_cut=True)
        line = room.top(20, gap=2)
        paint.text(rank_name(ship), line, theme.STRONG, theme.GOLD)
        paint.text(
            record_line(ship) if ship.fate else experience_line(state, ship),
            line,
            theme.SMALL,
            theme.MUTED,
            "right",
        )
        bar, rank = room.top(6, gap=12), next_rank(state, ship)
        paint.box(bar, theme.RAISED, radius=3)
        paint.box(
            FRect(bar.topleft, (bar.w * min(1, ship.experience / rank if rank else 1), 6)),
            theme.GOLD,
            radius=3,
        )
        draw_passages(gui, f"story of {ship.id}", room.rest, self._story(ship))

    def _refits(self, ship: Warship) -> list[Choice]:
        """One that is only too dear still says what it does, so that it can be saved up for."""
        state = self._controller.state
        rich = replace(state, supplies=Counter({ship.player: sys.maxsize}))
        return [
            replace(each, refusal=f"{each.detail} {each.refusal}")
            if each.refusal and not refusal(rich, each.command)
            else each
            for each in ship_choices(state, ship.id)
        ]

    def _draw_refits(self, gui: Gui, rect: FRect, ship: Warship) -> None:
        controller, room = self._controller, section(gui, rect, "Repairs and refits", padding=14)
        if ship.offers:
            promote = partial(self.app.push, Promotion(controller, self._pictures, [ship.id]))
            widgets.button(gui, room.top(38), "Choose a trait", promote, look="primary", icon="star")
        choices = controller.kept(("refits", ship.id), lambda: self._refits(ship))
        area = FRect(room.rest.topleft, (room.rest.w + 8, room.rest.h))
        heights = [choice_height(gui.paint, each, widgets.scrolled_width(area)) for each in choices]
        with widgets.scrolled(gui, "refits", area, sum(heights) + 5 * len(heights)) as content:
            column = Space(content, gap=5)
            for choice, height in zip(choices, heights, strict=True):
                draw_choice(gui, column.top(height), choice, partial(controller.send, choice.command))

    def _build(self, choice: Choice) -> None:
        self._controller.send(choice.command)
        ship = next(reversed(self._controller.state.ships.values()))
        self.chosen = ship.id
        self.app.toast(f"{ship.name} is launched.")

    def _draw_hulls(self, gui: Gui, rect: FRect) -> None:
        paint, controller, state = gui.paint, self._controller, self._controller.state
        colour, style = colour_of(state, self.player), state.setup.faction_of(self.player).style
        self._pictures.display.draw_case(paint, rect, [colour])
        room = Space(inset(rect, 12), gap=6)
        head = Space(inset(room.top(18), 4, 0))
        paint.caption(self._size_words(), head.left(420))
        paint.text(
            survivors_line(state, self.player), head.rest, theme.STRONG, theme.GOLD, "right", may_cut=True
        )
        area, choices = room.rest, controller.kept("hulls", lambda: build_choices(state))
        offered = list(enumerate(choices))
        for (number, choice), place in _cells(
            gui, "hulls", area, offered, 6, (area.h - 7) / (2 if len(offered) <= 12 else 2.4)
        ):
            assert isinstance(choice.command, cmd.Build)
            spec, is_open = choice.command.spec, not choice.refusal
            ability = spec.design and spec.design.ability
            tip = f"{choice.label}\n{choice.detail}" + (
                f"\n{ability.name}: {ability.text}" if ability else ""
            )
            hovered = gui.add(
                Control(f"hull {number}", place, partial(self._build, choice), enabled=is_open, tip=tip[:600])
            )
            paint.box(
                place,
                (255, 255, 255, 30 if hovered else 10) if is_open else None,
                theme.BORDER if is_open else theme.RAISED,
            )
            card = Space(inset(place, 10, 8), gap=0)
            name, _, fittings = choice.label.partition(" · ")
            head, foot = Space(card.top(22)), card.bottom(51)
            draw_price(paint, head, choice.price, is_within_reach=is_open)
            paint.text(name, head.rest, theme.STRONG, theme.TEXT if is_open else theme.MUTED, may_cut=True)
            paint.text(
                fittings, card.top(17), theme.SMALL, theme.GOLD if is_open else theme.FAINT, may_cut=True
            )
            size = paint.pixels(card.rest.scale_by(min(1, 0.55 + spec.die / 28))).size
            paint.image(
                self._pictures.display.hull(style, spec, size, light=1 if is_open else 0.5), card.rest.center
            )
            hull = state.setup.ruleset.hull_of(spec)
            figures = f"Move {inches(hull.move)} · Range {inches(hull.range)} · Hull {spec.hull}"
            about = f"{ability.name}: {ability.text}" if ability else f"{figures}\n{choice.detail}"
            words = choice.refusal or about
            paint.paragraph(words, foot, theme.SMALL, theme.TEXT if is_open else theme.MUTED, may_cut=True)
