"""What a player must be told though the window may be closing. The main menu shows each until it is read."""

from pathlib import Path

from game.core.errors import ContentError
from game.packs.files import read_text
from game.packs.schema import tidy
from game.storage.atomic import delete, write_atomically
from game.storage.folders import user_folder
from game.storage.updating import locked


def _path() -> Path:
    return user_folder() / "notices.txt"


def unread_notices() -> list[str]:
    """Oldest first."""
    try:
        return list(filter(None, map(tidy, read_text(_path()).splitlines())))
    except ContentError:
        return []


def leave_notice(text: str) -> None:
    with locked():
        _keep([*unread_notices(), tidy(text)])


def dismiss_notice(text: str) -> None:
    with locked():
        _keep([each for each in unread_notices() if each != text])


def _keep(notices: list[str]) -> None:
    if notices:
        write_atomically(_path(), "".join(f"{each}\n" for each in dict.fromkeys(notices)))
    else:
        delete(_path())
