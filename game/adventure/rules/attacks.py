"""Blows and shots: who rolls what, the odds, and what a hit does."""

from dataclasses import dataclass
from fractions import Fraction

from game.adventure.content.fields import Throw
from game.adventure.content.gear import Weapon
from game.adventure.model import events as facts
from game.adventure.model.commands import Response
from game.adventure.model.grid import facing_toward, steps_between, within
from game.adventure.model.rolls import Roller, Verdict
from game.adventure.model.state import AdventureState
from game.adventure.rules import creature_perception, health, inventory, sight
from game.adventure.rules.game_master import GameMaster
from game.adventure.rules.roll_modifiers import is_collapsed, roller

STUN = "stun"
"""A creature may ignore it, as it may a kind of damage."""


@dataclass(frozen=True)
class Arm:
    """A weapon in someone's hands."""

    name: str
    weapon: Weapon
    gear: str | None = None


@dataclass(frozen=True)
class Exchange:
    attacker: Roller
    defender: Roller
    is_counter: bool
    sides: int

    def verdict(self, attack_face: int, defence_face: int) -> Verdict:
        lead = attack_face + self.attacker.bonus - defence_face - self.defender.bonus
        return "hit" if lead > 0 else "countered" if lead < 0 and self.is_counter else "stopped"

    def chance(self, verdict: Verdict) -> Fraction:
        """Only the gap between the two faces matters."""
        gaps = (gap for gap in range(1 - self.sides, self.sides) if self.verdict(gap, 0) == verdict)
        return Fraction(sum(self.sides - abs(gap) for gap in gaps), self.sides**2)


def arms(state: AdventureState, who: str) -> list[Arm]:
    """What can be attacked with just now. Bare hands come last."""
    hands = Arm("Bare hands", state.rules.combat.unarmed)
    if state.status(who).disarmed:
        return [hands]
    if not state.is_agent(who):
        kind = state.creature(who)
        return [Arm(kind.weapon_name or kind.name, kind.weapon), hands] if kind.weapon else [hands]
    loaded = {
        item.gear: state.adventure.gear[item.gear] for item in state.inventory(who).items if item.uses != 0
    }
    return [*(Arm(gear.name, gear.weapon, key) for key, gear in loaded.items() if gear.weapon), hands]


def damage_of(state: AdventureState, weapon: Weapon) -> Throw:
    return Throw.read(state.rules.combat.damage[weapon.damage] if weapon.damage else "0")


def melee_arm(state: AdventureState, who: str) -> Arm:
    close = [arm for arm in arms(state, who) if arm.weapon.reach <= 1 and not arm.weapon.blast]
    return max(close, key=lambda arm: damage_of(state, arm.weapon).mean, default=arms(state, who)[-1])


def can_reach(state: AdventureState, attacker: str, target: str, reach: int) -> bool:
    return sight.has_line(state, state.tile(attacker), state.tile(target), max(1, reach))


def is_off_guard(state: AdventureState, who: str) -> bool:
    return state.status(who).stunned or state.status(who).reeling


def may_counter(state: AdventureState, defender: str, attacker: str) -> bool:
    return (
        steps_between(state.tile(defender), state.tile(attacker)) <= 1
        and not is_off_guard(state, defender)
        and not (state.is_agent(defender) and is_collapsed(state, defender))
        and not (state.fight and defender in state.fight.countered)
    )


def creature_response(state: AdventureState, creature: str, attacker: str, weapon: Weapon) -> Response:
    is_ready = state.mood(creature).state == "hunting" and not sight.is_dazed(state, creature)
    wants_to = state.creature(creature).counters and is_ready and not weapon.blast
    return "counter" if wants_to and may_counter(state, creature, attacker) else "dodge"


def exchange(
    state: AdventureState, attacker: str, target: str, weapon: Weapon, response: Response
) -> Exchange:
    if response == "counter":
        defence = roller(state, target, "strength", melee_arm(state, target).weapon.knowledge)
    else:
        defence = roller(state, target, "dexterity")
    attack = roller(state, attacker, weapon.attribute, weapon.knowledge)
    return Exchange(attack, defence, response == "counter", state.rules.combat.sides)


def caught_in(state: AdventureState, target: str, weapon: Weapon) -> list[str]:
    """A blast takes friend and foe, but not through walls."""
    if not weapon.blast:
        return [target]
    centre = state.tile(target)
    others = [
        key
        for key in (*state.party, *sight.standing(state))
        if key != target
        and within(centre, state.tile(key), weapon.blast)
        and can_reach(state, target, key, weapon.blast)
    ]
    return [target, *others]


def _stun(gm: GameMaster, target: str, *, may_resist: bool) -> None:
    state = gm.state
    is_immune = not state.is_agent(target) and STUN in state.creature(target).ignores
    if (
        is_immune
        or state.status(target).reeling
        or (may_resist and health.resistance(gm, target) > state.rules.combat.resistance_die)
    ):
        gm.tell(f"{state.name(target)} shrugs it off.")
    else:
        gm.change_status(target, stunned=True)


def _land(gm: GameMaster, attacker: str, target: str, arm: Arm, *, may_resist: bool = True) -> None:
    state, weapon = gm.state, arm.weapon
    before = state.health(target).points
    if weapon.damage:
        cause = arm.name if state.is_agent(attacker) else state.name(attacker)
        amount = state.rules.combat.damage[weapon.damage]
        health.wound(gm, target, amount, cause, weapon.damage, may_resist=may_resist, by=attacker)
    if weapon.stuns and state.health(target).points:
        _stun(gm, target, may_resist=may_resist)
    is_shrugged_off = weapon.damage and state.health(target).points == before
    if not state.is_agent(attacker) and target in state.party and not is_shrugged_off:
        gm.defer(state.creature(attacker).on_hit, target, attacker)


def spend_shot(gm: GameMaster, who: str, arm: Arm) -> None:
    if arm.gear and (item := inventory.carried(gm.state, who, arm.gear)):
        inventory.spend(gm, who, item)


def oppose(gm: GameMaster, rolls: Exchange, purpose: str) -> Verdict:
    faces = gm.roll(rolls.sides, "the attack"), gm.roll(rolls.sides, "the defence")
    verdict = rolls.verdict(*faces)
    gm.emit(
        facts.Opposed(
            purpose=purpose, attacker=rolls.attacker, defender=rolls.defender, faces=faces, result=verdict
        )
    )
    return verdict


def _roll_exchange(gm: GameMaster, attacker: str, target: str, arm: Arm, response: Response) -> None:
    state = gm.state
    rolls = exchange(state, attacker, target, arm.weapon, response)
    verdict = oppose(gm, rolls, arm.name)
    if rolls.is_counter and state.fight:
        gm.change_fight(countered=(*state.fight.countered, target))
    if verdict == "hit":
        _land(gm, attacker, target, arm, may_resist=not rolls.is_counter)
    elif verdict == "countered":
        riposte = melee_arm(state, target)
        spend_shot(gm, target, riposte)
        _land(gm, target, attacker, riposte)


def face(gm: GameMaster, who: str, other: str) -> None:
    here = gm.state.tile(who)
    gm.emit(facts.Moved(id=who, to=here, facing=facing_toward(here, gm.state.tile(other))))


def strike(gm: GameMaster, attacker: str, target: str, arm: Arm, response: Response) -> None:
    state = gm.state
    gm.sound(arm.weapon.sound)
    for victim in caught_in(state, target, arm.weapon):
        _roll_exchange(gm, attacker, victim, arm, response if victim == target else "dodge")
    creature_perception.make_noise(gm, state.tile(target if arm.weapon.blast else attacker), arm.weapon.noise)
