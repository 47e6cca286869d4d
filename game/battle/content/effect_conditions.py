"""The `when` of an effect: what must be true of a ship, its neighbours and the moment."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.battle.content.spec import Spec
from game.packs.schema import MAX_SHIPS, AnyCase, Content, Inches, Sides

RollKind = Literal["fire", "ram", "board"]
Role = Literal["attack", "defence"]
Trait = Literal["elite", "boarding", "ram", "carrier"]
Size = Literal["smaller", "same", "larger"]
_Count = Annotated[int, Field(ge=0, le=MAX_SHIPS)]
_Round = Annotated[int, Field(ge=1, le=1000)]


class Profile(Content):
    """A kind of ship. Every key that is given must hold."""

    die: tuple[Sides, ...] = ()
    """It has one of these dice, like ["d4", "d6"]."""
    traits: tuple[Annotated[Trait, AnyCase], ...] = ()
    """It was built with all of these."""
    damaged: bool | None = None
    """It has, or has not, lost a point."""

    def fits(self, spec: Spec, damaged: bool) -> bool:
        return (
            (not self.die or spec.die in self.die)
            and self.damaged in (None, damaged)
            and (not self.traits or all(getattr(spec, trait) for trait in self.traits))
        )


class Opponent(Profile):
    """The other ship in the roll."""

    size: Annotated[Size, AnyCase] | None = None
    """Its die, beside this ship's."""
    within: Inches | None = None
    """It is this near or nearer, base to base, as the attack is declared."""
    beyond: Inches | None = None
    """It is further than this."""

    @model_validator(mode="after")
    def _check_distances(self) -> Self:
        if self.within is not None and self.beyond is not None and self.beyond >= self.within:
            raise ValueError(f"no ship is both within {self.within:g} and beyond {self.beyond:g}")
        return self


class Company(Profile):
    """A count of the other ships nearby."""

    within: Inches
    """How near they must be, base to base."""
    at_least: _Count | None = None
    """The fewest that will do. It is 1 if neither limit is given."""
    at_most: _Count | None = None
    """The most that will do; 0 means that there must be none."""

    @property
    def limits(self) -> tuple[int, int]:
        if self.at_most is None:
            return 1 if self.at_least is None else self.at_least, MAX_SHIPS
        return self.at_least or 0, self.at_most

    @model_validator(mode="after")
    def _check_limits(self) -> Self:
        least, most = self.limits
        if least > most:
            raise ValueError(f"no count is both at least {least} and at most {most}")
        return self


class EffectCondition(Profile):
    """Every key that is given must hold, for the ship that the effect acts on."""

    roll: tuple[Annotated[RollKind, AnyCase], ...] = ()
    """The attack is one of these."""
    role: Annotated[Role, AnyCase] | None = None
    """The ship has this part in the attack."""
    other: Opponent | None = None
    """What the other ship in the attack must be."""
    moved: bool | None = None
    """It has, or has not yet, used its move in this turn of its own."""
    touching_cover: bool | None = None
    """Its base does, or does not, touch cover."""
    friends: Company | None = None
    """How many friendly ships must be near."""
    enemies: Company | None = None
    """How many enemy ships must be near."""
    friend_within: Inches | None = None
    """Short for `friends = { within = N }`."""
    enemy_within: Inches | None = None
    """Short for `enemies = { within = N }`."""
    from_round: _Round | None = None
    """It is this round or a later one."""
    until_round: _Round | None = None
    """It is this round or an earlier one."""

    @cached_property
    def given(self) -> frozenset[str]:
        """The keys that ask for something."""
        return frozenset(key for key in type(self).model_fields if getattr(self, key) not in (None, ()))

    @cached_property
    def company(self) -> tuple[tuple[bool, Company], ...]:
        """Each count of neighbours, and whether it is of friends."""
        short = ((True, self.friend_within), (False, self.enemy_within))
        return (
            *((friendly, Company(within=inches)) for friendly, inches in short if inches is not None),
            *((friendly, each) for friendly, each in ((True, self.friends), (False, self.enemies)) if each),
        )

    def allows_round(self, number: int) -> bool:
        return (self.from_round or number) <= number <= (self.until_round or number)

    def allows_roll(self, kind: RollKind | None, role: Role | None) -> bool:
        return (not self.roll or kind in self.roll) and self.role in (None, role)

    @model_validator(mode="after")
    def _check_possible(self) -> Self:
        if self.from_round and self.until_round and self.from_round > self.until_round:
            raise ValueError("`from_round` is after `until_round`, so no round is both")
        if self.moved and set(self.roll) == {"ram"}:
            raise ValueError("a ship that has moved cannot ram")
        other = self.other or Opponent()
        if other.beyond is not None and set(self.roll) == {"board"}:
            raise ValueError("ships touch in a crew attack, so `other.beyond` could never hold")
        sizes = {size_beside(theirs, mine) for theirs in other.die for mine in self.die}
        if other.size and sizes and other.size not in sizes:
            raise ValueError(f'none of `other.die` is "{other.size}" beside `die`')
        for friendly, none in self.company:
            if none.at_most == 0 and not (none.die or none.traits or none.damaged is not None):
                shorthand = self.friend_within if friendly else self.enemy_within
                if shorthand is not None and shorthand <= none.within:
                    raise ValueError(
                        f"it asks for a ship within {shorthand:g}, and none within {none.within:g}"
                    )
        return self


def size_beside(die: int, other: int) -> Size:
    return "smaller" if die < other else "larger" if die > other else "same"
