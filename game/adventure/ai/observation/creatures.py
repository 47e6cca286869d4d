"""Creatures in sight, and the odds of dealing with them."""

from functools import lru_cache

from game.adventure.ai.view import Blow, Defence, Figure, Turn
from game.adventure.content.fields import Throw
from game.adventure.model.commands import Attack, Recover, Response
from game.adventure.model.components import Threat
from game.adventure.model.grid import steps_between
from game.adventure.model.query_cache import until_changed
from game.adventure.model.rolls import Verdict
from game.adventure.model.state import AdventureState
from game.adventure.rules import attacks, creature_perception, fight_actions, manoeuvres, psychosphere, sight
from game.adventure.rules.legality import refusal
from game.adventure.rules.roll_modifiers import attempt, bonus_of


@lru_cache(maxsize=1024)
def _chance(rolls: attacks.Exchange, verdict: Verdict) -> float:
    return float(rolls.chance(verdict))


def _resistance(state: AdventureState, agent: str) -> float:
    return (state.rules.combat.resistance_die + 1) / 2 + bonus_of(state, agent, "constitution")


def _blow(state: AdventureState, target: str, arm: attacks.Arm) -> Blow:
    agent, weapon = state.to_act, arm.weapon
    return Blow(
        gear=arm.gear,
        chance=_chance(attacks.exchange(state, agent, target, weapon, "dodge"), "hit"),
        damage=attacks.damage_of(state, weapon).mean,
        reach=weapon.reach,
        noise=weapon.noise,
        stuns=weapon.stuns,
        is_in_reach=not refusal(state, Attack(target=target, gear=arm.gear)),
        hits_party=any(map(state.is_agent, attacks.caught_in(state, target, weapon))),
    )


def _parry(state: AdventureState, attacker: str, agent: str, response: Response) -> Defence:
    weapon = attacks.arms(state, attacker)[0].weapon
    rolls = attacks.exchange(state, attacker, agent, weapon, response)
    damage = attacks.damage_of(state, weapon).mean
    if response == "dodge":
        return Defence(response, _chance(rolls, "hit") * max(1, damage - _resistance(state, agent)), 0, 0)
    riposte = attacks.damage_of(state, attacks.melee_arm(state, agent).weapon).mean
    return Defence(response, _chance(rolls, "hit") * damage, 0, _chance(rolls, "countered") * riposte)


def _ward(state: AdventureState, threat: Threat, response: Response) -> Defence:
    odds = psychosphere.defence_attempt(state, threat, response).odds
    loss = Throw.read(psychosphere.attack_of(state, threat).loss)
    lost = float(odds.failure) * loss.mean + (float(odds.success) * loss.count if response == "resist" else 0)
    returned = float(odds.passing) * loss.mean if response == "reflect" and threat.source else 0
    return Defence(response, 0, lost, returned)


def defences(state: AdventureState) -> tuple[Defence, ...]:
    threat = state.threats[0]
    return tuple(
        _ward(state, threat, response)
        if threat.mental_attack or not threat.source
        else _parry(state, threat.source, threat.target, response)
        for response in fight_actions.responses(state, threat)
    )


@until_changed
def _stealth_odds(_: AdventureState) -> dict[str, tuple[float, float]]:
    """Filled in as creatures come into sight."""
    return {}


def _sneak_and_takedown(state: AdventureState, key: str) -> tuple[float, float]:
    known = _stealth_odds(state)
    if key not in known:
        is_open = manoeuvres.is_open_to_a_takedown(state, key)
        takedown = attempt(state, state.to_act, state.rules.combat.takedown).odds.passing
        known[key] = (
            float(creature_perception.sneak_attempt(state, key).odds.passing),
            float(takedown) if state.creature(key).human and is_open else 0,
        )
    return known[key]


def _figure(state: AdventureState, key: str) -> Figure:
    agent, tile, is_hostile = state.to_act, state.tile(key), key in sight.hostile(state)
    is_close = state.mode == "fight" or steps_between(tile, state.tile(agent)) <= 1
    sneak, takedown = _sneak_and_takedown(state, key)
    return Figure(
        key=key,
        kind=state.name(key),
        tile=tile,
        mood=state.mood(key).state,
        is_hostile=is_hostile,
        is_dazed=sight.is_dazed(state, key) or state.status(key).stunned,
        is_fighting=is_hostile and state.fight is not None and key in state.fight.order,
        bars_the_way=is_hostile and state.mood(key).fled_until <= state.steps,
        health=state.health(key).points,
        watched=sight.watched(state, key) & state.remembered[state.place_id] if is_hostile else 0,
        sneak=sneak,
        takedown=takedown,
        menace=_parry(state, key, agent, "dodge").health_lost if is_close else 0,
        blows=tuple(_blow(state, key, arm) for arm in attacks.arms(state, agent))
        if is_close and not state.split
        else (),
    )


def figures(state: AdventureState) -> tuple[Figure, ...]:
    return tuple(_figure(state, key) for key in sight.seen_standing(state))


def turn(state: AdventureState) -> Turn | None:
    if not state.fight:
        return None
    step, run = fight_actions.move_ground(state, state.fight)
    remembered = state.remembered[state.place_id]
    return Turn(
        step=step & remembered,
        run=run & remembered,
        flee=float(attempt(state, state.to_act, state.rules.combat.flee).odds.passing),
        is_held=state.status(state.to_act).held_by is not None,
        can_recover=not refusal(state, Recover()),
    )
