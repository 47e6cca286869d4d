"""The standard skirmish, with only the factions and the players to choose."""

from functools import partial

from pygame import FRect

from game.battle.content.spec import Spec
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.seats import player_choice
from game.ui.shell.app import App
from game.ui.shell.page import Page, main_button, section

_MOST_ACROSS = 8


class QuickBattle(Page):
    title = "Quick battle"

    def __init__(self, app: App, draft: SetupDraft) -> None:
        super().__init__(app)
        self.draft = draft

    def _start(self) -> None:
        self.app.open.game(Session.start(self.draft.setup()))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        draft, room = self.draft, Space(body, gap=12)
        height = (body.h - 12) / 2
        for index in range(2):
            self._draw_seat(gui, section(gui, room.top(height)), index)
        main_button(gui, header, "Start battle", self._start)
        facts = f"{draft.points} points · {draft.rounds} rounds · {draft.table.name}"
        gui.paint.text(facts, header.rest, colour=theme.MUTED, may_cut=True)

    def _draw_seat(self, gui: Gui, room: Space, index: int) -> None:
        paint, draft, seat = gui.paint, self.draft, self.draft.seats[index]
        colour = theme.rgb(seat.colour)
        head = Space(room.top(46, gap=10), gap=16)
        widgets.text_field(
            gui,
            inset(head.left(180, gap=8), 0, 4),
            f"Name {index + 1}",
            seat.name,
            lambda name: draft.change_seat(index, name=name),
        )
        place = inset(head.left(190), 0, 4)
        player_choice(
            gui, place, index + 1, seat.computer, lambda level: draft.change_seat(index, computer=level)
        )
        paint.text(seat.faction.ability.name, head.top(24, gap=0), theme.SUBHEADING, colour, may_cut=True)
        paint.text(seat.faction.ability.text, head.rest, may_cut=True)
        factions = list(self.app.library.factions.values())
        across = min(len(factions), _MOST_ACROSS)
        lines = [factions[first : first + across] for first in range(0, len(factions), across)]
        flagship = Spec(sorted(hull.die for hull in draft.ruleset.classes)[-2:][0])
        for line, row in widgets.rows(
            gui, f"factions {index}", room.rest, lines, room.rest.h - 30 * (len(lines) > 1), gap=8
        ):
            for faction, place in zip(line, columns(row, across), strict=False):
                is_chosen = faction.id == seat.faction.id
                choose = partial(draft.change_seat, index, faction=faction)
                widgets.tile(
                    gui,
                    place,
                    f"{index + 1} {faction.id}",
                    choose,
                    chosen=is_chosen,
                    edge=colour,
                    tip=f"{faction.ability.name}: {faction.ability.text}",
                )
                card = Space(inset(place, 2, 8), gap=0)
                paint.text(
                    faction.ability.name,
                    card.bottom(18),
                    theme.SMALL,
                    colour if is_chosen else theme.MUTED,
                    "centre",
                    may_cut=True,
                )
                paint.text(
                    faction.name, card.bottom(20, gap=4), theme.SMALL_STRONG, align="centre", may_cut=True
                )
                pixels = paint.length(min(card.rest.w - 8, card.rest.h) - 4)
                portrait = self.app.sprite_cache.portrait(
                    faction.style, flagship, colour if is_chosen else theme.FAINT, index, pixels
                )
                paint.image(portrait, card.rest.center)
