"""The folder of saves."""

import contextlib
import re
from dataclasses import dataclass
from pathlib import Path

from game.core.errors import ContentError, OrtusError
from game.storage.atomic import delete
from game.storage.folders import files_in, unused_path, user_folder
from game.storage.saves import Summary, read_summary

AUTOSAVES_KEPT = 3
_RECENT = 12
"""The main menu reads only this many files, so that it opens quickly however many there are."""


@dataclass(frozen=True)
class ShelvedSave:
    path: Path
    summary: Summary | None
    problem: str = ""


def saves_folder() -> Path:
    return user_folder() / "saves"


def _shelved(path: Path) -> ShelvedSave:
    try:
        return ShelvedSave(path, read_summary(path))
    except ContentError as error:
        return ShelvedSave(path, None, str(error))


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def list_saves(most: int | None = None) -> list[ShelvedSave]:
    """Newest first, then those that cannot be read."""
    saves = [
        _shelved(path)
        for path in sorted(files_in(saves_folder(), ".json"), key=_modified, reverse=True)[:most]
    ]
    return sorted(saves, key=lambda save: -save.summary.saved_at.timestamp() if save.summary else 0)


def latest_unfinished() -> ShelvedSave | None:
    """The newest save of a game that was not later played to its end."""
    ended: set[str] = set()
    for save in list_saves(_RECENT):
        if save.summary and save.summary.finished:
            ended.add(save.summary.game_id)
        elif save.summary and save.summary.game_id not in ended:
            return save
    return None


def unfinished_battles() -> list[tuple[Path, Summary]]:
    """The newest save of each."""
    newest: dict[str, tuple[Path, Summary]] = {}
    for save in list_saves():
        if save.summary:
            newest.setdefault(save.summary.game_id, (save.path, save.summary))
    return [(path, each) for path, each in newest.values() if each.has_battle and not each.finished]


def _autosaves() -> dict[int, Path]:
    # A dot never appears in the stem of a save that a player named.
    return {
        int(match[1]): path
        for path in files_in(saves_folder(), ".json")
        if (match := re.fullmatch(r"autosave\.([1-9][0-9]*)", path.stem))
    }


def next_autosave_path() -> Path:
    return saves_folder() / f"autosave.{max(_autosaves(), default=0) + 1}.json"


def prune_autosaves(game_id: str) -> None:
    """Only what this version can read is ever deleted, and never the latest save of another game."""
    for _, path in sorted(_autosaves().items())[:-AUTOSAVES_KEPT]:
        with contextlib.suppress(OrtusError, OSError):
            summary = read_summary(path)
            if summary.game_id != game_id and _is_latest_of_its_game(summary):
                path.rename(unused_path(saves_folder(), "interrupted battle", ".json"))
            else:
                delete(path)


def _is_latest_of_its_game(summary: Summary) -> bool:
    others = (save.summary for save in list_saves() if save.summary)
    return not any(other.game_id == summary.game_id and other.saved_at > summary.saved_at for other in others)
