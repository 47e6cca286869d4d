"""A pupil who does what a lesson points at, and the stops for lessons and scripted scenarios."""

from game.battle.rules.lessons import current_step
from game.play.lineup import scenario_setup
from game.play.session import Session
from game.play.simulation.match import Match, fight
from game.ui.battle.result import ResultScreen
from game.ui.battle.screen import BattleScreen
from game.ui.lessons.builder import LessonBuilder
from game.ui.lessons.closing import LessonClosing
from game.ui.lessons.spotlight import find_control
from game.ui.menus.doors import Doors
from tour.hands import Hands

_MOST_MOVES = 400


def _press(hands: Hands, key: str | None) -> bool:
    hands.app.draw()
    control = find_control(hands.app.scene.gui, key) if key else None
    if control:
        hands.press(control.key)
    return bool(control)


def _play_freely(hands: Hands) -> None:
    """By the hint, where Enter gives it; the computer ends the turn."""
    hands.app.toast_text = ""
    hands.key("i")
    hands.wait_until(lambda: hands.app.toast_text)
    hands.key("return" if hands.app.toast_text.endswith("Enter does it.") else "o")


def do_as_told(hands: Hands, aside: tuple[float, float] = (0, 0)) -> None:
    """One click. `aside` is how far from a circle's middle it lands, in radii."""
    scene = hands.app.scene
    if isinstance(scene, LessonBuilder):
        _press(hands, scene.pointed_at)
        return
    assert isinstance(scene, BattleScreen)
    assert scene.coach is not None
    step, focus = current_step(scene.commander.state), scene.coach.focus
    if step is None or step.until:
        _play_freely(hands)
    elif step.is_read:
        hands.press("Continue")
    elif focus and not _press(hands, focus.control) and focus.at:
        spread = focus.radius if step.order and step.order.to == focus.at else 0
        at = focus.at[0] + aside[0] * spread, focus.at[1] + aside[1] * spread
        if step.inspect:
            hands.hover(at)
        else:
            hands.drag(hands.pixel_of(at), hands.pixel_of(focus.towards or at))


def settle(hands: Hands) -> None:
    """Until there is something to do. A pulsing pointer is not waited for."""

    def is_ready() -> bool:
        scene = hands.app.scene
        if not isinstance(scene, BattleScreen):
            return True
        return not (scene.view.stage.is_behind or scene.computer.is_working or scene.session.battle.outcome)

    hands.app.advance(0)
    hands.wait_until(is_ready)


def follow_lesson(hands: Hands, to_step: int | None = None) -> None:
    """To its closing card, or until the step with this index begins on the table."""
    for _ in range(_MOST_MOVES):
        settle(hands)
        scene = hands.app.scene
        if isinstance(scene, LessonClosing):
            return
        if isinstance(scene, BattleScreen) and scene.commander.state.progress.record.step == to_step:
            return
        do_as_told(hands)
    raise TimeoutError("the lesson never ended")


def lesson_list(hands: Hands) -> None:
    hands.press("Learn to play")


def lesson(hands: Hands) -> None:
    hands.press("Start lesson one")
    follow_lesson(hands, to_step=1)
    hands.hover((8.7, 7.2))


def lesson_builder(hands: Hands) -> None:
    hands.press("Learn to play", "lesson lesson-fleet", "Add", "d10")


def scenario_goals(hands: Hands) -> None:
    Doors(hands.app).play(hands.app.library.scenario("last-orchard"), 3)
    hands.wait(0.1)
    hands.press("Begin")


def scenario_stars(hands: Hands) -> None:
    library = hands.app.library
    setup = scenario_setup(library, library.scenario("queens-ransom"))
    hands.app.push(BattleScreen(hands.app, Session([fight(Match(setup, ("captain", "greedy"), 3))])))
    hands.wait_until(lambda: isinstance(hands.app.scene, ResultScreen))


VISITS = (lesson_list, lesson, lesson_builder, scenario_goals, scenario_stars)
