"""What Windows refuses and other systems allow: some names, and changing a file that is open."""

import os
import re
import time
from collections.abc import Callable
from pathlib import PurePath
from typing import TypeVar

IS_WINDOWS = os.name == "nt"
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_FIRST_WAIT_SECONDS = 0.01

T = TypeVar("T")


def name_objection(path: PurePath) -> str:
    """Why Windows cannot hold this relative path, if so. `contents` refuses the characters it forbids."""
    for name in path.parts:
        if device := _DEVICE.match(name):
            return f"Windows keeps the name `{device[1]}` for a device"
        if name.endswith((".", " ")) and name != "..":
            return "on Windows no name may end in a dot or a space"
    return ""


def when_free(act: Callable[[], T], seconds: float = 2.5) -> T:
    """Waits while a virus scanner, a backup or another window has the file open.

    Windows then says that access is denied, just as when it always will be.
    """
    wait = _FIRST_WAIT_SECONDS
    while IS_WINDOWS and seconds > 0:
        try:
            return act()
        except PermissionError:
            time.sleep(min(wait, seconds))
            seconds, wait = seconds - wait, wait * 1.5
    return act()


def cause_of(error: OSError) -> str:
    is_held = IS_WINDOWS and isinstance(error, PermissionError)
    return f"{error.strerror}{'. It may be read-only, or open in another program' * is_held}"
