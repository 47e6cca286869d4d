"""Showing a folder or a page in the system's own program."""

import os
import subprocess
import sys
from pathlib import Path

from game.core.errors import OrtusError


def show(path: Path) -> None:
    """`webbrowser` may show a folder in a browser, and `typer.launch` opens no file on Windows."""
    try:
        if sys.platform == "win32":
            os.startfile(os.path.abspath(path))  # noqa: PTH100
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, os.path.abspath(path)], start_new_session=True)  # noqa: PTH100
    except OSError as error:
        raise OrtusError(f"{path}: no program could be started to show it: {error.strerror}") from error
