"""Where each key of a TOML document is written, which the parsers do not keep."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

from game.packs.schema import as_id

WrittenKey = tuple[str | int, ...]

_TOKEN = re.compile(
    r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|#[^\n]*|[][{}=,.\n]|[^][{}=,.\s"'#]+''',
    re.DOTALL,
)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text):
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")


class _Reader:
    """Takes the document to be valid."""

    def __init__(self, text: str) -> None:
        self.lines: dict[WrittenKey, int] = {}
        self._tokens = _tokens(text)
        self._entries: Counter[WrittenKey] = Counter()
        self._token, self._line = next(self._tokens, ("", 0))

    def _take(self) -> str:
        taken = self._token
        self._token, self._line = next(self._tokens, ("", 0))
        return taken

    def _key(self, path: WrittenKey) -> WrittenKey:
        while self._token not in ("=", "]", ""):
            line, token = self._line, self._take()
            if token == ".":
                path += (self._entries[path] - 1,) if path in self._entries else ()
            else:
                path += (as_id(tomllib.loads(f"key = {token}")["key"] if token[0] in "\"'" else token),)
                self.lines.setdefault(path, line)
        self._take()
        return path

    def _heading(self) -> WrittenKey:
        line, _ = self._line, self._take()
        if self._token != "[":
            return self._key(())
        self._take()
        path = self._key(())
        self._take()
        self._entries[path] += 1
        entry = (*path, self._entries[path] - 1)
        self.lines[entry] = line
        return entry

    def _value(self, path: WrittenKey) -> None:
        opening, index = self._take(), 0
        if opening not in ("[", "{"):
            while self._token not in (",", "]", "}", "\n", ""):
                self._take()
            return
        while self._token not in ("]", "}", ""):
            if self._token in (",", "\n"):
                self._take()
            elif opening == "{":
                self._value(self._key(path))
            else:
                self.lines[(*path, index)] = self._line
                self._value((*path, index))
                index += 1
        self._take()

    def read(self) -> None:
        table: WrittenKey = ()
        while self._token:
            if self._token == "\n":
                self._take()
            elif self._token == "[":
                table = self._heading()
            else:
                self._value(self._key(table))


def key_lines(text: str) -> dict[WrittenKey, int]:
    """Of a valid document. Keys are spelt as ids, and lines count from 1."""
    reader = _Reader(text)
    reader.read()
    return reader.lines
