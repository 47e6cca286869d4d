"""The battle as arrays, with one row for each ship."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Ints, Spots, smallest
from game.battle.ai.attack_odds import attack_odds_for, dice_code
from game.battle.ai.counter_values import costs_of_firing, harm_of, scarcity, worth_of_stripping
from game.battle.ai.ship_values import ShipValues, Worth
from game.battle.ai.subjects import Mover, ShipFacts
from game.battle.ai.terrain_grid import RAY_STEPS, RAYS, Marks, TerrainGrid
from game.battle.content.effect_conditions import Arc, Fact, includes
from game.battle.content.effects import KINDS
from game.battle.model.effects_in_play import EffectInPlay
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.abilities import chance_of, fitted, shots_of, trigger_for
from game.battle.rules.counters import after_changes

_AIMS: dict[Arc, complex] = {"bow": 1, "side": 1j, "stern": -1}
_FURTHER_SHOT = 0.8
"""Beside the first, which has the pick of the targets."""
_MOST_SHOTS_COUNTED = 30


def _only(fact: Fact) -> float:
    """Of a ship at one spot."""
    return float(fact.item() if isinstance(fact, np.ndarray) else fact)


def _is_read_afresh(each: EffectInPlay) -> bool:
    """Whether the effect makes `ShipArrays.read` turn on more than the ship's `_condition`."""
    when = each.effect.when
    if each.effect.topic in ("move", "range", "blast"):
        return each.is_local or bool(when.keys_about("place", "friends", "move", "round"))
    return bool(when.keys_about("friends")) and not each.is_local


def _condition(ship: Ship) -> tuple[object, ...]:
    return ship.hull, ship.player, ship.where, ship.host, ship.counters


