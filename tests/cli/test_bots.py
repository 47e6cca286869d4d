"""Seating a bot. Starting its process is slow, so most tests share one, and rewrite its file."""

import json
import re
import subprocess
import sys

import pytest

import game
from game.api import bots
from game.battle.ai.player import finished
from game.battle.game import Battle
from game.battle.model.commands import End
from game.session.bots import BotError
from game.session.build_setup import scenario_setup
from game.session.computer_seats import ComputerSeats
from game.session.session import Session
from tests.packs.packs import FACTION, SCENARIO, write_pack

SEED = 987654321987
QUICK = ("--points", 16, "--json")
IDLE = "return battle.legal_commands()[-1]"


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "My Bot.py"

    def written(*lines):
        path.write_text(
            "import game, os, random, sys\ndef choose(battle):\n    " + "\n    ".join(lines), "utf-8-sig"
        )
        return str(path)

    yield written
    while bots._processes:
        bots._processes.popitem()[1].stop()


@pytest.fixture
def seated(library, write):
    def seat(*lines):
        battle = Battle.start(scenario_setup(library, library.scenario("clash")), SEED)
        return battle, bots.BotFile.checked(write(*lines)).sit(battle, battle.state.progress.to_act)

    return seat


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("return {}['x']", "raised KeyError: 'x'\n  My Bot.py:3, in choose: return {}['x']"),
        ("import json; json.loads('{')", "(char 1)\n  My Bot.py:3, in choose: import json; json.loads('{')"),
        ("sys.exit(0)", "raised SystemExit: 0"),
        ("return game.End", "returned <class"),
        ("battle.send(game.End())", "returned None, and not a command"),
        ("return game.Fire('a', 'b')", "returned Fire(ship='a', target='b'), which the rules refuse: "),
        ("return game.Concede(3 - battle.to_act)", "may concede only for itself"),
        ("return game.Move('a', 'far')", "Move: to should be a point"),
    ],
)
def test_a_fault_is_named_and_changes_nothing(seated, monkeypatch, line, cause):
    monkeypatch.setattr(bots.BotFile, "dismissed", lambda _, error: error)  # keeps the shared process
    battle, think = seated(line)
    steps = battle.log.steps.copy()
    with pytest.raises(BotError, match=re.escape(cause)) as error:
        finished(think())
    assert battle.log.steps == steps and str(error.value).count(".py:") <= 1


def test_a_bot_finds_no_seed_and_what_it_sends_is_forgotten(seated):
    battle, think = seated(
        "import gc",
        "seeds = [each.seed for each in gc.get_objects() if type(each) is type(battle._battle)]",
        f"assert seeds and {SEED} not in seeds and len(sys.argv) == 1 and not battle.outcome",
        "battle.send(game.Concede())",
        "return game.End()",
    )
    next(think(), None)  # dropped, as when the referee steps in
    assert finished(think()) == finished(think()) == End()
    assert not battle.outcome


def test_a_save_names_no_bot_and_opens_with_the_computer(ortus, write):
    [window] = ortus("play", "clash", "--bot", write(IDLE)).windows
    assert [seat.computer for seat in window.session.battle.setup.seats] == [None, "captain"]
    assert window.session.again().bot is window.session.bot is not None
    save = window.session.save_as("Mine")
    assert "Bot" not in save.read_text("utf-8")
    assert ortus("load", save).windows[0].session.bot is None
    assert ortus("load", save, "--bot", write(IDLE)).windows[0].session.bot


def test_a_mod_cannot_name_a_bot(ortus, tmp_path):
    scenario = SCENARIO.replace('faction = "raiders"', 'faction = "raiders", computer = "bot.py"', 1)
    files = {"mod/factions/raiders.toml": FACTION, "mod/scenarios/raid.toml": scenario}
    write_pack(tmp_path, {**files, "bot.py": "open('ran', 'w')"})
    result = ortus("play", "raid", "--mod", "mod")
    assert (result.code, (tmp_path / "ran").exists()) == (1, False)
    assert "seats[0].computer" in result.err


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("play --bot nowhere.py", 1, "nowhere.py: cannot be read"),
        ("play frontier --bot a.py", 2, "campaign"),
        ("simulate --ai a.py --matrix", 2, "a bot plays battles"),
        ("simulate frontier --ai a.py", 2, "a bot plays battles"),
    ],
)
def test_a_bot_is_refused_before_anything_begins(ortus, words, code, cause):
    result = ortus(*words.split())
    assert (result.code, result.windows) == (code, []) and cause in result.err


def test_simulate_seats_it_for_its_own_entry(ortus, write):
    file = write("return game.Concede()")
    report = json.loads(ortus("simulate", "--ai", f"{file},random", "--games", 2, "--jobs", 1, *QUICK).out)
    assert (report["wins"], [each["ai"] for each in report["entries"]]) == ([0, 2], [file, "random"])


def test_nothing_that_it_prints_reaches_standard_output(tmp_path, capfd):
    path = tmp_path / "noisy.py"
    path.write_text("import os\nprint('by Python')\nos.write(1, b'by a library')\nchoose = repr")
    bots.BotFile.checked(str(path)).dismissed(BotError())
    out, err = capfd.readouterr()
    assert (out, err.splitlines()) == ("", ["by Python", "by a library"])


@pytest.mark.thorough
def test_one_that_ignores_sigterm_does_not_keep_the_game_from_exiting(tmp_path):
    path = tmp_path / "deaf.py"
    path.write_text("import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nchoose = repr")
    program = f"from game.api.bots import BotFile; BotFile.checked({str(path)!r})"
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0


@pytest.mark.thorough
def test_workers_play_the_same_games(ortus, write, tmp_path):
    file = write("print('thinking')", "return battle.suggest(random.choice(['greedy', 'random']))")
    for jobs in (1, 2):
        ran = ortus("simulate", "--ai", f"{file},greedy", "--games", 3, "--jobs", jobs, "--csv", jobs, *QUICK)
        assert json.loads(ran.out)["games"] == 3
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_turn_without_end_stops_simulate_and_leaves_the_position(ortus, write):
    file = write(
        "placed = [each for each in battle.ships if each.at and each.player == battle.to_act]",
        "return game.Place(placed[0].id, placed[0].at) if placed else game.AutoPlace()",
    )
    result = ortus("simulate", "clash", "--ai", file, "--games", 1, "--jobs", 1, *QUICK)
    assert (result.code, result.out) == (1, "") and "did not end its turn" in result.err
    assert eval(re.search(r"game\.Battle\.load\(.*\)", result.err)[0], {"game": game}).stage == "deploy"


@pytest.mark.thorough
def test_a_bot_that_hangs_or_dies_is_replaced_until_it_is_reloaded(library, write, monkeypatch):
    setup = scenario_setup(library, library.scenario("clash"))
    session = Session.start(setup.with_computer(1, "cadet").with_computer(2, "cadet"), 1)
    session.bot = bots.BotFile.checked(write("import time; time.sleep(600)"))
    seats = ComputerSeats(session)
    with monkeypatch.context() as patch, pytest.raises(BotError, match=r"no answer in 0\.5 seconds"):
        patch.setattr(bots, "SECONDS_TO_ANSWER", 0.5)
        seats.think(60)
    assert not bots._processes and session.send(seats.think(60))
    write("os._exit(3)")
    seats.reload_bot()
    with pytest.raises(BotError, match="ended its process"):
        seats.think(60)
