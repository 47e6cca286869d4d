"""Everything that might be done in one place, each with its rank."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.adventure.ai import deduction, valuation
from game.adventure.ai.map_memory import Exit, MapMemory, Site
from game.adventure.ai.memory import Memory
from game.adventure.ai.priorities import Priorities, Rank, by_cost, of_accusing
from game.adventure.ai.view import Spell, View
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.grid import Area

_NIGHTS_IN_HAND = 3
"""Of food and water, before it will sleep only to try something again."""
_WORTH_FARSIGHT = 100
"""Tiles that would otherwise have to be searched on foot, among enemies."""


class Task(NamedTuple):
    rank: Rank
    goal: Area
    """Where to stand."""
    act: Command | None = None
    """What to do there, if getting there is not the whole of it."""
    is_frontier: bool = False
    is_a_tread: bool = False
    """On ground that is known to do something."""
    quarry: str | None = None
    exit_: Exit | None = None
    post: str | None = None


def goal_of(tasks: list[Task]) -> Area:
    return reduce(or_, (task.goal for task in tasks), 0)


def visit_to(map_memory: MapMemory, site: Site, rank: Rank) -> Task:
    feature = site.feature
    if feature.kind == "area":
        return Task(rank, feature.area, is_a_tread=True)
    return Task(rank, map_memory.land.grid.around(feature.area), orders.Use(thing=feature.key))


def _rank_by_price(view: View, spell: Spell) -> Rank:
    caster = view.member(spell.agent)
    price = -valuation.of_sanity(caster, -spell.cost) / max(0.05, spell.chance)
    return by_cost(price) if spell.cost < caster.sanity else Rank.NEVER


def way_by_power(view: View, effect: str) -> tuple[Spell, Rank] | None:
    """The cheapest such power. Any way that costs no sanity is looked for first."""
    spells = [each for each in view.spells if each.effect == effect]
    spell = min(spells, key=lambda each: _rank_by_price(view, each), default=None)
    return (spell, max(Rank.RISKY, _rank_by_price(view, spell))) if spell else None


class TaskFinder:
    """Good until something happens, since it keeps its opinion of each thing."""

    def __init__(self, view: View, memory: Memory, map_memory: MapMemory, *, is_far: bool) -> None:
        self._view, self._memory, self._map_memory = view, memory, map_memory
        self._priorities = Priorities(view, memory, is_far=is_far)
        ranked = ((site, self._priorities.of_site(map_memory, site)) for site in map_memory.present)
        self._visits = [visit_to(map_memory, site, rank) for site, rank in ranked if rank < Rank.NEVER]

    def obvious(self) -> list[Task]:
        return [*self._visits, Task(Rank.AT_ONCE, self._map_memory.frontier, is_frontier=True)]

    def all(self, view: View) -> list[Task]:
        return [
            *self.obvious(),
            *self._searches(view),
            *self._forcings(),
            *self._experiments(),
            *self._teamwork(view),
            *self._guesses(view),
        ]

    def _teamwork(self, view: View) -> Iterator[Task]:
        """Leaving someone where that is asked for, and fetching those who were left."""
        memory, land = self._memory, self._map_memory.land
        if view.team.may_part or land.place != view.land.place:
            spare = min(view.party, key=lambda each: (each.stealth, each.health))
            posts = memory.wanted("post") - memory.posts_tried if len(view.party) > 1 else set()
            for feature in (each for each in land.features if each.name in posts):
                act = orders.Part(agents=(spare.key,))
                yield Task(Rank.SOON, land.grid.around(feature.area), act, post=feature.name)
        for others in view.team.others:
            if others.place == land.place and not others.is_projected:
                near = land.grid.spread(land.grid.bit(others.tile), land.ground)
                is_needed = memory.rounds and memory.posted.issuperset(others.agents)
                rank = Rank.DESPERATE if is_needed else Rank.ONWARD if view.is_pressed else Rank.JOURNEY
                yield Task(rank, near, orders.Join())

    def _guesses(self, view: View) -> Iterator[Task]:
        if view.case and view.case.may_accuse and self._map_memory.land.place == view.land.place:
            for suspect in deduction.likeliest(view)[:1]:
                yield Task(of_accusing(view), view.spot, orders.Accuse(suspect=suspect))

    def _searches(self, view: View) -> Iterator[Task]:
        map_memory, grid = self._map_memory, self._map_memory.land.grid
        is_dangerous_here = map_memory.has_enemies and view.land.place == map_memory.land.place
        for spell in view.spells if is_dangerous_here else ():
            if spell.effect == "farsight" and _rank_by_price(view, spell) <= Rank.SOON:
                unsearched = grid.disc(view.here, spell.reach) & map_memory.land.ground & ~map_memory.searched
                if unsearched.bit_count() >= _WORTH_FARSIGHT:
                    yield Task(Rank.SEARCH, view.spot, orders.Cast(power=spell.power, agent=spell.agent))
        # The bare middle of a hall is left for later: things are hidden by walls and furniture.
        edges = grid.around(grid.around(grid.around(grid.land & ~map_memory.land.ground)))
        rank = Rank.RISKY if view.is_pressed else Rank.SEARCH
        yield Task(rank, edges & ~grid.around(grid.around(map_memory.searched)), orders.Search())
        yield Task(
            Rank.LONG_SHOT, grid.around(map_memory.land.remembered & ~map_memory.searched), orders.Search()
        )
        # Some things happen only to one who treads on the very spot.
        yield Task(
            Rank.DESPERATE, ~(map_memory.trodden if self._memory.rounds else grid.around(map_memory.trodden))
        )

    def _forcings(self) -> Iterator[Task]:
        """Ways past what has stopped the party: another try after sleep, a power, or a fight."""
        view, memory, map_memory = self._view, self._memory, self._map_memory
        land, grid = map_memory.land, map_memory.land.grid
        has_time = view.time is None or view.time.left > view.lore.sleep_hours * 3600
        if land.is_restful and memory.setbacks and has_time:
            rank = Rank.JOURNEY if memory.setbacks & {"way", "end"} else Rank.RISKY
            is_affordable = valuation.can_spare(view, _NIGHTS_IN_HAND * view.lore.sleep_hours)
            yield Task(rank if is_affordable else Rank.DESPERATE, land.ground, orders.Sleep())
        if unlocking := way_by_power(view, "unlock"):
            spell, rank = unlocking
            for door in land.features:
                if door.kind == "door" and not door.area & map_memory.unyielding:
                    cast = orders.Cast(power=spell.power, agent=spell.agent, at=next(grid.tiles(door.area)))
                    yield Task(rank, grid.around(door.area), cast)
        for key, trace in map_memory.traces.items():
            if key not in map_memory.confronted:
                yield Task(Rank.DESPERATE, grid.around(grid.bit(trace.figure.tile)), quarry=key)

    def _trials(self) -> Iterator[tuple[Rank, Command]]:
        view = self._view
        for spell in view.spells:
            if spell.effect in ("story", "farsight") and _rank_by_price(view, spell) <= Rank.RISKY:
                yield Rank.LONG_SHOT, orders.Cast(power=spell.power, agent=spell.agent)
        for member in (each for each in view.party if each.is_able):
            for item in member.items:
                if item.effect is not None:
                    cost = self._priorities.valuer.stakes(item.effect, member).cost
                    rank = Rank.SURRENDER if valuation.has(item.effect, "end") else by_cost(cost)
                    yield max(rank, Rank.LONG_SHOT), orders.UseGear(gear=item.gear, agent=member.key)

    def _experiments(self) -> Iterator[Task]:
        """Powers and gear whose use here can only be learned by trying."""
        land = self._map_memory.land
        for rank, command in self._trials():
            if self._memory.is_untried(land.place, command):
                yield Task(rank, land.ground, command)
