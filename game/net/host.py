"""The host: it seats the guests, runs their orders, and tells them all that happens."""

import secrets
import time
from collections.abc import Sequence

from game.battle.content.faction import Faction
from game.battle.game import Step
from game.battle.model.commands import Concede
from game.core.errors import ContentError, RefusalError
from game.core.eventlog import steps_in_common
from game.core.model import Model
from game.net import authorization
from game.net.address import Address, ways_in
from game.net.discovery import Announcer
from game.net.guest_list import GuestList, Visitor
from game.net.join_requests import JoinRequests
from game.net.listing import Listing
from game.net.lobby_modes import LobbyMode, ResumedLobby
from game.net.messages import (
    HOST,
    OPEN,
    REMOVED,
    STILL_HERE,
    VERSION,
    Answer,
    Began,
    GuestChoices,
    Happened,
    Holder,
    Offer,
    Order,
    Room,
    Undo,
)
from game.net.proofs import Call
from game.net.room_parts import RoomParts
from game.net.server import Gone, Server
from game.net.socket_thread import MessageSocket
from game.session.session import Session
from game.session.swap_sides import next_seats, swapped

MAX_GUESTS = 16
_SECONDS_A_FRAME = 0.008


class Host:
    """Listens until it is closed. Nothing changes except within its methods, so call `pump` often."""

    def __init__(self, address: Address, lobby_mode: LobbyMode, factions: tuple[Faction, ...]) -> None:
        self._server = Server(address)
        self._guest_list, self._asking = GuestList(self._server.address.in_full), JoinRequests()
        self.warnings = self._guest_list.warnings
        """The screen passes these on."""
        self.addresses = ways_in(self._server.address)
        self.code = self._server.admission.code
        self.name = "Host"
        """As the list of games shows it."""
        self._announcer = Announcer(self._server.address)
        self.listing_trouble = self._announcer.trouble
        self.lobby_mode, self.factions = lobby_mode, factions
        self.session: Session | None = None
        """Once the battle has begun."""
        self._visitors: dict[MessageSocket, Visitor] = {}
        self._told: list[Step] = []
        self._battle_number = self._revision = 0
        self._guest_list.turn_to(lobby_mode.game_id, lobby_mode.seated)
        self._server.admission.keys = self._guest_list.keys
        self.room = self._described()
        self._parts = RoomParts.of(self.room, factions)

    def close(self) -> None:
        self._server.close()
        self._announcer.close()

    @property
    def listing(self) -> Listing | None:
        """None once the battle is over."""
        if self.session and self.session.battle.outcome:
            return None
        title, holders = self.lobby_mode.lobby().title, self.room.holders
        return Listing(VERSION, self.name, title, self.session is not None, holders.count(OPEN))

    @property
    def asking(self) -> dict[Visitor, int]:
        """Those who wait for the host's yes, each with the number on their screen."""
        return self._asking.numbers

    def has_had_seat(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, [*self.lobby_mode.seated, *self._guest_list.owners])

    def plays(self, player: int) -> bool:
        return self.room.holders[player - 1] == HOST

    def pump(self) -> bool:
        """Returns whether a guest did anything, or the room changed."""
        inbox, deadline = self._server.inbox, time.perf_counter() + _SECONDS_A_FRAME
        has_heard = not inbox.empty()
        self._tell_steps()
        while not inbox.empty() and time.perf_counter() < deadline:
            line, message = inbox.get()
            if isinstance(message, Call):
                self._hear_call(Visitor(line, message, message.hello.name))
            elif isinstance(message, Gone):
                self._see_off(line, keeps_seat=message.is_lost)
            elif line not in self._visitors:
                continue
            elif isinstance(message, GuestChoices):
                self._hear_choices(line, message)
            else:
                self._serve(line, message)
        return any([self._tell_room(), self._announce(), has_heard, self.warnings])

    def _announce(self) -> bool:
        """Returns whether its trouble has changed."""
        self._announcer.show(self.listing)
        known, self.listing_trouble = self.listing_trouble, self._announcer.trouble
        return known != self.listing_trouble

    def choose(self, lobby_mode: LobbyMode) -> None:
        self.lobby_mode = lobby_mode
        for player, holder in enumerate(lobby_mode.holders, 1):
            if holder.guest:  # its guests may have left or changed their minds since it was last chosen
                known = self._known_as(holder.guest) if lobby_mode.keeps_seats else ""
                lobby_mode.assign(player, Holder(kind="guest", guest=known))
        self._guest_list.turn_to(lobby_mode.game_id, lobby_mode.seated)
        for line, visitor in list(self._visitors.items()):
            if self._guest_list.may_enter(visitor, lobby_mode.seated):
                self._guest_list.enter(visitor, lobby_mode.seated)
            else:  # a name is no claim to a seat in a saved battle
                self._asking.add(self._visitors.pop(line))
        self._review_asking()
        self._tell_room()

    def offer(self, factions: tuple[Faction, ...]) -> None:
        self.factions = factions
        self._tell_all(Offer(factions=factions))
        for line in self._visitors:
            self._equip(line)

    def candidates(self, player: int) -> list[Holder]:
        """Everyone who could have the seat, its holder included."""
        holder, computers = self.room.holders[player - 1], self.lobby_mode.computers_for(player)
        if not computers:
            return [holder]
        guests = [each for each in self.room.present if each == holder.guest or each in self.room.watchers]
        guests += [holder.guest] * self.room.is_empty(player)
        if self.lobby_mode.keeps_seats:  # so that a seat can go back to someone who is away
            known = [*self.lobby_mode.seated, *self._guest_list.owners]
            guests += [each for each in map(self._known_as, known) if not self.room.seats_of(each)]
        guests.sort()  # or the arrows could go back and forth between two
        if not (
            self.session
            or any(each.choices.plays and each.name in guests for each in self._visitors.values())
        ):
            guests.insert(0, "")  # or that guest would take the open seat at once
        return [HOST, *(Holder(kind="guest", guest=name) for name in dict.fromkeys(guests)), *computers]

    def assign(self, player: int, holder: Holder) -> None:
        seated = dict(self.session.guests) if self.session else {}
        self._seat(player, holder)
        if self.session and self.session.guests != seated:
            self.session.autosave()  # or a crash would give the seat back
        self._tell_room()

    def remove(self, guest: str) -> None:
        for line, visitor in list(self._visitors.items()):
            if visitor.name == guest:
                self._see_off(line)
                line.dismiss(REMOVED)
        self._unseat(guest)
        self._guest_list.remove(guest, staying=[*self._present(), *self.lobby_mode.seated])
        self._tell_room()

    def let_in(self, visitor: Visitor) -> None:
        """The host's yes. Any seat that is kept under their name is theirs from now on."""
        if visitor in self.asking:
            self._asking.drop(visitor.line)
            if not self._turns_back(visitor):
                self._admit(visitor)
            self._review_asking()
            self._tell_room()

    def turn_away(self, visitor: Visitor) -> None:
        if visitor in self.asking:
            self._asking.turn_away(visitor)

    def start(self) -> Session:
        self._tell_room()
        if obstacle := self.room.obstacle:
            raise RefusalError(obstacle)
        return self._begin(self.lobby_mode.session(), self.lobby_mode.holders)

    def rematch(self, *, swaps_sides: bool = False) -> Session:
        self._tell_steps()
        last = self.lobby_mode.session()
        setup = last.battle.setup
        session = Session.start(swapped(setup)) if swaps_sides else last.again()
        moves = next_seats(setup) if swaps_sides else {player: player for player in setup.players}
        # With those whose seats the computer is minding.
        session.guests = {moves[player]: name for player, name in last.guests.items()}
        holders = [self.lobby_mode.holders[player - 1] for player in sorted(moves, key=moves.__getitem__)]
        return self._begin(session, holders)

    def _begin(self, session: Session, holders: Sequence[Holder]) -> Session:
        self.lobby_mode, self.session = ResumedLobby(session, holders), session
        self._battle_number, self._revision = secrets.randbits(48), self._revision + 1
        self._told = list(session.battle.log.steps)
        self._keep_keys()
        session.autosave()
        self._tell_room()
        self._tell_all(self._battle_so_far(session))
        return session

    def _present(self) -> list[str]:
        return [each.name for each in self._visitors.values()]

    def _known_as(self, name: str) -> str:
        names = [*self._present(), *self.lobby_mode.seated]
        return next((each for each in names if each.casefold() == name.casefold()), name)

    def _hear_call(self, visitor: Visitor) -> None:
        token, has_key = visitor.call.hello.token, visitor.has(self._guest_list.key_of(visitor.name))
        for old in [*self.asking, *(self._visitors.values() if has_key else ())]:
            if token and old.call.hello.token == token and old.name.casefold() == visitor.name.casefold():
                self._see_off(old.line, keeps_seat=True)
                old.line.dismiss("You have joined again on another connection.")
        if self._turns_back(visitor):
            return
        if self._guest_list.may_enter(visitor, self.lobby_mode.seated):
            self._admit(visitor)
            self._review_asking()
        elif objection := self._asking.objection(visitor.call.computer):
            visitor.line.dismiss(objection)
        else:
            self._asking.add(visitor)

    def _turns_back(self, visitor: Visitor) -> bool:
        """For what the host's yes could not mend."""
        line, name = visitor.line, self._known_as(visitor.name)
        if name in self._present() and visitor.has(self._guest_list.key_of(name)):
            line.put_off(STILL_HERE)
        elif name in self._present():
            line.dismiss("Someone here has that name. Choose another.")
        elif name.casefold() in map(str.casefold, self.lobby_mode.hosts_names):
            line.dismiss("Someone at the host's screen has that name. Choose another.")
        elif name not in self.lobby_mode.seated and self._is_full():
            line.dismiss(f"This game is full: it has {MAX_GUESTS} guests.")
        else:
            return False
        return True

    def _is_full(self) -> bool:
        """Those who are away count, so that watchers cannot keep them from their seats."""
        return len({*self._present(), *self.lobby_mode.seated}) >= MAX_GUESTS

    def _review_asking(self) -> None:
        for visitor in list(self.asking):
            if self._turns_back(visitor):
                self._asking.drop(visitor.line)
            elif self._guest_list.may_enter(visitor, self.lobby_mode.seated):
                self._asking.drop(visitor.line)
                self._admit(visitor)

    def _admit(self, visitor: Visitor) -> None:
        visitor.name = self._known_as(visitor.name)
        visitor.choices = GuestChoices(plays=bool(self._seats_of(visitor.name)))
        self._tell_room()  # or this guest would first hear of a room that is out of date
        welcome = self._guest_list.enter(visitor, self.lobby_mode.seated)
        self._visitors[visitor.line] = visitor
        self._keep_keys()
        content = self._battle_so_far(self.session) if self.session else Offer(factions=self.factions)
        for report in (welcome, *self._parts, content):
            visitor.line.send(report.model_dump_json())

    def _keep_keys(self) -> None:
        guests, lobby_mode = self._guest_list, self.lobby_mode
        guests.update(self._present(), lobby_mode.seated)
        self._server.admission.keys = guests.keys
        if lobby_mode.game_id is not None:
            guests.store(lobby_mode.game_id, has_begun=self.session is not None)

    def _see_off(self, line: MessageSocket, *, keeps_seat: bool = False) -> None:
        self._asking.drop(line)
        if (visitor := self._visitors.pop(line, None)) and not keeps_seat:
            self._unseat(visitor.name)

    def _seats_of(self, guest: str) -> list[int]:
        return [player for player, each in enumerate(self.lobby_mode.holders, 1) if each.guest == guest]

    def _unseat(self, guest: str) -> None:
        for player in [] if self.lobby_mode.keeps_seats else self._seats_of(guest):
            self.lobby_mode.assign(player, OPEN)

    def _seat(self, player: int, holder: Holder) -> None:
        self.lobby_mode.assign(player, holder)
        for line, visitor in self._visitors.items():
            if visitor.name == holder.guest:
                self._equip(line)

    def _equip(self, line: MessageSocket) -> None:
        """A guest whose fleet is refused is not ready, or the battle could start with another."""
        visitor = self._visitors[line]
        try:
            for player in self._seats_of(visitor.name):
                self.lobby_mode.grant(player, visitor.choices)
        except ContentError as error:
            visitor.choices = visitor.choices.model_copy(update={"is_ready": False})
            line.send(Answer(refusal=str(error)).model_dump_json())

    def _fill_open_seats(self) -> None:
        for visitor in self._visitors.values():
            holders = self.lobby_mode.holders
            if visitor.choices.plays and OPEN in holders and not self._seats_of(visitor.name):
                self._seat(holders.index(OPEN) + 1, Holder(kind="guest", guest=visitor.name))

    def _serve(self, line: MessageSocket, request: Order | Undo) -> None:
        refusal = ""
        try:
            self._obey(self._seats_of(self._visitors[line].name), request)
        except (ContentError, RefusalError) as error:
            refusal = str(error)
        self._tell_steps()
        line.send(Answer(refusal=refusal).model_dump_json())

    def _hear_choices(self, line: MessageSocket, choices: GuestChoices) -> None:
        visitor = self._visitors[line]
        if choices.designs is None:
            choices = choices.model_copy(update={"designs": visitor.choices.designs})
        has_stood_up, visitor.choices = visitor.choices.plays and not choices.plays, choices
        if has_stood_up:
            self._unseat(visitor.name)
        self._equip(line)

    def _obey(self, seats: list[int], request: Order | Undo) -> None:
        if not self.session:
            raise RefusalError("The battle has not begun")
        if not seats:
            raise RefusalError("You are watching, and have no seat")
        is_concession = isinstance(request, Order) and all(
            isinstance(each, Concede) and each.player for each in request.commands
        )
        if request.seen != self._revision and not is_concession:
            raise RefusalError("The battle moved on before that order arrived")
        if isinstance(request, Undo):
            authorization.take_back(self.session, seats)
        else:
            authorization.carry_out(self.session, seats, request.commands)

    def _battle_so_far(self, session: Session) -> Began:
        return Began.model_construct(
            number=self._battle_number,
            revision=self._revision,
            setup=session.battle.setup,
            steps=tuple(self._told),
        )

    def _described(self) -> Room:
        visitors = self._visitors.values()
        return Room.model_construct(
            holders=self.lobby_mode.holders,
            present=tuple(self._present()),
            ready=tuple(each.name for each in visitors if each.choices.is_ready),
            lobby=None if self.session else self.lobby_mode.lobby(),
        )

    def _tell_all(self, report: Model) -> None:
        text = report.model_dump_json() if self._visitors else ""
        for line in self._visitors:
            line.send(text)

    def _tell_room(self) -> bool:
        self._fill_open_seats()
        self._keep_keys()
        if (room := self._described()) == self.room:
            return False
        self.room, told, self._parts = room, self._parts, RoomParts.of(room, self.factions)
        for report in self._parts.since(told):
            self._tell_all(report)
        return True

    def _tell_steps(self) -> None:
        """It reads the log, so the host's own orders and undos need no other route."""
        steps = self.session.battle.log.steps if self.session else []
        if (kept := steps_in_common(self._told, steps)) == len(steps) == len(self._told):
            return
        self._revision += 1
        self._told[kept:] = steps[kept:]
        self._tell_all(
            Happened.model_construct(revision=self._revision, kept=kept, steps=tuple(steps[kept:]))
        )
        if self.session and self.session.guests:
            self.session.amend_autosave()  # or a crash here would cost a guest their moves
