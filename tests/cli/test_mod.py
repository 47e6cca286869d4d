import json
from pathlib import Path

import pytest

from game.storage.mods import mods_folder
from tests.packs.packs import CORVETTE, FACTION, SCENARIO, write_pack, write_zip

RAIDERS = {"factions/raiders.toml": FACTION}
MAP = """<map width="48" height="36" tilewidth="8" tileheight="8">
<objectgroup>
<object id="1" type="{}" width="8" height="8"/>
<object id="2" type="{}" width="16" height="8"/>
</objectgroup></map>"""
CASE = 'factions = ["none"]\nships = [{ id = "a", player = 1, spec = "d8", at = [5, 5] }]\n'
FAULTY = {
    "factions/a.toml": """nmae = "A"
        [ability]
        name = "B"
        effects = [
          { kind = "modifier", stat = "roll", amount = true, "\\u001bwen" = {} },
          { kind = "modifier", stat = "roll" },
        ]
        [style]
        hull = "red"
        """,
    "factions/b.toml": 'name = "B"\nlore = \n',
    "classes/c.toml": CORVETTE.replace("range", "rnage"),
    "fleets/f.toml": 'name = "F"\nfaction = "a"\nships = [\n{ name = "X", spec = "d7" }]',
    "scenarios/s.toml": SCENARIO.replace("shattered", "shatered").replace("raiders", "krybx"),
    "scenarios/t.toml": SCENARIO.replace("shattered-belt", "m").replace("raiders", "krybix"),
    "maps/m.tmx": MAP.format("zone", "deploy"),
    "cases/fails.toml": CASE + "[expect]\nships.a = { hull = 3 }",
    "cases/strays.toml": CASE + 'map = "../../m.tmx"',
}
FOUND = [
    ("cases/fails.toml", 4, "expect.ships.a.hull", "expected 3, found 1"),
    ("cases/strays.toml", 3, "map", "is outside"),
    ("classes/c.toml", 4, None, "unknown key `rnage`; did you mean `range`?"),
    ("factions/a.toml", 1, None, "did you mean `name`?"),
    ("factions/a.toml", 5, "ability.effects[0].amount", "should be a number"),
    ("factions/a.toml", 5, "ability.effects[0]", "unknown key `\\x1bwen`; did you mean `when`?"),
    ("factions/a.toml", 6, "ability.effects[1].amount", "is missing"),
    ("factions/a.toml", 9, "style.hull", 'write it like "#3fa9f5"'),
    ("factions/b.toml", 2, None, "is not valid TOML"),
    ("fleets/f.toml", 4, "ships[0]", "the dice are d4, d6"),
    ("maps/m.tmx", 3, None, "set its Name"),
    ("maps/m.tmx", 4, None, "`player`"),
    ("scenarios/s.toml", 2, "map", "did you mean `shattered-belt`?"),
    ("scenarios/s.toml", 4, "seats[0].faction", "did you mean `krybix`?"),
]


@pytest.fixture
def report(ortus):
    def report(*arguments, code=0):
        ran = ortus("mod", *arguments, "--json")
        assert ran.code == code, ran.out + ran.err
        return json.loads(ran.out)

    return report


@pytest.mark.parametrize(("write", "name"), [(write_pack, "bad"), (write_zip, "bad.zip")])
def test_check_reports_every_problem_once_with_its_place(report, ortus, write, name):
    write(Path(name), FAULTY)
    problems = report("check", name, code=1)["problems"]
    assert [(each["file"], each["line"], each["key"]) for each in problems] == [row[:3] for row in FOUND]
    assert [row for row, each in zip(FOUND, problems, strict=True) if row[3] not in each["message"]] == []
    assert f"{Path(name, 'classes/c.toml')}:4: unknown key `rnage`" in ortus("mod", "check", name).err


def test_check_plays_what_a_pack_adds(report):
    short = SCENARIO + "[victory]\nrounds = 1"
    write_pack(Path("p"), RAIDERS | {"classes/c.toml": CORVETTE, "scenarios/skirmish.toml": short})
    found = report("check", "p", "--games", 1)
    played = {subject: sum(tally.values()) for subject, tally in found["games"].items()}
    assert played == {"faction raiders": 1, "class d5": 1, "scenario skirmish": 1}
    assert found["notes"] == ["It replaces the game's own scenario `skirmish`."]


def test_check_reads_a_single_map_back_and_doubts_a_near_miss(report):
    write_pack(Path(), {"m.tmx": MAP.format("soild", "cover"), "m.tmj": "{}"})
    found = report("check", "m.tmx")
    assert [each["shape"]["outline"][2] for each in found["map"]["terrain"]] == [[2, 1]]
    assert "object 1 has the class `soild`, so is decoration; did you mean `solid`?" in found["notes"][1]
    assert "is not a Tiled map" in report("check", "m.tmj", code=1)["problems"][0]["message"]


@pytest.mark.parametrize(("name", "cause"), [("mine", "already has files"), ("Kyklos", "the game's own")])
def test_new_writes_over_nothing(ortus, name, cause):
    write_pack(Path("mine"), {"pack.toml": "mine"})
    ran = ortus("mod", "new", name)
    assert (ran.code, cause in ran.err) == (1, True)
    assert [path.read_text() for path in Path().rglob("*.toml")] == ["mine"]


def test_new_takes_any_name_and_points_editors_at_its_schemas(report):
    folder = "Zoë's $pack, too"
    for path in map(Path, report("new", folder)["files"]):
        assert (path.parent / path.read_text("utf-8").split()[1]).is_file()
    found = report("check", folder, "--games", 0)
    assert (found["contents"], found["cases"]) == (
        {"faction": ["zoë-s-pack-too"]},
        {"cases/ability.toml": True},
    )


def test_a_packed_mod_installs_under_its_own_name_and_an_update_keeps_the_old_copy(report, ortus):
    write_pack(Path("raiders"), RAIDERS | {".git/config": ""})
    Path(report("pack", "raiders")["path"]).rename("raiders (1).zip")
    assert report("install", "raiders (1).zip")["id"] == "raiders"
    assert ortus("odds", "fire", "d4", "d4", "--factions", "raiders,none").out.count("13/16") == 1
    write_pack(mods_folder() / "raiders", {"notes.txt": "My work"})
    [kept] = report("install", "raiders")["replaced"]
    assert Path(kept, "notes.txt").read_text() == "My work"
    assert [path.name for path in mods_folder().rglob("*")] == ["raiders", "factions", "raiders.toml"]


@pytest.mark.parametrize("command", ["install", "pack"])
def test_a_broken_pack_goes_no_further(report, tmp_path, command):
    write_pack(Path("bad"), {"factions/a.toml": "nmae = 'A'"})
    assert report(command, "bad", code=1)["problems"][0]["line"] == 1
    assert [path.name for path in tmp_path.iterdir()] == ["bad"]


def test_list_gives_reasons_and_conflicts_and_other_commands_warn_and_go_on(report, ortus):
    for name, text in (("a", FACTION), ("b", 'name = "B"'), ("c", "name = 3")):
        write_pack(mods_folder() / name, {"factions/raiders.toml": text})
    first, _, broken = report("list")["mods"]
    assert (first["state"], broken["state"], broken["problems"][0]["key"]) == ("on", "broken", "name")
    clash = "The faction `raiders` is claimed by a and b; the one from b is used."
    assert first["conflicts"][0]["message"] == clash
    assert clash in ortus("mod", "list").out
    ran = ortus()
    assert (ran.windows[0].library.faction("raiders").name, clash in ran.err) == ("B", True)
    assert "the mod c is switched off: factions/raiders.toml:1: name" in ran.err
