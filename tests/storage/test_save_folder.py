import json
import os

import pytest

from game.battle.model.commands import Concede
from game.session.session import Session
from game.storage import saves
from game.storage.save_folder import latest_unfinished, list_saves, saves_folder
from tests.session.games import new_session, play_turns


@pytest.fixture
def older_game(library):
    """Unfinished, and followed by twenty that were played to the end."""
    path = new_session(library).save_on_exit()
    for _ in range(20):
        session = new_session(library)
        session.save_as("On the way")
        session.send(Concede())
    return path


@pytest.fixture
def opened(monkeypatch):
    """The names of the saves that are read in full, and of all that are so much as skimmed."""
    whole, skimmed = [], []
    read, skim = saves.read_bytes, saves.skim_summary
    monkeypatch.setattr(saves, "read_bytes", lambda path, most: whole.append(path.name) or read(path, most))
    monkeypatch.setattr(
        "game.storage.save_folder.skim_summary", lambda path: skimmed.append(path.name) or skim(path)
    )
    return whole, skimmed


def test_continue_looks_past_any_number_of_finished_games(older_game):
    assert latest_unfinished().path == older_game


def test_continue_goes_by_the_time_in_a_save_and_not_the_file_s(older_game, library):
    newest = new_session(library).save_on_exit()
    newest.write_text(json.dumps(json.loads(newest.read_text()), indent=1, sort_keys=True))
    os.utime(newest, (0, 0))
    assert latest_unfinished().path == newest


@pytest.mark.parametrize("is_finished", [False, True])
def test_continue_passes_over_a_save_that_is_damaged_beyond_its_summary(library, is_finished):
    session = new_session(library)
    whole = session.save_as("Whole")
    if is_finished:
        session.send(Concede())
    last = session.save_on_exit()
    last.write_bytes(last.read_bytes()[:-9])
    assert latest_unfinished().path == whole


def test_pruning_keeps_an_autosave_whose_successor_is_damaged(library):
    session = new_session(library)
    play_turns(session, 1)
    last = session.save_on_exit()
    last.write_bytes(last.read_bytes()[:-9])
    play_turns(new_session(library), 3)
    assert (saves_folder() / "interrupted-battle.json").exists()


def test_autosaves_open_no_other_game_s_files(older_game, library, opened):
    play_turns(before := new_session(library), 4)
    left = before.save_on_exit()
    play_turns(Session.load(older_game), 6)
    names = {name for each in opened for name in each if not name.startswith("autosave.")}
    assert names == {left.name, older_game.name}


def test_the_list_reads_in_full_only_the_saves_that_are_looked_at(older_game, opened):
    listed = list_saves()
    assert (len(listed), listed[-1].summary.name, opened[0]) == (41, "Skirmish", [older_game.name])
