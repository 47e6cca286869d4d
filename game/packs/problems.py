"""A pack's errors, each pinned to a file, a line and a key.

Every loader words an error as lines of `PATH: key.path[0]: cause`, in which the key is optional.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from game.core.errors import ContentError
from game.packs.files import read_bytes, read_toml
from game.packs.schema import as_id, tidy
from game.packs.toml_lines import KeyPath, key_lines

_KEY = re.compile(r"([^\s:`]+): (.*)")


@dataclass(frozen=True)
class Problem:
    pack: Path
    file: str
    """Inside the pack. Empty if it is about the whole pack."""
    cause: str
    key: str = ""
    line: int | None = None

    def _told_from(self, place: object) -> str:
        place = f"{place}:{self.line}" if self.line else place
        return ": ".join(filter(None, (str(place), self.key, self.cause)))

    @property
    def brief(self) -> str:
        """For where the pack is already named."""
        return self._told_from(self.file)

    def __str__(self) -> str:
        return self._told_from(self.pack / self.file)


@lru_cache(maxsize=4)
def _lines_of(path: Path, data: bytes) -> dict[KeyPath, int]:
    read_toml(path)  # only a valid document can be mapped
    return key_lines(data.decode("utf-8-sig"))


def _spelt(path: KeyPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def _place_in_toml(lines: dict[KeyPath, int], key: str, cause: str) -> tuple[str, str, int | None]:
    known = KeyPath()
    parts = [int(index) if index else as_id(name) for index, name in re.findall(r"\[(\d+)]|([^.[]+)", key)]
    if parts and (parts[0],) not in lines and cause != "is missing":
        return "", f"{key}: {cause}", None  # it only looked like a key
    for part in parts:
        # pydantic's path also names the member of each union, which is no key of the file's.
        known += (part,) if (*known, part) in lines else ()
    if unknown := re.match(r"unknown key `(.*?)`;", cause):
        return _spelt(known), cause, lines.get((*known, as_id(unknown[1])), lines.get(known))
    return _spelt((*known, *parts[-1:]) if cause == "is missing" else known), cause, lines.get(known)


def _place(path: Path, text: str) -> tuple[str, str, int | None]:
    """The key, the cause and the line."""
    if said := re.search(r"^is not valid (?:TOML|XML).*?line (\d+), column", text):
        return "", text, int(said[1])
    try:
        data = read_bytes(path)
        if path.suffix.lower() == ".toml":
            key, cause = found.groups() if (found := _KEY.fullmatch(text)) else ("", text)
            return _place_in_toml(_lines_of(path, data), key, cause)
    except ContentError:
        return "", text, None
    number = re.match(r"object (\d+)", text)
    node = number and re.search(rb'<object\b[^>]*\bid="%s"' % number[1].encode(), data)
    return "", text, data.count(b"\n", 0, node.start()) + 1 if node else None


def pinned(errors: Iterable[str], source: Path, root: Path) -> list[Problem]:
    """`root` is where the files of the pack `source` lie. They come in the order of files and lines."""
    problems = []
    for error in dict.fromkeys(line for each in errors for line in each.splitlines()):
        inside = re.match(rf"{re.escape(str(root))}[\\/]([^:]+): (.*)", error)
        if inside:
            key, cause, line = _place(root / inside[1], inside[2])
            file = Path(inside[1]).as_posix()
        else:
            file, key, cause, line = "", "", error.removeprefix(f"{root}: ").removeprefix(f"{source}: "), None
        # A stranger's text must not reach a terminal with its control characters.
        problems.append(Problem(source, file, tidy(cause.replace(f"{root}{os.sep}", "")), tidy(key), line))
    return sorted(problems, key=lambda problem: (problem.file, problem.line or 0))
