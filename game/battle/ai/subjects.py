"""Ships at many spots, as the `Subject` of a condition. Arrays run ship by spot.

A fact is worked out only when a condition asks for it, and stays a plain number where it cannot vary.
"""

from functools import cached_property

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, smallest
from game.battle.ai.terrain_grid import TerrainGrid
from game.battle.content.effect_conditions import Fact, Moment, Profile, Ships, includes
from game.battle.content.effects import Stat
from game.battle.geometry.measure import EPSILON
from game.battle.model.state import BattleState
from game.core.plane import Point

_NEIGHBOURS, _COMPANY = 40, 24
"""How many of the nearest ships are weighed: for auras and blasts, and for a count of friends or enemies."""
_FEW_SHIPS = 60
_FAR = 1e6


class ShipFacts:
    """What conditions read, with one row for each ship. `ShipArrays` keeps it up to date."""

    fixed_code: list[int]
    settled_code: Ints
    """Each ship's `AttackOdds.standing_codes`, from when it was last read."""

    def __init__(self, state: BattleState, grid: TerrainGrid) -> None:
        self.state, self.grid = state, grid
        self.ships = ships = state.ships
        self.radius = np.array([ship.radius for ship in ships])
        self.largest_radius = max((ship.radius for ship in ships), default=0.0)
        self.die: Ints = np.array([ship.spec.die for ship in ships])
        self.at: Spots = np.array([complex(*ship.at) for ship in ships])
        self.bow: Spots = np.ones(len(ships), complex)
        self.aim: Spots = np.ones(len(ships), complex)
        """The turn from a target to the ship's bow that brings its best arc to bear."""
        self.aims = np.zeros(len(ships), bool)
        """Whether the way that it faces matters to its own fire."""
        self.side: Ints = np.array([ship.side for ship in ships])
        self.on_table = np.array([ship.on_table for ship in ships])
        self._fitting: dict[tuple[int, frozenset[int] | None], tuple[Profile, Flags]] = {}

    def fitting(self, profile: Profile, players: frozenset[int] | None) -> Flags:
        # By identity, since hashing a model costs more than it saves.
        if (key := (id(profile), players)) not in self._fitting:
            self._fitting[key] = profile, np.array([ship.fits(profile, players) for ship in self.ships])
        return self._fitting[key][1]

    def refit(self, row: int) -> None:
        """For a ship that is hurt, repaired or captured, or whose counters change."""
        for (_, players), (profile, fits) in self._fitting.items():
            fits[row] = self.ships[row].fits(profile, players)


class Mover:
    """The ship in `row` at each of `spots`, with the rest at `others_at`."""

    def __init__(self, arrays: ShipFacts, row: int, spots: Spots, others_at: Spots) -> None:
        self.arrays, self.row, self.at, self.others_at = arrays, row, spots, others_at
        self.ship = arrays.ships[row]
        self.die, self.player, self.code = self.ship.spec.die, self.ship.player, arrays.fixed_code[row]
        self.state, self.side = arrays.state, self.ship.side
        self.design = self.ship.spec.design.key if self.ship.spec.design else ""
        self._counts: dict[object, Fact] = {}

    @cached_property
    def moved(self) -> Flags:
        moved: Flags = (self.at != self.arrays.at[self.row]) | ("moved" in self.ship.deeds)
        return moved

    @cached_property
    def bow(self) -> Spots:
        """A ship that moves is taken to end with its best arc towards the nearest enemy."""
        arrays = self.arrays
        enemies = self.others_at[arrays.on_table & (arrays.side != self.ship.side)]
        if not enemies.size:
            return np.full(len(self.at), arrays.bow[self.row])
        way = enemies[np.abs(enemies - self.at[:, None]).argmin(axis=1)] - self.at
        bow: Spots = np.sign(way) * arrays.aim[self.row]
        bow[self.at == arrays.at[self.row]] = arrays.bow[self.row]
        return bow

    @cached_property
    def touches_cover(self) -> Flags:
        touches: Flags = self.arrays.grid.cover_touched(self.at, self.ship.radius) != 0
        return touches

    def touches(self, centre: Point, radius: float) -> Fact:
        return np.abs(self.at - complex(*centre)) <= radius + self.ship.radius + EPSILON

    def fits(self, profile: Profile, players: frozenset[int] | None = None) -> bool:
        return self.ship.fits(profile, players)

    def added(self, stat: Stat) -> Fact:
        """To its move or its range."""
        total, state = 0, self.arrays.state
        for each in state.effects.by_topic[stat]:
            if self.player in each.subjects and each.may_be_for(self.design):
                now = Moment(state.progress.round, each.effect.when.moved is not None and self.moved)
                total = total + each.effect.size * each.holds(self, now)
        return total

    def neighbours(self, count: int = _NEIGHBOURS, reach: float = 0) -> Ints:
        """The ships nearest to its first spot, and all that are in reach of it."""
        away = np.where(self.arrays.on_table, np.abs(self.others_at - self.at[0]), _FAR)
        away[self.row] = _FAR
        near = smallest(away, max(count, int(np.count_nonzero(away <= reach))))
        rows: Ints = near[away[near] < _FAR]
        return rows

    def gaps_to(self, rows: Ints) -> Floats:
        """`rows` is a column."""
        gaps: Floats = np.abs(self.at - self.others_at[rows]) - (self.arrays.radius[rows] + self.ship.radius)
        return gaps

    def count_near(
        self, ships: Ships, reach: float, profile: Profile, players: frozenset[int] | None = None
    ) -> Fact:
        if len(self.at) == 1 and len(self.others_at) <= _FEW_SHIPS:
            return self._count_near_one_spot(ships, reach, self.arrays.fitting(profile, players))
        if (key := (ships, reach, id(profile), players)) not in self._counts:
            arrays = self.arrays
            counted = arrays.fitting(profile, players) & includes(
                ships, friendly=arrays.side == self.ship.side
            )
            if len(counted) > (most := _NEIGHBOURS if players else _COMPANY):
                near = self.neighbours(most, reach)
                near = near[counted[near]]
            else:
                counted[self.row] = False
                near = (counted & arrays.on_table).nonzero()[0]
            self._counts[key] = (self.gaps_to(near[:, None]) <= reach + EPSILON).sum(axis=0)
        return self._counts[key]

    def _count_near_one_spot(self, ships: Ships, reach: float, fitting: Flags) -> int:
        """With so few to count, plain numbers are quicker than arrays."""
        at, radius, count = self.at.item(), self.ship.radius, 0
        for other, there, fits in zip(
            self.arrays.ships, self.others_at.tolist(), fitting.tolist(), strict=True
        ):
            if fits and abs(at - there) - (other.radius + radius) <= reach + EPSILON and other.on_table:
                count += other.id != self.ship.id and includes(ships, friendly=other.side == self.side)
        return count


