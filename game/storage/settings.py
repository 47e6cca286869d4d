"""The player's preferences."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.packs.files import load_toml
from game.packs.schema import AnyCase, Content, Name
from game.storage.folders import user_folder
from game.storage.updating import update_toml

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


def update_settings(changes: Mapping[str, object]) -> None:
    """Changes only these, so that what another window has saved stays."""
    update_toml(settings_path(), lambda _: load_settings(), lambda now: now.model_copy(update=changes))
