"""What the tokens on the table would cost a ship, on each of its moves."""

import numpy as np

from game.battle.ai.array_types import Flags, Floats, Spots
from game.battle.ai.candidate_moves import CandidateMoves
from game.battle.ai.counter_values import harm_of
from game.battle.ai.ship_arrays import ShipArrays
from game.battle.geometry.measure import EPSILON
from game.battle.rules.abilities import likelihood
from game.battle.rules.traps import Trap, traps_for

_DREAD = 1.5
"""Harm that is certain weighs more than the gains that it is set against, which are only hoped for."""


def cost_of_trap(arrays: ShipArrays, trap: Trap) -> float:
    """To the ship that sets it off."""
    hits, points = arrays.worth[arrays.row[trap.ship.id]].hits, trap.kind.damage
    counters = harm_of(arrays.state, trap.kind, trap.ship) - min(points, trap.ship.hull)
    return (sum(hits[:points]) + counters * hits[0]) * float(likelihood(trap.kind.chance))


def _enters(starts: Spots, ends: Spots, centre: complex, reach: float) -> Flags:
    way, offset = ends - starts, centre - starts
    share = ((offset * way.conjugate()).real / (np.abs(way) ** 2 + EPSILON**2)).clip(0, 1)
    enters: Flags = (np.abs(offset) > reach + EPSILON) & (np.abs(offset - share * way) <= reach + 2 * EPSILON)
    return enters


def costs_of_dragging(arrays: ShipArrays, row: int, ends: Spots) -> Floats:
    """To a ship that goes straight to each of these."""
    ship, costs = arrays.ships[row], np.zeros(len(ends))
    for trap in traps_for(arrays.state, ship):
        ring = complex(*trap.token.at), trap.kind.within + ship.radius
        costs += _enters(arrays.at[row : row + 1], ends, *ring) * cost_of_trap(arrays, trap)
    return costs


def trap_costs(arrays: ShipArrays, row: int, moves: CandidateMoves) -> Floats:
    """For the ship and any friends that it would tow."""
    state, costs = arrays.state, np.zeros(len(moves.ends))
    ship = arrays.ships[row]
    for member in state.group_of(ship):
        shift = 0 if member is ship else complex(*member.at) - moves.ends[0]
        bends, ends = moves.bends + shift, moves.ends + shift
        for trap in traps_for(state, member):
            ring = complex(*trap.token.at), trap.kind.within + member.radius
            enters = _enters(ends[:1], bends, *ring) | _enters(bends, ends, *ring)
            if ship.carrier:  # it starts beside its carrier, and so perhaps outside a ring that that is in
                enters |= np.abs(ends - ring[0]) <= ring[1]
            costs += enters * cost_of_trap(arrays, trap) * (_DREAD if member.side == ship.side else -1)
    costs[0] = 0
    return costs
