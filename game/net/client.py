"""A guest's socket. Once it has been let in, it reconnects by itself."""

import asyncio
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from queue import SimpleQueue

from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from game.net.address import Address
from game.net.admission import UNKNOWN, WRONG_CODE
from game.net.messages import DISMISSED, PUT_OFF, REPORTS, Hello, Report, Request, Welcome
from game.net.proofs import CHALLENGE_HEADER, proof
from game.net.socket_thread import PATIENCE, SOCKET_OPTIONS, MessageSocket, SocketThread
from game.packs.schema import tidy
from game.storage.saves import MAX_SAVE_BYTES

UNREADABLE = "The host sent something that this program cannot read. Check that you have the same version."
HOST_LEFT = "The host has left."
LOST = "The connection to the host is lost."
RETRY_SECONDS = 2.0
_CLOSINGS: dict[int, str] = {
    CloseCode.GOING_AWAY: HOST_LEFT,
    CloseCode.MESSAGE_TOO_BIG: "A message was too large, and the connection was closed.",
}


@dataclass(frozen=True)
class Disconnection:
    reason: str
    is_final: bool = True
    """Otherwise it is being mended."""


class Client:
    def __init__(self, address: Address, hello: Hello, secrets: Sequence[str]) -> None:
        self.inbox: SimpleQueue[Report | Disconnection] = SimpleQueue()
        self.awaits_host = False
        """Whether to go on trying after the host has left, since they may host this battle again."""
        self._address, self._hello = address, hello
        self._secrets = self._earlier_secrets = tuple(secrets)
        self._line: MessageSocket | None = None
        self._was_let_in = False
        self._background = SocketThread(self._stay_connected())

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
                broken = Disconnection(UNREADABLE)
            except (OSError, UnicodeError, WebSocketException) as error:
                broken = self._farewell(error) or (
                    Disconnection(LOST, is_final=False)
                    if self._was_let_in
                    else Disconnection(self._failure(error))
                )
            self.inbox.put(broken)
            if broken.is_final:
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _converse(self) -> None:
        # A proxy that is set for the web knows nothing of the next room.
        uri = f"ws://{self._address.in_full}"
        async with connect(uri, proxy=None, max_size=MAX_SAVE_BYTES, **SOCKET_OPTIONS) as connection:
            await connection.send(self._greeting(connection).model_dump_json())
            text = await asyncio.wait_for(connection.recv(), 3 * PATIENCE)
            self._line, self._was_let_in = MessageSocket(connection), True
            try:
                async with self._line.writing():
                    while True:
                        self._pass_on(REPORTS.validate_json(text))
                        text = await connection.recv()
            except asyncio.CancelledError:
                await connection.close()  # or the host would hear of a fault, and keep a seat in its lobby
                raise

    def _greeting(self, connection: ClientConnection) -> Hello:
        assert connection.response
        challenge = "".join(connection.response.headers.get_all(CHALLENGE_HEADER))
        called = Address(*connection.remote_address[:2]).in_full
        proofs = tuple(proof(each, challenge, called) for each in self._secrets)
        return self._hello.model_copy(update={"called": called, "proofs": proofs})

    def _pass_on(self, report: Report) -> None:
        if isinstance(report, Welcome):
            # A host that starts again would count the old code as a wrong guess.
            self._hello = self._hello.model_copy(update={"code": ""})
            if report.secret and self._secrets == self._earlier_secrets:
                self._secrets += (report.secret,)
        self.inbox.put(report)

    def _farewell(self, error: Exception) -> Disconnection | None:
        """If the connection was closed on purpose."""
        if not (isinstance(error, ConnectionClosed) and (close := error.rcvd or error.sent)):
            return None
        if close.reason == WRONG_CODE and self._was_let_in:
            return Disconnection("The host has started again, with a new code.")
        reason = tidy(close.reason) if close.code in (DISMISSED, PUT_OFF) else _CLOSINGS.get(close.code, "")
        may_mend = close.code == PUT_OFF or (self.awaits_host and reason in (HOST_LEFT, UNKNOWN))
        return Disconnection(reason, is_final=not may_mend) if reason else None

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
