"""A battle for two under its usual rules, with only the players, their forces and the map to choose."""

from functools import partial

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.spec import Spec
from game.core.wording import counted
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.storage.fleets import list_fleets
from game.ui.battle.table.minimap import table_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.choices import battle_choice, draft_fairness_choice, fleet_options, map_choice
from game.ui.menus.line_up import draw_line_up
from game.ui.menus.seats import named_for_factions, player_choice
from game.ui.shell.app import App
from game.ui.shell.page import Page, main_button, section

_MOST_ACROSS = 8


class QuickBattle(Page):
    title = "Quick battle"

    def __init__(self, app: App, draft: SetupDraft) -> None:
        super().__init__(app)
        self.draft = draft

    def resume(self) -> None:
        self._own_fleets = [each.fleet for each in list_fleets(self.app.library) if each.fleet]
        self.draft.follow_own_fleets(self._own_fleets)
        self._fitting: tuple[object, list[Fleet]] | None = None

    def library_changed(self) -> None:
        self.resume()

    def _fitting_fleets(self) -> list[Fleet]:
        """The same for both seats. Pricing every fleet in every frame would be slow."""
        if self._fitting is None or self._fitting[0] is not self.draft.review():
            self._fitting = (
                self.draft.review(),
                [each for each in self._own_fleets if self.draft.admits(0, each)],
            )
        return self._fitting[1]

    def _start(self) -> None:
        self.app.open.game(Session.start(named_for_factions(self.draft.setup())))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room, problem = Space(body, gap=12), self.draft.review().problem
        battle_choice(gui, inset(header.left(390, gap=16), 0, 2), self.draft)
        side = room.right(310)
        for index in range(2):
            self._draw_seat(gui, section(gui, room.top((body.h - 12) / 2)), index)
        self._draw_battle(gui, Space(side, gap=12))
        main_button(gui, header, "Start battle", self._start, enabled=not problem)
        gui.paint.paragraph(problem, header.rest, theme.STRONG, theme.BAD, "right", may_cut=True)

    def _draw_battle(self, gui: Gui, side: Space) -> None:
        paint, draft, table = gui.paint, self.draft, self.draft.table
        draft_fairness_choice(gui, section(gui, side.bottom(124)).rest, draft)
        room = section(gui, side.rest)
        map_choice(gui, room.top(35), draft, draft.review().suitable_maps)
        picture, colours = room.top(190, gap=12), [theme.rgb(seat.colour) for seat in draft.seats]
        size = paint.pixels(picture).size
        paint.image(table_picture(table, size, self.app.sprite_cache, colours), picture.center)
        about = room.top(
            min(4 * theme.SMALL.leading, paint.height(table.description, room.rest.w, theme.SMALL)), gap=12
        )
        paint.paragraph(table.description, about, theme.SMALL, theme.MUTED, may_cut=True)
        length = counted(draft.rounds, "round") if draft.rounds else "No round limit"
        widgets.notes(gui, "briefing", room.rest, [(f"{draft.points} points · {length}", draft.briefing)])

    def _draw_seat(self, gui: Gui, room: Space, index: int) -> None:
        paint, seat, change = gui.paint, self.draft.seats[index], partial(self.draft.change_seat, index)
        head = Space(room.top(54, gap=6), gap=16)
        name, who = inset(head.left(150, gap=8), 0, 9), inset(head.left(186), 0, 9)
        widgets.text_field(gui, name, f"Name {index + 1}", seat.name, lambda name: change(name=name))
        player_choice(gui, who, index + 1, seat.computer, lambda level: change(computer=level))
        ability = seat.faction.ability
        paint.text(ability.name, head.top(20, gap=0), theme.SUBHEADING, theme.rgb(seat.colour), may_cut=True)
        paint.paragraph(ability.text, head.rest, theme.SMALL, may_cut=True)
        self._draw_factions(gui, room.top(room.rest.h * 0.39, gap=10), index)
        self._draw_fleets(gui, room, index)

    def _draw_factions(self, gui: Gui, rect: FRect, index: int) -> None:
        paint, draft, seat = gui.paint, self.draft, self.draft.seats[index]
        colour, factions = theme.rgb(seat.colour), list(self.app.library.factions.values())
        across = min(len(factions), _MOST_ACROSS)
        lines = [factions[first : first + across] for first in range(0, len(factions), across)]
        flagship = Spec(sorted(hull.die for hull in draft.ruleset.classes)[-2:][0])
        for line, row in widgets.rows(
            gui, f"factions {index}", rect, lines, rect.h - 20 * (len(lines) > 1), gap=6
        ):
            for faction, place in zip(line, columns(row, across, gap=6), strict=False):
                is_chosen = faction.id == seat.faction.id
                widgets.tile(
                    gui,
                    place,
                    f"{index + 1} {faction.id}",
                    partial(draft.change_seat, index, faction=faction),
                    chosen=is_chosen,
                    edge=colour,
                    tip=f"{faction.name}. {faction.ability.name}: {faction.ability.text}",
                )
                card = Space(inset(place, 2, 4), gap=0)
                is_long = paint.width(faction.name, theme.SMALL_STRONG) > card.rest.w
                name = faction.name.rsplit(maxsplit=1)[0] if is_long else faction.name
                paint.text(name, card.bottom(18), theme.SMALL_STRONG, align="centre", may_cut=True)
                portrait = self.app.sprite_cache.portrait(
                    faction.style,
                    flagship,
                    colour if is_chosen else theme.FAINT,
                    index,
                    paint.length(min(card.rest.size)),
                )
                paint.image(portrait, card.rest.center)

    def _draw_fleets(self, gui: Gui, room: Space, index: int) -> None:
        paint, draft, seat = gui.paint, self.draft, self.draft.seats[index]
        colour, fleet, listing = theme.rgb(seat.colour), draft.review().fleets[index], room.left(206, gap=16)
        own = self._fitting_fleets()
        if seat.fleet and seat.fleet not in own:
            own = [*own, seat.fleet]
        options = list(enumerate(fleet_options(draft, index, own)))
        height = min(40, (listing.h - 4 * (min(len(options), 4) - 1)) / min(len(options), 4))
        for (number, (option, name)), row in widgets.rows(gui, f"fleets {index}", listing, options, height):
            is_chosen, choose = option == draft.fielded(index), partial(draft.field, index, option)
            widgets.tile(gui, row, f"{index + 1} fleet {number + 1}", choose, chosen=is_chosen, edge=colour)
            paint.text(
                name, inset(row, 12, 0), theme.STRONG, theme.TEXT if is_chosen else theme.MUTED, may_cut=True
            )
        plan, line = draft.plan_for(index), room.top(20, gap=2)
        paint.text(plan, line, theme.BODY if paint.width(plan) < line.w else theme.SMALL, may_cut=True)
        totals = Space(inset(room.right(80), 0, room.rest.h / 2 - 19), gap=0)
        paint.text(
            counted(len(fleet.ships), "ship"), totals.top(20), theme.STRONG, align="right", may_cut=True
        )
        cost = counted(fleet.cost(draft.ruleset), "point")
        paint.text(cost, totals.rest, theme.SMALL, theme.MUTED, "right", may_cut=True)
        specs = [ship.spec for ship in fleet.ships]
        draw_line_up(gui, room.rest, self.app.sprite_cache, seat.faction.style, specs, colour, index)
