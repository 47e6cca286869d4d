"""Letting a computer agent loose in a small adventure."""

from game.adventure.ai.observation.observe import observe
from game.adventure.ai.players import make_player

WAY_OUT = '[things.exit]\nkind = "exit"\nending = "win"\n'


def view_of(game):
    return observe(game.state, game.log.steps[-1])


def let_play(game, most=400, style="careful", seed=0):
    """The commands that it sent, until the ending, or until it gave up or had sent `most`."""
    agent, sent = make_player(style, seed), []
    while not game.outcome and len(sent) < most and (command := agent.choose(view_of(game))):
        game.send(command)
        sent.append(command)
    return sent


def of(sent, verb):
    return [command for command in sent if command.do == verb]


def chosen(sent):
    return [command.choice for command in of(sent, "choose")]


def ending_of(game):
    return game.outcome and game.outcome.ending
