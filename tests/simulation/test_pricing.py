from random import Random

from game.library.library import Library
from game.simulation.matchup import Terms
from game.simulation.pricing import break_even, find_price
from game.simulation.workers import Workers
from tests.packs.packs import WITH_DESIGNS, write_pack


def games(seed, slope):
    random = Random(seed)
    return [(price, slope * (price - 52) + random.gauss(0, 50)) for price in range(10, 70) for _ in range(2)]


def test_the_interval_holds_the_true_price_nineteen_times_in_twenty():
    found = [fair for seed in range(300) if (fair := break_even(games(seed, -1.5)))]
    assert len(found) > 290
    assert 0.92 < sum(fair.low <= 52 <= fair.high for fair in found) / len(found) < 0.98


def test_luck_alone_seldom_gives_a_price():
    assert sum(break_even(games(seed, 0)) is not None for seed in range(200)) < 12
    assert break_even([(5, 1), (5, -1), (5, 0)]) is None


def test_each_trial_pits_the_design_at_another_price_against_a_fleet_without_it(tmp_path):
    library = Library([write_pack(tmp_path, WITH_DESIGNS)])
    terms = Terms(library, library.scenario("clash"))
    with Workers(1, lambda: None) as workers:
        pricing = find_price(terms, library.design("grudge"), "random", 8, 1, workers)
    prices = set()
    for series in pricing.series:
        mine, theirs = (
            [ship.spec.design for ship in entry.fleet.ships if ship.spec.design_id == "grudge"]
            for entry in series.matchup.entries
        )
        assert (len(mine), theirs) == (1, [])
        prices.add(mine[0].price)
    assert min(prices) < pricing.present == 50 < max(prices)
