"""Which effects hold for which ships, while one ship tries out many spots. Arrays run ship by spot."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, smallest
from game.battle.ai.effect_index import Entry, Intricacies
from game.battle.content.effect_conditions import Opponent, Role, RollKind
from game.battle.content.effects import Ships

if TYPE_CHECKING:
    from game.battle.ai.ship_arrays import ShipArrays

_BYSTANDERS = 40
_SLACK = 1e-6


@dataclass(frozen=True)
class Trial:
    """The ship in `row` at each of `spots`, with the rest at `others_at`."""

    arrays: "ShipArrays"
    intricacies: Intricacies
    row: int
    spots: Spots
    others_at: Spots

    @cached_property
    def bystanders(self) -> Ints:
        rows = self.arrays.on_table.nonzero()[0]
        rows = rows[rows != self.row]
        nearest: Ints = rows[smallest(np.abs(self.others_at[rows] - self.spots[0]), _BYSTANDERS)]
        return nearest


@dataclass(frozen=True)
class Encounter:
    """An attack, as one party sees it."""

    kind: RollKind
    role: Role
    other: "Party"
    gaps: Floats
    round: int
    moved: Flags
    """Whether the attacker has."""


@dataclass
class Party:
    """The ship on trial, or some of the others."""

    trial: Trial
    rows: Ints
    """A column."""
    at: Spots
    _standing: dict[int, Flags | None] = field(default_factory=dict)

    @cached_property
    def gaps_to_mover(self) -> Floats:
        radius = self.trial.arrays.radius
        gaps: Floats = np.abs(self.at - self.trial.spots) - (radius[self.rows] + radius[self.trial.row])
        return gaps

    @cached_property
    def _gaps_to_bystanders(self) -> Floats:
        trial, near = self.trial, self.trial.bystanders
        bases = trial.arrays.radius[self.rows] + trial.arrays.radius[near]
        gaps = np.abs(self.at[..., None] - trial.others_at[near]) - bases[:, None]
        return np.where((self.rows == near)[:, None], np.inf, gaps)

    @cached_property
    def friendly(self) -> Flags:
        """Each of the party by every ship."""
        side = self.trial.arrays.side
        friendly: Flags = side[self.rows] == side
        return friendly

    def sum_near(self, reach: Floats | float, weights: Floats | Flags) -> Floats:
        """Of the weights, each of the party by every ship, of the other ships in reach."""
        trial, limit = self.trial, np.asarray(reach) + _SLACK
        near = self._gaps_to_bystanders <= limit[..., None]
        mover = (self.gaps_to_mover <= limit) * (weights[:, trial.row, None] * (self.rows != trial.row))
        total: Floats = (near * weights[:, None, trial.bystanders]).sum(axis=2) + mover
        return total

    def _count(self, ships: Ships, reach: float, fitting: Flags) -> Floats:
        related = {"friends": self.friendly, "enemies": ~self.friendly, "all": self.friendly | True}[ships]
        return self.sum_near(reach, related & fitting)

    def standing(self, entry: Entry) -> Flags | None:
        """Where an effect holds, so far as that depends on no attack or move. None if nowhere."""
        if id(entry) not in self._standing:
            self._standing[id(entry)] = self._find_standing(entry)
        return self._standing[id(entry)]

    def _find_standing(self, entry: Entry) -> Flags | None:
        (effect, players), arrays, intricacies = entry, self.trial.arrays, self.trial.intricacies
        when, aura = effect.when, effect.aura
        met = intricacies.fitting(when)[self.rows]
        if aura:
            sources = players[intricacies.player] & intricacies.fitting(aura.source)
            met = met & (self._count(aura.ships, aura.within, sources) > 0)
        else:
            met = met & players[intricacies.player[self.rows]]
        if not met.any():
            return None
        for friendly, company in when.company:
            count = self._count(
                "friends" if friendly else "enemies", company.within, intricacies.fitting(company)
            )
            met = met & (count >= company.limits[0]) & (count <= company.limits[1])
        if when.touching_cover is not None:
            places = zip(self.at, arrays.radius[self.rows[:, 0]], strict=True)
            touched = np.array([arrays.grid.cover_touched(spots, radius) for spots, radius in places])
            met = met & ((touched != 0) == when.touching_cover)
        return met

    def holds(self, entry: Entry, encounter: Encounter) -> Flags | None:
        when = entry[0].when
        if not (when.allows_roll(encounter.kind, encounter.role) and when.allows_round(encounter.round)):
            return None
        if (met := self.standing(entry)) is None:
            return None
        if when.moved is not None:
            met = met & (encounter.moved == when.moved)
        return met & self._faces(when.other, encounter) if when.other else met

    def _faces(self, wanted: Opponent, encounter: Encounter) -> Flags:
        intricacies, others = self.trial.intricacies, encounter.other.rows
        met = intricacies.fitting(wanted)[others]
        if wanted.size:
            sign = {"smaller": -1, "same": 0, "larger": 1}[wanted.size]
            met = met & (np.sign(intricacies.die[others] - intricacies.die[self.rows]) == sign)
        if wanted.within is not None:
            met = met & (encounter.gaps <= wanted.within + _SLACK)
        if wanted.beyond is not None:
            met = met & (encounter.gaps > wanted.beyond + _SLACK)
        return met
