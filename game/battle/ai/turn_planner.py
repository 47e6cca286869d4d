"""Filling a plan in, ship by ship."""

from typing import NamedTuple

import numpy as np

from game.battle.ai.candidate_moves import find_moves, staying
from game.battle.ai.move_scores import RULED_OUT, MoveScores
from game.battle.ai.player import Thought
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.ai.system_aims import gains_by_spot, is_aimed, ready_systems
from game.battle.ai.trap_costs import trap_costs
from game.battle.ai.turn_plan import Intent, TurnPlan
from game.battle.rules import legality
from game.battle.rules.movement import pace_of

_GREAT_FLEET = 30
_ON_THE_SPOT = 0.01
"""A move that is only to turn."""


class Stance(NamedTuple):
    """How one turn departs from the difficulty's weights."""

    caution: float = 1.0
    zones: tuple[float, ...] | float = 1.0
    """The weight of each zone, or of all."""


def _order_of_choosing(arrays: ShipArrays) -> list[int]:
    """Largest first, as they have fewest choices. A great fleet goes by ranks, to keep out of its own way."""
    ships = arrays.state.ships_of(arrays.state.progress.to_act)
    rows = [arrays.row[ship.id] for ship in sorted(ships, key=lambda ship: -ship.spec.die)]
    if len(rows) > _GREAT_FLEET and arrays.hostile.any():
        enemies = arrays.at[arrays.hostile]
        rows.sort(key=lambda row: float(abs(enemies - arrays.at[row]).min()))
    return sorted(rows, key=lambda row: arrays.ships[row].carrier is not None)


class TurnPlanner:
    def __init__(self, plan: TurnPlan) -> None:
        self.plan, self._arrays = plan, plan.arrays
        self._order = _order_of_choosing(plan.arrays)
        self.options: dict[int, MoveScores] = {}

    def fleet(self) -> list[int]:
        """The player's ships that are on the table or could launch."""
        return [row for row in self._order if self.is_active(row)]

    def is_active(self, row: int) -> bool:
        ship = self._arrays.ships[row]
        if ship.carrier is None:
            return ship.on_table
        return "moved" not in ship.deeds and self._arrays.state.ship(ship.carrier).on_table

    def count_allies_in(self) -> Thought[None]:
        """They draw fire and hold zones where they stand."""
        arrays = self._arrays
        for row in (arrays.on_table & (arrays.side == arrays.values.side)).nonzero()[0].tolist():
            if arrays.ships[row].player != arrays.state.progress.to_act:
                self.plan.review(row)
                yield

    def draft(self, stance: Stance) -> Thought[None]:
        plan, fleet = self.plan, self.fleet()
        for row in fleet:
            plan.withdraw(row)
        plan.zones.emphasis = (
            stance.zones if isinstance(stance.zones, tuple) else (stance.zones,) * len(plan.zones)
        )
        caution = self._arrays.values.caution * stance.caution
        for sweep in range(plan.difficulty.passes):
            plan.caution = caution * (1 if sweep else plan.difficulty.daring)
            for row in fleet:
                self.decide(row)
                yield
            plan.prioritise()
        plan.caution = caution

    def decide(self, row: int) -> Intent:
        plan, arrays, ship = self.plan, self._arrays, self._arrays.ships[row]
        if ship.carrier:
            arrays.at[row] = plan.at[arrays.row[ship.carrier]]
        plan.withdraw(row)
        plan.at[row] = arrays.at[row]
        options = self.options.get(row)
        if (
            options is None
            or options.spots[0] != arrays.at[row]
            or ("moved" in ship.deeds and len(options.spots) > 1)
        ):
            options = self.options[row] = self._find_options(row)
        if not ship.has_whole_attack:
            options.bias[options.candidates.usual :] = RULED_OUT
        intent = plan.choose(options, may_attack="attacked" not in ship.deeds)
        plan.adopt(row, intent)
        return intent

    def _find_options(self, row: int) -> MoveScores:
        plan, arrays = self.plan, self._arrays
        state, ship, start = arrays.state, arrays.ships[row], complex(arrays.at[row])
        if ship.host or not legality.can_move(state, ship):
            return plan.options(row, staying(start))
        pace = pace_of(state, state.group_of(ship))
        head_start = state.ship(ship.carrier).radius + ship.radius if ship.carrier else 0
        usual, stretched = pace.usual + head_start, pace.stretched + head_start
        goals = plan.zones.berths(start, usual)
        systems = ready_systems(state, ship) if state.effects.give_orders else []
        if arrays.aims[row] or (systems and is_aimed(systems)):
            goals = np.append(goals, start + _ON_THE_SPOT)
        candidates = find_moves(arrays.grid, plan.difficulty, start, ship.radius, (usual, stretched), goals)
        options = plan.options(row, candidates, may_ram=arrays.rams[row] and ship.has_whole_attack)
        if state.progress.tokens:
            options.bias[: len(candidates.ends)] -= trap_costs(arrays, row, candidates)
        if systems:
            options.system_gains = gains_by_spot(plan, options, systems)
            options.bias[: len(candidates.ends)] += options.system_gains
        return options
