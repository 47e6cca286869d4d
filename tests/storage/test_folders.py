import pytest

from game.packs.files import file_stem
from game.storage.folders import unused_path, user_folder


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("USS <Nova>", "uss-nova"),
        ("Zoe\u0308", "zoë"),
        ("../../notes", "notes"),
        ('C:\\a/b|c?"*', "c-a-b-c"),
        ("autosave.1", "autosave-1"),
        ("NUL", "nul-file"),
        ("com¹", "com¹-file"),
        ("", "untitled"),
        ("🚀 \0\ud800", "untitled"),
        ("艦" * 300, "艦" * 50),
    ],
    ids=range(10),
)
def test_any_title_makes_a_safe_name(title, stem):
    assert file_stem(title) == stem


def test_a_name_that_is_taken_gets_a_number(tmp_path):
    for _ in range(3):
        unused_path(tmp_path, "Fleet", ".toml").touch()
    assert {path.stem for path in tmp_path.iterdir()} == {"fleet", "fleet-2", "fleet-3"}


def test_ortus_home_moves_the_users_files(home, monkeypatch):
    assert user_folder() == home
    monkeypatch.setenv("ORTUS_HOME", "")
    assert user_folder().name == "Ortus"
