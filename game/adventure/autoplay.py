"""A whole adventure, played by the computer."""

from collections.abc import Iterator

from game.adventure.ai.observation.observe import observe
from game.adventure.ai.players import Style, make_player
from game.adventure.game import AdventureGame
from game.adventure.model.commands import Command
from game.core.dice import derived_seed

COMMAND_CAP = 10_000
"""Where a run is abandoned."""


def commands_for(adventure_game: AdventureGame, style: Style) -> Iterator[Command]:
    """Until the adventure ends or the agent gives up. Send each before asking for the next."""
    agent = make_player(style, derived_seed(adventure_game.seed, "agent"))
    while not adventure_game.outcome and (
        command := agent.choose(observe(adventure_game.state, adventure_game.log.steps[-1]))
    ):
        yield command
