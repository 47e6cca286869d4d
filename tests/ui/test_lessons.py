from random import Random

import pytest
from tour.lessons import do_as_told, follow_lesson, settle

from game.battle.rules.lessons import current_step
from game.content.library import Library
from game.content.scenario import listed
from game.storage.progress import achievements, progress_path, record_lesson
from game.ui.battle.screen import BattleScreen
from game.ui.lessons.builder import LessonBuilder
from game.ui.lessons.closing import LessonClosing
from game.ui.menus.doors import Doors

LESSONS = [lesson.id for lesson in listed(Library().scenarios, lessons=True)]
WRONG_KEYS = ["z", "z", "e", "n", "t", "l", "f", "r", "g", "h", "x", "k", "v", "o", "i", "return", "escape"]

pytestmark = pytest.mark.usefixtures("fixed_dice", "no_ground")


def begin(hands, lesson):
    hands.app.change_settings(animation="off")
    Doors(hands.app).play(hands.app.library.scenario(lesson))


def step_of(hands):
    return hands.battle.commander.state.progress.record.step


def blunder(hands, chance):
    scene, roll = hands.app.scene, chance.random()
    if isinstance(scene, LessonBuilder):
        hands.app.draw()
        wrong = ["Add", "Copy", "Remove", "Undo", "d20", "Elite", "Ram", "Points", "Faction"]
        hands.press(chance.choice([each.key for each in scene.gui.controls if each.key in wrong]))
    elif roll < 0.3:
        hands.tap(chance.choice(scene.commander.state.ships).id)
    elif roll < 0.5:
        hands.tap((chance.uniform(0, 26), chance.uniform(0, 14)))
    elif roll < 0.55:
        Doors(hands.app).resume(scene.session.save_as("Half way"))
    else:
        hands.key(chance.choice(WRONG_KEYS))
    while hands.app.scene.is_overlay and not isinstance(hands.app.scene, LessonClosing):
        hands.key("escape")


def stumble_through(hands, lesson, seed):
    """Every set step is reached by turns of a wrong move and a click anywhere in the gold circle."""
    chance, seen = Random(f"{lesson} {seed}"), set()
    begin(hands, lesson)
    for _ in range(150):
        settle(hands)
        scene = hands.app.scene
        if isinstance(scene, LessonClosing):
            return
        if isinstance(scene, BattleScreen):
            if step_of(hands) not in seen:
                seen.add(step_of(hands))
                hands.app.draw()
                assert scene.gui.paint.cut_text == []
            if current_step(scene.commander.state) is scene.view.setup.script.steps[-1]:
                follow_lesson(hands)
                return
        if chance.random() < 0.35:
            blunder(hands, chance)
        else:
            do_as_told(hands, (chance.uniform(-0.65, 0.65), chance.uniform(-0.65, 0.65)))
    pytest.fail("the last step was never reached")


def test_the_list_has_eight_and_begins_with_the_first_that_is_not_finished(hands):
    assert len(LESSONS) == 8
    record_lesson(LESSONS[0])
    hands.press("Learn to play", "Start lesson 2")
    assert hands.battle.view.setup.script.scenario == LESSONS[1]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_is_finished_in_spite_of_wrong_moves(hands, lesson):
    stumble_through(hands, lesson, seed=0)
    assert achievements().lessons == (lesson,)
    hands.key("space")
    assert isinstance(hands.app.scene, LessonClosing)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize("lesson", LESSONS)
def test_after_any_wrong_moves_a_lesson_is_won_or_starts_again_in_a_click(hands, lesson, seed):
    stumble_through(hands, lesson, seed)
    hands.press("Play again" if achievements().lessons else "Try again")
    assert step_of(hands) == 0


def test_the_first_launch_offers_lesson_one_until_it_is_declined(launch):
    hands = launch()
    assert hands.control("Start lesson one")
    hands.press("Not now")
    with pytest.raises(LookupError):
        launch().control("Start lesson one")


def test_a_wrong_order_says_what_is_wanted_and_undo_and_restart_go_back(hands):
    begin(hands, "lesson-moving")
    hands.key("e")
    assert (step_of(hands), hands.app.toast_text) == (0, "Not yet. Click Lodestar to select it.")
    follow_lesson(hands, to_step=2)
    hands.key("z")
    assert step_of(hands) == 1
    hands.key("z")
    settle(hands)
    assert step_of(hands) == 0
    follow_lesson(hands, to_step=4)
    hands.press("Restart the lesson")
    assert (step_of(hands), hands.battle.commander.state.named("Probe").on_table) == (0, True)


def test_the_set_steps_of_lesson_one_work_by_keys_alone(hands):
    begin(hands, "lesson-moving")
    hands.key("n", *["right"] * 5, "return", "t", "return", "e")
    assert step_of(hands) == 5
    hands.key("return")
    assert step_of(hands) == 6


def test_a_lost_lesson_is_not_ticked_off(hands):
    begin(hands, "lesson-moving")
    hands.press("Menu", "Concede", "Give up")
    settle(hands)
    hands.press("Try again")
    assert step_of(hands) == 0
    assert not progress_path().exists()
