"""One ship's attacks, dangers and usefulness at many spots. Arrays run enemy by spot."""

import numpy as np

from game.battle.ai.array_types import Floats, Ints, Spots
from game.battle.ai.attack_odds import Approach, Strike
from game.battle.ai.counter_values import good_of
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.subjects import Mover, Others, Turning
from game.battle.content.effect_conditions import About, Fact, Moment, RollKind
from game.battle.content.effect_list import Effect
from game.battle.content.effects import KINDS
from game.battle.geometry.measure import EPSILON
from game.battle.model.state import BattleState

_NEIGHBOURLINESS = 0.6
"""What a ship does for or to its neighbours counts for less than what it gets: they may move."""
_MOST_FAVOUR = 4.0
_CROWDING = 0.25
"""The chance that a splash which could catch two friends together does."""
_NOT_OF_THE_SPOT: tuple[About, ...] = ("move", "roll", "attack")


def worth_of(state: BattleState, effect: Effect) -> float:
    """To the ship that it acts on, in points of bonus to a roll."""
    size = effect.size
    if effect.kind == "count":
        size = good_of(state, effect.add) * (2 if effect.to == "self" else -2)
    return min(max(size * KINDS[effect.topic].worth, -2), 2)


class Situation:
    def __init__(
        self, arrays: ShipArrays, row: int, spots: Spots | None = None, others_at: Spots | None = None
    ) -> None:
        """By default the ship and the others are where they stand."""
        spots = arrays.at[row : row + 1] if spots is None else spots
        self._arrays = arrays
        self.ship = Mover(arrays, row, spots, arrays.at if others_at is None else others_at)
        self._round = arrays.state.progress.round
        self._parties: dict[bytes, Others] = {}
        self._fallouts: dict[bytes, Floats | float] = {}
        self._favour: Fact = None

    def _others(self, rows: Ints) -> Others:
        if (key := rows.tobytes()) not in self._parties:
            self._parties[key] = Others(self.ship, rows.reshape(-1, 1))
        return self._parties[key]

    def _attack(self, kind: RollKind, attacker: Mover | Others, targets: Ints) -> Strike:
        odds, them = self._arrays.odds, self._others(targets)
        if kind not in odds.mind_approach:
            return odds.strike(kind, attacker, them, Approach(self._round))
        moved, gaps = kind != "ram" and self.ship.moved, 0.0 if kind == "board" else them.gaps
        return odds.strike(kind, attacker, them, Approach(self._round, moved, gaps))

    def attack(self, kind: RollKind, targets: Ints) -> Strike:
        """By the ship, from each spot, whatever the range."""
        return self._attack(kind, self.ship, targets)

    def attack_from_here(self, kind: RollKind, targets: Ints) -> Strike:
        """By the ship as it was last read, with one entry for each target."""
        lands, *rest = self._attack(kind, Others(self.ship, np.array([[self.ship.row]])), targets)
        return Strike(lands[:, 0], *(part if isinstance(part, float) else part[:, 0] for part in rest))

    def defence(self, kind: RollKind, attackers: Ints) -> Strike:
        """On the ship, in the enemy's turn. A shooter comes in as little as it must, or as far as it can."""
        arrays, odds, them = self._arrays, self._arrays.odds, self._others(attackers)
        next_round = self._round + (not arrays.values.enemy_follows)
        if kind == "fire" and arrays.any_aims:
            them = Turning(self.ship, them.rows)
        if kind not in odds.mind_approach:
            return odds.strike(kind, them, self.ship, Approach(next_round))
        gaps = them.gaps
        if kind == "ram":
            return odds.strike(kind, them, self.ship, Approach(next_round, False, gaps))
        if kind == "board":
            return odds.strike(
                kind, them, self.ship, Approach(next_round, gaps > arrays.state.ruleset.reach.attach)
            )
        moves = [0, -1, 1] if "forbid" in arrays.state.topics else [0, -1]  # it may have to back off
        ends = np.minimum(gaps + np.multiply.outer(moves, arrays.move[them.rows]), arrays.range[them.rows])
        moved = ends < gaps
        moved[2:] = True
        strike = odds.strike(kind, them, self.ship, Approach(next_round, moved, ends))
        best: list[Fact] = [np.max(part, axis=0) if np.ndim(part) == ends.ndim else part for part in strike]
        return Strike(*best)

    def spread(self, rows: Ints) -> Floats | float:
        """The value of the ship's splash round each of these targets."""
        arrays, ship, targets = self._arrays, self.ship, self._others(rows)
        reach, harm, on_friends, on_enemies = arrays.splash[:, ship.row]
        if not harm:
            return 0.0
        hit = arrays.next_hit * np.minimum(harm, arrays.hull) * arrays.on_table
        hit *= np.where(arrays.side == ship.side, -on_friends, on_enemies)
        rest = np.flatnonzero(np.arange(len(hit)) != ship.row)
        on_rest = (targets.gaps_to(rest) <= reach + EPSILON) @ hit[rest]
        spread: Floats = on_rest[:, None] + (targets.gaps <= reach + EPSILON) * hit[ship.row]
        return spread

    def _blast_values(self, wrecks: Ints | int, victims: Ints | int, gaps: Floats) -> Floats:
        """To the side to act. What a blast sets off in turn is left out."""
        arrays = self._arrays
        reach, points, on_friends, on_enemies = arrays.blast[:, wrecks]
        side = arrays.side[victims]
        chances = np.where(side == arrays.side[wrecks], on_friends, on_enemies)
        hit = np.where(side == arrays.values.side, -1, 1) * arrays.next_hit[victims]
        values: Floats = (gaps <= reach + EPSILON) * (
            chances * hit * np.minimum(points, arrays.hull[victims])
        )
        return values

    def fallout(self, rows: Ints) -> Floats | float:
        """The value of each of these ships' blasts."""
        if (key := rows.tobytes()) not in self._fallouts:
            self._fallouts[key] = (
                self._fallout(self._others(rows)) if self._arrays.blast[1, rows].any() else 0.0
            )
        return self._fallouts[key]

    def _fallout(self, wrecks: Others) -> Floats:
        rest = self._arrays.on_table.nonzero()[0]
        rest = rest[rest != self.ship.row]
        on_rest = self._blast_values(wrecks.rows, rest, wrecks.gaps_to(rest)).sum(axis=1, keepdims=True)
        fallout: Floats = on_rest + self._blast_values(wrecks.rows, self.ship.row, wrecks.gaps)
        return fallout

    def own_fallout(self) -> Floats | float:
        if not self._arrays.blast[1, self.ship.row]:
            return 0.0
        near = self._others(self.ship.neighbours())
        fallout: Floats = self._blast_values(self.ship.row, near.rows, near.gaps).sum(axis=0)
        return fallout

    @property
    def favour(self) -> Fact:
        """Roughly how many points of bonus each spot earns, for the ship and for those around it."""
        if self._favour is None:
            self._favour = self._blast_favour() if "blast" in self._arrays.state.topics else 0.0
            if self._arrays.state.effects.positional:
                self._favour = self._own_favour() + self._neighbours_favour() + self._favour
            if "splash" in self._arrays.state.topics:
                self._favour = self._favour - self._crowding()
        return self._favour

    def _crowding(self) -> Fact:
        """What standing near friends may cost, where an enemy's splash could reach."""
        arrays, ship = self._arrays, self.ship
        guns = self._others(np.flatnonzero(arrays.hostile & (arrays.splash[1] * arrays.splash[3] > 0)))
        if not guns.rows.size:
            return 0.0
        near = ship.neighbours()
        friends = self._others(near[arrays.side[near] == ship.side])
        in_reach = guns.gaps <= (arrays.move + arrays.range)[guns.rows]
        reach = np.where(in_reach, arrays.splash[0, guns.rows], -1).max(axis=0)
        costs = (friends.gaps <= reach) * (arrays.next_hit[friends.rows] + arrays.next_hit[ship.row])
        return _CROWDING * costs.max(axis=0, initial=0)

    def _own_favour(self) -> Fact:
        ship, favour = self.ship, 0.0
        for each in self._arrays.state.effects.positional:
            effect = each.effect
            if not each.may_be_for(ship.design):
                continue
            if effect.topic == "repair" and not ship.ship.is_damaged:
                continue
            if effect.kind == "count" and not effect.rolls and not good_of(ship.state, effect.add, ship.ship):
                continue
            if KINDS[effect.topic].on == "turn_end":
                met = each.holds(ship, Moment(self._round, ship.moved))
            else:
                met = each.holds(ship, Moment(self._round), _NOT_OF_THE_SPOT)
            if met is not False:
                favour = favour + worth_of(ship.state, effect) * met
        return favour

    def _neighbours_favour(self) -> Fact:
        """From the auras that the ship gives off, and from counting as somebody's enemy."""
        ship, arrays = self.ship, self._arrays
        changed = [
            each
            for each in arrays.state.effects.positional
            if (each.effect.aura and ship.fits(each.effect.aura.source, each.owners))
            or not all(friendly for friendly, _ in each.effect.when.company)
        ]
        if not changed:
            return 0.0
        near, favour = self._others(ship.neighbours()), np.zeros(len(ship.at))
        signs = np.where(arrays.side[near.rows] == ship.ship.side, 1, -1)
        for each in changed:
            met = each.holds(near, Moment(self._round), _NOT_OF_THE_SPOT)
            favour += worth_of(ship.state, each.effect) * (met * signs).sum(axis=0)
        return (_NEIGHBOURLINESS * (favour - favour[0])).clip(-_MOST_FAVOUR, _MOST_FAVOUR)

    def _blast_favour(self) -> Fact:
        arrays, row = self._arrays, self.ship.row
        near = self._others(self.ship.neighbours())
        suffered = (self._blast_values(near.rows, row, near.gaps) / arrays.hull[near.rows]).sum(axis=0)
        return _NEIGHBOURLINESS * (suffered - suffered[0] + self.own_fallout() / arrays.hull[row])
