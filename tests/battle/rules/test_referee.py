"""Acts from outside the rules, and dice rolled by hand."""

import pytest

from game.battle.model import events as ev
from game.battle.model.refusal import IllegalCommandError, Reason
from game.battle.rules import legality
from game.core.dice import DiceError, OutOfDiceError
from tests.battle.positions import command, play, position, ship

FIRE = command("fire", "a", "b")


@pytest.fixture
def battle():
    return position(
        ship("a", 1, "d6 elite", (10, 10)),
        ship("b", 2, "d6 elite hardpoints=1", (15, 10)),
        ship("k", 2, "d8 carrier", (20, 20)),
        ship("l", 2, "d4", aboard="k"),
        ship("m", 1, "d6 boarding", (21.2, 20), attached_to="k"),
        victory={},
    )


def test_an_added_ship_gets_a_new_id_and_can_act(battle):
    for y in (5, 7):
        battle.send(command("referee_add", player=1, spec="d8 ram", at=(15, y), heading=-270))
    added = battle.state.ship("a0002")
    assert (added.at, added.heading, added.cost) == ((15, 7), 90, 16)
    assert legality.is_legal(battle.state, command("ram", "a0002", "b"))


def test_moving_a_ship_breaks_its_links_but_turning_it_does_not(battle):
    battle.send(command("referee_move", "k", to=(20, 20), heading=45))
    assert battle.state.ship("m").host == "k"
    battle.send(command("referee_move", "k", to=(45, 30)))
    assert battle.state.ship("m").host is None
    assert (battle.state.ship("k").at, battle.state.ship("k").heading) == ((45, 30), 45)


def test_damage_and_repair_follow_the_usual_order(battle):
    seen = []
    for act in ("damage", "damage", "repair", "repair"):
        battle.send(command(f"referee_{act}", "b"))
        seen.append((battle.state.ship("b").dice, battle.state.ship("b").hardpoints))
    assert seen == [(2, 0), (1, 0), (2, 0), (2, 1)]


def test_a_wreck_made_by_the_referee_rolls_for_its_cargo_and_scores_nothing(battle):
    play(battle, command("referee_damage", "k"), 2)
    assert battle.state.ship("l").at == (20, 20)
    assert battle.state.progress.scores.total() == 0


def test_readying_gives_the_attack_back(battle):
    play(battle, FIRE, 1, 1, 1, 1)
    assert not legality.is_legal(battle.state, FIRE)
    battle.send(command("referee_ready", "a"))
    assert legality.is_legal(battle.state, FIRE)


def test_removing_takes_cargo_too_and_can_end_the_battle(battle):
    battle.send(command("referee_remove", "k"))
    assert (battle.state.ship("l").where, battle.state.ship("m").host) == ("withdrawn", None)
    battle.send(command("referee_remove", "b"))
    assert battle.outcome.winner == 1
    assert battle.state.progress.scores.total() == 0


@pytest.mark.parametrize(
    "order",
    [
        command("referee_add", player=2, spec="d4", at=(5, 5)),
        command("referee_move", "l", to=(5, 5)),
        command("referee_damage", "m"),
        command("referee_ready", "a"),
        command("referee_remove", "k"),
    ],
    ids=lambda order: order.do,
)
def test_an_act_is_marked_in_the_log_and_can_be_undone(battle, order):
    before = battle.state.copy()
    assert any(isinstance(event, ev.RefereeActed) for event in battle.send(order))
    assert battle.undo()
    assert battle.state == before


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (command("referee_add", player=3, spec="d6", at=(5, 5)), Reason.BAD_TARGET),
        (command("referee_add", player=1, spec="d7", at=(5, 5)), Reason.NOT_EQUIPPED),
        (command("referee_add", player=1, spec="d6", at=(10.99, 10)), Reason.NO_ROOM),
        (command("referee_move", "a", to=(0.49, 5)), Reason.NO_ROOM),
        (command("referee_repair", "a"), Reason.BAD_TARGET),
        (command("referee_damage", "l"), Reason.OFF_TABLE),
        (command("referee_remove", "x"), Reason.UNKNOWN_SHIP),
    ],
)
def test_even_the_referee_is_refused(battle, order, reason):
    with pytest.raises(IllegalCommandError) as refusal:
        battle.send(order)
    assert refusal.value.reason == reason


def test_hand_rolled_dice_are_asked_for_one_at_a_time(battle):
    order, faces, asked = command("board", "m", "k"), (2, 6, 5), []
    before = battle.state.copy()
    for count in range(len(faces)):
        with pytest.raises(OutOfDiceError) as short:
            battle.send_rolled_by_hand(order, faces[:count])
        asked.append(short.value.sides)
        assert battle.state == before
    step = battle.send_rolled_by_hand(order, faces)
    assert asked == [6, 6, 8]
    assert step[0] == ev.RefereeActed(act="dice", faces=faces)
    assert battle.log.steps[1:] == [step]
    assert battle.state.ship("k").player == 1
    assert not battle.can_undo


def test_an_impossible_face_changes_nothing(battle):
    before = battle.state.copy()
    with pytest.raises(DiceError, match="a d6 cannot show 7"):
        battle.send_rolled_by_hand(FIRE, (1, 2, 3, 7))
    assert battle.state == before


def test_only_the_faces_that_were_used_are_logged(battle):
    assert battle.send_rolled_by_hand(FIRE, (1, 2, 3, 4, 5))[0].faces == (1, 2, 3, 4)
    step = battle.send_rolled_by_hand(command("move", "a", to=(11, 10)), (6,))
    assert [type(event) for event in step] == [ev.Moved]


def test_joined_steps_are_undone_together(battle):
    before = battle.state.copy()
    battle.send(command("move", "a", to=(11, 10)))
    battle.send(command("detach", "m"))
    battle.join_last_steps(2)
    assert battle.undo()
    assert battle.state == before
    assert not battle.undo()
