import random
from itertools import combinations, pairwise

import pytest

from game.adventure.content.tile_map import TileMap
from game.adventure.model.grid import DIRECTIONS, Grid

SEEDS = range(5)


def rubble(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choices(".#", [3, 1], k=9)) for _ in range(7)]
    grid = Grid(TileMap(width=9, height=7, ground=rows))
    return grid, list(grid.tiles(grid.floor))


def neighbours(floor, x, y):
    return {
        (x + dx, y + dy) for dx, dy in DIRECTIONS if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= floor
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_sees_is_seen(seed):
    grid, floor = rubble(seed)
    sees = {tile: set(grid.tiles(grid.view(tile, 12, grid.clear))) for tile in floor}
    assert {(b in sees[a], a in sees[b]) for a, b in combinations(floor, 2)} == {(True, True), (False, False)}


@pytest.mark.parametrize("seed", SEEDS)
def test_paths_are_as_short_as_a_plain_search_finds(seed):
    grid, floor = rubble(seed)
    start = floor[len(floor) // 2]
    distances, queue = {start: 0}, [start]
    for tile in queue:
        for other in neighbours(set(floor), *tile) - distances.keys():
            distances[other] = distances[tile] + 1
            queue.append(other)
    for goal in floor:
        path = grid.path(start, grid.bit(goal), grid.floor)
        assert (None if path is None else len(path)) == distances.get(goal)
        assert all(b in neighbours(set(floor), *a) for a, b in pairwise([start, *(path or [])]))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tiles_region_is_all_that_it_can_reach(seed):
    grid, floor = rubble(seed)
    for bit in map(grid.bit, floor):
        assert [each for each in grid.regions(grid.floor) if each & bit] == [grid.reachable(bit, grid.floor)]
