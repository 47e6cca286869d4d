import math

import pytest

from game.battle.model import events as ev
from game.battle.model.apply import replayed
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.rules import legality
from game.battle.statistics import side_totals
from tests.battle.positions import command, disc, linked, play, polygon, position, ship
from tests.battle.random_games import check_refusal, story

LOCK = disc("solid", (20, 10), 2)
FAR_ENEMY = ship("z", 2, "d6", (45, 33))
ENTER, DONE = command("enter", "a", structure="Disc"), command("emerge", ending="done")


def at_the_lock(*others, effects=(), visitor="d6 elite", terrain=(LOCK,), **link):
    battle = position(ship("a", 1, visitor, (15, 10)), FAR_ENEMY, *others, terrain=terrain)
    return linked(battle, *effects, **link)


def hulls_after(effect, *others, **more):
    battle = at_the_lock(*others, effects=[effect], **more)
    play(battle, ENTER)
    play(battle, DONE)
    return {each.id: each.hull for each in battle.state.ships if each.id != "z"}


def reason_against(battle, order):
    with pytest.raises(IllegalCommandError) as refused:
        battle.send(order)
    return refused.value.reason


def test_a_ship_with_no_boarding_party_attaches_at_the_nearest_spot_and_its_turn_is_over():
    battle = at_the_lock(ship("b", 2, "d6", (15, 14)))
    play(battle, ENTER)
    play(battle, DONE)
    assert battle.state.ship("a").at == pytest.approx((17.5, 10))
    assert reason_against(battle, command("fire", "a", "b")) == Reason.SPENT
    assert reason_against(battle, command("move", "a", to=(16, 10))) == Reason.SPENT


@pytest.mark.parametrize("piece", [LOCK, polygon("solid", [(18, 5), (25, 5), (25, 15), (18, 15)])])
def test_the_reach_is_three_inches_from_edge_to_edge(piece):
    battle, enter = at_the_lock(terrain=[piece]), command("enter", "a", structure=piece["name"])
    battle.send(command("referee_move", "a", to=(14.49, 10)))
    assert reason_against(battle, enter) == Reason.TOO_FAR
    battle.send(command("move", "a", to=(14.5, 10)))
    assert play(battle, enter)[0].at == pytest.approx((17.5, 10))


def test_a_taken_spot_is_passed_over_for_the_one_beside_it():
    battle = at_the_lock(ship("b", 2, "d6", (17.5, 10)))
    (opened,) = play(battle, ENTER)
    assert (math.dist(opened.at, (20, 10)), math.dist(opened.at, (17.5, 10))) == pytest.approx((2.5, 1))


def test_what_stops_a_ship_attaching():
    wall = polygon("solid", [(16, 2), (16.5, 2), (16.5, 18), (16, 18)])
    assert reason_against(at_the_lock(terrain=[LOCK, wall]), ENTER) == Reason.NO_ROOM
    assert reason_against(at_the_lock(smallest_die="d8"), ENTER) == Reason.NOT_EQUIPPED
    assert reason_against(at_the_lock(), command("enter", "a", structure="Moon")) == Reason.BAD_TARGET
    assert reason_against(at_the_lock(), command("enter", "z", structure="Disc")) == Reason.NOT_YOURS
    assert (
        reason_against(at_the_lock(ship("b", 2, "d6 boarding", (14, 10), attached_to="a")), ENTER)
        == Reason.ATTACHED
    )
    battle = at_the_lock(ship("b", 2, "d6", (15, 14)))
    play(battle, command("fire", "a", "b"), 1, 1, 6)
    assert reason_against(battle, ENTER) == Reason.SPENT


@pytest.mark.parametrize(
    ("limits", "visitors"), [({}, "ab"), ({"visits": 2}, "abab"), ({"visits": 2, "total_visits": 3}, "aba")]
)
def test_visits_are_counted_for_each_side_and_in_all(limits, visitors):
    battle, went = at_the_lock(ship("b", 2, "d6", (25, 10)), **limits), ""
    for key in "ababab":
        for order in legality.entries(battle.state, battle.state.ship(key)):
            battle.send(order)
            battle.send(DONE)
            went += key
        battle.send(command("end"))
    assert went == visitors


