"""The computer players, by level."""

from typing import get_args

from game.ai.doctrine import ADMIRAL, CADET, CAPTAIN
from game.ai.greedy_player import GreedyPlayer
from game.ai.officer import Officer
from game.ai.player import Player
from game.ai.random_player import RandomPlayer
from game.content.scenario import ComputerLevel

__all__ = ["LEVELS", "Level", "Player", "make_player"]

Level = ComputerLevel
LEVELS: tuple[Level, ...] = get_args(Level)


def make_player(level: Level, seed: int) -> Player:
    """The seed is the player's own, for breaking ties. It has nothing to do with the battle's dice."""
    if level == "random":
        return RandomPlayer(seed)
    if level == "greedy":
        return GreedyPlayer(seed)
    return Officer({"cadet": CADET, "captain": CAPTAIN, "admiral": ADMIRAL}[level], seed)
