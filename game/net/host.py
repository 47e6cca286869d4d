"""The host: it seats the guests, runs their orders, and tells them all that happens."""

import time
from dataclasses import dataclass, field

from game.battle.battle import Step
from game.battle.commands import Concede
from game.content.faction import Faction
from game.core.errors import ContentError, RefusalError
from game.core.eventlog import steps_in_common
from game.core.model import Model
from game.net import orders
from game.net.address import Address, ways_in
from game.net.line import Line
from game.net.messages import (
    HOST,
    OPEN,
    Answer,
    Began,
    Happened,
    Hello,
    Holder,
    Offer,
    Order,
    Room,
    Undo,
    Welcome,
    Wish,
)
from game.net.programmes import Begun, Programme
from game.net.server import Server
from game.play.session import Session

MAX_GUESTS = 16
_SECONDS_A_FRAME = 0.008


@dataclass
class _Visitor:
    name: str
    token: str
    wish: Wish = field(default_factory=lambda: Wish(plays=False))


class Host:
    """Listens until it is closed. Nothing changes except within its methods, so call `pump` often."""

    def __init__(self, address: Address, programme: Programme, factions: tuple[Faction, ...]) -> None:
        self._server = Server(address)
        self.addresses = ways_in(self._server.address)
        self.code = self._server.gate.code
        self.programme, self.factions = programme, factions
        self.session: Session | None = None
        """Once the battle has begun."""
        self._visitors: dict[Line, _Visitor] = {}
        self._told: list[Step] = []
        self._battles = self._revision = 0
        self.room = self._described()

    def close(self) -> None:
        self._server.close()

    def plays(self, player: int) -> bool:
        return self.room.holders[player - 1] == HOST

    def pump(self) -> bool:
        """Returns whether a guest did anything, or the room changed."""
        inbox, deadline = self._server.inbox, time.perf_counter() + _SECONDS_A_FRAME
        has_heard = not inbox.empty()
        self._tell_steps()
        while not inbox.empty() and time.perf_counter() < deadline:
            line, message = inbox.get()
            if isinstance(message, Hello):
                self._admit(line, message)
            elif line not in self._visitors:
                continue
            elif message is None:
                self._see_off(line)
            elif isinstance(message, Wish):
                self._hear_wish(line, message)
            else:
                self._serve(line, message)
        return self._tell_room() or has_heard

    def choose(self, programme: Programme) -> None:
        self.programme = programme
        for player, holder in enumerate(programme.holders, 1):
            if holder.guest:  # its guests may have left or changed their minds since it was last chosen
                known = self._known_as(holder.guest) if programme.keeps_seats else ""
                programme.assign(player, Holder(kind="guest", guest=known))
        self._tell_room()

    def offer(self, factions: tuple[Faction, ...]) -> None:
        self.factions = factions
        self._tell_all(Offer(factions=factions))
        for line in self._visitors:
            self._equip(line)

    def candidates(self, player: int) -> list[Holder]:
        """Everyone who could have the seat, its holder included."""
        holder, computers = self.room.holders[player - 1], self.programme.computers_for(player)
        if not computers:
            return [holder]
        guests = [each for each in self.room.present if each == holder.guest or each in self.room.watchers]
        guests += [holder.guest] * self.room.is_empty(player)
        if not (
            self.session or any(each.wish.plays and each.name in guests for each in self._visitors.values())
        ):
            guests.insert(0, "")  # or that guest would take the open seat at once
        return [HOST, *(Holder(kind="guest", guest=name) for name in dict.fromkeys(guests)), *computers]

    def assign(self, player: int, holder: Holder) -> None:
        self._seat(player, holder)
        self._tell_room()

    def remove(self, guest: str) -> None:
        for line, visitor in list(self._visitors.items()):
            if visitor.name == guest:
                self._see_off(line)
                line.dismiss("The host has removed you from this game.")
        self._tell_room()

    def start(self) -> Session:
        self._tell_room()
        if obstacle := self.room.obstacle:
            raise RefusalError(obstacle)
        return self._begin(self.programme.session())

    def rematch(self) -> Session:
        self._tell_steps()
        last = self.programme.session()
        session = last.again()
        session.guests = dict(last.guests)  # with those whose seats the computer is minding
        return self._begin(session)

    def _begin(self, session: Session) -> Session:
        self.programme, self.session = Begun(session, self.programme.holders), session
        self._battles, self._revision = self._battles + 1, self._revision + 1
        self._told = list(session.battle.log.steps)
        session.autosave()
        self._tell_room()
        self._tell_all(self._battle_so_far(session))
        return session

    def _known_as(self, name: str) -> str:
        names = [each.name for each in self._visitors.values()] + [
            each.guest for each in self.programme.holders
        ]
        return next((each for each in names if each.casefold() == name.casefold()), name)

    def _admit(self, line: Line, hello: Hello) -> None:
        name = self._known_as(hello.name)
        for old, visitor in list(self._visitors.items()):
            if visitor.name == name and hello.token and visitor.token == hello.token:
                self._see_off(old)
                old.dismiss("You have joined again on another connection.")
        if any(visitor.name == name for visitor in self._visitors.values()):
            line.dismiss(
                "Someone here has that name. Choose another, or if it is you, try again in half a minute."
            )
        elif name.casefold() in map(str.casefold, self.programme.hosts_names):
            line.dismiss("Someone at the host's screen has that name. Choose another.")
        elif len(self._visitors) >= MAX_GUESTS:
            line.dismiss(f"This game is full: it has {MAX_GUESTS} guests.")
        else:
            self._visitors[line] = _Visitor(name, hello.token)
            content = self._battle_so_far(self.session) if self.session else Offer(factions=self.factions)
            for report in (Welcome(name=name), self.room, content):
                line.send(report.model_dump_json())

    def _see_off(self, line: Line) -> None:
        self._unseat(self._visitors.pop(line).name)

    def _seats_of(self, guest: str) -> list[int]:
        return [player for player, each in enumerate(self.programme.holders, 1) if each.guest == guest]

    def _unseat(self, guest: str) -> None:
        for player in [] if self.programme.keeps_seats else self._seats_of(guest):
            self.programme.assign(player, OPEN)

    def _seat(self, player: int, holder: Holder) -> None:
        self.programme.assign(player, holder)
        for line, visitor in self._visitors.items():
            if visitor.name == holder.guest:
                self._equip(line)

    def _equip(self, line: Line) -> None:
        """A guest whose fleet is refused is not ready, or the battle could start with another."""
        visitor = self._visitors[line]
        try:
            for player in self._seats_of(visitor.name):
                self.programme.grant(player, visitor.wish)
        except ContentError as error:
            visitor.wish = visitor.wish.model_copy(update={"is_ready": False})
            line.send(Answer(refusal=str(error)).model_dump_json())

    def _fill_open_seats(self) -> None:
        for visitor in self._visitors.values():
            holders = self.programme.holders
            if visitor.wish.plays and OPEN in holders and not self._seats_of(visitor.name):
                self._seat(holders.index(OPEN) + 1, Holder(kind="guest", guest=visitor.name))

    def _serve(self, line: Line, request: Order | Undo) -> None:
        refusal = ""
        try:
            self._obey(self._seats_of(self._visitors[line].name), request)
        except (ContentError, RefusalError) as error:
            refusal = str(error)
        self._tell_steps()
        line.send(Answer(refusal=refusal).model_dump_json())

    def _hear_wish(self, line: Line, wish: Wish) -> None:
        visitor = self._visitors[line]
        has_stood_up, visitor.wish = visitor.wish.plays and not wish.plays, wish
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
            orders.take_back(self.session, seats)
        else:
            orders.carry_out(self.session, seats, request.commands)

    def _battle_so_far(self, session: Session) -> Began:
        return Began.model_construct(
            number=self._battles, revision=self._revision, setup=session.battle.setup, steps=tuple(self._told)
        )

    def _described(self) -> Room:
        visitors = self._visitors.values()
        return Room.model_construct(
            holders=self.programme.holders,
            present=tuple(each.name for each in visitors),
            ready=tuple(each.name for each in visitors if each.wish.is_ready),
            lobby=None if self.session else self.programme.lobby(),
        )

    def _tell_all(self, report: Model) -> None:
        text = report.model_dump_json() if self._visitors else ""
        for line in self._visitors:
            line.send(text)

    def _tell_room(self) -> bool:
        self._fill_open_seats()
        if (room := self._described()) == self.room:
            return False
        self.room = room
        self._tell_all(room)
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
