"""What one pack may and may not do to the game and to other packs."""

import pytest

from game.battle.content.fleet import Fleet, FleetShip
from game.core.paths import data_root
from game.library.library import Library
from game.modding.checking import check_pack
from game.modding.enabled_mods import library_of, wanted_mods
from game.session.build_setup import ruleset_of, scenario_setup, stock_fleet
from game.session.open_battles import open_battles
from game.session.setup_draft import SetupDraft
from game.storage.mods import switch_mod
from tests.modding.test_enabled_mods import RAIDERS, installed
from tests.packs.packs import FACTION, design, png, write_pack

SLOW = {"classes/c.toml": 'die = "d8"\nname = "Artillery"\nmove = 3\nrange = 14\nradius = 0.7'}
WIDE = {"classes/c.toml": 'die = "d8"\nname = "Heavy"\nmove = 6\nrange = 9\nradius = 1.3'}
MINE = {"classes/mine.toml": 'die = "d2"\nname = "Mine"\nmove = 0\nrange = 0\nradius = 0.2'}
STANDARD = (data_root() / "assets/rulesets/standard.toml").read_text(encoding="utf-8")
CONVERSION = {
    "rulesets/standard.toml": STANDARD.replace("attach = 3", "attach = 1"),
    "factions/kyklos.toml": FACTION,
    "designs/a.toml": design("A", faction="rowanian"),
}
DUEL = """name = "Duel"
table = { width = 30, height = 30 }
seats = [
  { faction = "kyklos", ships = [{ name = "A", spec = "d8", at = [5, 5] }] },
  { faction = "kyklos", ships = [{ name = "B", spec = "d8", at = [25, 25] }] },
]
"""


def checked(folder, files):
    findings = check_pack(write_pack(folder, files), [], 0)
    return [problem.brief for problem in findings.problems], findings.notes


@pytest.mark.parametrize("files", [SLOW, WIDE, MINE, CONVERSION], ids=["slow", "wide", "mine", "conversion"])
def test_the_games_lessons_and_scenarios_are_as_they_ship(tmp_path, library, files):
    modded = Library([write_pack(tmp_path, files)])
    set_pieces = [each for each in library.scenarios.values() if each.is_set_piece]
    assert {each.is_lesson for each in set_pieces} == {True, False}
    for scenario in set_pieces:
        assert scenario_setup(modded, scenario) == scenario_setup(library, scenario)


def test_a_replaced_class_holds_in_open_battles_its_own_scenarios_and_those_that_require_it():
    installed("slow", SLOW | {"scenarios/own.toml": DUEL})
    installed("apart", {"scenarios/apart.toml": DUEL})
    installed("after", {"scenarios/after.toml": DUEL, "pack.toml": 'requires = ["slow"]'})
    library = library_of(wanted_mods())
    rules = [scenario_setup(library, library.scenario(key)).ruleset for key in ("own", "after", "apart")]
    names = [each.hull_class(8).name for each in (SetupDraft(library).setup().ruleset, *rules)]
    assert names == ["Artillery", "Artillery", "Artillery", "Cruiser"]


def test_a_scenario_still_finds_what_another_mod_adds_without_requiring_it():
    installed("a", {"scenarios/duel.toml": DUEL.replace("d8", "d2").replace("kyklos", "raiders")})
    installed("b", RAIDERS | MINE)
    assert library_of(wanted_mods()).left_out == {}


def test_an_added_class_is_in_no_other_packs_fleet_but_a_player_may_choose_it(tmp_path):
    raiders = write_pack(tmp_path / "raiders", RAIDERS)
    alone, beside = Library([raiders]), Library([raiders, write_pack(tmp_path / "mines", MINE)])
    assert beside.fleets == alone.fleets
    for key in alone.factions:
        for points, size in ((203, None), (37, None), (200, 20)):
            one, other = (
                stock_fleet(each, each.faction(key), each.ruleset(), points, size) for each in (alone, beside)
            )
            assert one == other
    draft = SetupDraft(beside)
    draft.field(0, Fleet(name="Field", faction="kyklos", ships=[FleetShip(name="M", spec="d2")]))
    assert draft.setup().seat(1).fleet.ships[0].spec.die == 2


def test_mods_load_after_those_that_they_require():
    installed("a", RAIDERS | {"pack.toml": 'requires = ["My Base >= 1.2, <2"]'})
    installed("b", MINE)
    installed("my-base", RAIDERS | {"pack.toml": 'version = "1.10"\nrequires = ["z"]'})
    installed("z", SLOW)
    assert [pack.source.name for pack in library_of(wanted_mods()).mods] == ["b", "z", "my-base", "a"]


@pytest.mark.parametrize(
    ("wanted", "base", "message"),
    [
        ("other", "", "needs the mod `other`, which is not installed; install it"),
        ("bsae", "", "did you mean `base`?"),
        ("base>=2", 'version = "1.10"', "needs the mod `base >=2`, but its version is 1.10"),
        ("base>=2", 'version = "spring"', "but its version is spring"),
        ("base>=2", "", "gives no `version`"),
        ("base", 'requires = ["a"]', "needs this mod in turn"),
        ("a", "", "this mod itself"),
        ("base => 2", "", 'write `base => 2` like "raiders"'),
    ],
)
def test_an_unmet_requirement_is_named(wanted, base, message):
    mod = installed("a", RAIDERS | {"pack.toml": f'name = "A"\nrequires = ["{wanted}"]'})
    installed("base", MINE | {"pack.toml": base})
    (problem,) = library_of(wanted_mods()).left_out[mod]
    assert problem.brief.startswith("pack.toml:2: requires[0]: ")
    assert message in problem.brief


