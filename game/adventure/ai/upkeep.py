"""Looking after the party between tasks: wounds, needs, backpacks, and how it goes about."""

from collections.abc import Iterator

from game.adventure.ai import valuation
from game.adventure.ai.map_memory import MapMemory
from game.adventure.ai.memory import Memory
from game.adventure.ai.view import Item, Member, View
from game.adventure.model import commands as orders
from game.adventure.model.commands import Command
from game.adventure.model.components import Stance
from game.adventure.model.grid import steps_between

_WORTH_FIRST_AID = 8
"""Health missing."""
_WORTH_A_DOSE = 4
_WORTH_SLEEP = 11
_PLENTY_HOURS = 120
_LIES_LOW_FOR = 8
"""Commands, after an enemy has been near."""
_CHASE_RANGE = 7
_SLOW_STEP_SECONDS = 60
"""Where a step takes longer, sneaking everywhere would cost days."""


def _uses(view: View, memory: Memory, member: Member, item: Item) -> Iterator[Command]:
    use = orders.UseGear(gear=item.gear, agent=member.key)
    if item.reloads:
        yield use
    for other in view.party if item.uses != 0 else ():
        is_hurt = other.wounds and other.most_health - other.health >= _WORTH_FIRST_AID
        if item.first_aid and is_hurt:
            yield use.model_copy(update={"on": other.key})
        if item.feeds and view.stock(item.feeds) >= _PLENTY_HOURS / 2:
            is_weak = other.hours_without[item.feeds] >= view.lore.needs[item.feeds].weakens_after
            yield from [use.model_copy(update={"on": other.key})] if is_weak else ()
    if item.effect and not valuation.has(item.effect, "end"):
        estimate = valuation.Valuer(view, memory.learned_costs).stakes(item.effect, member)
        is_untried = memory.is_untried(view.land.place, use)
        is_a_cure = estimate.relief - estimate.cost >= _WORTH_A_DOSE and (item.uses is not None or is_untried)
        if is_a_cure or (valuation.has(item.effect, "clue") and estimate.net > 0 and is_untried):
            yield use


def _wants_sleep(view: View) -> bool:
    hours = view.lore.sleep_hours
    if view.hours_without("sleep") >= view.lore.needs["sleep"].weakens_after:
        return valuation.can_spare(view, hours)
    is_worn = any(
        each.sleep_restores
        and valuation.of_health(each, 3.5) + valuation.of_sanity(each, 3.5) >= _WORTH_SLEEP
        for each in view.party
    )
    return is_worn and valuation.can_spare(view, 2 * hours)


def chores(view: View, memory: Memory) -> Iterator[Command]:
    """For a quiet moment, most pressing first."""
    able = [member for member in view.party if member.is_able]
    if (scout := max(able, key=lambda each: each.stealth)).stealth > view.actor.stealth:
        yield orders.Lead(agent=scout.key)
    for member in able:
        for item in member.items:
            yield from _uses(view, memory, member, item)
    weakest = min(view.party, key=lambda each: each.health)
    for spell in (each for each in view.spells if each.effect == "mend"):
        price = -valuation.of_sanity(view.member(spell.agent), -spell.cost)
        if valuation.of_health(weakest, spell.amount) * spell.chance > 2 * price + _WORTH_A_DOSE:
            yield orders.Cast(power=spell.power, agent=spell.agent)
    if any(each.kind == "pile" and not each.can_be_used for each in view.land.features):
        yield from (orders.Hand(gear=item.gear) for item in view.actor.items if item.is_spare)
    if view.can_sleep and _wants_sleep(view):
        yield orders.Sleep()


def is_chased(view: View, map_memory: MapMemory, now: int) -> bool:
    return any(
        (trace.figure.mood == "hunting" or trace.is_stalking or trace.figure.is_dazed)
        and steps_between(trace.figure.tile, view.here) <= _CHASE_RANGE
        for trace in map_memory.enemies(now)
    )


def stance_for(view: View, map_memory: MapMemory, now: int, *, is_seeking_trouble: bool) -> Stance:
    is_near = map_memory.enemy_near_at is not None and now - map_memory.enemy_near_at < _LIES_LOW_FOR
    is_wary = is_near or (
        not view.land.is_layer
        and view.land.seconds_a_step < _SLOW_STEP_SECONDS
        and bool(map_memory.has_enemies or (map_memory.frontier and not view.time))
        and not view.is_pressed
    )
    stocks = [view.stock(key) for key, need in view.lore.needs.items() if need.meal_hours]
    return Stance(
        sneaking=is_wary and not is_seeking_trouble and not is_chased(view, map_memory, now),
        lamp=view.has_lamp and view.land.is_dark and not is_near,
        short_rations=view.stance.short_rations
        if view.land.is_layer
        else any(0 < stock < _PLENTY_HOURS for stock in stocks),
    )
