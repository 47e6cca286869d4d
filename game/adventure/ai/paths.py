"""The cheapest way, where some tiles cost more than a step."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from game.adventure.content.tile_map import Tile
from game.adventure.model.grid import DIRECTIONS, Area, Grid

Tolls = Sequence[tuple[Area, int]]
"""What it costs to enter each area. A tile pays for the first that holds it, and otherwise 1."""


def cheapest_path(grid: Grid, start: Tile, goals: Area, ground: Area, tolls: Tolls = ()) -> list[Tile] | None:
    """To any goal, without the first tile. Dijkstra's search, taking all the tiles of one cost at once."""
    ground |= grid.bit(start)
    tolls = [*(toll for toll in tolls if toll[0]), (ground, 1)]
    waiting, met = defaultdict(int, {0: grid.bit(start)}), grid.bit(start)
    settled = [0]
    while waiting:
        cost = min(waiting)
        ring = waiting.pop(cost)
        if ring & goals:
            return _way_back(grid, next(grid.tiles(ring & goals)), start, settled, ground)
        settled.append(settled[-1] | ring)
        new = grid.spread(ring, ground) & ~met
        met |= new
        for area, toll in tolls:
            if new & area:
                waiting[cost + toll] |= new & area
                new &= ~area
    return None


def _way_back(grid: Grid, end: Tile, start: Tile, settled: list[Area], ground: Area) -> list[Tile]:
    path = [end]
    while path[-1] != start:
        x, y = path[-1]
        beside = grid.spread(grid.bit(path[-1]), ground)
        earliest = beside & settled[bisect_left(settled, True, key=lambda area: bool(area & beside))]
        path.append(next((x + dx, y + dy) for dx, dy in DIRECTIONS if grid.bit((x + dx, y + dy)) & earliest))
    return path[-2::-1]
