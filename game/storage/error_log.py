"""A report of an unexpected error, for a player to send to the developers."""

import platform
import traceback
from datetime import datetime
from importlib import metadata
from pathlib import Path

from game.storage.atomic import write_atomically
from game.storage.folders import unused_path, user_folder
from game.storage.updating import locked

_PACKAGES = ("ortus-wargame", "pygame-ce", "pymunk", "esper", "pydantic")


def write_error_log(error: BaseException) -> Path:
    now = datetime.now().astimezone()
    versions = [
        f"{found.name} {found.version}" for name in _PACKAGES for found in metadata.distributions(name=name)
    ]
    heading = [
        now.isoformat(timespec="seconds"),
        platform.platform(),
        f"Python {platform.python_version()}",
        *versions,
    ]
    with locked():
        path = unused_path(user_folder() / "logs", f"error {now:%Y-%m-%d %H-%M-%S}", ".log")
        write_atomically(path, "\n".join([*heading, "", "".join(traceback.format_exception(error))]))
    return path
