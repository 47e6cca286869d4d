"""A guest's socket. Once it has been let in, it reconnects by itself."""

import asyncio
import socket
from dataclasses import dataclass
from http import HTTPStatus
from queue import SimpleQueue

from pydantic import ValidationError
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from game.content.schema import tidy
from game.net.address import Address
from game.net.gate import WRONG_CODE
from game.net.line import PATIENCE, SOCKET_OPTIONS, Background, Line
from game.net.messages import DISMISSED, REPORTS, Hello, Report, Request
from game.storage.saves import MAX_SAVE_BYTES

UNREADABLE = "The host sent something that this program cannot read. Check that you have the same version."
RETRY_SECONDS = 2.0
_CLOSINGS: dict[int, str] = {
    CloseCode.GOING_AWAY: "The host has left.",
    CloseCode.MESSAGE_TOO_BIG: "A message was too large, and the connection was closed.",
}


@dataclass(frozen=True)
class Break:
    """With no reason, it is being mended."""

    reason: str = ""


class Client:
    def __init__(self, address: Address, hello: Hello) -> None:
        self.inbox: SimpleQueue[Report | Break] = SimpleQueue()
        self._address, self._hello = address, hello
        self._line: Line | None = None
        self._was_let_in = False
        self._background = Background(self._stay_connected())

    def send(self, request: Request) -> None:
        if self._line:
            self._line.send(request.model_dump_json())

    def close(self) -> None:
        self._background.stop()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._converse()
            except ValidationError:
                reason = UNREADABLE
            except (OSError, UnicodeError, WebSocketException) as error:
                reason = self._farewell(error) or ("" if self._was_let_in else self._failure(error))
            self.inbox.put(Break(reason))
            if reason:
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _converse(self) -> None:
        # A proxy that is set for the web knows nothing of the next room.
        uri = f"ws://{self._address.in_full}"
        async with connect(uri, proxy=None, max_size=MAX_SAVE_BYTES, **SOCKET_OPTIONS) as connection:
            await connection.send(self._hello.model_dump_json())
            text = await asyncio.wait_for(connection.recv(), 3 * PATIENCE)
            self._line, self._was_let_in = Line(connection), True
            async with self._line.writing():
                while True:
                    self.inbox.put(REPORTS.validate_json(text))
                    text = await connection.recv()

    def _farewell(self, error: Exception) -> str:
        """If the connection was closed on purpose."""
        if not (isinstance(error, ConnectionClosed) and (close := error.rcvd or error.sent)):
            return ""
        if close.reason == WRONG_CODE and self._was_let_in:
            return "The host has started again, with a new code."
        return tidy(close.reason) if close.code == DISMISSED else _CLOSINGS.get(close.code, "")

    def _failure(self, error: Exception) -> str:
        address = self._address
        if isinstance(error, socket.gaierror | UnicodeError):
            return f"No computer called {address.host} was found. Try the numbers on the host's screen."
        if isinstance(error, ConnectionRefusedError):
            return f"Nobody is hosting at {address}. Check the address, and that the host's lobby is open."
        if isinstance(error, OSError):
            return (
                f"{address} does not answer. Check the address, that you are on the same network, and that "
                "the host's firewall lets Ortus listen."
            )
        if isinstance(error, InvalidStatus) and error.response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            return "Too many tries from this computer. Wait a few seconds, and try again."
        return f"Something answers at {address}, but it is not an Ortus host."
