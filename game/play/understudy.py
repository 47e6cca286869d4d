"""The computer agent, playing a computer seat's episode with no window."""

from itertools import islice

from game.ai.player import Thought
from game.battle.battle import Battle
from game.battle.commands import Emerge


def play_episode(battle: Battle) -> Thought[Emerge]:
    """With a ready-made agent, whom the seed picks. One who finds no ending comes back with none."""
    # Most battles have no episode, and these are slow to load.
    from game.agent.expedition import Expedition
    from game.content.ordiman.sheet import Recruit
    from game.play import bridge

    yield
    from game.play.simulation.outing import COMMAND_CAP, commands_for

    yield
    seed, builds = bridge.episode_seed(battle), bridge.episode_of(battle).rules.builds
    yield
    key = list(builds)[seed % len(builds)]
    expedition = Expedition.start(bridge.briefing_for(battle, [Recruit(id=key, sheet=builds[key])]), seed)
    yield
    for command in islice(commands_for(expedition, "careful"), COMMAND_CAP):
        expedition.send(command)
        yield
    return bridge.report_of(expedition)
