"""A hero whose file's name is not its own, in a row that gives no name."""

from game.library.library import Library
from game.storage.fleets import fleets_folder, list_fleets, save_edited_fleet
from tests.packs.packs import FACTION, design, write_pack

FLEET = """name = "Pack"
faction = "raiders"
ships = [{ design = "hero-1" }, { name = "Gnat", spec = "d4", aboard = "Hero 1" }]
"""
NAMED = [("The Long Grudge", None), ("Gnat", "The Long Grudge")]


def names(fleet):
    return [(ship.name, ship.aboard) for ship in fleet.ships]


def test_it_has_its_own_name_and_keeps_its_cargo_in_a_pack_and_in_the_builder(tmp_path):
    hero = design("The Long Grudge", more='unique = true\ntraits = ["carrier"]')
    files = {"factions/raiders.toml": FACTION, "designs/hero-1.toml": hero, "fleets/raiders.toml": FLEET}
    library = Library([write_pack(tmp_path / "pack", files)])
    assert names(library.fleet("raiders")) == NAMED

    write_pack(fleets_folder(), {"pack.toml": FLEET})
    [listed] = list_fleets(library)
    assert names(listed.fleet) == names(library.read_fleet(listed.path)) == NAMED
    saved = save_edited_fleet(
        listed.path, listed.fleet, listed.fleet.with_ships(listed.fleet.ships[:1]), lambda _: ()
    )
    assert (saved.path, saved.notice, names(saved.contents)) == (listed.path, "", NAMED[:1])
