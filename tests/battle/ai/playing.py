"""Letting computer players loose on a position or a whole battle."""

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model.commands import End
from game.core.dice import SeededDice
from game.session.setup_draft import SetupDraft

MOST_COMMANDS = 5000


def turn(battle, level="captain", dice=None):
    """Plays until the player ends its turn or the battle is over, and returns the commands."""
    player, dice, commands = make_player(level, 0), dice or SeededDice(0), []
    while not battle.outcome and not (commands and isinstance(commands[-1], End)):
        commands.append(player.choose(battle.state))
        battle.send(commands[-1], dice)
    return commands


def orders(commands, do):
    return [command for command in commands if command.do == do]


class Ones:
    """Dice with which no shot hits, so that a position stays as it is."""

    def roll(self, sides, purpose=""):
        return 1


class AttackerWins:
    def roll(self, sides, purpose=""):
        return 1 if purpose.endswith("defence") else sides


def drafted(library, *factions, goal="beacons", map_id=None, points=200, teams=(), rounds=8):
    draft = SetupDraft(library)
    for _ in factions[2:]:
        draft.add_seat()
    for index, faction in enumerate(factions):
        draft.change_seat(index, faction=library.faction(faction), team=teams[index] if teams else index + 1)
    draft.goal, draft.points, draft.rounds, draft.map_id = goal, points, rounds, map_id or draft.map_id
    return draft.setup()


def played(setup, levels, seed):
    """A finished battle. A refused command raises."""
    battle = Battle.start(setup, seed)
    players = [make_player(level, seed + index) for index, level in enumerate(levels)]
    while not battle.outcome:
        battle.send(players[battle.state.progress.to_act - 1].choose(battle.state))
        assert len(battle.log.steps) < MOST_COMMANDS
    return battle
