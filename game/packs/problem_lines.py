"""Making a pack's problems ready for a report: each gets its line, and its key as the file has it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from xml.parsers import expat

from game.core.errors import ContentError, spelt_out
from game.packs.files import read_bytes, read_toml
from game.packs.problems import KeyPath, NamedIndex, Problem
from game.packs.schema import as_id, tidy
from game.packs.toml_lines import WrittenKey, key_lines


@lru_cache(maxsize=4)
def _toml_lines(path: Path, data: bytes) -> tuple[dict[WrittenKey, int], set[WrittenKey]]:
    """With the keys that hold others."""
    read_toml(path)  # only a valid document can be mapped
    lines = key_lines(data.decode("utf-8-sig"))
    return lines, {key[:-1] for key in lines}


@lru_cache(maxsize=4)
def _object_lines(data: bytes) -> dict[str | None, int]:
    """By id. The collision shapes of an embedded tileset are objects too, with ids of their own."""
    lines: dict[str | None, int] = {}
    parser, open_tags = expat.ParserCreate(), list[str]()

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag == "object" and open_tags[1:2] != ["tileset"]:
            lines.setdefault(attributes.get("id"), parser.CurrentLineNumber)
        open_tags.append(tag)

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: open_tags.pop()
    with suppress(expat.ExpatError, LookupError, ValueError):  # it has changed since it was read
        parser.Parse(data, True)
    return lines


def _as_written(step: str | int | NamedIndex) -> str | int:
    return as_id(step) if isinstance(step, str) else step if isinstance(step, int) else step.index


def _in_toml(problem: Problem, path: Path) -> Problem:
    """pydantic's path also names the member of each union, which is no key of the file's."""
    lines, holders = _toml_lines(path, read_bytes(path))
    steps = [*map(_as_written, problem.key), *([as_id(problem.unknown_key)] if problem.unknown_key else [])]
    found, key = WrittenKey(), KeyPath()
    for number, step in enumerate(problem.key):
        here, rest = (*found, steps[number]), steps[number + 1 :]
        # A member may share its name with one of its keys, as in `{ kind = "trigger", trigger = "alarm" }`.
        goes_on_beside = (
            bool(rest) and isinstance(rest[0], str) and (problem.is_missing or (*found, rest[0]) in lines)
        )
        if here in lines and (here in holders or not goes_on_beside):
            found, key = here, (*key, step if isinstance(step, NamedIndex) else steps[number])
        elif problem.is_missing and not rest:
            key = (*key, step)
    line = lines.get((*found, steps[-1])) if problem.unknown_key else None
    return replace(problem, key=key or problem.key, line=line or lines.get(found))


def _with_line(problem: Problem, path: Path) -> Problem:
    with suppress(ContentError):
        if problem.parts and (object_id := problem.parts[0].object_id):
            return replace(problem, line=_object_lines(read_bytes(path)).get(object_id))
        if path.suffix.lower() == ".toml" and not problem.parts and (problem.key or problem.unknown_key):
            return _in_toml(problem, path)
    return problem


def _printable(text: str) -> str:
    """A stranger's text must not reach a terminal with its control characters."""
    return tidy(spelt_out(text))


def _pinned(problem: Problem, source: Path, root: Path) -> Problem:
    if problem.file in (None, root, source):
        file, problem = source, replace(problem, file=None)
    elif problem.file and problem.file.is_relative_to(root):
        file, problem = source / problem.file.relative_to(root), _with_line(problem, problem.file)
    else:
        file, problem = source, Problem(None, (), problem)
    # A report's key is one that can be found in a TOML file. Any other place is told with the cause.
    has_key = file != source and file.suffix.lower() == ".toml" and not problem.parts
    cause = str(problem.cause if has_key else replace(problem, file=None)).replace(f"{root}{os.sep}", "")
    key = tuple(_printable(step) if isinstance(step, str) else step for step in problem.key if has_key)
    return Problem(file, key, _printable(cause), line=problem.line, pack=source)


def pinned(problems: Iterable[Problem], source: Path, root: Path) -> list[Problem]:
    """`root` is where the files of the pack `source` lie. They come in the order of files and lines."""
    found = (_pinned(problem, source, root) for problem in dict.fromkeys(problems))
    return sorted(found, key=lambda problem: (problem.file_in_pack, problem.line or 0))
