import pickle
import shutil
from pathlib import Path

import pytest

from game.core.errors import ContentError
from game.core.paths import data_root
from game.modding.checking import check_map, check_pack
from game.modding.validation import BrokenPackError, opened, sound_library
from game.packs.problems import Part, Problem, at_key, blaming, problems_in, spelt
from tests.packs.packs import FACTION, SCENARIO, write_pack

MAP = """<map width="20" height="20" tilewidth="10" tileheight="10">
 <tileset firstgid="1" name="rocks" tilewidth="10" tileheight="10">
  <tile id="0"><objectgroup><object id="7" x="0" y="0" width="5" height="5"/></objectgroup></tile>
 </tileset>
 <objectgroup id="1">
  <object id="7" type="solid" x="10" y="10"/>
 </objectgroup>
</map>
"""
DUEL = """name = "Duel"
table = { width = 30, height = 30 }

[[seats]]
faction = "none"
ships = [{ name = "Ant", spec = "d6", at = [5, 5] }]

[[seats]]
faction = "none"
ships = [{ name = "Bee", spec = "d6", at = [25, 25] }]
"""
CASE = """factions = ["none", "none"]
ships = [{ id = "a", player = 1, spec = "d6", at = [5, 5] }]

[expect.ships]
a = { player = 1 }
"""
ODD_NAMES = ["a: b", "a.b", "a b", "a[0]", "a`;b"]


def places(problems):
    return [(each.file_in_pack, each.line, spelt(each.key)) for each in problems]


def checked(folder, files):
    return check_pack(write_pack(folder, files), [], 0).problems


def test_plain_text_is_still_an_error_and_gains_a_place():
    assert str(ContentError("no: such.thing[0]")) == "no: such.thing[0]"
    with pytest.raises(ContentError) as caught, blaming(Path("a.toml"), ("seats", 0)):
        raise ContentError("no: such.thing[0]")
    assert problems_in(caught.value) == [Problem(Path("a.toml"), ("seats", 0), "no: such.thing[0]")]
    assert str(caught.value) == "a.toml: seats[0]: no: such.thing[0]"


def test_a_problem_in_a_linked_file_is_kept_whole_as_the_cause():
    inner = at_key(("width",), "is missing").within(Path("b.tmx"), Part("object 3", "3"))
    outer = inner.within(Path("a.toml"), ("map",))
    assert (outer.file, outer.key, outer.causes) == (Path("a.toml"), ("map",), [inner])
    assert str(outer) == "a.toml: map: b.tmx: object 3: width: is missing"


def test_problems_cross_from_a_worker_process(tmp_path):
    with pytest.raises(BrokenPackError) as caught:
        sound_library(opened(write_pack(tmp_path, {"factions/a.toml": "nmae = 1\nlore = 2"})), [])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert places(copy.problems) == [("factions/a.toml", 1, ""), ("factions/a.toml", 2, "lore")]
    assert (type(copy), str(copy)) == (BrokenPackError, str(caught.value))


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_key_has_its_line(tmp_path, name):
    files = {
        "factions/a.toml": f'{FACTION}"{name}" = 1\n',
        "cases/a.toml": f'{CASE}"{name}" = {{ hull = 1 }}\n',
    }
    assert places(checked(tmp_path, files)) == [
        ("cases/a.toml", 6, f"expect.ships.{name}"),
        ("factions/a.toml", 6, "ability"),
    ]


@pytest.mark.parametrize(
    "name",
    [
        "a b.[1]",
        pytest.param("a: b", marks=pytest.mark.skipif("os.name == 'nt'", reason="no name has a colon")),
    ],
)
def test_an_odd_file_name_is_kept_and_an_object_is_not_taken_for_a_collision_shape(tmp_path, name):
    path = tmp_path / f"{name}.tmx"
    path.write_text(MAP)
    (problem,) = check_map(path).problems
    assert problem.brief == f"{name}.tmx:6: object 7: has no size; set its Width and Height"


def test_a_kind_is_not_taken_for_the_key_of_the_same_name(tmp_path):
    trigger = """
[[triggers]]
id = "alarm"
then = [{ kind = "say", text = "Hello" }]
[[triggers.when]]
kind = "trigger"
trigger = "alarm"
colour = 1
"""
    problems = checked(tmp_path, {"scenarios/a.toml": DUEL + trigger})
    assert places(problems) == [("scenarios/a.toml", 18, "triggers[0].when[0]")]


def test_a_ship_named_like_a_key_is_not_taken_for_it(tmp_path):
    fleet = 'name = "F"\nfaction = "none"\nships = [{ name = "name", spec = "d4 carrier" }]\n'
    scenario = SCENARIO.replace('faction = "raiders"', 'faction = "none", fleet = "f"')
    problems = checked(tmp_path, {"fleets/f.toml": fleet, "scenarios/s.toml": scenario})
    assert places(problems) == [("fleets/f.toml", 3, "ships[0]"), ("scenarios/s.toml", None, "")]


def test_a_written_ship_aboard_an_unknown_carrier_is_a_problem(tmp_path):
    text = DUEL.replace("[25, 25] }", '[25, 25] }, { name = "Fly", spec = "d4", aboard = "Bea" }')
    (problem,) = checked(tmp_path, {"scenarios/a.toml": text})
    assert places([problem]) == [("scenarios/a.toml", 10, "seats[1].ships")]
    assert "did you mean `Bee`?" in problem.cause


def test_a_map_with_a_broken_template_is_told_once(tmp_path):
    files = {
        "maps/m.tmx": MAP.replace('type="solid"', 'template="gone.tx"'),
        "scenarios/s.toml": SCENARIO.replace("shattered-belt", "m").replace("raiders", "kyklos"),
    }
    assert places(checked(tmp_path, files)) == [("maps/m.tmx", 6, "")]


@pytest.mark.parametrize("name", ["plain", *ODD_NAMES])
def test_a_fault_in_a_choice_has_its_own_file_key_and_line(tmp_path, name):
    for kind, source in (("adventures", "assets/adventures"), ("maps", "maps")):
        shutil.copytree(data_root() / source / "saturn-airlock", tmp_path / kind / "mine")
    scene = f"""[scenes."{name}"]
title = "Odd"
choices = [
  {{ id = "stay", label = "Stay" }},
  {{ id = "go", label = "Go", goto = "nowhere" }},
]
"""
    problems = checked(tmp_path, {"adventures/mine/z.toml": scene})
    assert places(problems) == [("adventures/mine/z.toml", 5, f"scenes.{name}.choices[go].goto")]
