"""Field types that agent-mode files share."""

import re
from dataclasses import dataclass
from datetime import time
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, StringConstraints

from game.packs.schema import AnyCase, Id, as_id, excerpt, tidy

MAX_AGENTS = 4
MAX_IDS = 200
MOST_CHANGE = 10_000
Portrayed = Annotated[Literal["focus", "lost", "mad", "dead"], AnyCase]
"""An agent whom a scene, thing or creature shows."""
PLACEHOLDER = re.compile(r"\{([\w-]+)\.([\w-]+)\}")
AGENT_SOURCES = ("agent", "focus", "lost", "mad", "dead")
"""Of placeholders. A secret that has the same name and field comes first, but for `agent`."""
_DICE = re.compile(r"(?:(\d{1,2})?d(\d{1,3})(?:\+(\d{1,4}))?)|(\d{1,4})")


@dataclass(frozen=True)
class Throw:
    """Dice that are added up, and a number on top."""

    count: int
    sides: int
    plus: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = _DICE.fullmatch(text)
        if not found or (found[2] and int(found[2]) < 2):
            raise ValueError(f'`{excerpt(text)}` is not an amount; write it like 3, "1d6" or "2d20+1"')
        if found[4]:
            return cls(0, 0, int(found[4]))
        return cls(int(found[1] or 1), int(found[2]), int(found[3] or 0))

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + (f"+{self.plus}" if self.plus else "")


def _amount(value: object) -> object:
    return "".join(str(value).lower().split()) if isinstance(value, str | int) else value


def _difficulty(value: object) -> int | str:
    """One complaint, where a union of types would make two."""
    text = as_id(str(value))
    if isinstance(value, str) and text[:1].isalpha():
        return text
    if not re.fullmatch(r"[1-9]\d?|100", text):
        raise ValueError(f'`{excerpt(text)}` is not a difficulty; write 1 to 100, or a name such as "hard"')
    return int(text)


def _time_of_day(value: object) -> str:
    """TOML has a type of its own for it, which needs no quotes."""
    text = value.strftime("%H:%M") if isinstance(value, time) else str(value).strip()
    if not (found := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text)):
        raise ValueError(f'`{excerpt(text)}` is not a time of day; write "00:00" to "23:59"')
    return f"{int(found[1]):02}:{found[2]}"


def _quantity(value: object) -> int | str:
    if isinstance(value, str) and as_id(value)[:1].isalpha():
        return as_id(value)
    if not isinstance(value, int) or abs(value) > MOST_CHANGE:
        raise ValueError(f"write a whole number up to {MOST_CHANGE:,}, or the name of a variable")
    return int(value)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int | dict) else value


def _paragraphs(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "\n\n".join(filter(None, map(tidy, re.split(r"\n\s*\n", value))))


OneOrMore = BeforeValidator(_listed)
Ids = Annotated[tuple[Id, ...], Field(max_length=MAX_IDS), OneOrMore]
Amount = Annotated[
    str,
    BeforeValidator(_amount, json_schema_input_type=str | int),
    AfterValidator(lambda text: str(Throw.read(text))),
]
"""A whole number, or dice."""
Passage = Annotated[str, StringConstraints(max_length=8000), BeforeValidator(_paragraphs)]
"""Paragraphs, with a blank line between them."""
Count = Annotated[int, Field(ge=0, le=10_000)]
Change = Annotated[int, Field(ge=-MOST_CHANGE, le=MOST_CHANGE)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Quantity = Annotated[int | str, PlainValidator(_quantity, json_schema_input_type=int | str)]
"""A number, or the variable that holds one."""
TimeOfDay = Annotated[str, BeforeValidator(_time_of_day)]
PartySize = Annotated[int, Field(ge=1, le=MAX_AGENTS)]
Percent = Annotated[int, Field(ge=0, le=1000)]
Tiles = Annotated[int, Field(ge=0, le=30)]
Difficulty = Annotated[int | str, PlainValidator(_difficulty, json_schema_input_type=int | str)]
"""A number, or one of the rulebook's names for a number."""
