"""Where the user's files live, and what they may be called."""

import contextlib
import itertools
import os
from pathlib import Path

import platformdirs

from game.core.errors import ContentError
from game.packs.files import file_stem, list_folder
from game.packs.schema import as_id


def user_folder() -> Path:
    return Path(os.environ.get("ORTUS_HOME") or platformdirs.user_data_dir("Ortus", appauthor=False))


def files_in(folder: Path, suffix: str) -> list[Path]:
    """A folder that is missing or cannot be read has none."""
    try:
        return [path for path in list_folder(folder) if path.suffix.lower() == suffix]
    except ContentError:
        return []


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """In any letter case, so that the folder can be copied to Windows or macOS."""
    stem, taken = file_stem(title), set()
    with contextlib.suppress(OSError):
        taken = {as_id(name) for name in os.listdir(folder)}  # noqa: PTH208
    stems = (stem if number == 1 else f"{stem}-{number}" for number in itertools.count(1))
    names = (name for each in stems if (name := f"{each}{suffix}").lower() not in taken)
    # Unlike Path.exists, lexists never raises, which leaves a locked folder for the write to report.
    return next(path for name in names if not os.path.lexists(path := folder / name))
