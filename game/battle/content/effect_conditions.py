"""The `when` of an effect. Each key has one test, which serves the rules and the computer, and its words."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from itertools import product, starmap
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from game.battle.content.effect_amounts import Amount, Amounts
from game.core.plane import Point
from game.core.wording import counted
from game.packs.schema import MAX_SHIPS, AnyCase, Content, DesignId, Inches, Sides

RollKind = Literal["fire", "ram", "board"]
Role = Literal["attack", "defence"]
Trait = Literal["elite", "boarding", "ram", "carrier"]
Size = Literal["smaller", "same", "larger"]
Arc = Literal["bow", "side", "stern"]
Ships = Literal["enemies", "friends", "all"]
About = Literal["round", "move", "place", "friends", "roll", "attack"]
"""What a condition reads. "attack" is the other ship in a roll, and "place" all else on the table."""
Fact = Any
"""A number or a truth for one real ship, and an array of them for the computer's many ships and spots.

So a test uses only operators that serve both: `&` and `|`, never `and`, `or`, `not` or `a < b < c`.
"""
_Count = Annotated[int, Field(ge=0, le=MAX_SHIPS)]
_Round = Annotated[int, Field(ge=1, le=1000)]
_OneOrMore = BeforeValidator(lambda value: [value] if type(value) in (str, int) else value)
_Wanted = TypeVar("_Wanted")
_SIZES = {"smaller": operator.lt, "same": operator.eq, "larger": operator.gt}
_TRAIT_WORDS = {"elite": "Elite", "boarding": "boarding", "ram": "ramming", "carrier": "carrier"}
_ON_THE_LINE = 1e-9
SIDE_WORDS = {"enemies": "enemy", "friends": "friendly", "all": ""}


def either(words: Iterable[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def with_article(phrase: str) -> str:
    return f"{'an' if phrase[0].lower() in 'aeiou' else 'a'} {phrase}"


def includes(ships: Ships, *, friendly: Fact) -> Fact:
    return (friendly == (ships == "friends")) | (ships == "all")


class Subject(Protocol):
    """What a condition can ask of the ship that an effect would act on."""

    @property
    def die(self) -> Fact: ...
    @property
    def at(self) -> Fact:
        """Its centre, as x + iy."""

    @property
    def bow(self) -> Fact:
        """The way that it faces, as x + iy of length 1."""

    @property
    def touches_cover(self) -> Fact: ...
    def fits(self, profile: "Profile", players: frozenset[int] | None = None) -> Fact:
        """With `players`, it must also belong to one of them."""

    def count_near(
        self, ships: Ships, reach: float, profile: "Profile", players: frozenset[int] | None = None
    ) -> Fact:
        """The other ships within `reach` that fit."""

    def touches(self, centre: Point, radius: float) -> Fact:
        """Whether its base touches this circle."""

    @property
    def side(self) -> Fact: ...
    @property
    def state(self) -> Any:  # noqa: ANN401
        """The `BattleState` that it is in."""


class Moment(NamedTuple):
    """When an effect is read. The last four are for an attack, as the subject sees it."""

    round: int
    moved: Fact = False
    kind: RollKind | None = None
    role: Role | None = None
    other: Any = None
    """A `Subject`."""
    gap: Fact = 0.0
    """Base to base, less the tolerance of measuring, so that `<=` includes a limit."""


class Build(Protocol):
    """What a profile asks of a ship's spec, beside its traits."""

    @property
    def die(self) -> int: ...
    def is_of(self, designs: tuple[str, ...]) -> bool: ...


class Profile(Content):
    """A kind of ship. Every key that is given must hold."""

    die: Annotated[tuple[Sides, ...], _OneOrMore] = ()
    """It has one of these dice, like ["d4", "d6"]."""
    traits: Annotated[tuple[Annotated[Trait, AnyCase], ...], _OneOrMore] = ()
    """It was built with all of these."""
    damaged: bool | None = None
    """It has, or has not, lost a point."""
    design: Annotated[tuple[DesignId, ...], _OneOrMore] = ()
    """It is of one of these designs, by their ids."""
    has: Amounts = ()
    """It has at least so many of these counters, like "Cloak" or { Heat = 3 }."""
    lacks: Amounts = ()
    """It has fewer than so many of each."""

    @property
    def amounts(self) -> tuple[Amount, ...]:
        return self.has + self.lacks

    def counter_words(self, lead: str = " that has ") -> str:
        """Like " that has Cloak and no Shells"."""
        words = [name if number == 1 else f"{number} or more {name}" for name, number in self.has]
        words += [f"no {name}" if number == 1 else f"under {number} {name}" for name, number in self.lacks]
        return lead + " and ".join(words) if words else ""

    def fits(self, spec: Build, damaged: bool) -> bool:
        """Whatever its counters, which only a `Ship` has."""
        return (
            (not self.die or spec.die in self.die)
            and self.damaged in (None, damaged)
            and (not self.design or spec.is_of(self.design))
            and (not self.traits or all(getattr(spec, trait) for trait in self.traits))
        )

    def noun(self, adjective: str = "") -> str:
        """Like "damaged enemy Elite d4 or d6 ship"."""
        words = [
            {None: "", True: "damaged", False: "undamaged"}[self.damaged],
            adjective,
            *(_TRAIT_WORDS[trait] for trait in self.traits),
            either(f"d{die}" for die in self.die) if self.die else "",
            either(each.replace("-", " ").title() for each in self.design) if self.design else "",
            "ship",
        ]
        return " ".join(filter(None, words))


