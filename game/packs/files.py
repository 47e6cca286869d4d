"""Reading a file into a model, with errors that name the file and the cause."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.core.errors import ContentError
from game.packs.problems import Problem, file_error
from game.packs.schema import as_id, excerpt, tidy
from game.packs.validation_messages import validation_problems
from game.packs.windows_files import when_free

FIRST_FORMAT = 1
"""What a file that states no `format` is, however far the format has moved on."""
MAX_FILE_BYTES = 4_000_000
_SMALL_FILE_BYTES = 65_536
MAX_TOML_DEPTH = 30
"""Of tables and lists inside one another."""
# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    rf"""(?:\.[ \t]*(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*){{{MAX_TOML_DEPTH}}}"""
)
_READING_PATIENCE_SECONDS = 0.3
"""Short, since a list of files waits for each."""
_MAX_STEM_LENGTH = 50
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
"""Mods' and agents' ids depend on it, so it may not change."""

M = TypeVar("M", bound=BaseModel)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with when_free(lambda: path.open("rb"), _READING_PATIENCE_SECONDS) as file:
            data = file.read(min(limit + 1, _SMALL_FILE_BYTES))  # a read sets aside all that it asks for
            if len(data) == _SMALL_FILE_BYTES:
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise file_error(path, f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise file_error(path, f"is larger than the limit of {limit // 1_000_000} MB")
    return data


def list_folder(folder: Path) -> list[Path]:
    """Sorted, and without the hidden files that systems and editors leave."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise file_error(folder, f"cannot be read: {error.strerror}") from error


def file_stem(title: str) -> str:
    """A player's words as a name that is safe on every system."""
    stem = re.sub(r"\W+", "-", tidy(title).lower())[:_MAX_STEM_LENGTH].strip("-") or "untitled"
    return f"{stem}-file" if _WINDOWS_DEVICES.fullmatch(stem) else stem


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


def _syntax_problem(path: Path, text: str, error: Exception) -> Problem:
    """It quotes the line at fault, with unseen characters, such as a no-break space, spelt out."""
    # Before Python 3.14, tomllib gives the line only at the end of its message.
    said = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    line = int(said[1]) if said else None
    quoted = ": " + repr(excerpt(text.split("\n")[line - 1].removesuffix("\r"))) if line else ""
    return Problem(path, (), f"is not valid TOML: {error}{quoted}", line=line)


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise file_error(path, "is not UTF-8 text; save it again with the encoding UTF-8") from error


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if _ENDLESS_KEY.search(text):
        raise file_error(path, f"has tables more than {MAX_TOML_DEPTH} deep, which is the limit")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(_syntax_problem(path, text, error)) from error


def validated(model: type[M], data: Mapping[str, Any], path: Path) -> M:
    try:
        return model.model_validate(data, context={"path": path})
    except ValidationError as error:
        raise ContentError(*(each.within(path) for each in validation_problems(error))) from error


def check_format(data: Mapping[str, Any], newest: int, path: Path) -> None:
    """Say that a file is from the future before complaining about keys that only the future knows."""
    found = data.get("format", FIRST_FORMAT)
    if isinstance(found, int) and found > newest:
        raise file_error(
            path,
            f"was written by a newer version of Ortus (format {found}; this one reads up to "
            f"{newest}). Update Ortus to open it.",
        )


def load_toml(model: type[M], path: Path, **defaults: object) -> M:
    data = read_toml(path)
    check_format(data, model.model_fields["format"].default, path)
    return validated(model, {"format": FIRST_FORMAT, **defaults, **data}, path)
