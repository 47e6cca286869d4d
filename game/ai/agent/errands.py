"""Everything that might be done in one place, each with its rank."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.agent import commands as orders
from game.agent.commands import Command
from game.agent.grid import Area
from game.ai.agent import worth
from game.ai.agent.chart import Chart, Link, Site
from game.ai.agent.memory import Memory
from game.ai.agent.priorities import Priorities, Rank, by_cost
from game.ai.agent.view import Spell, View

_NIGHTS_IN_HAND = 3
"""Of food and water, before it will sleep only to try something again."""
_WORTH_FARSIGHT = 100
"""Tiles that would otherwise have to be searched on foot, among enemies."""


class Errand(NamedTuple):
    rank: Rank
    goal: Area
    """Where to stand."""
    act: Command | None = None
    """What to do there, if getting there is not the whole of it."""
    is_frontier: bool = False
    is_a_tread: bool = False
    """On ground that is known to do something."""
    quarry: str | None = None
    link: Link | None = None


def goal_of(errands: list[Errand]) -> Area:
    return reduce(or_, (errand.goal for errand in errands), 0)


def visit_to(chart: Chart, site: Site, rank: Rank) -> Errand:
    feature = site.feature
    if feature.kind == "area":
        return Errand(rank, feature.area, is_a_tread=True)
    return Errand(rank, chart.land.grid.around(feature.area), orders.Use(thing=feature.key))


def _rank_by_price(view: View, spell: Spell) -> Rank:
    caster = view.member(spell.agent)
    price = -worth.of_sanity(caster, -spell.cost) / max(0.05, spell.chance)
    return by_cost(price) if spell.cost < caster.sanity else Rank.NEVER


def way_by_power(view: View, effect: str) -> tuple[Spell, Rank] | None:
    """The cheapest such power. Any way that costs no sanity is looked for first."""
    spells = [each for each in view.spells if each.effect == effect]
    spell = min(spells, key=lambda each: _rank_by_price(view, each), default=None)
    return (spell, max(Rank.RISKY, _rank_by_price(view, spell))) if spell else None


class Ideas:
    """Good until something happens, since it keeps its opinion of each thing."""

    def __init__(self, view: View, memory: Memory, chart: Chart, *, is_far: bool) -> None:
        self._view, self._memory, self._chart = view, memory, chart
        self._priorities = Priorities(view, memory, is_far=is_far)
        ranked = ((site, self._priorities.of_site(chart, site)) for site in chart.present)
        self._visits = [visit_to(chart, site, rank) for site, rank in ranked if rank < Rank.NEVER]

    def obvious(self) -> list[Errand]:
        return [*self._visits, Errand(Rank.AT_ONCE, self._chart.frontier, is_frontier=True)]

    def all(self, view: View) -> list[Errand]:
        return [*self.obvious(), *self._searches(view), *self._forcings(), *self._experiments()]

    def _searches(self, view: View) -> Iterator[Errand]:
        chart, grid = self._chart, self._chart.land.grid
        is_dangerous_here = chart.has_enemies and view.land.place == chart.land.place
        for spell in view.spells if is_dangerous_here else ():
            if spell.effect == "farsight" and _rank_by_price(view, spell) <= Rank.SOON:
                unsearched = grid.disc(view.here, spell.reach) & chart.land.ground & ~chart.searched
                if unsearched.bit_count() >= _WORTH_FARSIGHT:
                    yield Errand(Rank.SEARCH, view.spot, orders.Cast(power=spell.power, agent=spell.agent))
        yield Errand(Rank.SEARCH, ~grid.around(grid.around(chart.searched)), orders.Search())
        yield Errand(Rank.LONG_SHOT, grid.around(chart.land.remembered & ~chart.searched), orders.Search())
        # Some things happen only to one who treads on the very spot.
        yield Errand(Rank.DESPERATE, ~(chart.trodden if self._memory.rounds else grid.around(chart.trodden)))

    def _forcings(self) -> Iterator[Errand]:
        """Ways past what has stopped the party: another try after sleep, a power, or a fight."""
        view, memory, chart = self._view, self._memory, self._chart
        land, grid = chart.land, chart.land.grid
        if land.is_restful and memory.setbacks:
            rank = Rank.JOURNEY if memory.setbacks & {"way", "end"} else Rank.RISKY
            is_affordable = worth.can_spare(view, _NIGHTS_IN_HAND * view.lore.sleep_hours)
            yield Errand(rank if is_affordable else Rank.DESPERATE, land.ground, orders.Sleep())
        if unlocking := way_by_power(view, "unlock"):
            spell, rank = unlocking
            for door in land.features:
                if door.kind == "door" and not door.area & chart.unyielding:
                    cast = orders.Cast(power=spell.power, agent=spell.agent, at=next(grid.tiles(door.area)))
                    yield Errand(rank, grid.around(door.area), cast)
        for key, trace in chart.traces.items():
            if key not in chart.confronted:
                yield Errand(Rank.DESPERATE, grid.around(grid.bit(trace.figure.tile)), quarry=key)

    def _trials(self) -> Iterator[tuple[Rank, Command]]:
        view = self._view
        for spell in view.spells:
            if spell.effect in ("story", "farsight") and _rank_by_price(view, spell) <= Rank.RISKY:
                yield Rank.LONG_SHOT, orders.Cast(power=spell.power, agent=spell.agent)
        for member in (each for each in view.party if each.is_able):
            for item in member.items:
                if item.effect is not None:
                    cost = self._priorities.scales.stakes(item.effect, member).cost
                    rank = Rank.SURRENDER if worth.has(item.effect, "end") else by_cost(cost)
                    yield max(rank, Rank.LONG_SHOT), orders.UseGear(gear=item.gear, agent=member.key)

    def _experiments(self) -> Iterator[Errand]:
        """Powers and gear whose use here can only be learned by trying."""
        land = self._chart.land
        for rank, command in self._trials():
            if self._memory.is_untried(land.place, command):
                yield Errand(rank, land.ground, command)
