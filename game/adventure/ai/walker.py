"""Getting to a task without being caught."""

import math

from game.adventure.ai.map_memory import MapMemory, Trace
from game.adventure.ai.paths import Tolls, cheapest_path
from game.adventure.ai.priorities import Rank
from game.adventure.ai.tasks import Task, goal_of
from game.adventure.ai.view import Figure, View
from game.adventure.content.tile_map import Tile
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area, steps_between

_WATCHED, _OCCUPIED, _HAZARD = 8, 40, 60
_MOST_WAITS = 10
_MOST_ABOUT_TURNS = 5
"""In one walk, before it stops trying to go round creatures."""
_SPARE_STEPS = 40
_LONGEST_STALK = 20
_CROSSINGS = 1.5
"""Of a guard's ground, since the way back often leads over it too."""
_RETREAT = 10
_SAFE_TAKEDOWN = 0.6


def _tolls(map_memory: MapMemory, now: int) -> Tolls:
    bodies = map_memory.land.grid.area(
        trace.figure.tile for trace in map_memory.enemies(now) if trace.figure.bars_the_way
    )
    return (map_memory.hazards, _HAZARD), (bodies, _OCCUPIED), (map_memory.watched(now), _WATCHED)


def _ground(map_memory: MapMemory, tasks: list[Task]) -> Area:
    return map_memory.footing | goal_of([each for each in tasks if each.is_a_tread]) & map_memory.land.ground


