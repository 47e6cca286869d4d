"""What to do next, here or in a place that has been left."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from game.adventure.ai.map_memory import MapMemory
from game.adventure.ai.memory import Memory
from game.adventure.ai.priorities import LONG_JOURNEY_HOURS, MOST_VISITS, Rank
from game.adventure.ai.tasks import Task, TaskFinder, visit_to, way_by_power
from game.adventure.ai.view import View
from game.adventure.model.commands import Cast
from game.adventure.model.grid import Area


@dataclass(frozen=True, order=True)
class _Stop:
    """Somewhere that the party could get to, and what that would take."""

    toll: Rank
    hours: float
    place: str = field(compare=False)
    start: Area = field(compare=False)
    leg: Task | None = field(compare=False)
    """How to set out. None for where the party is."""

    @property
    def is_far(self) -> bool:
        return self.toll >= Rank.JOURNEY


def _put_off(rank: Rank, stop: _Stop) -> Rank:
    """Going back is for what is known to be waiting. Going back on the off chance comes later."""
    if not stop.leg or rank <= Rank.ONWARD:
        return max(rank, stop.toll)
    is_a_whim = stop.is_far and rank != Rank.JOURNEY
    return max(rank, stop.toll, Rank.LONG_SHOT if is_a_whim else Rank.RISKY)


def _exits_from(map_memory: MapMemory, region: Area, memory: Memory) -> Iterator[_Stop]:
    for exit_ in map_memory.known_exits():
        site = map_memory.sites[exit_.site]
        visit = visit_to(map_memory, site, Rank.AT_ONCE)
        goal = visit.goal & region & (region if visit.is_a_tread else map_memory.footing)
        if site in map_memory.present and site.visits < MOST_VISITS and goal:
            toll = Rank.JOURNEY if exit_.hours >= LONG_JOURNEY_HOURS else Rank.ONWARD
            arrival = memory.map_memories[exit_.place].land.grid.bit(exit_.tile)
            yield _Stop(toll, exit_.hours, exit_.place, arrival, visit._replace(goal=goal, exit_=exit_))


def _leaps_from(map_memory: MapMemory, region: Area, view: View) -> Iterator[_Stop]:
    """To each stretch of ground that has been seen and cannot be walked to."""
    if not (blinking := way_by_power(view, "blink")):
        return
    (spell, toll), land, grid = blinking, map_memory.land, map_memory.land.grid
    beyond = (
        land.ground
        & ~grid.reachable(region & map_memory.footing, map_memory.footing)
        & ~region
        & ~map_memory.unyielding
    )
    for tile in grid.tiles(beyond):
        if grid.bit(tile) & beyond and (edge := grid.disc(tile, spell.reach) & region):
            beyond &= ~grid.reachable(grid.bit(tile), land.ground)
            leap = Task(Rank.AT_ONCE, edge, Cast(power=spell.power, agent=spell.agent, at=tile))
            yield _Stop(toll, 0, land.place, grid.bit(tile), leap)


class TaskChoice:
    """Good until something happens."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._task_finder: dict[tuple[str, bool], TaskFinder] = {}

    @property
    def _patience_out_of_body(self) -> Rank:
        """Every step there may cost sanity, so it lingers only once all else has failed."""
        return Rank.LONG_SHOT if self._memory.rounds else Rank.SECOND_LOOK

    def _task_finder_for(self, view: View, place: str, *, is_far: bool = False) -> TaskFinder:
        if (place, is_far) not in self._task_finder:
            self._task_finder[place, is_far] = TaskFinder(
                view, self._memory, self._memory.map_memories[place], is_far=is_far
            )
        return self._task_finder[place, is_far]

    def _stops(self, view: View) -> Iterator[tuple[_Stop, Area]]:
        """Easiest first, each with the ground that can be walked to from there."""
        order, covered = count(), dict.fromkeys(self._memory.map_memories, 0)
        queue = [(_Stop(Rank.AT_ONCE, 0, view.land.place, view.spot, None), next(order))]
        while queue:
            stop, _ = heappop(queue)
            if stop.start & covered[stop.place]:
                continue
            map_memory = self._memory.map_memories[stop.place]
            grid, footing = map_memory.land.grid, map_memory.footing
            region = grid.reachable(stop.start, footing)
            covered[stop.place] |= region
            region |= grid.spread(region, map_memory.land.ground) & ~footing
            yield stop, region
            region &= ~map_memory.shunned
            for way in (
                *_exits_from(map_memory, region, self._memory),
                *_leaps_from(map_memory, region, view),
            ):
                onward = _Stop(
                    max(stop.toll, way.toll),
                    stop.hours + way.hours,
                    way.place,
                    way.start,
                    stop.leg or way.leg,
                )
                heappush(queue, (onward, next(order)))

    def _within(self, view: View, stop: _Stop, region: Area) -> Iterator[Task]:
        """What can be reached, put off if it lies past a trap or under someone's eyes."""
        map_memory = self._memory.map_memories[stop.place]
        land, hazards, watched = map_memory.land, map_memory.hazards, map_memory.watched(self._memory.now)
        footing = map_memory.footing | stop.start
        safe = land.grid.reachable(stop.start, land.ground & ~hazards) if hazards & region else region
        for task in self._task_finder_for(view, stop.place, is_far=stop.is_far).all(view):
            goal = task.goal & region & ~map_memory.shunned & (land.ground if task.is_a_tread else footing)
            if easy := goal & safe & ~watched:
                yield task._replace(goal=easy)
            elif goal:
                later = Rank.ONWARD if goal & safe else Rank.SECOND_LOOK
                rank = max(task.rank, later if task.rank < Rank.SEARCH else Rank.RISKY)
                yield task._replace(rank=rank, goal=goal & safe or goal)

    def at_hand(self, view: View) -> list[Task]:
        """The quick answer, which most steps need. These may turn out to be out of reach."""
        map_memory = self._memory.map_memories[view.land.place]
        barred = map_memory.watched(self._memory.now) | map_memory.hazards | map_memory.shunned
        obvious = self._task_finder_for(view, view.land.place).obvious()
        return [each._replace(goal=each.goal & ~barred) for each in obvious if each.rank == Rank.AT_ONCE]

    def best(self, view: View) -> tuple[list[Task], Rank]:
        """Equally pressing tasks that start here, and how pressing. With none, nothing is left to try."""
        best: list[Task] = []
        limit = Rank.NEVER if self._memory.rounds else Rank.SURRENDER
        for stop, region in self._stops(view):
            if stop.toll >= limit:
                break
            tasks = list(self._within(view, stop, region))
            if self._memory.map_memories[stop.place].land.is_layer:
                tasks = [each for each in tasks if each.rank <= self._patience_out_of_body]
            elif view.land.is_layer:
                continue  # waking is the way there
            rank = min((_put_off(each.rank, stop) for each in tasks), default=Rank.NEVER)
            if rank < limit:
                limit = rank
                best = [stop.leg] if stop.leg else [each for each in tasks if each.rank == rank]
        return best, limit if best else Rank.NEVER
