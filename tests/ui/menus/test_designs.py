from game.battle.content.fleet import Fleet
from game.storage.mods import mods_folder
from game.ui.menus.fleet_builder import FleetBuilder
from tests.packs.packs import FACTION, WITH_DESIGNS, write_pack


def builder_for(driver, faction, files):
    write_pack(mods_folder() / "raiders", WITH_DESIGNS | files)
    driver.app.mods.reload()
    driver.app.push(FleetBuilder(driver.app, Fleet(name="F", faction=faction), None))
    return driver.app.scene


def test_a_fleet_takes_one_hero_whose_name_comes_and_goes_with_it(driver):
    builder = builder_for(driver, "kyklos", {})
    driver.press("Add", "design unanswered", "Add", "design unanswered")
    assert [(ship.name == "Unanswered", ship.spec.design_id) for ship in builder.fleet.ships] == [
        (True, "unanswered"),
        (False, ""),
    ]
    driver.press("ship 0", "d6")
    first = builder.fleet.ships[0]
    assert (str(first.spec), first.name == "Unanswered") == ("d6 elite", False)


def test_another_factions_design_is_mended_and_no_mod_is_blamed(driver):
    builder = builder_for(driver, "raiders", {})
    driver.press("Add", "design corsair", "Faction left")
    assert builder._cause == "This faction does not build all of these ships."
    driver.press("Mend all", "Mend them")
    assert [str(ship.spec) for ship in builder.fleet.ships] == ["d8 elite ram"]


def test_a_faction_of_designs_only_is_offered_no_plain_hull(driver):
    builder = builder_for(driver, "raiders", {"factions/raiders.toml": f"designs_only = true\n{FACTION}"})
    driver.press("Add", "Fill the rest", "Save")
    assert len(builder.fleet.ships) > 5
    assert all(ship.spec.design for ship in builder.fleet.ships)
    assert builder.unsaved is None


def test_the_builder_follows_a_change_to_a_design(driver):
    builder = builder_for(driver, "raiders", {})
    driver.press("Add", "design corsair", "Save")
    changed = WITH_DESIGNS["designs/corsair.toml"].replace("d8", "d10")
    write_pack(mods_folder() / "raiders", {"designs/corsair.toml": changed})
    driver.wait(1.1)  # the first look after saving is at the fleet
    assert (builder.fleet.ships[0].spec.die, builder.unsaved) == (10, None)
