"""Sight and paths on a tile map. A set of tiles is an integer with a bit for each, so floods are cheap."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.adventure.content.tile_map import FLOOR, OBSTACLE, SCREEN, VOID, Tile, TileMap

Area = int
DIRECTIONS: tuple[Tile, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_QUADRANTS = ((0, 1, 1, 0), (0, -1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))


def steps_between(a: Tile, b: Tile) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def within(a: Tile, b: Tile, reach: int) -> bool:
    """A circle, with half a tile to spare so that a reach of 1 takes in the diagonals."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 <= reach * (reach + 1)


def facing_toward(a: Tile, b: Tile) -> int:
    return round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) / 45) * 45 % 360


@lru_cache(maxsize=256)
def _stencil(reach: int, facing: int, half_angle: int) -> tuple[int, ...]:
    """A disc, or a slice of one, as a row of bits for each row of tiles."""
    span = range(-reach, reach + 1)

    def is_inside(x: int, y: int) -> bool:
        off_course = abs((math.degrees(math.atan2(y, x)) - facing + 180) % 360 - 180)
        return within((0, 0), (x, y), reach) and off_course <= half_angle

    return tuple(sum(1 << x + reach for x in span if is_inside(x, y)) for y in span)


class Grid:
    def __init__(self, tile_map: TileMap) -> None:
        self.width, self.height = tile_map.width, tile_map.height
        self._stride = self.width + 1  # the spare column keeps a shift from wrapping round
        cells = [((x, y), cell) for y, row in enumerate(tile_map.ground) for x, cell in enumerate(row)]
        self.land = self.area(tile for tile, cell in cells if cell != VOID)
        self.floor = self.area(tile for tile, cell in cells if cell in (FLOOR, SCREEN))
        self.clear = self.area(tile for tile, cell in cells if cell in (FLOOR, OBSTACLE))
        self._views = lru_cache(maxsize=8192)(self._view)
        self.disc = lru_cache(maxsize=4096)(self._disc)
        self.reachable = lru_cache(maxsize=256)(self._reachable)
        self.regions = lru_cache(maxsize=64)(self._regions)

    def index(self, tile: Tile) -> int:
        return tile[1] * self._stride + tile[0]

    def bit(self, tile: Tile) -> Area:
        x, y = tile
        return 1 << y * self._stride + x if 0 <= x < self.width and 0 <= y < self.height else 0

    def area(self, tiles: Iterable[Tile]) -> Area:
        area = 0
        for tile in tiles:
            area |= self.bit(tile)
        return area

    def tiles(self, area: Area) -> Iterator[Tile]:
        while area:
            lowest = area & -area
            y, x = divmod(lowest.bit_length() - 1, self._stride)
            yield x, y
            area ^= lowest

    def _disc(self, centre: Tile, reach: int, facing: int = 0, half_angle: int = 180) -> Area:
        area, whole_row = 0, (1 << self.width) - 1
        for y, row in enumerate(_stencil(reach, facing, half_angle), centre[1] - reach):
            if 0 <= y < self.height:
                area |= (row << centre[0] >> reach & whole_row) << y * self._stride
        return area

    def around(self, area: Area) -> Area:
        """With all eight neighbours, walls or not."""
        wide = area | area << 1 | area >> 1
        return (wide | wide << self._stride | wide >> self._stride) & self.land

    def spread(self, area: Area, passable: Area) -> Area:
        """One step on. A diagonal step may not cut a corner."""
        stride = self._stride
        east, west = area << 1 & passable, area >> 1 & passable
        south, north = area << stride & passable, area >> stride & passable
        diagonal = (
            (east << stride & south << 1)
            | (west << stride & south >> 1)
            | (east >> stride & north << 1)
            | (west >> stride & north >> 1)
        )
        return area | east | west | south | north | (diagonal & passable)

    def rings(self, start: Area, passable: Area, most: int | None = None) -> Iterator[Area]:
        """The tiles that are 0, 1, 2... steps from `start`."""
        reached, ring, count = start, start, 0
        while ring and (most is None or count <= most):
            yield ring
            ring = self.spread(ring, passable) & ~reached
            reached |= ring
            count += 1

    def _reachable(self, start: Area, passable: Area, most: int | None = None) -> Area:
        return sum(self.rings(start, passable, most))

    def _regions(self, passable: Area) -> tuple[Area, ...]:
        """The parts of it that no walk joins."""
        regions, left = [], passable
        while left:
            regions.append(self.reachable(left & -left, passable))
            left &= ~regions[-1]
        return tuple(regions)

    def path(self, start: Tile, goals: Area, passable: Area, most: int | None = None) -> list[Tile] | None:
        """The shortest way to any goal, without its first tile. Straight steps are preferred."""
        way = self.way(start, goals, passable, most)
        return None if way is None else list(way)

    def way(self, start: Tile, goals: Area, passable: Area, most: int | None = None) -> Iterator[Tile] | None:
        """A `path`, traced only as far as it is followed."""
        here, rings = self.bit(start), list[Area]()
        passable |= here
        for ring in self.rings(goals & passable, passable, most):
            if ring & here:
                return self._descend(start, reversed(rings), passable)
            rings.append(ring)
        return None

    def _descend(self, tile: Tile, rings: Iterable[Area], passable: Area) -> Iterator[Tile]:
        for ring in rings:
            (x, y), options = tile, self.spread(self.bit(tile), passable) & ring
            tile = next((x + dx, y + dy) for dx, dy in DIRECTIONS if self.bit((x + dx, y + dy)) & options)
            yield tile

    def view(self, origin: Tile, reach: int, clear: Area) -> Area:
        # A door that opens out of reach changes nothing, so the view need not be worked out again.
        return self._views(origin, reach, clear & self.disc(origin, reach))

    def _view(self, origin: Tile, reach: int, clear: Area) -> Area:
        """Symmetric shadowcasting: if one floor tile sees another, it is seen from there."""
        seen = self.bit(origin)
        for x_by_depth, y_by_depth, x_by_column, y_by_column in _QUADRANTS:
            # A row's depth, and its two limiting slopes as fractions.
            rows = [(1, -1, 1, 1, 1)]
            while rows:
                depth, low, low_over, high, high_over = rows.pop()
                if depth > reach:
                    continue
                first = (2 * depth * low + low_over) // (2 * low_over)
                last = -((high_over - 2 * depth * high) // (2 * high_over))
                x, y = origin[0] + depth * x_by_depth, origin[1] + depth * y_by_depth
                was_clear = None
                for column in range(first, last + 1):
                    bit = self.bit((x + column * x_by_column, y + column * y_by_column))
                    is_clear = bool(bit & clear)
                    if not is_clear or (
                        column * low_over >= depth * low and column * high_over <= depth * high
                    ):
                        seen |= bit
                    if is_clear and was_clear is False:
                        low, low_over = 2 * column - 1, 2 * depth
                    if was_clear and not is_clear:
                        rows.append((depth + 1, low, low_over, 2 * column - 1, 2 * depth))
                    was_clear = is_clear
                if was_clear:
                    rows.append((depth + 1, low, low_over, high, high_over))
        return seen & self.disc(origin, reach) & self.land


@lru_cache(maxsize=40)
def _shared(width: int, height: int, ground: tuple[str, ...]) -> Grid:
    return Grid(TileMap(width=width, height=height, ground=ground))


def grid_of(tile_map: TileMap) -> Grid:
    """Games on the same ground share their worked-out views."""
    return _shared(tile_map.width, tile_map.height, tile_map.ground)
