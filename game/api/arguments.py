"""Checking what a program passes in, so that its mistake is named where it was made."""

import os
from collections.abc import Sequence
from numbers import Integral
from pathlib import Path
from typing import TypeVar

from game.core.errors import ContentError
from game.packs.schema import excerpt

T = TypeVar("T")
PathName = str | os.PathLike[str]


def malformed(name: str, wanted: str, value: object) -> ContentError:
    return ContentError(f"{name} should be {wanted}, not {excerpt(repr(value))}")


def text(name: str, value: object, wanted: str = "an id, as text") -> str:
    if not isinstance(value, str):
        raise malformed(name, wanted, value)
    return value


def whole_number(name: str, value: object) -> int | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise malformed(name, "a whole number", value)
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise malformed(name, "True or False", value)
    return value


def file_path(name: str, value: object, wanted: str = "a path") -> Path:
    if not isinstance(value, str | os.PathLike) or not str(value) or "\0" in str(value):
        raise malformed(name, wanted, value)
    return Path(value)


def listed(name: str, values: Sequence[T]) -> list[T]:
    if isinstance(values, str | bytes) or not isinstance(values, Sequence):
        raise malformed(name, "a list", values)
    return list(values)
