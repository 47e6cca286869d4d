"""Changing the user's files while another window may be changing them too."""

import contextlib
from collections.abc import Iterator

from game.storage.atomic import StorageError
from game.storage.folders import user_folder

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
