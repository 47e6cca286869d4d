"""Making a scenario with the mouse and the keyboard."""

from random import Random

import pygame
import pytest
from screen_tour import scenario_editor as tour
from screen_tour.screens import SCREENS

from game.core.paths import data_root
from game.library.pack import open_pack
from game.modding.checking import check_pack
from game.storage.mods import install_mod, mods_folder
from game.ui.battle.editor.screen import ScenarioEditor
from game.ui.menus.scenarios import ScenarioList
from tests.ui.test_every_screen import check_layout, fumble

pytestmark = pytest.mark.usefixtures("no_ground")


def draft_in(driver):
    return tour.editor_of(driver).editing.draft


def test_from_an_empty_table_to_the_battle_that_was_set_up(driver):
    tour.scenario_saving(driver)
    wanted = draft_in(driver).setup()
    driver.press("Save", "Keep editing", "Back")
    assert isinstance(driver.app.scene, ScenarioList)
    driver.press("Start battle")
    setup = driver.battle.session.battle.setup
    assert setup.model_copy(update={"script": None}) == wanted.model_copy(update={"script": None})
    assert setup.script.triggers == wanted.script.triggers
    assert [goal.kind for goal in setup.objectives] == ["hold", "capture", "reach"]
    assert setup.briefing.endswith("has not come back. Reach the beacon.")
    assert check_pack(mods_folder() / "my-scenarios", [], 1).problems == []


def test_dragging_moves_resizes_and_turns_and_each_is_undone_whole(driver):
    tour.scenario_terrain(driver)
    before, editor = draft_in(driver), tour.editor_of(driver)
    tour.drag_on_table(driver, (17, 13), (20, 18))
    tour.drag_on_table(driver, (18, 17), (16, 15))
    station = draft_in(driver).scenario.table.terrain[0]
    assert (*station.at, *station.size) == pytest.approx((20, 18, 8, 6), abs=0.21)
    tour.drag_on_table(driver, (4, 10), (8, 5))
    grip = 8 + before.radius(1, before.ships_of(1)[0].spec) + 22 / editor.table.camera.zoom
    tour.drag_on_table(driver, (grip, 5), (8, 15))
    ship = draft_in(driver).ships_of(1)[0]
    assert (*ship.at, ship.heading) == pytest.approx((8, 5, 90), abs=0.11)
    driver.key("delete")
    assert len(draft_in(driver).ships_of(1)) == 1
    driver.press(*["Undo"] * 5)
    assert draft_in(driver).scenario == before.scenario


def test_the_keyboard_alone_puts_a_ship_down_and_moves_it(driver):
    tour.empty_scenario(driver)
    while driver.app.scene.gui.focus != "Table":
        driver.key("tab")
    driver.key("left", "left", "return", "return", "down")
    assert [ship.at for ship in draft_in(driver).ships_of(1)] == [(17, 12.5)]


def test_a_briefing_wraps_and_is_changed_in_the_middle(driver):
    tour.scenario_story(driver)
    driver.press("Briefing")
    driver.app.draw()
    driver.key("home", "down")
    driver.type("NOW ")
    briefing = draft_in(driver).scenario.briefing
    assert 30 < briefing.index(" NOW ") < 70


def test_saving_again_asks_and_leaving_waits_for_the_save(driver):
    tour.scenario_saving(driver)
    driver.press(
        "Save", "Keep editing", "Goals", "Rounds right", "Back", "Save it", "Save", "Cancel", "Cancel"
    )
    assert isinstance(driver.app.scene, ScenarioEditor)
    assert driver.app.library.scenario("my-scenario").victory.rounds == 8
    driver.press("Back", "Save it", "Save", "Replace it")
    assert isinstance(driver.app.scene, ScenarioList)
    driver.press("Edit")
    assert draft_in(driver).scenario.victory.rounds == 9


def test_the_referee_saves_the_position_and_plays_it(driver):
    SCREENS["referee"](driver)
    driver.tap((10, 28))
    before = driver.battle.session.battle.state
    driver.press("Save as scenario", "Save as scenario", "Save", "Play it")
    state = driver.battle.session.battle.state
    assert (state.setup.title, state.setup.table) == ("My scenario", before.setup.table)
    assert sorted(ship.spec.die for ship in state.ships) == sorted(
        s.spec.die for s in before.ships if s.in_play
    )


@pytest.mark.parametrize("seed", range(2))
def test_fumbling_in_the_editor_leaves_a_draft_that_reads(driver, seed):
    tour.scenario_arrivals(driver)
    editor, chance = tour.editor_of(driver), Random(seed)
    for _ in range(120):
        driver.app.return_to(editor)
        check_layout(driver)
        keys = [each for each in editor.gui.controls if each.key not in ("Back", "Save as scenario", "Undo")]
        if chance.random() < 0.7 and not editor.gui.editor:
            driver.press(chance.choice([each for each in keys if "scrollbar" not in each.key]).key)
        elif chance.random() < 0.5:
            tour.drag_on_table(driver, *((chance.uniform(0, 36), chance.uniform(0, 24)) for _ in range(2)))
        else:
            fumble(driver, chance)
        driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
        if editor not in driver.app.scenes:
            driver.app.push(editor)
        assert editor.editing.draft.as_read().name


def test_a_mods_designs_and_painted_map_come_through_the_referees_position(driver):
    install_mod(open_pack(data_root() / "docs" / "lantern-deep"), "lantern-deep")
    driver.app.mods.reload()
    pack = driver.app.library.mods[0]
    driver.app.open.scenario(next(iter(pack.scenarios.values())), 1)
    driver.settle()
    driver.press("Begin")
    driver.settle()
    driver.press("Menu", "Referee mode")
    check_layout(driver)
    before = driver.battle.session.battle.state
    driver.press("Save as scenario", "Terrain", "Ships")
    check_layout(driver)
    driver.press("Save as scenario", "Save", "Play it")
    state = driver.battle.session.battle.state
    assert state.setup.table.painting
    assert (state.setup.title, state.setup.table) == ("My scenario", before.setup.table)
    assert [ship.spec for ship in state.ships] == [ship.spec for ship in before.ships]
    assert driver.app.library.mods[1].about.requires == ("lantern-deep",)
