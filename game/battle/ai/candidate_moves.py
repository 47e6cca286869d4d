"""The moves that a ship considers."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import Spots, least, ring
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.terrain_grid import TerrainGrid

_JUST_SHORT = 0.999
_SOUNDINGS = np.linspace(0.2, 1, 5).astype(complex)[:, None]
"""Where each leg of a move is tried for room."""
_STRAIGHT = np.concatenate([_SOUNDINGS / 2, (1 + _SOUNDINGS) / 2])
_DOGLEGS = ((0.35, 80), (0.5, 45))
"""The share of the move before the bend, and the turn in degrees."""
_SLACK_INCHES = 0.1
_START = np.zeros(1, complex)
_ring = cache(ring)


class CandidateMoves(NamedTuple):
    """Each is two legs, most often in line. The first stays put."""

    bends: Spots
    ends: Spots
    usual: int
    """The moves from here on are too long without a trade."""


def among(spots: Spots) -> CandidateMoves:
    """For a ship that is set down rather than flown."""
    return CandidateMoves(spots, spots, len(spots))


def staying(at: complex) -> CandidateMoves:
    return among(np.array([at]))


@cache
def _pattern(rings: tuple[int, ...], doglegs: tuple[int, ...]) -> Spots:
    """The soundings along each move of 1 from the origin. The first stays put."""
    ends = np.concatenate(
        [ring(count, index / 2) * index / len(rings) for index, count in enumerate(rings, 1)]
    )
    all_bends, all_ends = [_START, ends / 2], [_START, ends]
    for count, (share, degrees) in zip(doglegs, _DOGLEGS, strict=False):
        for turn in (degrees, -degrees):
            all_bends.append(ring(count) * share)
            all_ends.append(ring(count) * (share + (1 - share) * np.exp(1j * np.radians(turn))))
    bends, ends = np.concatenate(all_bends), np.concatenate(all_ends)
    return np.concatenate([bends * _SOUNDINGS, bends + (ends - bends) * _SOUNDINGS])


def find_moves(
    grid: TerrainGrid,
    difficulty: Difficulty,
    start: complex,
    radius: float,
    pace: tuple[float, float],
    goals: Spots,
) -> CandidateMoves:
    """A spread of moves clear of terrain, and one towards each goal. `pace` is without and with a trade."""
    usual, stretched = pace[0] * _JUST_SHORT, pace[1] * _JUST_SHORT
    # Turned towards the middle, so that neither end of the table is favoured.
    inward = complex(*grid.table.centre) - start
    turn = inward / abs(inward) if inward else 1
    offsets = goals - start
    straight = offsets * np.minimum(1, usual / (np.abs(offsets) + 1e-9))
    traded = difficulty.rings[-1] if stretched > usual else 0
    if traded:
        straight = np.concatenate([straight, _ring(traded) * (turn * stretched)])
    spread = _pattern(difficulty.rings, difficulty.doglegs) * (turn * usual)
    soundings = np.concatenate([spread, _STRAIGHT * straight], axis=1) + start
    room = grid.room(soundings)
    clear = (least(room) >= radius) & (room[-1] >= radius + _SLACK_INCHES)
    clear[0] = True
    bends, ends = soundings[len(_SOUNDINGS) - 1][clear], soundings[-1][clear]
    return CandidateMoves(bends, ends, len(ends) - (int(np.count_nonzero(clear[-traded:])) if traded else 0))
