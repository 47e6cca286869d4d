"""The host's sockets. Only well-formed messages from those with the code or a key reach the inbox."""

import asyncio
import errno
import ipaddress
import socket
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from queue import SimpleQueue
from typing import Any

from pydantic import ValidationError
from websockets import http11
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game.net.address import THIS_COMPUTER, Address, NetworkError
from game.net.admission import Admission, Allowance
from game.net.messages import DISMISSED, REQUESTS, Hello, Request
from game.net.proofs import CHALLENGE_HEADER, Call, new_secret
from game.net.socket_thread import PATIENCE, SOCKET_OPTIONS, MessageSocket, SocketThread

MAX_REQUEST_BYTES = 1_000_000
MAX_CONNECTIONS, MAX_FROM_ONE_COMPUTER = 128, 48
"""Silent ones too. Windows cannot wait on more than 512 sockets, and macOS lets a program open 256 files."""
_BURST, _REQUESTS_A_SECOND, _BYTES_A_REQUEST = 400, 100, 10_000
"""A long message counts as several. A window sends at most one in a frame."""
_MALFORMED = "The host could not read a message from this program, and closed the connection."
_FLOODING = "This program sent too many messages too quickly, and the host closed the connection."


@dataclass(frozen=True)
class Gone:
    is_lost: bool
    """Whether the connection ended with nobody meaning it to."""


class _CountedConnection(ServerConnection):
    def __init__(self, by_computer: Counter[str], *others: Any, **options: Any) -> None:  # noqa: ANN401
        super().__init__(*others, **options)
        self._by_computer, self._computer = by_computer, ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._computer, counts = (self.remote_address or [""])[0], self._by_computer
        counts[self._computer] += 1
        if counts.total() > MAX_CONNECTIONS or counts[self._computer] > MAX_FROM_ONE_COMPUTER:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._by_computer -= Counter([self._computer])


def _challenge(_: ServerConnection, __: http11.Request, response: http11.Response) -> None:
    response.headers[CHALLENGE_HEADER] = new_secret()


def _listen(address: Address) -> socket.socket:
    try:
        number = ipaddress.ip_address(THIS_COMPUTER if address.host == "localhost" else address.host)
        family = socket.AF_INET6 if number.version == 6 else socket.AF_INET
        return socket.create_server((str(number), address.port), family=family)
    except ValueError as error:
        raise NetworkError(f"`{address.host}` is not one of this computer's numeric addresses.") from error
    except OSError as error:
        causes: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {address.port} is in use, perhaps by another Ortus. Choose another.",
            errno.EADDRNOTAVAIL: f"{address.host} is not one of this computer's addresses.",
            errno.EACCES: f"Port {address.port} is not allowed on this computer. Choose another port.",
        }
        other = f"Nothing can listen at {address.in_full}: {error.strerror}."
        raise NetworkError(causes.get(error.errno, other)) from error


class Server:
    """Listens from the moment that it is made."""

    def __init__(self, address: Address) -> None:
        listener = _listen(address)
        self.address = Address(*listener.getsockname()[:2])
        self.admission = Admission()
        self.inbox: SimpleQueue[tuple[MessageSocket, Call | Request | Gone]] = SimpleQueue()
        """A line's first message is its Call, and its last is Gone."""
        self._background = SocketThread(self._serve(listener))

    def close(self) -> None:
        self._background.stop()

    async def _serve(self, listener: socket.socket) -> None:
        with listener:
            async with serve(
                self._attend,
                sock=listener,
                create_connection=partial(_CountedConnection, Counter()),  # type: ignore[arg-type]
                origins=[None],  # a web page in a player's browser is no guest
                process_request=self._hear_knock,
                process_response=_challenge,
                max_size=MAX_REQUEST_BYTES,
                server_header=None,
                **SOCKET_OPTIONS,
            ):
                await asyncio.Future()

    def _hear_knock(self, connection: ServerConnection, _: http11.Request) -> http11.Response | None:
        if self.admission.may_knock(connection.remote_address[0]):
            return None
        return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections.\n")

    async def _attend(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            try:
                reason = await self._converse(connection)
            except ValidationError:
                reason = _MALFORMED
            await connection.close(DISMISSED, reason)

    async def _converse(self, connection: ServerConnection) -> str:
        """Returns why the guest must go."""
        computer, here = connection.remote_address[0], Address(*connection.local_address[:2]).in_full
        hello = Hello.model_validate_json(await asyncio.wait_for(connection.recv(), PATIENCE))
        assert connection.response
        call = Call(hello, computer, connection.response.headers[CHALLENGE_HEADER], here)
        if objection := self.admission.objection(call):
            return objection
        line, allowance = MessageSocket(connection), Allowance(_BURST, _REQUESTS_A_SECOND)
        self.inbox.put((line, call))
        is_lost = False
        try:
            async with line.writing():
                while True:
                    text = await connection.recv()
                    if not allowance.spend(1 + len(text) / _BYTES_A_REQUEST):
                        return _FLOODING
                    self.inbox.put((line, REQUESTS.validate_json(text)))
        except ConnectionClosed as closed:
            is_lost = not (closed.rcvd and closed.rcvd.code == CloseCode.NORMAL_CLOSURE)
            raise
        finally:
            self.inbox.put((line, Gone(is_lost)))
