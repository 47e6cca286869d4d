from random import Random

import pytest
from screen_tour.lessons import do_as_told, follow_lesson, settle

from game.battle.content.scenario import listed
from game.battle.scripting.lessons import current_step
from game.library.library import Library
from game.storage.progress import achievements, progress_path, record_lesson
from game.ui.battle.lessons.closing import LessonClosing
from game.ui.battle.screen import BattleScreen
from game.ui.menus.builder_lesson import LessonBuilder

LESSONS = [lesson.id for lesson in listed(Library().scenarios, lessons=True)]
WRONG_KEYS = [
    "z",
    "z",
    "e",
    "n",
    "t",
    "l",
    "f",
    "r",
    "g",
    "h",
    "x",
    "k",
    "v",
    "o",
    "i",
    "y",
    "return",
    "escape",
]

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def begin(driver, lesson):
    driver.app.change_settings(animation="off")
    driver.app.open.scenario(driver.app.library.scenario(lesson))


def step_of(driver):
    return driver.battle.controller.state.progress.record.step


def blunder(driver, chance):
    scene, roll = driver.app.scene, chance.random()
    if isinstance(scene, LessonBuilder):
        driver.app.draw()
        wrong = ["Add", "Copy", "Remove", "Undo", "d20", "Elite", "Ram", "Points", "Faction"]
        driver.press(chance.choice([each.key for each in scene.gui.controls if each.key in wrong]))
    elif roll < 0.3:
        driver.tap(chance.choice(scene.controller.state.ships).id)
    elif roll < 0.5:
        driver.tap((chance.uniform(0, 26), chance.uniform(0, 14)))
    elif roll < 0.55:
        driver.app.open.saved_game(scene.session.save_as("Half way"))
    else:
        driver.key(chance.choice(WRONG_KEYS))
    while driver.app.scene.is_overlay and not isinstance(driver.app.scene, LessonClosing):
        driver.key("escape")


def stumble_through(driver, lesson, seed):
    """Every set step is reached by turns of a wrong move and a click anywhere in the gold circle."""
    chance, seen = Random(f"{lesson} {seed}"), set()
    begin(driver, lesson)
    for _ in range(150):
        settle(driver)
        scene = driver.app.scene
        if isinstance(scene, LessonClosing):
            return
        if isinstance(scene, BattleScreen):
            if step_of(driver) not in seen:
                seen.add(step_of(driver))
                driver.app.draw()
                assert scene.gui.paint.cut_text == []
            if current_step(scene.controller.state) is scene.view.setup.script.steps[-1]:
                follow_lesson(driver)
                return
        if chance.random() < 0.35:
            blunder(driver, chance)
        else:
            do_as_told(driver, (chance.uniform(-0.65, 0.65), chance.uniform(-0.65, 0.65)))
    pytest.fail("the last step was never reached")


def test_the_list_has_nine_and_begins_with_the_first_that_is_not_finished(driver):
    assert len(LESSONS) == 9
    record_lesson(LESSONS[0])
    driver.press("Learn to play", "Start lesson 2")
    assert driver.battle.view.setup.script.scenario == LESSONS[1]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_finished_in_spite_of_wrong_moves(driver, lesson):
    stumble_through(driver, lesson, seed=0)
    assert achievements().lessons == (lesson,)
    driver.key("space")
    assert isinstance(driver.app.scene, LessonClosing)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize("lesson", LESSONS)
def test_after_any_wrong_moves_a_lesson_is_won_or_starts_again_in_a_click(driver, lesson, seed):
    stumble_through(driver, lesson, seed)
    driver.press("Play again" if achievements().lessons else "Try again")
    assert step_of(driver) == 0


def test_the_first_launch_offers_lesson_one_until_it_is_declined(launch):
    driver = launch()
    assert driver.control("Start lesson one")
    driver.press("Not now")
    with pytest.raises(LookupError):
        launch().control("Start lesson one")


def test_a_wrong_order_says_what_is_wanted_and_undo_and_restart_go_back(driver):
    begin(driver, "lesson-moving")
    driver.key("e")
    assert (step_of(driver), driver.app.toast_text) == (0, "Not yet. Click Lodestar to select it.")
    follow_lesson(driver, to_step=2)
    driver.key("z")
    assert step_of(driver) == 1
    driver.key("z")
    settle(driver)
    assert step_of(driver) == 0
    follow_lesson(driver, to_step=4)
    driver.press("Restart the lesson")
    assert (step_of(driver), driver.battle.controller.state.named("Probe").on_table) == (0, True)


def test_the_set_steps_of_lesson_one_work_by_keys_alone(driver):
    begin(driver, "lesson-moving")
    driver.key("n", *["right"] * 5, "return", "t", "return", "e")
    assert step_of(driver) == 5
    driver.key("return")
    assert step_of(driver) == 6


def test_a_lost_lesson_is_not_ticked_off(driver):
    begin(driver, "lesson-moving")
    driver.press("Menu", "Concede", "Give up")
    settle(driver)
    driver.press("Try again")
    assert step_of(driver) == 0
    assert not progress_path().exists()
