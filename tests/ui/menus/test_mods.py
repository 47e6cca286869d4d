import pygame
import pytest

from game.library.library import Library
from game.storage.fleets import fleets_folder
from game.storage.mods import mods_folder
from game.ui.launch import run_guarded
from game.ui.menus.main_menu import MainMenu
from game.ui.shell.mod_messages import report_mods
from tests.packs.packs import CORVETTE, FACTION, write_pack, write_zip

RAIDERS = {"factions/raiders.toml": FACTION}
RENAMED = {"factions/raiders.toml": FACTION.replace("Zoë's Raiders", "Reavers")}


@pytest.fixture(scope="module")
def library():
    return Library()


def save(driver, files):
    write_pack(mods_folder() / "raiders", files)
    driver.wait(0.6)


def test_a_dropped_zip_is_installed_switched_off_and_on_and_removed(driver, tmp_path, home):
    app = driver.app
    driver.press("Quick battle")
    driver.post(pygame.DROPFILE, file=str(write_zip(tmp_path / "raiders.zip", RAIDERS)))
    driver.press("Back", "1 raiders", "battle skirmish")
    draft = app.scene.draft
    assert draft.setup().seat(1).fleet.name == "Zoë's Raiders fleet"
    driver.press("Back", "Mods", "Use this mod")
    assert "raiders" not in (*app.library.factions, draft.setup().seat(1).faction.id)
    driver.press("Use this mod")
    assert "raiders" in app.library.factions
    driver.press("Remove", "Remove it")
    assert (app.scene.mods, "raiders" in app.library.factions) == ([], False)
    assert (home / "removed-mods/raiders/factions/raiders.toml").read_text("utf-8") == FACTION


def test_a_dropped_zip_that_is_broken_is_refused_with_its_reason(driver, tmp_path):
    driver.post(pygame.DROPFILE, file=str(write_zip(tmp_path / "a.zip", {"factions/a.toml": "nmae = 'A'"})))
    assert "a.toml:1: unknown key `nmae`" in driver.app.scene.text
    assert not mods_folder().exists()


def test_the_guide_follows_each_save_and_outlasts_a_bad_one(driver):
    app = driver.app
    driver.press("Factions")
    save(driver, RAIDERS)
    assert app.scene.faction.name == "Zoë's Raiders"
    assert not app.scene.poll()
    save(driver, {"factions/raiders.toml": "name = 3"})
    driver.look()
    assert (app.scene.faction.name, app.mods.problems[0].key) == ("Zoë's Raiders", ("name",))
    save(driver, RENAMED)
    assert (app.scene.faction.name, app.mods.problems) == ("Reavers", [])
    save(driver, {"factions/raiders.toml": "name = 4"})
    driver.press("Back", "Mods")
    driver.wait(0.6)
    assert (app.scene.mods[0].state, "raiders" in app.library.factions) == ("broken", False)


def test_the_builder_gains_a_class_and_keeps_its_work_when_the_mod_goes(driver):
    save(driver, RAIDERS)
    driver.press("Fleet builder", "shelf None", "stock raiders")
    builder = driver.app.scene
    save(driver, {"classes/corvette.toml": CORVETTE})
    assert 5 in {ship.spec.die for ship in builder.fleet.ships}
    driver.press("d5")
    edited = builder.fleet
    assert edited.ships[0].spec.die == 5
    (mods_folder() / "raiders").rename(mods_folder() / ".gone")
    driver.wait(0.6)
    driver.look()
    assert ("raiders" in driver.app.library.factions, builder.fleet) == (False, edited)
    driver.press("Save", "Back")
    driver.look()


def test_the_builder_follows_its_fleets_file_unless_that_would_lose_an_edit(driver):
    def written(name):
        write_pack(fleets_folder(), {"a.toml": f'name = "{name}"\nfaction = "kyklos"'})
        driver.wait(0.6)

    written("First")
    driver.press("Fleet builder", "fleet a.toml")
    written("The second")
    assert driver.app.scene.fleet.name == "The second"
    driver.press("Add")
    written("Third")
    assert (driver.app.scene.fleet.name, len(driver.app.scene.fleet.ships)) == ("The second", 1)


def test_the_window_opens_with_word_of_a_broken_mod(driver):
    save(driver, {"factions/raiders.toml": "name = 3"})
    report_mods(driver.app)
    assert driver.app.scene.text.startswith("raiders: factions/raiders.toml:1: name")
    driver.press("Mods")
    assert driver.app.scene.mods[0].state == "broken"


def test_if_the_main_menu_fails_with_mods_on_it_goes_on_without_them(driver, monkeypatch):
    app = driver.app
    save(driver, RAIDERS)
    monkeypatch.setattr(app, "run", lambda: 1 / 0 if app.library.mods else None)
    run_guarded(app)
    assert isinstance(app.scenes[0], MainMenu)
    assert (app.library.mods, list(app.library.left_out)) == ([], [mods_folder() / "raiders"])
