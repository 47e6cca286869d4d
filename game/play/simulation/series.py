"""Many games of one fixture."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from game.play.simulation.fixture import Fixture
from game.play.simulation.match import Result, derived_seed, play
from game.play.simulation.rates import Rate
from game.play.simulation.workers import Workers


@dataclass(frozen=True)
class Series:
    """Rates are of decided games. Allies each count the win."""

    fixture: Fixture
    results: tuple[Result, ...]

    @property
    def draws(self) -> int:
        return sum(not result.winners for result in self.results)

    @property
    def unfinished(self) -> int:
        return sum(result.ending == "unfinished" for result in self.results)

    def winning_entries(self, game: int) -> list[int]:
        return sorted(self.fixture.entry_in(seat, game) for seat in self.results[game].winners)

    def _rate(self, wins: int) -> Rate:
        return Rate(wins, len(self.results) - self.draws)

    @property
    def rates(self) -> list[Rate]:
        """By entry."""
        winners = [entry for game in range(len(self.results)) for entry in self.winning_entries(game)]
        return [self._rate(winners.count(entry)) for entry in range(len(self.fixture.entries))]

    @property
    def first_seat(self) -> Rate:
        return self._rate(sum(1 in result.winners for result in self.results))

    @property
    def first_mover(self) -> Rate:
        return self._rate(sum(result.first_mover in result.winners for result in self.results))


def play_series(fixtures: Sequence[Fixture], games: int, seed: int, workers: Workers) -> list[Series]:
    """A game's dice depend on the seed and its place in the batch alone, so not on who plays it."""
    matches = (
        fixture.match(game, derived_seed(seed, number, game))
        for number, fixture in enumerate(fixtures)
        for game in range(games)
    )
    results = workers.map(play, matches)
    return [Series(fixture, tuple(islice(results, games))) for fixture in fixtures]
