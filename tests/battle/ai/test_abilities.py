"""The computer changes its play for effects."""

import pytest

from game.battle.rules.abilities import auras_over
from game.library.library import Library
from tests.battle.ai.playing import AttackerWins, Ones, drafted, orders, played, turn
from tests.battle.example_factions import EXAMPLE_PACK, modifier, trigger
from tests.battle.positions import disc, invented, position, ship

PACK = Library([EXAMPLE_PACK])
ORRERY, CHOIR, CINDERSEED = map(PACK.faction, ("orrery", "choir", "cinderseed"))
SLOW = pytest.mark.thorough


def after(ships, *factions, dice=None, **more):
    battle = position(*ships, factions=factions, **more)
    commands = turn(battle, dice=dice or Ones())
    return battle.state, commands


def gap(state, one, other):
    return state.ship(one).gap_to(state.ship(other))


def target(commands):
    return orders(commands, "fire")[0].target


def test_it_holds_still_for_a_bonus():
    """Without it, the shot at the dearer ship is worth the move."""
    ships = [
        ship("a", 1, "d8", (10, 18)),
        ship("near", 2, "d8", (18, 18)),
        ship("far", 2, "d6 boarding", (10, 31)),
    ]
    assert target(after(ships, "none", "none")[1]) == "far"
    _, commands = after(ships, invented(modifier("roll", 4, role="attack", moved=False)), "none")
    assert (commands[0].do, commands[0].target) == ("fire", "near")


def test_the_synod_reckons_on_its_long_shot():
    ships = [
        ship("a", 1, "d6", (10, 18)),
        ship("close", 2, "d6 boarding", (13, 18)),
        ship("far", 2, "d6 boarding", (10, 25)),
    ]
    assert target(after(ships, "none", "none")[1]) == "close"
    assert target(after(ships, ORRERY, "none")[1]) == "far"


def test_it_avoids_the_target_that_rerolls():
    ships = [ship("a", 1, "d6", (10, 18)), ship("b", 2, "d6", (15, 16)), ship("c", 3, "d6", (15, 20))]
    assert target(after(ships, "none", ORRERY, "none", teams=(1, 2, 2))[1]) == "c"
    assert target(after(ships, "none", "none", ORRERY, teams=(1, 2, 2))[1]) == "b"


DUEL = [ship("a", 1, "d10 elite", (10, 18)), ship("b", 2, "d10 elite", (19, 18))]


def test_the_choir_closes_to_sing():
    assert gap(after(DUEL, "none", "none")[0], "a", "b") > 4
    state, commands = after(DUEL, CHOIR, "none")
    assert gap(state, "a", "b") <= 4
    assert [command.do for command in commands[:2]] == ["move", "fire"]


def test_it_leaves_the_dirge_before_it_fires():
    ships = [DUEL[0], ship("b", 2, "d10 elite", (15, 18))]
    assert after(ships, "none", "none")[1][0].do == "fire"
    state, commands = after(ships, "none", CHOIR)
    assert [command.do for command in commands[:2]] == ["move", "fire"]
    assert not auras_over(state, state.ship("a"))


def test_the_choirs_small_ships_take_shelter():
    ships = [*DUEL, ship("c", 1, "d4 elite", (20, 26))]
    assert gap(after(ships, "none", "none")[0], "a", "c") > 2
    assert gap(after(ships, CHOIR, "none")[0], "a", "c") <= 2


def test_it_shoots_at_the_ship_with_no_save():
    ships = [
        ship("a", 1, "d6", (10, 18)),
        ship("b", 2, "d4", (16, 18)),
        ship("c", 2, "d4", (10, 25)),
        ship("singer", 2, "d20 elite hardpoints=9", (19.5, 18)),
    ]
    assert target(after(ships, "none", "none")[1]) == "b"
    assert target(after(ships, "none", CHOIR)[1]) == "c"


def test_it_backs_out_of_a_blast_before_it_fires():
    ships = [ship("a", 1, "d12", (10, 18)), ship("b", 2, "d10", (13, 18))]
    assert after(ships, "none", "none")[1][0].do == "fire"
    state, _ = after(ships, "none", CINDERSEED, dice=AttackerWins())
    assert (state.ship("a").where, state.ship("b").where) == ("table", "destroyed")


def test_it_sets_off_a_bomb_among_the_enemy():
    ships = [
        ship("a", 1, "d12", (10, 18)),
        ship("alone", 2, "d10", (10, 25)),
        ship("crowded", 2, "d10", (19, 18)),
        ship("dear", 2, "d20", (23, 18)),
    ]
    assert target(after(ships, "none", "none")[1]) == "alone"
    assert target(after(ships, "none", CINDERSEED)[1]) == "crowded"


def test_the_drift_parks_a_bomb_among_the_enemy():
    ships = [ship("a", 1, "d10", (12, 18)), ship("b", 2, "d12", (20, 16.5)), ship("c", 2, "d12", (20, 19.5))]
    assert gap(after(ships, "none", "none")[0], "a", "b") > 3
    state, _ = after(ships, CINDERSEED, "none")
    assert max(gap(state, "a", "b"), gap(state, "a", "c")) <= 3


def test_it_makes_for_the_cover_that_its_ability_wants():
    lurkers, dust = invented(modifier("roll", 2, touching_cover=True)), [disc("cover", (15, 21), 0.5)]
    for faction, touches in (("none", False), (lurkers, True)):
        state, _ = after(DUEL, faction, "none", terrain=dust)
        assert bool(state.board.cover.touching(state.ship("a").at, state.ship("a").radius)) == touches


def test_it_rests_a_ship_that_mends_only_at_rest():
    ships = [ship("a", 1, "d10 elite", (5, 18), damage=1), ship("b", 2, "d4", (45, 18))]
    state, _ = after(ships, invented(trigger("repair", when={"moved": False})), "none")
    assert state.ship("a").hull == 2


@SLOW
@pytest.mark.parametrize("level", ["greedy", "cadet", "captain", "admiral"])
@pytest.mark.parametrize("factions", ["orrery choir", "choir cinderseed", "cinderseed rowanian"])
def test_every_level_plays_the_example_pack_to_the_end(level, factions):
    assert played(drafted(PACK, *factions.split(), points=120), [level, "captain"], 1).outcome