class ShipArrays(ShipFacts):
    def __init__(self, state: BattleState, grid: TerrainGrid, values: ShipValues) -> None:
        super().__init__(state, grid)
        self.values, ships = values, self.ships
        self._effects, self._changes_seen = state.effects, len(state.changes)
        self.row = {ship.id: row for row, ship in enumerate(ships)}
        self.odds = attack_odds_for(state.effects, state.ruleset.options)
        count = len(ships)
        self.fixed_code = [dice_code(ship.spec.die, 1) for ship in ships]
        self.settled_code = np.array(self.fixed_code, self.odds.code_type)
        self.boards = np.array([ship.spec.boarding for ship in ships])
        self.hostile, self.attached, self.rams = np.zeros((3, count), bool)
        self.move, self.range, self.next_hit, self.capture = np.zeros((4, count))
        self.hull = np.ones(count)
        self.cover_touched: Marks = np.zeros(count, np.int16)
        self.blast = np.zeros((4, count))
        """Of each ship's wreck: the reach, the points, and the chances of hitting a friend and an enemy."""
        self.splash = np.zeros((4, count))
        """Of each ship's shots: the reach, the harm, and whether they catch a friend and an enemy."""
        self.shots = np.ones(count)
        """What each ship's fire in a whole turn is worth, in first shots."""
        self.thrift = np.zeros(count)
        """How short each is of what its shots cost, from 0 to 1."""
        self.once_fired: dict[int, Ship] = {}
        """Each of the side's ships whose defences a shot would change, as it would then be."""
        self.shield_worth = np.full(count, 0.5)
        """A point that each pays a counter to stop, beside one that it takes."""
        self._any_shields = any(each.effect.spend for each in state.effects.by_topic["save"])
        self.minds_weapons = not state.topics.isdisjoint(("shots", "splash", "counter"))
        self._own_arcs = [each for each in state.effects.by_roll["fire", "attack"] if each.effect.when.arc]
        self.any_aims = bool(self._own_arcs)
        self._minding_friends = {
            player
            for each in state.effects.all
            if each.effect.aura or each.effect.when.company or each.effect.topic == "blast"
            for player in each.owners
        } | set(state.setup.players if "splash" in state.topics else ())
        self.waiting = self._waiting()
        """With alternating activation, those that were yet to be activated when the plan began."""
        self.zone_weights: dict[tuple[str, ...], tuple[Floats, list[list[float]]]] = {}
        """What each counts for at each zone, by the ways of counting. `ZoneValues` fills it in."""
        self.version = 0
        """Advances whenever odds may have changed."""
        self.updates = 0
        """Advances with every command."""
        self.worth = [Worth((), 0.0)] * count
        self._sightlines: Marks = np.zeros((count, RAYS * RAY_STEPS), np.int16)
        self._sighted: set[int] = set()
        self._unsettled = set(range(count))
        """The rows that a new plan must read, even if their ships have not changed."""
        self._read_afresh = [each for each in state.effects.all if _is_read_afresh(each)]

    def _waiting(self) -> Flags:
        waiting = np.zeros(len(self.ships), bool)
        waiting[[self.row[ship.id] for ships in self.values.waiting.values() for ship in ships]] = True
        return waiting

    def can_follow(self, state: BattleState) -> bool:
        return state is self.state and state.effects is self._effects and len(state.ships) == len(self.ships)

    def renew(self, values: ShipValues) -> list[int]:
        """For a new plan, later in the same battle. Returns the rows that must be read again."""
        state = self.state
        before, earlier, self.values = self.ships, self.values, values
        changed = self.changed_rows(state)
        self._follow(state, changed)
        for row in changed:
            if _condition(before[row]) != _condition(ship := self.ships[row]):
                self._unsettled.update((row, self.row[ship.host or ship.id]))
        if values.side != earlier.side:
            self._unsettled.update(range(len(self.ships)))
        elif not values.agrees_with(earlier):
            for row, ship in enumerate(self.ships):
                if ship.in_play and row not in self._unsettled:
                    self._read_worth(row)
        self.version += 1
        self.waiting = self._waiting()
        self.shield_worth[:] = 0.5
        # Cargo is carried about.
        self._sighted = {row for row in self._sighted if not self.ships[row].carrier}
        return sorted(self._unsettled)

    def changed_rows(self, state: BattleState) -> list[int]:
        ships = state.ships
        rows: Sequence[int] = range(len(ships))
        if state is self.state:
            rows = sorted({self.row[key] for key in state.changes[self._changes_seen :]})
        return [row for row in rows if self.ships[row] is not ships[row] and self.ships[row] != ships[row]]

    def _follow(self, state: BattleState, rows: list[int]) -> None:
        """Where the ships are, and whose they are."""
        before, self.state, self.ships = self.ships, state, state.ships
        self._changes_seen, self.updates = len(state.changes), self.updates + 1
        for row in rows:
            was, now = before[row], self.ships[row]
            if (was.at, was.where) != (now.at, now.where):
                self.at[row], self.on_table[row] = complex(*now.at), now.on_table
                self._sighted.discard(row)
            self.side[row], self.bow[row] = now.side, cmath.rect(1, math.radians(now.heading))
            if (was.hull, was.player, was.counters) != (now.hull, now.player, now.counters):
                self.refit(row)

    def update(self, state: BattleState, rows: list[int]) -> None:
        before = self.ships
        self._follow(state, rows)
        for row in rows:
            was, now = before[row], self.ships[row]
            if _condition(was) != _condition(now):
                self.read(row)
                for host in (was.host, now.host):
                    if host:
                        self.read(self.row[host])
        self.weigh_shields()

    def weigh_shields(self) -> None:
        """By the shots that the side to act could yet take at each enemy, before its shields come back."""
        if not self._any_shields:
            return
        self.version += 1
        done = ("attacked", "activated")
        is_armed = [
            ship.deeds.isdisjoint(done) or ship.id == self.state.progress.active for ship in self.ships
        ]
        guns = np.round(self.shots) * is_armed * (self.on_table & (self.side == self.values.side))
        reach = self.range + self.radius + self.move * ["moved" not in ship.deeds for ship in self.ships]
        for row in (self.hostile & [bool(ship.counters) for ship in self.ships]).nonzero()[0].tolist():
            shots = int(guns @ (np.abs(self.at - self.at[row]) - self.radius[row] <= reach))
            others = min(_MOST_SHOTS_COUNTED, max(0, shots - 1))
            self.shield_worth[row] = worth_of_stripping(
                self.state, self.ships[row], others, self.values.turns_left
            )

    def read(self, row: int) -> None:
        self.version += 1
        ship = self.ships[row]
        carrier = self.state.ship(ship.carrier) if ship.carrier else None
        launches = carrier is not None and carrier.on_table
        self.hostile[row] = ship.side != self.values.side and (ship.on_table or launches)
        if not ship.in_play:
            self.worth[row] = Worth((), 0.0)
            self._unsettled.discard(row)
            return
        if carrier:
            self.at[row] = complex(*carrier.at)
        self.attached[row] = attached = bool(self.state.attached_to(ship))
        self.rams[row] = ship.spec.ram and ship.on_table and not attached
        self.bow[row] = cmath.rect(1, math.radians(ship.heading))
        self.hull[row] = ship.hull
        if self.any_aims:
            self._read_arcs(row)
        if self.minds_weapons:
            self._read_weapons(row)
        here = Mover(self, row, self.at[row : row + 1], self.at)
        self.fixed_code[row], self.settled_code[row : row + 1] = self.odds.standing_codes(here)
        move = max(0.01, ship.hull_class.move + _only(here.added("move")))
        self.move[row] = move + (carrier.radius + ship.radius if carrier else 0)
        self.range[row] = ship.hull_class.range + _only(here.added("range"))
        if "blast" in self.state.topics:
            self.blast[:, row] = self._blast(ship)
        self._read_worth(row)
        self._unsettled.discard(row)
        is_linked = attached or carrier or ship.spec.carrier
        if (
            is_linked
            or self.minds_weapons
            or any(
                ship.player in each.subjects and each.may_be_for(here.design) for each in self._read_afresh
            )
        ):
            self._unsettled.add(row)

    def _read_worth(self, row: int) -> None:
        self.worth[row] = worth = self._worth_with_cargo(self.ships[row])
        self.next_hit[row], self.capture[row] = worth.hits[0], worth.capture

    def _read_arcs(self, row: int) -> None:
        own = [
            each.effect for each in self._own_arcs if self.ships[row].fits(each.effect.when, each.subjects)
        ]
        scores = {
            arc: sum(each.size * KINDS[each.topic].worth for each in own if arc in each.when.arc)
            for arc in _AIMS
        }
        self.aim[row], self.aims[row] = _AIMS[max(scores, key=scores.__getitem__)], any(scores.values())

    def _read_weapons(self, row: int) -> None:
        state, ship = self.state, self.ships[row]
        shots = shots_of(state, replace(ship, deeds=frozenset(), shots_left=0) if ship.deeds else ship)
        self.shots[row] = 1 + _FURTHER_SHOT * (shots - 1)
        costs = costs_of_firing(state, ship) if ship.counters else []
        self.thrift[row] = scarcity(state, ship, costs, self.values.turns_left, shots)
        self.once_fired.pop(row, None)
        if costs and ship.side == self.values.side:
            fired = after_changes(ship, [(ship.id, cost) for cost in costs])
            if self._defences(fired) != self._defences(ship):
                self.once_fired[row] = fired
        splash = next((each.effect for each in fitted(state, ship, "splash")), None)
        self.splash[:, row] = 0
        if splash and splash.kind == "splash":
            catches = (includes(splash.ships, friendly=each) for each in (True, False))
            self.splash[:, row] = splash.within, harm_of(state, splash), *catches

    def _defences(self, ship: Ship) -> list[bool]:
        effects = (each.effect for each in self.state.effects.by_roll["fire", "defence"])
        return [ship.fits(each.when) and ship.has(each.spend) for each in effects]

    def _worth_with_cargo(self, ship: Ship) -> Worth:
        worth = self.values.worth(ship)
        if not ship.spec.carrier or not (
            cargo := [self.values.worth(each) for each in self.state.cargo_of(ship)]
        ):
            return worth
        lost = sum(sum(each.hits) for each in cargo) / 2
        return Worth(
            tuple(hit + lost / ship.hull for hit in worth.hits),
            worth.capture + sum(each.capture for each in cargo),
        )

    def _blast(self, ship: Ship) -> tuple[float, ...]:
        if not (blast := trigger_for(self.state, ship, "blast")):
            return 0, 0, 0, 0
        chances = (float(chance_of(blast)) * includes(blast.ships, friendly=each) for each in (True, False))
        return blast.within or 0, blast.amount, *chances

    def minds_friends(self, row: int) -> bool:
        """Whether it matters to the ship where its friends end up."""
        return self.ships[row].player in self._minding_friends

    def nearest_enemies(self, spot: complex, count: int) -> Ints:
        enemies = self.hostile.nonzero()[0]
        return enemies if len(enemies) <= count else enemies[smallest(np.abs(self.at[enemies] - spot), count)]

    def terrain_between(self, rows: Ints, offsets: Spots, distances: Floats) -> Marks:
        """From each of these ships to a row of offsets from it."""
        if new := [row for row in rows.tolist() if row not in self._sighted]:
            for row in new:
                self._sightlines[row] = self.grid.sightlines(complex(self.at[row]))
            self.cover_touched[new] = self.grid.cover_touched(self.at[new], self.radius[new])
            self._sighted.update(new)
        index = self.grid.sightline_index(offsets, distances)
        return self._sightlines.take(index + rows[:, None] * (RAYS * RAY_STEPS))
