import io
import os
import re
import stat
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from bundling import contents, notices, start
from bundling.archive import zip_folder

from game.core.errors import OrtusError
from game.storage.folders import user_folder


@pytest.mark.skipif(os.name == "nt", reason="a Windows build has no links or modes")
def test_the_zip_keeps_links_and_modes(tmp_path):
    app = tmp_path / "Ortus-1.0"
    (app / "Resources").mkdir(parents=True)
    (app / "Resources" / "map").write_text("a map")
    (app / "Frameworks").symlink_to("Resources")
    (app / "Ortus").touch()
    (app / "Ortus").chmod(0o755)
    zip_folder(app, tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        modes = {
            each.filename.removeprefix("Ortus-1.0/"): each.external_attr >> 16 for each in archive.filelist
        }
        assert archive.read("Ortus-1.0/Frameworks") == b"Resources"
    assert set(modes) == {"Frameworks", "Ortus", "Resources/", "Resources/map"}
    assert stat.S_ISLNK(modes["Frameworks"])
    assert modes["Ortus"] == stat.S_IFREG | 0o755


@pytest.mark.parametrize(
    ("given", "left"),
    [
        ({"LD_LIBRARY_PATH": "/o/_internal"}, None),
        ({"LD_LIBRARY_PATH": "/o/_internal:/mine", "LD_LIBRARY_PATH_ORIG": "/mine"}, "/mine"),
    ],
)
def test_other_programs_get_the_players_own_library_path(given, left):
    start.restore_library_path(given)
    assert given.get("LD_LIBRARY_PATH") == left


def refused():
    raise SystemExit(1) from OrtusError("the window could not be opened")


def misused():
    print("No such command", file=sys.stderr)
    raise SystemExit(2)


def broken():
    raise ImportError("no SDL")


@pytest.mark.parametrize(
    ("run", "code", "cause"),
    [(refused, 1, "be opened"), (misused, 2, "No such command"), (broken, 1, "no SDL")],
)
def test_a_failure_with_no_terminal_is_shown_and_logged(monkeypatch, run, code, cause):
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    shown = []
    with pytest.raises(SystemExit) as stop:
        start.run_without_a_terminal(run, shown.append)
    (log,) = (user_folder() / "logs").iterdir()
    assert stop.value.code == code
    assert cause in shown[0] and str(log) in shown[0]
    assert ("in misused" if run is misused else cause) in log.read_text(encoding="utf-8")


@pytest.mark.parametrize("code", [0, None, 143])
def test_quitting_shows_no_box(code):
    with pytest.raises(SystemExit):
        start.run_without_a_terminal(lambda: sys.exit(code), pytest.fail)


@pytest.mark.parametrize(
    ("library", "place"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", "native/sdl2.txt"),
        ("SDL2_image.dll", "native/sdl2_image.txt"),
        ("libopusfile.0.dylib", "native/opusfile.txt"),
        ("libz.1.3.1.zlib-ng.dylib", "pillow/"),
        ("Python.framework/Versions/3.13/Python", "Python/"),
    ],
)
def test_a_library_is_known_by_its_name_on_any_system(library, place):
    assert notices.licence_of(library).startswith(place)


def test_a_library_with_no_licence_stops_the_build():
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8, whose licence is not known"):
        notices.licence_of("libreadline.so.8")


def test_every_licence_that_is_named_is_there(tmp_path):
    carried = [metadata.distribution(name) for name in ("pygame-ce", "pytmx", "zeroconf", "pillow", "numpy")]
    libraries = [start.replace("\\", "") for starts in notices._NATIVE for start in starts.split("|")]
    notices.write_licences(tmp_path / "licences", carried, libraries)
    index = (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")
    named = set(re.findall(r"native/[\w.-]+\.txt", index))
    assert named == {f"native/{path.name}" for path in (tmp_path / "licences" / "native").iterdir()}
    for name in ("pygame-ce", "PyTMX", "zeroconf"):
        texts = [path.read_bytes().upper() for path in (tmp_path / "licences" / name).iterdir()]
        assert any(b"LESSER GENERAL PUBLIC" in text for text in texts)


def test_the_build_carries_the_data_and_sources_that_the_game_reads():
    targets = {Path(source).name: Path(target).as_posix() for source, target in contents.data_files()}
    assert (targets["assets"], targets["battle-rules.md"]) == ("game/_data/assets", "game/_data/docs")
    assert "game.library.manifest" in contents.modules_read_as_source()
    assert {"game", "game.ui.launch"} <= set(contents.game_modules())
