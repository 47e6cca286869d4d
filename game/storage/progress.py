"""Which lessons the player has finished, and their best stars in each scenario."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.battle.content.scenario import MOST_STARS
from game.core.errors import ContentError
from game.packs.files import load_toml
from game.packs.schema import Content, Id
from game.storage.folders import user_folder
from game.storage.updating import update_toml


class Achievements(Content):
    format: Literal[1] = 1
    declined_lessons: bool = False
    """The main menu offers no first steps: the player declined them, or has reached the first Clash."""
    lessons: tuple[Id, ...] = ()
    stars: dict[Id, Annotated[int, Field(ge=0, le=MOST_STARS)]] = Field(default_factory=dict)


def progress_path() -> Path:
    return user_folder() / "progress.toml"


def _read() -> Achievements:
    return load_toml(Achievements, progress_path()) if os.path.lexists(progress_path()) else Achievements()


def achievements() -> Achievements:
    """A file that cannot be read shows as none. The next attempt to add to it says why."""
    try:
        return _read()
    except ContentError:
        return Achievements()


def _change(changes: Callable[[Achievements], dict[str, object]]) -> None:
    update_toml(progress_path(), lambda _: _read(), lambda now: now.model_copy(update=changes(now)))


def decline_lessons() -> None:
    _change(lambda _: {"declined_lessons": True})


def record_lesson(lesson: str) -> None:
    _change(lambda now: {"lessons": tuple(dict.fromkeys((*now.lessons, lesson)))})


def record_stars(scenario: str, stars: int) -> None:
    _change(lambda now: {"stars": now.stars | {scenario: max(stars, now.stars.get(scenario, 0))}})
