"""Using, giving and dropping what is carried."""

from game.adventure.content.gear import Gear
from game.adventure.model.commands import Hand, UseGear
from game.adventure.model.components import Carried
from game.adventure.model.grid import steps_between
from game.adventure.model.state import AdventureState
from game.adventure.rules import checks, clock, health, inventory, outcomes
from game.adventure.rules.futility import futility
from game.adventure.rules.game_master import GameMaster, Occasion, Plan, require
from game.adventure.rules.roll_modifiers import attempt, hours_without


def _held(state: AdventureState, agent: str, key: str) -> tuple[Carried, Gear]:
    item = inventory.carried(state, agent, key)
    require(item, f"{state.name(agent)} does not have that.")
    assert item is not None
    return item, state.adventure.gear[key]


def _require_near(state: AdventureState, agent: str, other: str) -> None:
    require(other in state.party, "There is no such agent.")
    require(not state.fight or steps_between(state.tile(agent), state.tile(other)) <= 1, "Too far away.")


def _give_first_aid(gm: GameMaster, agent: str, patient: str, kit: Carried) -> None:
    """Extraordinary work spares the dose."""
    state, rules = gm.state, gm.state.rules.body
    result = checks.roll(gm, attempt(state, agent, rules.first_aid_check), "First aid")
    if result != "extraordinary":
        inventory.spend(gm, agent, kit)
    if result != "failure":
        health.heal(gm, patient, rules.first_aid, "First aid", dresses_wound=True)
    if not state.fight:
        clock.pass_time(gm, rules.first_aid_minutes * 60)


def has_a_use(gear: Gear) -> bool:
    """Of its own, besides what a scene may ask of it."""
    return bool(gear.first_aid or gear.feeds or gear.refills or gear.use)


def plan_use_gear(state: AdventureState, agent: str, command: UseGear) -> Plan:
    (item, gear), other = _held(state, agent, command.gear), command.on or agent
    _require_near(state, agent, other)
    require(item.uses != 0, f"{gear.name} is empty.")
    if gear.first_aid:
        require(state.health(other).wounds, f"{state.name(other)} has no wound that first aid would help.")
        return lambda gm: _give_first_aid(gm, agent, other, item)
    if need := gear.feeds:
        require(hours_without(state, other, need), f"{state.name(other)} has no need of it yet.")
        return lambda gm: clock.serve(gm, agent, item, other, need)
    if gear.refills:
        weapon, _ = _held(state, agent, gear.refills)
        require(weapon.uses is not None, "That never runs out.")

        def load(gm: GameMaster) -> None:
            inventory.replace(
                gm, agent, weapon, Carried(gear=weapon.gear, uses=(weapon.uses or 0) + (item.uses or 1))
            )
            inventory.replace(gm, agent, item, None)

        return load
    outcome = gear.use
    require(outcome, f"{gear.name} is used when the chance comes.")
    assert outcome is not None
    require(not (reason := futility(state, outcome, other)), reason or "")

    def use(gm: GameMaster) -> None:
        inventory.spend(gm, agent, item)
        outcomes.happen(gm, outcome, Occasion(other, means=gear.name))

    return use


def plan_hand(state: AdventureState, agent: str, command: Hand) -> Plan:
    item, gear = _held(state, agent, command.gear)
    if command.to:
        _require_near(state, agent, command.to)
        require(command.to != agent, f"{state.name(agent)} has it already.")
        require(inventory.has_room(state, command.to, item.gear), f"{state.name(command.to)} has no room.")
    else:
        require(not gear.story, f"You will need: {gear.name}.")

    def hand(gm: GameMaster) -> None:
        inventory.replace(gm, agent, item, None)
        if command.to:
            inventory.replace(gm, command.to, None, item)
        else:
            inventory.drop(gm, state.tile(agent), item)

    return hand
