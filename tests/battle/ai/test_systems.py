"""The computer uses systems, and plays round them."""

from collections import Counter

import pytest

from game.battle.model import events as ev
from tests.battle.ai.playing import Ones, orders, turn
from tests.battle.positions import disc, invented, position, ship
from tests.battle.recipes import faction_of, navy, recipe

pytestmark = [
    pytest.mark.parametrize("order", ["whole_fleets", "alternating"]),
    pytest.mark.parametrize("level", ["captain", "admiral"]),
]
SLOW = {"kind": "modifier", "stat": "move", "amount": -100}


def played(order, level, *ships, ours=None, theirs=None, **keys):
    keys = {"victory": {"rounds": 6}, "options": {"order_of_play": order}} | keys
    battle = position(*ships, factions=(ours or "none", theirs or "none"), **keys)
    return battle, turn(battle, level, Ones())


def shots(commands):
    return [each.target for each in orders(commands, "fire")]


def test_it_takes_its_second_shot(order, level):
    ships = ship("a", 1, "d10", (10, 10)), ship("b", 2, "d4", (16, 10))
    assert shots(played(order, level, *ships, ours=faction_of("second"))[1]) == ["b", "b"]


@pytest.mark.parametrize("system", ["broadsides", "minimum"])
def test_it_brings_its_guns_to_bear(order, level, system):
    ships = ship("a", 1, "d10", (10, 10)), ship("b", 2, "d4", (15, 10))
    assert shots(played(order, level, *ships, ours=faction_of(system))[1]) == ["b"]


def test_it_closes_on_a_cloak(order, level):
    ships = ship("a", 1, "d10", (10, 10)), ship("b", 2, "d4", (18, 10))
    assert shots(played(order, level, *ships, theirs=faction_of("cloak"))[1]) == ["b"]


def test_it_leaves_a_shield_that_would_be_back_in_time(order, level):
    ships = (
        ship("a", 1, "d10", (10, 10)),
        ship("b", 2, "design=shields", (15, 10)),
        ship("c", 2, "d4", (15, 13)),
    )
    assert shots(played(order, level, *ships, theirs=navy("x", (8, "shields")))[1]) == ["c"]


def test_it_strips_a_shield_when_more_guns_can_follow(order, level):
    gunners = [ship(f"a{y}", 1, "d10", (10, y)) for y in (7, 10, 13, 16)]
    ships = *gunners, ship("b", 2, "d10", (16, 10), counters={"Shields": 1}), ship("c", 2, "d4", (16, 14))
    assert shots(played(order, level, *ships, theirs=faction_of("shields"))[1])[0] == "b"


@pytest.mark.parametrize(("shells", "now", "fires"), [(1, 1, False), (1, 6, True), (3, 4, True)])
def test_it_keeps_its_last_shell_from_a_poor_shot_until_the_end(order, level, shells, now, fires):
    ships = [ship("a", 1, "d8", (10, 10), counters={"Shells": shells}), ship("b", 2, "d8", (17, 10))]
    ours, dust = faction_of("ammunition", more=[SLOW]), [disc("cover", (15, 10), 1)]
    assert bool(shots(played(order, level, *ships, ours=ours, terrain=dust, round=now)[1])) == fires


def test_it_splashes_enemies_and_not_friends(order, level):
    enemies = [
        ship(key, 2, "d6", at)
        for key, at in {"b": (15, 6), "c": (17, 10), "d": (19, 10), "e": (15, 14)}.items()
    ]
    ships = ship("a", 1, "d10", (10, 10)), ship("f", 1, "d10", (15, 16), done=["moved", "attacked"]), *enemies
    ours = faction_of("bursting", more=[SLOW])
    _, commands = played(
        order, level, *ships, ours=ours, **({"active": "a"} if order == "alternating" else {})
    )
    assert shots(commands)[0] in "cd"


def test_it_goes_round_mines(order, level):
    ships = ship("a", 1, "d10 elite", (10, 18)), ship("b", 2, "d4", (24, 18))
    free, _ = played(order, level, *ships, theirs=faction_of("mines"))
    mine = {"name": "Mine", "player": 2, "at": free.state.ship("a").at}
    battle, commands = played(order, level, *ships, theirs=faction_of("mines"), tokens=[mine])
    assert orders(commands, "move")
    assert not any(isinstance(event, ev.TokenSprung) for event in battle.log)


def test_it_pulls_an_enemy_onto_a_mine(order, level):
    ships = ship("a", 1, "d8", (10, 10)), ship("b", 2, "d8", (18, 10)), ship("c", 2, "d8", (10, 17))
    ours = invented(*recipe("mines"), recipe("tractor")[0] | {"uses": "attack"}, SLOW)
    battle, _ = played(
        order, level, *ships, ours=ours, tokens=[{"name": "Mine", "player": 1, "at": (14, 10)}]
    )
    assert battle.state.ship("b").where == "destroyed"


def test_it_moves_and_turns_to_use_a_beam(order, level):
    ships = ship("a", 1, "d8", (10, 10), heading=180), ship("b", 2, "d20", (19, 10))
    beam = {"kind": "beam", "within": 4, "damage": 1, "when": {"arc": "stern"}}
    battle, _ = played(order, level, *ships, ours=invented(beam))
    assert battle.state.ship("b").where == "destroyed"


def test_it_turns_its_back_to_drop_a_mine_in_the_way(order, level):
    enemies = [ship(f"b{y}", 2, "d10", (15, y)) for y in (7, 10, 13)]
    ours = faction_of("mines", more=[SLOW | {"amount": -5}])
    battle, _ = played(order, level, ship("a", 1, "d8", (10, 10), heading=0), *enemies, ours=ours)
    layer = battle.state.ship("a")
    assert [token.at[0] > layer.at[0] for token in battle.state.progress.tokens.values()] == [True]


@pytest.mark.parametrize(("cloak", "fires"), [(1, False), (0, True)])
def test_it_keeps_its_cloak_rather_than_take_a_poor_shot(order, level, cloak, fires):
    ships = ship("a", 1, "d6", (10, 10), counters={"Cloak": cloak}), ship("b", 2, "d10 elite", (19, 10))
    rooted = SLOW | {"aura": {"ships": "enemies", "within": 40}}
    assert (
        bool(shots(played(order, level, *ships, ours=faction_of("cloak", more=[SLOW, rooted]))[1])) == fires
    )


def test_it_pulls_an_enemy_into_range(order, level):
    ships = ship("a", 1, "d6", (10, 10)), ship("b", 2, "d8", (22, 10))
    ours = invented(recipe("tractor")[0] | {"within": 14}, SLOW)
    _, commands = played(order, level, *ships, ours=ours)
    assert [each.do for each in commands if each.do in ("beam", "fire")] == ["beam", "fire"]


@pytest.mark.parametrize(("x", "laid"), [(14, 1), (46, 0)])
def test_it_lays_mines_only_where_an_enemy_may_come(order, level, x, laid):
    enemies = [ship(f"b{y}", 2, "d10", (x, y)) for y in (7, 10, 13)]
    _, commands = played(
        order, level, ship("a", 1, "d8", (10, 10)), *enemies, ours=faction_of("mines", more=[SLOW])
    )
    assert Counter(each.do for each in commands)["lay"] == laid
