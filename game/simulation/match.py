"""One game between computer players."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.battle.ai.player import finished
from game.battle.ai.players import Level, make_player
from game.battle.content.table import Table
from game.battle.game import Battle
from game.battle.model.commands import Command
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.setup import Setup
from game.battle.scripting.lessons import set_command
from game.core.errors import OrtusError
from game.session.auto_episode import play_episode
from game.session.bots import COMMANDS_A_TURN_PER_SHIP, Bot, BotError, BotSeat
from game.session.computer_seats import player_seed

ROUND_CAP = 100
"""Where a battle with no round limit is abandoned."""


class RefusedCommandError(OrtusError):
    """A computer player broke a rule."""


class EndlessTurnError(OrtusError):
    """A computer player would not end its turn."""


@dataclass(frozen=True)
class Match:
    setup: Setup
    levels: tuple[Level, ...]
    """By seat."""
    seed: int
    bots: Mapping[int, Bot] = field(default_factory=dict, hash=False)
    """By seat, in place of its level."""


class Result(NamedTuple):
    seed: int
    winners: tuple[int, ...]
    """The seats of the winning side, from 1. Empty for a draw."""
    first_mover: int
    scores: tuple[int, ...]
    """Each seat's side's."""
    rounds: int
    ending: str
    """The outcome's reason, or `unfinished`."""


@lru_cache(maxsize=16)
def _first_copy(table: Table) -> Table:
    """A worker is sent a new copy with each game, which caches would have to compare point by point."""
    return table


def _asked(bot: Bot, seat: BotSeat, battle: Battle) -> Command:
    try:
        return finished(seat())
    except BotError as error:
        progress = battle.state.progress
        where = (
            f"It was player {progress.to_act}, in round {progress.round} of the game with seed {battle.seed}."
        )
        raise BotError(f"{error}\n{where}\n{bot.keep_position(battle)}") from None


def fight(match: Match) -> Battle:
    battle = Battle.start(
        match.setup.model_copy(update={"table": _first_copy(match.setup.table)}), match.seed
    )
    players = [
        make_player(level, player_seed(match.seed, seat)) for seat, level in enumerate(match.levels, 1)
    ]
    bots = {seat: bot.sit(battle, seat) for seat, bot in match.bots.items()}
    commands = Counter[tuple[int, int]]()
    while not battle.outcome and battle.state.progress.round <= (match.setup.rounds or ROUND_CAP):
        progress = battle.state.progress
        seat = progress.to_act
        commands[progress.round, seat] += 1  # a turn is all of a player's activations in a round
        if asked := set_command(battle.state):
            command = asked
        elif progress.visit:
            command = finished(play_episode(battle))
        elif seat in bots:
            command = _asked(match.bots[seat], bots[seat], battle)
        else:
            command = players[seat - 1].choose(battle.state)
        if commands[progress.round, seat] > COMMANDS_A_TURN_PER_SHIP * len(battle.state.ships):
            raise EndlessTurnError(f"{_culprit(match, seat)} would not end its turn")
        try:
            battle.send(command)
        except IllegalCommandError as error:
            raise RefusedCommandError(f"{_culprit(match, seat)} was refused `{command}`: {error}") from error
    return battle


def _culprit(match: Match, seat: int) -> str:
    return f"in the game with seed {match.seed}, the {match.levels[seat - 1]} player in seat {seat}"


def play(match: Match) -> Result:
    battle, setup = fight(match), match.setup
    progress, outcome = battle.state.progress, battle.outcome
    return Result(
        seed=match.seed,
        winners=tuple(setup.players_of(outcome.winner)) if outcome and outcome.winner else (),
        first_mover=progress.first_mover,
        scores=tuple(progress.scores[seat.team] for seat in setup.seats),
        rounds=progress.round if outcome else ROUND_CAP,
        ending=outcome.reason if outcome else "unfinished",
    )
