"""Players who swap their miniatures."""

import pytest

from game.battle.content.design import Design
from game.modding.enabled_mods import library_of, wanted_mods
from game.modding.installing import install
from game.storage.miniatures import list_miniatures, miniatures_mod, save_miniature


def library():
    return library_of(wanted_mods())


def kites():
    return sorted(each.die for each in library().faction("kyklos").designs if each.name == "Kite")


@pytest.fixture
def make_a_kite(tmp_path, monkeypatch):
    """Goes to that player's folder. Returns their mod."""

    def make_a_kite(player, die, path=None):
        monkeypatch.setenv("ORTUS_HOME", str(tmp_path / player))
        save_miniature(Design(id="new", name="Kite", faction="kyklos", die=die), None, path, library())
        return miniatures_mod()

    return make_a_kite


def test_a_friends_miniature_of_the_same_name_stands_beside_ones_own(make_a_kite):
    friends = make_a_kite("friend", 10)
    make_a_kite("me", 6)
    assert install(friends).earlier == []
    assert kites() == [6, 10]
    assert [each.die for each in list_miniatures(library()).values()] == [6]


def test_a_friends_newer_pack_replaces_their_earlier_one(make_a_kite, tmp_path, monkeypatch):
    friends = make_a_kite("friend", 10)
    [path] = list_miniatures(library())
    monkeypatch.setenv("ORTUS_HOME", str(tmp_path / "me"))
    install(friends)
    assert list_miniatures(library()) == {}
    make_a_kite("friend", 12, path)
    make_a_kite("me", 6)
    assert len(install(friends).earlier) == 1
    assert kites() == [6, 12]
