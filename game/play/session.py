"""The games in play, and the saving of them."""

import base64
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from game.battle.battle import Battle, Step
from game.battle.commands import Command
from game.battle.events import BattleEnded, DeploymentBegan, TurnBegan
from game.battle.setup import Setup
from game.battle.state import BattleState
from game.content.schema import as_name
from game.core.errors import ContentError
from game.storage.atomic import StorageError
from game.storage.folders import unused_path
from game.storage.saves import Occasion, Summary, read_save, read_summary, write_save
from game.storage.shelf import next_autosave_path, prune_autosaves, saves_folder


def status_of(state: BattleState) -> str:
    progress, setup = state.progress, state.setup
    if progress.outcome:
        return f"{setup.side_name(progress.outcome.winner)} won" if progress.outcome.winner else "A draw"
    if progress.stage == "deploy":
        return f"{setup.seat(progress.to_act).name} to deploy"
    return f"Round {progress.round}, {setup.seat(progress.to_act).name} to act"


class Session:
    """Routes commands to the game on top of the stack, and autosaves as each turn begins."""

    def __init__(self, games: list[Battle], game_id: str | None = None) -> None:
        self.games = games
        self.thumbnail: Callable[[], bytes] = bytes
        """The window supplies a PNG of the position."""
        self.warnings: list[str] = []
        """Autosaves that failed. Play goes on, and the screen passes these on."""
        self._game_id = game_id or uuid.uuid4().hex
        self._exit_path: Path | None = None
        self._unchanged_since_exit = False

    @classmethod
    def start(cls, setup: Setup, seed: int | None = None) -> Self:
        return cls([Battle.start(setup, seed)])

    @classmethod
    def load(cls, path: Path) -> Self:
        summary, games = read_save(path)
        session = cls(games, summary.game_id)
        session._unchanged_since_exit = True
        if summary.occasion == "exit" and path.resolve().parent == saves_folder().resolve():
            session._exit_path = path
        return session

    @property
    def battle(self) -> Battle:
        return self.games[-1]

    def send(self, command: Command, hand_rolled: tuple[int, ...] | None = None) -> Step:
        battle = self.battle
        step = (
            battle.send(command) if hand_rolled is None else battle.send_rolled_by_hand(command, hand_rolled)
        )
        self._unchanged_since_exit = False
        try:
            if any(isinstance(event, BattleEnded) for event in step):
                self.save_on_exit()
            elif any(isinstance(event, TurnBegan | DeploymentBegan) for event in step):
                self._write(next_autosave_path(), "auto", "Autosave")
                prune_autosaves(self._game_id)
        except StorageError as error:
            self.warnings.append(f"The autosave failed. {error}")
        return step

    def undo(self) -> bool:
        undone = self.battle.undo()
        self._unchanged_since_exit &= not undone
        return undone

    def save_as(self, name: str) -> Path:
        """Never replaces another save."""
        name = as_name(name, self.battle.setup.title)
        return self._write(unused_path(saves_folder(), name, ".json"), "manual", name)

    def save_on_exit(self) -> Path | None:
        """A game keeps one file for where it was left, which other games' autosaves never push out."""
        if self._unchanged_since_exit:
            return self._exit_path
        title = self.battle.setup.title
        path = self._own_exit_file() or unused_path(saves_folder(), title, ".json")
        self._exit_path = self._write(path, "exit", title)
        self._unchanged_since_exit = True
        return path

    def _own_exit_file(self) -> Path | None:
        """Since it was written it may have been damaged, or deleted and its name taken by another save."""
        try:
            summary = self._exit_path and read_summary(self._exit_path)
        except ContentError:
            return None
        is_own = summary and (summary.game_id, summary.occasion) == (self._game_id, "exit")
        return self._exit_path if is_own else None

    def _write(self, path: Path, occasion: Occasion, name: str) -> Path:
        setup = self.battle.setup
        summary = Summary(
            game_id=self._game_id,
            occasion=occasion,
            name=name,
            players=" v ".join(map(setup.side_name, setup.sides)),
            status=f"{status_of(self.battle.state)} · {setup.table.name}",
            finished=self.battle.outcome is not None,
            saved_at=datetime.now(UTC),
            thumbnail_png_base64=base64.b64encode(self.thumbnail()).decode(),
        )
        write_save(path, summary, self.games)
        return path
