import math

import pytest

from game.battle.content.faction import Faction
from game.simulation.handicap import PASSES, Evidence, estimate, pairings
from game.simulation.rates import Rate


def faction(key, fair_points=100):
    return Faction(id=key, name=key, fair_points=fair_points)


def solve(truth, free, fixed, slope):
    """Against games in which each faction is even with the others at its `truth`."""
    evidence = []
    for _ in range(PASSES):
        for pair in pairings(free, fixed):
            first, second = (math.log(each.fair_points / truth[each.id]) for each in pair)
            evidence.append(Evidence(pair, Rate(round(200 / (1 + math.exp(slope * (second - first)))), 200)))
        free = estimate(free, evidence)
    return {each.id: each.fair_points for each in free}


@pytest.mark.parametrize("slope", [3, 6, 15])
def test_the_values_that_even_the_games_are_found(slope):
    truth = {"a": 80, "b": 100, "c": 125}
    assert solve(truth, [faction(key, 150) for key in truth], [], slope) == pytest.approx(truth, abs=1)


@pytest.mark.parametrize("value", [40, 95, 250])
def test_a_newcomer_is_fitted_to_the_others_even_if_it_first_wins_or_loses_every_game(value):
    truth = {"new": value, "a": 80, "b": 110}
    found = solve(truth, [faction("new")], [faction("a", 80), faction("b", 110)], 8)
    assert found == pytest.approx({"new": value}, rel=0.03)


def test_nothing_but_draws_changes_nothing():
    new = faction("new", 90)
    assert estimate([new], [Evidence((new, faction("old")), Rate(0, 0))]) == [new]


@pytest.mark.parametrize(("percent", "points", "share"), [(100, 200, 200), (85, 150, 128), (10, 1, 1)])
def test_fair_points_round_to_the_nearest_point(percent, points, share):
    assert faction("a", percent).points_for(points) == share
