"""Packs as people zip them, and as strangers might."""

import gc
import stat
import zipfile

import pytest

from game.battle.content.spec import Spec
from game.core.errors import ContentError
from game.library.library import Library
from game.library.pack import open_pack
from game.packs import contents
from tests.links import make_link
from tests.packs.packs import CORVETTE, FACTION, SCENARIO, png, write_pack, write_zip

RAIDERS = {"factions/raiders.toml": FACTION}
PICTURED = 'name = "A"\n[style.images]\nd8 = "{}"\n'
MAP = """<map width="48" height="36" tilewidth="8" tileheight="8">{}
<objectgroup><object id="1" type="solid" width="8" height="8" {}/></objectgroup></map>"""


@pytest.mark.parametrize(
    "files",
    [
        RAIDERS,
        {"My Pack/": "", "My Pack/factions/raiders.toml": FACTION, "README.txt": "Hello"},
        {
            "p/factions/raiders.toml": FACTION,
            "__MACOSX/p/factions/._raiders.toml": b"\0\5",
            "p/.DS_Store": b"\0",
        },
        {"P\\FACTIONS\\Raiders.TOML": FACTION, "P\\FACTIONS\\Thumbs.db": b"\0"},
        {"./factions/raiders.toml": "\ufeff" + FACTION.replace("\n", "\r\n")},
    ],
    ids=["top", "folder", "macos", "windows", "notepad"],
)
def test_a_zip_reads_the_same_however_it_was_made(tmp_path, files):
    clean = Library([write_pack(tmp_path / "clean", RAIDERS)])
    assert Library([write_zip(tmp_path / "Pack.ZIP", files)]).factions == clean.factions


def test_a_zip_from_macos_keeps_its_accents(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"factions/zoe--.toml": FACTION})
    path.write_bytes(path.read_bytes().replace(b"zoe--", "zoe\u0308".encode()))
    assert list(open_pack(path).factions) == ["zoë"]


def test_a_zip_is_unpacked_for_as_long_as_its_pack_lives(tmp_path):
    pack = open_pack(write_zip(tmp_path / "a.zip", RAIDERS))
    root = pack.root
    assert root.is_dir()
    del pack
    gc.collect(0)
    assert not root.parent.exists()


def test_a_link_may_differ_from_its_file_in_letter_case(tmp_path):
    files = {
        "factions/a.toml": PICTURED.format("../ART/Hull.PNG"),
        "art/hull.png": png(),
        "maps/m.tmx": MAP.format("", 'template="Rock.TX"'),
        "maps/rock.tx": '<template><object name="Rock"/></template>',
    }
    library = Library([write_pack(tmp_path, files)])
    assert library.faction("a").style.image_for(8).png == png()
    assert library.table("m").terrain[0].name == "Rock"


def link_entry(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../escaped.toml", "outside the pack"),
        ("factions/../../escaped.toml", "outside the pack"),
        ("..\\escaped.toml", "outside the pack"),
        ("/escaped.toml", "outside the pack"),
        ("C:escaped.toml", "outside the pack"),
        (link_entry("factions/link.toml"), "is a link"),
        ("factions/a.toml:stream", "Windows forbids"),
        ("factions/\x1b[2J.toml", "Windows forbids"),
        ("Factions/b.toml", "are the same name"),
        ("./factions/raiders.toml", "twice"),
        ("factions/raiders.toml/x", "cannot be read or unpacked"),
        ("a/" * 20 + "b", "more than 12 deep"),
    ],
)
def test_a_zip_with_a_bad_name_is_refused_and_leaves_nothing(tmp_path, monkeypatch, name, cause):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "scratch"))
    with pytest.raises(ContentError, match=cause):
        open_pack(write_zip(tmp_path / "a.zip", RAIDERS | {name: "x"}))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.zip", "scratch"]


def with_stated_size(path, size):
    data = bytearray(path.read_bytes())
    field = data.rfind(b"PK\x01\x02") + 24
    data[field : field + 4] = size.to_bytes(4, "little")
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("name", "stated", "cause"),
    [
        ("big.png", 300_000_000, "limit of 200 MB"),
        ("big.toml", 30_000_000, "limit of 20 MB of TOML"),
        ("liar.png", 10, "is damaged"),
    ],
)
def test_a_zip_bomb_is_refused(tmp_path, name, stated, cause):
    with pytest.raises(ContentError, match=cause):
        open_pack(with_stated_size(write_zip(tmp_path / "a.zip", RAIDERS | {name: bytes(100_000)}), stated))


