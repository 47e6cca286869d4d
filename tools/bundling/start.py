"""What the built program runs first. It is frozen as a script, so it imports nothing from `bundling`."""

import contextlib
import io
import multiprocessing
import os
import sys
import textwrap
from collections.abc import Callable, MutableMapping
from typing import TextIO

_LOGGED = "The details are in"
_LONGEST_MESSAGE = 1500
_WIDTH = 100
"""SDL's box on Linux does not wrap its text."""


def restore_library_path(variables: MutableMapping[str, str]) -> None:
    """A browser or a file manager that inherited the build's path would load our libraries for its own.

    This process has read the path already. Our workers are told to set it again for themselves.
    """
    if (original := variables.pop("LD_LIBRARY_PATH_ORIG", None)) is None:
        variables.pop("LD_LIBRARY_PATH", None)
    else:
        variables["LD_LIBRARY_PATH"] = original
    variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _show(message: str) -> None:
    import pygame

    with contextlib.suppress(pygame.error):  # with no screen, there is only the log
        pygame.display.message_box("Ortus cannot go on", message, message_type="error")


def _logged(failure: BaseException) -> str:
    from game.core.errors import OrtusError
    from game.storage.error_log import write_error_log

    try:
        return f"{_LOGGED} {write_error_log(failure)}"
    except OrtusError as error:
        return f"No log was written. {error}"


def run_without_a_terminal(run: Callable[[], None], show: Callable[[str], None] = _show) -> None:
    """Nobody would read standard error, so a failure is logged and shown in a box."""
    try:
        run()
    except SystemExit as stop:
        if stop.code not in (1, 2):
            raise
        said = sys.stderr.getvalue() if isinstance(sys.stderr, io.StringIO) else ""
        failure, message = stop, str(stop.__cause__ or said)
    except Exception as error:
        failure, message = SystemExit(1), f"Ortus met an error that it did not expect: {error!r}"
        failure.__cause__ = error
    else:
        return
    lines = [textwrap.fill(line, _WIDTH) for line in message.strip()[:_LONGEST_MESSAGE].splitlines()]
    if _LOGGED not in message:  # the window writes its own log
        lines += ["", _logged(failure.__cause__ or failure)]
    show("\n".join(lines))
    raise failure


def _leading_nowhere(descriptor: int) -> TextIO:
    """The descriptor as well as the stream, since a bot's process redirects by descriptor."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    return open(descriptor, "w", encoding="utf-8", errors="replace", closefd=False)


def _run() -> None:
    from game.cli.main import main

    main()


def start() -> None:
    # Windows gives a windowed program no streams. Elsewhere, a double click gives it no arguments.
    has_no_console = sys.stderr is None
    is_unheard = has_no_console or not (sys.argv[1:] or sys.stderr.isatty())
    sys.stdout, sys.stderr = sys.stdout or _leading_nowhere(1), sys.stderr or _leading_nowhere(2)
    if sys.platform == "linux":
        restore_library_path(os.environ)
    multiprocessing.freeze_support()  # a worker or a bot's process goes no further
    if has_no_console:
        sys.stderr = io.StringIO()  # for what is said of bad usage
    if is_unheard:
        run_without_a_terminal(_run)
    else:
        _run()


if __name__ == "__main__":
    start()
