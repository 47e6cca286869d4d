import pytest

from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.storage.fleets import list_fleets, save_fleet
from game.ui.menus.seats import named_for_factions
from tests.packs.packs import FACTION, write_pack

pytestmark = pytest.mark.usefixtures("fixed_dice")


def setup_of(driver):
    return driver.battle.session.battle.setup


def has_control(driver, key):
    driver.app.draw()
    return key in [control.key for control in driver.app.scene.gui.controls]


def test_a_clash_against_the_captain_is_two_clicks_away(driver, library):
    driver.press("Quick battle", "Start battle")
    assert setup_of(driver) == named_for_factions(
        scenario_setup(library, library.scenario("clash")).with_computer(2, "captain")
    )


def test_the_first_clash_is_against_the_cadet(driver, library):
    driver.app.open.first_clash()
    assert setup_of(driver) == named_for_factions(
        scenario_setup(library, library.scenario("clash")).with_computer(2, "cadet")
    )


def test_a_named_fleet_and_a_map_reach_the_battle_and_last_to_the_next(driver, library):
    clash = library.scenario("clash")
    named = list(library.named_fleets(library.faction("cygnan"), clash).values())[2]
    driver.press("Quick battle", "1 cygnan", "1 fleet 3", "Map right", "Start battle")
    first = setup_of(driver)
    assert first.seat(1).fleet.ships == named.ships
    assert first.table != library.table(clash.map)
    driver.app.go_home()
    driver.press("Quick battle", "battle skirmish", "battle clash", "Start battle")
    assert setup_of(driver) == first


def test_a_skirmish_is_at_fair_points_until_that_is_switched_off(driver, library):
    driver.press("Quick battle", "battle skirmish", "1 cygnan")
    draft = driver.app.scene.draft
    assert draft.review().limits == [seat.faction.points_for(200) for seat in draft.seats] != [200, 200]
    driver.press("Fair start", "Start battle")
    setup = setup_of(driver)
    assert (setup.points, setup.rounds, setup.ruleset.options.alternates) == (200, 8, False)


def test_an_own_fleet_is_offered_only_where_it_fits(driver, library):
    save_fleet(mine := library.fleet("cygnan"))
    driver.press("Quick battle")
    assert not has_control(driver, "1 fleet 4")
    driver.press("battle skirmish", "1 fleet 2", "Start battle")
    assert setup_of(driver).seat(1).fleet.ships == mine.ships
    driver.app.go_home()
    driver.press("Quick battle", "battle clash")
    assert driver.control("Start battle").enabled


def test_a_fleet_is_built_for_a_clash_and_fielded(driver, library):
    points = library.scenario("clash").points
    driver.press("Fleet builder", "New Clash fleet", "Fill the rest", "Save", "Back", "Back")
    driver.press("Quick battle", "1 fleet 4", "Start battle")
    fleet = setup_of(driver).seat(1).fleet
    assert fleet.name == "New fleet"
    assert 0.9 * points < fleet.cost(library.ruleset()) <= points


def test_a_copy_of_a_named_fleet_stays_saved(driver, library):
    driver.press("Fleet builder", "shelf clash", "stock asenite-clash", "Save")
    driver.wait(1)
    assert not driver.control("Save").enabled and not driver.control("Undo").enabled
    assert [each.fleet for each in list_fleets(library)] == [library.fleet("asenite-clash").players_copy]


def test_an_own_fleet_leaves_the_list_with_its_mod(driver, library, tmp_path):
    modded = Library([write_pack(tmp_path / "mod", {"factions/raiders.toml": FACTION})])
    driver.app.use_library(modded)
    save_fleet(library.fleet("kyklos").model_copy(update={"faction": "raiders"}))
    driver.press("Quick battle", "battle skirmish", "1 fleet 2")
    driver.app.use_library(library)
    assert not has_control(driver, "1 fleet 2")
    assert driver.control("Start battle").enabled
