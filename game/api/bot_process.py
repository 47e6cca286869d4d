"""What runs in a bot's own process, which is sent the events of a battle and never its dice."""

import inspect
import multiprocessing
import os
import random
import signal
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType

import game
from game.api.battle import Battle
from game.api.commands import Command, for_the_rules
from game.battle import game as rules
from game.battle.model import commands
from game.battle.model.setup import Setup
from game.packs.schema import excerpt
from game.session.bots import BotError

_MOST_FRAMES, _LONGEST_CAUSE = 5, 400


@dataclass(frozen=True)
class Sit:
    player: int
    setup: Setup
    seed: int
    """The bot's own, which has nothing to do with the dice."""


@dataclass(frozen=True)
class Choose:
    player: int
    kept: int
    """How many of the steps that it was last sent still stand."""
    steps: list[rules.Step]


Request = Sit | Choose | None
"""None only checks the file."""
Answer = commands.Command | BotError | None


def _load(path: Path) -> Callable[[Battle], object]:
    """As a new module each time, so that no game depends on those that this process played before."""
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    choose: Callable[[Battle], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotError("has no function `choose(battle)`")
    try:
        inspect.signature(choose).bind(None)
    except TypeError:
        raise BotError("should have a `choose` that takes one argument, the battle") from None
    return choose


class _Seat:
    def __init__(self, path: Path, request: Sit) -> None:
        random.seed(request.seed)
        self._choose = _load(path)
        self._battle = Battle._of(rules.Battle(request.setup, request.seed))
        self._steps: list[rules.Step] = []

    def choose(self, request: Choose) -> commands.Command:
        self._steps[request.kept :] = request.steps
        self._battle._follow(self._steps)
        answer = self._choose(self._battle)
        if not isinstance(answer, Command):
            raise BotError(f"returned {excerpt(repr(answer))}, and not a command such as game.End()")
        return for_the_rules(answer)


def _described(error: BaseException) -> str:
    """With the bot's own frames, which those of the game or a library would push out.

    In a build, those have relative names.
    """
    others = {Path(game.__file__).parent, *(Path(sysconfig.get_path(each)) for each in ("stdlib", "purelib"))}
    frames = [
        f"  {Path(frame.filename).name}:{frame.lineno}, in {frame.name}: {frame.line}"
        for frame in traceback.extract_tb(error.__traceback__)
        if (file := Path(frame.filename)).is_absolute() and not others & set(file.parents)
    ]
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_CAUSE]
    return "\n".join([f"raised {cause}", *frames[-_MOST_FRAMES:]])


def _end_with_the_parent() -> None:
    """One that is killed cannot stop a bot that is stuck in a loop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def serve(path: Path, connection: Connection) -> None:
    """Says that it is ready, and then gives one answer to each request."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    sys.argv = [str(path)]  # the game's may hold --seed
    sys.path.insert(0, str(path.parent))
    sys.stdout = sys.stderr  # or its prints would spoil --json
    if sys.stderr:  # a program with no console has none
        os.dup2(2, 1)  # as would those of a C library, or of a program that it runs
    seats: dict[int, _Seat] = {}
    answer: Answer = None
    while True:
        try:
            connection.send(answer)
            request: Request = connection.recv()
        except (EOFError, OSError):
            return
        answer = None
        try:
            if isinstance(request, Choose):
                answer = seats[request.player].choose(request)
            elif request:
                seats[request.player] = _Seat(path, request)
            else:
                _load(path)
        except BotError as error:
            answer = error
        except BaseException as error:  # sys.exit() too
            answer = BotError(_described(error))
