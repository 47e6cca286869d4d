"""Spending counters, and the effects that change them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_systems import CountOccasion
from game.battle.content.effects import BaseEffect
from game.battle.model.events import Counted
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import holds_for
from game.battle.rules.contest import Combatant, Hand
from game.battle.rules.plan import Events

Change = tuple[str, Amount]
"""A ship's id, and what is added to one of its counters."""


def counted(ship: Ship, change: Amount) -> Counted | None:
    """None if the ship does not carry the counter, or it can go no further that way."""
    if not (carried := ship.carried(change.counter)):
        return None
    value = max(0, min(carried.counter.most, carried.value + change.number))
    return (
        Counted(ship=ship.id, counter=carried.counter.name, value=value) if value != carried.value else None
    )


def change_counters(state: BattleState, changes: Iterable[Change]) -> Events:
    for key, change in changes:
        if state.ship(key).in_play and (event := counted(state.ship(key), change)):
            yield event


def after_changes(ship: Ship, changes: Iterable[Change]) -> Ship:
    """As it would stand after those that are its own."""
    for key, change in changes:
        if key == ship.id and (event := counted(ship, change)):
            counters = (
                each._replace(value=event.value) if each.counter.name == event.counter else each
                for each in ship.counters
            )
            ship = replace(ship, counters=tuple(counters))
    return ship


def price_of(ship: Ship, *effects: BaseEffect) -> list[Change]:
    """Effects that act together and spend one counter share the cost, which is the largest of them."""
    price: dict[str, int] = {}
    for name, number in (amount for effect in effects for amount in effect.spend):
        price[name.lower()] = max(number, price.get(name.lower(), 0))
    return [(ship.id, Amount(name, -number)) for name, number in price.items()]


def _counts(hand: Hand, on: CountOccasion, ship: Ship, other: Ship) -> Iterator[Change]:
    for effect in hand.used.get("count", ()):
        if effect.kind == "count" and effect.on == on:
            yield from (((ship if effect.to == "self" else other).id, change) for change in effect.add)


def changes_on_entering(combatant: Combatant, other: Ship, on: CountOccasion) -> list[Change]:
    """What its part in an attack costs it, win or lose. A save is paid for only when it stops a point."""
    if not combatant.used:
        return []
    used = (each for topic, effects in combatant.used.items() if topic != "save" for each in effects)
    return [*price_of(combatant.ship, *used), *_counts(combatant, on, combatant.ship, other)]


def changes_on_winning(attack: Combatant, target: Ship) -> list[Change]:
    return list(_counts(attack, "hit", attack.ship, target))


def changes_on(state: BattleState, on: CountOccasion, ships: Iterable[Ship]) -> list[Change]:
    """For a moment outside any attack. All are read before any is made, so none can set off another."""
    counts = [
        (each, each.effect.add)
        for each in state.effects.by_topic["count"]
        if each.effect.kind == "count" and each.effect.on == on
    ]
    return [
        (ship.id, change)
        for ship in (ships if counts else ())
        for each, changes in counts
        if holds_for(state, each, ship)
        for change in changes
    ]
