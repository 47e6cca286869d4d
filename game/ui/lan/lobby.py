"""What the host's lobby and a guest's both show: the seats and the battle."""

from pygame import FRect

from game.battle.content.faction import NO_FACTION
from game.battle.content.spec import Spec
from game.battle.content.style import Style
from game.core.wording import counted
from game.net.guest import Guest
from game.net.host import Host
from game.net.messages import OPEN, Lobby, SeatCard
from game.ui.battle.table.minimap import table_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.lan.players import draw_holder, pass_on_warnings
from game.ui.menus.display_case import DisplayCase, FleetOnShow, is_attended
from game.ui.shell.app import App
from game.ui.shell.page import Page

SIDE = 440
_CARD = 92


class LobbyPage(Page):
    def __init__(self, app: App, end: Host | Guest) -> None:
        super().__init__(app)
        self.connection = self._end = end
        self._case = DisplayCase(app.sprite_cache)

    def connection_changed(self) -> None:
        pass_on_warnings(self.app, self._end)

    def draw_seats(self, gui: Gui, room: Space, lobby: Lobby) -> int | None:
        """Takes from `room` what they need. Returns the seat that has the pointer or the focus, if any."""
        attended = None
        for player, card in enumerate(lobby.seats, 1):
            place = room.top(_CARD, gap=8)
            self._draw_seat(gui, place, player, card, lobby)
            if is_attended(gui, place) and not self._is_blank(lobby, player):
                attended = player
        return attended

    def _is_blank(self, lobby: Lobby, player: int) -> bool:
        return self._end.room.holders[player - 1] == OPEN and lobby.guests_bring_fleets

    def _models_of(self, card: SeatCard) -> tuple[Style, list[Spec]]:
        """A card's ships describe only those designs that the offered factions lack."""
        faction = next((each for each in self._end.factions if each.id == card.faction), NO_FACTION)
        return faction.style, [spec if spec.design else faction.bound(spec) for spec in card.ships]

    def draw_case(self, gui: Gui, rect: FRect, lobby: Lobby, player: int) -> None:
        card = lobby.seats[player - 1]
        style, specs = self._models_of(card)
        fleet = FleetOnShow(
            name=card.fleet_name,
            faction_name=card.faction_name,
            plan=card.plan,
            ships=list(zip(card.ship_names, specs, strict=False)),
            cost=card.cost,
            style=style,
            colour=theme.rgb(card.colour),
            seat=player - 1,
        )
        self._case.draw(gui, rect, fleet)

    def draw_forces(self, gui: Gui, room: Space, player: int, words: str) -> None:
        gui.paint.text(words, room.rest, may_cut=True)

    def _draw_seat(self, gui: Gui, rect: FRect, player: int, card: SeatCard, lobby: Lobby) -> None:
        paint, end, colour = gui.paint, self._end, theme.rgb(card.colour)
        holder = end.room.holders[player - 1]
        is_blank = self._is_blank(lobby, player)
        gui.panel(rect, border=theme.mix(colour, theme.SPACE, 0.45))
        room = Space(rect.inflate(-24, -18), gap=0)
        picture = room.left(78, gap=12)
        if is_blank or not card.ships:
            paint.icon("help", picture.center, theme.FAINT, 32)
        else:
            style, specs = self._models_of(card)
            flagship = max(specs, key=lambda spec: spec.die)
            portrait = self.app.sprite_cache.portrait(style, flagship, colour, player - 1, paint.length(78))
            paint.image(portrait, picture.center)
        upper, lower = Space(room.top(35, gap=6)), Space(room.top(33, gap=4))
        draw_holder(gui, upper.right(240, gap=14), end, player)
        if holder.guest in end.room.present and lobby.guests_bring_fleets:
            is_ready = holder.guest in end.room.ready
            words, ink = ("Ready", theme.GOOD) if is_ready else ("Choosing", theme.MUTED)
            paint.text(words, upper.right(70), theme.STRONG, ink, "right")
        paint.text("Open seat" if is_blank else card.name, upper.rest, theme.HEADING, colour, may_cut=True)
        has_teams = len({seat.team for seat in lobby.seats}) < len(lobby.seats)
        if has_teams:
            paint.text(f"Team {card.team}", lower.left(56), colour=theme.MUTED)
        if is_blank:
            paint.text("The next guest to join sits here, and picks a fleet.", lower.rest, colour=theme.MUTED)
            return
        cost = f"{card.cost} / {card.limit}" if card.limit else f"{card.cost} points"
        ink = theme.BAD if card.limit and card.cost > card.limit else theme.MUTED
        totals = f"{counted(len(card.ships), 'ship')} · {cost}"
        paint.text(
            totals, lower.right(min(200, paint.width(totals) + 8)), colour=ink, align="right", may_cut=True
        )
        self.draw_forces(gui, lower, player, f"{card.faction_name} · {card.fleet_name}")

    def draw_battle(self, gui: Gui, room: Space, lobby: Lobby) -> None:
        paint, colours = gui.paint, [theme.rgb(card.colour) for card in lobby.seats]
        picture = room.top(room.rest.h * 0.52, gap=10)
        paint.image(
            table_picture(lobby.table, paint.pixels(picture).size, self.app.sprite_cache, colours),
            picture.center,
        )
        heading = " · ".join(dict.fromkeys((lobby.title, lobby.table.name)))
        widgets.notes(gui, "terms", room.rest, [(heading, "\n".join(lobby.terms))])

    def draw_obstacle(self, gui: Gui, rect: FRect, otherwise: str) -> None:
        room = self._end.room
        ink = theme.BAD if room.lobby and room.lobby.problem else theme.MUTED
        gui.paint.text(room.obstacle or otherwise, rect, theme.STRONG, ink, "right", may_cut=True)
