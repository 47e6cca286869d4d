"""Exact odds of opposed rolls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from game.core.dice import DiceSource


@dataclass(frozen=True)
class Pool:
    """Like dice, how they combine, and a bonus that is added once."""

    sides: int
    count: int = 1
    keep: Literal["highest", "sum"] = "highest"
    bonus: int = 0
    reroll: int = 0
    """A die that shows this or less is rolled again, once."""

    def roll(self, dice: DiceSource, purpose: str = "") -> tuple[int, ...]:
        """Before any reroll."""
        return tuple(dice.roll(self.sides, purpose) for _ in range(self.count))

    def total(self, faces: Sequence[int]) -> int:
        return (sum(faces) if self.keep == "sum" else max(faces)) + self.bonus

    def ways(self) -> Counter[int]:
        """How many of the equally likely throws give each total."""
        die = {face: self.reroll + self.sides * (face > self.reroll) for face in range(1, self.sides + 1)}
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for (total, throws), (face, share) in product(before.items(), die.items()):
                ways[total + face if self.keep == "sum" else max(total, face)] += throws * share
        return Counter({total + self.bonus: throws for total, throws in ways.items()})


class Odds(NamedTuple):
    """From the attacker's side."""

    win: Fraction
    tie: Fraction
    lose: Fraction


_ways = lru_cache(maxsize=256)(Pool.ways)


@lru_cache(maxsize=4096)
def opposed(attack: Pool, defence: Pool) -> Odds:
    win = tie = lose = 0
    for (mine, my_ways), (theirs, their_ways) in product(_ways(attack).items(), _ways(defence).items()):
        if mine > theirs:
            win += my_ways * their_ways
        elif mine == theirs:
            tie += my_ways * their_ways
        else:
            lose += my_ways * their_ways
    throws = win + tie + lose
    return Odds(Fraction(win, throws), Fraction(tie, throws), Fraction(lose, throws))
