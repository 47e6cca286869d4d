"""Changing the user's files while another window may be changing them too."""

import contextlib
import os
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from game.packs.files import read_bytes, read_text, validated
from game.packs.schema import MAX_NAME_LENGTH
from game.storage.atomic import StorageError, write_atomically
from game.storage.folders import unused_path, user_folder

M = TypeVar("M", bound=BaseModel)
_COPY = " (copy)"
_PATIENCE_SECONDS = 10


@contextlib.contextmanager
def locked() -> Iterator[None]:
    """Holds off every other Ortus with this folder. Read, decide and write inside it; it may be nested."""
    import filelock  # it loads asyncio, which would slow every start

    path = user_folder() / ".lock"
    lock = filelock.FileLock(path, timeout=_PATIENCE_SECONDS, is_singleton=True)
    try:
        lock.acquire()
    except filelock.Timeout as error:
        raise StorageError(f"{path}: another Ortus window is still writing its files") from error
    except OSError as error:
        raise StorageError(f"{path.parent}: could not be written: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()


@dataclass(frozen=True)
class Saved(Generic[M]):
    """Where an editor's work went, and what that file now holds."""

    path: Path
    contents: M
    notice: str = ""
    """What the player must be told, if the work could not go into the file that it came from."""

    @classmethod
    def beside(cls, original: Path, path: Path, contents: M, name: str) -> "Saved[M]":
        notice = (
            f"{original.name} was changed in another window or program, in a way that does not fit with "
            f"your changes. It is left as it is.\n\nYour version is saved as {name}, in {path.name}."
        )
        return cls(path, contents, notice)


def copy_name(name: str) -> str:
    return name[: MAX_NAME_LENGTH - len(_COPY)].rstrip() + _COPY


def write_new(folder: Path, title: str, suffix: str, contents: str | bytes) -> Path:
    """Under a name that no other file has, or is about to have."""
    with locked():
        write_atomically(path := unused_path(folder, title, suffix), contents)
    return path


def _as_written(path: Path) -> str:
    """With any byte-order mark."""
    read_text(path)
    return read_bytes(path).decode()


def update_text(path: Path, change: Callable[[str], str]) -> None:
    """The one way to change a file. `change` gets what is on disk now, which is empty if there is no file."""
    with locked():
        before = _as_written(path) if os.path.lexists(path) else ""
        if (after := change(before)) != before:
            write_atomically(path, after)


def with_line(text: str, line: str) -> str:
    ending = "\r\n" if "\r\n" in text else "\n"
    return text + ending * (text[-1:] not in "\n") + line + ending


def data_of(contents: BaseModel) -> dict[str, Any]:
    return contents.model_dump(exclude_none=True)


def toml_of(contents: M, path: Path, text: str = "", meaning: dict[str, Any] | None = None) -> str:
    """Laid out as `text`, which holds `meaning`. Raises, naming `path`, rather than give what cannot load."""
    from tomlkit.exceptions import TOMLKitError  # tomlkit would slow every start

    from game.storage.toml_editing import amended

    wanted = data_of(validated(type(contents), contents.model_dump(), path))
    implied = {key: wanted[key] for key in ("format", "id") if key in wanted}
    with contextlib.suppress(TOMLKitError, ValueError):
        result = amended(text, meaning or {}, wanted)
        if data_of(contents.model_validate(implied | tomllib.loads(result.removeprefix("\ufeff")))) == wanted:
            return result
    raise StorageError(f"{path}: is laid out in a way that Ortus cannot change, so it is left as it is")


def update_toml(path: Path, read: Callable[[Path], M], change: Callable[[M], M]) -> M:
    """Keeps the file's comments and layout. Raises rather than write over a file that cannot be read."""
    with locked():
        before = read(path)
        after = change(before)
        if after != before or not os.path.lexists(path):
            update_text(path, lambda text: toml_of(after, path, text, data_of(before) if text else {}))
    return after


def write_new_toml(folder: Path, title: str, contents: M, like: tuple[Path, M] | None = None) -> Path:
    """`like` is a file, with what it holds, whose comments and layout the new one takes."""
    text, meaning = (_as_written(like[0]), data_of(like[1])) if like else ("", {})
    meaning.pop("id", None)  # it may have come from that file's name
    named = unused_path(folder, title, ".toml")
    return write_new(folder, title, ".toml", toml_of(contents, named, text, meaning))
