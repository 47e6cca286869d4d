"""Where the user's files live, and what they may be called."""

import itertools
import os
import re
from pathlib import Path

import platformdirs

from game.content.schema import tidy

_MAX_STEM_LENGTH = 50
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def user_folder() -> Path:
    return Path(os.environ.get("ORTUS_HOME") or platformdirs.user_data_dir("Ortus", appauthor=False))


def file_stem(title: str) -> str:
    """A player's words as a name that is safe on every system."""
    stem = re.sub(r"\W+", "-", tidy(title).lower())[:_MAX_STEM_LENGTH].strip("-") or "untitled"
    return f"{stem}-file" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    stem = file_stem(title)
    names = (stem if number == 1 else f"{stem}-{number}" for number in itertools.count(1))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())
