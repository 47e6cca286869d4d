"""The bulk estimates agree with the rules."""

import numpy as np
import pytest

from game.battle.ai.player import finished
from game.battle.ai.terrain_grid import SOLID, TerrainGrid, depth_in
from game.battle.geometry.board import Board


def scattered(table, count):
    random = np.random.default_rng(0)
    return random.uniform(0, table.width, count) + 1j * random.uniform(0, table.height, count)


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
