import heapq
import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from game.battle.content.table import Circle, Polygon, Table, Terrain
from game.battle.geometry import spots
from game.battle.geometry.bends import bends_near
from game.battle.geometry.board import Board
from game.battle.geometry.obstacles import Obstacles
from game.battle.geometry.routes import Router
from game.core.plane import ahead, path_length
from tests.battle import brute_force

SIZE = 16


def rock(shape):
    return Terrain(name="Rock", effect="solid", look="rock", shape=shape)


def box(x, y, width, height):
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return rock(Polygon(outline=tuple((x + dx * width / 2, y + dy * height / 2) for dx, dy in corners)))


def scattered(random, count, size=SIZE, largest=1.2):
    """Discs, boxes and stars, which may overlap."""
    for _ in range(count):
        at, across = (random.uniform(0, size), random.uniform(0, size)), random.uniform(0.1, 1) * largest
        star = tuple(
            ahead(at, 60 * step + random.uniform(0, 40), across * random.uniform(0.3, 1)) for step in range(6)
        )
        yield random.choice(
            [
                rock(Circle(centre=at, radius=across)),
                box(*at, 3 * across, across / 2),
                rock(Polygon(outline=star)),
            ]
        )


def board_of(terrain, size=SIZE):
    return Board(Table(width=size, height=size, terrain=tuple(terrain)))


def free_spot(random, board, radius):
    places = ((random.uniform(0, SIZE), random.uniform(0, SIZE)) for _ in range(1000))
    return next(spot for spot in places if board.is_free(spot, radius))


def every_way(board, start, radius, reach):
    """Dijkstra over every pair of bends, with each leg put to the rules."""
    bends = bends_near(board.solid, [(0j, radius)], complex(*start), reach, 0j, math.inf).at.tolist()
    waiting = {(each.real, each.imag) for each in bends if board.is_free((each.real, each.imag), radius)}
    lengths, queue = {}, [(0, start, start)]
    while queue:
        length, before, point = heapq.heappop(queue)
        if point not in lengths and board.is_passable((before, point), radius):
            lengths[point] = length
            waiting.discard(point)
            for other in waiting:
                if (further := length + math.dist(point, other)) <= reach:
                    heapq.heappush(queue, (further, point, other))
    return lengths


def compare_with_brute_force(seed, rocks=12):
    random = Random(seed)
    board, radius, reach = (
        board_of(scattered(random, rocks)),
        random.choice([0.4, 0.7]),
        random.choice([6, 9]),
    )
    start = free_spot(random, board, radius)
    lengths, router = every_way(board, start, radius, reach), Router(board, start, [(start, radius)], reach)
    for goal in (free_spot(random, board, radius) for _ in range(25)):
        ways = sorted((length + math.dist(last, goal), last) for last, length in lengths.items())
        best = next((length for length, last in ways if board.is_passable((last, goal), radius)), math.inf)
        route = router.route(goal)
        yield board, radius, route, path_length(route) if route else math.inf, best


@pytest.mark.parametrize("seed", range(4))
def test_a_route_is_clear_and_as_short_as_a_search_of_every_leg_finds(seed):
    bent = 0
    for board, radius, route, length, best in compare_with_brute_force(seed):
        assert length == pytest.approx(best, abs=0.005)
        for leg in pairwise(route or ()):
            gaps = [brute_force.segment_distance(*leg, shape) for shape in brute_force.solids(board.table)]
            assert min(gaps) >= radius - 1e-6
        bent += len(route or ()) > 2
    assert bent


@pytest.mark.parametrize("seed", range(4))
def test_legs_judged_together_get_the_boards_answers(seed):
    random, radius = Random(seed), 0.2 + 0.2 * seed
    board = board_of(scattered(random, 60, largest=0.6))
    legs = [
        (
            start := free_spot(random, board, radius),
            ahead(start, random.uniform(0, 360), random.uniform(0, 4)),
        )
        for _ in range(1500)
    ]
    starts, ends = (np.array(legs) @ (1, 1j)).T
    clear = Obstacles(board.solid, [(0j, radius)], 8 + 8j, 7).allow(starts, ends)
    assert clear.tolist() == [not board.solid.swept(*leg, radius) for leg in legs]
    assert 0 < clear.sum() < len(legs)


