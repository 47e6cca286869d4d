"""What case files cannot say about alternating activation."""

import json
import tomllib

import pytest

from game.battle.ai.players import make_player
from game.battle.game import Battle
from game.battle.model import events as ev
from game.battle.model.commands import End, Fire, Move, Pass, Place
from game.battle.rules import legality
from game.battle.rules.fire import plan_fire
from game.cases.export import case_text
from game.core.errors import ContentError
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.storage.saves import SAVE_FORMAT
from tests.battle.positions import command, disc, invented, linked, play, position, ship
from tests.battle.random_games import check_export

ALTERNATING = {"order_of_play": "alternating"}
A, B = ship("a", 1, "d6", (10, 10)), ship("b", 1, "d6", (10, 14))
X, Y, Z = ship("x", 2, "d6", (15, 10)), ship("y", 2, "d6", (15, 14)), ship("z", 2, "d6", (40, 30))
STEP = Move(ship="a", to=(11, 10))
EARLY = invented({"kind": "trigger", "on": "turn_end", "do": "phase", "returns": "any_next_turn"})


def alternating(*ships, **more):
    return position(*ships, options=ALTERNATING, **more)


def test_undo_frees_the_choice_of_ship_and_stops_at_an_end_or_a_pass():
    battle = alternating(A, B, X, Y, Z)
    before = battle.state.copy()
    battle.send(STEP)
    assert battle.undo()
    assert battle.state == before
    for order in (Pass(), Move(ship="x", to=(16, 10)), End()):
        battle.send(order)
        assert battle.can_undo == isinstance(order, Move)


def test_a_first_orders_plan_is_one_that_previews_can_read():
    state, shot = alternating(A, X).state, Fire(ship="a", target="x")
    assert legality.plan(state, shot) == plan_fire(state, shot)


def test_an_early_return_waits_for_the_end_of_a_turn_and_not_of_an_activation():
    battle = alternating(A, B, X, Y, factions=(EARLY, "none"))
    progress = battle.state.progress
    for order in (End(phase="a"), Move(ship="x", to=(16, 10)), End()):
        battle.send(order)
    assert (progress.stage, progress.to_act) == ("turn", 2)
    battle.send(Move(ship="y", to=(16, 14)))
    battle.send(End())
    assert (progress.stage, progress.to_act, progress.round) == ("return", 1, 1)
    assert not legality.is_legal(battle.state, Pass())
    battle.send(End(return_to=(20, 20)))
    assert (progress.stage, progress.round, battle.state.ship("a").at) == ("turn", 2, (20, 20))


def test_a_ship_that_returns_early_is_activated_in_that_round():
    away = ship("a", 1, "d6", phased=True)
    battle = alternating(away, B, X, factions=(EARLY, "none"), to_act=2)
    for order in (End(), End(return_to=(10, 10)), STEP):
        battle.send(order)
    assert (battle.state.progress.round, battle.state.progress.active) == (1, "a")


@pytest.mark.parametrize("player", [1, 2])
def test_either_player_may_concede_while_a_ship_returns(player):
    away, third = ship("a", 1, "d6", phased=True), ship("p", 3, "d6", (30, 30))
    battle = alternating(away, B, X, third, factions=(EARLY, "none", "none"), to_act=2, victory={})
    battle.send(End())
    battle.send(command("concede", player=player))
    if player == 2:
        battle.send(End(return_to=(10, 10)))
    assert (battle.state.progress.stage, battle.state.progress.to_act) == ("turn", 3)


def test_an_episode_is_part_of_its_ships_activation():
    battle = linked(alternating(A, B, X, terrain=[disc("solid", (10, 7), 1)]))
    battle.send(command("enter", "a", structure="Disc"))
    assert not legality.is_legal(battle.state, End())
    battle.send(command("emerge", ending="done"))
    assert not legality.can_move(battle.state, battle.state.ship("b"))
    battle.send(End())
    assert (battle.state.progress.to_act, battle.state.progress.finished) == (2, set())


def test_an_export_keeps_an_activation_whose_ship_is_lost(library):
    battle = alternating(ship("a", 1, "d4 ram", (10, 10)), B, ship("x", 2, "d20", (15, 10)), finished=[2])
    play(battle, command("ram", "a", "x"), 1, 1, 20)
    check_export(battle.state, library)
    formats = [tomllib.loads(case_text(each.state))["format"] for each in (battle, position(A, X))]
    assert formats == [2, 1]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"active": "aa"}, "no ship `aa`; .*`?a`?, `?x"),
        ({"active": "x", "to_act": 1}, "x is player 2's, in player 1's turn"),
        ({"finished": [1], "to_act": 1}, "says that it is over"),
        ({"finished": [1, 2]}, "says that it is over"),
        ({"finished": [3]}, "no player 3"),
        ({"active": "a", "deploy": True}, "does not go with `deploy`"),
        ({"active": "a", "options": {}}, "`active` needs `options"),
        ({"finished": [2], "options": {}}, "`finished` needs `options"),
    ],
)
def test_a_position_that_could_not_exist_is_refused(keys, message):
    with pytest.raises(ContentError, match=message):
        position(A, X, **{"options": ALTERNATING, **keys})


def test_the_greedy_player_leads_with_a_ship_that_has_a_target_and_otherwise_passes():
    far, greedy = ship("a", 1, "d6", (2, 30)), make_player("greedy", 1)
    assert greedy.choose(alternating(far, B, X, Y, Z).state).ship == "b"
    assert greedy.choose(alternating(far, X, Y).state) == Pass()
    assert greedy.choose(alternating(far, X).state).ship == "a"


@pytest.fixture
def clash(library):
    return scenario_setup(library, library.scenario("clash"))


def test_fleets_start_deployed_and_may_be_rearranged(clash):
    battle = Battle.start(clash, 1)
    state = battle.state
    assert state.progress.stage == "deploy"
    assert {each.where for each in state.ships} <= {"table", "aboard"}
    first = state.ships_of(state.progress.to_act)[0]
    battle.send(Place(ship=first.id, at=first.at, heading=123))
    battle.send(End())
    battle.send(End())
    assert (state.progress.round, state.ship(first.id).heading) == (1, 123)


def test_a_head_start_is_on_the_score_before_anyone_acts_and_can_win(clash):
    setup = clash.with_seat(1, head_start=0).with_seat(2, head_start=7)
    battle = Battle.start(setup, 1)
    assert [battle.state.progress.scores[side] for side in (1, 2)] == [0, 7]
    assert not battle.undo()
    while not battle.outcome:
        battle.send(End())
    assert battle.outcome.winner == 2


def test_a_save_in_mid_activation_goes_on_as_the_original_does(clash):
    battle, player = Battle.start(clash, 3), make_player("greedy", 3)
    progress = battle.state.progress
    while not (progress.active and progress.finished and progress.round > 1):
        battle.send(player.choose(battle.state))
    path = Session([battle]).save_as("Midway")
    loaded = Session.load(path).battle
    assert json.loads(path.read_text(encoding="utf-8"))["format"] == SAVE_FORMAT >= 2
    assert loaded.state == battle.state
    while not battle.outcome:
        order = player.choose(battle.state)
        assert loaded.send(order) == battle.send(order)
    assert any(isinstance(event, ev.Contested) for event in loaded.log)
