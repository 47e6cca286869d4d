from collections import Counter
from itertools import combinations

import pytest

from game.campaign.content.generator import generate
from game.campaign.content.sector import lanes_from


def crosses(one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return side(*one, other[0]) * side(*one, other[1]) < 0 and side(*other, one[0]) * side(*other, one[1]) < 0


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(each, marks=pytest.mark.thorough) for each in range(1, 8))]
)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sector_is_whole_flat_and_gives_everyone_the_same_start(library, players, seed):
    campaign = library.campaign("frontier")
    sector = generate(campaign, players, seed)
    systems = sector.systems.values()
    assert 12 <= len(systems) <= 18 and len({each.name for each in systems}) == len(systems)
    assert len(lanes_from(sector.neighbours, sector.homes[:1])) == len(systems)
    lanes = [[sector.systems[end].at for end in lane] for lane in sector.lanes]
    assert not any(crosses(*pair) for pair in combinations(lanes, 2))
    assert {each.kind for each in systems} == set(campaign.systems)
    starts = [
        Counter(each.kind for each in systems if each.first_holder == player + 1) for player in range(players)
    ]
    assert all(each == starts[0] for each in starts)
    for player, home in enumerate(sector.homes, 1):
        held = {each.id for each in systems if each.first_holder == player}
        assert held <= {home, *sector.neighbours[home]}
        assert len({there for here in held for there in sector.neighbours[here]} - held) >= 2
        assert not set(sector.neighbours[home]) & set(sector.homes)
    for table in (each.table for each in systems):
        assert table.terrain
        for piece in (each for each in table.terrain if each.effect == "solid"):
            assert all(-area.shape.depth(piece.shape.centre) >= piece.shape.radius for area in table.zones)


def test_the_seed_alone_decides_the_sector(library):
    first, again, other = (generate(library.campaign("frontier"), 2, seed) for seed in (1, 1, 2))
    assert first == again and first.lanes != other.lanes
