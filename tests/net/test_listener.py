import asyncio
import socket
from contextlib import ExitStack


def test_a_failed_accept_leaves_the_host_listening(lan, monkeypatch):
    """Windows' default loop would close the listener, so no system's default may be used."""
    accept, failures = socket.socket.accept, [ConnectionResetError()]

    def accept_but_once(listener):
        # On Windows, each new event loop accepts a connection of its own too.
        if failures and listener.getsockname()[1] == host.addresses[0].port:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr("asyncio.new_event_loop", None)
    host = lan.host()
    assert isinstance(host._server._background._loop, asyncio.SelectorEventLoop)
    monkeypatch.setattr(socket.socket, "accept", accept_but_once)
    assert lan.join(host).is_connected and not failures


def test_too_many_silent_connections_are_closed_and_their_places_come_free(lan, monkeypatch):
    monkeypatch.setattr("game.net.server.MAX_FROM_ONE_COMPUTER", 3)
    monkeypatch.setattr("game.net.server.SOCKET_OPTIONS", {"open_timeout": None})
    host = lan.host()
    with ExitStack() as stack:
        place = "127.0.0.1", host.addresses[0].port
        callers = [stack.enter_context(socket.create_connection(place, timeout=30)) for _ in range(4)]
        assert callers[-1].recv(1) == b""
        for caller in callers[:-1]:
            caller.shutdown(socket.SHUT_WR)
            assert caller.recv(1) == b""
    assert lan.join(host).is_connected
