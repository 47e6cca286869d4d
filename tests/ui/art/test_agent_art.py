import random
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest
from artwork.catalogue import pieces_of, set_names
from artwork.pieces import SPRITE_PIXELS, Tile

from game.ui.art.agents import (
    CALM,
    DEAD,
    FRIGHTENED,
    GRIEVING,
    MAD,
    bust,
    figure_of,
    likeness,
    party_looks,
)
from game.ui.art.agents.people import person

SPRITES = Path(__file__).parents[3] / "assets" / "sprites"


def difference(first, second):
    return np.abs(pygame.surfarray.array3d(first).astype(int) - pygame.surfarray.array3d(second)).mean()


def alpha_of(name):
    return pygame.surfarray.array_alpha(pygame.image.load(SPRITES / f"{name}.png"))


def sprites():
    return [piece for name in set_names() for piece in pieces_of(name) if not isinstance(piece, Tile)]


def test_every_haircut_beard_and_outfit_can_be_painted_and_no_two_faces_are_alike():
    seen, faces = set(), []
    for seed in range(100):
        for sex in ("Female", "Male"):
            who = person(seed, sex, 40)
            traits = {who.cut, who.beard, who.outfit, ("glasses", who.has_glasses), ("scar", who.has_scar)}
            if traits - seen:
                seen |= traits
                faces.append(likeness(person(seed, sex, 40), 48))
                assert figure_of(person(seed, sex, 40), 48).get_at((24, 24)).a > 250
    assert len(faces) >= 12
    assert min(difference(*pair) for pair in combinations(faces, 2)) > 4


@pytest.mark.parametrize("typed", ["female", "FEMALE", " Female "])
def test_sex_is_read_in_any_case(typed):
    assert person(3, typed, 30) == person(3, "Female", 30) != person(3, "Male", 30)


def test_an_agent_keeps_their_colours_and_clothes_when_sex_or_age_is_changed():
    for seed in range(20):
        people = person(seed, "Male", 20), person(seed, "Female", 70), person(seed, "", 45)
        assert len({(who.skin, who.eyes, who.coat, who.outfit) for who in people}) == 1


def test_strain_shows_more_as_it_grows_and_stops_at_its_limits():
    calm, shaken, mad = (likeness(person(5, "Male", 40), 64, strain) for strain in (0, 0.5, 1))
    assert 2 < difference(calm, shaken) < difference(calm, mad)
    assert likeness(person(5, "Male", 40), 64, -3) is calm
    assert likeness(person(5, "Male", 40), 64, 7) is mad


@pytest.mark.parametrize(("seed", "sex", "age", "pixels"), [(-1, "", 0, 1), (2**70, "不明", 900, 401)])
def test_any_sheet_gets_pictures_of_the_size_asked_for(seed, sex, age, pixels):
    assert (
        likeness(person(seed, sex, age), pixels).size
        == figure_of(person(seed, sex, age), pixels).size
        == (pixels, pixels)
    )


def test_a_stored_face_keeps_the_colours_and_clothes_that_it_had_in_the_first_release():
    who = person(9, "Female", 46)
    assert (who.skin, who.hair, who.cut, who.coat, who.outfit, who.has_glasses) == (
        "#a06b47",
        "#2f2725",
        "curls",
        "#554068",
        "suit",
        True,
    )


def parties(size, count):
    """Drawn from few faces, so that many hold the same sheet twice."""
    chance = random.Random(size)
    sexes = ("Male", "Male", "Female", "")
    return [[(chance.randrange(12), chance.choice(sexes), 30) for _ in range(size)] for _ in range(count)]


def test_no_two_in_a_party_share_a_coat_a_backdrop_or_a_head_of_hair():
    for members in [*parties(4, 40), [(4, "Male", 30)] * 4, [(9, "Female", 30)] * 4]:
        for one, other in combinations(party_looks(members), 2):
            assert one.coat != other.coat
            assert one.backdrop != other.backdrop
            assert (one.cut, one.softness) != (other.cut, other.softness)


def test_after_many_replacements_any_two_still_differ_in_two_of_those():
    for members in [*parties(14, 3), [(4, "Male", 30)] * 14]:
        for one, other in combinations(party_looks(members), 2):
            same_hair = (one.cut, one.softness) == (other.cut, other.softness)
            assert (one.coat == other.coat) + (one.backdrop == other.backdrop) + same_hair <= 1


def test_four_copies_of_one_sheet_get_portraits_that_differ_plainly():
    faces = [likeness(who, 48) for who in party_looks([(6, "Male", 35)] * 4)]
    assert min(difference(*pair) for pair in combinations(faces, 2)) > 8


def test_joining_a_party_changes_nobody_in_it_and_leaves_the_newcomer_their_face():
    for members in parties(5, 10):
        *earlier, joined = party_looks(members)
        alone = person(*members[-1])
        assert tuple(earlier) == party_looks(members[:-1])
        assert earlier[0] == person(*members[0])
        assert all(
            getattr(joined, trait) == getattr(alone, trait) for trait in ("seed", "skin", "eyes", "hair")
        )


def test_a_bust_is_cut_out_and_each_mood_shows():
    busts = [bust(person(3, "Female", 30), 120, mood) for mood in (CALM, FRIGHTENED, GRIEVING, MAD, DEAD)]
    for each in busts:
        assert (each.size, each.get_at((3, 3)).a) == ((120, 120), 0)
        assert each.get_at((60, 55)).a > 250
    faces = [each.subsurface(40, 35, 40, 50) for each in busts]
    assert min(difference(*pair) for pair in combinations(faces, 2)) > 8


def test_a_figure_faces_right_on_clear_ground():
    alpha = pygame.surfarray.array_alpha(figure_of(person(1, "Male", 30), 64))
    assert alpha[:8].max() == 0
    assert alpha[52:].max() > 200


def test_the_sprite_files_are_those_that_the_painter_makes():
    names = {sprite.label + state for sprite in sprites() for state in getattr(sprite, "states", [""])}
    assert names == {path.stem for path in SPRITES.glob("*.png")}
    assert {alpha_of(name).shape for name in names} == {(SPRITE_PIXELS, SPRITE_PIXELS)}
    key = next(sprite for sprite in sprites() if sprite.label == "key")
    assert difference(dict(key.pictures())["key"], pygame.image.load(SPRITES / "key.png")) < 1


@pytest.mark.parametrize("door", ["door", "door-side", "door-iron", "door-iron-side", "gate", "gate-side"])
def test_the_floor_shows_through_a_door_only_when_it_is_open(door):
    middle = np.s_[60:68, 72:82]
    assert alpha_of(f"{door}-open")[middle].max() < 128 < alpha_of(door)[middle].min()