def test_the_battle_waits_for_an_ending_and_undo_never_crosses_it():
    battle = at_the_lock(ship("c", 1, "d6", (5, 5)))
    assert reason_against(battle, DONE) == Reason.WRONG_TIME
    play(battle, ENTER)
    for order in (
        command("end"),
        command("concede"),
        command("move", "c", to=(6, 5)),
        command("referee_remove", "a"),
        command("emerge", ending="other"),
    ):
        check_refusal(battle, order)
    assert not battle.undo()
    play(battle, DONE)
    assert not battle.undo()
    play(battle, command("move", "c", to=(6, 5)))
    assert battle.undo()
    assert battle.state.progress.visit is None


def test_the_episode_is_told_how_the_battle_stands():
    battle = at_the_lock(
        ship("b", 2, "d6", (17.5, 23)),
        ship("c", 2, "d6", (4.49, 10)),
        ship("d", 2, "d6", (25, 10)),
        ship("e", 1, "d6", (10, 10)),
        visitor="d6 elite hardpoints=2",
    )
    battle.state.progress.scores.update({1: 5, 2: 12})
    battle.send(command("referee_damage", "a"))
    assert play(battle, ENTER)[0].variables == {
        "round": 1,
        "hull": 3,
        "enemies_near": 2,
        "friends_near": 1,
        "lead": -7,
    }


AROUND = (
    ship("b", 2, "d6 elite", (27.5, 10)),
    ship("c", 2, "d6 elite", (12, 10)),
    ship("d", 1, "d6 elite", (20, 14)),
)


@pytest.mark.parametrize(
    ("effect", "hurt"),
    [
        ({"ships": "enemies", "within": 5}, "b"),
        ({"ships": "enemies", "within": 5, "of": "ship"}, "c"),
        ({"ships": "enemies", "within": 6}, "bc"),
        ({"ships": "enemies", "most": 1}, "b"),
        ({"ships": "friends", "within": 6}, "ad"),
        ({"ships": "all", "within": 5}, "abd"),
        ({"ships": "attached"}, "a"),
    ],
)
def test_damage_falls_on_the_ships_that_the_effect_names(effect, hurt):
    assert hulls_after({"kind": "damage", **effect}, *AROUND) == {key: 2 - (key in hurt) for key in "abcd"}


def test_repairs_go_to_damaged_friends_in_reach_and_stop_at_a_whole_hull():
    worn = {"spec": "d6 elite hardpoints=2"}
    hulls = hulls_after(
        {"kind": "repair", "ships": "friends", "within": 6, "amount": 2, "most": 2},
        ship("b", 1, at=(20, 14), damage=3, **worn),
        ship("c", 1, at=(20, 16), damage=1, **worn),
        ship("d", 1, at=(20, 30), damage=1, **worn),
        ship("e", 2, at=(24, 10), damage=1, **worn),
    )
    assert hulls == {"a": 2, "b": 3, "c": 4, "d": 3, "e": 3}


def test_wrecks_score_cargo_rolls_to_escape_and_the_record_replays():
    battle = at_the_lock(
        ship("b", 2, "d8 carrier", (25, 10)),
        ship("c", 2, "d4", aboard="b"),
        effects=[
            {"kind": "damage", "ships": "enemies", "within": 6, "amount": 3},
            {"kind": "score", "points": -3},
        ],
    )
    play(battle, ENTER)
    play(battle, DONE, 2)
    assert [battle.state.ship(key).where for key in "bc"] == ["destroyed", "table"]
    assert side_totals(battle.setup, battle.log)[1].points == {
        "wreck": battle.state.ship("b").cost,
        "episode": -3,
    }
    assert replayed(battle.setup, battle.log) == battle.state
    assert [line.text for _, _, line in story(battle) if line][-1] == "-3 to Player 1 for Disc."


def test_losing_the_last_ship_to_the_structure_loses_the_battle():
    battle = at_the_lock(effects=[{"kind": "damage", "ships": "attached", "amount": 5}])
    play(battle, ENTER)
    assert sum(isinstance(event, ev.Damaged) for event in play(battle, DONE)) == 2
    assert battle.outcome.winner == 2
