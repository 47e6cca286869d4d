"""What a faction's effects give one kind of ship, at one spot or at many.

This is the quick reading, for plain effects. A battle with any other kind is read by `situation`.
"""

from typing import Literal, get_args

from game.battle.ai.array_types import Floats
from game.battle.content.effect_conditions import EffectCondition, Role, RollKind
from game.battle.content.effects import Effect, EffectTrigger, Modifier
from game.battle.model.ship import Ship
from game.battle.rules.abilities import likelihood

Talent = Literal["move", "range"] | tuple[RollKind, Role | Literal["extra_damage"]]
_PLAIN_TOPICS = ("roll", "move", "range", "capacity", "trade", "repair", "phase")
_PLAIN_KEYS = {"die", "roll", "role", "damaged", "friend_within"}


def is_plain(effect: Effect) -> bool:
    if effect.aura:
        return False
    if effect.topic == "extra_damage":
        return not effect.when.given
    return effect.topic in _PLAIN_TOPICS and effect.when.given <= _PLAIN_KEYS


def _rolls(when: EffectCondition) -> list[tuple[RollKind, Role]]:
    return [
        (kind, role)
        for kind in when.roll or get_args(RollKind)
        for role in ((when.role,) if when.role else get_args(Role))
    ]


def _grants(effect: object) -> dict[Talent, float]:
    if isinstance(effect, EffectTrigger) and effect.do == "extra_damage":
        chance = float(likelihood(effect.chance))
        return {(kind, "extra_damage"): chance for kind, role in _rolls(effect.when) if role == "attack"}
    if not isinstance(effect, Modifier) or effect.stat not in ("roll", "move", "range"):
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
        self._in_company: list[tuple[float, dict[Talent, float]]] = []
        effects = ship.faction.ability.effects
        for effect in filter(is_plain, effects):
            when, grants = effect.when, _grants(effect)
            if not (grants and when.fits(ship.spec, ship.is_damaged)):
                continue
            if when.friend_within is None:
                standing |= {talent: standing.get(talent, 0) + amount for talent, amount in grants.items()}
            else:
                self._in_company.append((when.friend_within, grants))
        self.standing = Bonuses(standing)
        self.depend_on_place = any(
            effect.aura or effect.when.company or effect.topic == "blast" for effect in effects
        )
        """Whether it matters where its friends end up."""

    def amid(self, friend_gaps: Floats) -> Bonuses:
        """Given the gap to the nearest friend at each spot."""
        amounts = dict(self.standing.amounts)
        favour: Floats | float = 0.0
        for reach, grants in self._in_company:
            met = (friend_gaps <= reach) * 1.0
            amount = next(iter(grants.values()))
            granted = met * amount
            favour = favour + met * min(max(amount, -2), 2)
            amounts |= {
                talent: amounts[talent] + granted if talent in amounts else granted for talent in grants
            }
        return Bonuses(amounts, favour)