class Others:
    """A column of ships that stay where they are, while the mover tries its spots."""

    player, design = None, ""

    def __init__(self, mover: Mover, rows: Ints) -> None:
        self._mover, self._arrays, self.rows = mover, mover.arrays, rows
        self.code = mover.arrays.settled_code[rows]
        self._counts: dict[object, Fact] = {}

    @property
    def die(self) -> Ints:
        return self._arrays.die[self.rows]

    @property
    def at(self) -> Spots:
        return self._mover.others_at[self.rows]

    @property
    def bow(self) -> Spots:
        return self._arrays.bow[self.rows]

    @property
    def side(self) -> Ints:
        return self._arrays.side[self.rows]

    @property
    def state(self) -> BattleState:
        return self._arrays.state

    def touches(self, centre: Point, radius: float) -> Fact:
        return np.abs(self.at - complex(*centre)) <= radius + self._arrays.radius[self.rows] + EPSILON

    @cached_property
    def gaps(self) -> Floats:
        """To the mover."""
        return self._mover.gaps_to(self.rows)

    @cached_property
    def touches_cover(self) -> Flags:
        rows = self.rows[:, 0]
        marks = self._arrays.grid.cover_touched(self._mover.others_at[rows], self._arrays.radius[rows])
        touches: Flags = marks[:, None] != 0
        return touches

    def fits(self, profile: Profile, players: frozenset[int] | None = None) -> Fact:
        fits = self._arrays.fitting(profile, players)[self.rows]
        return fits if np.count_nonzero(fits) else False

    def gaps_to(self, others: Ints) -> Floats:
        """Each of these ships by each of a row of others. None is near itself."""
        radius = self._arrays.radius
        gaps = np.abs(self.at - self._mover.others_at[others]) - (radius[self.rows] + radius[others])
        return np.where(self.rows == others, _FAR, gaps)

    def count_near(
        self, ships: Ships, reach: float, profile: Profile, players: frozenset[int] | None = None
    ) -> Fact:
        arrays, mover = self._arrays, self._mover
        if (key := (ships, reach, id(profile), players)) not in self._counts:
            counted, sides = arrays.fitting(profile, players) & arrays.on_table, arrays.side[self.rows]
            counted[mover.row] = False
            others = counted.nonzero()[0]
            near = (self.gaps_to(others) <= reach + EPSILON) & includes(
                ships, friendly=sides == arrays.side[others]
            )
            count = near.sum(axis=1, keepdims=True)
            if mover.fits(profile, players):
                related = includes(ships, friendly=sides == mover.ship.side) & (self.rows != mover.row)
                count = count + (related & (self.gaps <= reach + EPSILON))
            self._counts[key] = count
        return self._counts[key]


class Turning(Others):
    """Ships that will turn to bring their arcs to bear on the mover, before they fire."""

    @property
    def bow(self) -> Spots:
        towards = np.exp(1j * np.angle(self._mover.at - self.at)) * self._arrays.aim[self.rows]
        return np.where(self._arrays.aims[self.rows], towards, super().bow)
