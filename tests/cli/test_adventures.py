import csv
import json

import pytest

from game.adventure.content.catalog import AdventureCatalog
from game.adventure.game import AdventureGame
from game.adventure.model.setup import Briefing
from game.session.session import Session
from tests.adventure.rules.kit import build, recruit
from tests.packs.packs import write_pack

HOSTILE = "=1+1 [/bold]"
GAMBLE = f"""
title = "[red]Gamble"
opening.goto = "table"
scenes.unused.text = "Nobody comes here."
[scenes.table]
title = "{HOSTILE}"
leave = false
[[scenes.table.choices]]
id = "bet"
check = {{ attribute = "strength", difficulty = 15 }}
success.ending = "win"
failure.harm = 999
[[scenes.table.choices]]
id = "cheat"
needs.agents = 4
goto = "unused"
"""


@pytest.fixture
def simulate(ortus, monkeypatch):
    """Plays a small adventure in place of the first shipped one."""

    def run(toml, *words):
        monkeypatch.setattr(AdventureCatalog, "adventure", lambda *_: build("#@.#", toml))
        return ortus("simulate", "initiation", "--jobs", 1, *words)

    return run


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_report_counts_endings_and_causes_and_lists_what_was_never_reached(simulate, tmp_path):
    report = json.loads(simulate(GAMBLE, "--games", 20, "--json", "--csv", "runs.csv").out)
    (wins,), rows = report["wins"], rows_of(tmp_path / "runs.csv")
    assert 0 < wins < report["games"] == 20
    assert report["endings"] == {"win": wins, "death": 20 - wins}
    assert report["causes_of_loss"] == {f"death: {HOSTILE}": 20 - wins}
    assert (report["draws"], report["stuck"], report["losses"]) == (0, 0, 20 - wins)
    assert report["length"]["commands"] == {"least": 1, "median": 1, "most": 1}
    assert report["unreached"] == {"scenes": ["unused"], "choices": ["table/cheat"], "endings": ["madness"]}
    assert [row["result"] for row in rows].count("won") == wins


def test_a_modders_names_stay_text(simulate):
    shown = simulate(GAMBLE.replace("= 15", "= 99"), "--games", 1).out
    assert "[red]Gamble" in shown
    assert f"death: {HOSTILE}" in shown


def test_the_same_games_come_of_any_number_of_jobs(simulate, tmp_path):
    words = ("--games", 6, "--seed", 3, "--json", "--build", "Field-Operative, field-operative")
    alone, shared = (simulate(GAMBLE, *words, "--jobs", jobs, "--csv", f"{jobs}.csv") for jobs in (1, 2))
    assert json.loads(alone.out)["builds"] == ["field-operative"] * 2
    assert alone.out == shared.out
    assert rows_of(tmp_path / "1.csv") == rows_of(tmp_path / "2.csv")


@pytest.mark.parametrize(
    ("ai", "cause"), [("careful", "nothing left to try"), ("random", "no ending after 50 commands")]
)
def test_a_run_that_sticks_is_counted_as_nothing_else(simulate, monkeypatch, ai, cause):
    monkeypatch.setattr("game.simulation.adventure_run.COMMAND_CAP", 50)
    report = json.loads(simulate("", "--games", 2, "--ai", ai, "--json").out)
    assert (report["wins"], report["losses"], report["draws"], report["stuck"]) == ([0], 0, 0, 2)
    assert report["endings"] == report["causes_of_loss"] == report["length"] == {}
    assert [run["cause"] for run in report["stuck_runs"]] == [cause] * 2
    assert cause in simulate("", "--games", 1, "--ai", ai).out


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("initation", 1, "did you mean `initiation`"),
        ("initiation --build field-operativ", 1, "did you mean `field-operative`"),
        ("initiation --build a,b,c,d,e", 2, "give 1 to 4"),
        ("initiation --build a,", 2, "empty entry"),
        ("initiation --ai captain", 2, "does not play adventures"),
        ("initiation --factions kyklos,cygnan", 2, "for battles only"),
        ("initiation --matrix", 2, "for battles only"),
        ("initiation --csv .", 1, "cannot be written"),
        ("skirmish --build field-operative", 2, "for adventures only"),
    ],
)
def test_a_mistake_is_explained_before_any_game_is_played(ortus, monkeypatch, words, code, cause):
    monkeypatch.setattr(AdventureCatalog, "adventure", lambda *_: build())
    ran = ortus("simulate", *words.split())
    assert (ran.code, ran.out) == (code, "")
    assert cause in " ".join(ran.err.replace("│", "").split())


def test_adventure_opens_the_list_or_one_adventure(ortus, monkeypatch):
    monkeypatch.setattr(AdventureCatalog, "adventure", lambda _, key: build(toml=f"id = '{key.lower()}'"))
    [listing], [one] = ortus("adventure").windows, ortus("adventure", "Initiation", "--seed", 0).windows
    assert (listing.adventure_id, listing.seed, one.adventure_id, one.seed) == (None, None, "initiation", 0)


@pytest.mark.parametrize(
    ("words", "cause"), [("initation", "did you mean `initiation`"), ("odd --mod mod", "odd.toml")]
)
def test_an_unknown_or_broken_adventure_opens_no_window(ortus, tmp_path, words, cause):
    write_pack(tmp_path / "mod", {"adventures/odd/odd.toml": "title = "})
    ran = ortus("adventure", *words.split())
    assert (ran.code, ran.windows) == (1, [])
    assert cause in ran.err


def test_an_episode_does_not_open_by_itself(ortus, monkeypatch):
    monkeypatch.setattr(AdventureCatalog, "adventure", lambda *_: build(toml="episode = true"))
    ran = ortus("adventure", "initiation")
    assert (ran.code, ran.windows) == (1, [])
    assert "only from a battle" in ran.err


def test_an_adventures_save_resumes_and_cannot_be_replayed(ortus):
    adventure_game = AdventureGame.start(Briefing(adventure=build(), party=[recruit()]), 5)
    save = Session([adventure_game]).save_as("Mine")
    [window], refused = ortus("load", save).windows, ortus("replay", save)
    assert window.session.adventure_game.log.steps == adventure_game.log.steps
    assert (refused.code, refused.windows) == (1, [])
    assert "only battles can be replayed" in refused.err
