"""Every effect in a battle, and whom it acts on. The rules and the computer both read this."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.battle.content.design import Design
from game.battle.content.effect_conditions import (
    About,
    Fact,
    Moment,
    Profile,
    Role,
    RollKind,
    Subject,
    includes,
)
from game.battle.content.effect_list import Effect
from game.battle.content.effect_systems import Token
from game.battle.content.effects import EVERY_ROLL, KINDS
from game.battle.model.setup import Setup

TokenKey = tuple[str | int, str]
"""A design's key or else the player, and the token's name."""


@dataclass(frozen=True, eq=False)
class EffectInPlay:
    effect: Effect
    owners: frozenset[int]
    """The players who have it. An aura that two players have is still one aura."""
    subjects: frozenset[int]
    """The players on whose ships it can act."""
    design: str = ""
    """The key of the design whose ability has it."""
    token: TokenKey | None = None
    """For one of a token's effects, which acts in that token's rings."""

    @cached_property
    def _price(self) -> Profile:
        return Profile(has=self.effect.spend)

    @property
    def is_local(self) -> bool:
        """Whether it acts only near a ship or a token."""
        return bool(self.effect.aura or self.token)

    def may_be_for(self, design: str) -> bool:
        """False if it can never act on a ship of the design with this key. A plain hull's is empty."""
        return self.design in ("", design) or self.is_local

    def _touches_token(self, ship: Subject) -> Fact:
        state, met = ship.state, False
        for laid in state.progress.tokens.values():
            if (laid.design or laid.player, laid.name) == self.token:
                kind, is_friend = state.token_kind(laid), ship.side == state.setup.side_of(laid.player)
                met = met | (includes(kind.ships, friendly=is_friend) & ship.touches(laid.at, kind.within))
        return met

    def reaches(self, ship: Subject) -> Fact:
        """Whether it is for this ship, whatever else its `when` asks."""
        met, aura = ship.fits(self.effect.when, self.subjects), self.effect.aura
        if met is False:
            return met
        if self.effect.spend:
            met = met & ship.fits(self._price)
        if self.token:
            return met & self._touches_token(ship)
        if not aura:
            return met
        return met & (ship.count_near(aura.ships, aura.within, aura.source, self.owners) > 0)

    def holds(self, ship: Subject, now: Moment, ignoring: Collection[About] = ()) -> Fact:
        met = self.reaches(ship)
        for condition in self.effect.when.conditions.values():
            if met is False:
                break
            if condition.about not in ignoring:
                held = condition.holds(ship, now)
                met = held if met is True else met & held
        return met


class EffectsInPlay:
    """In the order that they are read: those of designs, then ships' own effects, auras, and tokens'."""

    def __init__(
        self,
        seats: Iterable[tuple[int, tuple[Effect, ...]]],
        common: tuple[Effect, ...] = (),
        of_designs: tuple[tuple[str, Effect], ...] = (),
    ) -> None:
        """Given each player's side and effects, those that the rules give every ship, and designs' own."""
        sides: dict[int, int] = {}
        auras: dict[Effect, set[int]] = {}
        self.all: list[EffectInPlay] = []
        for player, (side, effects) in enumerate(seats, 1):
            sides[player] = side
            for effect in effects:
                if effect.aura:
                    auras.setdefault(effect, set()).add(player)
                else:
                    self.all.append(EffectInPlay(effect, frozenset([player]), frozenset([player])))
        self.all += [EffectInPlay(effect, frozenset(sides), frozenset(sides)) for effect in common]
        for effect, owners in auras.items():
            subjects = frozenset(
                player
                for player in sides
                for owner in owners
                if effect.aura and includes(effect.aura.ships, friendly=sides[player] == sides[owner])
            )
            self.all.append(EffectInPlay(effect, frozenset(owners), subjects))
        # Any player may come to hold a ship of a design.
        everyone = frozenset(sides)
        self.all[:0] = [EffectInPlay(effect, everyone, everyone, design) for design, effect in of_designs]
        self.tokens: dict[TokenKey, Token] = {
            (each.design or min(each.owners), each.effect.name): each.effect
            for each in self.all
            if isinstance(each.effect, Token)
        }
        self.all += [
            EffectInPlay(effect, frozenset(), everyone, token=key)
            for key, token in self.tokens.items()
            for effect in token.effects
        ]
        self.positional = [each for each in self.all if each.token or _is_positional(each.effect)]
        """Those that where a ship goes can switch on or off, for itself or another."""
        self.mind_arcs = any(each.effect.when.arc or each.effect.when.other_arc for each in self.all)
        """Whether the way that a ship faces can matter to a roll."""
        self.mind_sterns = any(_minds_sterns(each.effect) for each in self.all)
        """Whether it can matter that an attack comes from astern of its target, and not from the side."""
        self.give_orders = any(each.effect.kind in ("beam", "token") for each in self.all)
        self.by_topic = {topic: [each for each in self.all if each.effect.topic == topic] for topic in KINDS}
        self.by_roll = {
            roll: [each for each in self.all if _acts_in(each.effect, *roll)] for roll in EVERY_ROLL
        }


def _is_positional(effect: Effect) -> bool:
    rests = KINDS[effect.topic].on == "turn_end" and effect.when.keys_about("move")
    return bool(effect.aura or effect.when.keys_about("place", "friends") or rests)


def _minds_sterns(effect: Effect) -> bool:
    when, roles = effect.when, {role for kind, role in EVERY_ROLL if _acts_in(effect, kind, role)}
    of_the_target = (when.arc if role == "defence" else when.other_arc for role in roles)
    return any(("stern" in arcs) != ("side" in arcs) for arcs in of_the_target)


def _acts_in(effect: Effect, kind: RollKind, role: Role) -> bool:
    return (kind, role) in effect.rolls and effect.when.allows_roll(kind, role)


_shared = lru_cache(maxsize=64)(EffectsInPlay)


def effects_in(setup: Setup, designs: Iterable[Design] | None = None) -> EffectsInPlay:
    """Battles with the same effects share one, and so the odds that the computer has worked out for it.

    A design counts only if a ship is built to it. By default those are the set-up's.
    """
    designs = setup.designs.values() if designs is None else designs
    return _shared(
        tuple((seat.team, seat.faction.ability.effects) for seat in setup.seats),
        setup.ruleset.options.effects,
        tuple(
            (design.key, effect)
            for design in sorted(designs, key=lambda each: each.key)
            for effect in design.effects
        ),
    )
