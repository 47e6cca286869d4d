"""The editors, when a file or a mod changes beneath them."""

import pygame
import pytest

from game.adventure.roster.record import AgentRecord
from game.library.library import Library
from game.session.record_adventure import record_ending
from game.storage.agents import list_agents, save_agent
from game.storage.fleets import fleets_folder, list_fleets, read_fleet_file
from game.storage.mods import mods_folder, remove_mod
from game.storage.settings import load_settings, update_settings
from game.ui.adventure.roster.screen import RosterScreen
from game.ui.menus.builder_lesson import LessonBuilder
from game.ui.menus.fleets import FleetList
from tests.packs.packs import CORVETTE, FACTION, write_pack
from tests.session.test_record_adventure import finished
from tests.storage.test_updating import FLEET, retype

MODDED = """format = 2
name = "Raid"
faction = "raiders"
ships = [
  { name = "Slab", spec = "d9 elite carrier" },  # the pride of the fleet
  { name = "Tub", spec = "d4 carrier" },
  { name = "Wren", spec = "d4", aboard = "Tub" },
  { name = "Plain", spec = "d6" },
]
mods = [{ id = "void", name = "Void Raiders" }]
"""


def opened(driver, text):
    path = write_pack(fleets_folder(), {"a.toml": text}) / "a.toml"
    driver.press("Fleet builder", "fleet a.toml")
    return path


@pytest.fixture
def agent(driver, library, monkeypatch):
    """Open in the editor, and renamed there."""
    monkeypatch.setattr("game.ui.adventure.roster.pictures._faces.get", lambda _: pygame.Surface((1, 1)))
    rules = library.catalog.rulebook()
    path = save_agent(AgentRecord.fresh(rules.builds["field-operative"], rules))
    driver.app.push(RosterScreen(driver.app))
    driver.press("Edit", "Name")
    driver.type("Ada")
    return path


@pytest.mark.parametrize("fate", [None, "death"])
def test_saving_the_editor_keeps_the_result_of_an_adventure_that_ended_elsewhere(driver, agent, fate):
    record_ending(finished(list_agents()[0].agent_record.recruit, lose_sanity=30, fate=fate), "game")
    back = list_agents()[0].agent_record
    assert (len(back.record), back.sanity < 50) == (1, True)
    driver.press("Save agent")
    renamed = back.model_copy(update={"sheet": back.sheet.model_copy(update={"name": "Ada"})})
    assert [each.agent_record for each in list_agents()] == [renamed]
    assert isinstance(driver.app.scene, RosterScreen)


@pytest.mark.parametrize("way_out", [("Save agent",), ("Back", "Save it")])
def test_an_agents_conflict_is_read_before_the_editor_closes(driver, agent, way_out):
    retype(agent, list_agents()[0].agent_record.sheet.name, "Bea")
    driver.press(*way_out)
    assert "Your version is saved as Ada (copy), in ada-copy.toml." in driver.app.scene.text
    driver.press("OK")
    assert [each.agent_record.sheet.name for each in driver.app.scene.listed] == ["Ada (copy)", "Bea"]


def test_a_fleets_conflict_is_read_before_the_window_closes(driver, library):
    path = opened(driver, FLEET)
    driver.press("ship 2", "d8")
    retype(path, "d6", "d12")
    driver.post(pygame.QUIT)
    driver.press("Save it")
    assert driver.app.running
    assert "Your version is saved as Picket (copy)" in driver.app.scene.text
    driver.press("OK")
    assert not driver.app.running
    assert [each.fleet.ships[2].spec.die for each in list_fleets(library)] == [12, 8]
    assert "# the flagship" in list_fleets(library)[1].path.read_text(encoding="utf-8")


