"""The balance targets, measured captain against captain in the standard skirmish."""

from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

from balance_study.report import Finding, brief, outside, table
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet, FleetShip
from game.battle.content.fleet_editing import FleetEditor
from game.battle.content.spec import Spec
from game.cli.progress import working
from game.core.dice import derived_seed
from game.simulation.matchup import Entry, Terms
from game.simulation.matrix import play_matrix
from game.simulation.rates import Rate
from game.simulation.series import Series, play_series
from game.ui.heat_map import save_heat_map

_EVEN_START = (0.45, 0.55)
_SINGLE_CLASS_LIMIT = 0.65
_FAIR = (0.4, 0.6)
_CLEAR_LOSER = 0.5
"""A single class whose whole interval is below this after a quarter of its games is played no further."""


def single_class_fleet(terms: Terms, faction: Faction, die: int) -> Fleet:
    """As many plain Elite hulls as the points buy, and hardpoints with the change."""
    ruleset, points = terms.library.ruleset(terms.scenario.ruleset), terms.points_for(faction)
    spec = Spec(die, elite=True)
    pattern = Fleet(name=f"All d{die}", faction=faction.id, ships=(FleetShip(name="Hull", spec=spec),))
    return FleetEditor(ruleset, faction).stock_of_size(pattern, points, points // ruleset.cost(spec))


@dataclass(frozen=True)
class Study:
    terms: Terms
    seed: int
    jobs: int | None
    images: Path | None

    @property
    def factions(self) -> list[Faction]:
        return list(self.terms.library.factions.values())

    def play(self, pairs: list[tuple[Entry, Entry]], games: int, batch: str) -> list[Series]:
        matchups = [self.terms.matchup(pair) for pair in pairs]
        if not matchups or not games:
            return [Series(matchup, ()) for matchup in matchups]
        with working(len(pairs) * games, self.jobs) as workers:
            return play_series(matchups, games, derived_seed(self.seed, batch), workers)

    def mirrors(self, games: int) -> Finding:
        batch = self.play([(Entry(faction), Entry(faction)) for faction in self.factions], games, "mirrors")
        rows = [
            (faction.id, games, series.draws, brief(series.first_seat), brief(series.first_mover))
            for faction, series in zip(self.factions, batch, strict=True)
        ]
        pooled = {
            "seat 1": sum((series.first_seat for series in batch), Rate(0, 0)),
            "first mover": sum((series.first_mover for series in batch), Rate(0, 0)),
        }
        total = ("all", games * len(batch), sum(series.draws for series in batch), *pooled.values())
        headings = ("mirror", "games", "draws", "seat 1 wins", "first mover wins")
        return Finding(table(headings, [*rows, total]), outside(pooled, *_EVEN_START))

    def classes(self, games: int) -> Finding:
        dice = [hull.die for hull in self.terms.library.ruleset(self.terms.scenario.ruleset).classes]
        pairs = {
            f"{faction.id} d{die}": (
                Entry(faction, single_class_fleet(self.terms, faction, die)),
                Entry(faction),
            )
            for faction in self.factions
            for die in dice
        }
        first_games = min(games, 2 * max(1, games // 8))
        screened = self.play(list(pairs.values()), first_games, "classes")
        rates = {name: series.rates[0] for name, series in zip(pairs, screened, strict=True)}
        close = [name for name, rate in rates.items() if rate.interval[1] >= _CLEAR_LOSER]
        further = self.play([pairs[name] for name in close], games - first_games, "close classes")
        for name, series in zip(close, further, strict=True):
            rates[name] += series.rates[0]

        def cell(name: str) -> str:
            return brief(rates[name]) + ("" if name in close else " †")

        rows = [(each.id, *(cell(f"{each.id} d{die}") for die in dice)) for each in self.factions]
        text = table(("against the stock fleet of", *(f"d{die}" for die in dice)), rows)
        counts = f"{games} games each; † stopped after {first_games}."
        return Finding(f"{text}\n\n{counts}", outside(rates, 0, _SINGLE_CLASS_LIMIT))

    def _matrix(self, games: int, name: str, terms: Terms) -> tuple[str, dict[str, Rate]]:
        factions = self.factions
        pairs = list(combinations(factions, 2))
        with working(len(pairs) * games, self.jobs) as workers:
            matrix = play_matrix(terms, factions, "captain", games, derived_seed(self.seed, name), workers)
        if self.images:
            self.images.mkdir(parents=True, exist_ok=True)
            save_heat_map(matrix, terms, self.images / f"{name}-points.png")
        rows = [
            (
                faction.id,
                terms.points_for(faction),
                *(brief(matrix.rate(faction, other)) for other in factions),
                brief(matrix.overall(faction)),
            )
            for faction in factions
        ]
        text = table(("wins against", "points", *(faction.id for faction in factions), "all"), rows)
        draws = sum(series.draws for series in matrix.series)
        rates = {
            f"{first.id} against {second.id}": series.rates[0]
            for (first, second), series in zip(pairs, matrix.series, strict=True)
        }
        return f"{text}\n\n{games} games a pairing; {draws} draws in all.", rates

    def equal(self, games: int) -> Finding:
        return Finding(self._matrix(games, "equal", self.terms)[0])

    def fair(self, games: int) -> Finding:
        text, rates = self._matrix(games, "fair", replace(self.terms, fair_points=True))
        return Finding(text, outside(rates, *_FAIR))
