"""The base class and field types of files that people write."""

import difflib
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from game.core.model import Model

MAX_NAME_LENGTH = 60
MAX_INCHES = 1000
MAX_SHIPS = 2000
MAX_PLAYERS = 4


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, or else all of them."""
    choices = sorted(known)
    if close := difflib.get_close_matches(word.lower(), choices, n=1):
        return f"did you mean `{close[0]}`?"
    return f"the choices are {', '.join(choices[:30])}" if choices else "there are none"


def tidy(text: str) -> str:
    """One line, with single spaces, composed accents and no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs")).strip()


def _tidied(value: object) -> object:
    return tidy(value) if isinstance(value, str) else value


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _die_sides(value: object) -> object:
    return value.strip().lower().removeprefix("d") if isinstance(value, str) else value


def _check_colour(text: str) -> str:
    if len(text) != 7 or text[0] != "#" or set(text[1:]) - set("0123456789abcdef"):
        raise ValueError(f'`{text}` is not a colour; write it like "#3fa9f5"')
    return text


AnyCase = BeforeValidator(_lowered)
Id = Annotated[str, StringConstraints(pattern=r"^\w[\w .-]*$", max_length=MAX_NAME_LENGTH), AnyCase]
Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME_LENGTH), BeforeValidator(_tidied)]
Prose = Annotated[str, StringConstraints(max_length=4000), BeforeValidator(_tidied)]
Colour = Annotated[str, AnyCase, AfterValidator(_check_colour)]
Sides = Annotated[int, Field(ge=2, le=100), BeforeValidator(_die_sides)]
Inches = Annotated[float, Field(ge=0, le=MAX_INCHES)]
Coordinate = Annotated[float, Field(ge=-10 * MAX_INCHES, le=10 * MAX_INCHES)]
Spot = tuple[Coordinate, Coordinate]
Player = Annotated[int, Field(ge=1, le=MAX_PLAYERS)]


class Content(Model):
    """A table in a file, which answers a misspelt key with the likely one."""

    @model_validator(mode="before")
    @classmethod
    def _name_unknown_keys(cls, data: Any) -> Any:  # noqa: ANN401
        if isinstance(data, dict) and (unknown := sorted(data.keys() - cls.model_fields.keys())):
            raise ValueError(
                "; ".join(f"unknown key `{key}`; {suggestion(key, cls.model_fields)}" for key in unknown)
            )
        return data
