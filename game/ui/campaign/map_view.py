"""A turn on the map: the sector, what is left to do, the fleet beneath and a card beside."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.campaign.model import commands as cmd
from game.campaign.model import events as ev
from game.campaign.preview.choices import Choice, front_at
from game.campaign.rules.attacks import must_attack
from game.campaign.rules.veterans import by_experience
from game.campaign.text.advice import Advice, advice
from game.campaign.text.descriptions import perks_text, status_line, subsidy_line
from game.ui.campaign.bulletin import is_told_on_the_map, passages_of
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.fleet_strip import STRIP_HEIGHT, OpenFleet, draw_fleet_strip, shortfall
from game.ui.campaign.hints import Hints
from game.ui.campaign.news import Deed, news_for
from game.ui.campaign.odds import FEWEST_TO_TELL, Odds, Trials
from game.ui.campaign.parts import SIGNAL, Passage, colour_of, draw_emblem, passages_height, write
from game.ui.campaign.promotion import Promotion
from game.ui.campaign.reports import Report, reports_in
from game.ui.campaign.saturn import draw_waves, saturn_picture
from game.ui.campaign.sector_map import Marks, SectorMap
from game.ui.campaign.ships import ShipPictures
from game.ui.campaign.system_card import LOOKS, choices_at, draw_finale_card, draw_system_card
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, inset
from game.ui.kit.painter import Painter
from game.ui.shell.dialogs import Answer, Message
from game.ui.shell.keys import shortcut
from game.ui.shell.page import reading_pane, section

FINALE = "The last battle"
_SIDE, _SKY, _TASK = 330, 124, 40


class MapView:
    def __init__(self, controller: CampaignController, gui: Gui, pictures: ShipPictures, odds: Odds) -> None:
        self._controller, self._gui, self._pictures, self._odds = controller, gui, pictures, odds
        self.selected: str | None = None
        self.is_pointing = False
        """A pointer that only rests where it last clicked asks for no card."""
        self._shown: str | None = None
        """Whose card is up."""
        self._hints = Hints(controller, gui, self._show)
        self._season: Report | None = None
        self._ground: tuple[object, pygame.Surface] | None = None

    def _open_choices(self, key: str) -> list[Choice]:
        return [each for each in choices_at(self._controller, key) if not each.refusal]

    def _offers(self) -> dict[str, list[Choice]]:
        """For the next decision alone, so that the map asks one thing at a time."""
        state = self._controller.state
        is_attacking = bool(self._advice and self._advice.topic == "attack")
        offers = {
            key: [
                each
                for each in self._open_choices(key)
                if isinstance(each.command, cmd.Attack) == is_attacking
            ]
            for key in state.sector.systems
        }
        return {key: choices for key, choices in offers.items() if choices}

    @property
    def offers(self) -> dict[str, list[Choice]]:
        return self._controller.kept("offers", self._offers)

    @property
    def _news(self) -> list[Deed]:
        controller = self._controller
        viewer = controller.viewer if controller.people else None
        return controller.kept("news", lambda: news_for(controller.state, list(controller.game.log), viewer))

    def _battles(self) -> dict[str, Trials]:
        controller, state = self._controller, self._controller.state
        battles = {}
        for key in state.sector.systems if controller.may_order else ():
            front = front_at(state, key)
            is_declared = front in state.fronts and controller.viewer in front.players
            if is_declared or any(isinstance(each.command, cmd.Attack) for each in self._open_choices(key)):
                battles[key] = self._odds.trials_of(state, front)
        return battles

    @property
    def battles(self) -> dict[str, Trials]:
        """The viewer's, declared or on offer, by system."""
        return self._controller.kept("battles", self._battles)

    def want_odds(self) -> None:
        """Those on the card first, and then those that the muster will show."""
        battles, declared = self.battles, [each.system for each in self._controller.state.fronts]
        chosen = [battles[key] for key in (self._shown, *declared) if key in battles]
        self._odds.want(chosen, list(battles.values()))

    def _first_looks(self) -> dict[str, tuple[int, int]]:
        viewer = self._controller.viewer
        estimates = {key: each.estimate for key, each in self.battles.items()}
        return {
            key: (each.wins[viewer], each.trials)
            for key, each in estimates.items()
            if each.trials >= FEWEST_TO_TELL
        }

    def select(self, key: str) -> None:
        """From the keyboard, the focus goes on to the first thing that can be done there."""
        self.selected = key
        if self._gui.focus and key != FINALE and (choices := self.offers.get(key) or self._open_choices(key)):
            self._gui.focus = f"choice {choices[0].label}"

    def select_next(self, by: int) -> None:
        keys = list(self.offers or self._controller.state.sector.systems)
        here = keys.index(self.selected) if self.selected in keys else min(0, -by)
        self._gui.focus = keys[(here + by) % len(keys)]
        self.select(self._gui.focus)

    def deselect(self) -> None:
        self._gui.focus = self.selected = None

    def follow_focus(self) -> None:
        """The system that the keyboard is on is selected, so its card stays as the focus enters it."""
        if self._gui.focus in (*self._controller.state.sector.systems, FINALE):
            self.selected = self._gui.focus

    def _choose(self, choice: Choice) -> None:
        self._controller.send(choice.command)
        self.deselect()

    def _show(self, key: str | None) -> None:
        self.selected = key

    def hint(self) -> None:
        self._hints.give()

    def end_turn(self) -> None:
        controller, app = self._controller, self._controller.app

        def end() -> None:
            controller.send(cmd.EndTurn())
            self._hints.take_down()
            self.deselect()
            if controller.may_order and controller.state.stage == "turn":
                app.audio.play("turn")

        if must_attack(controller.state):
            app.toast("You are on the offensive: choose a system to attack first.")
        elif self.offers and app.settings.confirm_end_turn:
            text = "You have not made this turn's expedition. It is free, and it does not keep."
            app.push(
                Message(
                    app,
                    "End your turn?",
                    text,
                    (Answer("End it anyway", end), Answer("Go back", look="primary")),
                )
            )
        else:
            end()

    def draw(self, gui: Gui, body: FRect, open_fleet: OpenFleet, to_battle: Action | None) -> None:
        controller, room = self._controller, Space(inset(body, 10, 8), gap=8)
        side = Space(room.right(_SIDE), gap=0)
        sky, strip, task = side.top(_SKY), room.bottom(STRIP_HEIGHT, gap=0), room.top(_TASK, gap=0)
        sector = controller.kept(
            ("map", *room.rest, gui.paint.scale),
            lambda: SectorMap(gui.paint, controller.state, room.rest, controller.app.sprite_cache),
        )
        self._draw_ground(gui, sector, sky)
        marks = Marks(
            {key: [LOOKS[type(each.command)] for each in choices] for key, choices in self.offers.items()},
            {deed.system: (deed.tag, deed.player) for deed in reversed(self._news) if deed.system},
            self._first_looks() if self._advice and self._advice.topic == "attack" else {},
            self.selected,
        )
        sector.draw_marks(gui, marks, self.select)
        self._draw_signal(gui, sky)
        pointed = gui.offered_at(gui.mouse) if self.is_pointing else None
        self._draw_task(gui, task)
        panel = section(gui, side.rest, padding=14)
        buttons = panel.bottom(42, gap=10)
        self._hints.draw(gui, panel)
        self._draw_promotions(gui, panel)
        self._shown = shown = self.selected or (pointed if pointed in (*sector.places, FINALE) else None)
        self._draw_card(gui, FRect(panel.rest.topleft, (panel.rest.w + 8, panel.rest.h)), shown)
        draw_fleet_strip(gui, strip, controller, self._pictures, open_fleet)
        self._draw_buttons(gui, Space(buttons, gap=6), to_battle)

    def _draw_ground(self, gui: Gui, sector: SectorMap, sky: FRect) -> None:
        paint, state, app = gui.paint, self._controller.state, self._controller.app
        key = paint.surface.size, paint.scale, dict(state.holders), state.signal, state.season
        if self._ground and self._ground[0] == key:
            paint.surface.blit(self._ground[1])
            return
        stand_ins, ground = (
            app.sprite_cache.stand_ins,
            Painter(pygame.Surface(paint.surface.size), paint.scale),
        )
        app.starfield.draw(ground.surface, (0, 0))
        centre, pitch = (sky.centerx + 22, sky.centery + 2), paint.surface.width / 13
        draw_waves(
            ground.surface, (centre[0] * paint.scale, centre[1] * paint.scale), pitch * 2, pitch, state.signal
        )
        nearness = min(1, state.season / (state.campaign.sector.seasons + 1))
        ground.image(saturn_picture(paint.length(220 + 90 * nearness), state.signal), centre)
        sector.draw_ground(ground)
        paint.surface.blit(ground.surface)
        self._ground = (key, ground.surface) if app.sprite_cache.stand_ins == stand_ins else None

    def _draw_signal(self, gui: Gui, sky: FRect) -> None:
        paint, place = gui.paint, inset(sky, 0, 4)
        if gui.add(Control(FINALE, place, partial(self.select, FINALE))) or self.selected == FINALE:
            paint.box(place, None, theme.mix(theme.SPACE, SIGNAL, 0.5), radius=10)
        room = Space(inset(place, 10, 4), gap=0)
        paint.caption("Signal", room.top(16), SIGNAL)
        paint.text(str(self._controller.state.signal), room.top(32), theme.TITLE, SIGNAL)

    @property
    def _advice(self) -> Advice | None:
        """Traits are asked for on a card of their own, and may be put off."""
        controller, state = self._controller, self._controller.state
        if not (controller.may_order and state.stage == "turn"):
            return None

        def next_task() -> Advice | None:
            ships = {key: ship.model_copy(update={"offers": ()}) for key, ship in state.ships.items()}
            return advice(replace(state, ships=ships))

        return controller.kept("advice", next_task)

    def _steps(self) -> list[tuple[str, bool]]:
        """The decisions of this turn, and whether each is made."""
        state = self._controller.state
        attack = [("Attack", not must_attack(state))] * (state.to_act in state.attackers)
        return [
            ("Expedition", not (self._advice and self._advice.topic == "expedition")),
            *attack,
            ("Yard", False),
        ]

    def _draw_task(self, gui: Gui, rect: FRect) -> None:
        paint, controller, state = gui.paint, self._controller, self._controller.state
        told = self._advice
        steps = self._steps() if told else []
        words = told.task if told else status_line(state) + "…" * controller.is_computer_playing
        if told and not self.offers:
            words = shortfall(controller) or words
        if told and len(controller.people) > 1:
            words = f"{state.name_of(state.to_act)}: {words}"
        widths = [paint.width(name, theme.STRONG) + 38 for name, _ in steps]
        box = FRect(rect.x, rect.y, min(rect.w, sum(widths) + paint.width(words, theme.SUBHEADING) + 40), 36)
        gui.panel(box, border=colour_of(state, state.to_act))
        row = Space(inset(box, 12, 0), gap=0)
        due = next((name for name, is_done in steps if not is_done), None)
        for number, ((name, is_done), width) in enumerate(zip(steps, widths, strict=True), 1):
            step = Space(row.left(width), gap=5)
            disc, ink = step.left(20).inflate(0, -16), theme.GOLD if name == due else theme.MUTED
            paint.box(disc, theme.GOLD if name == due else theme.RAISED, radius=10)
            if is_done:
                paint.icon("check", disc.center, theme.GOOD, 14)
            else:
                paint.text(
                    str(number), disc, theme.SMALL_STRONG, theme.SPACE if name == due else ink, "centre"
                )
            paint.text(name, step.rest, theme.STRONG, ink)
        if steps:
            paint.fill(inset(row.left(1, gap=12), 0, 8), theme.BORDER)
        paint.text(words, row.rest, theme.SUBHEADING, may_cut=True)

    def _draw_promotions(self, gui: Gui, panel: Space) -> None:
        controller, state = self._controller, self._controller.state
        due = [ship for ship in by_experience(state, state.to_act) if ship.offers and controller.may_order]
        if due:
            words = f"{len(due)} ships have earned traits" if due[1:] else "A ship has earned a trait"

            def promote() -> None:
                controller.app.push(Promotion(controller, self._pictures, [ship.id for ship in due]))

            widgets.button(
                gui, panel.bottom(36, gap=8), words, promote, icon="star", look="chosen", key="Promotions"
            )

    def _draw_card(self, gui: Gui, rect: FRect, shown: str | None) -> None:
        if shown == FINALE:
            draw_finale_card(gui, rect, self._controller.state)
        elif shown:
            self.want_odds()
            odds = self._odds if shown in self.battles else None
            draw_system_card(gui, rect, self._controller, shown, odds, self._choose)
        else:
            self._draw_briefing(gui, rect)

    def _lesson(self) -> list[Passage]:
        """Why the next decision matters, until the player has made one of its kind."""
        state, told = self._controller.state, self._advice
        if not told or not (
            state.season == 1 or (told.topic == "attack" and not state.attacks_made[state.to_act])
        ):
            return []
        how = "Point at a ringed system to see what it gives, and click it to choose." * bool(self.offers)
        return [
            (told.topic.upper(), theme.CAPTION, theme.GOLD, 4),
            (told.why, theme.BODY, theme.TEXT, 6),
            (how, theme.STRONG, theme.GOLD, 6),
            (" ", theme.SMALL, theme.TEXT, -8),
        ]

    def _season_news(self) -> list[Passage]:
        controller, game = self._controller, self._controller.game
        if not is_told_on_the_map(controller.state):
            return []
        if not self._season or self._season.after.season != controller.state.season:
            log = list(game.log)
            began = max(index for index, each in enumerate(log) if isinstance(each, ev.SeasonBegan))
            self._season = next(reports_in(game.setup, log, began, ()))
        passages = passages_of(self._season, [controller.viewer], theme.BODY, theme.SMALL)
        return [("THIS SEASON", theme.CAPTION, SIGNAL, 4), *passages, (" ", theme.SMALL, theme.TEXT, -6)]

    def _advantages(self) -> list[Passage]:
        state, player = self._controller.state, self._controller.viewer
        passages: list[Passage] = []
        for boon in filter(None, (state.setup.map_trait(player), *state.boons.get(player, ()))):
            passages += [
                (boon.name, theme.STRONG, theme.TEXT, 0),
                (perks_text(boon.perks), theme.SMALL, theme.MUTED, 6),
            ]
        if subsidy := subsidy_line(state, player):
            passages.append((subsidy, theme.SMALL, theme.MUTED, 6))
        return [("YOUR ADVANTAGES", theme.CAPTION, theme.FAINT, 4), *passages] if passages else []

    def _draw_briefing(self, gui: Gui, rect: FRect) -> None:
        """With no system to show: the lesson, the news and the player's own advantages."""
        paint, state, width = gui.paint, self._controller.state, widgets.scrolled_width(rect)
        lesson, advantages, news = self._lesson() + self._season_news(), self._advantages(), self._news
        rivals = list(dict.fromkeys(deed.player for deed in news))
        heights = {deed: min(51, paint.height(deed.text, width - 24, theme.SMALL)) for deed in news}
        height = passages_height(paint, lesson + advantages, width) + 20 * bool(news) + 32 * len(rivals)
        with reading_pane(gui, "briefing", rect, height + sum(heights[deed] + 3 for deed in news)) as pane:
            room = Space(pane, gap=3)
            write(paint, room, lesson)
            if news:
                paint.caption(
                    "Since your last turn" if state.season > 1 else "So far", room.top(17), theme.FAINT
                )
            for rival in rivals:
                head, colour = Space(room.top(21), gap=6), colour_of(state, rival)
                draw_emblem(paint, state, rival, head.left(18).center)
                paint.text(state.name_of(rival), head.rest, theme.STRONG, colour, may_cut=True)
                for deed in (each for each in news if each.player == rival):
                    row = Space(room.top(heights[deed]), gap=6)
                    paint.icon(deed.icon, (row.left(18).centerx, row.rest.y + 8), colour, 14)
                    paint.paragraph(deed.text, row.rest, theme.SMALL, may_cut=True)
                room.top(5)
            write(paint, room, advantages)

    def _draw_buttons(self, gui: Gui, row: Space, to_battle: Action | None) -> None:
        controller, settings = self._controller, self._controller.app.settings
        is_turn = controller.may_order and controller.state.stage == "turn"
        for icon, name, press, enabled in (
            ("undo", "Undo", controller.undo, controller.can_undo),
            ("hint", "Hint", self.hint, is_turn),
        ):
            key = shortcut(settings, name.lower())
            widgets.icon_button(gui, row.left(42), icon, name, press, enabled=enabled, shortcut=key)
        if to_battle:
            widgets.button(gui, row.rest, "To the battle", to_battle, look="primary", style=theme.HEADING)
            return
        widgets.button(
            gui,
            row.rest,
            "End turn",
            self.end_turn,
            look="plain" if self.offers else "primary",
            enabled=is_turn,
            tip=f"End turn ({shortcut(settings, 'end_turn')})",
            style=theme.HEADING,
        )
