"""Where die faces come from. Only the rules are handed a source, and only to carry something out."""

import hashlib
import secrets
from collections import deque
from collections.abc import Iterable
from typing import Protocol

from game.core.errors import OrtusError


class DiceSource(Protocol):
    def roll(self, sides: int, purpose: str = "") -> int:
        """`purpose` tells someone who rolls by hand what the die is for."""


class DiceError(OrtusError):
    """Scripted dice cannot give what the rules ask for."""


class OutOfDiceError(DiceError):
    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(
            f"the dice ran out: a d{sides} is needed next" + (f", for {purpose}" if purpose else "")
        )
        self.sides, self.purpose = sides, purpose


def new_seed() -> int:
    return secrets.randbits(128)


class SeededDice:
    """Roll n is a function of the seed and n alone, so reloading rerolls nothing."""

    def __init__(self, seed: int, rolled: int = 0) -> None:
        self._seed = seed
        self._rolled = rolled

    def roll(self, sides: int, purpose: str = "") -> int:
        digest = hashlib.blake2b(f"{self._seed}:{self._rolled}".encode(), digest_size=16).digest()
        self._rolled += 1
        return int.from_bytes(digest, "big") % sides + 1


class ScriptedDice:
    """Faces given in advance: by a case file, or rolled by hand."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = deque(faces)

    @property
    def left(self) -> int:
        return len(self._faces)

    def roll(self, sides: int, purpose: str = "") -> int:
        if not self._faces:
            raise OutOfDiceError(sides, purpose)
        if not 1 <= self._faces[0] <= sides:
            raise DiceError(f"a d{sides} cannot show {self._faces[0]}")
        return self._faces.popleft()


def derived_seed(*parts: object) -> int:
    """Unrelated for different parts, the same on every machine, and short enough for a spreadsheet."""
    return int.from_bytes(hashlib.blake2b(ascii(parts).encode(), digest_size=6).digest(), "big")
