"""A player's own program in a seat. Only the command line makes one: no set-up or save holds it."""

from collections.abc import Callable
from typing import Protocol

from game.battle.ai.player import Thought
from game.battle.game import Battle
from game.battle.model.commands import Command
from game.core.errors import OrtusError

COMMANDS_A_TURN_PER_SHIP = 20
"""A player that sends more will never end its turn."""

BotSeat = Callable[[], Thought[Command]]
"""Works out a legal command for its player, or raises BotError with the battle unchanged."""


class BotError(OrtusError):
    """A bot could not be loaded, or gave no legal command."""


class Bot(Protocol):
    @property
    def name(self) -> str: ...

    def sit(self, battle: Battle, player: int) -> BotSeat:
        """Its file is read afresh when it is first asked."""

    def keep_position(self, battle: Battle) -> str:
        """Saves the battle in which it failed, and says where."""
