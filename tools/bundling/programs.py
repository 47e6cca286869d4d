"""Where the programs are in a built folder."""

import sys
from pathlib import Path

CONSOLE_ON_WINDOWS = "ortus-console"
"""A Windows program either opens a console or cannot print to one, so there are two."""


def window_program(folder: Path) -> Path:
    names = {"win32": "Ortus.exe", "darwin": "Ortus.app/Contents/MacOS/Ortus"}
    return folder / names.get(sys.platform, "Ortus")


def console_program(folder: Path) -> Path:
    return folder / f"{CONSOLE_ON_WINDOWS}.exe" if sys.platform == "win32" else window_program(folder)
