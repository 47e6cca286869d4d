"""The computer agents, by name."""

from typing import Literal, Protocol, get_args

from game.agent.commands import Command
from game.ai.agent.careful_agent import CarefulAgent
from game.ai.agent.random_agent import RandomAgent
from game.ai.agent.view import View

Style = Literal["careful", "random"]
STYLES: tuple[Style, ...] = get_args(Style)


class ComputerAgent(Protocol):
    def choose(self, view: View) -> Command | None:
        """None once it has nothing left to try. It takes every command that it gives to have been sent."""


def make_agent(style: Style, seed: int) -> ComputerAgent:
    """The seed is the agent's own, for breaking ties. It has nothing to do with the adventure's dice."""
    return RandomAgent(seed) if style == "random" else CarefulAgent(seed)
