"""Who is let in, and how fast anyone may knock or talk."""

import secrets
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping

from game.net.messages import VERSION
from game.net.proofs import Call
from game.storage.lan_keys import GivenKey

Clock = Callable[[], float]

WRONG_CODE = "That is not the host's code. It is on the host's screen, and is new each time they host."
UNKNOWN = (
    "The host has another game open, or has given your place away. To join, type the code on their screen."
)
_CODE_LETTERS = "CDFHJKMNPRTVWX346789"
"""None that looks like another, and no vowel, so that a code spells nothing."""
_CODE_LENGTH = 5
_WRONG_CODES, _SECONDS_A_WRONG_CODE = 5, 30
_KNOCKS, _KNOCKS_A_SECOND = 30, 1


def as_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


class Allowance:
    """Fills at a steady rate, up to its size."""

    def __init__(self, size: float, a_second: float, clock: Clock = time.monotonic) -> None:
        self._size, self._rate, self._clock = size, a_second, clock
        self._left, self._then = size, clock()

    def has(self, amount: float = 1) -> bool:
        now = self._clock()
        self._left, self._then = min(self._size, self._left + (now - self._then) * self._rate), now
        return self._left >= amount

    def spend(self, amount: float = 1) -> bool:
        if is_enough := self.has(amount):
            self._left -= amount
        return is_enough


class Admission:
    """Counts by computer, so that one who guesses locks nobody else out."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.keys: Mapping[str, GivenKey] = {}
        """By name, in lower case. Whoever has one needs no code."""
        self._guesses = defaultdict[str, Allowance](
            lambda: Allowance(_WRONG_CODES, 1 / _SECONDS_A_WRONG_CODE, clock)
        )
        self._knocks = defaultdict[str, Allowance](lambda: Allowance(_KNOCKS, _KNOCKS_A_SECOND, clock))

    def may_knock(self, computer: str) -> bool:
        return self._knocks[computer].spend()

    def objection(self, call: Call) -> str:
        computer, hello = call.computer, call.hello
        if hello.version != VERSION:
            return (
                f"The host has Ortus {VERSION}, and you have {hello.version}. You both need the same version."
            )
        if call.proves(self.keys.get(hello.name.casefold())):
            return ""
        if not hello.code:
            return UNKNOWN
        if not self._guesses[computer].has():
            return "Too many wrong codes. Wait half a minute, and try again."
        if not secrets.compare_digest(as_code(hello.code).encode(), self.code.encode()):
            self._guesses[computer].spend()
            return WRONG_CODE
        return ""
