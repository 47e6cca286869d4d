"""A newcomer's path: lesson one, the Clash lesson, then a Clash against the cadet."""

from dataclasses import dataclass
from functools import partial

from game.battle.content.scenario import listed
from game.storage.progress import achievements, decline_lessons
from game.ui.kit.gui import Action
from game.ui.shell.app import App

CLASH_LESSON = "lesson-clash"


@dataclass(frozen=True)
class Offer:
    caption: str
    title: str
    text: str
    button: str
    start: Action


def start_first_clash(app: App) -> None:
    app.open.first_clash()
    decline_lessons()


def next_offer(app: App) -> Offer | None:
    so_far, lessons = achievements(), listed(app.library.scenarios, lessons=True)
    if so_far.declined_lessons or not lessons:
        return None
    if CLASH_LESSON in so_far.lessons:
        text = "A whole battle, against the computer's cadet."
        return Offer("Next", "Your first Clash", text, "Play a Clash", partial(start_first_clash, app))
    if so_far.lessons:
        caption, button, lesson = "Next lesson", "Learn to Clash", app.library.scenario(CLASH_LESSON)
    else:
        caption, button, lesson = "New to Ortus?", "Start lesson one", lessons[0]
    return Offer(caption, lesson.name, lesson.briefing, button, partial(app.open.scenario, lesson))
