"""How soon each choice and each thing deserves a try."""

from enum import IntEnum, auto

from game.adventure.ai import deduction, valuation
from game.adventure.ai.interactions import Taken, Talk
from game.adventure.ai.map_memory import MapMemory, Site, Stamp
from game.adventure.ai.memory import MOST_TIMES, Memory
from game.adventure.ai.valuation import Estimate, Valuer, has
from game.adventure.ai.view import Option, View


class Rank(IntEnum):
    """Nothing is done while something of an earlier rank is left."""

    AT_ONCE = auto()
    SOON = auto()
    ONWARD = auto()
    SECOND_LOOK = auto()
    SEARCH = auto()
    JOURNEY = auto()
    RISKY = auto()
    LONG_SHOT = auto()
    DESPERATE = auto()
    SURRENDER = auto()
    NEVER = auto()


LONG_JOURNEY_HOURS = 4
MOST_VISITS = 8
"""To one thing, with no news in between."""
_BY_COST = (
    (1.2, Rank.AT_ONCE),
    (4, Rank.SOON),
    (8, Rank.SECOND_LOOK),
    (20, Rank.RISKY),
    (45, Rank.LONG_SHOT),
)
_WORTH_A_DETOUR = 2


def by_cost(cost: float) -> Rank:
    return next((rank for limit, rank in _BY_COST if cost < limit), Rank.DESPERATE)


def of_accusing(view: View) -> Rank:
    """A guess waits until all else has been tried, or the clock forces it."""
    if deduction.is_time_to_accuse(view):
        return Rank.AT_ONCE
    return Rank.LONG_SHOT if view.is_pressed else Rank.DESPERATE


def can_take(option: Option) -> bool:
    return option.agent is not None and (not option.is_riddle or bool(option.answer))


