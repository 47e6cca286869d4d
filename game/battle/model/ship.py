"""One ship's components, gathered for reading."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.battle.content.ability import Ability
from game.battle.content.effect_amounts import Amount
from game.battle.content.effect_conditions import Profile
from game.battle.content.effect_systems import Counter
from game.battle.content.faction import Faction
from game.battle.content.ruleset import HullClass
from game.battle.content.spec import Spec
from game.battle.model.components import Deed, Where
from game.core.plane import Point


class Carried(NamedTuple):
    counter: Counter
    value: int


@dataclass(frozen=True, slots=True)
class Ship:
    """A snapshot: ask the state again after an event."""

    id: str
    name: str
    spec: Spec
    cost: int
    hull_class: HullClass
    radius: float
    fielded_by: int
    player: int
    side: int
    faction: Faction
    dice: int
    hardpoints: int
    where: Where
    at: Point
    heading: float
    carrier: str | None
    host: str | None
    deeds: frozenset[Deed]
    blame: int | None
    shots_left: int = 0
    counters: tuple[Carried, ...] = ()

    @property
    def hull(self) -> int:
        """The damage left to take."""
        return self.dice + self.hardpoints

    @property
    def abilities(self) -> list[Ability]:
        """Its design's, if that has one, and then its present faction's."""
        return self.faction.abilities_of(self.spec)

    @property
    def is_damaged(self) -> bool:
        return self.hull < self.spec.hull

    @property
    def on_table(self) -> bool:
        return self.where == "table"

    @property
    def in_play(self) -> bool:
        return self.where in ("reserve", "table", "aboard", "phased")

    def fits(self, profile: Profile, players: frozenset[int] | None = None) -> bool:
        """With `players`, it must also belong to one of them."""
        if players is not None and self.player not in players:
            return False
        if (profile.has or profile.lacks) and not (
            self.has(profile.has) and all(self.count(name) < number for name, number in profile.lacks)
        ):
            return False
        return profile.fits(self.spec, profile.damaged is not None and self.is_damaged)

    def carried(self, name: str) -> Carried | None:
        return next((each for each in self.counters if each.counter.name.lower() == name.lower()), None)

    def count(self, name: str) -> int:
        """0 for a counter that it does not carry."""
        carried = self.carried(name)
        return carried.value if carried else 0

    def has(self, amounts: Iterable[Amount]) -> bool:
        return all(self.count(name) >= number for name, number in amounts)

    @property
    def has_whole_attack(self) -> bool:
        return "attacked" not in self.deeds and not self.shots_left

    def gap_to(self, other: "Ship") -> float:
        """Base edge to base edge."""
        return math.dist(self.at, other.at) - self.radius - other.radius
