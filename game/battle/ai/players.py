"""The computer players, by level."""

from typing import get_args

from game.battle.ai import difficulty
from game.battle.ai.planning_player import PlanningPlayer
from game.battle.ai.player import Player
from game.battle.content.scenario import ComputerLevel

__all__ = ["LEVELS", "Level", "Player", "make_player"]

Level = ComputerLevel
LEVELS: tuple[Level, ...] = get_args(Level)
_DIFFICULTIES = {
    "cadet": (difficulty.CADET, difficulty.ALTERNATING_CADET),
    "captain": (difficulty.CAPTAIN, difficulty.ALTERNATING_CAPTAIN),
    "admiral": (difficulty.ADMIRAL, difficulty.ALTERNATING_ADMIRAL),
}


def make_player(level: Level, seed: int) -> Player:
    """The seed is the player's own, for breaking ties. It has nothing to do with the battle's dice."""
    if level == "random":
        from game.battle.ai.random_player import RandomPlayer  # the others start sooner without its routes

        return RandomPlayer(seed)
    if level == "greedy":
        from game.battle.ai.greedy_player import GreedyPlayer

        return GreedyPlayer(seed)
    return PlanningPlayer(*_DIFFICULTIES[level], seed)
