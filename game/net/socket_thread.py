"""What both ends share: a thread for the sockets, so that the window never waits for one.

That thread only fills queues. It never touches a battle, whose world is not thread-safe.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from game.net.messages import DISMISSED, PUT_OFF

PATIENCE = 5
"""Seconds for an answer to a knock."""
_LOG = logging.getLogger("ortus.net")
_LOG.addHandler(logging.NullHandler())  # or every stray connection prints a traceback
SOCKET_OPTIONS: dict[str, Any] = {
    "compression": None,
    "open_timeout": PATIENCE,
    "ping_interval": 5,
    "ping_timeout": 20,
    "close_timeout": 1,
    "logger": _LOG,
}
_STALL_SECONDS, _SLOWEST_BYTES_A_SECOND = 25, 200_000
_GOODBYE_SECONDS = 0.25


class SocketThread:
    def __init__(self, work: Coroutine[None, None, None]) -> None:
        # Windows' default loop closes a listener for good when one accept fails, as when a caller hangs up.
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._task = self._loop.create_task(work)
        self._thread = threading.Thread(target=self._run, name="LAN", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    def stop(self) -> None:
        with suppress(RuntimeError):  # it has already ended
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(_GOODBYE_SECONDS)


class MessageSocket:
    """One connection. `send` and `dismiss` return at once, from any thread."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[Callable[[], Coroutine[None, None, None]]] = asyncio.Queue()

    def send(self, text: str) -> None:
        async def write() -> None:
            async with asyncio.timeout(_STALL_SECONDS + len(text) / _SLOWEST_BYTES_A_SECOND):
                await self._connection.send(text)

        self._post(write)

    def dismiss(self, reason: str) -> None:
        """The reason may be 123 bytes long."""
        self._post(lambda: self._connection.close(DISMISSED, reason))

    def put_off(self, reason: str) -> None:
        self._post(lambda: self._connection.close(PUT_OFF, reason))

    def _post(self, job: Callable[[], Coroutine[None, None, None]]) -> None:
        with suppress(RuntimeError):  # its loop has ended
            self._connection.loop.call_soon_threadsafe(self._outbox.put_nowait, job)

    async def _write(self) -> None:
        try:
            while True:
                await (await self._outbox.get())()
        except (ConnectionClosed, TimeoutError):
            self._connection.transport.abort()  # one who stops reading would hold up the keepalive too

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[None]:
        writer = asyncio.create_task(self._write())
        try:
            yield
        finally:
            writer.cancel()
