"""What to do next, here or in a place that has been left."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from game.agent.commands import Cast
from game.agent.grid import Area
from game.ai.agent.chart import Chart
from game.ai.agent.errands import Errand, Ideas, visit_to, way_by_power
from game.ai.agent.memory import Memory
from game.ai.agent.priorities import LONG_JOURNEY_HOURS, MOST_VISITS, Rank
from game.ai.agent.view import View


@dataclass(frozen=True, order=True)
class _Stop:
    """Somewhere that the party could get to, and what that would take."""

    toll: Rank
    hours: float
    place: str = field(compare=False)
    start: Area = field(compare=False)
    leg: Errand | None = field(compare=False)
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


def _links_from(chart: Chart, region: Area, memory: Memory) -> Iterator[_Stop]:
    for link in chart.known_links():
        site = chart.sites[link.site]
        visit = visit_to(chart, site, Rank.AT_ONCE)
        goal = visit.goal & region & (region if visit.is_a_tread else chart.footing)
        if site in chart.present and site.visits < MOST_VISITS and goal:
            toll = Rank.JOURNEY if link.hours >= LONG_JOURNEY_HOURS else Rank.ONWARD
            arrival = memory.charts[link.place].land.grid.bit(link.tile)
            yield _Stop(toll, link.hours, link.place, arrival, visit._replace(goal=goal, link=link))


def _leaps_from(chart: Chart, region: Area, view: View) -> Iterator[_Stop]:
    """To each stretch of ground that has been seen and cannot be walked to."""
    if not (blinking := way_by_power(view, "blink")):
        return
    (spell, toll), land, grid = blinking, chart.land, chart.land.grid
    beyond = (
        land.ground & ~grid.reachable(region & chart.footing, chart.footing) & ~region & ~chart.unyielding
    )
    for tile in grid.tiles(beyond):
        if grid.bit(tile) & beyond and (edge := grid.disc(tile, spell.reach) & region):
            beyond &= ~grid.reachable(grid.bit(tile), land.ground)
            leap = Errand(Rank.AT_ONCE, edge, Cast(power=spell.power, agent=spell.agent, at=tile))
            yield _Stop(toll, 0, land.place, grid.bit(tile), leap)


class Agenda:
    """Good until something happens."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._ideas: dict[tuple[str, bool], Ideas] = {}

    def _ideas_for(self, view: View, place: str, *, is_far: bool = False) -> Ideas:
        if (place, is_far) not in self._ideas:
            self._ideas[place, is_far] = Ideas(view, self._memory, self._memory.charts[place], is_far=is_far)
        return self._ideas[place, is_far]

    def _stops(self, view: View) -> Iterator[tuple[_Stop, Area]]:
        """Easiest first, each with the ground that can be walked to from there."""
        order, covered = count(), dict.fromkeys(self._memory.charts, 0)
        queue = [(_Stop(Rank.AT_ONCE, 0, view.land.place, view.spot, None), next(order))]
        while queue:
            stop, _ = heappop(queue)
            if stop.start & covered[stop.place]:
                continue
            chart = self._memory.charts[stop.place]
            grid, footing = chart.land.grid, chart.footing
            region = grid.reachable(stop.start, footing)
            covered[stop.place] |= region
            region |= grid.spread(region, chart.land.ground) & ~footing
            yield stop, region
            region &= ~chart.shunned
            for way in (*_links_from(chart, region, self._memory), *_leaps_from(chart, region, view)):
                onward = _Stop(
                    max(stop.toll, way.toll),
                    stop.hours + way.hours,
                    way.place,
                    way.start,
                    stop.leg or way.leg,
                )
                heappush(queue, (onward, next(order)))

    def _within(self, view: View, stop: _Stop, region: Area) -> Iterator[Errand]:
        """What can be reached, put off if it lies past a trap or under someone's eyes."""
        chart = self._memory.charts[stop.place]
        land, hazards, watched = chart.land, chart.hazards, chart.watched(self._memory.now)
        footing = chart.footing | stop.start
        safe = land.grid.reachable(stop.start, land.ground & ~hazards) if hazards & region else region
        for errand in self._ideas_for(view, stop.place, is_far=stop.is_far).all(view):
            goal = errand.goal & region & ~chart.shunned & (land.ground if errand.is_a_tread else footing)
            if easy := goal & safe & ~watched:
                yield errand._replace(goal=easy)
            elif goal:
                later = Rank.ONWARD if goal & safe else Rank.SECOND_LOOK
                rank = max(errand.rank, later if errand.rank < Rank.SEARCH else Rank.RISKY)
                yield errand._replace(rank=rank, goal=goal & safe or goal)

    def at_hand(self, view: View) -> list[Errand]:
        """The quick answer, which most steps need. These may turn out to be out of reach."""
        chart = self._memory.charts[view.land.place]
        barred = chart.watched(self._memory.now) | chart.hazards | chart.shunned
        obvious = self._ideas_for(view, view.land.place).obvious()
        return [each._replace(goal=each.goal & ~barred) for each in obvious if each.rank == Rank.AT_ONCE]

    def best(self, view: View) -> list[Errand]:
        """Equally pressing errands that start here. With none, it is out of ideas."""
        best: list[Errand] = []
        limit = Rank.NEVER if self._memory.rounds else Rank.SURRENDER
        for stop, region in self._stops(view):
            if stop.toll >= limit:
                break
            errands = list(self._within(view, stop, region))
            rank = min((_put_off(each.rank, stop) for each in errands), default=Rank.NEVER)
            if rank < limit:
                limit = rank
                best = [stop.leg] if stop.leg else [each for each in errands if each.rank == rank]
        return best
