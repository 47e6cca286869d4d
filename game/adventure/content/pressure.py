"""What presses on a party: meters, and the clock with its deadlines."""

from itertools import pairwise
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from game.adventure.content.condition import StoryCondition
from game.adventure.content.fields import Bonus, Count, TimeOfDay
from game.adventure.content.outcome import Outcome
from game.packs.schema import AnyCase, Content, Id, Name, Prose

MAX_LEVELS = 10
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEK: tuple[Weekday, ...] = get_args(Weekday)


class Level(Outcome):
    """Happens when the meter first comes to it, from either side."""

    at: Count
    name: Name
    means: Prose = ""
    """What the players are told that it does."""
    checks: dict[Id, Bonus] = {}
    """Added to the agents' rolls while the meter stands at this level."""
    again: bool = False


class Meter(Content):
    name: Name
    most: Annotated[int, Field(ge=1, le=10_000)] | None = None
    """With it, the variable is kept between 0 and this."""
    good: bool | None = None
    """Whether more is better. By default the players have to find out."""
    when: StoryCondition | None = None
    """It is on screen only then."""
    levels: tuple[Level, ...] = Field(default=(), max_length=MAX_LEVELS)
    signed: bool = True
    """Otherwise a value below 0 is shown as 0."""

    def shown(self, value: int) -> int:
        return value if self.signed else max(0, value)

    def kept(self, value: int) -> int:
        return value if self.most is None else max(0, min(self.most, value))

    def level(self, value: int) -> Level | None:
        return next((each for each in reversed(self.levels) if each.at <= value), None)

    def passed(self, old: int, new: int) -> list[Level]:
        """The levels that a change comes to, in order."""
        if new >= old:
            return [each for each in self.levels if old < each.at <= new]
        top, bottom = self.level(old), self.level(new)
        return [
            each
            for each in reversed(self.levels)
            if top and each.at < top.at and (bottom is None or each.at >= bottom.at)
        ]

    @model_validator(mode="after")
    def _levels_rise(self) -> Self:
        if any(low.at >= high.at for low, high in pairwise(self.levels)):
            raise ValueError("list the `levels` from the lowest `at` to the highest, with no two the same")
        if self.levels and self.most is not None and self.levels[-1].at > self.most:
            raise ValueError(f"the level `{self.levels[-1].name}` lies beyond `most`, which is {self.most}")
        return self


NamedMeter = Annotated[
    Meter,
    BeforeValidator(
        lambda value: value if isinstance(value, dict | Meter) else {"name": value},
        json_schema_input_type=Meter | str,
    ),
]
"""A meter, or only its name."""


class Clock(Content):
    starts: TimeOfDay = "00:00"
    day: Annotated[Weekday | None, AnyCase] = None


class Deadline(Outcome):
    """It begins to run once its `when` holds, and happens when it runs out."""

    name: Name
    in_hours: Annotated[int, Field(ge=0, le=1000)] = 0
    in_minutes: Count = 0
    at: TimeOfDay | None = None
    """The first time that the clock reads so, after those hours and minutes."""
    done: StoryCondition | None = None
    """Calls it off for good."""
    final: bool = True
    """Whether to miss it is a disaster, and not just an event on the timetable."""

    @model_validator(mode="after")
    def _has_a_time(self) -> Self:
        if not (self.in_hours or self.in_minutes or self.at):
            raise ValueError("a deadline needs `at`, `in_hours` or `in_minutes`")
        return self
