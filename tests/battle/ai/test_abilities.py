"""The computer reads effects as the rules do, and changes its play for them."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from game.battle.ai.difficulty import CAPTAIN
from game.battle.ai.new_plan import empty_plan
from game.battle.ai.player import finished
from game.battle.model.apply import apply
from game.battle.model.events import Moved
from game.battle.rules.abilities import auras_over, chance_of, range_of
from game.battle.rules.contest import contest
from game.library.library import Library
from tests.battle.ai.playing import AttackerWins, Ones, drafted, orders, played, turn
from tests.battle.example_factions import EXAMPLE_PACK, MOTLEY, RAGGED, modifier, trigger
from tests.battle.positions import disc, invented, position, ship

PACK = Library([EXAMPLE_PACK])
ORRERY, CHOIR, CINDERSEED = map(PACK.faction, ("orrery", "choir", "cinderseed"))
SPECS = ("d4", "d6 elite ram", "d8 elite", "d10 elite hardpoints=1", "d6")
SLOW = pytest.mark.thorough


def by_the_rules(state, kind, attacker, defender):
    rolled = contest(state, kind, attacker, defender)
    unsaved, odds = 1 - chance_of(rolled.defence.save), rolled.odds
    if kind == "fire":
        return odds.win * unsaved, chance_of(rolled.extra) * unsaved, 0
    recoil = odds.lose * (1 - chance_of(rolled.attack.save))
    return (1 - odds.tie) * unsaved, chance_of(rolled.extra) * unsaved, recoil


def agrees(strike, index, expected):
    found = [np.broadcast_to(part, (5, 2))[index] for part in strike]
    return found == pytest.approx(list(map(float, expected)))


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=SLOW) for seed in range(2, 40))])
def test_its_chances_are_the_rules_chances(seed):
    random = Random(seed)
    *places, vacant = random.sample(list(product((10, 12.5, 15, 17.5), repeat=2)), 11)
    ships = [
        ship(f"s{number}", 1 + number // 5, spec, at, damage=random.randint(0, "elite" in spec))
        for number, (spec, at) in enumerate(zip(SPECS * 2, places, strict=True))
    ]
    factions = (MOTLEY, RAGGED) if seed % 2 else (RAGGED, MOTLEY)
    state = position(*ships, factions=factions, round=random.randint(1, 3)).state
    arrays, enemies = finished(empty_plan(state, CAPTAIN, np.random.default_rng(0))).arrays, np.arange(5, 10)
    for row, mine in enumerate(state.ships[:5]):
        seen, moved = arrays.situation(row, np.array([complex(*mine.at), complex(*vacant)])), state.copy()
        apply(moved, Moved(ship=mine.id, path=(mine.at, vacant), heading=0))
        for spot, then in enumerate((state, moved)):
            me = then.ship(mine.id)
            assert me.hull_class.range + seen["range"][spot] == range_of(then, me)
            for index, enemy in enumerate(then.ships[5:]):
                fresh = replace(me, deeds=frozenset())
                assert agrees(
                    seen.attack("fire", enemies), (index, spot), by_the_rules(then, "fire", me, enemy)
                )
                assert agrees(
                    seen.attack("ram", enemies), (index, spot), by_the_rules(then, "ram", fresh, enemy)
                )
                assert agrees(
                    seen.defence("ram", enemies), (index, spot), by_the_rules(then, "ram", enemy, me)
                )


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
