"""Files in use, and names that Windows keeps. Elsewhere than on Windows, its refusals are imitated."""

import contextlib
import errno
import os
from pathlib import Path, PurePosixPath

import pytest

from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import open_pack
from game.modding.new_pack import new_pack
from game.modding.pack_doubts import name_notes
from game.packs.files import file_stem, read_bytes
from game.packs.windows_files import name_objection
from game.packs.zips import zipped
from game.session.session import Session
from game.storage.atomic import StorageError, delete, write_atomically
from game.storage.fleets import list_fleets
from game.storage.folders import unused_path
from game.storage.mods import install_mod, installed_mods, mods_folder, remove_mod, removed_mods
from game.storage.save_folder import list_saves
from tests.packs.packs import FACTION, write_pack, write_zip
from tests.session.games import new_session

RAIDERS = {"factions/raiders.toml": FACTION}
RESERVED = ["aux", "CON", "nul.txt", "Com1.tar.gz", "lpt³", "con .toml", "conin$", "notes.", "notes "]
not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Windows cannot make such files")


@pytest.fixture
def as_windows(monkeypatch):
    for module in ("packs.windows_files", "packs.zips", "modding.new_pack"):
        monkeypatch.setattr(f"game.{module}.IS_WINDOWS", True)


@pytest.fixture
def hold(as_windows, monkeypatch):
    """Opens a file as a scanner would, and closes it once Ortus has waited for this many seconds."""
    held, left = [], [0.0]

    def sleep(seconds):
        left[0] -= seconds
        while left[0] <= 0 and held:
            held.pop().close()

    def refusing(call):
        def refuse(*paths, **options):
            if any(Path(file.name).is_relative_to(path) for file in held for path in paths):
                raise PermissionError(errno.EACCES, "Access is denied")
            return call(*paths, **options)

        return refuse

    def hold(path, seconds):
        held.append(files.enter_context(path.open("rb")))
        left[0] = seconds

    monkeypatch.setattr("time.sleep", sleep)
    # Wine, unlike Windows, renames a folder that has an open file in it.
    for name in ("rename",) if os.name == "nt" else ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    with contextlib.ExitStack() as files:
        yield hold


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file()
    }


def test_a_file_that_is_open_for_a_moment_is_replaced_and_deleted(tmp_path, hold):
    write_atomically(path := tmp_path / "a.toml", "old")
    hold(path, 2)
    write_atomically(path, "new")
    assert contents(tmp_path) == {"a.toml": b"new"}
    hold(path, 2)
    delete(path)
    assert contents(tmp_path) == {}


def test_a_file_that_stays_open_is_left_whole_with_a_message(tmp_path, hold):
    write_atomically(path := tmp_path / "a.toml", "old")
    hold(path, 60)
    for change in (lambda: write_atomically(path, "new"), lambda: delete(path)):
        with pytest.raises(StorageError, match=r"a\.toml: could not be .* open in another program"):
            change()
    assert contents(tmp_path) == {"a.toml": b"old"}


def test_a_file_that_another_window_is_replacing_is_read_once_it_can_be(tmp_path, as_windows, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    write_atomically(path := tmp_path / "a.toml", "new")
    with monkeypatch.context() as while_replacing:
        while_replacing.setattr(Path, "open", refuse)
        monkeypatch.setattr("time.sleep", lambda _: while_replacing.undo())
        assert read_bytes(path) == b"new"


def test_a_mod_in_use_is_removed_whole_or_not_at_all(hold):
    mod = write_pack(mods_folder() / "raiders", RAIDERS | {"a.txt": "a", "z.txt": "z"})
    before = contents(mod)
    hold(mod / "factions/raiders.toml", 4)
    with pytest.raises(StorageError, match="could not be removed"):
        remove_mod(mod)
    assert (contents(mod), removed_mods()) == (before, [])
    assert (contents(remove_mod(mod)), installed_mods()) == (before, [])


def test_a_mod_stays_installed_if_its_new_copy_cannot_go_in(tmp_path, hold, monkeypatch):
    mod = write_pack(mods_folder() / "raiders", RAIDERS | {"old.txt": ""})
    before = contents(mod)

    def copy(source, to):
        to.write_bytes(source.read_bytes())
        hold(to, 60)

    monkeypatch.setattr("shutil.copyfile", copy)
    with pytest.raises(StorageError, match="could not be written"):
        install_mod(open_pack(write_pack(tmp_path / "raiders", RAIDERS)), "raiders")
    assert (contents(mod), removed_mods()) == (before, [])


@pytest.mark.parametrize("name", RESERVED)
def test_a_title_never_gives_a_name_that_windows_keeps(name):
    assert name_objection(PurePosixPath("maps", name))
    assert not name_objection(PurePosixPath(f"{file_stem(name)}.toml"))


@pytest.mark.parametrize("name", ["auxiliary.toml", "com10", "falcon.toml", "con-2.toml", "../a.aux"])
def test_names_that_only_look_like_a_device_are_allowed(name):
    assert not name_objection(PurePosixPath(name))


def test_a_new_name_differs_by_more_than_letter_case(tmp_path):
    (tmp_path / "Zoe\u0308.TOML").touch()
    assert unused_path(tmp_path, "Zoë", ".toml").name == "zoë-2.toml"


@pytest.mark.parametrize("name", ["factions/aux.toml", "con/a.txt", "old /a.txt"])
def test_windows_unpacks_no_zip_into_a_device(tmp_path, as_windows, name):
    with pytest.raises(ContentError, match=f"'{name}' must be renamed, since .*Windows"):
        open_pack(write_zip(tmp_path / "a.zip", RAIDERS | {name: FACTION}))


def test_windows_says_why_a_new_mod_cannot_have_such_a_name(tmp_path, as_windows):
    with pytest.raises(ContentError, match="keeps the name `Aux` for a device; choose another"):
        new_pack(tmp_path / "Aux")


@not_on_windows
def test_an_author_is_told_before_sharing_such_a_name(tmp_path):
    mod = write_pack(tmp_path / "con", {"factions/aux.toml": FACTION})
    assert [note.split("`")[1] for note in name_notes(open_pack(mod))] == ["con", "factions/aux.toml"]
    with pytest.raises(ContentError, match=r"'factions/aux\.toml' must be renamed"):
        zipped(mod, "con-file")


@not_on_windows
def test_files_that_already_have_such_names_still_open(tmp_path, home, library):
    save = new_session(library).save_on_exit()
    save.rename(save.with_name("con.json"))
    assert Session.load(list_saves()[0].path).battle
    write_atomically(home / "fleets/nul.toml", 'name = "Nul"\nfaction = "kyklos"\nships = [{ spec = "d6" }]')
    assert [each.fleet.name for each in list_fleets(library)] == ["Nul"]
    files = {"factions/aux.toml": FACTION, "notes./a.txt": ""}
    for source in (write_pack(tmp_path / "prn", files), write_zip(tmp_path / "prn.zip", files)):
        assert "aux" in Library([source]).factions
