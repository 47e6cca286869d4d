"""A battle for two under its usual rules, with only the players, their forces and the map to choose."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.spec import Spec
from game.core.wording import counted
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.storage.fleets import list_fleets
from game.ui.battle.table.minimap import table_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.menus.choices import (
    battle_choice,
    draft_fairness_choice,
    fleet_choice,
    fleet_options,
    map_choice,
)
from game.ui.menus.display_case import DisplayCase, FleetOnShow
from game.ui.menus.seats import named_for_factions, player_choice
from game.ui.shell.app import App
from game.ui.shell.page import Page, main_button, section

_CONTROLS, _MIDDLE, _PLAQUE = 222, 268, 30
_MOST_FACTIONS, _MOST_FLEETS = 8, 4


def _in_view(factions: Sequence[Faction], chosen: Faction) -> Sequence[Faction]:
    """All of them, or else the page that holds the chosen one."""
    if len(factions) <= _MOST_FACTIONS:
        return factions
    page = _MOST_FACTIONS - 2
    first = min([each.id for each in factions].index(chosen.id) // page * page, len(factions) - page)
    return factions[first : first + page]


class QuickBattle(Page):
    title = "Quick battle"

    def __init__(self, app: App, draft: SetupDraft) -> None:
        super().__init__(app)
        self.draft = draft
        self._case = DisplayCase(app.sprite_cache)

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
        draft, room, problem = self.draft, Space(body, gap=10), self.draft.review().problem
        battle_choice(gui, inset(header.left(390, gap=16), 0, 2), draft)
        controls = Space(room.bottom(_CONTROLS), gap=10)
        self._case.draw_facing(gui, room.rest, [FleetOnShow.of(draft, index) for index in range(2)], _PLAQUE)
        self._draw_plaque(gui, inset(room.bottom(_PLAQUE), 18, 0))
        width = (body.w - _MIDDLE - 20) / 2
        for index, place in enumerate((controls.left(width), controls.right(width))):
            self._draw_seat(gui, place, index)
        self._draw_map(gui, section(gui, controls.rest, padding=12))
        main_button(gui, header, "Start battle", self._start, enabled=not problem)
        gui.paint.paragraph(problem, header.rest, theme.STRONG, theme.BAD, "right", may_cut=True)

    def _draw_plaque(self, gui: Gui, rect: FRect) -> None:
        paint, draft = gui.paint, self.draft
        paint.fill(FRect(rect.x, rect.y, rect.w, 1), theme.BORDER)
        length = counted(draft.rounds, "round") if draft.rounds else "No round limit"
        terms, briefing = f"{draft.points} points · {length}".upper(), " ".join(draft.briefing.split())
        widths = paint.width(terms, theme.CAPTION) + 2, paint.width(briefing, theme.SMALL) + 2
        row = Space(centred(rect, min(rect.w, sum(widths) + 12), rect.h), gap=12)
        paint.caption(terms, row.left(widths[0]), theme.GOLD)
        paint.text(briefing, row.rest, theme.SMALL, theme.MUTED, may_cut=True)
        if widths[1] > row.rest.w + 1:
            gui.add(Control("briefing", row.rest, tip=draft.briefing))

    def _draw_map(self, gui: Gui, room: Space) -> None:
        paint, draft, table = gui.paint, self.draft, self.draft.table
        map_choice(gui, room.top(32, gap=6), draft, draft.review().suitable_maps, tip=table.description)
        words = min(3 * theme.SMALL.leading, paint.height(draft.review().fairness, room.rest.w, theme.SMALL))
        draft_fairness_choice(gui, room.bottom(28 + words, gap=6), draft)
        size, colours = paint.pixels(room.rest).size, [theme.rgb(seat.colour) for seat in draft.seats]
        paint.image(table_picture(table, size, self.app.sprite_cache, colours), room.rest.center)

    def _draw_seat(self, gui: Gui, rect: FRect, index: int) -> None:
        paint, seat, change = gui.paint, self.draft.seats[index], partial(self.draft.change_seat, index)
        colour = theme.rgb(seat.colour)
        gui.panel(rect, border=theme.mix(colour, theme.SPACE, 0.45))
        room = Space(inset(rect, 12, 10))
        name, who = columns(room.top(32), 2)
        widgets.text_field(gui, name, f"Name {index + 1}", seat.name, lambda name: change(name=name))
        player_choice(gui, who, index + 1, seat.computer, lambda level: change(computer=level))
        self._draw_factions(gui, room.top(64, gap=6), index)
        fleets, ability = room.bottom(34, gap=4), seat.faction.ability
        paint.text(ability.name, room.top(18, gap=0), theme.STRONG, colour, may_cut=True)
        paint.paragraph(ability.text, room.rest, theme.SMALL, theme.MUTED, may_cut=True)
        self._draw_fleets(gui, fleets, index)

    def _draw_factions(self, gui: Gui, rect: FRect, index: int) -> None:
        paint, draft, seat = gui.paint, self.draft, self.draft.seats[index]
        flagship = Spec(sorted(hull.die for hull in draft.ruleset.classes)[-2:][0])
        factions = list(self.app.library.factions.values())
        shown = _in_view(factions, seat.faction)
        if len(shown) < len(factions):
            rect = self._draw_faction_arrows(gui, rect, index, factions)
        for faction, place in zip(shown, columns(rect, len(shown), gap=3), strict=True):
            is_chosen = faction.id == seat.faction.id
            widgets.tile(
                gui,
                place,
                f"{index + 1} {faction.id}",
                partial(draft.change_seat, index, faction=faction),
                chosen=is_chosen,
                edge=theme.rgb(seat.colour),
                tip=f"{faction.name}. {faction.ability.name}: {faction.ability.text}",
            )
            card, ink = Space(inset(place, 1, 4), gap=0), theme.TEXT if is_chosen else theme.MUTED
            name = faction.name.removeprefix("The ").split()[0]
            paint.text(name, card.bottom(15), theme.SMALL, ink, "centre", may_cut=True)
            size = paint.pixels(inset(card.rest, 4, 1)).size
            hull = self._case.display.hull(
                faction.style, flagship, size, faces_left=index > 0, light=1 if is_chosen else 0.8
            )
            paint.image(hull, card.rest.center)

    def _draw_faction_arrows(self, gui: Gui, rect: FRect, index: int, factions: Sequence[Faction]) -> FRect:
        """Returns the room between them."""
        row, here = (
            Space(rect, gap=3),
            [each.id for each in factions].index(self.draft.seats[index].faction.id),
        )
        for icon, place, way, by in (
            ("left", row.left(24), "Previous", -1),
            ("right", row.right(24), "Next", 1),
        ):
            choose = partial(self.draft.change_seat, index, faction=factions[(here + by) % len(factions)])
            widgets.icon_button(gui, place, icon, f"{way} faction for seat {index + 1}", choose)
        return row.rest

    def _draw_fleets(self, gui: Gui, rect: FRect, index: int) -> None:
        draft, seat, own = self.draft, self.draft.seats[index], self._fitting_fleets()
        if seat.fleet and seat.fleet not in own:
            own = [*own, seat.fleet]
        options = list(enumerate(fleet_options(draft, index, own), 1))
        if len(options) > _MOST_FLEETS:
            fleet_choice(gui, rect, draft, index, own)
            return
        for (number, (option, name)), place in zip(options, columns(rect, len(options), gap=4), strict=True):
            is_chosen, choose = option == draft.fielded(index), partial(draft.field, index, option)
            edge, ink = theme.rgb(seat.colour), theme.TEXT if is_chosen else theme.MUTED
            widgets.tile(gui, place, f"{index + 1} fleet {number}", choose, chosen=is_chosen, edge=edge)
            style = theme.STRONG if gui.paint.width(name, theme.STRONG) < place.w - 12 else theme.SMALL_STRONG
            gui.paint.text(name, inset(place, 4, 0), style, ink, "centre", may_cut=True)
