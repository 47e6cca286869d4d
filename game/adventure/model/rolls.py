"""Rolls as they are shown beforehand and recorded afterwards, and their exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal

from game.core.model import Model

Result = Literal["failure", "success", "extraordinary"]
RESULTS: tuple[Result, ...] = ("failure", "success", "extraordinary")
Verdict = Literal["hit", "stopped", "countered"]
"""Of an opposed roll."""


@dataclass(frozen=True)
class CheckOdds:
    failure: Fraction
    success: Fraction
    extraordinary: Fraction

    @cached_property
    def passing(self) -> Fraction:
        return 1 - self.failure


@lru_cache(maxsize=256)
def _odds(good_faces: int, sides: int) -> CheckOdds:
    one = Fraction(good_faces, sides)
    return CheckOdds((1 - one) ** 2, 2 * one * (1 - one), one**2)


class Roller(Model):
    who: str
    skill: str
    """Such as "Dexterity + Escape"."""
    modifiers: tuple[tuple[str, int], ...] = ()

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.modifiers)


class Attempt(Roller):
    """A check, ready to be rolled."""

    difficulty: int
    difficulty_name: str = ""
    sides: int = 20
    equal_succeeds: bool = True

    @property
    def lowest_face(self) -> int:
        return self.difficulty - self.bonus + (not self.equal_succeeds)

    def result(self, faces: tuple[int, int]) -> Result:
        return RESULTS[sum(face >= self.lowest_face for face in faces)]

    @property
    def odds(self) -> CheckOdds:
        return _odds(min(self.sides, max(0, self.sides - self.lowest_face + 1)), self.sides)
