import pytest

from game.battle.content import fleet_design
from game.modding import validation
from game.modding.enabled_mods import library_of, wanted_mods
from game.modding.listing import list_mods
from game.storage.fleets import list_fleets, save_fleet
from game.storage.mods import mods_folder, remove_mod, switch_mod
from tests.packs.packs import FACTION, SCENARIO, write_pack, write_zip

RAIDERS = {"factions/raiders.toml": FACTION}


def installed(name, files):
    return write_pack(mods_folder() / name, files)


def states(*given):
    return {mod.source.name: mod.state for mod in list_mods(library_of(wanted_mods(given)))}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"factions/x.toml": "name ="}, "factions/x.toml: is not valid TOML"),
        ({"maps/shattered-belt.tmx": "<map"}, "maps/shattered-belt.tmx:1: is not valid XML"),
        (
            {"scenarios/skirmish.toml": SCENARIO.replace("kyklos", "x")},
            "scenarios/skirmish.toml:4: seats[1].faction",
        ),
        ({"scenarios/a.toml": SCENARIO.replace("40", "1")}, "has no ships"),
        (
            {"maps/shattered-belt.tmx": '<map width="9" height="9" tilewidth="1" tileheight="1"/>'},
            "quick battle cannot",
        ),
        ({"adventures/a/a.toml": "title = 1"}, "adventures/a"),
        ({"agent-rules/standard/a.toml": ""}, "agent-rules/standard"),
        ({"notes.txt": ""}, "is not a pack"),
    ],
)
def test_a_broken_mod_is_left_out_whole_and_the_rest_play_on(files, reason):
    installed("a", RAIDERS)
    broken = installed("b", files if "notes.txt" in files else files | {"factions/b.toml": FACTION})
    library = library_of(wanted_mods())
    assert ("raiders" in library.factions, "b" in library.factions) == (True, False)
    assert reason in library.left_out[broken][0].brief


def test_a_mod_that_trips_a_bug_in_the_game_is_left_out_too(monkeypatch):
    source = installed("a", RAIDERS)
    monkeypatch.setattr("game.battle.content.fleet_design.designed_fleet", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in library_of(wanted_mods()).left_out[source][0].cause


def test_a_mod_may_build_on_a_later_one():
    installed("a", {"scenarios/raid.toml": SCENARIO})
    write_zip(mods_folder() / "z.zip", RAIDERS)
    assert states() == {"a": "on", "z.zip": "on"}
    switch_mod(mods_folder() / "z.zip", on=False)
    assert states() == {"a": "broken", "z.zip": "off"}


def test_a_mod_that_builds_on_an_earlier_one_keeps_its_place():
    installed("a", RAIDERS)
    installed("b", {"scenarios/raid.toml": SCENARIO})
    installed("c", {"factions/others.toml": FACTION})
    assert [pack.source.name for pack in library_of(wanted_mods()).mods] == ["a", "b", "c"]


def test_a_given_mod_stands_in_for_its_installed_copy(tmp_path):
    installed("raiders", RAIDERS)
    given = write_pack(tmp_path / "Raiders", RAIDERS)
    assert states(given) == {"raiders": "off", "Raiders": "on"}


def test_a_fleet_waits_for_its_mod_to_come_back():
    source = installed("raiders", RAIDERS)
    fleet = library_of(wanted_mods()).fleet("raiders")
    save_fleet(fleet)
    kept = remove_mod(source)
    assert "back once that mod is on" in list_fleets(library_of(wanted_mods()))[0].problem
    kept.rename(source)
    assert list_fleets(library_of(wanted_mods()))[0].fleet == fleet


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_each_factions_fleet_is_designed_once_however_many_mods_follow(monkeypatch):
    designs = counted(monkeypatch, fleet_design, "designed_fleet")
    for number in range(6):
        installed(f"m{number}", {f"factions/f{number}.toml": FACTION})
    assert list(library_of(wanted_mods()).fleets)[-6:] == [f"f{number}" for number in range(6)]
    assert len(designs) == 6


def test_a_designed_fleet_has_the_classes_of_the_mods_that_it_requires():
    installed("a", RAIDERS | {"pack.toml": 'requires = ["b"]'})
    installed("b", {"classes/c.toml": 'die = 7\nname = "Sloop"\nmove = 5\nrange = 6\nradius = 0.6'})
    assert 7 in {ship.spec.die for ship in library_of(wanted_mods()).fleet("raiders").ships}


def test_a_chain_of_mods_that_each_build_on_the_next_costs_one_try_each(monkeypatch):
    tries = counted(monkeypatch, validation, "sound_library")
    for number in range(6):
        scenario = SCENARIO.replace("raiders", f"f{min(number + 1, 5)}")
        installed(f"m{number}", {f"factions/f{number}.toml": FACTION, f"scenarios/s{number}.toml": scenario})
    lost = installed("lost", {"scenarios/lost.toml": SCENARIO})
    library = library_of(wanted_mods())
    assert [pack.source.name for pack in library.mods] == ["m5", "m4", "m3", "m2", "m1", "m0"]
    assert list(library.left_out) == [lost]
    assert "unknown faction `raiders`" in library.left_out[lost][0].cause
    assert len(tries) == 7
