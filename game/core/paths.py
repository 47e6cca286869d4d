"""Where the files that ship with the game are."""

from pathlib import Path


def data_root() -> Path:
    """The folder that holds assets/ and maps/: inside the package in a wheel, else the checkout."""
    package = Path(__file__).resolve().parent.parent
    packaged = package / "_data"
    return packaged if packaged.is_dir() else package.parent
