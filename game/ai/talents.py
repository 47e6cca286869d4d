"""What a faction's effects give one kind of ship, at one spot or at many."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from game.ai.arrays import Flags, Floats
from game.battle.rules.abilities import likelihood
from game.battle.ship import Ship
from game.content.circumstances import Condition, Role, RollKind
from game.content.effects import Modifier, Trigger

Talent = Literal["move", "range"] | tuple[RollKind, Role | Literal["extra_damage"]]


@dataclass(frozen=True)
class Surroundings:
    """One entry for each spot that the ship might be at."""

    friend_gap: Floats
    enemy_gap: Floats
    touching_cover: Flags

    def meet(self, when: Condition) -> Flags:
        met = np.ones(len(self.friend_gap), bool)
        if when.friend_within is not None:
            met &= self.friend_gap <= when.friend_within
        if when.enemy_within is not None:
            met &= self.enemy_gap <= when.enemy_within
        if when.touching_cover is not None:
            met &= self.touching_cover == when.touching_cover
        return met


def _rolls(when: Condition) -> list[tuple[RollKind, Role]]:
    return [
        (kind, role)
        for kind in when.roll or get_args(RollKind)
        for role in ((when.role,) if when.role else get_args(Role))
    ]


def _grants(effect: object) -> dict[Talent, float]:
    if isinstance(effect, Trigger) and effect.do == "extra_damage":
        chance = float(likelihood(effect.chance))
        return {(kind, "extra_damage"): chance for kind, role in _rolls(effect.when) if role == "attack"}
    if not isinstance(effect, Modifier) or effect.stat == "capacity":
        return {}
    if effect.stat == "roll":
        return dict.fromkeys(_rolls(effect.when), effect.amount)
    return {effect.stat: effect.amount}


class Bonuses:
    """A ship's talents, each a number or one number for each spot."""

    def __init__(self, amounts: dict[Talent, Floats | float], favour: Floats | float = 0.0) -> None:
        self.amounts = amounts
        self.favour = favour
        """Roughly how many points of bonus the spot earns."""

    def __getitem__(self, talent: Talent) -> Floats | float:
        return self.amounts.get(talent, 0.0)


class Talents:
    def __init__(self, ship: Ship) -> None:
        standing: dict[Talent, Floats | float] = {}
        self._situational: list[tuple[Condition, dict[Talent, float]]] = []
        for effect in ship.faction.ability.effects:
            when, grants = effect.when, _grants(effect)
            if (when.die and ship.spec.die not in when.die) or when.damaged not in (None, ship.is_damaged):
                continue
            if (when.friend_within, when.enemy_within, when.touching_cover) == (None, None, None):
                standing |= {talent: standing.get(talent, 0) + amount for talent, amount in grants.items()}
            elif grants:
                self._situational.append((when, grants))
        self.standing = Bonuses(standing)
        self.depend_on_place = bool(self._situational)
        self.depend_on_cover = any(when.touching_cover is not None for when, _ in self._situational)

    def amid(self, surroundings: Surroundings) -> Bonuses:
        amounts = dict(self.standing.amounts)
        favour: Floats | float = 0.0
        for when, grants in self._situational:
            met = surroundings.meet(when) * 1.0
            amount = next(iter(grants.values()))
            granted = met * amount
            favour = favour + met * min(max(amount, -2), 2)
            amounts |= {
                talent: amounts[talent] + granted if talent in amounts else granted for talent in grants
            }
        return Bonuses(amounts, favour)