class Opponent(Profile):
    """The other ship in the roll."""

    size: Annotated[Size, AnyCase] | None = None
    """Its die, beside this ship's."""
    within: Inches | None = None
    """It is this near or nearer, base to base, as the attack is declared."""
    beyond: Inches | None = None
    """It is further than this."""

    def words(self) -> str:
        """Like "a larger ship within 4″"."""
        size = "same-sized" if self.size == "same" else self.size or ""
        distances = [f"more than {self.beyond:g}″ away"] if self.beyond is not None else []
        distances += [f"within {self.within:g}″"] if self.within is not None else []
        return f"{with_article(self.noun(size))}{self.counter_words()} {' but '.join(distances)}".strip()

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


class Condition(ABC, Generic[_Wanted]):
    """One key of `when`. `wanted` is the value that the file gives it."""

    about: ClassVar[About]

    def __init__(self, wanted: _Wanted, when: "EffectCondition") -> None:
        self.wanted, self.when = wanted, when

    @abstractmethod
    def holds(self, ship: Subject, now: Moment) -> Fact: ...

    @abstractmethod
    def words(self) -> str: ...


class InRoll(Condition[tuple[RollKind, ...]]):
    about = "roll"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return now.kind in self.wanted

    def words(self) -> str:
        words = {
            None: {"fire": "under or giving fire", "ram": "in a ram", "board": "in a boarding"},
            "attack": {"fire": "firing", "ram": "ramming", "board": "boarding"},
            "defence": {"fire": "fired at", "ram": "rammed", "board": "boarded"},
        }[self.when.role]
        return f"when {either(words[kind] for kind in self.wanted)}"


class InRole(Condition[Role]):
    about = "roll"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return now.role == self.wanted

    def words(self) -> str:
        return "" if self.when.roll else "when attacking" if self.wanted == "attack" else "when defending"


class Against(Condition[Opponent]):
    about = "attack"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        wanted = self.wanted
        met = now.other.fits(wanted)
        if wanted.size:
            met = met & _SIZES[wanted.size](now.other.die, ship.die)
        if wanted.within is not None:
            met = met & (now.gap <= wanted.within)
        if wanted.beyond is not None:
            met = met & (now.gap > wanted.beyond)
        return met

    def words(self) -> str:
        return f"against {self.wanted.words()}"


def lies_in(arcs: Iterable[Arc], ship: Subject, at: Fact) -> Fact:
    """Whether a point is off the ship's bow, side or stern. The lines between them belong to the ends."""
    way = (at - ship.at) * ship.bow.conjugate()
    ahead, aside = way.real, abs(way.imag) - _ON_THE_LINE
    met = False
    for arc in arcs:
        along = -ahead if arc == "stern" else ahead
        is_in = abs(ahead) < aside if arc == "side" else (along >= aside) & (along > 0)
        met = is_in if met is False else met | is_in
    return met


class InArc(Condition[tuple[Arc, ...]]):
    about = "attack"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return lies_in(self.wanted, ship, now.other.at)

    def words(self) -> str:
        return f"with the other ship off their {either(self.wanted)}"


class InOthersArc(Condition[tuple[Arc, ...]]):
    about = "attack"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return lies_in(self.wanted, now.other, ship.at)

    def words(self) -> str:
        return f"from off the other ship's {either(self.wanted)}"


class HasMoved(Condition[bool]):
    about = "move"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return now.moved == self.wanted

    def words(self) -> str:
        return "after moving" if self.wanted else "while they have not moved this turn"


class TouchesCover(Condition[bool]):
    about = "place"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return ship.touches_cover == self.wanted

    def words(self) -> str:
        return "while touching cover" if self.wanted else "while clear of cover"


class NearFriends(Condition[Company | float]):
    about: ClassVar[About] = "friends"
    ships: ClassVar[Ships] = "friends"

    @cached_property
    def company(self) -> Company:
        return self.wanted if isinstance(self.wanted, Company) else Company(within=self.wanted)

    def holds(self, ship: Subject, now: Moment) -> Fact:
        company = self.company
        count, (least, most) = ship.count_near(self.ships, company.within, company), company.limits
        return count >= least if company.at_most is None else (count >= least) & (count <= most)

    def words(self) -> str:
        company = self.company
        ship, (least, most) = company.noun(SIDE_WORDS[self.ships]), company.limits
        if company.at_most is None:
            count = with_article(ship) if least == 1 else f"{least} or more {ship}s"
        elif most == 0:
            count = f"no {ship}"
        else:
            lead = "exactly" if least == most else f"{least} to" if least else "at most"
            count = f"{lead} {counted(most, ship)}"
        return f"with {count} within {company.within:g}″{company.counter_words(' and carrying ')}"


