"""Those who wait for the host's yes, and how often anyone may ask for it."""

import secrets
import time
from collections import Counter, defaultdict

from game.net.admission import Allowance, Clock
from game.net.guest_list import Visitor
from game.net.messages import Waiting
from game.net.socket_thread import MessageSocket

MAX_ASKING = 8
_ASKS, _SECONDS_AN_ASK = 4, 60
_FIRST_PAUSE_SECONDS = 60
_NUMBERS = range(1000, 10_000)


class JoinRequests:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.numbers: dict[Visitor, int] = {}
        """Each is shown on both screens, so that the host can tell two of one name apart."""
        self._clock = clock
        self._asks = defaultdict[str, Allowance](lambda: Allowance(_ASKS, 1 / _SECONDS_AN_ASK, clock))
        self._refusals = Counter[str]()
        self._paused_until: dict[str, float] = {}

    def objection(self, computer: str) -> str:
        if self._clock() < self._paused_until.get(computer, float("-inf")):
            return "The host has said no to this computer. You can ask again later."
        if (
            len(self.numbers) >= MAX_ASKING
            or sum(each.call.computer == computer for each in self.numbers) >= _ASKS
        ):
            return "Too many people are waiting for the host's yes. Try again later."
        if not self._asks[computer].spend():
            return "This computer has asked too often. Wait a minute, and try again."
        return ""

    def add(self, visitor: Visitor) -> None:
        number = secrets.choice([each for each in _NUMBERS if each not in self.numbers.values()])
        self.numbers[visitor] = number
        visitor.line.send(Waiting(number=number).model_dump_json())

    def drop(self, line: MessageSocket) -> None:
        self.numbers = {each: number for each, number in self.numbers.items() if each.line is not line}

    def turn_away(self, visitor: Visitor) -> None:
        """Each no keeps that computer quiet for twice as long."""
        computer = visitor.call.computer
        self._paused_until[computer] = self._clock() + _FIRST_PAUSE_SECONDS * 2 ** self._refusals[computer]
        self._refusals[computer] += 1
        self.drop(visitor.line)
        visitor.line.dismiss("The host has not let you in.")
