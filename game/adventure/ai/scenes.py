"""Choosing in a scene."""

from random import Random

from game.adventure.ai.interactions import Interaction
from game.adventure.ai.memory import Memory
from game.adventure.ai.priorities import Priorities, Rank, can_take
from game.adventure.ai.valuation import has
from game.adventure.ai.view import Option, Prompt, View
from game.adventure.model.commands import Choose, Command, Leave

_WHIM = 1.5
"""Choices that are closer in worth than this are each taken in some games."""
_MOST_TIMES_A_VISIT = 3


def _command(option: Option) -> Command:
    return Choose(choice=option.key, agent=option.agent if option.price else None, answer=option.answer)


def _nerve(view: View, memory: Memory, visit: Interaction, prompt: Prompt, nerve: Rank) -> Rank:
    """A scene that may not come again deserves more, and so does one that the party was chased to."""
    pursuers = memory.map_memories[view.land.place].enemies(memory.now)
    if prompt.is_meeting or any(memory.flights[each.figure.key] for each in pursuers):
        return max(nerve, Rank.RISKY)
    if not visit.site or visit.site.feature.kind in ("pickup", "area", "trap"):
        return max(nerve, Rank.SECOND_LOOK)
    return nerve


def _is_a_last_resort(option: Option, rank: Rank) -> bool:
    return rank == Rank.SURRENDER or option.accuses is not None


def choose_in_scene(
    view: View, prompt: Prompt, memory: Memory, nerve: Rank, route: dict[str, str], whim: Random
) -> Command:
    """`nerve` is the latest rank that it will stoop to, and `route` the choices that led somewhere before."""
    visit, talk = memory.visit or Interaction(None, view), memory.talks[prompt.key]
    times = {each: visit.choices.count((prompt.key, each.key)) for each in prompt.options if can_take(each)}
    if onward := [each for each in times if each.key == route.get(prompt.key) and not times[each]]:
        return _command(onward[0])
    priorities, nerve = Priorities(view, memory), _nerve(view, memory, visit, prompt, nerve)
    ranks = {each: priorities.of_option(talk, each, visit.site) for each in times}
    if any(each.accuses and ranks[each] < Rank.NEVER for each in times):
        times = {each: count for each, count in times.items() if not each.accuses or ranks[each] < Rank.NEVER}
    values = {each: priorities.valuer.option(each).net + whim.uniform(0, _WHIM) for each in times}
    if any(gauge.is_lead for gauge in view.gauges.values()) and times:  # every leg is now or never
        ranks = dict.fromkeys(times, nerve)
    if wanted := [each for each in times if ranks[each] <= nerve and times[each] < _MOST_TIMES_A_VISIT]:
        return _command(min(wanted, key=lambda each: (has(each.always, "end"), ranks[each], -values[each])))
    if prompt.may_leave:
        return Leave()
    return _command(
        min(times, key=lambda each: (times[each] + 2 * _is_a_last_resort(each, ranks[each]), -values[each]))
    )
