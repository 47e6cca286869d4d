"""Small games for tests."""

from game.battle.ai.random_player import RandomPlayer
from game.session.build_setup import scenario_setup
from game.session.session import Session


def new_session(library, seed=1):
    scenario = library.scenario("skirmish").model_copy(update={"points": 60})
    return Session.start(scenario_setup(library, scenario), seed)


def play_turns(session, turns, seed=1):
    """Deploying counts as a turn. Returns the commands."""
    player, commands = RandomPlayer(seed), []
    while turns and not session.battle.outcome:
        commands.append(player.choose(session.battle.state))
        session.send(commands[-1])
        turns -= commands[-1].do == "end"
    return commands


def record(battle):
    return battle.setup, battle.seed, battle.log.steps, battle.state.ships, battle.state.progress
