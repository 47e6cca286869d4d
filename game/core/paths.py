"""Where the files that ship with the game are, and those that it can make again."""

import os
from pathlib import Path

import platformdirs


def data_root() -> Path:
    """The folder that holds assets/ and maps/: inside the package in a wheel, else the checkout."""
    package = Path(__file__).resolve().parent.parent
    packaged = package / "_data"
    return packaged if packaged.is_dir() else package.parent


def cache_folder() -> Path:
    home = os.environ.get("ORTUS_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("Ortus", appauthor=False)
