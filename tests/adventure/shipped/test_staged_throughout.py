"""The shipped adventures have their large pictures."""

import pytest

SPECIAL = ["simulation", "true-ordiman"]
EPISODES = ["one-over", "nine-minutes", "nobody-home", "windfalls", "the-word-for", "good-likenesses"]


def _names(script, *kinds):
    tables = {
        "place": script.places,
        "creature": script.creatures,
        "person": script.people,
        "ending": script.endings,
        "scene": script.scenes,
    }
    return {f"{kind}-{key}" for kind in kinds or tables for key in tables[kind]}


@pytest.mark.parametrize("name", [*SPECIAL, "initiation", *EPISODES])
def test_every_place_creature_person_and_ending_has_a_large_picture(library, name):
    wanted = _names(library.catalog.adventure(name).script, "place", "creature", "person", "ending")
    assert wanted - set(library.catalog.pictures(name)) == set()


@pytest.mark.parametrize("name", [*SPECIAL, "initiation", *EPISODES])
def test_every_large_picture_but_the_cover_is_of_something_in_the_adventure(library, name):
    strays = set(library.catalog.pictures(name)) - _names(library.catalog.adventure(name).script)
    assert strays == (set() if name in EPISODES else {"cover"})


@pytest.mark.parametrize("name", SPECIAL)
def test_no_place_opens_on_a_page_without_prose(library, name):
    places = library.catalog.adventure(name).script.places
    assert [key for key, place in places.items() if not (place.arrive and place.arrive.text)] == []


def test_the_drive_over_the_sands_is_not_shown_as_a_desert_road(library):
    legs = library.catalog.adventure("reset").script.chases["wade"].legs
    assert {f"scene-{leg}" for leg in legs} <= set(library.catalog.pictures("reset"))


@pytest.mark.parametrize("name", ["initiation", *EPISODES])
def test_no_choice_in_a_short_adventure_is_made_over_an_enlarged_sprite(library, name):
    script, pictures = library.catalog.adventure(name).script, set(library.catalog.pictures(name))
    sprites = {creature.sprite for creature in script.creatures.values()}
    meetings = {creature.meet.goto for creature in script.creatures.values() if creature.meet}
    bare = [
        key
        for key, scene in script.scenes.items()
        if scene.choices
        and not {f"scene-{key}", f"person-{scene.speaker}"} & pictures
        and not (scene.picture in sprites if scene.picture else key in meetings)
    ]
    assert bare == []
