"""The bulk estimates agree with the rules."""

from itertools import product

import numpy as np
import pytest

from game.battle.ai.odds_tables import OddsTables
from game.battle.ai.player import finished
from game.battle.ai.terrain_grid import SOLID, TerrainGrid, depth_in
from game.battle.geometry.board import Board
from game.core.odds import Pool, opposed

WAYS = {
    OddsTables.ONE: (1, "highest"),
    OddsTables.BEST_OF_TWO: (2, "highest"),
    OddsTables.SUM_OF_TWO: (2, "sum"),
}


def scattered(table, count):
    random = np.random.default_rng(0)
    return random.uniform(0, table.width, count) + 1j * random.uniform(0, table.height, count)


@pytest.mark.parametrize("edge", [-100, -2, 0, 1, 100])
def test_chances_are_the_exact_odds(edge):
    chances = OddsTables((4, 6, 20))
    for (mine, my_way), (theirs, their_way) in product(product((4, 6, 20), WAYS), repeat=2):
        odds = opposed(Pool(mine, *WAYS[my_way], edge), Pool(theirs, *WAYS[their_way]))
        chance = chances.win(chances.hand(mine, my_way), chances.hand(theirs, their_way), edge)
        assert chance == pytest.approx(float(odds.win))


def test_depths_are_those_of_the_shapes(library):
    table = library.table("keel-yards")
    spots = scattered(table, 200)
    for shape in (each.shape for each in (*table.terrain, *table.zones)):
        assert depth_in(shape, spots) == pytest.approx([shape.depth((at.real, at.imag)) for at in spots])


def test_sightlines_nearly_always_agree_with_the_rules(library):
    table = library.table("keel-yards")
    grid, board, agreements = TerrainGrid(table), Board(table), []
    finished(grid.draw())
    spots = scattered(table, 80)
    for start in spots:
        ends = spots[abs(spots - start) < 14]
        marks = grid.sightlines(start)[grid.sightline_index(ends - start, abs(ends - start))]
        agreements += [
            bool(mark & SOLID) == bool(board.solid.on_line((start.real, start.imag), (end.real, end.imag)))
            for end, mark in zip(ends, marks, strict=True)
        ]
    assert np.mean(agreements) > 0.95
