"""A walk that was ordered with one click, and what cuts it short."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from game.adventure.content.tile_map import Tile
from game.adventure.model import events as facts
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area
from game.adventure.model.state import AdventureState
from game.adventure.rules import exploring, sight

_MOST_STEPS = 400
_STEPS_A_SIGHTING_LASTS = 16
_NEWS = (facts.HealthChanged, facts.SanityChanged, facts.Told, facts.PlaceEntered)


Route = Callable[[AdventureState], list[Tile] | None]
"""Empty once the walk is over, and None if there is no way."""


@dataclass
class AutoWalk:
    route: Route
    """Asked at every step, since a creature may move, and new ground is seen."""
    then: Command | None = None
    steps_left: int = _MOST_STEPS
    if_no_way: str = "You know of no way there."


def _unseen(state: AdventureState) -> Area:
    return state.grid.land & ~state.remembered[state.place_id]


def toward(state: AdventureState, tile: Tile) -> list[Tile]:
    """Takes all unseen ground to be floor. If that is no way either, as near as the party knows how."""
    grid, here, known = state.grid, state.tile(state.leader), exploring.known_ground(state)
    if (path := exploring.route(state, grid.bit(tile))) is not None:
        return path
    if path := grid.path(here, grid.bit(tile), known & ~exploring.known_traps(state) | _unseen(state)):
        return path
    reached = grid.tiles(grid.reachable(grid.bit(here), known))
    return exploring.route(state, grid.bit(min(reached, key=partial(math.dist, tile)))) or []


def walk_toward(state: AdventureState, tile: Tile) -> AutoWalk:
    """It gives up if the way turns out to be far longer than it looked."""
    return AutoWalk(lambda now: toward(now, tile), steps_left=2 * len(toward(state, tile)) + 12)


def _worth_a_look(state: AdventureState) -> set[str]:
    return {key for key in sight.known_things(state) if state.thing(key).kind not in ("door", "area")}


def exploring_walk(start: AdventureState, trodden: set[Tile]) -> AutoWalk:
    """To the nearest edge of what has been seen, until something new is. It never crosses a known trap.

    `trodden` is added to. Whatever is unseen from there will stay so.
    """
    known = _worth_a_look(start)

    def route(state: AdventureState) -> list[Tile] | None:
        grid, here = state.grid, state.tile(state.leader)
        trodden.add(here)
        if _worth_a_look(state) - known:
            return []
        edge = grid.around(_unseen(state)) & ~grid.area(trodden)
        return grid.path(here, edge, exploring.known_ground(state) & ~exploring.known_traps(state))

    return AutoWalk(route, if_no_way="You have seen all that you can safely walk to here.")


def _alarms(state: AdventureState) -> set[tuple[str, str]]:
    seen = [key for key in sight.seen_creatures(state) if key in sight.hostile(state)]
    return {
        *((key, "seen") for key in seen),
        *((key, "roused") for key in seen if state.mood(key).state != "calm"),
    }


class SightingTracker:
    """A patrol that goes in and out of sight is news only once."""

    def __init__(self) -> None:
        self._last_noticed: dict[tuple[str, str], int] = {}

    def take_in(self, state: AdventureState) -> None:
        self._last_noticed |= dict.fromkeys(_alarms(state), state.steps)

    def calls_a_halt(self, state: AdventureState, step: Iterable[facts.AdventureEvent]) -> bool:
        has_new_alarm = any(
            state.steps - self._last_noticed.get(alarm, -math.inf) > _STEPS_A_SIGHTING_LASTS
            for alarm in _alarms(state)
        )
        self.take_in(state)
        return has_new_alarm or any(isinstance(event, _NEWS) for event in step)
