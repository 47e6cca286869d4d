import pytest

from game.session.base import Base
from game.storage.chains import progress_path
from game.ui.adventure.base.screen import BaseScreen
from game.ui.adventure.overlay.ending import EndingScreen
from game.ui.adventure.overlay.screen import AdventureScreen
from tests.chain.small_chain import played, small_library, staffed


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return small_library(tmp_path_factory.mktemp("chain"))


@pytest.fixture(autouse=True)
def _no_waiting(driver):
    driver.app.change_settings(content_notice_seen=True, animation="off")


def keys_to(driver, key):
    for _ in range(60):
        if driver.app.scene.gui.focus == key:
            return driver.key("return")
        driver.key("tab")
    raise AssertionError(f"the keyboard cannot reach {key}")


def test_a_new_player_reaches_the_debrief_by_keyboard_alone(driver, library):
    keys_to(driver, "Adventures")
    keys_to(driver, "Begin")
    driver.key("return")
    for key in ("sign Marek Halloran", "Draw stores", "gear taser", "Set out", "Go"):
        keys_to(driver, key)
    assert driver.adventure.controller.state.briefing.party[0].sheet.gear[-1] == "taser"
    driver.settle()
    driver.key("1")
    while not isinstance(driver.app.scene, EndingScreen):
        driver.settle()
        driver.key("return") if isinstance(driver.app.scene, AdventureScreen) else None
    assert "Carry straight on" not in [each.key for each in driver.app.scene.gui.controls]
    keys_to(driver, "Done")
    assert [page.title for page in driver.app.scene.briefing.pages] == ["For the record", "Back", "Two"]


def test_continue_finds_the_base_and_then_the_team_that_is_out(driver, library):
    staffed(library).note_briefed()
    driver.app.scene.resume()
    driver.press("Continue")
    assert isinstance(driver.app.scene, BaseScreen)
    driver.press("Stores", "Set out", "Go")
    driver.app.go_home()
    driver.press("Continue")
    assert isinstance(driver.app.scene, AdventureScreen)
    driver.app.go_home()
    driver.press("Adventures", "To the base", "Rejoin the team")
    assert isinstance(driver.app.scene, AdventureScreen)


def test_a_team_that_is_called_back_can_be_chosen_again(driver, library):
    staffed(library).set_out()
    driver.press("Adventures", "To the base", "Call them back", "Call them back", "Draw stores")
    assert Base(library, "night").save_under_way() is None


def test_the_infirmary_takes_a_scarred_agent_off_the_team(driver, library):
    played(library, base := staffed(library), "blast")
    driver.press("Adventures", "To the base")
    driver.key("4")
    driver.press(f"case {base.roster[0].id}", "Send to treatment")
    assert [each.sheet.name for each in driver.app.scene.base.team] == ["Noor Vasconcelos"]


def test_damaged_progress_is_reported_and_can_be_set_aside(driver, library):
    staffed(library)
    progress_path("night").write_text("run = [", encoding="utf-8")
    driver.press("Adventures")
    assert "night.toml" in driver.app.scene.chain.problem
    driver.press("Begin again", "Begin again")
    assert len(driver.app.scene.base.roster) == 2


def test_the_list_puts_a_chains_operations_under_it(driver):
    driver.press("Adventures")
    assert [each.id for each in driver.app.scene.covers][:4] == ["night", "first", "second", "initiation"]


def test_a_recruit_who_signs_stays_under_the_pointer(driver):
    driver.press("Adventures", "Begin", "Team")
    row = driver.control("sign Dalia Marchetti").rect
    driver.press("sign Dalia Marchetti")
    assert driver.control(f"pick {driver.app.scene.base.team[0].id}").rect == row