def test_a_route_threads_a_gap_barely_wider_than_the_base():
    board = board_of([box(8, 3.79, 1, 7.58), box(8, 12.21, 1, 7.58)])
    route = Router(board, (5, 4), [((5, 4), 0.4)], 18).route((11, 12))
    assert board.is_passable(route, 0.4)


def test_a_group_is_routed_by_its_own_outline():
    board, bases = board_of([box(8, 3.7, 1, 7.4), box(8, 12.3, 1, 7.4)]), [((4, 4), 0.4), ((3.1, 4), 0.5)]
    route = Router(board, (4, 4), bases, 18).route((13, 12))
    assert board.is_passable(route, 0.4)
    assert board.is_passable([(x - 0.9, y) for x, y in route], 0.5)
    assert Router(board, (4, 4), [((4, 4), 0.4), ((4, 3.1), 0.5)], 18).route((13, 12)) is None


@pytest.mark.parametrize("goal", [(12, 8), (8, 8)])
def test_there_is_no_route_through_a_wall_or_into_it(goal):
    board = board_of([box(8, 8, 2, SIZE), *scattered(Random(1), 5, size=5, largest=0.3)])
    assert Router(board, (5.5, 8), [((5.5, 8), 0.4)], 18).route(goal) is None


@pytest.mark.parametrize("wall", [1, 16, 40])
def test_ten_times_the_rocks_is_about_ten_times_the_legs_to_judge(wall, monkeypatch):
    def legs_judged(rocks):
        random, legs, judge = Random(2), [], Obstacles._judge
        places = [(random.uniform(0, 40), random.uniform(0, 40)) for _ in range(rocks - 1)]
        clear = [at for at in places if min(math.dist(at, end) for end in ((16, 20), (24, 20))) > 1]
        board = board_of(
            [box(20, 20, 0.5, wall), *(rock(Circle(centre=at, radius=4 / rocks**0.5)) for at in clear)], 40
        )
        with monkeypatch.context() as patch:
            patch.setattr(Obstacles, "_judge", lambda *given: legs.append(len(given[1])) or judge(*given))
            route = Router(board, (16, 20), [((16, 20), 0.4)], 20).route((24, 20))
        assert bool(route) == (wall < 40)
        return sum(legs)

    assert legs_judged(1000) < 20 * max(100, legs_judged(100))


@pytest.mark.parametrize("seed", range(3))
def test_sifting_the_rims_never_changes_the_nearest_free_spot(seed, monkeypatch):
    random = Random(seed)
    board = board_of(scattered(random, 50, size=9), size=12)
    for index in range(8):
        board.put(str(index), (random.uniform(0, 12), random.uniform(0, 12)), 0.5)
    wanted = [((random.uniform(0, 9), random.uniform(0, 9)), random.choice([0.3, 0.6])) for _ in range(8)]
    found = []
    for few in (0, math.inf):
        monkeypatch.setattr(spots, "_FEW_RIMS", few)
        found.append([spots.nearest_free_spot(board, *each) for each in wanted])
    assert found[0] == found[1]
    assert all(board.is_free(spot, radius) for spot, (_, radius) in zip(found[0], wanted, strict=True))


def test_the_rims_deep_in_a_mass_of_rocks_are_not_crossed(monkeypatch):
    board = board_of([box(5 + x / 2, 5 + y / 2, 0.5, 0.5) for x in range(21) for y in range(21)], size=20)
    pairs, crossings = [], spots._crossings
    monkeypatch.setattr(spots, "_crossings", lambda *pair: pairs.append(pair) or crossings(*pair))
    assert spots.nearest_free_spot(board, (9, 10), 0.4) == pytest.approx((4.35, 10))
    assert len(pairs) < 20 * 21 * 21
