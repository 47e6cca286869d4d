import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.battle.geometry.measure import inches, measured, within

NEAR_MISSES = st.sampled_from([0, 1e-9, 1e-5, 0.003, 0.02, 0.049]).flatmap(
    lambda by: st.sampled_from([by, -by])
)


def read(text):
    return float(text.removesuffix("″"))


@given(hundredths=st.integers(10, 20_000), off=NEAR_MISSES)
def test_a_reading_is_on_the_right_side_of_any_limit_in_hundredths(hundredths, off):
    limit = hundredths / 100
    assert (read(measured(limit + off)) <= limit) == within(limit + off, limit)


@given(sixteenths=st.integers(1, 3_000), off=NEAR_MISSES)
def test_a_reading_takes_more_places_for_a_finer_limit(sixteenths, off):
    limit = sixteenths / 16
    assert (read(measured(limit + off, [limit], places=1)) <= read(inches(limit))) == within(
        limit + off, limit
    )


@pytest.mark.parametrize(("limit", "text"), [(9, "9″"), (7.25, "7.25″"), (0.1 + 0.2, "0.3″"), (-0.0, "0″")])
def test_a_limit_is_shown_in_full(limit, text):
    assert inches(limit) == text


def test_touching_bases_are_no_distance_apart():
    assert measured(-1e-9) == measured(1e-9) == "0″"
