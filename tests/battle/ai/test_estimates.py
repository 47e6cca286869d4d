"""The bulk estimates agree with the rules."""

import numpy as np
import pytest

from game.battle.ai.array_types import smallest
from game.battle.ai.player import finished
from game.battle.ai.terrain_grid import SOLID, TerrainGrid, depth_in
from game.battle.geometry.board import Board
from game.battle.geometry.depths import depths


def scattered(table, count):
    random = np.random.default_rng(0)
    return random.uniform(0, table.width, count) + 1j * random.uniform(0, table.height, count)


def test_depths_are_those_of_the_shapes(library):
    table = library.table("keel-yards")
    spots = scattered(table, 200)
    for shape in (each.shape for each in (*table.terrain, *table.zones)):
        assert depth_in(shape, spots) == pytest.approx([shape.depth((at.real, at.imag)) for at in spots])


def test_berths_are_judged_as_a_single_point_is(library):
    table = library.table("widows-crossing")
    spots, solid = scattered(table, 300), Board(table).solid
    points = [(at.real, at.imag) for at in spots]
    for shape in (each.shape for each in (*table.terrain, *table.deployments)):
        assert depths(shape, spots.real, spots.imag) == pytest.approx(
            list(map(shape.depth, points)), abs=1e-12
        )
    clearances = solid.clearances(spots.real, spots.imag, np.full(len(spots), 2.0))
    assert min(clearances) < 2
    assert clearances.tolist() == [solid.clearance(point, 2) for point in points]


@pytest.mark.parametrize("size", [5, 40, 1000])
def test_the_smallest_are_in_order_and_the_first_of_a_tie_wins(size):
    values = np.random.default_rng(0).integers(0, 50, size).astype(float)
    assert smallest(values, 8).tolist() == sorted(range(size), key=values.__getitem__)[:8]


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
