from itertools import combinations, pairwise

import pygame
import pytest

from game.simulation.match import Result
from game.simulation.matchup import Entry, Terms
from game.simulation.matrix import Matrix
from game.simulation.series import Series
from game.ui.heat_map import heat_map, shade


def test_a_higher_rate_is_lighter_in_greyscale():
    greys = [pygame.Color(shade(percent / 100)).grayscale().r for percent in range(0, 101, 5)]
    assert all(darker < lighter for darker, lighter in pairwise(greys))


@pytest.mark.parametrize(("count", "winners"), [(2, ()), (4, (1,))])
def test_every_word_fits_even_when_nothing_was_decided(library, count, winners):
    terms = Terms(library, library.scenario("skirmish"), points=24)
    factions = tuple(library.factions.values())[:count]
    results = (Result(0, winners, 1, (0, 0), 8, "score"),)
    fixtures = [terms.matchup([Entry(faction) for faction in pair]) for pair in combinations(factions, 2)]
    assert heat_map(Matrix(factions, tuple(Series(each, results) for each in fixtures)), terms).cut_text == []
