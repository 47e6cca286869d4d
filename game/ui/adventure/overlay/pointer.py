"""The tile that is pointed at, by mouse or by keys."""

from game.adventure.content.tile_map import Tile
from game.adventure.model.grid import steps_between
from game.adventure.model.state import AdventureState
from game.adventure.rules import powers, sight
from game.core.plane import Point
from game.ui.adventure.overlay.intent import usable
from game.ui.adventure.overlay.map_view import MapView


def points_of_interest(state: AdventureState, aiming: str | None) -> list[Tile]:
    """Nearest first, with creatures before things."""
    grid, here = state.grid, state.tile(state.to_act)

    def by_distance(tiles: list[Tile]) -> list[Tile]:
        return sorted(tiles, key=lambda tile: steps_between(here, tile))

    if aiming:
        return by_distance(
            list(grid.tiles(powers.targets(state, state.to_act, state.adventure.powers[aiming])))
        )
    creatures = [state.tile(key) for key in sight.seen_standing(state)]
    things = [min(tiles, key=lambda tile: steps_between(here, tile)) for tiles in usable(state).values()]
    return list(dict.fromkeys(by_distance(creatures) + by_distance(things)))


class Pointer:
    def __init__(self, view: MapView) -> None:
        self._view = view
        self._mouse: Point | None = None

    @property
    def tile(self) -> Tile | None:
        """Past the map's edge, the nearest, so that a click anywhere on the dark means something."""
        view = self._view
        tile = view.looking_at or (
            view.tile_at(self._mouse) if self._mouse and view.area.collidepoint(self._mouse) else None
        )
        grid = view.playback.state.grid
        return tile and (min(max(tile[0], 0), grid.width - 1), min(max(tile[1], 0), grid.height - 1))

    def move_mouse(self, pixel: Point | None) -> None:
        self._mouse, self._view.looking_at = pixel, None

    def lose_mouse(self) -> None:
        self._mouse = None

    def let_go(self) -> None:
        self._view.looking_at = None

    def point_at(self, tile: Tile) -> None:
        self._mouse, self._view.looking_at = None, tile

    def nudge(self, across: int, down: int) -> None:
        state = self._view.playback.state
        x, y = self._view.looking_at or state.tile(state.to_act)
        self.point_at((x + across, y + down) if state.grid.bit((x + across, y + down)) else (x, y))

    def visit(self, tiles: list[Tile], direction: int) -> None:
        if tiles:
            now = self._view.looking_at
            index = tiles.index(now) if now in tiles else min(0, -direction)
            self.point_at(tiles[(index + direction) % len(tiles)])
