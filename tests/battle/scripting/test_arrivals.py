"""Reinforcements with no coordinates, the `reach` objective, and changing a map's own pieces."""

import math
from itertools import combinations

import pytest
from pydantic import ValidationError

from game.battle.model.commands import Move
from game.battle.rules.scoring import touches
from game.battle.text.victory_text import goal_lines
from game.core.errors import ContentError
from tests.battle.scripting.scripts import DUEL, scenario_of, started, trigger


def wave(way, count=3, spec="d8"):
    ships = ", ".join(f'{{ name = "N{number}", spec = "{spec}" }}' for number in range(count))
    return trigger(f'{{ kind = "arrive", player = 2, {way}, ships = [{ships}] }}')


def newcomers(battle):
    return [ship for ship in battle.state.ships if ship.name.startswith("N")]


def all_stand_legally(battle):
    state = battle.state
    return all(state.board.is_free(ship.at, ship.radius, [ship.id]) for ship in state.ships if ship.on_table)


@pytest.mark.parametrize(
    ("edge", "middle", "heading"),
    [("left", (0, 10), 0), ("Right", (30, 10), 180), ("top", (15, 0), 90), ("bottom", (15, 20), 270)],
)
def test_a_wave_lines_up_at_the_middle_of_its_edge_and_faces_in(library, edge, middle, heading):
    battle = started(library, DUEL + wave(f'edge = "{edge}"'))
    first, *_ = ships = newcomers(battle)
    assert math.dist(first.at, middle) == pytest.approx(first.radius)
    assert [battle.state.board.edge_room(ship.at) for ship in ships] == pytest.approx([first.radius] * 3)
    assert {ship.heading for ship in ships} == {heading}
    assert min(one.gap_to(other) for one, other in combinations(ships, 2)) >= 0.499


def test_a_wave_arrives_inside_its_zone(library):
    battle = started(
        library, DUEL.replace("[10, 10], radius = 1", "[22, 5], size = [8, 6]") + wave('zone = "Gate"')
    )
    assert [battle.setup.table.zones[0].shape.depth(ship.at) >= 0 for ship in newcomers(battle)] == [True] * 3


@pytest.mark.parametrize("way", ['edge = "left"', 'zone = "Gate"'])
def test_a_crowded_and_blocked_place_spills_over_in_the_same_way_every_time(library, way):
    rocks = '{ name = "A", look = "rock", at = [0, 10], radius = 3 }, '
    rocks += '{ name = "B", look = "rock", at = [10, 10], radius = 1.5 }'
    text = DUEL.replace("zones = [", f"terrain = [{rocks}], zones = [") + wave(way, 25)
    one, other = started(library, text, 1), started(library, text, 2)
    assert len(newcomers(one)) == 25
    assert all_stand_legally(one)
    assert [ship.at for ship in newcomers(one)] == [ship.at for ship in newcomers(other)]


def test_those_with_no_room_anywhere_stay_away(library):
    text = DUEL.replace("width = 30, height = 20", "width = 18, height = 14") + wave(
        'edge = "top"', 45, "d20"
    )
    battle = started(library, text)
    assert 5 < len(newcomers(battle)) < 45
    assert all_stand_legally(battle)


@pytest.mark.parametrize(
    ("way", "words"),
    [
        ('edge = "left", zone = "Gate"', "`edge` or `zone`, not both"),
        ('zone = "Gaet"', "unknown zone `Gaet`; did you mean `Gate`"),
    ],
)
def test_a_doubtful_place_is_refused(library, way, words):
    with pytest.raises((ValidationError, ContentError), match=words):
        started(library, DUEL + wave(way))


def reach(more=""):
    return f'{DUEL}[victory]\nobjectives = [{{ kind = "reach", player = 1, zone = "Gate"{more} }}]\n'


@pytest.mark.parametrize(("more", "wins"), [("", True), (', ship = "Ant"', True), (", count = 2", False)])
def test_touching_the_zone_wins_at_once(library, more, wins):
    battle = started(library, reach(more))
    assert battle.outcome is None
    battle.send(Move(ship="a0001", to=(9, 10)))
    assert touches(battle.state.ship("a0001"), battle.setup.table.zones[0])
    assert (battle.outcome and battle.outcome.text) == ("Ant reached Gate." if wins else None)


def test_objectives_name_their_zones(library):
    text = reach().replace("zones = [", 'zones = [{ name = "Well", at = [20, 3], radius = 1 }, ')
    holds = "".join(f'{{ kind = "hold", zones = {zones} }}, ' for zones in ([], ["Gate"], ["Gate", "Well"]))
    assert goal_lines(started(library, text.replace("objectives = [", f"objectives = [{holds}")).setup)[
        :4
    ] == [
        "From round 1, each beacon where you have the most ships scores 10 as your turn starts.",
        "From round 1, Gate, if you have the most ships there, scores 10 as your turn starts.",
        "From round 1, each of Gate and Well where you have the most ships scores 10 as your turn starts.",
        "Player 1 wins by flying 1 ship to Gate.",
    ]


def test_a_table_leaves_off_the_maps_pieces_by_name_and_takes_outlines(library):
    own = library.table(key := library.scenario("skirmish").map)
    text = f"""name = "T"\nmap = "{key}"\nseats = [{{ faction = "kyklos" }}, {{ faction = "krybix" }}]
[table]\nwithout_terrain = ["{own.terrain[0].name}"]\nwithout_zones = ["{own.zones[0].name}"]
zones = [{{ name = "Wedge", at = [20, 10], outline = [[0, 0], [4, 0], [0, 3]] }}]\n"""
    table = started(library, text).setup.table
    assert table.terrain == tuple(each for each in own.terrain if each.name != own.terrain[0].name)
    assert table.zones[:-1] == own.zones[1:]
    assert table.zones[-1].shape.outline == ((20, 10), (24, 10), (20, 13))
    with pytest.raises(ContentError, match=r"table\.without_zones: the map has no `Nowhere`"):
        started(library, text.replace('without_zones = ["', 'without_zones = ["Nowhere", "'))
    with pytest.raises(ValidationError, match="must not cross itself"):
        scenario_of(text.replace("[0, 3]]", "[0, 3], [5, 3]]"))
