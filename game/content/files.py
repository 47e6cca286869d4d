"""Reading a file into a model, with errors that name the file and the cause."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.schema import (
    MAX_PROBLEMS_SHOWN,
    NotANumber,
    UnknownKey,
    as_id,
    excerpt,
    likeliest,
    suggestion,
)
from game.core.errors import ContentError

FIRST_FORMAT = 1
"""What a file that states no `format` is, however far the format has moved on."""
MAX_FILE_BYTES = 4_000_000
MAX_TOML_DEPTH = 30
"""Of tables and lists inside one another."""
# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    rf"""(?:\.[ \t]*(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*){{{MAX_TOML_DEPTH}}}"""
)

# pydantic's own words for these are Python's, and not TOML's.
_CAUSES = {
    "missing": "is missing",
    "tuple_type": "should be a list, in [square brackets]",
    "list_type": "should be a list, in [square brackets]",
    "dict_type": "should be a table, like {{ key = value }}",
    "model_type": "should be a table, like {{ key = value }}",
    "model_attributes_type": "should be a table, like {{ key = value }}",
    "string_type": 'should be text, in "quotes"',
    "string_too_short": "is empty",
    "int_parsing": "should be a whole number",
    "int_from_float": "should be a whole number",
    "float_parsing": "should be a number",
    "bool_parsing": "should be true or false",
    "too_short": "needs at least {min_length} entries",
    "too_long": "has more than the limit of {max_length} entries",
    "union_tag_not_found": "needs the key {discriminator}",
    "union_tag_invalid": "{discriminator} should be one of {expected_tags}",
}

M = TypeVar("M", bound=BaseModel)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ContentError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise ContentError(f"{path}: is larger than the limit of {limit // 1_000_000} MB")
    return data


def list_folder(folder: Path) -> list[Path]:
    """Sorted, and without the hidden files that systems and editors leave."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise ContentError(f"{folder}: cannot be read: {error.strerror}") from error


def files_by_id(folder: Path | None, suffix: str) -> dict[str, Path]:
    paths = list_folder(folder) if folder else []
    return {as_id(path.stem): path for path in paths if path.suffix.lower() == suffix}


def as_saved(path: Path, root: Path) -> Path:
    """A path inside `root` as the disk spells it, since Windows and macOS forgive a link's letter case."""
    if os.path.lexists(path) or not path.is_relative_to(root):
        return path
    found = root
    for part in path.relative_to(root).parts:
        names = {as_id(each.name): each for each in list_folder(found)} if os.path.isdir(found) else {}  # noqa: PTH112
        found = names.get(as_id(part), found / part)
    return Path(os.path.realpath(found))


def _quoted_line(text: str, error: Exception) -> str:
    """The line that the parser blames, with unseen characters, such as a no-break space, spelt out."""
    number = re.search(r"at line (\d+)", str(error))
    return ": " + repr(excerpt(text.split("\n")[int(number[1]) - 1].removesuffix("\r"))) if number else ""


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ContentError(f"{path}: is not UTF-8 text; save it again with the encoding UTF-8") from error


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if _ENDLESS_KEY.search(text):
        raise ContentError(f"{path}: has tables more than {MAX_TOML_DEPTH} deep, which is the limit")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(f"{path}: is not valid TOML: {error}{_quoted_line(text, error)}") from error


def describe_problem(problem: ErrorDetails) -> str:
    place, cause = problem["loc"], problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
    context = problem.get("ctx", {})
    if problem["type"] in _CAUSES:
        cause = _CAUSES[problem["type"]].format_map(context)
    found = context.get("tag", problem["input"])
    if isinstance(found, UnknownKey):
        place, word = place[:-1], str(place[-1])
        cause = f"unknown key `{excerpt(word)}`; {suggestion(word, found.known)}"
    elif isinstance(found, NotANumber):
        cause = f"should be a number, not {str(found.value).lower()}"
    elif problem["type"] != "value_error" and isinstance(found, str | int | float):
        shown = f"the text {excerpt(found)!r}" if isinstance(found, str) else excerpt(str(found).lower())
        cause += f" (found {shown})"
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{excerpt(part)}" for part in place)
    return " ".join((f"{key.lstrip('.')}: {cause}" if key else cause).splitlines())


def real_problems(error: ValidationError) -> list[ErrorDetails]:
    problems = error.errors()
    # pydantic also calls a list too short when one of its items is bad, which only misleads.
    real = [problem for problem in problems if problem["type"] != "too_short"] or problems
    real = real[: 2 * MAX_PROBLEMS_SHOWN]
    # A misspelt key is one mistake, though it also leaves the right one missing.
    misspelt = {
        (*problem["loc"][:-1], likeliest(str(problem["loc"][-1]), problem["input"].known))
        for problem in real
        if isinstance(problem["input"], UnknownKey)
    }
    return [each for each in real if each["type"] != "missing" or each["loc"] not in misspelt][
        :MAX_PROBLEMS_SHOWN
    ]


def describe_problems(source: object, error: ValidationError) -> str:
    return "\n".join(f"{source}: {describe_problem(problem)}" for problem in real_problems(error))


def validated(model: type[M], data: Mapping[str, Any], path: Path) -> M:
    try:
        return model.model_validate(data, context={"path": path})
    except ValidationError as error:
        raise ContentError(describe_problems(path, error)) from error


def check_format(data: Mapping[str, Any], newest: int, path: Path) -> None:
    """Say that a file is from the future before complaining about keys that only the future knows."""
    found = data.get("format", FIRST_FORMAT)
    if isinstance(found, int) and found > newest:
        raise ContentError(
            f"{path}: was written by a newer version of Ortus (format {found}; this one reads up to "
            f"{newest}). Update Ortus to open it."
        )


def load_toml(model: type[M], path: Path, **defaults: object) -> M:
    data = read_toml(path)
    check_format(data, model.model_fields["format"].default, path)
    return validated(model, {"format": FIRST_FORMAT, **defaults, **data}, path)
