"""The opposed roll behind fire, rams and crew attacks. Every effect is read as the attack is declared."""

from dataclasses import dataclass
from typing import Literal

from game.battle.content.effect_conditions import Role, RollKind
from game.battle.content.effect_text import dice_text, reroll_text
from game.battle.content.effects import MOST_DICE, EffectTrigger
from game.battle.model.events import Bonus, Contested, Roll
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import AttackContext, bonuses, trigger_for
from game.core.dice import DiceSource
from game.core.odds import Odds, Pool, opposed


def effects_text(roll: "Combatant | Roll") -> list[str]:
    """Like ["+1 die Volley", "reroll 1s Foresight", "+1 Pack Mentality"]."""
    return [
        *(f"{dice_text(bonus.amount)} {bonus.name}" for bonus in roll.extra_dice),
        *(f"{reroll_text(bonus.amount)} {bonus.name}" for bonus in [roll.reroll] if bonus),
        *(f"{bonus.amount:+} {bonus.name}" for bonus in roll.bonuses),
    ]


@dataclass(frozen=True)
class Combatant:
    """What one ship brings to the roll."""

    ship: Ship
    pool: Pool
    bonuses: tuple[Bonus, ...]
    extra_dice: tuple[Bonus, ...]
    reroll: Bonus | None
    save: EffectTrigger | None
    """Against each point of damage that the attack does to it."""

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


@dataclass(frozen=True)
class Contest:
    kind: RollKind
    attack: Combatant
    defence: Combatant
    extra: EffectTrigger | None
    """The attacker's second point of damage."""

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


def pool_of(sides: int, count: int, keep: Literal["highest", "sum"], bonus: int, reroll: int) -> Pool:
    """Within the limits. No face above the average is rolled again, so a reroll never harms."""
    return Pool(sides, max(1, min(count, MOST_DICE)), keep, bonus, min(reroll, sides // 2))


def _amount(bonus: Bonus) -> int:
    return bonus.amount


def _combatant(state: BattleState, ship: Ship, count: int, context: AttackContext) -> Combatant:
    keep: Literal["highest", "sum"] = "sum" if context[:2] == ("ram", "attack") else "highest"
    can_be_hurt = context.kind == "ram" or context[:2] == ("fire", "defence")
    added = bonuses(state, ship, "roll", *context) if "roll" in state.topics else ()
    dice = bonuses(state, ship, "dice", *context) if "dice" in state.topics else ()
    best = (
        max(bonuses(state, ship, "reroll", *context), key=_amount, default=None)
        if "reroll" in state.topics
        else None
    )
    count += sum(map(_amount, dice))
    pool = pool_of(ship.spec.die, count, keep, sum(map(_amount, added)), best.amount if best else 0)
    reroll = Bonus(name=best.name, amount=pool.reroll) if best else None
    save = trigger_for(state, ship, "save", context) if can_be_hurt and "save" in state.topics else None
    return Combatant(ship, pool, added, dice, reroll, save)


def contest(state: BattleState, kind: RollKind, attacker: Ship, defender: Ship) -> Contest:
    attacking = AttackContext(kind, "attack", defender)
    defence_dice = min(defender.dice, state.ruleset.options.elite_defence_dice)
    return Contest(
        kind,
        _combatant(state, attacker, attacker.dice if kind == "fire" else 2, attacking),
        _combatant(state, defender, defence_dice, AttackContext(kind, "defence", attacker)),
        None if kind == "board" else trigger_for(state, attacker, "extra_damage", attacking),
    )
