"""The shipped maps are fair, playable and known to the Tiled project."""

import json
import math
from functools import cache, partial
from itertools import combinations, product
from typing import get_args

import pytest

from game.adventure.content.maps import markers
from game.battle.content.maps import reader
from game.battle.content.maps.reader import load_table
from game.battle.content.table import Circle, Look
from game.core.paths import data_root
from game.core.plane import ahead, bearing
from game.library.library import Library

MAPS = data_root() / "maps"
LARGE = {
    "armada-gulf": 2,
    "ember-shroud": 2,
    "four-winds": 4,
    "giants-shadow": 2,
    "keel-yards": 2,
    "saturn-ring": 2,
    "shattered-belt": 2,
    "three-crowns": 3,
    "widows-crossing": 2,
}
SMALL = dict.fromkeys(["breakers-dock", "the-anvil", "the-veil", "three-lanterns"], 2)
"""Made for Clash."""
SEATS = LARGE | SMALL
TOLERANCE = 0.01
FIRST_TURN_REACH = 18
NARROWEST_PASSAGE = 3.2


@cache
def shipped(name):
    return load_table(MAPS / f"{name}.tmx", within=MAPS)


@pytest.fixture(params=SEATS)
def table(request):
    return shipped(request.param)


@pytest.fixture(params=LARGE)
def large(request):
    return shipped(request.param)


@pytest.fixture(params=SMALL)
def small(request):
    return shipped(request.param)


def solids(table):
    return [piece for piece in table.terrain if piece.effect == "solid"]


def gap(shape, other):
    """Edge to edge; negative when a corner of one is inside the other."""
    if isinstance(other, Circle):
        return -shape.depth(other.centre) - other.radius
    if isinstance(shape, Circle):
        return gap(other, shape)
    return -max(*map(shape.depth, other.outline), *map(other.depth, shape.outline))


def margins(table, shape):
    left, top, right, bottom = shape.bounds
    return left, top, table.width - right, table.height - bottom


def beacon_distances(table, deployment):
    return [gap(deployment.shape, beacon.shape) for beacon in table.zones]


def symmetries(table):
    def turned(degrees, point):
        return ahead(table.centre, bearing(table.centre, point) + degrees, math.dist(table.centre, point))

    yield lambda point: (table.width - point[0], point[1])
    yield lambda point: (point[0], table.height - point[1])
    yield from (partial(turned, degrees) for degrees in (120, 180, 240))


def lands_on(symmetry, shape, other):
    return math.dist(symmetry(shape.centre), other.centre) < TOLERANCE and all(
        abs(other.depth(symmetry(point))) < TOLERANCE for point in shape.outline
    )


def leaves_unchanged(symmetry, table):
    shapes = [
        *(((piece.effect, piece.look), piece.shape) for piece in table.terrain),
        *(("beacon", zone.shape) for zone in table.zones),
        *(("deploy", deployment.shape) for deployment in table.deployments),
    ]
    return all(
        any(kind == other_kind and lands_on(symmetry, shape, other) for other_kind, other in shapes)
        for kind, shape in shapes
    )


def berths(shape, radius):
    """How many bases fit in plain rows, a little apart."""
    left, top, right, bottom = shape.bounds
    pitch = 2 * radius + 0.1
    cells = product(range(int((right - left) / pitch)), range(int((bottom - top) / pitch)))
    return sum(shape.depth((left + (x + 0.5) * pitch, top + (y + 0.5) * pitch)) >= radius for x, y in cells)


def test_every_map_is_listed_with_its_seats():
    assert {path.stem: shipped(path.stem).seats for path in MAPS.glob("*.tmx")} == SEATS


def test_the_default_map_deploys_left_and_right():
    belt = shipped("shattered-belt")
    assert (belt.name, belt.width, belt.height) == ("Shattered Belt", 48, 36)
    assert [zone.shape.bounds for zone in belt.deployments] == [(0, 0, 7, 36), (41, 0, 48, 36)]


def test_a_map_says_how_it_plays(table):
    assert table.description.count(".") in (1, 2)


def test_a_large_map_has_three_lettered_beacons(large):
    assert [(zone.name, zone.shape.radius) for zone in large.zones] == [(f"Beacon {c}", 3) for c in "ABC"]


def test_a_small_map_fills_a_screen_and_has_beacons_to_choose_between(small):
    assert (small.width, small.height) == (32, 20)
    assert len({zone.name for zone in small.zones}) == len(small.zones) >= 2


