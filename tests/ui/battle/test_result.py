import pytest
from screen_tour.screens import SCREENS

from game.battle.model.apply import replayed
from game.battle.model.commands import Concede
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.result import ResultScreen
from tests.ui.test_every_screen import check_layout

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def concede(driver, setup, player):
    session = Session.start(setup)
    session.send(Concede(player=player))
    driver.app.open.saved_game(session.save_as("Over"))
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScreen))
    return driver.app.scene


def choose_by_keyboard(driver, key):
    for _ in range(20):
        driver.key("tab")
        if driver.app.scene.gui.focus == key:
            return driver.key("return")
    raise AssertionError(f"Tab never reaches {key}")


def test_the_turning_points_replay_opens_just_before_it_and_then_plays_it(driver):
    SCREENS["clash-result"](driver)
    point, battle = driver.app.scene.story.turning_point, driver.battle.session.battle
    before = replayed(battle.setup, (event for step in battle.log.steps[: point.lead_in] for event in step))
    choose_by_keyboard(driver, "Watch the turning point")
    replay = driver.app.scene
    assert isinstance(replay, ReplayScreen) and replay.view.playback.state == before
    driver.app.draw()
    assert all(replay.view.camera.sees(ship.at) for ship in point.ships)
    start = replay.position
    driver.wait_until(lambda: replay.position > start)
    driver.press("Watch it again")
    assert replay.view.playback.state == before
    driver.key("escape")
    assert isinstance(driver.app.scene, ResultScreen)


def test_a_loser_reads_their_own_words_and_can_take_the_other_side(driver, library):
    setup = scenario_setup(library, library.scenario("long-night"))
    assert concede(driver, setup, 1).closings == {setup.seat(1).closing.loss: [1]}
    choose_by_keyboard(driver, "Swap sides")
    assert [seat.is_person for seat in driver.battle.session.battle.setup.seats] == [False, True]


def test_two_people_at_one_screen_each_read_their_words_however_long(driver, library):
    setup = scenario_setup(library, library.scenario("long-night")).with_computer(2, None)
    long = setup.seat(2).closing.model_copy(update={"win": "And so it went on. " * 200 + "The end."})
    result = concede(driver, setup.with_seat(2, closing=long, name="W" * 60), 1)
    assert result.closings == {setup.seat(1).closing.loss: [1], long.win: [2]}
    check_layout(driver)
    driver.key("page down")
    assert result.gui.scrolls["closing words"].offset > 0
