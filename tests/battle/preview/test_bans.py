"""What is shown of an enemy's reach, and of sterns, when effects forbid attacks."""

import pytest

from game.battle.preview.move_preview import threats_to
from game.battle.preview.strike_areas import strike_area
from tests.battle.positions import invented, position, ship
from tests.battle.preview.test_strike_areas import covers
from tests.battle.recipes import faction_of

STILL = {"kind": "forbid", "when": {"role": "attack", "moved": True}}
RELOAD = {"kind": "count", "on": "turn_start", "add": {"Shells": 1}}


def area(faction, spec="d8", **keys):
    ships = ship("a", 1, spec, (20, 18), heading=0, **keys), ship("b", 2, "d4", (46, 34))
    state = position(*ships, factions=(faction, "none")).state
    return strike_area(state, state.ship("a"))


@pytest.mark.parametrize(("shells", "more", "shaded"), [(1, [], True), (0, [], False), (0, [RELOAD], True)])
def test_empty_racks_shade_nothing_unless_they_reload(shells, more, shaded):
    assert bool(area(faction_of("ammunition", more=more), counters={"Shells": shells}).shots) == shaded


def test_arcs_count_only_for_a_ship_that_cannot_turn_and_fire():
    points = [(28, 18), (20, 26), (20, 32)]
    assert covers(area(faction_of("broadsides")).shots, points).all()
    assert covers(area(faction_of("broadsides", more=[STILL])).shots, points).tolist() == [False, True, False]


def test_a_minimum_range_leaves_a_blind_spot_only_if_the_ship_cannot_back_off():
    assert area(faction_of("minimum")).blind is None
    assert covers([area(faction_of("minimum"), "d20").blind], [(23.3, 18), (23.7, 18)]).tolist() == [
        True,
        False,
    ]


def test_a_ban_on_rams_and_boarding_takes_those_away():
    banned = area(
        invented({"kind": "forbid", "when": {"role": "attack", "roll": ["ram", "board"]}}), "d8 ram boarding"
    )
    assert (banned.ram, banned.boarding, bool(banned.shots)) == (None, [], True)


@pytest.mark.parametrize(("cloak", "threats"), [(1, ["near"]), (0, ["far", "near"])])
def test_a_cloak_is_threatened_only_by_those_that_can_get_close(cloak, threats):
    enemies = ship("far", 2, "d8", (24, 10)), ship("near", 2, "d8", (10, 20))
    hidden = ship("a", 1, "d8", (10, 10), counters={"Cloak": cloak})
    state = position(hidden, *enemies, factions=(faction_of("cloak"), "none")).state
    assert [each.id for each in threats_to(state, state.ship("a"))] == threats


@pytest.mark.parametrize(
    ("when", "marked"),
    [
        ({"role": "attack", "arc": "side"}, False),
        ({"role": "attack", "arc": "stern"}, False),
        ({"role": "defence", "arc": "bow"}, False),
        ({"role": "defence", "arc": "stern"}, True),
        ({"role": "attack", "other_arc": "stern"}, True),
    ],
)
def test_sterns_are_marked_only_where_being_attacked_from_astern_matters(when, marked):
    faction = invented({"kind": "modifier", "stat": "roll", "amount": 1, "when": when})
    ships = ship("a", 1, "d8", (10, 10)), ship("b", 2, "d8", (20, 10))
    assert position(*ships, factions=(faction, "none")).state.effects.mind_sterns == marked
