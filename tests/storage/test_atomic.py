import errno
import os
import subprocess
import sys

import pytest

from game.battle.model.commands import AutoPlace
from game.session.session import Session
from game.storage.atomic import StorageError, write_atomically
from game.storage.save_folder import list_saves
from tests.session.games import new_session

# Saves over the file that it loaded, after the code in argv[2] has set a trap.
CHILD = """
import os, sys
from pathlib import Path
from game.battle.model.commands import AutoPlace
from game.session.session import Session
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


posix = pytest.mark.skipif(os.name == "nt", reason="needs links, pipes and permissions as POSIX has them")


@posix
@pytest.mark.parametrize("is_there", [True, False])
def test_a_chain_of_links_is_written_through(tmp_path, is_there):
    (target := tmp_path / "dotfiles" / "real.toml").parent.mkdir()
    if is_there:
        target.write_text("old")
    (tmp_path / "middle").symlink_to("dotfiles/real.toml")
    (link := tmp_path / "settings.toml").symlink_to("middle")
    write_atomically(link, "new")
    assert (str(link.readlink()), target.read_text()) == ("middle", "new")
    assert not list(tmp_path.rglob("*.part"))


@posix
@pytest.mark.parametrize("leads_to", ["link", "unplugged/disk/file", "."])
def test_a_link_that_cannot_be_written_through_is_reported_and_kept(tmp_path, leads_to):
    (folder := tmp_path / "folder").mkdir()
    (link := folder / "link").symlink_to(leads_to)
    with pytest.raises(StorageError, match="link: could not be written"):
        write_atomically(link, "new")
    assert (list(folder.iterdir()), link.is_symlink()) == ([link], True)


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_keeps_its_permissions(tmp_path, mode):
    (path := tmp_path / "file").touch()
    path.chmod(mode)
    write_atomically(path, "new")
    assert (path.stat().st_mode & 0o777, path.read_text()) == (mode, "new")


@posix
def test_a_named_pipe_is_written_into(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, "a,b\n")
        assert reader.read() == b"a,b\n"
    assert pipe.is_fifo()


@posix
def test_standard_output_gets_it_in_turn_whether_a_pipe_or_a_file(tmp_path):
    code = (
        "import pathlib, game.storage.atomic as atomic; print(1);"
        "atomic.write_atomically(pathlib.Path('/dev/stdout'), '2\\n'); print(3)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]) == b"1\n2\n3\n"
    (log := tmp_path / "log").write_text("0\n")
    with log.open("a") as file:
        subprocess.run([sys.executable, "-c", code], stdout=file, check=True)
    assert log.read_text() == "0\n1\n2\n3\n"
