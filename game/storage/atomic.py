"""Writing a file so that a crash, a kill or a full disk leaves the earlier one whole."""

import contextlib
import os
import uuid
from pathlib import Path

from game.core.errors import OrtusError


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


def write_atomically(path: Path, contents: str | bytes) -> None:
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise StorageError(f"{path}: could not be written: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path}: could not be deleted: {error.strerror}") from error
