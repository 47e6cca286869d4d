import pytest

from tests.packs.packs import FACTION, SCENARIO, write_pack
from tests.session.games import new_session, record


def test_with_no_command_the_menu_opens(ortus):
    result = ortus()
    assert (result.code, [window.session for window in result.windows]) == (0, [None])


def test_play_starts_a_skirmish_with_the_seed(ortus):
    [window] = ortus("play", "--seed", 0).windows
    assert (window.session.battle.setup.title, window.session.battle.seed) == ("Skirmish", 0)


def test_play_finds_a_mods_scenario(ortus, tmp_path):
    write_pack(tmp_path / "mod", {"factions/raiders.toml": FACTION, "scenarios/raid.toml": SCENARIO})
    [window] = ortus("play", "Raid", "--mod", "mod").windows
    assert window.session.battle.setup.seat(1).faction == window.library.faction("raiders")


@pytest.mark.parametrize("command", ["load", "replay"])
def test_a_save_opens(ortus, library, command):
    session = new_session(library)
    [window] = ortus(command, session.save_as("Mine")).windows
    assert record(window.session.battle) == record(session.battle)
    assert window.as_replay == (command == "replay")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mod nowhere", "nowhere: cannot be read"),
        ("play skirmsh", "did you mean `skirmish`"),
        ("play raid --mod mod", "raid.toml:4: seats[0].faction: unknown faction `raiders`"),
        ("load missing.json", "missing.json: cannot be read"),
        ("load cut.json", "cut.json: is damaged"),
        ("replay newer.json", "newer.json: was written by a newer version"),
        ("replay mod", "mod: cannot be read"),
    ],
)
def test_bad_input_exits_1_before_a_window_opens(ortus, tmp_path, arguments, cause):
    newer = '{"kind": "ortus-save", "format": 99}'
    write_pack(tmp_path, {"mod/scenarios/raid.toml": SCENARIO, "cut.json": newer[:9], "newer.json": newer})
    result = ortus(*arguments.split())
    assert (result.code, result.windows) == (1, [])
    assert cause in result.err