class NearEnemies(NearFriends):
    about, ships = "place", "enemies"


class FromRound(Condition[int]):
    about = "round"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return now.round >= self.wanted

    def words(self) -> str:
        return f"from round {self.wanted}"


class UntilRound(Condition[int]):
    about = "round"

    def holds(self, ship: Subject, now: Moment) -> Fact:
        return now.round <= self.wanted

    def words(self) -> str:
        return f"up to round {self.wanted}"


class EffectCondition(Profile):
    """Every key that is given must hold, for the ship that the effect acts on."""

    # Each key names its `Condition`. They are tested and worded in this order.
    roll: Annotated[tuple[Annotated[RollKind, AnyCase], ...], _OneOrMore, InRoll] = ()
    """The attack is one of these."""
    role: Annotated[Annotated[Role, AnyCase] | None, InRole] = None
    """The ship has this part in the attack."""
    other: Annotated[Opponent | None, Against] = None
    """What the other ship in the attack must be."""
    arc: Annotated[tuple[Annotated[Arc, AnyCase], ...], _OneOrMore, InArc] = ()
    """The other ship's centre lies in one of these arcs of this ship. The bow and stern are 90° wide."""
    other_arc: Annotated[tuple[Annotated[Arc, AnyCase], ...], _OneOrMore, InOthersArc] = ()
    """This ship's centre lies in one of these arcs of the other ship."""
    moved: Annotated[bool | None, HasMoved] = None
    """It has, or has not yet, used its move in this turn of its own."""
    touching_cover: Annotated[bool | None, TouchesCover] = None
    """Its base does, or does not, touch cover."""
    friend_within: Annotated[Inches | None, NearFriends] = None
    """Short for `friends = { within = N }`."""
    enemy_within: Annotated[Inches | None, NearEnemies] = None
    """Short for `enemies = { within = N }`."""
    friends: Annotated[Company | None, NearFriends] = None
    """How many friendly ships must be near."""
    enemies: Annotated[Company | None, NearEnemies] = None
    """How many enemy ships must be near."""
    from_round: Annotated[_Round | None, FromRound] = None
    """It is this round or a later one."""
    until_round: Annotated[_Round | None, UntilRound] = None
    """It is this round or an earlier one."""

    @cached_property
    def given(self) -> frozenset[str]:
        """The keys that ask for something."""
        return frozenset(key for key in type(self).model_fields if getattr(self, key) not in (None, ()))

    @cached_property
    def conditions(self) -> dict[str, Condition[Any]]:
        """By key, but for the keys of a `Profile`."""
        return {
            key: field.metadata[-1](getattr(self, key), self)
            for key, field in type(self).model_fields.items()
            if key in self.given and key not in Profile.model_fields
        }

    def keys_about(self, *abouts: About) -> list[str]:
        return [key for key, condition in self.conditions.items() if condition.about in abouts]

    @cached_property
    def company(self) -> tuple[tuple[bool, Company], ...]:
        """Each count of neighbours, and whether it is of friends."""
        counts = (each for each in self.conditions.values() if isinstance(each, NearFriends))
        return tuple((each.ships == "friends", each.company) for each in counts)

    def allows_roll(self, kind: RollKind, role: Role) -> bool:
        """Whatever the ship."""
        nobody: Any = None
        now = Moment(0, kind=kind, role=role)
        return all(self.conditions[key].holds(nobody, now) for key in self.keys_about("roll"))

    @model_validator(mode="after")
    def _check_possible(self) -> Self:
        if self.from_round and self.until_round and self.from_round > self.until_round:
            raise ValueError("`from_round` is after `until_round`, so no round is both")
        for (name, least), (lacked, limit) in product(self.has, self.lacks):
            if name.lower() == lacked.lower() and least >= limit:
                raise ValueError(f"no ship has both {least} or more {name} and under {limit}")
        if self.moved and set(self.roll) == {"ram"}:
            raise ValueError("a ship that has moved cannot ram")
        other = self.other or Opponent()
        if other.beyond is not None and set(self.roll) == {"board"}:
            raise ValueError("ships touch in a crew attack, so `other.beyond` could never hold")
        pairs = list(product(other.die, self.die))
        if other.size and pairs and not any(starmap(_SIZES[other.size], pairs)):
            raise ValueError(f'none of `other.die` is "{other.size}" beside `die`')
        for friendly, none in self.company:
            is_narrowed = none.die or none.traits or none.design or none.amounts or none.damaged is not None
            if none.at_most == 0 and not is_narrowed:
                shorthand = self.friend_within if friendly else self.enemy_within
                if shorthand is not None and shorthand <= none.within:
                    raise ValueError(
                        f"it asks for a ship within {shorthand:g}, and none within {none.within:g}"
                    )
        return self
