import csv
import json
import subprocess
import sys
import tomllib

import pygame
import pytest

from game.cli.progress import working
from tests.packs.packs import FACTION, write_pack

QUICK = ("--points", 24, "--ai", "greedy", "--jobs", 1)
HOSTILE = '=HYPERLINK("x") [/bold] :smile:'


def fleet_file(name, faction, spec):
    return f"name = '{name}'\nfaction = '{faction}'\nships = [{{ name = 'One', spec = '{spec}' }}]\n"


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_a_script_with_no_main_guard_gets_the_same_games_from_any_number_of_jobs(ortus, tmp_path):
    words = ["simulate", "--points", "24", "--ai", "captain,random", "--games", "4", "--seed", "5", "--json"]
    alone = ortus(*words, "--jobs", 1, "--csv", "alone.csv")
    write_pack(tmp_path, {"script.py": "from game.cli.main import main\nmain()\n"})
    command = [sys.executable, "script.py", *words, "--jobs", "2", "--csv", "shared.csv"]
    assert subprocess.run(command, capture_output=True, check=True, text=True).stdout == alone.out
    assert rows_of(tmp_path / "alone.csv") == rows_of(tmp_path / "shared.csv")
    assert len({row["seed"] for row in rows_of(tmp_path / "alone.csv")}) == 4
    assert not alone.err


def test_progress_is_shown_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with working(4, 1) as workers:
        assert list(workers.map(abs, range(4))) == [0, 1, 2, 3]
    assert "4/4" in capsys.readouterr().err


def test_wins_are_listed_in_the_order_given_and_agree_with_the_csv(ortus, tmp_path):
    files = {"weak.toml": fleet_file("W", "gnarian", "d4"), "strong.toml": fleet_file("S", "krybix", "d20")}
    write_pack(tmp_path, files)
    words = ("--fleets", "weak.toml,strong.toml", "--games", 4, "--csv", "games.csv", "--json")
    report = json.loads(ortus("simulate", *QUICK, "--points", 40, *words).out)
    rows = rows_of(tmp_path / "games.csv")
    assert report["games"] == sum(report["wins"]) + report["draws"] == 4
    assert report["wins"][0] < report["wins"][1]
    assert report["wins"] == [sum(int(row[column]) for row in rows) for column in ("a_won", "b_won")]
    assert [entry["faction"] for entry in report["entries"]] == ["gnarian", "krybix"]
    assert [row["a_seat"] for row in rows] == ["1", "2", "1", "2"]


def test_a_modders_names_stay_text(ortus, tmp_path):
    write_pack(tmp_path, {"odd.toml": fleet_file(HOSTILE, "kyklos", "d4")})
    words = ("--fleets", "odd.toml,odd.toml", "--factions", "cygnan,none", "--games", 1, "--csv", "games.csv")
    assert HOSTILE in ortus("simulate", *QUICK, *words).out
    (row,) = rows_of(tmp_path / "games.csv")
    assert (row["a_fleet"], row["a_faction"]) == (f"'{HOSTILE}", "cygnan")


def test_fair_points_change_what_a_faction_fields(ortus, tmp_path):
    write_pack(tmp_path, {"mod/factions/raiders.toml": f"fair_points = 50\n{FACTION}"})
    words = ("--mod", "mod", "--factions", "raiders,none", "--games", 1, "--fair-points", "--json")
    assert [entry["points"] for entry in json.loads(ortus("simulate", *QUICK, *words).out)["entries"]] == [
        12,
        24,
    ]


def test_a_matrix_plays_each_pair_and_draws_it(ortus, tmp_path):
    words = ("--matrix", "--factions", "kyklos,cygnan,none", "--games", 2, "--png", "map.png", "--json")
    report = json.loads(ortus("simulate", *QUICK, *words).out)
    assert report["games"] == sum(report["wins"]) + report["draws"] == 6
    assert [row[index] for index, row in enumerate(report["matrix"])] == [None] * 3
    assert [report["matrix"][0][2]["wins"], report["matrix"][2][0]["wins"]] == report["pairings"][1]["wins"]
    assert pygame.image.load(tmp_path / "map.png").width > 1000


def test_an_overwhelming_faction_is_given_fewer_points(ortus, tmp_path, monkeypatch):
    monkeypatch.setattr("game.simulation.handicap.PASSES", 1)
    write_pack(tmp_path, {"mod/factions/raiders.toml": FACTION.replace("amount = 2", "amount = 20")})
    ran = ortus("simulate", *QUICK, "--mod", "mod", "--handicap", "--factions", "raiders", "--games", 2)
    assert tomllib.loads(ran.out.splitlines()[-1])["fair_points"] < 90


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("--factions kyklos,kiklos", 1, "did you mean `kyklos`"),
        ("--fleets kyklos,cygnan --points 199", 1, "costs 200 points; the limit is 199"),
        ("--fleets kyklos,lost.toml", 1, "lost.toml: cannot be read"),
        ("--factions none,none,none --map shattered-belt", 1, "deployment zones for 2"),
        ("--points 3", 1, "has no ships"),
        ("--csv .", 1, "cannot be written"),
        ("nowhere", 1, "unknown scenario or adventure"),
        ("--factions kyklos", 2, "give 2 to 4"),
        ("--factions kyklos,", 2, "empty entry"),
        ("--factions none,none --ai cadet,cadet,cadet", 2, "same number"),
        ("--ai captian", 2, "`captain`"),
        ("--games 0", 2, "--games"),
        ("--png map.png", 2, "goes with"),
        ("--matrix --handicap", 2, "one or the other"),
        ("--matrix --factions kyklos", 2, "at least two"),
        ("--matrix --factions kyklos,Kyklos", 2, "twice"),
    ],
)
def test_a_mistake_is_explained_before_any_game_is_played(ortus, words, code, cause):
    ran = ortus("simulate", *words.split(), "--json")
    assert (ran.code, ran.out) == (code, "")
    assert cause in ran.err
