"""Many games of one fixture."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.core.dice import derived_seed
from game.simulation.match import Result, play
from game.simulation.matchup import Matchup
from game.simulation.rates import Rate
from game.simulation.workers import Workers


class Series(NamedTuple):
    """Rates are of decided games. Allies each count the win."""

    matchup: Matchup
    results: tuple[Result, ...]

    @property
    def draws(self) -> int:
        return sum(not result.winners for result in self.results)

    @property
    def unfinished(self) -> int:
        return sum(result.ending == "unfinished" for result in self.results)

    def winning_entries(self, game: int) -> list[int]:
        return sorted(self.matchup.entry_in(seat, game) for seat in self.results[game].winners)

    def _rate(self, wins: int) -> Rate:
        return Rate(wins, len(self.results) - self.draws)

    @property
    def rates(self) -> list[Rate]:
        """By entry."""
        winners = [entry for game in range(len(self.results)) for entry in self.winning_entries(game)]
        return [self._rate(winners.count(entry)) for entry in range(len(self.matchup.entries))]

    @property
    def first_seat(self) -> Rate:
        return self._rate(sum(1 in result.winners for result in self.results))

    @property
    def first_mover(self) -> Rate:
        return self._rate(sum(result.first_mover in result.winners for result in self.results))


def play_series(matchups: Sequence[Matchup], games: int, seed: int, workers: Workers) -> list[Series]:
    """A game's dice depend on the seed and its place in the batch alone, so not on who plays it."""
    matches = (
        matchup.match(game, derived_seed(seed, number, game))
        for number, matchup in enumerate(matchups)
        for game in range(games)
    )
    results = workers.map(play, matches)
    return [Series(matchup, tuple(islice(results, games))) for matchup in matchups]
