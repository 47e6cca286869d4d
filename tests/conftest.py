import os
import socket

import pytest
from hypothesis import settings

from game.library.library import Library

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["ORTUS_DISCOVERY"] = (
    "off"  # here, so that the tests' own processes announce and ask nothing either
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the long sweeps")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files."""
    folder = tmp_path / "Zoë's home"
    monkeypatch.setenv("ORTUS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test listens on a real network or looks up a name, whatever its random clicks land on."""
    look_up, listen = socket.getaddrinfo, socket.create_server

    def loopback(host, *others, **options):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "not known")
        return look_up(host, *others, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback)
    monkeypatch.setattr(socket, "create_server", lambda address, **_: listen(("127.0.0.1", address[1])))
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(scope="session")
def library():
    return Library()
