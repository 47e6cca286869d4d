import json
import os
import shlex
import subprocess
import sys

import pytest

from game.core.paths import data_root
from tests.packs.packs import FACTION, write_pack

CASE = """factions = ["rowanian", "none"]
dice = [3, 4, 7]
ships = [
  { id = "a", player = 1, spec = "d6 ram", at = [10, 10], heading = 0 },
  { id = "b", player = 2, spec = "d10", at = [18, 10] },
]
commands = [{ do = "ram", ship = "a", target = "b" }]
"""


@pytest.fixture
def case(ortus, tmp_path):
    return lambda text, *options: ortus("case", write_pack(tmp_path, {"a.toml": text}) / "a.toml", *options)


@pytest.mark.parametrize(
    ("arguments", "chances"),
    [
        ("fire d4 d10", "3/20 1/10 3/4"),
        ("FIRE 'Elite D4' d4", "17/32 1/4 7/32"),
        ("ram 'd4 ram' d4", "27/32 3/32 1/16"),
        ("board 'd4 boarding' d4", "17/32 1/4 7/32"),
        ("fire d4 d4 --factions cygnan,none", "5/8 3/16 3/16"),
        ("fire d4 d4 --factions 'None, Cygnan'", "3/16 3/16 5/8"),
        ("fire d4 d4 --factions asenite,none", "3/8 1/4 3/8"),
        ("fire d4 d4 --factions raiders,none --mod mod", "13/16 1/8 1/16"),
    ],
)
def test_odds_are_exact_fractions(ortus, tmp_path, arguments, chances):
    write_pack(tmp_path / "mod", {"factions/raiders.toml": FACTION})
    result = ortus("odds", *shlex.split(arguments), "--json")
    assert (result.code, result.err) == (0, "")
    assert json.loads(result.out) == dict(zip(("win", "tie", "lose"), chances.split(), strict=True))


def test_odds_for_people(ortus):
    assert ortus("odds", "fire", "d4", "d10").out.splitlines()[:2] == ["d4 against d10", "win    15.0%  3/20"]


def test_cost_prints_the_points(ortus, tmp_path):
    rules = (data_root() / "assets/rulesets/standard.toml").read_text(encoding="utf-8")
    write_pack(tmp_path / "mod", {"rulesets/standard.toml": rules.replace("elite = 2", "elite = 3")})
    assert ortus("cost", "d8").out == "8\n"
    assert ortus("cost", "d8", "elite", "ram").out == "24\n"
    assert json.loads(ortus("cost", "ELITE d8", "--json").out) == {"spec": "d8 elite", "points": 16}
    assert ortus("cost", "d8 elite", "--mod", "mod").out == "24\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cost d7", "no class of ship rolls a d7"),
        ("cost 'd4 carrier' --json", "must be d8 or larger"),
        ("cost ''", "has no die"),
        ("cost d4 --mod nowhere", "nowhere: cannot be read"),
        ("odds fire d4 'd6 elit'", "did you mean `elite`"),
        ("odds fire d0 d4", "no class of ship"),
        ("odds fire d4 d4 --factions kyklo,none", "did you mean `kyklos`"),
        ("case missing.toml", "missing.toml: cannot be read"),
        ("case .", "cannot be read"),
    ],
)
def test_bad_content_exits_1(ortus, arguments, cause):
    result = ortus(*shlex.split(arguments))
    assert (result.code, result.out) == (1, "")
    assert cause in result.err


@pytest.mark.parametrize(
    "arguments",
    [
        "fly",
        "cost",
        "odds punch d4 d4",
        "odds fire d4 d4 --factions kyklos",
        "--mod x cost d4",
        "play --seed x",
    ],
)
def test_bad_usage_exits_2(ortus, arguments):
    result = ortus(*arguments.split())
    assert (result.code, result.out, result.windows) == (2, "", [])
    assert "Usage" in result.err


def test_a_case_reports_the_final_position(case):
    result = case(CASE, "--json")
    report = json.loads(result.out)
    assert (result.code, set(report)) == (0, {"refused", "dice_left", "ships"})
    assert (report["refused"], report["dice_left"]) == ([], 0)
    assert report["ships"]["a"] == {
        "player": 1,
        "state": "table",
        "at": [pytest.approx(19.4, abs=0.01), 10],
        "heading": 0,
        "hull": 1,
        "attached_to": None,
    }
    assert (report["ships"]["b"]["state"], report["ships"]["b"]["at"]) == ("destroyed", None)


def test_a_refused_command_is_reported_and_the_run_goes_on(case):
    text = CASE.replace("commands = [", 'commands = [{ do = "move", ship = "a", to = [40, 10] }, ')
    result = case(text, "--json")
    report = json.loads(result.out)
    assert (result.code, [refusal["index"] for refusal in report["refused"]]) == (0, [0])
    assert report["ships"]["b"]["state"] == "destroyed"
    assert report["refused"][0]["reason"] in case(text).out


def test_a_case_can_use_a_mods_faction(case, tmp_path):
    mod = write_pack(tmp_path / "mod", {"factions/raiders.toml": FACTION})
    assert "Keen" in case(CASE.replace("rowanian", "raiders"), "--mod", mod).out


def test_a_case_that_differs_from_its_expectation_exits_1(case):
    assert case(CASE + "[expect]\nships.a.at = [19.405, 10]").code == 0
    result = case(CASE + "[expect]\ndice_left = 1\nships.a.at = [19.5, 10]", "--json")
    assert (result.code, json.loads(result.out)["dice_left"]) == (1, 0)
    assert "dice_left: expected 1, found 0" in result.err
    assert "ships.a.at" in result.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[3, 4, 7]", "[3, 4]", "the dice ran out"),
        ("[3, 4, 7]", "[7, 4, 7]", "cannot show 7"),
        ('do = "ram"', 'do = "warp"', "(found the text 'warp')"),
        ("dice =", 'map = "gone.tmx"\ndice =', "gone.tmx"),
    ],
)
def test_a_case_that_cannot_be_run_exits_1(case, old, new, cause):
    result = case(CASE.replace(old, new), "--json")
    assert (result.code, result.out) == (1, "")
    assert "a.toml: " in result.err
    assert cause in result.err


def test_the_real_command_prints_only_json_even_when_it_reads_a_map(tmp_path):
    text = f"map = '{data_root() / 'maps/shattered-belt.tmx'}'\nfactions = ['none']\nships = []"
    write_pack(tmp_path, {"a.toml": text})
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    command = [sys.executable, "-m", "game", "case", "a.toml", "--json"]
    result = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, check=True)
    assert json.loads(result.stdout) == {"refused": [], "dice_left": 0, "ships": {}}
