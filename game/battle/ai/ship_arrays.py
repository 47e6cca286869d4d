"""The battle as arrays, with one row for each ship."""

import numpy as np

from game.battle.ai.array_types import Floats, Ints, Spots, smallest
from game.battle.ai.effect_conditions import Trial
from game.battle.ai.effect_evaluator import Situation
from game.battle.ai.effect_index import Intricacies
from game.battle.ai.odds_tables import OddsTables, chances_for
from game.battle.ai.ship_values import ShipValues, Worth
from game.battle.ai.simple_effects import Bonuses, Talent, Talents, is_plain
from game.battle.ai.terrain_grid import RAY_STEPS, RAYS, Marks, TerrainGrid
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState

_FAR = 1e6
_TALENTS: tuple[Talent, ...] = (
    "move",
    "range",
    *((kind, use) for kind in ("fire", "ram", "board") for use in ("attack", "defence", "extra_damage")),
)


class ShipArrays:
    def __init__(self, state: BattleState, grid: TerrainGrid, values: ShipValues) -> None:
        self.state, self.grid, self.values = state, grid, values
        self.ships = ships = state.ships
        self.row = {ship.id: row for row, ship in enumerate(ships)}
        self.chances = chances_for(tuple(sorted({ship.spec.die for ship in ships})))
        count = len(ships)
        self.radius = np.array([ship.radius for ship in ships])
        self.hand = np.array([self.chances.hand(ship.spec.die, OddsTables.ONE) for ship in ships])
        self.boards = np.array([ship.spec.boarding for ship in ships])
        self.at: Spots = np.array([complex(*ship.at) for ship in ships])
        self.side: Ints = np.array([ship.side for ship in ships])
        self.on_table = np.array([ship.on_table for ship in ships])
        self.hostile, self.attached, self.rams = (np.zeros(count, bool) for _ in range(3))
        self.fire_hand, self.defence_hand = (np.zeros(count, np.int64) for _ in range(2))
        self.move, self.range, self.next_hit, self.capture = (np.zeros(count) for _ in range(4))
        self.bow: Spots = np.ones(count, complex)
        self.cover_touched: Marks = np.zeros(count, np.int16)
        self._bonuses = np.zeros((len(_TALENTS), count))
        self.bonus: dict[Talent, Floats] = dict(zip(_TALENTS, self._bonuses, strict=True))
        """Each ship's, where it stands."""
        self.version = 0
        """Advances whenever odds may have changed."""
        self.worth = [Worth((), 0.0)] * count
        self._talents: dict[tuple[int, int, bool], Talents] = {}
        effects = (effect for seat in state.setup.seats for effect in seat.faction.ability.effects)
        self.intricacies = None if all(map(is_plain, effects)) else Intricacies(state)
        self._sightlines: Marks = np.zeros((count, RAYS * RAY_STEPS), np.int16)
        self._sighted = np.zeros(count, bool)

    def changed_rows(self, state: BattleState) -> list[int]:
        pairs = enumerate(zip(self.ships, state.ships, strict=True))
        return [row for row, (was, now) in pairs if was is not now and was != now]

    def update(self, state: BattleState, rows: list[int]) -> None:
        before, self.state, self.ships = self.ships, state, state.ships
        for row in rows:
            was, now = before[row], self.ships[row]
            if (was.at, was.where) != (now.at, now.where):
                self.at[row], self.on_table[row], self._sighted[row] = complex(*now.at), now.on_table, False
            self.side[row] = now.side
        if self.intricacies and any(
            (before[row].hull, before[row].player) != (self.ships[row].hull, self.ships[row].player)
            for row in rows
        ):
            self.intricacies.reread(state)
        for row in rows:
            was, now = before[row], self.ships[row]
            if (was.hull, was.player, was.where, was.host) != (now.hull, now.player, now.where, now.host):
                self.read(row)
                for host in (was.host, now.host):
                    if host:
                        self.read(self.row[host])

    def read(self, row: int) -> None:
        self.version += 1
        ship = self.ships[row]
        carrier = self.state.ship(ship.carrier) if ship.carrier else None
        launches = carrier is not None and carrier.on_table
        self.hostile[row] = ship.side != self.values.side and (ship.on_table or launches)
        if not ship.in_play:
            self.worth[row] = Worth((), 0.0)
            return
        if carrier:
            self.at[row] = complex(*carrier.at)
        self.attached[row] = attached = bool(self.state.attached_to(ship))
        self.rams[row] = ship.spec.ram and ship.on_table and not attached
        if ship.spec.ram:
            self.bow[row] = np.exp(1j * np.radians(ship.heading))
        hand = self.hand[row]
        self.fire_hand[row] = hand + ship.dice - 1
        self.defence_hand[row] = hand + min(ship.dice, self.state.ruleset.options.elite_defence_dice) - 1
        bonuses = self.bonuses_at(row, self.at[row : row + 1], self.at)
        if bonuses.amounts or self._bonuses[:, row].any():
            self._bonuses[:, row] = 0
            for talent, amount in bonuses.amounts.items():
                self.bonus[talent][row : row + 1] = amount
        head_start = carrier.radius + ship.radius if carrier else 0
        self.move[row] = max(0.01, ship.hull_class.move + self.bonus["move"][row]) + head_start
        self.range[row] = ship.hull_class.range + self.bonus["range"][row]
        self.worth[row] = worth = self._worth_with_cargo(ship)
        self.next_hit[row], self.capture[row] = worth.hits[0], worth.capture

    def _worth_with_cargo(self, ship: Ship) -> Worth:
        worth = self.values.worth(ship)
        if not (cargo := [self.values.worth(each) for each in self.state.cargo_of(ship)]):
            return worth
        lost = sum(sum(each.hits) for each in cargo) / 2
        return Worth(
            tuple(hit + lost / ship.hull for hit in worth.hits),
            worth.capture + sum(each.capture for each in cargo),
        )

    def talents(self, row: int) -> Talents:
        ship = self.ships[row]
        key = ship.player, ship.spec.die, ship.is_damaged
        if key not in self._talents:
            self._talents[key] = Talents(ship)
        return self._talents[key]

    def situation(self, row: int, spots: Spots | None = None) -> Situation | None:
        """With the others where they stand, and by default the ship too. None if every effect is plain."""
        if not self.intricacies:
            return None
        spots = self.at[row : row + 1] if spots is None else spots
        return Situation(Trial(self, self.intricacies, row, spots, self.at))

    def bonuses_at(self, row: int, spots: Spots, others_at: Spots) -> Bonuses:
        if self.intricacies:
            return Situation(Trial(self, self.intricacies, row, spots, others_at))
        talents = self.talents(row)
        if not talents.depend_on_place:
            return talents.standing
        away = np.where(self.on_table, np.abs(others_at - spots[0]), _FAR)
        away[row] = _FAR
        near = smallest(away, 24)
        near = near[away[near] < _FAR]
        gaps = np.abs(spots - others_at[near, None]) - (self.radius[near, None] + self.radius[row])
        friendly = self.side[near] == self.side[row]
        return talents.amid(gaps[friendly].min(axis=0, initial=_FAR))

    def nearest_enemies(self, spot: complex, count: int) -> Ints:
        enemies = self.hostile.nonzero()[0]
        return enemies if len(enemies) <= count else enemies[smallest(np.abs(self.at[enemies] - spot), count)]

    def terrain_between(self, rows: Ints, offsets: Spots, distances: Floats) -> Marks:
        """From each of these ships to a row of offsets from it."""
        for row in rows[~self._sighted[rows]].tolist():
            self._sightlines[row] = self.grid.sightlines(self.at[row])
            self.cover_touched[row] = self.grid.cover_touched(self.at[row : row + 1], self.radius[row])[0]
            self._sighted[row] = True
        index = self.grid.sightline_index(offsets, distances)
        return self._sightlines.take(index + rows[:, None] * (RAYS * RAY_STEPS))
