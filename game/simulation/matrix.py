"""Every faction against every other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from game.battle.ai.players import Level
from game.battle.content.faction import Faction
from game.simulation.matchup import Entry, Terms
from game.simulation.rates import Rate
from game.simulation.series import Series, play_series
from game.simulation.workers import Workers


@dataclass(frozen=True)
class Matrix:
    factions: tuple[Faction, ...]
    series: tuple[Series, ...]

    @cached_property
    def _rates(self) -> dict[tuple[str, str], Rate]:
        rates = {}
        for series in self.series:
            first, second = (entry.faction.id for entry in series.matchup.entries)
            rates[first, second], rates[second, first] = series.rates
        return rates

    def rate(self, faction: Faction, against: Faction) -> Rate | None:
        """None where they did not meet."""
        return self._rates.get((faction.id, against.id))

    def overall(self, faction: Faction) -> Rate:
        return sum((rate for (key, _), rate in self._rates.items() if key == faction.id), Rate(0, 0))


def play_matrix(
    terms: Terms, factions: Sequence[Faction], level: Level, games: int, seed: int, workers: Workers
) -> Matrix:
    matchups = [
        terms.matchup([Entry(faction, level=level) for faction in pair]) for pair in combinations(factions, 2)
    ]
    return Matrix(tuple(factions), tuple(play_series(matchups, games, seed, workers)))
