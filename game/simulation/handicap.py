"""Working out fair points.

The log-odds that one faction beats another are taken to be the difference of their strengths, plus a slope
times the log of the ratio of their points. Each pass plays at the best values so far, fits strengths and
slope to all the games yet played, and moves the points to where the strengths cancel.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from game.battle.ai.players import Level
from game.battle.content.faction import LEAST_FAIR_POINTS, MOST_FAIR_POINTS, Faction
from game.core.dice import derived_seed
from game.simulation.matchup import Entry, Terms
from game.simulation.rates import Rate
from game.simulation.series import Series, play_series
from game.simulation.workers import Workers

PASSES = 5
_USUAL_SLOPE, _SLOPE_DOUBT, _LEAST_SLOPE = 6.0, 1.5, 2.0
_STRENGTH_DOUBT = 10.0
_FADING = 0.8
"""What a game's weight is multiplied by with each later pass: the model is truest near the answer."""
_LONGEST_STEP = math.log(1.5)

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Evidence:
    """How the first of two factions fared, and at what fair points."""

    factions: tuple[Faction, Faction]
    rate: Rate
    weight: float = 1


@dataclass(frozen=True)
class Handicap:
    factions: tuple[Faction, ...]
    """Those that were worked out, with their new values."""
    series: tuple[Series, ...]


def _fit(rows: Floats, wins: Floats, games: Floats) -> Floats:
    """Logistic regression. The priors keep it finite when one side wins every game."""
    prior = np.append(np.zeros(rows.shape[1] - 1), _USUAL_SLOPE)
    stiffness = np.append(np.full(rows.shape[1] - 1, _STRENGTH_DOUBT), _SLOPE_DOUBT) ** -2
    fitted = prior.copy()
    for _ in range(100):
        chance = (1 + np.tanh(rows @ fitted / 2)) / 2
        gradient = rows.T @ (wins - games * chance) - stiffness * (fitted - prior)
        curvature = (rows.T * games * chance * (1 - chance)) @ rows + np.diag(stiffness)
        step = np.linalg.solve(curvature, gradient)
        fitted += step / max(1.0, np.abs(step).max())  # a full Newton step overshoots from far away
    return fitted


def estimate(free: Sequence[Faction], evidence: Sequence[Evidence]) -> list[Faction]:
    """`free`, with better values. Any other faction in the evidence is taken to be fair as it stands."""
    keys = [faction.id for faction in free]
    logs = {faction.id: math.log(faction.fair_points) for faction in free}

    def features(faction: Faction) -> Floats:
        surplus = math.log(faction.fair_points) - logs[faction.id] if faction.id in logs else 0
        return np.array([*(key == faction.id for key in keys), surplus], dtype=float)

    *strengths, slope = _fit(
        np.array([features(each.factions[0]) - features(each.factions[1]) for each in evidence]),
        np.array([each.rate.wins * each.weight for each in evidence], dtype=float),
        np.array([each.rate.games * each.weight for each in evidence], dtype=float),
    )
    steps = np.clip(-np.array(strengths) / max(slope, _LEAST_SLOPE), -_LONGEST_STEP, _LONGEST_STEP)
    wanted = np.array(list(logs.values())) + steps
    if all(faction.id in logs for each in evidence for faction in each.factions):
        wanted += math.log(100) - wanted.mean()  # only the ratios matter, so keep the battle's size
    values = np.clip(np.rint(np.exp(wanted)), LEAST_FAIR_POINTS, MOST_FAIR_POINTS)
    return [
        faction.model_copy(update={"fair_points": int(value)})
        for faction, value in zip(free, values, strict=True)
    ]


def pairings(free: Sequence[Faction], fixed: Sequence[Faction]) -> list[tuple[Faction, Faction]]:
    return [*combinations(free, 2), *((faction, other) for faction in free for other in fixed)]


def games_a_pass(games: int) -> int:
    """Even, so that each faction has each seat as often."""
    return 2 * math.ceil(games / PASSES / 2)


def find_handicap(
    terms: Terms,
    free: Sequence[Faction],
    fixed: Sequence[Faction],
    level: Level,
    games: int,
    seed: int,
    workers: Workers,
) -> Handicap:
    """Starts from the factions' present values. `games` is for each pairing, over all the passes."""
    terms = replace(terms, fair_points=True)
    evidence: list[Evidence] = []
    played: list[Series] = []
    for number in range(PASSES):
        pairs = pairings(free, fixed)
        matchups = [terms.matchup([Entry(faction, level=level) for faction in pair]) for pair in pairs]
        batch = play_series(matchups, games_a_pass(games), derived_seed(seed, "pass", number), workers)
        played += batch
        evidence = [replace(each, weight=each.weight * _FADING) for each in evidence]
        evidence += [Evidence(pair, series.rates[0]) for pair, series in zip(pairs, batch, strict=True)]
        free = estimate(free, evidence)
    return Handicap(tuple(free), tuple(played))
