"""A guest's lobby: picking a fleet, and waiting for the host."""

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.net.guest import Guest
from game.net.messages import Lobby, SeatCard
from game.storage.fleets import list_fleets
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred
from game.ui.lan.lobby import SIDE, LobbyPage
from game.ui.lan.players import draw_guests, trouble_words
from game.ui.lan.request import waiting_words
from game.ui.menus.choices import FleetOption
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.page import section

_NAME_IS_KEPT = (
    "The host has chosen a saved battle with a seat in your name, and this computer has no key to it."
)


class GuestLobby(LobbyPage):
    title = "Lobby"

    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app, guest)
        self.guest = guest
        self._own_fleets = self._listed_fleets()

    def _listed_fleets(self) -> list[Fleet]:
        return [listed.fleet for listed in list_fleets(self.app.library) if listed.fleet]

    def resume(self) -> None:
        """A fleet that has just been built or edited is the one to bring."""
        known, self._own_fleets = self._own_fleets, self._listed_fleets()
        offered = {each.id for each in self.guest.factions}
        fresh = [each for each in self._own_fleets if each not in known and each.faction in offered]
        if fresh or self.guest.choices.fleet not in (None, *self._own_fleets):
            self._bring(next(iter(fresh), None))

    def _bring(self, fleet: Fleet | str | None) -> None:
        """Their own, a named fleet by its id, or else the faction's default."""
        if isinstance(fleet, Fleet):
            self.guest.change_choices(faction=fleet.faction, fleet=fleet, is_ready=False)
        else:
            self.guest.change_choices(fleet=None, named_fleet=fleet, is_ready=False)

    def connection_changed(self) -> None:
        super().connection_changed()
        guest = self.guest
        while guest.refusals:
            self.app.toast(f"The host cannot take that fleet: {guest.refusals.pop(0)}")
        if guest.session and self is not self.app.scene:  # work in the fleet builder is not thrown away
            self.app.toast("The battle has begun. Go back to the lobby to join it.")

    @property
    def is_moving(self) -> bool:
        return bool(self.guest.session or self.guest.ending)

    def update(self, seconds: float) -> None:
        app, guest = self.app, self.guest
        if guest.session:
            app.open.lan_battle(guest, guest.session)
        elif guest.ending:
            app.replace(Message(app, "You have left the lobby", guest.ending))

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        guest, room = self.guest, Space(body, gap=12)
        if guest.waiting_number is not None:
            note = section(gui, centred(body, 640, 130), padding=24)
            gui.paint.text(waiting_words(guest.waiting_number), note.top(30), theme.SUBHEADING, theme.GOLD)
            gui.paint.paragraph(_NAME_IS_KEPT, note.rest, colour=theme.MUTED)
            return
        if (lobby := guest.room.lobby) is None:
            return
        side, seats = Space(room.right(SIDE), gap=12), guest.room.seats_of(guest.name)
        attended = self.draw_seats(gui, room, lobby)
        card = lobby.seats[seats[0] - 1] if seats else None
        self._draw_own_part(gui, section(gui, room.top(55, gap=8), padding=12), lobby, card)
        self.draw_case(gui, room.rest, lobby, attended or next(iter(seats), 1))
        draw_guests(self.app, gui, section(gui, side.bottom(130), "Guests").rest, guest)
        battle = section(gui, side.rest)
        if lobby.fairness:
            place = battle.bottom(
                min(4 * theme.SMALL.leading, gui.paint.height(lobby.fairness, battle.rest.w, theme.SMALL))
            )
            gui.paint.paragraph(lobby.fairness, place, theme.SMALL, theme.GOLD, may_cut=True)
        self.draw_battle(gui, battle, lobby)
        if card and lobby.guests_bring_fleets:
            is_ready = guest.choices.is_ready
            widgets.button(
                gui,
                header.right(190, gap=16),
                "Not ready" if is_ready else "Ready",
                lambda: guest.change_choices(is_ready=not is_ready),
                look="plain" if is_ready else "primary",
                style=theme.HEADING,
                key="Ready",
            )
        if guest.is_connected:
            self.draw_obstacle(gui, header.rest, "Waiting for the host to start.")
        else:
            gui.paint.text(trouble_words(guest), header.rest, theme.STRONG, theme.BAD, "right", may_cut=True)

    def _draw_own_part(self, gui: Gui, row: Space, lobby: Lobby, card: SeatCard | None) -> None:
        app, guest = self.app, self.guest
        watching = row.right(104)
        if card and lobby.guests_bring_fleets:
            builder = row.right(116, gap=12)
            self._draw_own_forces(gui, row, lobby, card)
            widgets.button(gui, builder, "Fleet builder", app.open.fleets)
        elif card:
            gui.paint.text("This battle has its own fleets.", row.rest, colour=theme.MUTED)
        else:
            words = "No seat is open, so you will watch." if guest.choices.plays else "You will watch."
            gui.paint.text(words, row.rest, colour=theme.MUTED)
        widgets.toggle(
            gui,
            watching,
            "Only watch",
            not guest.choices.plays,
            lambda on: guest.change_choices(plays=not on),
        )

    def _draw_own_forces(self, gui: Gui, row: Space, lobby: Lobby, card: SeatCard) -> None:
        guest = self.guest
        factions = {each.id: each for each in guest.factions}
        if not (faction := factions.get(guest.choices.faction or "") or factions.get(card.faction)):
            return
        widgets.choice(
            gui,
            row.left(230),
            "Faction",
            [(each.id, each.name) for each in guest.factions],
            faction.id,
            lambda key: guest.change_choices(faction=key, fleet=None, is_ready=False),
            tip=f"{faction.ability.name}: {faction.ability.text}",
        )
        named: list[FleetOption] = [
            (each.id, each.name) for each in lobby.named_fleets if each.faction == faction.id
        ]
        own = [(each, f"Yours: {each.name}") for each in self._own_fleets if each.faction in factions]
        options, chosen = (
            [*(named or [(None, "Stock fleet")]), *own],
            guest.choices.fleet or guest.choices.named_fleet,
        )
        widgets.choice(gui, row.rest, "Fleet", options, chosen, self._bring)
