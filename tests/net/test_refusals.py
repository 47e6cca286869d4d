"""Whatever reaches a host or a guest, the player gets a sentence and the battle is unharmed."""

import json
import socket
import threading
from contextlib import contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from game.battle.model.commands import End
from game.net.address import Address, NetworkError
from game.net.admission import WRONG_CODE
from game.net.client import UNREADABLE
from game.net.messages import DISMISSED, VERSION, Hello
from game.net.server import MAX_REQUEST_BYTES
from game.net.socket_thread import SOCKET_OPTIONS

MALFORMED = [
    "",
    "{",
    "[" * 100_000,
    b"\xff\x00",
    '{"say": "began"}',
    '{"say": "order", "seen": 1, "commands": []}',
    '{"say": "order", "seen": 1, "commands": [{"do": "explode"}]}',
    '{"say": "order", "seen": 1, "commands": [{"do": 7}]}',
    '{"say": "order", "seen": 1, "commands": [{"do": "move", "ship": "b0001", "to": [NaN, 1e999]}]}',
    '{"say": "choices", "fleet": {"name": "x", "faction": "kyklos", "ships": [{"name": "x", "spec": "dd"}]}}',
    '{"say": "choices", "fleet": {"name": "x", "faction": "kyklos", "ships": [{"name": "x", "spec": []}]}}',
]


def closing_after(host, *messages):
    """How the host ends a connection that says these."""
    with connect(f"ws://{host.addresses[0].in_full}", proxy=None, max_size=None, max_queue=None) as line:
        with suppress(ConnectionClosed):
            for message in messages:
                line.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                line.recv(timeout=30)
    return closed.value.rcvd


def greeting(host):
    return Hello(version=VERSION, code=host.code, name="Pest").model_dump_json()


def check_unharmed(lan, duel, steps):
    lan.until(lambda: duel.host._server.inbox.empty() and duel.host.room.present == ("Zoë",))
    assert duel.battle.log.steps == steps
    assert lan.ask(duel.guest, End()) == ""


def test_malformed_messages_end_only_their_own_connection(lan, duel):
    steps = list(duel.battle.log.steps)
    closings = [closing_after(duel.host, greeting(duel.host), each) for each in MALFORMED]
    closings += [closing_after(duel.host, each) for each in MALFORMED[:5]]
    assert {(each.code, "could not read" in each.reason) for each in closings} == {(DISMISSED, True)}
    check_unharmed(lan, duel, steps)


def test_an_oversized_message_and_a_flood_end_only_their_own_connection(lan, duel):
    host, steps = duel.host, list(duel.battle.log.steps)
    oversized = closing_after(host, greeting(host), " " * (MAX_REQUEST_BYTES + 1))
    assert oversized is None or oversized.code == 1009  # a reset can overtake the closing frame
    choices = '{"say": "choices"}'
    for flood in ([choices] * 2000, [choices + " " * 900_000] * 8):
        assert "too many messages" in closing_after(host, greeting(host), *flood).reason
    check_unharmed(lan, duel, steps)


def test_wrong_codes_are_told_so_and_then_locked_out_while_the_battle_goes_on(lan, duel):
    address, steps = duel.host.addresses[0], list(duel.battle.log.steps)
    assert [lan.knock(address, "AAAAA", "Pest").ending for _ in range(5)] == [WRONG_CODE] * 5
    assert "Too many wrong codes" in lan.join(duel.host, "Pest").ending
    check_unharmed(lan, duel, steps)


def test_another_version_is_told_both_whatever_else_it_says(lan):
    host = lan.host()
    closing = closing_after(host, json.dumps({"version": "9.0.0/7", "code": host.code, "hat": ["new"]}))
    assert closing.reason.startswith(f"The host has Ortus {VERSION}, and you have 9.0.0/7.")


def test_a_web_page_cannot_connect(lan):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{lan.host().addresses[0].in_full}", origin="http://127.0.0.1", proxy=None).close()


def test_one_who_never_speaks_is_dropped(lan, monkeypatch):
    monkeypatch.setattr("game.net.server.PATIENCE", 0.01)
    assert closing_after(lan.host()).code == 1000


def test_a_port_in_use_is_named_and_is_free_again_once_its_host_closes(lan):
    host = lan.host()
    [address] = host.addresses
    with pytest.raises(NetworkError, match=f"Port {address.port} is in use"):
        lan.host(address=address)
    host.close()
    host._server._background._thread.join()
    assert lan.knock(address, "AAAAA").ending.startswith(f"Nobody is hosting at {address}.")
    assert lan.host(address=address).addresses == [address]


def test_a_name_that_is_unknown_and_a_host_that_is_silent(lan, monkeypatch):
    assert "No computer called den was found" in lan.knock(Address("den"), "AAAAA").ending
    monkeypatch.setitem(SOCKET_OPTIONS, "open_timeout", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "does not answer" in lan.knock(Address(*silent.getsockname()), "AAAAA").ending


@contextmanager
def impostor(*replies):
    def answer(line):
        line.recv()
        for reply in replies:
            line.send(reply)
        if replies:
            list(line)

    with serve(answer, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Address(*server.socket.getsockname())


def test_something_that_is_no_host_and_a_host_that_talks_nonsense(lan, duel):
    began = duel.host._battle_so_far(duel.host.session)
    room, lost = duel.host.room.model_dump_json(), began.model_copy(update={"steps": began.steps[1:]})
    for replies, ending in (
        ((), "is not an Ortus host"),
        (("Hello?",), UNREADABLE),
        ((room, lost.model_dump_json()), UNREADABLE),
        ((began.model_dump_json(),), UNREADABLE),
    ):
        with impostor(*replies) as address:
            assert ending in lan.knock(address, "AAAAA").ending
