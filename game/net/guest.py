"""A guest: it asks the host, and follows the battle from the events that come back."""

import secrets
import time
from pathlib import Path

from game.battle.content.faction import Faction
from game.battle.game import Battle, Step
from game.battle.model.commands import Command
from game.battle.model.setup import Setup
from game.battle.rules.plan import Plan
from game.core.dice import DiceSource
from game.core.errors import OrtusError, RefusalError
from game.net.address import Address
from game.net.client import HOST_LEFT, LOST, UNREADABLE, Client, Disconnection
from game.net.guest_keys import GuestKeys
from game.net.messages import (
    REMOVED,
    VERSION,
    Answer,
    Began,
    GuestChoices,
    Happened,
    Hello,
    Offer,
    Order,
    OwnDesign,
    Report,
    Room,
    RoomDesigns,
    RoomPainting,
    Undo,
    Waiting,
    Welcome,
)
from game.net.own_designs import designs_to_send
from game.net.room_parts import RoomParts
from game.session.session import Session

_SECONDS_BETWEEN_DESIGNS = 1
"""Leafing through fleets with pictures would otherwise count as flooding the host."""
_SECONDS_UNTIL_LATE = 2


class GuestBattle(Battle):
    """A copy of the host's battle. The seed never leaves the host, so it can resolve nothing itself."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, seed=0)

    def carry_out(self, plan: Plan, dice: DiceSource | None = None) -> Step:
        raise RefusalError("Only the host runs the rules")


class GuestSession(Session):
    """With no seed there is nothing to save."""

    def save_as(self, name: str) -> Path:
        raise RefusalError("Only the host can save a LAN battle.")

    def save_on_exit(self) -> None:
        return None


class Guest:
    """Connects in the background. Nothing changes except within its methods, so call `pump` often."""

    def __init__(self, address: Address, code: str, name: str, *, plays: bool = True) -> None:
        self.address, self.name = address, name
        self.choices = GuestChoices(plays=plays)
        self.room = Room(holders=(), present=())
        self.factions: tuple[Faction, ...] = ()
        self.session: Session | None = None
        """Once the battle has begun. A rematch is another, and a host who starts again has a lobby first."""
        self.is_connected = False
        self.is_answer_due = False
        self.is_answer_late = False
        """The screen says so, long before the connection counts as lost."""
        self.refusals: list[str] = []
        """The screen passes these on."""
        self.ending = ""
        """Why the connection is over for good."""
        self.trouble = ""
        """Why it is down, while it is being mended."""
        self.waiting_number: int | None = None
        """While the host is being asked, whose screen shows the same."""
        self._guest_keys = GuestKeys(name, address)
        self.warnings = self._guest_keys.warnings
        self._battle: tuple[int, GuestBattle] | None = None
        self._revision = 0
        self._painting, self._rooms_designs = RoomPainting(), RoomDesigns()
        self._sent_designs: tuple[OwnDesign, ...] = ()
        self._designs_due = self._asked_at = 0.0
        self._has_unsent_choices = False
        hello = Hello(version=VERSION, code=code[:100], name=name, token=secrets.token_hex(16))
        self._client = Client(address, hello, self._guest_keys.secrets)

    def close(self) -> None:
        self._client.close()

    def plays(self, player: int) -> bool:
        return self.is_connected and player in self.room.seats_of(self.name)

    def change_choices(self, **changes: object) -> None:
        self.choices = self.choices.model_copy(update=changes)
        self._send_choices()

    def _send_choices(self) -> None:
        """Designs go only when they change."""
        designs = designs_to_send(self.choices.fleet, self.factions)
        is_new = designs != self._sent_designs
        self._has_unsent_choices = is_new and time.monotonic() < self._designs_due
        if self._has_unsent_choices:
            return
        self._client.send(self.choices.model_copy(update={"designs": designs if is_new else None}))
        if is_new:
            self._sent_designs, self._designs_due = designs, time.monotonic() + _SECONDS_BETWEEN_DESIGNS

    def order(self, *commands: Command) -> None:
        self._ask(Order(seen=self._revision, commands=commands))

    def undo(self) -> None:
        self._ask(Undo(seen=self._revision))

    def _ask(self, request: Order | Undo) -> None:
        """One at a time, so that a double click is one order."""
        if self.is_connected and not self.is_answer_due:
            self.is_answer_due, self._asked_at = True, time.monotonic()
            self._client.send(request)

    def pump(self) -> bool:
        """Returns whether anything changed."""
        inbox, has_heard = self._client.inbox, False
        while not (inbox.empty() or self.ending):
            has_heard = True
            try:
                self._hear(inbox.get())
            except (ValueError, LookupError, OrtusError):
                self._hear(Disconnection(UNREADABLE))
                self.close()
        if has_heard:
            self._remember()
        if self._has_unsent_choices and time.monotonic() >= self._designs_due:
            self._send_choices()
        was_late = self.is_answer_late
        self.is_answer_late = self.is_answer_due and time.monotonic() - self._asked_at >= _SECONDS_UNTIL_LATE
        return has_heard or was_late != self.is_answer_late

    def _remember(self) -> None:
        lobby, battle = self.room.lobby, self.session.battle if self.session else None
        if not (game := lobby or (battle and battle.setup)):
            return
        is_over = bool(battle and battle.outcome)
        self._client.awaits_host = lobby.is_saved if lobby else not is_over
        is_offered = self.ending != REMOVED and (self._client.awaits_host or not (is_over or self.ending))
        self._guest_keys.store(self.name, game.title, plays=self.choices.plays, is_offered=is_offered)

    def _hear(self, report: Report | Disconnection) -> None:
        match report:
            case Disconnection():
                self.is_connected, self.is_answer_due, self.waiting_number = False, False, None
                if report.is_final:
                    self.ending = report.reason
                elif (self.trouble, report.reason) != (HOST_LEFT, LOST):
                    self.trouble = report.reason
            case Waiting():
                self.is_connected, self.trouble, self.waiting_number = False, "", report.number
            case Welcome():
                self.name, self.trouble, self.waiting_number = report.name, "", None
                self._guest_keys.hear(report)
                self._sent_designs = ()
                self._send_choices()
            case Room() | RoomPainting() | RoomDesigns() | Offer():
                self._hear_of_room(report)
            case Began():
                self._catch_up(report)
            case Happened() if self._battle:
                self._battle[1].follow(report.kept, report.steps)
                self._revision = report.revision
            case Answer():
                self.is_answer_due = False
                if report.refusal:
                    self.refusals.append(report.refusal)
                    self.choices = self.choices.model_copy(update={"is_ready": False})

    def _hear_of_room(self, report: Room | RoomPainting | RoomDesigns | Offer) -> None:
        match report:
            case RoomPainting():
                self._painting = report
            case RoomDesigns():
                self._rooms_designs = report
            case Room():
                self.room = RoomParts(self._painting, self._rooms_designs, report).whole
                if self.session and (
                    report.lobby or len(report.holders) != len(self.session.battle.setup.seats)
                ):
                    self._battle = self.session = None  # the host has started again
            case Offer():
                self.factions, self.is_connected = report.factions, True
                if designs_to_send(self.choices.fleet, self.factions) != self._sent_designs:
                    self._send_choices()

    def _catch_up(self, report: Began) -> None:
        is_same = self._battle is not None and self._battle[0] == report.number
        guest_battle = self._battle[1] if self._battle and is_same else GuestBattle(report.setup)
        guest_battle.follow(0, report.steps)
        if len(self.room.holders) != len(guest_battle.setup.seats) or not guest_battle.state.progress.order:
            raise ValueError("the battle never began")
        if not is_same:
            self._battle, self.session = (report.number, guest_battle), GuestSession([guest_battle])
        self._revision, self.is_connected = report.revision, True
