import pytest

from game.simulation.rates import Rate


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Rate(wins, games).interval == pytest.approx(interval, abs=1e-4)


def test_no_decided_games_make_no_rate():
    assert Rate(0, 0).share is None
    assert str(Rate(0, 0)) == "no decided games"
    assert str(Rate(20, 40) + Rate(30, 60)) == "50.0% (40.4-59.6)"
