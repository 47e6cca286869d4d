"""The board's answers, against brute force on random tables."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game.battle.content.table import Circle, Table
from game.battle.geometry.board import Board
from game.battle.geometry.spots import contact_spot, first_free_spot_ahead, nearest_free_spot
from game.battle.rules import legality
from game.battle.rules.steering import MoveSolver
from tests.battle import brute_force
from tests.battle.positions import command, disc, polygon, position, ship
from tests.sweeps import sweep

SIZE = 16
RADII = (0.4, 0.5, 0.7, 0.9, 1.1, 1.5)
HAIR = 1e-4
SEEDS = sweep(range(6), range(2))


def anywhere(random):
    return random.uniform(0, SIZE), random.uniform(0, SIZE)


def towards(centre, angle, distance):
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def star(random):
    """Nearly always concave, and wound either way."""
    centre, count = anywhere(random), random.randint(4, 12)
    corners = [
        towards(centre, (index + random.uniform(0, 0.8)) * math.tau / count, random.uniform(0.4, 4))
        for index in range(count)
    ]
    return corners[:: random.choice((1, -1))]


def random_table(random):
    terrain = [polygon("solid", star(random)) for _ in range(2)]
    terrain.append(disc("solid", anywhere(random), random.uniform(0.2, 2)))
    return Table(width=SIZE, height=SIZE, terrain=terrain)


def crowded_board(random, count=22):
    table = random_table(random)
    board, bases = Board(table), {}
    for number in range(4 * count):
        at, radius = anywhere(random), random.choice(RADII)
        if len(bases) < count and brute_force.room(at, table, bases.values()) >= radius:
            board.put(str(number), at, radius)
            bases[str(number)] = at, radius
    return board, bases


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sweep_hits_terrain_from_exactly_the_true_distance(seed):
    random = Random(seed)
    table = random_table(random)
    solid = Board(table).solid
    for _ in range(60):
        start = anywhere(random)
        end = towards(start, random.uniform(0, math.tau), random.choice((0, 0.01, 1, 5, 20)))
        for piece in table.terrain:
            gap = float(brute_force.segment_distance(start, end, piece.shape))
            assert (piece in solid.on_line(start, end)) == (gap == 0)
            assert piece in solid.swept(start, end, gap + HAIR)
            assert gap < HAIR or piece not in solid.swept(start, end, gap)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_base_touches_terrain_from_exactly_the_true_distance(seed):
    random = Random(seed)
    table = random_table(random)
    solid, points = Board(table).solid, [anywhere(random) for _ in range(100)]
    for piece in table.terrain:
        for at, gap in zip(points, brute_force.distance(points, piece.shape).tolist(), strict=True):
            assert piece in solid.touching(at, gap)
            assert piece in solid.overlapping(at, gap + HAIR)
            assert gap < HAIR or piece not in solid.overlapping(at, gap) + solid.touching(at, gap - HAIR)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sweep_finds_exactly_the_bases_in_its_way(seed):
    random = Random(seed)
    board, bases = crowded_board(random)
    circles = {key: Circle(centre=at, radius=radius) for key, (at, radius) in bases.items()}
    for _ in range(20):
        start, end, radius = anywhere(random), anywhere(random), random.choice(RADII)
        hit = [
            key for key in sorted(bases) if brute_force.segment_distance(start, end, circles[key]) < radius
        ]
        assert board.bases_swept(start, end, radius) == hit


OUTLINES = {
    "square": "4,4 12,4 12,12 4,12",
    "diamond": "8,4 12,8 8,12 4,8",
    "comb": "2,2 14,2 14,14 11,14 11,5 9,5 9,14 7,14 7,5 5,5 5,14 2,14",
    "corners in line": "2,2 8,2 14,2 14,8 8,8 8,11 8,14 2,14 2,8",
    "spiral": "1,1 15,1 15,15 5,15 5,7 9,7 9,11 11,11 11,4 1,4",
    "cross": "6,2 10,2 10,6 14,6 14,10 10,10 10,14 6,14 6,10 2,10 2,6 6,6",
}


def corners_of(name):
    return [tuple(map(int, corner.split(","))) for corner in OUTLINES[name].split()]


@pytest.mark.parametrize("name", OUTLINES)
def test_lines_that_run_exactly_along_edges_and_through_corners(name):
    random, table = Random(name), Table(terrain=[polygon("solid", corners_of(name))])
    solid = Board(table).solid
    for _ in range(150):
        (x, y), reach = (random.randint(0, SIZE), random.randint(0, SIZE)), random.randint(1, 12)
        dx, dy = random.choice([(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1)])
        start, end = (x, y), (x + dx * reach, y + dy * reach)
        gap = brute_force.segment_distance(start, end, table.terrain[0].shape)
        assert bool(solid.on_line(start, end)) == (gap < HAIR), (start, end)
        for radius in (1, 1.4, 2):
            assert bool(solid.swept(start, end, radius)) == (gap < radius - HAIR), (start, end, radius)


@pytest.mark.parametrize("name", OUTLINES)
def test_square_cornered_outlines_keep_their_hollows_from_any_first_corner(name):
    outline = corners_of(name)
    points = [(x + 0.31, y + 0.57) for x in range(SIZE) for y in range(SIZE)]
    for first in range(len(outline)):
        table = Table(terrain=[polygon("solid", (outline[first:] + outline[:first])[:: (-1) ** first])])
        solid, inside = Board(table).solid, brute_force.distance(points, table.terrain[0].shape) == 0
        assert [bool(solid.touching(point, 0)) for point in points] == inside.tolist()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_free_spot_is_nearer_than_the_nearest(seed):
    random = Random(seed)
    board, bases = crowded_board(random)
    grid = np.mgrid[0:SIZE:0.1, 0:SIZE:0.1].reshape(2, -1).T
    room = brute_force.room(grid, board.table, bases.values())
    for _ in range(10):
        wanted, radius = anywhere(random), random.choice(RADII[:4])
        spot = nearest_free_spot(board, wanted, radius)
        assert brute_force.room(spot, board.table, bases.values()) >= radius - HAIR
        assert math.dist(spot, wanted) <= np.linalg.norm(grid[room >= radius] - wanted, axis=1).min() + HAIR


def test_a_full_table_has_no_free_spot():
    board = Board(Table(width=3, height=3))
    board.put("a", (1.5, 1.5), 1.5)
    assert nearest_free_spot(board, (1, 1), 0.4) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_the_contact_spot_is_the_nearest_free_one_on_the_hosts_rim(seed):
    random = Random(seed)
    board, bases = crowded_board(random)
    angles = np.linspace(0, math.tau, 1440)
    for _ in range(10):
        mover, host = random.sample(sorted(bases), 2)
        (start, radius), (centre, size) = bases[mover], bases[host]
        others = [base for key, base in bases.items() if key != mover]
        rim = centre + (radius + size) * np.column_stack([np.cos(angles), np.sin(angles)])
        free = rim[brute_force.room(rim, board.table, others) >= radius - 1e-9]
        spot = contact_spot(board, mover, host)
        if spot is None:
            assert not len(free)
            continue
        assert math.dist(spot, centre) == pytest.approx(radius + size)
        assert brute_force.room(spot, board.table, others) >= radius - HAIR
        assert (np.linalg.norm(free - start, axis=1) >= math.dist(spot, start) - HAIR).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_free_spot_ahead_passes_ships_but_not_solids(seed):
    random = Random(seed)
    board, bases = crowded_board(random)
    for start, _ in list(bases.values())[:8]:
        angle = random.uniform(0, math.tau)
        line = start + np.arange(0, 1.5 * SIZE, 0.01)[:, None] * (math.cos(angle), math.sin(angle))
        line = line[: np.argmax(brute_force.room(line, board.table, ()) < 0.4)]
        free = line[brute_force.room(line, board.table, bases.values()) >= 0.4]
        spot = first_free_spot_ahead(board, start, math.degrees(angle), 0.4, ())
        assert spot == (pytest.approx(tuple(free[0]), abs=0.011) if len(free) else None)


def steer(terrain, start, goal, *others, spec="d4", **keys):
    battle = position(ship("a", 1, spec, start), *others, terrain=terrain, **keys)
    move = MoveSolver(battle.state, "a").towards(goal)
    assert legality.is_legal(battle.state, move)
    return battle, move, list(pairwise([start, *move.via, move.to]))


def length(legs):
    return sum(math.dist(*leg) for leg in legs)


def test_the_helm_rounds_a_planet_by_nearly_the_shortest_way():
    _, move, legs = steer([disc("solid", (14, 10), 1.6)], (10, 10), (18, 10))
    tangents_and_arc = 2 * math.sqrt(4**2 - 2**2) + 2 * math.pi / 3
    assert move.to == (18, 10)
    assert tangents_and_arc <= length(legs) <= 1.01 * tangents_and_arc


def test_the_helm_backs_out_of_a_bay():
    bay = [(9, 8), (12, 8), (12, 12), (9, 12), (9, 11.5), (11.5, 11.5), (11.5, 8.5), (9, 8.5)]
    _, move, _ = steer([polygon("solid", bay)], (10, 10), (13, 9))
    assert move.to == (13, 9)
    assert min(x for x, _ in move.via) < 9


def test_the_helm_stops_at_its_reach_and_short_of_other_ships():
    assert steer([], (10, 10), (40, 10))[1].to == pytest.approx((20, 10))
    assert steer([], (10, 10), (14.9, 10), ship("b", 2, "d6", (15, 10)))[1].to == pytest.approx((14.1, 10))


@pytest.mark.parametrize(("goal", "reached", "may_fire"), [(22, 22, False), (40, 20, True)])
def test_the_helm_gives_up_an_attack_only_for_a_goal_that_this_brings_in_reach(goal, reached, may_fire):
    enemy = ship("b", 2, "d6", (21, 14))
    battle, move, _ = steer([], (10, 10), (goal, 10), enemy, factions=("kyklos", "none"))
    battle.send(move)
    assert move.to == pytest.approx((reached, 10))
    assert legality.is_legal(battle.state, command("fire", "a", "b")) == may_fire


@pytest.mark.parametrize("seed", SEEDS)
def test_the_helms_routes_clear_every_solid(seed):
    random = Random(seed)
    table = random_table(random)
    points = [anywhere(random) for _ in range(60)]
    free = [point for point in points if brute_force.room(point, table, ()) > 0.5]
    for start, goal in list(pairwise(free))[:5]:
        *_, legs = steer(table.terrain, start, goal, spec="d6")
        assert length(legs) <= 8 + HAIR
        for shape in brute_force.solids(table):
            assert min(brute_force.segment_distance(*leg, shape) for leg in legs) >= 0.5 - HAIR
