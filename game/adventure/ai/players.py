"""The computer agents, by name."""

from typing import Literal, Protocol, get_args

from game.adventure.ai.careful_player import CarefulPlayer
from game.adventure.ai.random_player import RandomPlayer
from game.adventure.ai.view import View
from game.adventure.model.commands import Command

Style = Literal["careful", "random"]
STYLES: tuple[Style, ...] = get_args(Style)


class AdventurePlayer(Protocol):
    def choose(self, view: View) -> Command | None:
        """None once it has nothing left to try. It takes every command that it gives to have been sent."""


def make_player(style: Style, seed: int) -> AdventurePlayer:
    """The seed is the agent's own, for breaking ties. It has nothing to do with the adventure's dice."""
    return RandomPlayer(seed) if style == "random" else CarefulPlayer(seed)
