"""Every player's miniatures are a mod with the same id."""

from game.library.library import Library
from game.modding.installing import install
from game.storage.miniatures import miniatures_mod
from game.storage.mods import installed_mods
from tests.packs.packs import write_pack


def miniatures(folder, name):
    design = f'name = "{name}"\nfaction = "kyklos"\ndie = "d6"\n'
    return write_pack(folder / "my-designs", {f"designs/{name}.toml": design})


def test_friends_miniatures_are_installed_beside_ones_own(tmp_path):
    names = {"mine", "first", "second"}
    assert install(miniatures(tmp_path / "old-computer", "mine")).path == miniatures_mod()
    for name in ("first", "second"):
        assert install(miniatures(tmp_path / name, name)).earlier == []
    assert {design.id for design in Library(installed_mods()).faction("kyklos").designs} >= names
