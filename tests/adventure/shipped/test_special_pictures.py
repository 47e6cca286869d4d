"""The Special Adventures are staged throughout."""

import pytest

pytestmark = pytest.mark.parametrize("name", ["simulation", "true-ordiman"])


def _names(script, *kinds):
    tables = {
        "place": script.places,
        "creature": script.creatures,
        "person": script.people,
        "ending": script.endings,
        "scene": script.scenes,
    }
    return {f"{kind}-{key}" for kind in kinds or tables for key in tables[kind]}


def test_every_place_creature_person_and_ending_has_a_large_picture(library, name):
    wanted = _names(library.catalog.adventure(name).script, "place", "creature", "person", "ending")
    assert wanted - set(library.catalog.pictures(name)) == set()


def test_every_large_picture_but_the_cover_is_of_something_in_the_adventure(library, name):
    assert set(library.catalog.pictures(name)) - _names(library.catalog.adventure(name).script) == {"cover"}


def test_no_place_opens_on_a_page_without_prose(library, name):
    places = library.catalog.adventure(name).script.places
    assert [key for key, place in places.items() if not (place.arrive and place.arrive.text)] == []
