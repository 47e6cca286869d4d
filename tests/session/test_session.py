import pytest

from game.battle.ai.players import make_player
from game.battle.model.commands import AutoPlace, Concede, End
from game.battle.model.events import DeploymentBegan, TurnBegan
from game.battle.model.refusal import IllegalCommandError
from game.session.session import Session
from game.storage.save_folder import latest_unfinished, list_saves, saves_folder
from game.storage.saves import read_summary
from tests.packs.packs import write_pack
from tests.session.games import new_session, play_turns, record


@pytest.fixture
def session(library):
    return new_session(library)


def names():
    return sorted(save.path.name for save in list_saves())


def test_every_turn_is_autosaved_and_the_last_three_are_kept(session):
    session.save_as("Mine")
    for turn in range(1, 12):
        play_turns(session, 1)
        assert record(Session.load(saves_folder() / f"autosave.{turn}.json").battle) == record(session.battle)
    assert names() == ["autosave.10.json", "autosave.11.json", "autosave.9.json", "mine.json"]


def test_nothing_is_saved_for_a_refusal_or_in_mid_turn(session):
    with pytest.raises(IllegalCommandError):
        session.send(End())
    session.send(AutoPlace())
    assert names() == []


def test_pruning_leaves_damaged_and_newer_autosaves(session):
    files = {
        "autosave.1.json": '{"kind": "ortus-sa',
        "autosave.2.json": '{"kind": "ortus-save", "format": 99}',
    }
    write_pack(saves_folder(), files)
    play_turns(session, 5)
    assert names() == [f"autosave.{number}.json" for number in (1, 2, 5, 6, 7)]
    assert {name: (saves_folder() / name).read_text() for name in files} == files


@pytest.mark.parametrize("folder", ["a file", "x" * 300], ids=["not-a-folder", "name-too-long"])
def test_a_failed_autosave_does_not_stop_play(session, tmp_path, monkeypatch, folder):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("ORTUS_HOME", str(tmp_path / folder))
    play_turns(session, 3)
    session.send(Concede())
    assert session.battle.outcome
    assert len(session.warnings) == 4
    assert all("The autosave failed" in warning for warning in session.warnings)
    assert latest_unfinished() is None


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("../CON: <Zoë>?", "../CON: <Zoë>?"), (" \n", "Skirmish"), ("𠀀" * 99, "𠀀" * 60), ("a\ud800\0", "a")],
    ids=["marks", "blank", "long", "unprintable"],
)
def test_any_name_can_be_saved_under_twice(session, typed, shown):
    paths = {session.save_as(typed), session.save_as(typed)}
    assert [(path.parent, read_summary(path).name) for path in paths] == [(saves_folder(), shown)] * 2


def test_a_game_keeps_one_file_for_where_it_was_left(session):
    path = session.save_on_exit()
    resumed = Session.load(path)
    resumed.send(AutoPlace())
    assert resumed.save_on_exit() == path
    assert record(Session.load(path).battle) == record(resumed.battle)
    assert resumed.undo()
    assert record(Session.load(resumed.save_on_exit()).battle) == record(session.battle)
    assert names() == ["skirmish.json"]


def test_leaving_never_changes_a_named_save(session):
    path = session.save_as("Mine")
    before, resumed = path.read_bytes(), Session.load(path)
    assert resumed.save_on_exit() is None
    resumed.send(AutoPlace())
    assert resumed.save_on_exit() != path
    assert path.read_bytes() == before


@pytest.mark.parametrize("usurper", ["named save", "other game", "damaged"])
def test_leaving_does_not_replace_a_file_that_is_no_longer_its_own(session, library, usurper):
    path = session.save_on_exit()
    path.unlink()
    if usurper == "named save":
        session.save_as("Skirmish")
    elif usurper == "other game":
        new_session(library).save_on_exit()
    else:
        path.write_text("{")
    before = path.read_bytes()
    session.send(AutoPlace())
    assert session.save_on_exit() != path
    assert path.read_bytes() == before


def test_continue_offers_the_newest_game_that_has_not_ended(session, library):
    assert latest_unfinished() is None
    left = new_session(library).save_on_exit()
    play_turns(session, 3)
    write_pack(saves_folder(), {"damaged.json": "{"})
    assert latest_unfinished().path.name == "autosave.3.json"
    session.send(Concede())
    assert latest_unfinished().path == left
    assert list_saves()[0].summary.finished
    assert list_saves()[-1].path.name == "damaged.json"


def test_another_game_s_autosaves_never_push_out_one_that_was_killed(session, library):
    play_turns(session, 4)
    play_turns(new_session(library, seed=2), 6)
    kept = [save.path for save in list_saves() if not save.path.name.startswith("autosave.")]
    assert [path.name for path in kept] == ["interrupted-battle.json"]
    assert record(Session.load(kept[0]).battle) == record(session.battle)


def orders_up_to_each_roll(session, rolls):
    player = make_player("captain", 1)
    while rolls:
        if any(event.dice_rolled for event in session.send(player.choose(session.battle.state))):
            rolls -= 1
            yield


def test_a_lan_battle_is_on_disk_after_every_roll(session):
    session.guests[2], pictures = "Zoë", []
    session.thumbnail = lambda: pictures.append(1) or b"png"
    for _ in orders_up_to_each_roll(session, 15):
        resumed = Session.load(latest_unfinished().path)
        assert record(resumed.battle) == record(session.battle)
        assert (resumed.game_id, resumed.guests) == (session.game_id, {2: "Zoë"})
    # A turn's rolls share its file and its picture.
    assert names() == sorted(f"autosave.{len(pictures) - back}.json" for back in range(3))
    assert latest_unfinished().summary.thumbnail_png_base64 == "cG5n"


def test_a_lan_host_can_be_killed_after_roll_upon_roll(session):
    session.guests[2] = "Zoë"
    for _ in range(8):
        next(orders_up_to_each_roll(session, 1))
        killed, session = session, Session.load(latest_unfinished().path)
        assert (record(session.battle), session.branch_id) == (record(killed.battle), killed.game_id)


def test_a_lan_host_whose_disk_fails_is_warned_once_a_turn(session, home):
    home.write_text("a file where the folder should be")
    session.guests[2] = "Zoë"
    list(orders_up_to_each_roll(session, 15))
    steps = session.battle.log.steps[2:]
    assert len(session.warnings) == sum(
        any(isinstance(event, TurnBegan | DeploymentBegan) for event in step) for step in steps
    )
