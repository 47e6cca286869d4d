"""Wrecks that explode, and the wrecks that those make."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from game.battle.content.effect_conditions import includes
from game.battle.content.effects import MOST_BLASTS, EffectTrigger
from game.battle.geometry.measure import within
from game.battle.model.events import Blasted
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import trigger_for, try_chance
from game.battle.rules.carriers import abandon_wrecks
from game.battle.rules.damage import wound
from game.battle.rules.plan import Events
from game.battle.rules.tokens import leave_tokens
from game.core.dice import DiceSource


class Blast(NamedTuple):
    """What would happen if this ship were destroyed where it is."""

    ship: Ship
    trigger: EffectTrigger
    reach: float
    caught: tuple[Ship, ...]
    """In id order."""


def blast_of(state: BattleState, ship: Ship, displaced: Ship | None = None) -> Blast | None:
    """`displaced` is a ship that will not be where the state has it: a rammer."""
    trigger = trigger_for(state, ship, "blast")
    if trigger is None or trigger.within is None:
        return None
    near = state.near(ship, trigger.within)
    if displaced and displaced.id != ship.id:
        near = [other for other in near if other.id != displaced.id]
        near += [displaced] if within(ship.gap_to(displaced), trigger.within) else []
    caught = (other for other in near if includes(trigger.ships, friendly=other.side == ship.side))
    return Blast(ship, trigger, trigger.within, tuple(sorted(caught, key=lambda other: other.id)))


def _is_explosive(state: BattleState, ship_id: str) -> bool:
    ship = state.ship(ship_id)
    return ship.where == "destroyed" and trigger_for(state, ship, "blast") is not None


def settle_wrecks(state: BattleState, dice: DiceSource, attackers: Mapping[str, int | None]) -> Events:
    """What follows damage to these ships: blasts, in the order of the wrecks, their tokens, and their cargo.

    `attackers` gives, for each ship's id, the player who struck it.
    """
    attackers = dict(attackers)
    queue = [key for key in attackers if _is_explosive(state, key)]
    for key in islice(queue, MOST_BLASTS):
        wreck = state.ship(key)
        blast = blast_of(state, wreck)
        if not blast or (blast.trigger.chance and not (yield from try_chance(blast.trigger, dice, key))):
            continue
        caught = tuple(ship.id for ship in blast.caught)
        yield Blasted(ship=key, name=blast.trigger.name, reach=blast.reach, caught=caught)
        for ship in blast.caught:
            # A side's loss to its own blast is the doing of whoever set it off.
            by = attackers[ship.id] = attackers[key] if ship.side == wreck.side else wreck.player
            for _ in range(min(blast.trigger.amount, ship.hull)):
                yield from wound(state, ship.id, by)
            if _is_explosive(state, ship.id):
                queue.append(ship.id)
    for ship in map(state.ship, attackers) if "token" in state.topics else ():
        if ship.where == "destroyed":
            yield from leave_tokens(state, dice, ship)
    yield from abandon_wrecks(state, dice, attackers)
