"""Which lessons the player has finished, and their best stars in each scenario."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.content.files import load_toml
from game.content.scenario import MOST_STARS
from game.content.schema import Content, Id
from game.core.errors import ContentError
from game.storage.atomic import write_atomically
from game.storage.folders import user_folder
from game.storage.toml_text import toml_text


class Achievements(Content):
    format: Literal[1] = 1
    declined_lessons: bool = False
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


def _change(**changes: object) -> None:
    """Raises rather than write over a file that could not be read."""
    write_atomically(progress_path(), toml_text(_read().model_copy(update=changes).model_dump()))


def decline_lessons() -> None:
    _change(declined_lessons=True)


def record_lesson(lesson: str) -> None:
    _change(lessons=tuple(sorted({*_read().lessons, lesson})))


def record_stars(scenario: str, stars: int) -> None:
    best = _read().stars
    _change(stars=best | {scenario: max(stars, best.get(scenario, 0))})
