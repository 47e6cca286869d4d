"""From the first launch, through lesson one and the Clash lesson, to a Clash."""

import pytest
from screen_tour.lessons import follow_lesson, settle

from game.battle.model import events as ev
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.scoring import holds
from game.battle.scripting.lessons import current_step
from game.session.build_setup import scenario_setup
from game.storage.progress import achievements, progress_path, record_lesson
from game.ui.shell.first_steps import CLASH_LESSON

OFFERS = {"Start lesson one", "Learn to Clash", "Play a Clash"}

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def offers(driver):
    driver.app.draw()
    return OFFERS & {control.key for control in driver.app.scene.gui.controls}


def follow_to(driver, words):
    """The Clash lesson, until the step that says this begins."""
    lesson = driver.app.library.scenario(CLASH_LESSON)
    if len(driver.app.scenes) == 1:
        driver.app.change_settings(animation="off")
        driver.app.open.scenario(lesson)
    follow_lesson(driver, to_step=next(index for index, step in enumerate(lesson.steps) if words in step.say))
    return driver.battle.controller.state


def assert_is_a_clash_against_the_cadet(driver):
    setup = driver.battle.view.setup
    assert setup.title == driver.app.library.scenario("clash").name
    assert (setup.is_lesson, [seat.computer for seat in setup.seats]) == (False, [None, "cadet"])


def test_enter_leads_from_lesson_one_to_the_clash_lesson_and_on_to_a_clash(driver):
    driver.app.change_settings(animation="off")
    driver.press("Start lesson one")
    follow_lesson(driver)
    driver.key("return")
    follow_lesson(driver)
    assert achievements().lessons == ("lesson-moving", CLASH_LESSON)
    assert driver.control("Next lesson")
    assert driver.control("All lessons")
    driver.key("return")
    assert_is_a_clash_against_the_cadet(driver)


@pytest.mark.parametrize(
    ("stored", "offered"),
    [
        ("", {"Start lesson one"}),
        ('lessons = ["lesson-moving"]', {"Learn to Clash"}),
        ('lessons = ["lesson-moving", "lesson-elite", "lesson-fleet"]', {"Learn to Clash"}),
        ('lessons = ["lesson-clash"]', {"Play a Clash"}),
        ('lessons = ["lesson-moving"]\ndeclined_lessons = true', set()),
    ],
)
def test_the_main_menu_offers_only_the_next_step(launch, stored, offered):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    progress_path().write_text(stored)
    assert offers(launch()) == offered


def test_the_first_clash_is_offered_once(launch):
    record_lesson(CLASH_LESSON)
    driver = launch()
    driver.press("Play a Clash")
    assert_is_a_clash_against_the_cadet(driver)
    settle(driver)
    driver.press("Menu", "Concede", "Give up")
    assert offers(launch()) == set()


def test_the_lesson_plays_by_the_rules_of_a_clash(driver):
    library = driver.app.library
    lesson, clash = (scenario_setup(library, library.scenario(key)) for key in (CLASH_LESSON, "clash"))
    assert lesson.ruleset == clash.ruleset
    assert {each.count for each in holds(follow_to(driver, "In a Clash"))} == {
        each.count for each in clash.objectives if each.kind == "hold"
    }


def test_what_the_clash_lesson_says_is_what_happens(driver):
    def left_to_activate():
        return [len(waiting_ships(state, player)) for player in (1, 2)]

    def damaged():
        return {ship.name for ship in state.ships if ship.is_damaged}

    state = follow_to(driver, "same trick")
    assert damaged() == {"Shunt", "Meridian"}
    assert left_to_activate() == [2, 3]
    follow_to(driver, "a tie does nothing")
    assert state.named("Meridian").dice == 2
    follow_to(driver, "they have two")
    assert left_to_activate() == [1, 2]
    follow_to(driver, "As a round ends")
    scored = [
        (each.side, each.source) for each in driver.battle.session.battle.log if isinstance(each, ev.Scored)
    ]
    assert scored == [(1, "wreck"), (1, "zone")]
    follow_to(driver, "lower score goes first")
    assert (state.progress.order, left_to_activate()) == ((2, 1), [3, 2])
    follow_to(driver, "Graft is yours")
    assert state.named("Graft").player == 1
    assert left_to_activate()[1] > 0


def test_the_clash_lesson_refuses_a_stern_left_open_and_a_pass_left_out(driver):
    state = follow_to(driver, "Guard your own stern")
    step = current_step(state)
    driver.tap(state.named("Meridian").id, step.order.to)
    assert (current_step(state), driver.app.toast_text) == (step, "Not yet. It must end up facing Probe.")
    step = current_step(follow_to(driver, "they have two"))
    driver.key("e")
    driver.tap(state.named("Quorum").id, (5, 3))
    settle(driver)
    assert (current_step(state), driver.app.toast_text) == (step, "Not yet. Choose Pass.")
