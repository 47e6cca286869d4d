"""The computer agent, playing a computer seat's episode with no window."""

from itertools import islice

from game.battle.ai.player import Thought
from game.battle.game import Battle
from game.battle.model.commands import Emerge


def play_episode(battle: Battle) -> Thought[Emerge]:
    """With a ready-made agent, whom the seed picks. One who finds no ending comes back with none."""
    # Most battles have no episode, and these are slow to load.
    from game.adventure.autoplay import COMMAND_CAP, commands_for
    from game.adventure.content.sheet import Recruit
    from game.adventure.game import AdventureGame
    from game.session import episode_handoff

    seed, builds = episode_handoff.episode_seed(battle), episode_handoff.episode_of(battle).rules.builds
    yield
    key = list(builds)[seed % len(builds)]
    adventure_game = AdventureGame.start(
        episode_handoff.briefing_for(battle, [Recruit(id=key, sheet=builds[key])]), seed
    )
    yield
    for command in islice(commands_for(adventure_game, "careful"), COMMAND_CAP):
        adventure_game.send(command)
        yield
    return episode_handoff.report_of(adventure_game)