class Priorities:
    def __init__(self, view: View, memory: Memory, *, is_far: bool = False) -> None:
        """No spring or bed is worth a long journey, which would use up more than it gave."""
        self._view, self._memory, self._is_far = view, memory, is_far
        self.valuer = Valuer(view, memory.learned_costs)

    def _since(self, stamp: Stamp, after_news: Rank, after_deeds: Rank = Rank.LONG_SHOT) -> Rank:
        now = self._memory.stamp
        return after_news if stamp.news < now.news else after_deeds if stamp != now else Rank.NEVER

    def _of_ending(self, talk: Talk, option: Option, site: Site | None) -> Rank:
        """Nothing says whether an ending is a good one. One that had to be earned is taken to be."""
        goals, visit = self._view.goals.values(), self._memory.visit
        if self._view.team.others and not (self._view.is_pressed or self._memory.rounds):
            return Rank.LONG_SHOT  # it would leave the others behind
        if (goals and all(goals)) or (visit and visit.has_passed_a_test):
            return Rank.AT_ONCE
        if option.key not in talk.first_offered or (self._view.is_last_moment and any(goals)):
            return Rank.SOON
        if site and site.feature.kind == "exit" and any(goals):
            return Rank.SECOND_LOOK
        return Rank.SURRENDER

    def _of_first_try(self, talk: Talk, option: Option, estimate: Estimate, site: Site | None) -> Rank:
        gains, rank = (*option.always, *option.success), by_cost(estimate.cost - estimate.relief)
        is_tested = option.is_riddle or option.chance is not None
        if has(gains, "end"):
            return min(rank, Rank.JOURNEY) if is_tested else self._of_ending(talk, option, site)
        if has(gains, "way") and estimate.hours >= LONG_JOURNEY_HOURS:
            is_survivable = by_cost(estimate.cost / 2) < Rank.DESPERATE
            return Rank.JOURNEY if is_survivable and not option.names_a_visited_place else Rank.LONG_SHOT
        is_settled = any(
            each.chance is not None and each.key in talk.taken and not talk.taken[each.key].failed
            for each in talk.prompt.options
        )
        if rank > Rank.AT_ONCE and (is_settled or not (is_tested or estimate.promise)):
            return max(rank, Rank.RISKY)
        return rank

    def _of_repeat(
        self, option: Option, taken: Taken, estimate: Estimate, site: Site | None, path: frozenset[str]
    ) -> Rank:
        if taken.travels:
            return self._since(taken.stamp, Rank.DESPERATE, Rank.NEVER)
        is_a_relief = estimate.relief - estimate.cost >= _WORTH_A_DETOUR
        if is_a_relief and taken.times < MOST_TIMES and not self._is_far:
            return Rank.AT_ONCE
        may_tell_more = has((*option.always, *option.success), "clue")
        rank = self._since(taken.stamp, Rank.SECOND_LOOK if may_tell_more else Rank.LONG_SHOT, Rank.DESPERATE)
        if taken.leads_to and taken.leads_to not in path:
            rank = min(rank, self._of_talk(taken.leads_to, site, path))
        return max(rank, by_cost(estimate.cost))

    def of_option(
        self, talk: Talk, option: Option, site: Site | None, path: frozenset[str] = frozenset()
    ) -> Rank:
        if not can_take(option):
            return Rank.NEVER
        if option.accuses:
            return (
                of_accusing(self._view) if option.accuses in deduction.likeliest(self._view) else Rank.NEVER
            )
        estimate, taken = self.valuer.option(option), talk.taken.get(option.key)
        if not taken or (taken.failed and taken.times < MOST_TIMES):
            return self._of_first_try(talk, option, estimate, site)
        return self._of_repeat(option, taken, estimate, site, path | {talk.prompt.key})

    def _of_talk(self, key: str, site: Site | None, path: frozenset[str] = frozenset()) -> Rank:
        talk = self._memory.talks[key]
        options = talk.prompt.options
        is_a_passage = any(each.travels for each in talk.taken.values())
        unprompted = Rank.LONG_SHOT if is_a_passage else Rank.SECOND_LOOK
        look_again = self._since(talk.stamp, unprompted if all(map(can_take, options)) else Rank.SOON)
        # Looking no more than a few scenes ahead keeps a web of them cheap.
        ahead = [self.of_option(talk, each, site, path) for each in options] if len(path) < 4 else []
        return min([look_again, *ahead])

    def _sounds_familiar(self, map_memory: MapMemory, name: str) -> bool:
        """An exit that is named after a known place, or like an exit from one."""
        return any(
            other.land.name.casefold() in name.casefold()
            or any(each.name == name for each in other.land.features)
            for other in self._memory.map_memories.values()
            if other is not map_memory
        )

    def _of_new_site(self, map_memory: MapMemory, site: Site) -> Rank:
        feature = site.feature
        if feature.kind != "exit":
            return Rank.SOON if feature.kind == "area" else Rank.AT_ONCE
        if self._view.is_pressed and not map_memory.is_by_an_entrance(site):
            return Rank.SOON
        if not map_memory.is_by_an_entrance(site):
            return Rank.SEARCH if self._sounds_familiar(map_memory, feature.name) else Rank.ONWARD
        if map_memory.way_back:
            return Rank.JOURNEY
        # It may lead out of the adventure.
        return Rank.SECOND_LOOK if any(self._view.goals.values()) else Rank.LONG_SHOT

    def _wants(self, gain: str) -> bool:
        view = self._view
        if gain == "health":
            return valuation.of_health(view.actor, 4) > 5
        if gain == "sanity":
            return valuation.of_sanity(view.actor, 4) > 5
        if view.hours_without(gain) >= view.lore.needs[gain].weakens_after / 2:
            return True
        return view.stock(gain) > 0 and valuation.is_short_of(view, gain)

    def of_site(self, map_memory: MapMemory, site: Site) -> Rank:
        kind = site.feature.kind
        if kind == "trap" or site.visits >= MOST_VISITS or not (site.feature.can_be_used or kind == "area"):
            return Rank.NEVER
        if site.visited is None:
            return self._of_new_site(map_memory, site)
        if kind == "pile":
            return self._since(site.visited, Rank.SOON, Rank.NEVER)
        if site.moves or site.hurt:
            return self._since(site.visited, Rank.DESPERATE, Rank.NEVER)
        if site.visits < MOST_VISITS / 2 and not self._is_far and any(map(self._wants, site.gave)):
            return Rank.AT_ONCE
        if site.opens:
            return self._of_talk(site.opens, site)
        return self._since(site.visited, Rank.SOON if kind in ("door", "exit") else Rank.LONG_SHOT)