def test_the_builder_goes_on_from_the_merged_fleet(driver):
    path = opened(driver, FLEET)
    driver.press("ship 2", "d8")
    retype(path, "Picket", "Pike")
    driver.wait(0.6)
    driver.press("Save")
    driver.app.scene.undo()
    driver.press("d12", "Save")
    assert path.read_text(encoding="utf-8") == FLEET.replace("Picket", "Pike").replace("d6", "d12")


def test_a_fleet_whose_mod_is_gone_opens_whole_and_loses_nothing_to_other_edits(driver):
    path = opened(driver, MODDED)
    driver.wait(0.6)
    assert (driver.app.scene.fleet, driver.app.scene.unsaved) == (read_fleet_file(path).fleet, None)
    driver.press("ship 1", "ship 2", "ship 3", "Ram", "Copy", "Remove", "Points right", "Points left", "Save")
    assert path.read_text(encoding="utf-8") == MODDED.replace('"d6"', '"d6 ram"')


def test_a_fleet_is_mended_and_can_then_be_fielded(driver, library):
    path = opened(driver, MODDED)
    driver.press("Faction right", "Mend all")
    assert driver.app.scene.text.splitlines() == [
        "Slab, a d9 elite carrier, becomes a d8 elite carrier.",
        "Tub, a d4 carrier, becomes a d4.",
        "Wren starts on the table, not aboard Tub.",
    ]
    driver.press("Mend them", "Save", "Back")
    assert isinstance(driver.app.scene, FleetList)
    assert [ship.name for ship in Library().read_fleet(path).ships] == ["Slab", "Tub", "Wren", "Plain"]
    text = path.read_text(encoding="utf-8")
    assert (text.startswith("format = 1"), "mods" in text, "# the pride" in text) == (True, False, True)


def test_an_edit_that_unloads_another_ship_says_so(driver):
    opened(driver, MODDED)
    driver.press("ship 1", "Carrier")
    assert driver.app.toast_text == "Wren can no longer be carried, and will start on the table."


def test_a_mod_that_goes_while_the_builder_is_open_is_still_noted(driver):
    mod = write_pack(mods_folder() / "void", {"factions/raiders.toml": FACTION, "classes/c.toml": CORVETTE})
    driver.app.mods.reload()
    driver.press("Fleet builder", "shelf None", "stock raiders", "d5")
    remove_mod(mod).rename(mod.with_name(".gone"))
    driver.wait(0.6)
    driver.press("Save")
    assert "the mod void, which is not installed" in list_fleets(driver.app.library)[0].problem


def test_a_conflict_met_by_the_save_key_is_reported_and_the_copy_stays_open(driver, library):
    path = opened(driver, FLEET)
    driver.press("ship 2", "d8")
    retype(path, "d6", "d12")
    driver.app.scene.act("save")
    driver.press("OK", "d10", "Save")
    assert [each.fleet.ships[2].spec.die for each in list_fleets(library)] == [12, 10]


@pytest.mark.parametrize(
    ("key", "bound"), [("f6", {"undo": "f5", "fire": "f6"}), ("f5", {"undo": "f", "fire": "f5"})]
)
def test_rebinding_a_key_keeps_what_another_window_rebound(driver, key, bound):
    update_settings({"keys": {"undo": "f5"}})
    driver.press("Settings", "key fire")
    driver.key(key)
    assert load_settings().keys == driver.app.settings.keys
    assert driver.app.settings.keys.items() >= bound.items()


def test_a_lessons_builder_has_the_games_own_classes_whatever_mods_come_and_go(driver):
    mod = write_pack(mods_folder() / "void", {"classes/c.toml": CORVETTE})
    driver.app.mods.reload()
    lesson = next(each for each in driver.app.library.scenarios.values() if each.builder)
    driver.app.push(LessonBuilder(driver.app, lesson))
    driver.press("Add", "d8")
    with pytest.raises(LookupError):
        driver.press("d5")
    remove_mod(mod)
    driver.wait(0.6)
    driver.press("Add", "design unanswered")
    assert [ship.spec.die for ship in driver.app.scene.fleet.ships] == [8, 8]
