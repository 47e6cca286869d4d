"""The base class and field types of files that people write."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from game.core.errors import ContentError
from game.core.model import Model
from game.packs.problems import Problem

T = TypeVar("T")
MAX_NAME_LENGTH = 60
MAX_INCHES = 1000
MAX_SHIPS = 2000
MAX_PLAYERS = 4
MAX_POINTS = 100_000
MAX_PROBLEMS_SHOWN = 50
"""For one file."""
_MAX_QUOTED_LENGTH = 80
# Control characters, lone surrogates, and the zero-width spaces that come with pasted text.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]")


def excerpt(text: str) -> str:
    """Enough of what was typed for a message to quote."""
    return text if len(text) <= _MAX_QUOTED_LENGTH else f"{text[:_MAX_QUOTED_LENGTH]}..."


def _is_short_slip(typed: str, word: str) -> bool:
    """Two letters swapped, or one wrong, which in a short word is a large share of it."""
    if len(typed) != len(word) or len(word) < 3:
        return False
    wrong = sum(one != other for one, other in zip(typed, word, strict=True))
    return wrong == 1 or (wrong == 2 and sorted(typed) == sorted(word))


def likeliest(word: str, known: Iterable[str], closeness: float = 0.75) -> str | None:
    """Only one that a slip of the fingers could have made the word from."""
    spellings, typed = {choice.lower(): choice for choice in sorted(known)}, excerpt(word).lower()
    close = difflib.get_close_matches(typed, spellings, n=1, cutoff=closeness)
    close += [choice for choice in spellings if _is_short_slip(typed, choice)]
    return spellings[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    choices = sorted(known)
    if meant := likeliest(word, choices):
        return f"did you mean `{meant}`?"
    return f"the choices are {', '.join(choices[:30])}" if choices else "there are none"


def pick(kind: str, key: str, items: Mapping[str, T]) -> T:
    key = as_id(key)
    if key not in items:
        cause = f"unknown {kind} `{excerpt(key)}`; {suggestion(key, items)}"
        raise ContentError(Problem(None, (), cause, unknown_id=(kind, key)))
    return items[key]


def tidy(text: str) -> str:
    """One line, with single spaces, composed accents and no control characters."""
    spaced = " ".join(text.split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", spaced)).split())


def as_name(text: str, fallback: str) -> str:
    """Whatever a player typed, as a valid Name."""
    return tidy(text)[:MAX_NAME_LENGTH].rstrip() or fallback


def as_id(text: str) -> str:
    return tidy(text.lower())


def _tidied(value: object) -> object:
    return tidy(value) if isinstance(value, str) else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _id(value: object) -> object:
    if isinstance(value, str) and "," in value:
        raise ValueError(f"`{excerpt(value)}` has a comma, which an id cannot")  # as in --factions A,B
    return as_id(value) if isinstance(value, str) else value


def as_design_id(text: str) -> str:
    """One word, so that a spec can hold it: "Long Gun" and "long_gun" are both `long-gun`."""
    bare = re.sub(r"['’]", "", as_id(text))  # editors curl apostrophes, and shells take them
    return "-".join(re.findall(r"[^\s,=/_–-]+", bare))


def _design_id(value: object) -> object:
    return as_design_id(value) if isinstance(value, str) else value


def _die_sides(value: object) -> object:
    return value.strip().lower().removeprefix("d") if isinstance(value, str) else value


def _check_colour(text: str) -> str:
    if len(text) != 7 or text[0] != "#" or set(text[1:]) - set("0123456789abcdef"):
        raise ValueError(f'`{excerpt(text)}` is not a colour; write it like "#3fa9f5"')
    return text


def lower_tag(key: str) -> BeforeValidator:
    """Lets the key that picks a table's type be typed in any letter case."""

    def lowered(table: object) -> object:
        if isinstance(table, dict) and isinstance(table.get(key), str):
            return {**table, key: table[key].strip().lower()}
        return table

    return BeforeValidator(lowered)


AnyCase = BeforeValidator(_lowered)
Id = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME_LENGTH), BeforeValidator(_id)]
DesignId = Annotated[
    str, StringConstraints(min_length=1, max_length=MAX_NAME_LENGTH), BeforeValidator(_design_id)
]
Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME_LENGTH), BeforeValidator(_tidied)]
Prose = Annotated[str, StringConstraints(max_length=4000), BeforeValidator(_tidied)]
Colour = Annotated[str, AnyCase, AfterValidator(_check_colour)]
_WRITTEN_DIE = {
    "type": ["string", "integer"],
    "pattern": "^[dD]?([2-9]|[1-9][0-9]|100)$",
    "minimum": 2,
    "maximum": 100,
    "examples": ["d4", "d6", "d8", "d10", "d12", "d20"],
}
Sides = Annotated[int, Field(ge=2, le=100), BeforeValidator(_die_sides), WithJsonSchema(_WRITTEN_DIE)]
Inches = Annotated[float, Field(ge=0, le=MAX_INCHES)]
Coordinate = Annotated[float, Field(ge=-10 * MAX_INCHES, le=10 * MAX_INCHES)]
Spot = tuple[Coordinate, Coordinate]
Player = Annotated[int, Field(ge=1, le=MAX_PLAYERS)]
Points = Annotated[int, Field(ge=1, le=MAX_POINTS)]


def _is_number(annotation: object) -> bool:
    inner = () if get_origin(annotation) in (tuple, list, dict) else get_args(annotation)
    return annotation in (int, float) or any(map(_is_number, inner))


@dataclass(frozen=True)
class UnknownKey:
    """Takes the place of a value, so that the error about its key can suggest another."""

    known: Iterable[str]


@dataclass(frozen=True)
class NotANumber:
    """Takes the place of a switch, since pydantic would read `friend_within = true` as one inch."""

    value: bool


class Content(Model):
    """A table in a file, which answers a misspelt key with the likely one."""

    @model_validator(mode="before")
    @classmethod
    def _mark_misfits(cls, data: Any) -> Any:  # noqa: ANN401
        """Raising here would hide every other problem in the table."""
        if not isinstance(data, dict):
            return data
        fields = cls.__pydantic_fields__
        if data.keys() <= fields.keys() and bool not in map(type, data.values()):
            return dict(data)
        marked = {key: value for key, value in data.items() if key in fields}
        for key, value in marked.items():
            if isinstance(value, bool) and _is_number(fields[key].annotation):
                marked[key] = NotANumber(value)
        if len(marked) < len(data):
            unknown = [key for key in data if key not in fields]
            marked |= dict.fromkeys(unknown[: MAX_PROBLEMS_SHOWN + 1], UnknownKey(fields))
        return marked
