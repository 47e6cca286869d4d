"""What can be done to a creature, with a power, or against an attack, each with its odds."""

from dataclasses import dataclass, field, replace
from functools import partial

from game.adventure.model import commands as orders
from game.adventure.model.commands import Command, Response
from game.adventure.model.components import Threat
from game.adventure.model.state import AdventureState
from game.adventure.rules import attacks, exploring, fight_actions, manoeuvres, powers, psychosphere, sight
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt
from game.ui.adventure.overlay.auto_walk import AutoWalk
from game.ui.adventure.overlay.controller import AdventureController
from game.ui.adventure.overlay.options import Option, exchanged, tested
from game.ui.adventure.overlay.phrases import modifiers, mood_of, short_name

_MANOEUVRES = {
    "trip": "Knocks it down, to roll worse until it stands.",
    "disarm": "Leaves it with bare hands.",
    "grapple": "Holds it still, until it breaks free.",
}


@dataclass(frozen=True)
class Menu:
    title: str
    text: str
    options: list[Option] = field(default_factory=list)
    may_close: bool = True


def numbered(options: list[Option]) -> list[Option]:
    """Those that cannot be picked keep their numbers, so that no other takes them."""
    return [replace(option, number=number) for number, option in enumerate(options, 1)]


def _attack(state: AdventureState, command: orders.Attack) -> Option:
    agent, target = state.to_act, command.target
    arm = next(each for each in attacks.arms(state, agent) if each.gear == command.gear)
    weapon = arm.weapon
    rolls = attacks.exchange(
        state, agent, target, weapon, attacks.creature_response(state, target, agent, weapon)
    )
    shots = sum(item.uses or 0 for item in state.inventory(agent).items if item.gear == arm.gear)
    friends = [
        short_name(state, key) for key in attacks.caught_in(state, target, weapon) if key in state.party
    ]
    facts = [
        *[f"{attacks.damage_of(state, weapon)} damage"] * bool(weapon.damage),
        *["stuns"] * weapon.stuns,
        f"reach {weapon.reach}",
        f"noise {weapon.noise}",
        *[f"{shots} left"] * bool(shots),
    ]
    notes = [" · ".join(facts), f"{modifiers(rolls.attacker)} against {modifiers(rolls.defender)}"]
    option = exchanged(arm.name, notes, rolls, is_ours=True)
    option.hints = facts[:1]
    option.warning = f"The blast would catch {', '.join(friends)}." if friends else ""
    return option


def _against(state: AdventureState, command: Command, target: str) -> Option:
    agent = state.to_act
    if isinstance(command, orders.Attack):
        return _attack(state, command)
    if isinstance(command, orders.Wrestle):
        tried = manoeuvres.manoeuvre_attempt(state, agent, target)
        return tested(state, command.manoeuvre.capitalize(), tried, _MANOEUVRES[command.manoeuvre])
    return tested(
        state,
        "Quiet takedown",
        attempt(state, agent, state.rules.combat.takedown),
        "Out cold, without a sound.",
    )


def creature_menu(controller: AdventureController, creature: str) -> Menu:
    state, options = controller.state, []

    def approach(command: Command) -> None:
        controller.auto_walk = AutoWalk(
            lambda now: exploring.route(now, now.grid.around(now.grid.bit(now.tile(creature)))), command
        )

    # Attacks come first, so that they keep their numbers when a fight changes what else can be done.
    moves = sorted(fight_actions.moves_against(state, creature), key=lambda each: each.do != "attack")
    for command in moves:
        if isinstance(command, orders.Wrestle) and not (
            state.fight and manoeuvres.is_open_to(state, creature, command.manoeuvre)
        ):
            continue
        if isinstance(command, orders.Takedown) and not state.creature(creature).human:
            continue
        option, reason = _against(state, command, creature), refusal(state, command)
        if reason and not state.fight and not attacks.can_reach(state, state.to_act, creature, 1):
            option.hints.append("after walking into reach")
            option.press = partial(approach, command)
        else:
            option.press, option.reason = partial(controller.order, command), reason or ""
        options.append(option)
    health = state.health(creature)
    text = f"{mood_of(state, creature)[1]}. Health {health.points} of {health.most}."
    return Menu(state.name(creature), text, numbered(options))


def powers_menu(controller: AdventureController) -> Menu:
    state, options = controller.state, []
    agent, sanity = state.to_act, state.mind(state.to_act).sanity
    for key, power in powers.known(state).items():
        if not powers.is_castable(power):
            continue
        option = (
            tested(state, power.name, attempt(state, agent, power.check), power.text)
            if power.check
            else Option(power.name, [power.text])
        )
        option.hints, option.number = [f"{power.cost} sanity"], controller.playback.power_numbers.of(key)
        option.reason = powers.bar(state, agent, power) or powers.waste(state, agent, power) or ""
        if power.effect in powers.AIMED:
            option.reason = option.reason or (
                "" if powers.targets(state, agent, power) else "There is no target in reach."
            )
            option.press = partial(setattr, controller, "aiming", key)
        else:
            option.press = partial(controller.order, orders.Cast(power=key))
        if power.cost >= sanity:
            option.warning = "This would take the last of the agent's mind."
        elif power.check and power.check.projection:
            option.notes.append("Failure brings a penalty and a sanity check.")
        options.append(option)
    text = f"{short_name(state, agent)} has {sanity} sanity." if options else "No powers work here."
    return Menu("Powers", text, sorted(options, key=lambda option: option.number or 0))


def _defence(state: AdventureState, threat: Threat, response: Response) -> Option:
    if threat.mental_attack or not threat.source:
        defence = psychosphere.defences(state, threat.target)[response]
        return tested(
            state, defence.name, psychosphere.defence_attempt(state, threat, response), defence.text
        )
    weapon, own = attacks.arms(state, threat.source)[0].weapon, attacks.melee_arm(state, threat.target)
    rolls = attacks.exchange(state, threat.source, threat.target, weapon, response)
    note = "If it hits, you still roll to resist the damage."
    if response == "counter":
        damage = attacks.damage_of(state, own.weapon)
        note = f"Beat it and you deal {damage} ({own.name}). If it hits, you take it all."
    sums = f"{modifiers(rolls.defender)} against {modifiers(rolls.attacker)}"
    option = exchanged(
        "Dodge" if response == "dodge" else "Counterattack", [note, sums], rolls, is_ours=False
    )
    option.hints = ["hurts it, or hurts you more"] * (response == "counter")
    return option


def threat_menu(controller: AdventureController) -> Menu:
    state = controller.state
    threat, options = state.threats[0], []
    for response in fight_actions.responses(state, threat):
        options.append(_defence(state, threat, response))
        options[-1].press = partial(controller.order, orders.Defend(response=response))
    name, options = short_name(state, threat.target), numbered(options)
    if threat.mental_attack or not threat.source:
        attack = psychosphere.attack_of(state, threat)
        seen = [key for key in sight.seen_creatures(state) if key == threat.source]
        sender = f" from {state.name(seen[0])}" if seen else ""
        return Menu(
            attack.name,
            f"{name} feels it coming{sender}. It could cost {attack.loss} sanity.",
            options,
            may_close=False,
        )
    arm = attacks.arms(state, threat.source)[0]
    harm = f"{attacks.damage_of(state, arm.weapon)} damage" if arm.weapon.damage else "stuns"
    return Menu(
        f"{state.name(threat.source)} attacks {name}", f"{arm.name}: {harm}.", options, may_close=False
    )
