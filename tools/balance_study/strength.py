"""Each computer player against a weaker one, in mirror games of every faction."""

from balance_study.report import Finding, brief, outside, table
from balance_study.targets import Study
from game.battle.ai.players import Level
from game.simulation.matchup import Entry
from game.simulation.rates import Rate
from game.simulation.series import Series

_TARGETS: dict[tuple[Level, Level], float] = {
    ("captain", "random"): 0.99,
    ("captain", "greedy"): 0.75,
    ("captain", "cadet"): 0.7,
    ("admiral", "captain"): 0.65,
}


def _wins(series: Series) -> Rate:
    """Of all the games: a draw does not beat anyone."""
    return Rate(series.rates[0].wins, len(series.results))


def strength(study: Study, games: int) -> Finding:
    rows, misses = [], []
    for (stronger, weaker), target in _TARGETS.items():
        name = f"{stronger} against {weaker}"
        pairs = [(Entry(each, level=stronger), Entry(each, level=weaker)) for each in study.factions]
        batch = study.play(pairs, games, name)
        rates = [_wins(series) for series in batch]
        pooled, draws = sum(rates, Rate(0, 0)), sum(series.draws for series in batch)
        rows.append((name, f"{target:.0%}", pooled.games, draws, pooled, *map(brief, rates)))
        misses += outside({name: pooled}, target, 1)
    headings = ("players", "target", "games", "draws", "wins", *(each.id for each in study.factions))
    return Finding(table(headings, rows), misses)
