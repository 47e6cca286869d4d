import errno
import os
import subprocess
import sys

import pytest

from game.battle.commands import AutoPlace
from game.play.session import Session
from game.storage.atomic import StorageError
from game.storage.shelf import list_saves
from tests.play.games import new_session

# Saves over the file that it loaded, after the code in argv[2] has set a trap.
CHILD = """
import os, sys
from pathlib import Path
from game.battle.commands import AutoPlace
from game.play.session import Session
session = Session.load(Path(sys.argv[1]))
session.send(AutoPlace())
exec(sys.argv[2])
session.save_on_exit()
"""
STALL_HALF_WRITTEN = """
def stall(handle):
    os.ftruncate(handle, 1000)
    print("writing", flush=True)
    sys.stdin.read()
os.fsync = stall
"""
ROOM_FOR_1000_BYTES = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"


@pytest.fixture
def save(library):
    return new_session(library).save_on_exit()


def child(save, trap):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", CHILD, str(save), trap], **pipes)


def test_a_kill_in_mid_write_leaves_the_earlier_save(save):
    before = save.read_bytes()
    with child(save, STALL_HALF_WRITTEN) as process:
        assert process.stdout.readline().strip() == b"writing"
        process.kill()
    assert [path.stat().st_size for path in save.parent.glob(".*.part")] == [1000]
    assert save.read_bytes() == before
    assert [(each.path, each.problem) for each in list_saves()] == [(save, "")]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a process's file sizes")
def test_a_write_that_runs_out_of_room_leaves_the_earlier_save(save):
    before = save.read_bytes()
    _, errors = child(save, ROOM_FOR_1000_BYTES).communicate()
    assert b"could not be written" in errors
    assert {path: path.read_bytes() for path in save.parent.iterdir()} == {save: before}


@pytest.mark.parametrize("call", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize(
    ("fault", "reported"),
    [(OSError(errno.ENOSPC, "No space left on device"), StorageError), (MemoryError(), MemoryError)],
    ids=["full-disk", "crash"],
)
def test_a_fault_at_any_stage_leaves_the_earlier_save(library, monkeypatch, call, fault, reported):
    def fail(*_):
        raise fault

    session = Session.load(save := new_session(library).save_on_exit())
    before = save.read_bytes()
    session.send(AutoPlace())
    monkeypatch.setattr(call, fail)
    with pytest.raises(reported):
        session.save_on_exit()
    assert {path: path.read_bytes() for path in save.parent.iterdir()} == {save: before}