def test_a_requirement_that_is_switched_off_is_named():
    mod = installed("a", RAIDERS | {"pack.toml": 'requires = ["base"]'})
    switch_mod(installed("base", MINE), on=False)
    assert "`base`, which is switched off" in library_of(wanted_mods()).left_out[mod][0].brief


def test_a_misspelt_counter_of_another_ship_gets_a_note(tmp_path):
    effects = """{ kind = "counter", name = "Shields" },
      { kind = "count", on = "hit", to = "other", add = { Sheilds = -1, SHIELDS = -1 } },
      { kind = "modifier\""""
    problems, notes = checked(tmp_path, {"factions/a.toml": FACTION.replace('{ kind = "modifier"', effects)})
    assert (problems, notes) == (
        [],
        ["In a.toml, an effect names the unknown counter `sheilds`; did you mean `shields`?"],
    )


def test_a_map_that_another_format_hides_gets_a_note(tmp_path):
    anvil = (data_root() / "maps/the-anvil.tmx").read_text(encoding="utf-8")
    _, notes = checked(tmp_path, {"maps/moon.tmx": anvil, "maps/moon.tmj": "{}"})
    assert notes == ["`maps/moon.tmj` is not read, since a .tmx has the same name; delete one of them."]


def test_a_die_or_a_design_that_nothing_has_gets_a_note(tmp_path):
    when = 'amount = 2, when = { die = ["d7", "d8"], other = { design = ["nobody"] } }'
    faction = FACTION.replace("amount = 2", when) + '[style]\nimages = { d9 = "a.png" }'
    problems, notes = checked(tmp_path, {"factions/a.toml": faction, "factions/a.png": png()})
    assert problems == []
    assert [note.partition(";")[0] for note in notes] == [
        "In a.toml, no class has a d7, which an effect names.",
        "In a.toml, no class has a d9, which `images` has a picture for.",
        "In a.toml, an effect names the unknown design `nobody`",
    ]


def test_a_far_fetched_guess_gives_way_to_the_choices(tmp_path):
    files = {
        "classes/c.toml": SLOW["classes/c.toml"] + '\nimage = "x.png"',
        "factions/a.toml": FACTION.replace("amount = 2", 'amount = 2, when = { named = ["Valiant"] }'),
        "fleets/f.toml": 'name = "F"\nfaction = "kyklos"\nships = [{ name = "X", spec = "cruiser" }]',
    }
    problems, _ = checked(tmp_path, files)
    assert ["the choices are" in each and "did you mean" not in each for each in problems] == [True] * 3


def test_every_missing_picture_is_named(tmp_path):
    files = {
        "factions/raiders.toml": FACTION + '[style.images]\nd4 = "a.png"\nd6 = "here.png"\nd8 = "b.png"',
        "factions/here.png": png(),
        "designs/c.toml": design("C", more='picture = "c.png"'),
    }
    problems, _ = checked(tmp_path, files)
    assert [each.split(": ")[:2] for each in problems] == [
        ["designs/c.toml:4", "picture"],
        ["factions/raiders.toml:7", "style.images.d4"],
        ["factions/raiders.toml:9", "style.images.d8"],
    ]


def test_ships_and_arrivals_off_the_table_are_each_named(tmp_path):
    wave = '{ kind = "arrive", player = 1, ships = [{ name = "C", spec = "d4", at = [9, -4] }] }'
    text = DUEL.replace("[5, 5]", "[31, 5]").replace("[25, 25]", "[25, 40]")
    text += f'[[triggers]]\nwhen = [{{ kind = "round", at_least = 2 }}]\nthen = [{wave}]'
    problems, _ = checked(tmp_path, {"scenarios/a.toml": text})
    assert [each.split(": ")[1] for each in problems if "is off the table" in each] == [
        "seats[0].ships[0].at",
        "seats[1].ships[0].at",
        "triggers[0].then[0].ships[0].at",
    ]


def test_a_structure_or_zone_off_the_table_is_a_problem_for_the_checker_but_still_loads(tmp_path):
    text = (
        DUEL.replace("table = { width = 30, height = 30 }", "")
        + """[table]
width = 30
height = 30
terrain = [
  { name = "Hulk", look = "station", at = [50, 5], radius = 2 },
  { name = "Giant", look = "planet", at = [15, -3], radius = 5 },
]
zones = [{ name = "Gate", at = [5, 31], radius = 3 }]
"""
    )
    problems, _ = checked(tmp_path, {"scenarios/a.toml": text})
    assert [each.split(": ")[2] for each in problems] == [
        "Hulk is off the table, which is 30 by 30",
        "Gate is off the table, which is 30 by 30",
    ]
    assert library_of([tmp_path]).left_out == {}


@pytest.mark.parametrize("files", [SLOW, WIDE], ids=["slow", "wide"])
def test_a_replaced_class_reaches_none_of_the_games_scenarios_but_the_open_battles(tmp_path, library, files):
    modded = Library([write_pack(tmp_path, files)])
    changed = [
        each for each in library.scenarios.values() if ruleset_of(modded, each) != ruleset_of(library, each)
    ]
    assert {each.id for each in changed} == {each.id for each in open_battles(library)}
