import pytest

from game.core.plane import ahead, bearing, cut_path, turn_between


@pytest.mark.parametrize(("point", "heading"), [((2, 0), 0), ((0, 2), 90), ((-2, 0), 180), ((0, -2), 270)])
def test_headings_run_clockwise_from_the_right_with_y_down(point, heading):
    assert bearing((0, 0), point) == heading
    assert ahead((0, 0), heading, 2) == pytest.approx(point)


def test_a_bearing_is_never_a_full_turn():
    assert bearing((0, 0), (1, -1e-17)) == 0


def test_the_shorter_turn_is_taken():
    assert (turn_between(350, 10), turn_between(10, 350)) == (20, -20)


@pytest.mark.parametrize(("length", "end"), [(0, (0, 0)), (3, (3, 0)), (5, (3, 2)), (99, (3, 4))])
def test_a_path_is_cut_at_a_length(length, end):
    assert cut_path([(0, 0), (3, 0), (3, 4)], length)[-1] == pytest.approx(end)
