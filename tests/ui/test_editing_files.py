"""The editors, when a file or a mod changes beneath them."""

import pygame
import pytest

from game.content.library import Library
from game.play.aftermath import record_aftermath
from game.storage.agents import Dossier, list_agents, save_agent
from game.storage.fleets import fleets_folder, list_fleets, read_fleet_file
from game.storage.mods import mods_folder, remove_mod
from game.storage.settings import load_settings, update_settings
from game.ui.barracks.roster import Roster
from game.ui.lessons.builder import LessonBuilder
from game.ui.menus.fleets import FleetList
from tests.content.packs import CORVETTE, FACTION, write_pack
from tests.play.test_aftermath import finished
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


def opened(hands, text):
    path = write_pack(fleets_folder(), {"a.toml": text}) / "a.toml"
    hands.press("Fleet builder", "fleet a.toml")
    return path


@pytest.fixture
def agent(hands, library, monkeypatch):
    """Open in the editor, and renamed there."""
    monkeypatch.setattr("game.ui.barracks.pictures._faces.get", lambda _: pygame.Surface((1, 1)))
    rules = library.archive.rulebook()
    path = save_agent(Dossier.fresh(rules.builds["field-operative"], rules))
    hands.app.push(Roster(hands.app))
    hands.press("Edit", "Name")
    hands.type("Ada")
    return path


@pytest.mark.parametrize("fate", [None, "death"])
def test_saving_the_editor_keeps_the_result_of_an_adventure_that_ended_elsewhere(hands, agent, fate):
    record_aftermath(finished(list_agents()[0].dossier.recruit, lose_sanity=30, fate=fate), "game")
    back = list_agents()[0].dossier
    assert (len(back.record), back.sanity < 50) == (1, True)
    hands.press("Save agent")
    renamed = back.model_copy(update={"sheet": back.sheet.model_copy(update={"name": "Ada"})})
    assert [each.dossier for each in list_agents()] == [renamed]
    assert isinstance(hands.app.scene, Roster)


@pytest.mark.parametrize("way_out", [("Save agent",), ("Back", "Save it")])
def test_an_agents_conflict_is_read_before_the_editor_closes(hands, agent, way_out):
    retype(agent, list_agents()[0].dossier.sheet.name, "Bea")
    hands.press(*way_out)
    assert "Your version is saved as Ada (copy), in ada-copy.toml." in hands.app.scene.text
    hands.press("OK")
    assert [each.dossier.sheet.name for each in hands.app.scene.shelved] == ["Ada (copy)", "Bea"]


def test_a_fleets_conflict_is_read_before_the_window_closes(hands, library):
    path = opened(hands, FLEET)
    hands.press("ship 2", "d8")
    retype(path, "d6", "d12")
    hands.post(pygame.QUIT)
    hands.press("Save it")
    assert hands.app.running
    assert "Your version is saved as Picket (copy)" in hands.app.scene.text
    hands.press("OK")
    assert not hands.app.running
    assert [each.fleet.ships[2].spec.die for each in list_fleets(library)] == [12, 8]
    assert "# the flagship" in list_fleets(library)[1].path.read_text(encoding="utf-8")


def test_the_builder_goes_on_from_the_merged_fleet(hands):
    path = opened(hands, FLEET)
    hands.press("ship 2", "d8")
    retype(path, "Picket", "Pike")
    hands.wait(0.6)
    hands.press("Save")
    hands.app.scene.undo()
    hands.press("d12", "Save")
    assert path.read_text(encoding="utf-8") == FLEET.replace("Picket", "Pike").replace("d6", "d12")


def test_a_fleet_whose_mod_is_gone_opens_whole_and_loses_nothing_to_other_edits(hands):
    path = opened(hands, MODDED)
    hands.wait(0.6)
    assert (hands.app.scene.fleet, hands.app.scene.unsaved) == (read_fleet_file(path).fleet, None)
    hands.press("ship 1", "ship 2", "ship 3", "Ram", "Copy", "Remove", "Points right", "Points left", "Save")
    assert path.read_text(encoding="utf-8") == MODDED.replace('"d6"', '"d6 ram"')


def test_a_fleet_is_mended_and_can_then_be_fielded(hands, library):
    path = opened(hands, MODDED)
    hands.press("Faction right", "Mend all")
    assert hands.app.scene.text.splitlines() == [
        "Slab, a d9 elite carrier, becomes a d8 elite carrier.",
        "Tub, a d4 carrier, becomes a d4.",
        "Wren starts on the table, not aboard Tub.",
    ]
    hands.press("Mend them", "Save", "Back")
    assert isinstance(hands.app.scene, FleetList)
    assert [ship.name for ship in Library().read_fleet(path).ships] == ["Slab", "Tub", "Wren", "Plain"]
    text = path.read_text(encoding="utf-8")
    assert (text.startswith("format = 1"), "mods" in text, "# the pride" in text) == (True, False, True)


def test_an_edit_that_unloads_another_ship_says_so(hands):
    opened(hands, MODDED)
    hands.press("ship 1", "Carrier")
    assert hands.app.toast_text == "Wren can no longer be carried, and will start on the table."


def test_a_mod_that_goes_while_the_builder_is_open_is_still_noted(hands):
    mod = write_pack(mods_folder() / "void", {"factions/raiders.toml": FACTION, "classes/c.toml": CORVETTE})
    hands.app.mods.reload()
    hands.press("Fleet builder", "stock raiders", "d5")
    remove_mod(mod).rename(mod.with_name(".gone"))
    hands.wait(0.6)
    hands.press("Save")
    assert "the mod void, which is not installed" in list_fleets(hands.app.library)[0].problem


def test_a_conflict_met_by_the_save_key_is_reported_and_the_copy_stays_open(hands, library):
    path = opened(hands, FLEET)
    hands.press("ship 2", "d8")
    retype(path, "d6", "d12")
    hands.app.scene.act("save")
    hands.press("OK", "d10", "Save")
    assert [each.fleet.ships[2].spec.die for each in list_fleets(library)] == [12, 10]


@pytest.mark.parametrize(
    ("key", "bound"), [("f6", {"undo": "f5", "fire": "f6"}), ("f5", {"undo": "f", "fire": "f5"})]
)
def test_rebinding_a_key_keeps_what_another_window_rebound(hands, key, bound):
    update_settings({"keys": {"undo": "f5"}})
    hands.press("Settings", "key fire")
    hands.key(key)
    assert load_settings().keys == hands.app.settings.keys
    assert hands.app.settings.keys.items() >= bound.items()


def test_a_lessons_builder_keeps_a_class_whose_mod_goes(hands):
    mod = write_pack(mods_folder() / "void", {"classes/c.toml": CORVETTE})
    hands.app.mods.reload()
    lesson = next(each for each in hands.app.library.scenarios.values() if each.builder)
    hands.app.push(LessonBuilder(hands.app, lesson))
    hands.press("Add", "d5")
    remove_mod(mod)
    hands.wait(0.6)
    hands.press("Add", "d5")
    assert [ship.spec.die for ship in hands.app.scene.fleet.ships] == [5, 5]
