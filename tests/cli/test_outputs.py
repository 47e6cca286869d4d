"""Output options write into pipes and devices, and through links."""

import csv
import io
import os
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest

from tests.packs.packs import FACTION, write_pack

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs links and pipes as POSIX has them")

SMALL = ["--games", "1", "--jobs", "1"]
BATTLE = ["simulate", *SMALL, "--points", "40"]


def is_one_game(data):
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    return len(rows) == 2 and len(rows[0]) == len(rows[1]) > 3


WRITERS = {
    "csv": ([*BATTLE, "--csv"], is_one_game),
    "adventure csv": (["simulate", "ADVENTURE", *SMALL, "--ai", "random", "--csv"], is_one_game),
    "png": (
        [*BATTLE, "--matrix", "--factions", "kyklos,cygnan", "--png"],
        lambda data: data.startswith(b"\x89PNG") and data.endswith(b"IEND\xaeB`\x82"),
    ),
    "zip": (
        ["mod", "pack", "pack", "-o"],
        lambda data: zipfile.is_zipfile(io.BytesIO(data)) and b"Wrote" not in data,
    ),
}


@pytest.fixture(params=WRITERS)
def writer(request, tmp_path, library):
    write_pack(tmp_path / "pack", {"factions/a.toml": FACTION})
    arguments, is_right = WRITERS[request.param]
    adventure = next(key for key in library.catalog.ids if not library.catalog.cover(key).episode)
    return [word.replace("ADVENTURE", adventure) for word in arguments], is_right


def test_a_named_pipe_gets_it_all_at_one_opening(ortus, writer):
    os.mkfifo(pipe := Path("pipe"))
    received = []

    def read():
        while not any(received):
            received.append(pipe.read_bytes())

    (reader := threading.Thread(target=read, daemon=True)).start()
    assert ortus(*writer[0], pipe).code == 0
    reader.join(30)
    assert (pipe.is_fifo(), len(received), writer[1](received[0])) == (True, 1, True)


@pytest.mark.parametrize("is_there", [True, False])
def test_a_link_is_written_through(ortus, writer, is_there):
    (link := Path("link")).symlink_to(target := Path("target"))
    if is_there:
        target.write_text("old")
    assert ortus(*writer[0], link).code == 0
    assert link.is_symlink() and writer[1](target.read_bytes())


def test_standard_output_gets_the_file_and_nothing_else(writer, tmp_path):
    command = [sys.executable, "-m", "game", *writer[0], "/dev/stdout"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert writer[1](result.stdout)
    assert b"Games" in result.stderr or b"Wrote" in result.stderr
