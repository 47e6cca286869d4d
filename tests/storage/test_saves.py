import json
import shutil
from random import Random

import pytest

from game.battle.ai.random_player import RandomPlayer
from game.core.errors import ContentError
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.storage import saves
from game.storage.atomic import StorageError
from game.storage.save_folder import list_saves
from game.storage.saves import read_save
from tests.packs.packs import FACTION, SCENARIO, png, write_pack
from tests.session.games import new_session, play_turns, record


@pytest.fixture
def session(library):
    return new_session(library, seed=2**127 + 1)


def test_a_save_holds_the_whole_game(session):
    play_turns(session, 10)
    session.thumbnail = lambda: b"png"
    summary, [battle] = read_save(session.save_as("Zoë <1>"))
    assert record(battle) == record(session.battle)
    assert (summary.name, summary.occasion, summary.thumbnail_png_base64) == ("Zoë <1>", "manual", "cG5n")


def test_reloading_rerolls_nothing(session):
    play_turns(session, 6)
    path, rolled = session.save_as("Before"), session.battle.state.progress.dice_rolled
    commands = play_turns(session, 6)
    reloaded = Session.load(path)
    for command in commands:
        reloaded.send(command)
    assert session.battle.state.progress.dice_rolled > rolled
    assert record(reloaded.battle) == record(session.battle)


def test_a_save_outlives_its_mod(tmp_path):
    files = {
        "factions/raiders.toml": FACTION + "[style.images]\nd8 = '..\\art\\hull.png'",
        "art/hull.png": png(),
        "scenarios/raid.toml": SCENARIO,
    }
    library = Library([write_pack(tmp_path / "mod", files)])
    session = Session.start(scenario_setup(library, library.scenario("raid")), 1)
    path = session.save_as("Modded")
    shutil.rmtree(tmp_path / "mod")
    loaded = Session.load(path)
    assert record(loaded.battle) == record(session.battle)
    assert loaded.battle.setup.seat(1).faction.style.image_for(8).png == png()
    play_turns(loaded, 3)
    assert loaded.battle.state.progress.round == 1


def test_a_save_survives_being_reformatted(session):
    path = session.save_as("Pretty")
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert record(read_save(path)[1][0]) == record(session.battle)


def changed(data, **keys):
    return json.dumps(json.loads(data) | keys).encode()


SPOILERS = {
    "empty": (lambda data: b"", "is damaged"),
    "truncated": (lambda data: data[: len(data) // 2], "is damaged"),
    "zeroed": (lambda data: bytes(len(data)), "is damaged"),
    "edited": (lambda data: data.replace(b'"points":60', b'"points":61'), "is damaged"),
    "nested": (lambda data: b"[" * 100_000, "is damaged"),
    "a list": (lambda data: b"[]", "is not an Ortus save"),
    "no games": (lambda data: changed(data, games=None), "is damaged"),
    "odd format": (lambda data: changed(data, format="one"), "is damaged"),
    "newer": (lambda data: changed(data, format=99, games="new shape"), "newer version of Ortus"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_a_bad_save_is_explained_and_left_alone(session, spoil, cause):
    path = session.save_as("Bad")
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(ContentError, match=cause) as caught:
        Session.load(path)
    assert str(path) in str(caught.value)
    assert [(save.summary, save.problem) for save in list_saves()] == [(None, str(caught.value))]
    assert path.read_bytes() == spoilt


def test_a_flipped_bit_never_gives_another_game(session):
    path, random = session.save_as("Flipped"), Random(1)
    whole, problems = path.read_bytes(), []
    for _ in range(150):
        data = bytearray(whole)
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        path.write_bytes(data)
        try:
            assert record(read_save(path)[1][0]) == record(session.battle)
        except ContentError as error:
            problems.append(str(error))
    assert len(problems) > 140
    assert all("is damaged" in problem for problem in problems)


@pytest.mark.parametrize(
    "reshape",
    [
        lambda contents: contents.update(summary=[]),
        lambda contents: contents.update(games=[]),
        lambda contents: contents["games"][0].update(seed="seven"),
        lambda contents: contents["games"][0].update(steps=[]),
        lambda contents: contents["games"][0]["steps"].pop(0),
        lambda contents: contents["games"][0]["setup"]["seats"].pop(),
    ],
)
def test_a_record_that_makes_no_game_is_damaged_whatever_its_checksum(session, reshape):
    play_turns(session, 1)
    path = session.save_as("Reshaped")
    contents = {key: json.loads(path.read_bytes())[key] for key in ("summary", "games")}
    reshape(contents)
    path.write_bytes(changed(path.read_bytes(), checksum=saves._checksum(contents), **contents))
    with pytest.raises(ContentError, match="does not make a game"):
        read_save(path)


def test_a_save_past_the_size_limit_is_neither_read_nor_written(session, monkeypatch):
    path = session.save_as("Large")
    monkeypatch.setattr(saves, "MAX_SAVE_BYTES", 1000)
    with pytest.raises(ContentError, match="larger than the limit"):
        read_save(path)
    with pytest.raises(StorageError, match="larger than the limit"):
        session.save_as("Larger")


def test_saving_again_after_steps_are_undone_or_joined_writes_what_a_fresh_save_would(session):
    random, player = Random(1), RandomPlayer(1)
    for _ in range(60):
        if random.random() < 0.3 and session.undo():
            session.undo()
        session.send(player.choose(session.battle.state))
        if random.random() < 0.2:
            session.battle.join_last_steps(2)
        path = session.save_as("Again")
        summary, [battle] = read_save(path)
        assert record(battle) == record(session.battle)
        saves.write_save(fresh := path.with_name("fresh"), summary, [battle])
        assert fresh.read_bytes() == path.read_bytes()
