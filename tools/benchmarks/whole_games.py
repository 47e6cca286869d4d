"""Captain against captain, in process time: games a second, and how a turn grows with the fleets."""

import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import combinations

from balance_study.clash import MAPS

from benchmarks.battles import play_out
from benchmarks.figure import Figure
from game.library.library import Library
from game.simulation.match import Match, play
from game.simulation.matchup import Terms
from game.simulation.workers import Workers

_GAMES_EACH = 4
_FLEET_POINTS, _ROUNDS = (4500, 18_000), 3
"""In the first rounds both fleets are still near their full size."""


def _matches(library: Library, scenario: str, maps: Sequence[str | None]) -> Iterator[Match]:
    """Every pair of factions, with the seats changed at each game."""
    for number, pair in enumerate(combinations(library.factions.values(), 2)):
        terms = Terms(library, library.scenario(scenario), maps[number % len(maps)])
        matchup = terms.matchup(terms.entries(pair))
        yield from (matchup.match(game, number * _GAMES_EACH + game) for game in range(_GAMES_EACH))


def measure_rates(library: Library) -> Iterator[Figure]:
    for scenario, maps, least in (("skirmish", [None], 3), ("clash", MAPS, 8)):
        matches, started = list(_matches(library, scenario, maps)), time.process_time()
        with Workers(1) as workers:
            results = list(workers.map(play, matches))
        rate = len(results) / (time.process_time() - started)
        work = f"{library.scenario(scenario).name}, captain against captain, one core"
        yield Figure(work, rate, "games/s", least, is_minimum=True)


def measure_growth(library: Library) -> Iterator[Figure]:
    """The skirmish's fleets on the armada's map. The small battle is played before and after the large."""
    setups = []
    for points in _FLEET_POINTS:
        terms = Terms(library, library.scenario("skirmish"), library.scenario("armada").map, points)
        setups.append(terms.matchup(terms.entries()).setups[0])
    before, large, after = (
        statistics.mean(play_out(setups[size], "captain", seed, _ROUNDS, time.process_time)[1])
        for seed, size in enumerate((0, 1, 0))
    )
    few, many = (len(setup.seat(1).fleet.ships) for setup in setups)
    small = (before + after) / 2
    yield Figure(f"captain's turn, {few:,} ships a side: mean thought", small, "ms")
    yield Figure(f"captain's turn, {many:,} ships a side: mean thought", large, "ms")
    yield Figure(f"captain's turn, {many:,} ships against {few:,}", large / small, "×", 5)
