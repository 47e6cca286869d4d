import json
import subprocess
import sys
import threading

import pytest

from game.core.paths import data_root

NEVER = 99


@pytest.fixture
def spawn():
    processes = []

    def spawn(*words):
        command = [sys.executable, "-m", "tests.net.player", *map(str, words)]
        processes.append(subprocess.Popen(command, cwd=data_root(), stdout=subprocess.PIPE))
        return processes[-1]

    def kill_all():
        for process in processes:
            process.kill()

    watchdog = threading.Timer(120, kill_all)
    watchdog.start()
    yield spawn
    watchdog.cancel()
    kill_all()
    for process in processes:
        process.communicate()


def heard(process):
    return json.loads(process.stdout.readline())


def kinds(step):
    return [event["event"] for event in step]


def test_a_whole_battle_survives_a_killed_guest_and_a_killed_host_and_ends_the_same_for_both(spawn):
    host = spawn("host", 3)
    port, code = heard(host).values()
    guest = spawn("join", 2, port, code)
    assert heard(guest)["ships"] and heard(host)["ships"]
    in_mid_turn = heard(guest)
    assert "turn_began" not in kinds(in_mid_turn["steps"][-1])
    guest.kill()
    guest.wait()

    guest = spawn("join", NEVER, port)
    assert heard(guest) == in_mid_turn
    at_death = heard(host)
    assert "contested" in kinds(at_death["steps"][-1]) and "turn_began" not in kinds(at_death["steps"][-1])
    host.kill()
    host.wait()

    host = spawn("resume", NEVER, port)
    assert heard(host)["port"] == port
    assert heard(host) == at_death
    assert (
        heard(guest)["steps"][: len(at_death["steps"])] == at_death["steps"]
    )  # the host may be ahead by now
    ending = heard(host)
    assert ending["outcome"] and len(ending["steps"]) > len(at_death["steps"])
    assert heard(guest) == ending
