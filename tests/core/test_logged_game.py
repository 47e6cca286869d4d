import pytest

from game.core.dice import OutOfDiceError, ScriptedDice, SeededDice
from game.core.errors import RefusalError
from game.core.eventlog import steps_in_common
from tests.core.counting_game import Added, Count, CountingGame, Rolled, played


def test_a_command_is_one_step():
    game = played("1")
    assert game.send("2 roll", ScriptedDice([4])) == (Added(amount=2), Rolled(amount=4))
    assert game.log.steps == [(Added(amount=1),), (Added(amount=2), Rolled(amount=4))]
    assert game.state == Count(total=7, rolls=1)


def test_rolls_go_on_from_where_the_log_left_off():
    dice, game = SeededDice(9), played("roll roll", "roll", seed=9)
    loaded = CountingGame(9, game.log.steps)
    assert loaded.state == game.state
    loaded.send("roll")
    assert [event.amount for event in loaded.log] == [dice.roll(1000) for _ in range(4)]


@pytest.mark.parametrize(
    ("command", "dice", "error"),
    [
        ("5 cheat", None, RefusalError),
        ("5 roll roll", ScriptedDice([3]), OutOfDiceError),
        ("roll -5000", None, ValueError),
        ("roll interrupt", None, KeyboardInterrupt),
    ],
)
def test_a_command_that_fails_changes_nothing_and_uses_no_die(command, dice, error):
    game, twin = played("1", "roll"), played("1", "roll")
    with pytest.raises(error):
        game.send(command, dice)
    assert (game.state, game.log.steps) == (twin.state, twin.log.steps)
    assert game.send("roll") == twin.send("roll")


@pytest.mark.parametrize("before", [(), ("1 roll",), ("bank 1",)])
def test_undo_stops_at_the_start_a_roll_and_a_barrier(before):
    game = played(*before, "2", "3 4")
    assert [game.undo() for _ in range(3)] == [True, True, False]
    assert (game.state, game.log.steps) == (played(*before).state, played(*before).log.steps)


@pytest.mark.parametrize(("count", "left"), [(0, 3), (1, 3), (2, 1), (3, 0)])
def test_joined_steps_are_undone_together(count, left):
    game = played("1", "2", "4")
    game.join_last_steps(count)
    assert game.undo()
    assert game.state.total == left


def test_a_copy_with_another_seed_follows_steps_and_undos():
    game, copy = played("roll", "2"), CountingGame(0)
    copy.follow(0, game.log.steps)
    game.undo()
    game.send("roll 3")
    copy.follow(1, game.log.steps[1:])
    assert (copy.state, copy.log.steps) == (game.state, game.log.steps)


@pytest.mark.parametrize(("kept", "amount", "cause"), [(2, 1, "missing"), (1, -9, "below zero")])
def test_steps_that_cannot_be_followed_are_left_out_whole(kept, amount, cause):
    game = played("1")
    with pytest.raises(ValueError, match=cause):
        game.follow(kept, [(Added(amount=2),), (Added(amount=amount),)])
    assert (game.state, len(game.log.steps)) == (Count(total=1), 1)


def test_a_step_with_no_events_does_not_hide_a_change_before_it():
    game = played("1", "", "2", "")
    earlier = list(game.log.steps)
    assert steps_in_common(earlier, game.log.steps) == 4
    game.undo()
    game.undo()
    game.send("3")
    game.send("")
    assert steps_in_common(earlier, game.log.steps) == 2
