"""Small positions with a Clash's options, in which the right thing to do is plain."""

import math

import pytest

from game.battle.ai.players import make_player
from game.battle.model.commands import End, Pass, Ram
from game.battle.preview.facing import arc_effects, astern
from game.battle.rules import legality
from tests.battle.ai.playing import Ones, orders, turn
from tests.battle.positions import command, position, ship

OPTIONS = {"order_of_play": "alternating", "stern_shots": True}


def clash(*ships, **more):
    return position(*ships, options=OPTIONS, victory={"rounds": 5}, **more)


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_plans_afresh_when_the_referee_removes_a_boarder_that_has_just_attached(level):
    battle = clash(
        ship("a", 1, "d12 boarding", (10, 18)),
        ship("b", 1, "d6", (2, 2)),
        ship("x", 2, "d8 elite hardpoints=2", (13, 18), heading=180),
    )
    player = make_player(level, 0)
    while (order := player.choose(battle.state)).do != "attach":
        assert not isinstance(order, End)
        battle.send(order, Ones())
    battle.send(order)
    battle.send(command("referee_remove", "a"))
    assert player.choose(battle.state) == End()


def test_goes_round_for_a_stern_shot():
    battle = clash(ship("a", 1, "d8", (20, 14)), ship("x", 2, "d8", (20, 18), done=["activated"]))
    state, player = battle.state, make_player("captain", 0)
    assert not arc_effects(state, state.ship("a"), state.ship("x"))
    while (order := player.choose(battle.state)).do == "move":
        battle.send(order)
    assert order == command("fire", "a", "x")
    assert arc_effects(battle.state, battle.state.ship("a"), battle.state.ship("x"))


def test_turns_its_stern_from_a_gun():
    battle = clash(ship("a", 1, "d10", (20, 18), heading=180), ship("x", 2, "d12", (26, 18), heading=180))

    def is_exposed():
        return bool(astern(battle.state, battle.state.ship("a"), [battle.state.ship("x")]))

    assert is_exposed()
    turn(battle, dice=Ones())
    assert not is_exposed()


def test_faces_a_rammer_at_its_target():
    battle = clash(ship("a", 1, "d8 ram", (10, 18), heading=180), ship("x", 2, "d12", (26, 18), heading=180))
    turn(battle, dice=Ones())
    battle.send(End())
    if battle.state.progress.to_act == 2:
        battle.send(End())
    assert legality.is_legal(battle.state, Ram(ship="a", target="x"))


def test_passes_when_it_has_nothing_to_attack():
    battle = clash(ship("a", 1, "d8", (5, 18)), ship("x", 2, "d8", (40, 14)), ship("y", 2, "d8", (40, 22)))
    assert make_player("captain", 0).choose(battle.state) == Pass()


def test_does_not_pass_up_a_shot():
    battle = clash(ship("a", 1, "d8", (35, 18)), ship("x", 2, "d8", (40, 14)), ship("y", 2, "d8", (40, 22)))
    assert orders(turn(battle, dice=Ones()), "fire")


@pytest.mark.parametrize("listed", [1, -1])
def test_first_activates_the_ship_whose_attack_would_be_lost(listed):
    """The two have the same shot, but only one's target has yet to act."""
    mine = [ship("safe", 1, "d8", (5, 4)), ship("threatened", 1, "d8", (38, 32))][::listed]
    battle = clash(
        *mine,
        ship("x", 2, "d10", (10, 4), heading=180, done=["activated"]),
        ship("y", 2, "d10", (43, 32), heading=180),
    )
    assert [order.ship for order in orders(turn(battle, dice=Ones()), "fire")] == ["threatened"]


@pytest.mark.parametrize("level", ["captain", "admiral"])
def test_a_titan_sets_out_for_a_beacon_that_is_three_moves_away(level):
    battle = position(
        ship("a", 1, "d20 elite", (4, 18)),
        ship("x", 2, "d10 elite", (28, 18), heading=180),
        options=OPTIONS,
        table={"zones": [{"name": "Beacon", "shape": {"form": "circle", "centre": [17, 18], "radius": 2.5}}]},
        victory={"rounds": 5, "objectives": [{"kind": "hold", "points": 10, "count": "dice"}]},
    )
    turn(battle, level, dice=Ones())
    assert battle.state.ship("a").at[0] > 5


def test_a_ship_that_needs_a_friend_near_attacks_from_beside_one():
    """Its friend has had its activation, and so will not come along."""
    battle = clash(
        ship("a", 1, "d8", (14, 13)),
        ship("b", 1, "d8", (18, 18), done=["activated"]),
        ship("x", 2, "d8", (27, 17), heading=180),
        factions=["asenite", "none"],
    )
    assert orders(turn(battle, dice=Ones()), "fire")
    a, b = battle.state.ship("a"), battle.state.ship("b")
    assert math.dist(a.at, b.at) - a.radius - b.radius <= 2