class Walk:
    """One task, from the choosing of it until it is done or given up."""

    def __init__(self, task: Task, end: Tile, path: list[Tile], tolls: Tolls) -> None:
        self.task = task
        self.end = end
        self._path, self._tolls = path, tolls
        self._steps_left = 3 * len(path) + _SPARE_STEPS
        self._waits_left = _MOST_WAITS
        self._about_turns_left = _MOST_ABOUT_TURNS
        self._came_from: Tile | None = None

    @classmethod
    def to_nearest(
        cls, tasks: list[Task], view: View, map_memory: MapMemory, now: int, *, dares: bool
    ) -> "Walk | None":
        """Unless it `dares`, it will not cross a trap."""
        land, tolls = view.land, _tolls(map_memory, now)
        # A task that is only to tread somewhere is not done by standing there already.
        goals = goal_of(tasks) & ~view.spot | goal_of([each for each in tasks if each.act or each.quarry])
        ground = _ground(map_memory, tasks) if dares else land.ground & ~map_memory.hazards
        path = cheapest_path(land.grid, view.here, goals, ground, tolls) if goals else None
        if path is None:
            return None
        end = path[-1] if path else view.here
        reached = [
            each for each in tasks if each.goal & land.grid.bit(end) and (path or each.act or each.quarry)
        ]
        return cls(reached[0], end, path, tolls)

    @classmethod
    def aside(cls, view: View, map_memory: MapMemory, now: int) -> "Walk | None":
        """One step off, so that this tile can be trodden on anew."""
        return cls.to_nearest(
            [Task(Rank.AT_ONCE, view.land.ground & ~view.spot)], view, map_memory, now, dares=True
        )

    @classmethod
    def away_from(cls, figure: Figure, view: View, map_memory: MapMemory, now: int) -> "Walk | None":
        """Far enough for it to lose interest, or to follow and leave the way clear."""
        grid, body = view.land.grid, view.land.grid.bit(figure.tile)
        rings = list(grid.rings(view.spot, view.land.ground & ~body & ~map_memory.hazards, _RETREAT))
        if len(rings) <= _RETREAT // 2:
            return None
        refuge = Task(Rank.AT_ONCE, rings[-1] & ~figure.watched or rings[-1])
        return cls.to_nearest([refuge], view, map_memory, now, dares=False)

    def target(self, map_memory: MapMemory) -> Area:
        """What to shun if the walk fails: all round a thing, but of wide ground only the part made for."""
        grid = map_memory.land.grid
        if isinstance(self.task.act, orders.Use):
            return self.task.goal
        return grid.around(grid.bit(self.end))

    def is_overtaken(self, map_memory: MapMemory) -> bool:
        """The ground that it set out to see has come into sight."""
        return self.task.is_frontier and not map_memory.land.grid.bit(self.end) & map_memory.frontier

    @property
    def is_hopeless(self) -> bool:
        return self._steps_left <= 0

    def _keep_path(self, view: View, map_memory: MapMemory, now: int) -> None:
        grid, ground, tolls = view.land.grid, _ground(map_memory, [self.task]), _tolls(map_memory, now)
        if not self._about_turns_left:  # something heads the party off, whichever way it goes
            self._path = (
                cheapest_path(grid, view.here, self.task.goal, ground, [(map_memory.hazards, _HAZARD)]) or []
            )
            return
        if self._path and self._path[0] == view.here:
            del self._path[0]
        is_walkable = self._path and grid.bit(self._path[0]) & grid.spread(view.spot, ground)
        changed = 0
        for (now_area, _), (then_area, _) in zip(tolls, self._tolls, strict=True):
            changed |= now_area ^ then_area
        if not is_walkable or (changed and changed & grid.area(self._path)):
            self._path = cheapest_path(grid, view.here, self.task.goal, ground, tolls) or []
        self._tolls = tolls

    def _stalk(self, view: View, map_memory: MapMemory, trace: Trace, watched: Area) -> Command | None:
        """A takedown, or a step toward one, if that is safer than sneaking past."""
        grid, figure = view.land.grid, trace.figure
        if not figure.takedown or not (exposure := (grid.area(self._path) & figure.watched).bit_count()):
            return None
        rolls = _CROSSINGS * math.ceil(2 * exposure / max(1, view.lore.overlook_steps))
        if figure.takedown <= figure.sneak**rolls:
            return None
        if figure in view.figures and is_at_hand(figure):
            return orders.Takedown(target=figure.key)
        bodies = grid.area(each.tile for each in view.figures) | grid.bit(figure.tile)
        unseen = view.land.ground & ~watched & ~map_memory.hazards & ~bodies
        behind = grid.spread(grid.bit(figure.tile), view.land.ground) & unseen
        path = None if trace.roams else grid.path(view.here, behind, unseen, _LONGEST_STALK)
        return orders.Step(to=path[0]) if path else None

    def _should_wait(self, view: View, enemies: list[Trace], watched: Area) -> bool:
        """For a patrol to pass."""
        ahead = view.land.grid.bit(self._path[0])
        if not self._waits_left or view.spot & watched or not ahead & watched:
            return False
        return any(each.roams and not each.is_stalking and each.figure.mood == "calm" for each in enemies)

    def step(self, view: View, map_memory: MapMemory, now: int) -> Command | Figure | None:
        """The next command, or whoever bars the way. None means that there is no way."""
        self._steps_left -= 1
        self._keep_path(view, map_memory, now)
        if not self._path:
            return None
        enemies, watched, ahead = map_memory.enemies(now), map_memory.watched(now), self._path[0]
        for trace in enemies if not self.task.quarry else ():
            if stalking := self._stalk(view, map_memory, trace, watched):
                return stalking
        if self._should_wait(view, enemies, watched):
            self._waits_left -= 1
            return orders.Wait()
        if blocker := next((each for each in view.figures if each.bars_the_way and each.tile == ahead), None):
            return blocker
        for feature in view.land.features:
            if feature.kind == "trap" and feature.can_be_used and feature.area & view.land.grid.bit(ahead):
                return orders.Use(thing=feature.key)
        if ahead == self._came_from and self._about_turns_left:
            self._about_turns_left -= 1
        self._came_from = view.here
        return orders.Step(to=ahead)


def is_at_hand(figure: Figure) -> bool:
    return any(blow.gear is None and blow.is_in_reach for blow in figure.blows)


def strike_first(view: View) -> Command | None:
    """On someone within reach who is about to find the party."""
    for figure in view.figures:
        is_alert = figure.is_hostile and figure.mood == "searching"
        if (
            is_alert
            and figure.takedown >= _SAFE_TAKEDOWN
            and steps_between(view.here, figure.tile) <= 1
            and is_at_hand(figure)
        ):
            return orders.Takedown(target=figure.key)
    return None
