"""The computer players, by level."""

from typing import get_args

from game.battle.ai.difficulty import ADMIRAL, CADET, CAPTAIN
from game.battle.ai.greedy_player import GreedyPlayer
from game.battle.ai.planning_player import PlanningPlayer
from game.battle.ai.player import Player
from game.battle.ai.random_player import RandomPlayer
from game.battle.content.scenario import ComputerLevel

__all__ = ["LEVELS", "Level", "Player", "make_player"]

Level = ComputerLevel
LEVELS: tuple[Level, ...] = get_args(Level)


def make_player(level: Level, seed: int) -> Player:
    """The seed is the player's own, for breaking ties. It has nothing to do with the battle's dice."""
    if level == "random":
        return RandomPlayer(seed)
    if level == "greedy":
        return GreedyPlayer(seed)
    return PlanningPlayer({"cadet": CADET, "captain": CAPTAIN, "admiral": ADMIRAL}[level], seed)