def test_a_zip_that_cannot_be_read_says_why(tmp_path):
    path = write_zip(tmp_path / "a.zip", RAIDERS, zipfile.ZIP_BZIP2)
    with pytest.raises(ContentError, match="not compressed with Deflate"):
        open_pack(path)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(ContentError, match=r"a\.zip: is not a zip file, or is damaged"):
        open_pack(path)


def test_a_huge_index_is_refused_unread(tmp_path):
    files = {f"{number}/{'x' * 60_000}": "" for number in range(70)}
    with pytest.raises(ContentError, match="limit of 5000 files"):
        open_pack(write_zip(tmp_path / "a.zip", files))


def test_the_number_of_files_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MAX_FILES", 2)
    files = RAIDERS | {"a.txt": "", "b.txt": ""}
    for source in (write_pack(tmp_path / "a", files), write_zip(tmp_path / "a.zip", files)):
        with pytest.raises(ContentError, match="limit of 2 files"):
            open_pack(source)


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("factions/b.toml", "out/factions/raiders.toml"),
        ("fleets", "out/factions"),
        ("factions/.hull.png", "out/a.png"),
    ],
)
def test_a_symbolic_link_leads_nowhere(tmp_path, link, target):
    write_pack(tmp_path / "out", RAIDERS | {"a.png": png()})
    pack = write_pack(tmp_path / "pack", {"factions/a.toml": PICTURED.format(".hull.png")})
    make_link(pack / link, tmp_path / target)
    with pytest.raises(ContentError, match="outside the pack"):
        Library([pack])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP.format("", 'template="../../rock.tx"'), "is outside"),
        (MAP.format('<tileset firstgid="1" source="../../rock.tsx"/>', ""), "is outside"),
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]>' + MAP.format("", 'name="&a;"'), "defines XML entities"),
    ],
)
def test_a_map_reaches_nothing_outside_its_pack(tmp_path, text, cause):
    write_pack(tmp_path, {"rock.tx": "<template><object/></template>", "rock.tsx": "<tileset/>"})
    with pytest.raises(ContentError, match=cause):
        Library([write_pack(tmp_path / "pack", {"maps/m.tmx": text})]).table("m")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("faction/a.toml", "did you mean `factions`"),
        ("factions/a.toml.txt", "rename it a.toml"),
        ("factions/a/a.toml", "move it up"),
        ("adventures/a.toml", "move it into adventures/a/"),
        ("lessons/a.toml", "move it to scenarios/"),
    ],
)
def test_a_file_in_the_wrong_place_is_not_passed_over(tmp_path, name, cause):
    with pytest.raises(ContentError, match=cause):
        Library([write_pack(tmp_path, RAIDERS | {name: ""})])


def test_a_packs_scenarios_cannot_make_every_start_slow(tmp_path):
    files = {f"scenarios/{name}.toml": SCENARIO.replace("40", "70_000") for name in "ab"}
    with pytest.raises(ContentError, match="280000 points in all"):
        open_pack(write_pack(tmp_path, files))


def test_a_zip_of_two_packs_is_refused(tmp_path):
    with pytest.raises(ContentError, match="holds 2 packs"):
        open_pack(write_zip(tmp_path / "a.zip", {f"{name}/factions/a.toml": FACTION for name in "ab"}))


def test_a_class_joins_the_rules_in_its_place_or_replaces_its_die(tmp_path, library):
    files = {"classes/corvette.toml": CORVETTE, "classes/other.toml": CORVETTE.replace("d5", "D8")}
    rules = Library([write_pack(tmp_path, files)]).ruleset()
    assert [hull.die for hull in rules.classes] == [4, 5, 6, 8, 10, 12, 20]
    assert (rules.hull_class(8).name, rules.cost(Spec(5, elite=True))) == ("Corvette", 10)
    assert type(rules).model_validate(rules.model_dump()) == rules
    assert Library().ruleset().hull_class(8).name == "Cruiser"


def test_classes_are_limited_as_a_save_limits_them(tmp_path):
    files = {f"classes/{die}.toml": CORVETTE.replace("d5", f"d{die}") for die in range(21, 66)}
    with pytest.raises(ContentError, match="limit of 50 classes"):
        Library([write_pack(tmp_path, files)])
