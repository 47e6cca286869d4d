"""The player's preferences."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.content.files import load_toml, validated
from game.content.schema import AnyCase, Content, Name
from game.storage.atomic import write_atomically
from game.storage.folders import user_folder
from game.storage.toml_text import toml_text
from game.storage.updating import locked

Percent = Annotated[int, Field(ge=0, le=100)]
Animation = Literal["normal", "fast", "off"]


class Settings(Content):
    format: Literal[1] = 1
    interface_scale: int | None = Field(default=None, ge=100, le=200)
    """In percent. Without one, it follows the window's size."""
    fullscreen: bool = False
    animation: Annotated[Animation, AnyCase] = "normal"
    reduced_motion: bool = False
    gentle_horror: bool = False
    content_notice_seen: bool = False
    effects_volume: Percent = 70
    music_volume: Percent = 40
    confirm_end_turn: bool = True
    lan_name: Name | None = None
    lan_address: Name | None = None
    """The last host that was joined."""
    keys: dict[str, Annotated[str, AnyCase]] = Field(default_factory=dict)
    """Action to key name, for the keys that were rebound."""


def settings_path() -> Path:
    return user_folder() / "settings.toml"


def load_settings() -> Settings:
    return load_toml(Settings, settings_path()) if os.path.lexists(settings_path()) else Settings()


def save_settings(settings: Settings) -> None:
    """Raises rather than write over a file that could not be read, or write one that would not load."""
    load_settings()
    checked = validated(Settings, settings.model_dump(), settings_path())
    write_atomically(settings_path(), toml_text(checked.model_dump(exclude_none=True)))


def update_settings(changes: Mapping[str, object]) -> None:
    """Changes only these, so that what another window has saved stays."""
    with locked():
        save_settings(load_settings().model_copy(update=changes))
