import json
import os
import secrets

import pytest

from game.core.errors import ContentError
from game.storage import lan_keys
from game.storage.lan_keys import BattleKeys, GivenKey, HeldKey, battle_keys, change_battle_keys

NONE = BattleKeys()


def given(name, **facts):
    return GivenKey(secret=secrets.token_hex(32), name=name, **facts)


def hold(*names):
    new = [HeldKey(secret=secrets.token_hex(32), name=name, address="den", title="Duel") for name in names]
    lan_keys.change_held_keys(lan_keys.held_keys_path(), lambda keys: new + keys)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_the_user_can_read_them(home):
    (home / "lan").mkdir(mode=0o755, parents=True)
    hold("Zoë")
    change_battle_keys("a", NONE, BattleKeys(keys=(given("Zoë"),)))
    modes = {path.name: path.stat().st_mode & 0o777 for path in (home / "lan", *(home / "lan").iterdir())}
    assert modes == {"lan": 0o700, "guest-keys.json": 0o600, "host-keys.json": 0o600}


def test_two_windows_that_host_one_battle_keep_each_others_changes():
    zoe, bob, eve = given("Zoë"), given("Bob"), given("Eve")
    start = BattleKeys(keys=(zoe, eve))
    change_battle_keys("a", NONE, start)
    change_battle_keys("a", start, BattleKeys(keys=(zoe,), has_removed=True))
    change_battle_keys("a", start, BattleKeys(keys=(zoe, eve, bob)))
    assert battle_keys("a") == BattleKeys(keys=(zoe, bob), has_removed=True)


def test_the_oldest_go_first_and_seats_last(monkeypatch):
    monkeypatch.setattr(lan_keys, "MAX_BATTLES", 2)
    hold("Oldest")
    hold(*map(str, range(lan_keys.MAX_HELD_KEYS)))
    assert [key.name for key in lan_keys.held_keys(lan_keys.held_keys_path())] == list(map(str, range(100)))
    seat = given("Zoë", has_sat=True)
    crowd = BattleKeys(keys=(seat, *(given(str(number)) for number in range(60))))
    for game_id in ("a", "b", "../" * 2_000_000):
        change_battle_keys(game_id, NONE, crowd)
    assert battle_keys("a") == NONE
    assert seat in battle_keys("b").keys and len(battle_keys("b").keys) == lan_keys.MAX_GIVEN_KEYS


def test_the_fullest_file_can_be_read():
    keys = [
        given("𝔸" * 58 + f"{number:02}", forwarded_from='"' * 100)
        for number in range(lan_keys.MAX_GIVEN_KEYS)
    ]
    full = BattleKeys(keys=tuple(keys))
    battles = {f"{number:064}": full for number in range(lan_keys.MAX_BATTLES)}
    lan_keys._write(lan_keys.given_keys_path(), lan_keys._HostFile(battles=battles))
    assert battle_keys("a") == NONE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is damaged"),
        ("[]", "is damaged"),
        ("[" * 100_000, "is damaged"),
        ('{"keys": [{"secret": "hush"}]}', "is damaged"),
        (json.dumps({"format": 2, "rings": []}), "newer version"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_is_named_and_never_replaced(text, cause):
    hold("Zoë")
    lan_keys.held_keys_path().write_text(text)
    with pytest.raises(ContentError, match=f"guest-keys.json: .*{cause}") as raised:
        hold("Bob")
    assert "hush" not in str(raised.value) and lan_keys.held_keys_path().read_text() == text
