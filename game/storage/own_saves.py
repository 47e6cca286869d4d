"""The saves of one game in play, which another window may have open too.

A window replaces and prunes only the saves of its own branch of a game. When it finds that the game has
gone on without it, it starts a new branch, so that both are kept.
"""

import contextlib
import uuid
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from game.core.errors import ContentError
from game.storage import save_folder
from game.storage.atomic import StorageError, delete
from game.storage.folders import unused_path
from game.storage.saved_games import Game, GamesAsJson
from game.storage.saves import BRANCH_MARK, Summary, read_save, read_summary, skim_summary, write_save
from game.storage.updating import locked

_Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_mtime_ns, found.st_size


class OwnSaves:
    def __init__(self) -> None:
        self.branch_id = uuid.uuid4().hex
        """The `game_id` in its saves."""
        self.exit_path: Path | None = None
        self._as_json = GamesAsJson()
        self._times: set[datetime] = set()
        """Of the saves that it was loaded from or wrote, which tells them from another window's."""
        self._last_autosave: tuple[Path, datetime] | None = None
        self._is_overtaken = False
        self._names: set[str] = set()
        self._stamps: dict[str, _Stamp] = {}

    @classmethod
    def load(cls, path: Path) -> tuple[Self, Summary, list[Game]]:
        own = cls()
        # Before reading, so that whatever is written meanwhile counts as news.
        own._remember(save_folder.file_names(), path)
        summary, games = read_save(path)
        own.branch_id, own._times = summary.game_id, {summary.saved_at}
        if summary.occasion == "exit" and path.parent.resolve() == save_folder.saves_folder().resolve():
            own.exit_path = save_folder.saves_folder() / path.name
        autosaves = save_folder.skimmed(save_folder.autosaves_among(own._names).values())
        latest = next((each for _, each in autosaves if each.game_id == summary.game_id), summary)
        # Play that only autosaves hold, from a window that is still open or was killed, must not be pruned.
        own._is_overtaken = latest.saved_at > summary.saved_at and not save_folder.is_superseded(
            latest, own._names
        )
        return own, summary, games

    @property
    def game_id(self) -> str:
        """The same in every branch."""
        return self.branch_id.partition(BRANCH_MARK)[0]

    def write(self, summary: Summary, games: Sequence[Game], *, amends: bool = False) -> Path:
        """The summary's id and time are set here. An autosave that `amends` takes the place of the last."""
        with locked():
            names = save_folder.file_names()
            news = self._news(names)
            is_split = self._is_overtaken or any(each.saved_at not in self._times for _, each in news)
            branch_id = f"{self.game_id}{BRANCH_MARK}{uuid.uuid4().hex[:12]}" if is_split else self.branch_id
            summary = summary.model_copy(update={"game_id": branch_id, "saved_at": datetime.now(UTC)})
            path = self._place_for(summary, names, amends=amends)
            write_save(path, summary, games, self._as_json)
            names.add(path.name)
            if is_split:
                self.branch_id, self.exit_path, self._is_overtaken = branch_id, None, False
            else:
                self._drop_set_aside(news, names)
            self._times.add(summary.saved_at)
            if summary.occasion == "exit":
                self.exit_path = path
            elif summary.occasion == "auto":
                self._last_autosave = path, summary.saved_at
                save_folder.prune_autosaves(names, branch_id)
            self._remember(names, self.exit_path)
        return path

    def _remember(self, names: set[str], own_file: Path | None) -> None:
        """Only autosaves and exit files are ever replaced. Any other save appears under a new name."""
        watched = [*save_folder.autosaves_among(names).values(), *([own_file.name] if own_file else [])]
        self._names, self._stamps = (
            names,
            {name: _stamp(save_folder.saves_folder() / name) for name in watched},
        )

    def _news(self, names: set[str]) -> list[tuple[Path, Summary]]:
        """The saves of this branch that have appeared or changed since it last looked."""
        if not self._times:
            return []  # nobody can have opened a game that was never saved
        folder = save_folder.saves_folder()
        changed = {name for name, stamp in self._stamps.items() if _stamp(folder / name) != stamp}
        found = save_folder.skimmed(changed | (names - self._names))
        return [(path, summary) for path, summary in found if summary.game_id == self.branch_id]

    def _place_for(self, summary: Summary, names: set[str], *, amends: bool) -> Path:
        if summary.occasion == "auto":
            if amends and self._last_autosave:
                path, written_at = self._last_autosave
                last = skim_summary(path)
                if last and (last.game_id, last.saved_at) == (summary.game_id, written_at):
                    return path
            return save_folder.next_autosave_path(names)
        if summary.occasion == "exit" and self.exit_path:
            # Since it was written it may have been damaged, or deleted and its name taken by another save.
            with contextlib.suppress(ContentError):
                last = read_summary(self.exit_path)
                if (last.game_id, last.occasion) == (summary.game_id, "exit"):
                    return self.exit_path
        return unused_path(save_folder.saves_folder(), summary.name, ".json")

    def _drop_set_aside(self, news: list[tuple[Path, Summary]], names: set[str]) -> None:
        """Another window took this game for an interrupted one, and renamed its last autosave."""
        for path, summary in news:
            if summary.occasion == "auto" and path.name.startswith(save_folder.INTERRUPTED):
                with contextlib.suppress(StorageError):
                    delete(path)
                    names.discard(path.name)
