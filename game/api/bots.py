"""Seating a bot. It has a process of its own, so that it can neither hang the game nor read its seed."""

import multiprocessing
import time
from collections import Counter
from dataclasses import dataclass
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Self

from game.api.battle import Battle
from game.api.bot_process import Answer, Choose, Request, Sit, serve
from game.api.commands import for_a_program
from game.battle import game as rules
from game.battle.ai.player import Thought, finished
from game.battle.model.commands import Command, Concede
from game.battle.rules import legality
from game.core.errors import ContentError, OrtusError
from game.core.eventlog import steps_in_common
from game.session.bots import COMMANDS_A_TURN_PER_SHIP, BotError, BotSeat
from game.session.computer_seats import player_seed
from game.simulation.workers import script_hidden
from game.storage.folders import unused_path, user_folder
from game.storage.updating import locked

SECONDS_TO_ANSWER = 60.0
_PAUSE = 0.002


class _Process:
    def __init__(self, path: Path) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would take the seed along
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(path, theirs), daemon=True)
        with script_hidden():
            self._process.start()
        # At exit, multiprocessing sends SIGTERM and waits, but a bot may trap that, as pygame does.
        Finalize(self, self._process.kill, exitpriority=0)
        theirs.close()
        self._is_answer_due = True

    def ask(self, request: Request) -> Thought[Answer]:
        try:
            if self._is_answer_due:  # its greeting, or the answer to a thought that was dropped
                yield from self._answer(SECONDS_TO_ANSWER + 60)
            self._connection.send(request)
            self._is_answer_due = True
            answer = yield from self._answer(SECONDS_TO_ANSWER)
        except (EOFError, OSError):
            raise BotError("ended its process without an answer") from None
        if isinstance(answer, BotError):
            raise answer
        return answer

    def _answer(self, seconds: float) -> Thought[Answer]:
        deadline = time.monotonic() + seconds
        while not self._connection.poll(_PAUSE):
            if time.monotonic() > deadline:
                raise BotError(f"gave no answer in {seconds:g} seconds")
            yield
        self._is_answer_due = False
        answer: Answer = self._connection.recv()
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()


_processes: dict[Path, _Process] = {}
"""Kept from game to game, since starting one takes longer than a battle."""


@dataclass(frozen=True)
class BotFile:
    name: str
    """As it was typed."""
    path: Path

    @classmethod
    def checked(cls, name: str) -> Self:
        """Runs the file, so that a fault in it is told before any game begins."""
        path = Path(name).expanduser()
        try:
            path.read_bytes()
        except OSError as error:
            raise ContentError(f"{name}: cannot be read: {error.strerror}") from error
        bot = cls(name, path.resolve())
        try:
            finished(bot.process().ask(None))
        except BotError as error:
            raise bot.dismissed(error) from None
        return bot

    def process(self) -> _Process:
        if self.path not in _processes:
            _processes[self.path] = _Process(self.path)
        return _processes[self.path]

    def dismissed(self, error: BotError) -> BotError:
        """Stops its process, and puts its name to the error."""
        if process := _processes.pop(self.path, None):
            process.stop()
        return BotError(f"{self.name} {error}")

    def sit(self, battle: rules.Battle, player: int) -> BotSeat:
        return _Seat(self, battle, player).think

    def keep_position(self, battle: rules.Battle) -> str:
        try:
            with locked():
                path = unused_path(user_folder() / "logs", "bot error", ".json")
                Battle._of(battle).save(path)
        except OrtusError as error:
            return f"The position was not saved. {error}"
        return f"game.Battle.load({str(path)!r}) gives the position."


class _Seat:
    def __init__(self, bot: BotFile, battle: rules.Battle, player: int) -> None:
        self._bot, self._battle, self._player = bot, battle, player
        self._seated_in: _Process | None = None
        self._told: list[rules.Step] = []
        self._commands = Counter[int]()
        """By round."""

    def think(self) -> Thought[Command]:
        try:
            command = yield from self._asked()
            self._check(command)
        except BotError as error:
            raise self._bot.dismissed(error) from None
        return command

    def _asked(self) -> Thought[Command]:
        battle, player, process = self._battle, self._player, self._bot.process()
        if process is not self._seated_in:
            yield from process.ask(Sit(player, battle.setup, player_seed(battle.seed, player)))
            self._seated_in, self._told = process, []
        steps = battle.log.steps.copy()
        kept = steps_in_common(self._told, steps)
        self._told = steps[:kept]  # all that is sure, if this thought is dropped
        command = yield from process.ask(Choose(player, kept, steps[kept:]))
        self._told = steps
        assert isinstance(command, Command)
        return command

    def _check(self, command: Command) -> None:
        state = self._battle.state
        if isinstance(command, Concede) and command.player not in (None, self._player):
            raise BotError(f"returned {for_a_program(command)}, but may concede only for itself")
        if refusal := legality.objection(legality.check, state, command):
            raise BotError(f"returned {for_a_program(command)}, which the rules refuse: {refusal}")
        self._commands[state.progress.round] += 1
        if self._commands[state.progress.round] > (most := COMMANDS_A_TURN_PER_SHIP * len(state.ships)):
            raise BotError(f"did not end its turn in {most} commands; the last was {for_a_program(command)}")
