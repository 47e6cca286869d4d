"""The folder of saves. However many it holds, only those that matter are read in full."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.core.errors import ContentError, OrtusError
from game.packs.problems import (
    Problem,
    problems_in,
)
from game.storage.atomic import StorageError, delete, rename
from game.storage.folders import unused_path, user_folder
from game.storage.saves import Summary, read_summary, skim_summary
from game.storage.updating import locked

AUTOSAVES_KEPT = 3
INTERRUPTED = "interrupted-battle"
# A dot never appears in the stem of a save that a player named.
_AUTOSAVE = re.compile(r"autosave\.([1-9][0-9]*)\.json")


@dataclass(frozen=True)
class ListedSave:
    """The file is read, and checked, when it is first asked about."""

    path: Path

    @cached_property
    def _found(self) -> Summary | Problem:
        try:
            return read_summary(self.path)
        except ContentError as error:
            return problems_in(error)[0]

    @property
    def summary(self) -> Summary | None:
        return None if isinstance(self._found, Problem) else self._found

    @property
    def problems(self) -> list[Problem]:
        return [self._found] if isinstance(self._found, Problem) else []

    @property
    def problem(self) -> str:
        return str(ContentError(*self.problems))


def saves_folder() -> Path:
    return user_folder() / "saves"


def file_names() -> set[str]:
    """Of everything in the folder. One that is missing or cannot be read has none."""
    try:
        return set(os.listdir(saves_folder()))  # noqa: PTH208  (a Path for each would cost more than a save)
    except OSError:
        return set()


def _paths(names: Iterable[str]) -> list[Path]:
    folder = saves_folder()
    return [folder / name for name in sorted(names) if name.lower().endswith(".json") and name[0] != "."]


def skimmed(names: Iterable[str]) -> list[tuple[Path, Summary]]:
    """Newest first, by the time in the save, since copying a folder changes the files' own."""
    found = [(path, summary) for path in _paths(names) if (summary := skim_summary(path))]
    return sorted(found, key=lambda save: save[1].saved_at, reverse=True)


def list_saves() -> list[ListedSave]:
    """Newest first, then those whose time cannot be read."""
    names = file_names()
    dated = [path for path, _ in skimmed(names)]
    return [ListedSave(path) for path in dict.fromkeys((*dated, *_paths(names)))]


def delete_save(save: ListedSave) -> None:
    """Only as it was when it was first asked about, which is what the player chose to delete."""
    with locked():
        now = ListedSave(save.path).summary
        if now and now != save.summary:
            raise StorageError(f"{save.path}: has just been saved again in another window, so it is kept")
        delete(save.path)


def _unfinished() -> Iterator[ListedSave]:
    """The newest whole save of each game that was not later played to its end, newest first."""
    endings: dict[str, list[ListedSave]] = {}
    settled: set[str] = set()
    for path, skim in skimmed(file_names()):
        if skim.game_id in settled:
            continue
        if skim.finished:
            endings.setdefault(skim.game_id, []).append(ListedSave(path))
        elif any(ending.summary for ending in endings.get(skim.game_id, ())):
            settled.add(skim.game_id)
        elif (save := ListedSave(path)).summary:
            settled.add(skim.game_id)
            yield save


def latest_unfinished() -> ListedSave | None:
    return next(_unfinished(), None)


def unfinished_battles() -> list[tuple[Path, Summary]]:
    """The newest save of each."""
    return [(save.path, save.summary) for save in _unfinished() if save.summary and save.summary.has_battle]


def autosaves_among(names: Iterable[str]) -> dict[int, str]:
    """By number, oldest first."""
    matches = (_AUTOSAVE.fullmatch(name) for name in names if name.startswith("autosave."))
    return dict(sorted((int(match[1]), match[0]) for match in matches if match))


def next_autosave_path(names: Iterable[str]) -> Path:
    return saves_folder() / f"autosave.{max(autosaves_among(names), default=0) + 1}.json"


def prune_autosaves(names: set[str], game_id: str) -> None:
    """Only what this version can read is ever deleted, and never the latest save of another game.

    `names` is the folder's `file_names()`, and is kept up to date. Hold the lock.
    """
    for name in list(autosaves_among(names).values())[:-AUTOSAVES_KEPT]:
        with contextlib.suppress(OrtusError, OSError):
            summary = read_summary(path := saves_folder() / name)
            if summary.game_id == game_id or is_superseded(summary, names):
                delete(path)
            else:
                names.add(rename(path, unused_path(saves_folder(), INTERRUPTED, ".json")).name)
            names.remove(name)


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _likeliest_first(names: set[str]) -> Iterator[Path]:
    yield from _paths(autosaves_among(names).values())
    yield from sorted(_paths(names), key=_modified, reverse=True)


def is_superseded(summary: Summary, names: set[str]) -> bool:
    """Whether its game has a later save that is whole."""
    return any(
        (other := skim_summary(path))
        and other.game_id == summary.game_id
        and other.saved_at > summary.saved_at
        and ListedSave(path).summary
        for path in _likeliest_first(names)
    )
