"""What to do next, here or in a place that has been left."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from heapq import heappop, heappush
from itertools import count
from operator import or_

from game.agent import commands as orders
from game.agent.commands import Command
from game.agent.grid import Area
from game.ai.agent import worth
from game.ai.agent.chart import Chart, Link, Site
from game.ai.agent.memory import Memory
from game.ai.agent.priorities import LONG_JOURNEY_HOURS, MOST_VISITS, Priorities, Rank, by_cost
from game.ai.agent.view import Spell, View

_ROUNDS_BEFORE_SURRENDER = 1


@dataclass(frozen=True)
class Errand:
    rank: Rank
    goal: Area
    """Where to stand."""
    act: Command | None = None
    """What to do there, if getting there is not the whole of it."""
    is_frontier: bool = False
    quarry: str | None = None
    link: Link | None = None


@dataclass(frozen=True, order=True)
class _Stop:
    """Somewhere that the party could get to."""

    toll: Rank
    hours: float
    order: int
    place: str = field(compare=False)
    start: Area = field(compare=False)
    first_leg: Errand | None = field(compare=False)


def _visit(chart: Chart, site: Site, rank: Rank) -> Errand:
    feature = site.feature
    if feature.kind == "area":
        return Errand(rank, feature.area)
    return Errand(rank, chart.land.grid.around(feature.area), orders.Use(thing=feature.key))


def _put_off(rank: Rank, stop: _Stop) -> Rank:
    """Going back is for what is known to be waiting. Going back on the off chance comes later."""
    if stop.hours >= LONG_JOURNEY_HOURS and rank not in (Rank.AT_ONCE, Rank.SOON, Rank.ONWARD, Rank.JOURNEY):
        return max(rank, stop.toll, Rank.LONG_SHOT)
    if stop.first_leg and rank in (Rank.SECOND_LOOK, Rank.SEARCH):
        return max(stop.toll, Rank.RISKY)
    return max(rank, stop.toll)


class Agenda:
    """Good until something happens: it keeps its opinion of each thing."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._view, self._memory = view, memory
        self._priorities = Priorities(view, memory)
        self._visits: dict[str, list[Errand]] = {}

    def _rank_of(self, spell: Spell) -> Rank:
        price = -worth.of_sanity(self._view.member(spell.agent), -spell.cost) / max(0.05, spell.chance)
        return (
            max(Rank.RISKY, by_cost(price))
            if spell.cost < self._view.member(spell.agent).sanity
            else Rank.NEVER
        )

    def _cheapest(self, effect: str) -> Spell | None:
        spells = [each for each in self._view.spells if each.effect == effect]
        return min(spells, key=self._rank_of, default=None)

    def _obvious(self, chart: Chart) -> Iterator[Errand]:
        place = chart.land.place
        if place not in self._visits:
            ranked = ((site, self._priorities.of_site(chart, site)) for site in chart.present)
            self._visits[place] = [_visit(chart, site, rank) for site, rank in ranked if rank < Rank.NEVER]
        yield from self._visits[place]
        yield Errand(Rank.AT_ONCE, chart.frontier, is_frontier=True)

    def _last_resorts(self, chart: Chart) -> Iterator[Errand]:
        land, grid, memory = chart.land, chart.land.grid, self._memory
        unsearched = land.remembered & ~chart.searched
        yield Errand(Rank.SEARCH, ~grid.around(grid.around(chart.searched)), orders.Search())
        yield Errand(Rank.LONG_SHOT, grid.around(unsearched), orders.Search())
        if land.is_restful and memory.has_failed_since_sleep:
            rank = (
                Rank.RISKY if worth.can_spare(self._view, 3 * self._view.lore.sleep_hours) else Rank.DESPERATE
            )
            yield Errand(rank, land.ground & ~chart.watched(memory.now), orders.Sleep())
        if unlock := self._cheapest("unlock"):
            for door in (
                each for each in land.features if each.kind == "door" and not each.area & chart.unyielding
            ):
                cast = orders.Cast(power=unlock.power, agent=unlock.agent, at=next(grid.tiles(door.area)))
                yield Errand(self._rank_of(unlock), grid.around(door.area), cast)
        for key, trace in chart.traces.items():
            if key not in chart.confronted:
                yield Errand(Rank.DESPERATE, grid.around(grid.bit(trace.figure.tile)), quarry=key)
        yield Errand(Rank.DESPERATE, ~(chart.trodden if memory.rounds else grid.around(chart.trodden)))

    def _experiments(self, chart: Chart) -> Iterator[Errand]:
        """Powers and gear whose use here can only be learned by trying."""
        view, place = self._view, chart.land.place
        trials: list[tuple[Rank, Command]] = [
            (max(self._rank_of(spell), Rank.LONG_SHOT), orders.Cast(power=spell.power, agent=spell.agent))
            for spell in view.spells
            if spell.effect in ("story", "farsight")
        ]
        for member in (each for each in view.party if each.is_able):
            for item in member.items:
                if item.effect is not None and not worth.has(item.effect, "end"):
                    rank = by_cost(self._priorities.scales.stakes(item.effect, member).cost)
                    trials.append(
                        (max(rank, Rank.LONG_SHOT), orders.UseGear(gear=item.gear, agent=member.key))
                    )
                elif item.effect is not None:
                    trials.append((Rank.SURRENDER, orders.UseGear(gear=item.gear, agent=member.key)))
        for rank, command in trials:
            last = self._memory.tried.get((place, command))
            if last is None or last.news < self._memory.stamp.news:
                yield Errand(rank, chart.land.ground, command)

    def _within(self, chart: Chart, errands: Iterator[Errand], start: Area) -> Iterator[Errand]:
        """Those that can be reached, put off if they lie past a trap or under someone's eyes."""
        land, hazards, watched = chart.land, chart.hazards, chart.watched(self._memory.now)
        region = land.grid.reachable(start, land.ground)
        safe = land.grid.reachable(start, land.ground & ~hazards) if hazards & region else region
        for errand in errands:
            goal = errand.goal & region & ~chart.shunned
            if easy := goal & safe & ~watched:
                yield replace(errand, goal=easy)
            elif goal & safe:
                later = Rank.ONWARD if errand.rank < Rank.SEARCH else Rank.RISKY
                yield replace(errand, rank=max(errand.rank, later), goal=goal & safe)
            elif goal:
                yield replace(errand, rank=max(errand.rank, Rank.SECOND_LOOK), goal=goal)

    def _ways_on(self, chart: Chart, region: Area) -> Iterator[tuple[Errand, Rank, float, str, Area]]:
        """Each with its toll, its hours, and where it arrives."""
        land, grid = chart.land, chart.land.grid
        for link in chart.known_links():
            site = chart.sites[link.site]
            errand = _visit(chart, site, Rank.AT_ONCE)
            if (
                site in chart.present
                and site.visits < MOST_VISITS
                and (goal := errand.goal & region & ~chart.shunned)
            ):
                toll = Rank.JOURNEY if link.hours >= LONG_JOURNEY_HOURS else Rank.ONWARD
                arrival = self._memory.charts[link.place].land.grid.bit(link.tile)
                yield replace(errand, goal=goal, link=link), toll, link.hours, link.place, arrival
        blink, beyond = self._cheapest("blink"), land.ground & ~region & ~chart.unyielding
        for tile in grid.tiles(beyond) if blink else ():
            if (
                blink
                and grid.bit(tile) & beyond
                and (edge := grid.disc(tile, blink.reach) & region & ~chart.shunned)
            ):
                beyond &= ~grid.reachable(grid.bit(tile), land.ground)
                errand = Errand(
                    Rank.AT_ONCE, edge, orders.Cast(power=blink.power, agent=blink.agent, at=tile)
                )
                yield errand, self._rank_of(blink), 0, land.place, grid.bit(tile)

    def _stops(self, view: View) -> Iterator[_Stop]:
        """Easiest first."""
        order, covered = count(), dict.fromkeys(self._memory.charts, 0)
        queue = [_Stop(Rank.AT_ONCE, 0, next(order), view.land.place, view.spot, None)]
        while queue:
            stop = heappop(queue)
            if stop.start & covered[stop.place]:
                continue
            yield stop
            chart = self._memory.charts[stop.place]
            region = chart.land.grid.reachable(stop.start, chart.land.ground)
            covered[stop.place] |= region
            for leg, toll, hours, place, arrival in self._ways_on(chart, region):
                onward = max(stop.toll, toll), stop.hours + hours, next(order)
                heappush(queue, _Stop(*onward, place, arrival, stop.first_leg or leg))

    def at_hand(self, view: View) -> list[Errand]:
        """The quick answer, which most steps need. These may turn out to be out of reach."""
        chart = self._memory.charts[view.land.place]
        barred = chart.watched(self._memory.now) | chart.hazards | chart.shunned
        errands = [
            replace(each, goal=each.goal & ~barred)
            for each in self._obvious(chart)
            if each.rank == Rank.AT_ONCE
        ]
        return errands if goal_of(errands) else []

    def best(self, view: View) -> list[Errand]:
        """Equally pressing errands that start here. None means that it is out of ideas."""
        best: list[Errand] = []
        limit = Rank.NEVER if self._memory.rounds >= _ROUNDS_BEFORE_SURRENDER else Rank.SURRENDER
        for stop in self._stops(view):
            if stop.toll >= limit:
                break
            chart = self._memory.charts[stop.place]
            ideas = (
                each
                for source in (self._obvious, self._last_resorts, self._experiments)
                for each in source(chart)
            )
            errands = list(self._within(chart, ideas, stop.start))
            rank = min((each.rank for each in errands), default=Rank.NEVER)
            if (rank_from_here := _put_off(rank, stop)) < limit:
                limit = rank_from_here
                best = [stop.first_leg] if stop.first_leg else [each for each in errands if each.rank == rank]
        return best


def goal_of(errands: list[Errand]) -> Area:
    return reduce(or_, (errand.goal for errand in errands), 0)
