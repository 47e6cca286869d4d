import re
import socket
from unittest import mock

import pytest

from game.cli.lan import join
from game.session.build_setup import scenario_setup
from game.session.session import Session

LOOPBACK = ("--bind", "127.0.0.1")


@pytest.fixture(autouse=True)
def no_lobby(monkeypatch):
    monkeypatch.setattr("game.ui.lan.host_lobby.HostLobby", lambda app, host: None)


def test_host_prints_where_to_join(ortus):
    result = ortus("host", *LOOPBACK, "--port", 0)
    assert re.fullmatch(r"Guests join at 127\.0\.0\.1:\d+ with the code \w{5}\n", result.out)
    assert (result.code, len(result.windows)) == (0, 1)


def test_what_cannot_be_hosted_or_joined_opens_no_window(ortus, library):
    saturn = Session.start(scenario_setup(library, library.scenario("saturn"))).save_as("Ring")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for words, cause in (
            (("host", *LOOPBACK, "--port", taken.getsockname()[1]), "is in use"),
            (("host", "--bind", "den"), "is not one of this computer's numeric addresses"),
            (("host", *LOOPBACK, "--resume", saturn), "for one screen"),
            (("join", "192.168.1"), "is not an address"),
        ):
            result = ortus(*words)
            assert (result.code, result.windows, cause in result.err) == (1, [], True)
    assert ortus("host", *LOOPBACK, "--port", 70000).code == 2


def test_join_with_no_address_opens_the_list_and_calls_nobody(monkeypatch):
    monkeypatch.setattr("game.ui.lan.lan_menu.LanMenu", menu := mock.Mock())
    monkeypatch.setattr("game.ui.launch.launch", lambda library, first: first(mock.Mock()))
    join(code="CDFHJ")
    assert (menu.call_args.kwargs["address"], menu.return_value.method_calls) == ("", [])
