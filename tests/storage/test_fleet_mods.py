"""A fleet names the mod that it has lost."""

import shutil

import pytest

from game.battle.content.fleet import Fleet, FleetShip
from game.core.errors import ContentError
from game.library.pack import base_pack, open_pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.storage.fleet_mods import mods_used
from game.storage.fleets import import_fleet, list_fleets, save_fleet
from game.storage.mods import install_mod, mods_folder, remove_mod, switch_mod
from tests.packs.packs import CORVETTE, FACTION, write_pack

MOD = {
    "pack.toml": 'name = "Void Raiders"\nversion = "1.2"',
    "factions/raiders.toml": FACTION,
    "classes/corvette.toml": CORVETTE,
}
NEXT = {"pack.toml": 'name = "Void Raiders"\nversion = "2"', "factions/reavers.toml": FACTION}
OF_ITS_FACTION = Fleet(name="Raid", faction="raiders", ships=[FleetShip(name="A", spec="d6")])
OF_ITS_CLASS = Fleet(name="Raid", faction="kyklos", ships=[FleetShip(name="A", spec="d5")])


@pytest.fixture
def mod():
    write_pack(mods_folder() / "other", {"factions/other.toml": FACTION})
    return write_pack(mods_folder() / "void", MOD)


def in_play():
    return library_of(wanted_mods())


def update(mod):
    install_mod(open_pack(write_pack(mod.parents[2] / "download" / "void", NEXT)), "void")


def remove_twice(mod):
    remove_mod(mod)
    remove_mod(write_pack(mod, MOD))


@pytest.mark.parametrize("fleet", [OF_ITS_FACTION, OF_ITS_CLASS], ids=["faction", "class"])
@pytest.mark.parametrize("is_noted", [True, False], ids=["noted", "first-release"])
@pytest.mark.parametrize(
    ("happen", "fate"),
    [
        (lambda mod: switch_mod(mod, on=False), "is switched off. The fleet is back once that mod is on"),
        (remove_mod, "was removed. The fleet is back once that mod is on"),
        (remove_twice, "was removed. The fleet is back once that mod is on"),
        (
            lambda mod: write_pack(mod, {"fleets/x.toml": "?"}),
            "is broken. The fleet is back once that mod is on",
        ),
        (update, "is now version 2"),
    ],
)
def test_the_mod_is_named_with_what_became_of_it(mod, fleet, is_noted, happen, fate):
    save_fleet(fleet, mods_used(fleet, in_play()) if is_noted else ())
    happen(mod)
    (listed,) = list_fleets(in_play())
    assert (listed.fleet, listed.to_mend) == (None, fleet)
    assert listed.problem == f"Built with the mod Void Raiders 1.2, which {fate}."


def test_a_friends_fleet_names_a_mod_that_was_never_here(mod, tmp_path):
    gift = save_fleet(OF_ITS_CLASS, mods_used(OF_ITS_CLASS, in_play())).rename(tmp_path / "gift.toml")
    shutil.rmtree(mod)
    import_fleet(gift, in_play())
    assert "Void Raiders 1.2, which is not installed" in list_fleets(in_play())[0].problem


def test_only_a_fleet_that_needs_a_mod_has_the_second_format(mod):
    library = in_play()
    plain, modded = (
        save_fleet(each, mods_used(each, library)) for each in (library.fleet("kyklos"), OF_ITS_CLASS)
    )
    assert plain.read_text(encoding="utf-8").startswith("format = 1\n")
    assert "mods" not in plain.read_text(encoding="utf-8")
    text = modded.read_text(encoding="utf-8")
    assert text.startswith("format = 2\n")
    assert text.endswith('mods = [\n  { id = "void", name = "Void Raiders", version = "1.2" },\n]\n')
    modded.write_text(text.replace("format = 2", "format = 4"), encoding="utf-8")
    with pytest.raises(ContentError, match="newer version"):
        library.read_fleet(modded)


def test_in_play_and_so_in_a_save_a_fleet_is_as_the_first_release_had_it(mod):
    fleet = in_play().read_fleet(save_fleet(OF_ITS_CLASS, mods_used(OF_ITS_CLASS, in_play())))
    assert fleet == OF_ITS_CLASS
    assert (fleet.format, set(fleet.model_dump())) == (1, {"format", "name", "faction", "points", "ships"})


def test_another_mod_with_a_part_of_what_is_lacking_is_not_blamed(mod):
    switch_mod(write_pack(mods_folder() / "zed", {"factions/raiders.toml": FACTION}), on=False)
    switch_mod(mod, on=False)
    save_fleet(OF_ITS_CLASS.model_copy(update={"faction": "raiders"}))
    assert [each.id for each in list_fleets(in_play())[0].mods] == ["void"]


def test_a_mod_that_only_loosens_the_rules_is_noted():
    standard = base_pack().files["ruleset", "standard"].read_text(encoding="utf-8")
    write_pack(
        mods_folder() / "loose",
        {"rulesets/loose.toml": standard.replace('smallest_die = "d8"', 'smallest_die = "d6"')},
    )
    fleet = OF_ITS_CLASS.with_ships([FleetShip(name="A", spec="d6 carrier")])
    assert [each.id for each in mods_used(fleet, in_play())] == ["loose"]
