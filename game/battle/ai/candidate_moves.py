"""The moves that a ship considers."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.battle.ai.array_types import Spots, ring
from game.battle.ai.difficulty import Difficulty
from game.battle.ai.terrain_grid import TerrainGrid

_JUST_SHORT = 0.999
_SOUNDINGS = np.linspace(0.2, 1, 5).astype(complex)[:, None]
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
def _pattern(rings: tuple[int, ...], doglegs: tuple[int, ...]) -> tuple[Spots, Spots]:
    """Bends and ends, for a move of 1 from the origin."""
    ends = np.concatenate(
        [ring(count, index / 2) * index / len(rings) for index, count in enumerate(rings, 1)]
    )
    all_bends, all_ends = [ends / 2], [ends]
    for count, (share, degrees) in zip(doglegs, _DOGLEGS, strict=False):
        for turn in (degrees, -degrees):
            all_bends.append(ring(count) * share)
            all_ends.append(ring(count) * (share + (1 - share) * np.exp(1j * np.radians(turn))))
    return np.concatenate(all_bends), np.concatenate(all_ends)


def find_moves(
    grid: TerrainGrid,
    difficulty: Difficulty,
    start: complex,
    radius: float,
    pace: tuple[float, float],
    goals: Spots,
) -> CandidateMoves:
    """A spread of moves clear of terrain, and one towards each goal. `pace` is without and with a trade."""
    usual, stretched = (inches * _JUST_SHORT for inches in pace)
    bends, ends = _pattern(difficulty.rings, difficulty.doglegs)
    # Turned towards the middle, so that neither end of the table is favoured.
    inward = complex(*grid.table.centre) - start
    turn = inward / abs(inward) if inward else 1
    offsets = goals - start
    direct = offsets * np.minimum(1, usual / (np.abs(offsets) + 1e-9))
    traded = _ring(difficulty.rings[-1]) * (turn * stretched) if stretched > usual else offsets[:0]
    bends = np.concatenate([_START, bends * (turn * usual), direct / 2, traded / 2]) + start
    ends = np.concatenate([_START, ends * (turn * usual), direct, traded]) + start
    soundings = np.concatenate([start + (bends - start) * _SOUNDINGS, bends + (ends - bends) * _SOUNDINGS])
    room = grid.room(soundings)
    clear = (room.min(axis=0) >= radius) & (room[-1] >= radius + _SLACK_INCHES)
    clear[0] = True
    return CandidateMoves(bends[clear], ends[clear], int(np.count_nonzero(clear[: len(clear) - len(traded)])))
