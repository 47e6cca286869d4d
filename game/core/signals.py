"""Being told to stop: Ctrl-C, `kill`, or the terminal closing."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

_HANG_UP = getattr(signal, "SIGHUP", None)  # Windows has none
_STOPS = [number for number in (signal.SIGINT, signal.SIGTERM, _HANG_UP) if number]


def exit_for(number: int) -> NoReturn:
    """With the code that a shell gives a program killed by the signal, but after tidying up."""
    raise SystemExit(128 + number)


def _forget_the_terminal() -> None:
    """Writing to it would now fail. The shell and the system each send SIGHUP, and one is enough."""
    assert _HANG_UP
    signal.signal(_HANG_UP, signal.SIG_IGN)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        for stream in (1, 2):
            os.dup2(nowhere.fileno(), stream)


@contextmanager
def when_told_to_stop(respond: Callable[[int], object]) -> Iterator[None]:
    """`respond` gets the signal's number. One that is ignored, as under `nohup`, stays ignored."""

    def handle(number: int, _frame: object) -> None:
        if number == _HANG_UP:
            _forget_the_terminal()
        respond(number)

    heeded = [number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN]
    earlier = {number: signal.signal(number, handle) for number in heeded}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)
