"""The opposed roll behind fire, rams and crew attacks."""

from dataclasses import dataclass
from typing import Literal

from game.battle.events import Bonus, Contested, Roll
from game.battle.rules.abilities import bonuses
from game.battle.ship import Ship
from game.battle.state import BattleState
from game.content.effects import Role, RollKind
from game.core.dice import DiceSource
from game.core.odds import Odds, Pool, opposed


@dataclass(frozen=True)
class Hand:
    """What one ship brings to the roll."""

    ship: Ship
    count: int
    keep: Literal["highest", "sum"]
    bonuses: tuple[Bonus, ...]

    @property
    def pool(self) -> Pool:
        return Pool(self.ship.spec.die, self.count, self.keep, sum(bonus.amount for bonus in self.bonuses))

    def describe(self) -> str:
        """Like "best of 2d8, +1 Pack Mentality"."""
        sides = self.ship.spec.die
        dice = f"d{sides}" if self.count == 1 else f"{'sum' if self.keep == 'sum' else 'best'} of 2d{sides}"
        return ", ".join([dice, *(f"{bonus.amount:+} {bonus.name}" for bonus in self.bonuses)])

    def roll(self, dice: DiceSource, role: Role) -> Roll:
        pool = self.pool
        faces = pool.roll(dice, f"{self.ship.name}'s {role}")
        return Roll(
            sides=pool.sides, faces=faces, keep=self.keep, bonuses=self.bonuses, total=pool.total(faces)
        )


@dataclass(frozen=True)
class Contest:
    kind: RollKind
    attack: Hand
    defence: Hand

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


def contest(state: BattleState, kind: RollKind, attacker: Ship, defender: Ship) -> Contest:
    attack = Hand(
        attacker,
        attacker.dice if kind == "fire" else 2,
        "sum" if kind == "ram" else "highest",
        bonuses(state, attacker, "roll", kind, "attack"),
    )
    defence = Hand(
        defender,
        min(defender.dice, state.ruleset.options.elite_defence_dice),
        "highest",
        bonuses(state, defender, "roll", kind, "defence"),
    )
    return Contest(kind, attack, defence)
