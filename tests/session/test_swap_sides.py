import pytest

from game.session.build_setup import scenario_setup
from game.session.setup_draft import SetupDraft
from game.session.swap_sides import next_seats, swapped


def setup_for(library, *teams):
    draft = SetupDraft.opening(library)
    while len(draft.seats) < len(teams):
        draft.add_seat()
    for index, team in enumerate(teams):
        draft.change_seat(index, team=team)
    return draft.setup()


@pytest.mark.parametrize(
    ("teams", "moves"),
    [((1, 2), (2, 1)), ((1, 2, 3), (2, 3, 1)), ((1, 1, 2, 2), (3, 4, 1, 2)), ((1, 2, 1), (3, 1, 2))],
)
def test_everyone_moves_and_equal_teams_stay_together(library, teams, moves):
    assert next_seats(setup_for(library, *teams)) == dict(enumerate(moves, 1))


def test_a_person_takes_their_name_and_colour_and_the_computer_its_new_factions_name(library):
    setup = setup_for(library, 1, 2).with_seat(1, name="Zoë")
    setup = setup.with_seat(2, name=setup.seat(2).faction.name, computer="cadet")
    first, second = swapped(setup).seats
    assert (first.name, first.computer) == (setup.seat(1).faction.name, "cadet")
    assert (second.name, second.computer, second.colour) == ("Zoë", None, setup.seat(1).colour)
    for old, new in zip(setup.seats, (first, second), strict=True):
        assert (new.fleet, new.head_start, new.closing) == (old.fleet, old.head_start, old.closing)
    assert swapped(swapped(setup)) == setup


def test_a_scenarios_parts_keep_their_names_and_a_passive_seat_is_given_to_nobody(library):
    setup = scenario_setup(library, library.scenario("long-night"))
    assert swapped(setup) == setup.with_computer(1, setup.seat(2).computer).with_computer(2, None)
    assert next_seats(setup.with_seat(2, passive=True)) == {1: 1, 2: 2}
