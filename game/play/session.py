"""The games in play, and the saving of them."""

import base64
import uuid
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from game.agent import commands as agent_commands
from game.agent.events import AgentEvent, Ended, PlaceEntered
from game.agent.expedition import Expedition
from game.agent.setup import Briefing
from game.battle.battle import Battle, Step
from game.battle.commands import Command
from game.battle.events import DeploymentBegan, TurnBegan
from game.battle.setup import Setup
from game.battle.state import BattleState
from game.content.ordiman.sheet import Recruit
from game.content.schema import as_name
from game.core.errors import ContentError, RefusalError
from game.play import bridge
from game.storage.atomic import StorageError
from game.storage.folders import unused_path
from game.storage.saved_games import Game
from game.storage.saves import Occasion, Summary, read_save, read_summary, write_save
from game.storage.shelf import next_autosave_path, prune_autosaves, saves_folder


def status_of(state: BattleState) -> str:
    progress, setup = state.progress, state.setup
    if progress.outcome:
        return f"{setup.side_name(progress.outcome.winner)} won" if progress.outcome.winner else "A draw"
    if progress.visit:
        return f"Round {progress.round}, {setup.seat(progress.to_act).name} at {progress.visit.structure}"
    if progress.stage == "deploy":
        return f"{setup.seat(progress.to_act).name} to deploy"
    return f"Round {progress.round}, {setup.seat(progress.to_act).name} to act"


def _described(game: Game) -> tuple[str, str]:
    """Who plays, and how it stands."""
    if isinstance(game, Battle):
        setup = game.setup
        return " v ".join(map(setup.side_name, setup.sides)), f"{status_of(game.state)} · {setup.table.name}"
    state = game.state
    status = state.script.endings[state.outcome.ending].title if state.outcome else state.place.name
    return ", ".join(map(state.name, state.party or state.everyone)), f"{status} · {state.script.title}"


class Session:
    """Routes commands to the game on top of the stack, and autosaves at each new turn or place."""

    def __init__(self, games: Sequence[Game], game_id: str | None = None) -> None:
        self.games = list(games)
        self.thumbnail: Callable[[], bytes] = bytes
        """The window supplies a PNG of the position."""
        self.warnings: list[str] = []
        """Autosaves that failed. Play goes on, and the screen passes these on."""
        self.guests: dict[int, str] = {}
        """In a LAN battle, who has each guest's seat, so that a save can be hosted again."""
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
        session.guests = dict(summary.guests)
        session._unchanged_since_exit = True
        if summary.occasion == "exit" and path.resolve().parent == saves_folder().resolve():
            session._exit_path = path
        return session

    def again(self) -> Self:
        """The same battle from its start. It takes the place of an unfinished one among the saves."""
        session = self.start(self.battle.setup)
        if not self.battle.outcome:
            session._game_id, session._exit_path = self._game_id, self._exit_path
        return session

    @property
    def battle(self) -> Battle:
        """The one in play, or paused beneath an adventure."""
        if not isinstance(self.games[0], Battle):
            raise RefusalError("This is an adventure, and has no battle.")
        return self.games[0]

    @property
    def has_battle(self) -> bool:
        return isinstance(self.games[0], Battle)

    @property
    def expedition(self) -> Expedition | None:
        return self.games[-1] if isinstance(self.games[-1], Expedition) else None

    @property
    def game_id(self) -> str:
        return self._game_id

    @property
    def title(self) -> str:
        game = self.games[0]
        return game.setup.title if isinstance(game, Battle) else game.state.script.title

    def open_adventure(self, briefing: Briefing, seed: int | None = None) -> None:
        """Over the battle, which waits."""
        if self.expedition:
            raise RefusalError("An adventure is already open.")
        self.games.append(Expedition.start(briefing, seed))
        self.autosave()

    def open_episode(self, party: Sequence[Recruit]) -> None:
        """The one that the battle is waiting for."""
        self.open_adventure(bridge.briefing_for(self.battle, party), bridge.episode_seed(self.battle))

    @property
    def is_in_episode(self) -> bool:
        """Whether the open adventure's ending will change the battle."""
        return bool(self.has_battle and self.expedition and bridge.is_awaited(self.battle, self.expedition))

    def close_adventure(self) -> Ended:
        """If it is the episode that the battle was waiting for, its ending takes effect there."""
        expedition = self.expedition
        if not (expedition and (outcome := expedition.outcome) and self.has_battle):
            raise RefusalError("There is no finished adventure over a battle.")
        if self.is_in_episode:
            self.battle.send(bridge.report_of(expedition))
        self.games.pop()
        self.autosave()
        return outcome

    def send_to_party(self, command: agent_commands.Command) -> tuple[AgentEvent, ...]:
        if not self.expedition:
            raise RefusalError("No adventure is open.")
        step = self.expedition.send(command)
        self._keep(is_milestone=any(isinstance(event, PlaceEntered) for event in step))
        return step

    def send(self, command: Command, hand_rolled: tuple[int, ...] | None = None) -> Step:
        if self.expedition:
            raise RefusalError("The battle waits until the adventure is over.")
        battle = self.battle
        step = (
            battle.send(command) if hand_rolled is None else battle.send_rolled_by_hand(command, hand_rolled)
        )
        self._keep(is_milestone=any(isinstance(event, TurnBegan | DeploymentBegan) for event in step))
        return step

    def autosave(self) -> None:
        self._keep(is_milestone=True)

    def _keep(self, *, is_milestone: bool) -> None:
        self._unchanged_since_exit = False
        try:
            if self.games[-1].outcome:
                self.save_on_exit()
            elif is_milestone:
                self._write(next_autosave_path(), "auto", "Autosave")
                prune_autosaves(self._game_id)
        except StorageError as error:
            self.warnings.append(f"The autosave failed. {error}")

    def undo(self) -> bool:
        undone = self.games[-1].undo()
        self._unchanged_since_exit &= not undone
        return undone

    def save_as(self, name: str) -> Path:
        """Never replaces another save."""
        name = as_name(name, self.title)
        return self._write(unused_path(saves_folder(), name, ".json"), "manual", name)

    def save_on_exit(self) -> Path | None:
        """A game keeps one file for where it was left, which other games' autosaves never push out."""
        if self._unchanged_since_exit:
            return self._exit_path
        title = self.title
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
        players, status = _described(self.games[-1])
        summary = Summary(
            game_id=self._game_id,
            occasion=occasion,
            name=name,
            players=players,
            status=status,
            finished=all(game.outcome for game in self.games),
            has_battle=self.has_battle,
            guests=self.guests,
            saved_at=datetime.now(UTC),
            thumbnail_png_base64=base64.b64encode(self.thumbnail()).decode(),
        )
        write_save(path, summary, self.games)
        return path
