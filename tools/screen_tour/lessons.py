"""A pupil who does what a lesson points at, and the stops for lessons and scripted scenarios."""

from game.battle.scripting.lessons import current_step
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.simulation.match import Match, fight
from game.ui.battle.lessons.closing import LessonClosing
from game.ui.battle.lessons.highlight import find_control
from game.ui.battle.result import ResultScreen
from game.ui.battle.screen import BattleScreen
from game.ui.menus.builder_lesson import LessonBuilder
from screen_tour.input_driver import InputDriver

_MOST_MOVES = 400


def _press(driver: InputDriver, key: str | None) -> bool:
    driver.app.draw()
    control = find_control(driver.app.scene.gui, key) if key else None
    if control:
        driver.press(control.key)
    return bool(control)


def _play_freely(driver: InputDriver) -> None:
    """By the hint, where Enter gives it; the computer ends the turn."""
    driver.app.toast_text = ""
    driver.key("i")
    driver.wait_until(lambda: driver.app.toast_text)
    driver.key("return" if driver.app.toast_text.endswith("Enter does it.") else "o")


def do_as_told(driver: InputDriver, aside: tuple[float, float] = (0, 0)) -> None:
    """One click. `aside` is how far from a circle's middle it lands, in radii."""
    scene = driver.app.scene
    if isinstance(scene, LessonBuilder):
        _press(driver, scene.pointed_at)
        return
    assert isinstance(scene, BattleScreen)
    assert scene.tutor is not None
    step, focus = current_step(scene.controller.state), scene.tutor.focus
    if step is None or step.until:
        _play_freely(driver)
    elif step.is_read:
        driver.press("Continue")
    elif focus and not _press(driver, focus.control) and focus.at:
        spread = focus.radius if step.order and step.order.to == focus.at else 0
        at = focus.at[0] + aside[0] * spread, focus.at[1] + aside[1] * spread
        if step.inspect:
            driver.hover(at)
        else:
            driver.drag(driver.pixel_of(at), driver.pixel_of(focus.towards or at))


def settle(driver: InputDriver) -> None:
    """Until there is something to do. A pulsing pointer is not waited for."""

    def is_ready() -> bool:
        scene = driver.app.scene
        if not isinstance(scene, BattleScreen):
            return True
        return not (
            scene.view.playback.is_behind or scene.computer.is_working or scene.session.battle.outcome
        )

    driver.app.advance(0)
    driver.wait_until(is_ready)


def follow_lesson(driver: InputDriver, to_step: int | None = None) -> None:
    """To its closing card, or until the step with this index begins on the table."""
    for _ in range(_MOST_MOVES):
        settle(driver)
        scene = driver.app.scene
        if isinstance(scene, LessonClosing):
            return
        if isinstance(scene, BattleScreen) and scene.controller.state.progress.record.step == to_step:
            return
        do_as_told(driver)
    raise TimeoutError("the lesson never ended")


def lesson_list(driver: InputDriver) -> None:
    driver.press("Learn to play")


def lesson(driver: InputDriver) -> None:
    driver.press("Start lesson one")
    follow_lesson(driver, to_step=1)
    driver.hover((8.7, 7.2))


def lesson_builder(driver: InputDriver) -> None:
    driver.press("Learn to play", "lesson lesson-fleet", "Add", "d10")


def scenario_goals(driver: InputDriver) -> None:
    driver.app.open.scenario(driver.app.library.scenario("last-orchard"), 3)
    driver.wait(0.1)
    driver.press("Begin")


def scenario_stars(driver: InputDriver) -> None:
    library = driver.app.library
    setup = scenario_setup(library, library.scenario("queens-ransom"))
    driver.app.push(BattleScreen(driver.app, Session([fight(Match(setup, ("captain", "greedy"), 3))])))
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScreen))


VISITS = (lesson_list, lesson, lesson_builder, scenario_goals, scenario_stars)
