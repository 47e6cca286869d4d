"""Working out head starts.

A game's margin, with the present head starts in it, is taken to be the difference of two factions' leads,
plus luck. Least squares gives the leads, and each head start falls by its faction's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.battle.ai.players import Level
from game.battle.content.faction import Faction
from game.battle.content.head_starts import MOST_HEAD_START
from game.session.head_starts import fleet_with_head_start
from game.simulation.handicap import pairings
from game.simulation.matchup import Entry, Terms
from game.simulation.rates import Z_95
from game.simulation.series import Series, play_series
from game.simulation.workers import Workers


@dataclass(frozen=True)
class HeadStart:
    faction: Faction
    points: int
    doubt: int
    """Half the width of its 95% interval."""
    fleet: str | None
    """The id of its default fleet, if that has a figure of its own, which stands in for the faction's."""


@dataclass(frozen=True)
class HeadStarts:
    figures: tuple[HeadStart, ...]
    series: tuple[Series, ...]


def even(games: int) -> int:
    """So that each faction has each seat as often."""
    return games + games % 2


def margins(series: Series) -> Iterator[int]:
    """The first entry's score less the second's, game by game."""
    for game, result in enumerate(series.results):
        first, second = result.scores
        yield first - second if series.matchup.entry_in(1, game) == 0 else second - first


def leads(free: Sequence[str], games: Sequence[tuple[str, str, int]]) -> dict[str, tuple[float, float]]:
    """From games as two factions and a margin: each free faction's lead, and its standard error.

    Any other faction is taken to be fair as it stands. If there is none, the leads add up to nothing.
    """
    rows = np.array([[(key == one) - (key == other) for key in free] for one, other, _ in games], dtype=float)
    found = np.array([margin for *_, margin in games], dtype=float)
    inverse = np.linalg.pinv(rows.T @ rows, rcond=1e-9)
    fitted = inverse @ rows.T @ found
    variance = np.sum((found - rows @ fitted) ** 2) / max(1, len(games) - len(free))
    errors = np.sqrt(variance * inverse.diagonal())
    return {key: (float(lead), float(error)) for key, lead, error in zip(free, fitted, errors, strict=True)}


def find_head_starts(
    terms: Terms,
    free: Sequence[Faction],
    fixed: Sequence[Faction],
    level: Level,
    games: int,
    seed: int,
    workers: Workers,
) -> HeadStarts:
    """`games` is for each pairing."""
    library, pairs = terms.library, pairings(free, fixed)
    matchups = [terms.matchup([Entry(faction, level=level) for faction in pair]) for pair in pairs]
    batch = play_series(matchups, even(games), seed, workers)
    played = [
        (one.id, other.id, margin)
        for (one, other), series in zip(pairs, batch, strict=True)
        for margin in margins(series)
    ]
    found = leads([faction.id for faction in free], played)
    seats = {seat.faction.id: seat for matchup in matchups for seat in matchup.setups[0].seats}
    figures = []
    for faction in free:
        lead, error = found[faction.id]
        source = fleet_with_head_start(library, terms.scenario, seats[faction.id])
        written = (library.fleet(source).head_start or 0) if source else faction.head_start
        points = max(-MOST_HEAD_START, min(MOST_HEAD_START, round(written - lead)))
        figures.append(HeadStart(faction, points, round(Z_95 * error), source))
    return HeadStarts(tuple(figures), tuple(batch))
