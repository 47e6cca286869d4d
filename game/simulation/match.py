"""One game between computer players."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from game.battle.ai.player import finished
from game.battle.ai.players import Level, make_player
from game.battle.content.table import Table
from game.battle.game import Battle
from game.battle.model.refusal import IllegalCommandError
from game.battle.model.setup import Setup
from game.battle.scripting.lessons import set_command
from game.core.errors import OrtusError
from game.session.auto_episode import play_episode
from game.session.computer_seats import player_seed

ROUND_CAP = 100
"""Where a battle with no round limit is abandoned."""
_COMMANDS_A_TURN_PER_SHIP = 20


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


@dataclass(frozen=True)
class Result:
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


def fight(match: Match) -> Battle:
    battle = Battle.start(
        match.setup.model_copy(update={"table": _first_copy(match.setup.table)}), match.seed
    )
    players = [
        make_player(level, player_seed(match.seed, seat)) for seat, level in enumerate(match.levels, 1)
    ]
    commands = Counter[tuple[int, int]]()
    while not battle.outcome and battle.state.progress.round <= (match.setup.rounds or ROUND_CAP):
        progress = battle.state.progress
        seat = progress.to_act
        commands[progress.round, seat] += 1  # a turn is all of a player's activations in a round
        if commands[progress.round, seat] > _COMMANDS_A_TURN_PER_SHIP * len(battle.state.ships):
            raise EndlessTurnError(f"{_culprit(match, seat)} would not end its turn")
        command = set_command(battle.state) or (
            finished(play_episode(battle)) if progress.visit else players[seat - 1].choose(battle.state)
        )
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
