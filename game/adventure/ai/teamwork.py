"""Which group of a split party should be acting."""

from game.adventure.ai.map_memory import Stamp
from game.adventure.ai.memory import Memory
from game.adventure.ai.priorities import Rank
from game.adventure.ai.view import Others, View
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command

_LONGEST_AWAY = 60
"""Commands for which someone is left to the Psychosphere's predators."""


class Teamwork:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._ranks: dict[frozenset[str], tuple[Stamp, Rank]] = {}
        """The best that each group had to do, when it last acted."""
        self._switched_at = 0
        self._lingered: set[tuple[str, int]] = set()

    def _rank_of(self, others: Others) -> Rank:
        if self._memory.posted.issuperset(others.agents) and not self._memory.rounds:
            return Rank.NEVER
        stamp, rank = self._ranks.get(frozenset(others.agents), (None, Rank.SOON))
        return rank if stamp == self._memory.stamp else Rank.SOON

    def _switch(self, others: Others) -> Command:
        self._switched_at = self._memory.now
        return orders.Switch(agent=others.agents[0])

    def rescue(self, view: View) -> Command | None:
        """Back to whoever has been out of the body for too long."""
        away = [each for each in view.team.others if each.is_projected and each.can_act]
        is_due = not view.land.is_layer and self._memory.now - self._switched_at > _LONGEST_AWAY
        return self._switch(away[0]) if away and is_due else None

    def pass_on(self, view: View, rank: Rank) -> Command | None:
        """To a group that may have something better to do than this one, whose best has that rank."""
        others = [each for each in view.team.others if each.can_act]
        if not others:
            return None
        if view.land.is_layer and rank == Rank.NEVER:
            # The others get one turn, in case they need someone out here. After that it is time to wake.
            if (stay := (view.land.place, self._memory.rounds)) in self._lingered:
                return None
            self._lingered.add(stay)
            self._ranks[view.agents] = self._memory.stamp, Rank.ONWARD
            return self._switch(others[0])
        self._ranks[view.agents] = self._memory.stamp, rank
        best = min(others, key=self._rank_of)
        return self._switch(best) if self._rank_of(best) < rank else None
