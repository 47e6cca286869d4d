"""One save, open twice."""

import subprocess
import sys
from random import Random

import pytest

from game.battle.model.commands import AutoPlace, Concede
from game.session.session import Session
from game.storage.atomic import StorageError
from game.storage.notices import dismiss_notice, unread_notices
from game.storage.save_folder import delete_save, latest_unfinished, list_saves, unfinished_battles
from tests.session.games import new_session, play_turns, record


@pytest.fixture(params=["exit", "named", "auto"])
def save(request, library):
    session = new_session(library)
    play_turns(session, 2)
    if request.param == "auto":
        return latest_unfinished().path
    return session.save_on_exit() if request.param == "exit" else session.save_as("Mine")


def on_offer():
    return [record(Session.load(path).battle) for path, _ in unfinished_battles()]


def are_all_kept(*sessions):
    kept = on_offer()
    return all(record(session.battle) in kept for session in sessions)


def test_both_games_survive_and_the_player_is_told(save):
    first, second, told = Session.load(save), Session.load(save), []
    first.tell = second.tell = told.append
    play_turns(first, 3, seed=1)
    left = first.save_on_exit()
    assert not told
    play_turns(second, 1, seed=2)
    assert second.save_on_exit() != left
    assert on_offer() == [record(second.battle), record(first.battle)]
    assert unread_notices() == told and "Both games are kept" in told[0]
    assert Session.load(latest_unfinished().path).game_id == first.game_id == second.game_id
    dismiss_notice(told[0])
    assert unread_notices() == []


def test_a_conflict_that_is_only_found_on_closing_leaves_a_notice(library):
    save = new_session(library).save_on_exit()
    first, second = Session.load(save), Session.load(save)
    for session in (first, second):
        session.send(AutoPlace())
    second.undo()
    assert first.save_on_exit() == save != second.save_on_exit()
    assert are_all_kept(first, second) and len(unread_notices()) == 1


@pytest.mark.parametrize("opens_late", [False, True])
def test_one_window_never_prunes_the_turns_of_another_that_was_killed(library, opens_late):
    save = new_session(library).save_on_exit()
    first, second = Session.load(save), Session.load(save)
    play_turns(first, 3, seed=1)
    second = Session.load(save) if opens_late else second
    play_turns(second, 6, seed=2)
    assert are_all_kept(first, second)


def test_finishing_one_game_leaves_the_other_to_continue(save):
    first, second = Session.load(save), Session.load(save)
    play_turns(first, 3)
    first.save_on_exit()
    second.send(Concede())
    assert record(Session.load(latest_unfinished().path).battle) == record(first.battle)


def test_starting_again_does_not_replace_another_window_s_game(save):
    first, second = Session.load(save), Session.load(save)
    play_turns(first, 3)
    first.save_on_exit()
    (again := second.again()).save_on_exit()
    assert are_all_kept(first, again)


def test_a_window_that_only_looked_changes_nothing(save):
    first, second = Session.load(save), Session.load(save)
    play_turns(first, 3)
    first.save_on_exit()
    second.save_on_exit()
    assert (on_offer(), unread_notices()) == ([record(first.battle)], [])


def test_one_window_is_never_in_conflict_with_itself(save):
    for turns in (1, 4, 0, 2):
        session = Session.load(save)
        session.save_as("On the way")
        play_turns(session, turns)
        session = session.again() if turns == 4 else session
        save = session.save_on_exit() or save
    assert (on_offer(), unread_notices()) == ([record(session.battle)], [])


def test_two_different_games_do_not_conflict_or_pile_up(library):
    slow, quick = new_session(library, 1), new_session(library, 2)
    for _ in range(3):
        play_turns(slow, 1)
        play_turns(quick, 3)
    assert are_all_kept(slow, quick) and not unread_notices()
    assert len(list_saves()) == 4


@pytest.mark.parametrize("seed", range(8))
def test_whatever_three_windows_do_each_one_s_last_save_is_kept(library, seed):
    random, save = Random(seed), new_session(library).save_on_exit()
    windows, last_saved = [Session.load(save) for _ in range(3)], {}
    for _ in range(14):
        session = random.choice(windows)
        play_turns(session, 1, seed=random.randrange(1000))
        random.choice([session.save_on_exit, session.autosave, lambda: session.save_as("Same")])()  # noqa: B023
        last_saved[session] = record(session.battle)
        kept = [record(Session.load(each.path).battle) for each in list_saves()]
        assert all(each in kept for each in last_saved.values())


RACER = """
import sys
from pathlib import Path
from game.session.session import Session
from tests.session.games import play_turns
session = Session.load(Path(sys.argv[1]))
print(flush=True)
sys.stdin.read()
for turn in range(5):
    play_turns(session, 1, int(sys.argv[2]))
    for _ in range(5):
        session.save_as("Same")
        session.autosave()
assert not session.warnings
print(session.save_on_exit().name, len(session.battle.log.steps))
"""


def test_processes_that_save_at_once_never_take_the_same_name(library):
    save = new_session(library).save_on_exit()
    racers = [
        subprocess.Popen(
            [sys.executable, "-c", RACER, save, str(seed)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        for seed in range(3)
    ]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    left = {}
    for racer in racers:
        with racer:
            name, steps = racer.stdout.read().decode().split()
        left[name] = int(steps)
    assert sum(each.summary.name == "Same" for each in list_saves()) == 75
    assert {path.name: len(Session.load(path).battle.log.steps) for path, _ in unfinished_battles()} == left
    assert len(left) == 3


def test_deleting_spares_what_another_window_has_saved_since(library):
    session = new_session(library)
    path = session.save_on_exit()
    (shown,) = list_saves()
    assert shown.summary
    session.send(AutoPlace())
    session.save_on_exit()
    with pytest.raises(StorageError, match="another window"):
        delete_save(shown)
    delete_save(*list_saves())
    assert not path.exists()
