"""Writing a file so that a crash, a kill or a full disk leaves the earlier one whole."""

import contextlib
import os
import stat
import sys
import uuid
from pathlib import Path
from typing import TextIO

from game.core.errors import OrtusError
from game.packs.windows_files import IS_WINDOWS, cause_of, when_free


class StorageError(OrtusError):
    """A file could not be written or deleted."""


def _sync_folder(folder: Path) -> None:
    """Makes the renaming outlast a power cut. Windows cannot open a folder, and some disks refuse."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _replace(path: Path, data: bytes, earlier: os.stat_result | None) -> None:
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        with draft.open("wb") as file:
            if earlier and not IS_WINDOWS:  # where a read-only draft could not be deleted
                with contextlib.suppress(OSError):  # some disks keep no permissions
                    draft.chmod(stat.S_IMODE(earlier.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        when_free(lambda: draft.replace(path))
        _sync_folder(path.parent)
    finally:
        with contextlib.suppress(OSError):
            when_free(draft.unlink)


def _own_output(found: os.stat_result) -> TextIO | None:
    """/dev/stdout may lead to a plain file, which the shell has opened and which holds what was printed."""
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        with contextlib.suppress(OSError, ValueError):
            if found.st_ino and os.path.samestat(found, os.fstat(stream.fileno())):
                return stream
    return None


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Follows a symbolic link, and keeps a file's permissions. A pipe or a device is written into."""
    data = contents.encode() if isinstance(contents, str) else contents
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            found = path.stat()
        except FileNotFoundError:
            found = None
        if found and (stream := _own_output(found)):
            stream.flush()
            stream.buffer.write(data)
            stream.flush()
        elif found and not stat.S_ISREG(found.st_mode):
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, found)
    except OSError as error:
        raise StorageError(f"{path}: could not be written: {cause_of(error)}") from error


def rename(path: Path, to: Path) -> Path:
    """A file or a whole folder. Raises OSError, having moved nothing."""
    return when_free(lambda: path.rename(to))


def delete(path: Path) -> None:
    try:
        when_free(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise StorageError(f"{path}: could not be deleted: {cause_of(error)}") from error
