"""The files that a command is asked to write, which may be pipes, devices or links."""

import contextlib
import errno
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.storage.atomic import StorageError


def _check_writable(path: Path) -> None:
    """Without opening it: that would end the input of whoever reads a named pipe."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()  # noqa: PTH120
            return
    except OSError as error:
        raise StorageError(f"{path}: cannot be written: {error.strerror}") from error
    if stat.S_ISDIR(mode) or not os.access(path, os.W_OK):
        cause = os.strerror(errno.EISDIR if stat.S_ISDIR(mode) else errno.EACCES)
        raise StorageError(f"{path}: cannot be written: {cause}")


def _is_standard_output(path: Path) -> bool:
    try:
        found = path.stat()
        # A terminal is read by a person, and /dev/null by nobody.
        return not stat.S_ISCHR(found.st_mode) and os.path.samestat(found, os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


@contextlib.contextmanager
def writing(*paths: Path | None) -> Iterator[None]:
    """Checks them first, as the work may take an hour. If one is standard output, it has that to itself."""
    given = list(filter(None, paths))
    for path in given:
        _check_writable(path)
    with contextlib.redirect_stdout(sys.stderr if any(map(_is_standard_output, given)) else sys.stdout):
        yield
