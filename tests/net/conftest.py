from types import SimpleNamespace

import pytest

from tests.net.parties import Parties


@pytest.fixture
def lan(library, monkeypatch):
    monkeypatch.setattr("game.battle.game.new_seed", lambda: 2**100 + 987654321)
    monkeypatch.setattr("game.net.client.RETRY_SECONDS", 0.02)
    parties = Parties(library)
    yield parties
    parties.close()


@pytest.fixture
def duel(lan):
    """The host in seat 1, and Zoë in seat 2 and to act."""
    host = lan.host()
    guest = lan.join(host)
    battle = lan.start(host, guest)
    lan.at_turn_of(2, host, guest)
    return SimpleNamespace(host=host, guest=guest, battle=battle)