def test_beacons_lie_clear_of_solids_and_of_each_other(table):
    for beacon, piece in product(table.zones, solids(table)):
        assert gap(piece.shape, beacon.shape) > 0, (beacon.name, piece.name)
    assert all(gap(one.shape, other.shape) > 0 for one, other in combinations(table.zones, 2))


def test_everything_is_on_the_table(table):
    for piece in (*table.terrain, *table.zones, *table.deployments):
        assert min(margins(table, piece.shape)) > -TOLERANCE, piece


def test_every_seat_sees_the_same_table(table):
    first, *others = table.deployments
    fair = [symmetry for symmetry in symmetries(table) if leaves_unchanged(symmetry, table)]
    for other in others:
        assert any(lands_on(symmetry, first.shape, other.shape) for symmetry in fair), other.player


def test_every_seat_is_as_far_from_the_beacons(table):
    swaps_beacons = table.seats > 2 or any(table is shipped(name) for name in ("saturn-ring", *SMALL))
    arrange = sorted if swaps_beacons else list
    first, *others = (arrange(beacon_distances(table, seat)) for seat in table.deployments)
    for distances in others:
        assert distances == pytest.approx(first, abs=TOLERANCE)


@pytest.mark.parametrize("partner", [2, 3, 4])
def test_any_two_of_four_seats_make_a_fair_team(partner):
    table = shipped("four-winds")
    seats = {deployment.player: deployment.shape for deployment in table.deployments}
    team = [seats.pop(1), seats.pop(partner)]
    assert any(
        leaves_unchanged(symmetry, table)
        and all(any(lands_on(symmetry, ally, rival) for rival in seats.values()) for ally in team)
        for symmetry in symmetries(table)
    )


def test_a_beacon_is_about_two_moves_away(large):
    for deployment in large.deployments:
        assert 9 - TOLERANCE <= min(beacon_distances(large, deployment)) <= 14 + TOLERANCE


def test_fleets_start_out_of_reach(large):
    for one, other in combinations(large.deployments, 2):
        assert gap(one.shape, other.shape) > FIRST_TURN_REACH


def test_on_a_small_map_no_ship_starts_on_a_beacon_or_under_fire(small):
    assert all(min(beacon_distances(small, deployment)) > 0 for deployment in small.deployments)
    longest_range = max(hull.range for hull in Library().ruleset().classes)
    assert gap(*(deployment.shape for deployment in small.deployments)) > longest_range


def test_a_large_map_has_room_for_thirty_ships_a_side(large):
    assert all(berths(deployment.shape, radius=0.9) >= 30 for deployment in large.deployments)


def test_a_small_map_has_room_for_eight_ships_a_side_and_for_a_titan(small):
    for deployment in small.deployments:
        assert berths(deployment.shape, radius=0.9) >= 8
        assert berths(deployment.shape, radius=1.5) >= 1


def test_deployment_zones_are_free_of_solids(table):
    for deployment in table.deployments:
        assert all(gap(deployment.shape, piece.shape) > 0 for piece in solids(table))


def test_the_armada_map_holds_hundreds_of_the_largest_ships():
    assert all(berths(zone.shape, radius=1.5) >= 300 for zone in shipped("armada-gulf").deployments)


def test_the_largest_ship_fits_every_gap(table):
    for one, other in combinations(solids(table), 2):
        apart = gap(one.shape, other.shape)
        assert apart >= NARROWEST_PASSAGE or (apart < 0 and other.look == "airlock"), (one.name, other.name)
    for piece in solids(table):
        for margin in margins(table, piece.shape):
            assert margin < TOLERANCE or margin >= NARROWEST_PASSAGE, piece.name


def test_the_maps_use_every_look_for_its_usual_effect():
    used = {(piece.effect, piece.look) for name in SEATS for piece in shipped(name).terrain}
    assert used == {
        *product(["solid"], ["planet", "station", "rock", "limb", "ring", "airlock"]),
        *product(["cover"], ["asteroids", "nebula", "wreckage"]),
    }


def test_the_tiled_project_offers_our_classes_and_looks():
    project = json.loads((MAPS / "ortus.tiled-project").read_bytes())
    types = {entry["name"]: entry for entry in project["propertyTypes"]}
    classes = reader.CLASS_PROPERTIES | markers.CLASS_PROPERTIES
    assert types.keys() == {"look", "wall", "obstacle", "screen", *classes}
    for name, wanted in classes.items():
        assert {member["name"] for member in types[name]["members"]} == set(wanted)
    assert types["look"]["values"] == list(get_args(Look))
