"""The opposed roll behind fire, rams and crew attacks. Every effect is read as the attack is declared."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, cast

from game.battle.content.effect_conditions import Role, RollKind
from game.battle.content.effect_list import Effect
from game.battle.content.effect_systems import Splash
from game.battle.content.effects import KINDS, Action, EffectTrigger, Topic
from game.battle.content.ruleset import Options
from game.battle.model.events import Bonus, Contested, Roll
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import as_bonuses, in_attack
from game.core.dice import DiceSource
from game.core.odds import Odds, Pool, opposed


def effects_text(roll: "Hand | Roll") -> list[str]:
    """Like ["+1 die Volley", "reroll 1s Foresight", "+1 Pack Mentality"]."""
    rerolls = [roll.reroll] if roll.reroll else []
    return [
        *(
            f"{each.amount:+} {'die' if abs(each.amount) == 1 else 'dice'} {each.name}"
            for each in roll.extra_dice
        ),
        *(f"reroll 1{'s' if each.amount == 1 else f'–{each.amount}'} {each.name}" for each in rerolls),
        *(f"{each.amount:+} {each.name}" for each in roll.bonuses),
    ]


@dataclass(frozen=True)
class Hand:
    """What a ship brings to a roll. The odds depend on nothing else about it."""

    pool: Pool
    used: dict[Topic, list[Effect]]

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        return as_bonuses(self.used.get("roll", ()))

    @property
    def extra_dice(self) -> tuple[Bonus, ...]:
        return as_bonuses(self.used.get("dice", ()))

    @property
    def reroll(self) -> Bonus | None:
        best = self.used.get("reroll")
        return Bonus(name=best[0].name, amount=self.pool.reroll) if best else None

    @property
    def save(self) -> EffectTrigger | None:
        """Against each point of damage that the attack does to it."""
        return self.trigger("save")

    @property
    def splash(self) -> Splash | None:
        return cast("Splash | None", self._first("splash"))

    def trigger(self, action: Action) -> EffectTrigger | None:
        return cast("EffectTrigger | None", self._first(action))

    def _first(self, topic: Topic) -> Effect | None:
        return self.used[topic][0] if topic in self.used else None


def hand_of(
    kind: RollKind, role: Role, die: int, dice: int, effects: Iterable[Effect], options: Options
) -> Hand:
    """For a ship with so many `dice` left, and these effects in force."""
    if role == "defence":
        pool = Pool(die, max(1, min(dice, options.elite_defence_dice)))
    else:
        pool = Pool(die, max(1, dice) if kind == "fire" else 2, "sum" if kind == "ram" else "highest")
    used: dict[Topic, list[Effect]] = {}
    for effect in effects:
        earlier, uses = used.setdefault(effect.topic, []), KINDS[effect.topic].uses
        if uses == "all" or not earlier:
            earlier.append(effect)
        elif uses == "best" and effect.size > earlier[0].size:
            earlier[0] = effect
    for topic in KINDS if used else ():
        if topic in used and (change := KINDS[topic].changes_dice):
            pool = change(pool, sum(int(effect.size) for effect in used[topic]))
    return Hand(pool, used)


@dataclass(frozen=True)
class Combatant(Hand):
    ship: Ship

    def describe(self) -> str:
        """Like "best of 2d8, +1 Pack Mentality"."""
        pool = self.pool
        several = f"{'sum' if pool.keep == 'sum' else 'best'} of {pool.count}" if pool.count > 1 else ""
        return ", ".join([f"{several}d{pool.sides}", *effects_text(self)])

    def roll(self, dice: DiceSource, role: Role) -> Roll:
        pool, purpose = self.pool, f"{self.ship.name}'s {role}"
        first = pool.roll(dice, purpose)
        faces, rerolls = first, min(first) <= pool.reroll
        if rerolls:
            faces = tuple(
                dice.roll(pool.sides, f"rerolling the {face} in {purpose}") if face <= pool.reroll else face
                for face in first
            )
        return Roll(
            sides=pool.sides,
            faces=faces,
            keep=pool.keep,
            bonuses=self.bonuses,
            total=pool.total(faces),
            extra_dice=self.extra_dice,
            reroll=self.reroll,
            first_faces=first if rerolls else (),
        )


class Contest(NamedTuple):
    kind: RollKind
    attack: Combatant
    defence: Combatant

    @property
    def extra(self) -> EffectTrigger | None:
        """The attacker's second point of damage."""
        return self.attack.trigger("extra_damage")

    @property
    def odds(self) -> Odds:
        return opposed(self.attack.pool, self.defence.pool)

    def roll(self, dice: DiceSource) -> Contested:
        attack, defence = self.attack.roll(dice, "attack"), self.defence.roll(dice, "defence")
        return Contested(
            ship=self.attack.ship.id,
            kind=self.kind,
            target=self.defence.ship.id,
            attack=attack,
            defence=defence,
            result="win"
            if attack.total > defence.total
            else "tie"
            if attack.total == defence.total
            else "lose",
        )


def _combatant(state: BattleState, ship: Ship, kind: RollKind, role: Role, other: Ship) -> Combatant:
    effects = in_attack(state, ship, kind, role, other)
    hand = hand_of(kind, role, ship.spec.die, ship.dice, effects, state.ruleset.options)
    return Combatant(hand.pool, hand.used, ship)


def contest(state: BattleState, kind: RollKind, attacker: Ship, defender: Ship) -> Contest:
    return Contest(
        kind,
        _combatant(state, attacker, kind, "attack", defender),
        _combatant(state, defender, kind, "defence", attacker),
    )
