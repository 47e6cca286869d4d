"""Ctrl-C, `kill` and a closing terminal, sent to real processes."""

import os
import re
import signal
import subprocess
import sys

import pytest

from game.session.session import Session
from game.storage.agents import list_agents
from game.storage.fleets import list_fleets
from game.storage.notices import unread_notices
from game.storage.save_folder import list_saves
from tests.session.games import new_session

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals")

STOPS = [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
# The ortus command, which runs the code in argv[1] in its window, says so, and plays on.
WINDOW = """
import signal, sys
from game.battle.model.commands import AutoPlace
from game.cli.main import main
from game.ui.shell.main_loop import MainLoop
from screen_tour.input_driver import InputDriver
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
run = MainLoop.run
def prepared(app):
    exec(sys.argv[1], {**globals(), "app": app, "driver": InputDriver(app)})
    print("ready", flush=True)
    run(app)
MainLoop.run = prepared
main(sys.argv[2:])
"""
PLACE = "app.scene.session.send(AutoPlace())"


@pytest.fixture
def start():
    processes = []

    def start(*arguments, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, *map(str, arguments)]
        processes.append(subprocess.Popen(command, env=os.environ | paths, **streams))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def stopped(process, name):
    assert process.stdout.readline() == b"ready\n"
    process.send_signal(getattr(signal, name))
    _, errors = process.communicate(timeout=60)
    assert errors == b""
    return process.returncode


def only_save_has_ships_placed(path):
    assert [save.path for save in list_saves()] == [path]
    return len(Session.load(path).battle.log.steps) == 3


@pytest.mark.parametrize(("name", "code"), STOPS)
def test_a_battle_is_saved_as_closing_the_window_saves_it(start, library, name, code):
    path = new_session(library).save_on_exit()
    assert stopped(start("-c", WINDOW, PLACE, "load", path), name) == code
    assert only_save_has_ships_placed(path) and not unread_notices()


def test_a_second_hang_up_does_not_spoil_the_save(start, library):
    path = new_session(library).save_on_exit()
    again = "import os; sync = os.fsync; os.fsync = lambda f: (signal.raise_signal(signal.SIGHUP), sync(f))"
    assert stopped(start("-c", WINDOW, f"{PLACE}; {again}", "load", path), "SIGHUP") == 129
    assert only_save_has_ships_placed(path)


def test_a_second_ctrl_c_breaks_into_a_stuck_frame(start, library):
    path = new_session(library).save_on_exit()
    stick = "import time; signal.raise_signal(signal.SIGINT); print('ready', flush=True); time.sleep(600)"
    assert stopped(start("-c", WINDOW, f"{PLACE}; {stick}", "load", path), "SIGINT") == 130
    assert only_save_has_ships_placed(path)


def test_a_battle_that_cannot_be_saved_is_reported(start, home):
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    process = start("-c", WINDOW, "", "play")
    assert process.stdout.readline() == b"ready\n"
    process.send_signal(signal.SIGINT)
    assert b"Your work could not be saved" in process.communicate(timeout=60)[1]
    assert (process.returncode, len(unread_notices())) == (1, 1)


def test_an_unsaved_fleet_is_rescued_and_the_next_menu_says_where(start, library):
    assert stopped(start("-c", WINDOW, "driver.press('Fleet builder', 'New fleet', 'Add')"), "SIGHUP") == 129
    (saved,), (notice,) = list_fleets(library), unread_notices()
    assert len(saved.fleet.ships) == 1 and str(saved.path) in notice


def test_an_unsaved_agent_is_rescued(start):
    assert (
        stopped(start("-c", WINDOW, "driver.press('Agents', 'New agent', 'Random agent')"), "SIGTERM") == 143
    )
    assert [bool(each.agent_record) for each in list_agents()] == [True]


@pytest.mark.parametrize(("name", "code"), STOPS)
def test_a_simulation_stops_with_its_workers_even_if_its_terminal_is_gone(start, name, code):
    script = WINDOW[WINDOW.index("signal.signal") : WINDOW.index("run =")]
    script = f"import signal\n{script}from game.cli.main import main\nmain()"
    screen, terminal = os.openpty()
    process = start("-c", script, "simulate", "--games", 100_000, "--jobs", 2, stderr=terminal)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:  # noqa: PTH123
        seen = b""
        while not re.search(rb"\d:\d\d:\d\d", seen):  # the time left, once games are being played
            seen += shown.read(4096)
        if name == "SIGHUP":
            shown.close()
        process.send_signal(getattr(signal, name))
        # The workers share its output, so this also waits for them to go.
        assert (process.communicate(timeout=60)[0], process.returncode) == (b"", code)


def test_a_hang_up_that_nohup_ignores_stays_ignored(start):
    script = (
        "import signal; from game.core.signals import *; signal.signal(signal.SIGHUP, signal.SIG_IGN)\n"
        "with when_told_to_stop(exit_for): signal.raise_signal(signal.SIGHUP)"
    )
    assert start("-c", script).wait(60) == 0
