"""Setting a fleet out: automatically, so that it surely fits, and then each ship to a better place."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.battle.ai.array_types import Floats, Spots, point_of
from game.battle.ai.candidate_moves import among
from game.battle.ai.terrain_grid import depth_in
from game.battle.ai.turn_plan import TurnPlan
from game.battle.content.table import Table
from game.battle.model.commands import AutoPlace, Command, End, Place
from game.battle.rules import legality
from game.battle.rules.deployment import zones_of

_MOST_REARRANGED = 40
"""A larger fleet keeps its automatic formation."""
_SPOTS_A_ZONE = 200


@lru_cache(maxsize=16)
def _berths(table: Table, player: int) -> tuple[Spots, Floats]:
    """Spots in the player's zones, and how deep inside each is."""
    spots, depths = [], []
    for zone in zones_of(table, player):
        left, top, right, bottom = zone.bounds
        step = math.sqrt((right - left) * (bottom - top) / _SPOTS_A_ZONE)
        xs = np.linspace(left + 0.55, right - 0.55, max(1, round((right - left) / step)))
        ys = np.linspace(top + 0.55, bottom - 0.55, max(1, round((bottom - top) / step)))
        spots.append((xs + 1j * ys[:, None]).ravel())
        depths.append(depth_in(zone, spots[-1]))
    return np.concatenate(spots), np.concatenate(depths)


def deploy(plan: TurnPlan) -> Iterator[Command | None]:
    """Ships that somebody else has placed are left alone."""
    arrays = plan.arrays
    player = arrays.state.progress.to_act
    waiting = [ship for ship in arrays.state.ships_of(player) if ship.where == "reserve"]
    if waiting:
        yield AutoPlace()
    if 0 < len(waiting) <= _MOST_REARRANGED:
        spots, depths = _berths(arrays.grid.table, player)
        room = np.minimum(depths, arrays.grid.room(spots))
        for ship in sorted(waiting, key=lambda ship: -ship.spec.die):
            row = arrays.row[ship.id]
            options = plan.options(row, among(np.append(arrays.at[row], spots[room >= ship.radius])))
            intent = plan.choose(options, may_attack=False)
            place = Place(ship=ship.id, at=point_of(intent.at))
            if intent.spot == 0 or legality.is_legal(arrays.state, place):
                plan.adopt(row, intent)
                yield place if intent.spot else None
    yield End()
