import csv
import json

from tests.battle.example_factions import EXAMPLE_PACK
from tests.packs.packs import write_pack

SHORT = 'name = "Short"\nkind = "sector"\nlike = "frontier"\nsector.seasons = 1\n'


def test_simulate_reports_campaigns_as_it_does_battles(ortus, tmp_path):
    write_pack(tmp_path / "mod", {"campaigns/short.toml": SHORT})
    words = (
        "simulate",
        "short",
        "--mod",
        "mod",
        "--factions",
        "asenite,gnarian",
        "--ai",
        "greedy",
        "--games",
        2,
    )
    report = json.loads(ortus(*words, "--jobs", 1, "--json", "--csv", "wars.csv").out)
    assert (report["games"], sum(report["wins"]) + report["draws"], report["stuck"]) == (2, 2, 0)
    assert [each["faction"] for each in report["entries"]] == ["asenite", "gnarian"] and report[
        "battles_each"
    ] == 2
    with (tmp_path / "wars.csv").open(encoding="utf-8", newline="") as file:
        winners = [row["winner"] for row in csv.DictReader(file)]
    assert [winners.count("1"), winners.count("2")] == report["wins"]


def test_a_chain_is_simulated_with_its_own_fleet(ortus):
    words = ("simulate", "the-long-wake", "--mod", EXAMPLE_PACK, "--games", 1, "--jobs", 1)
    assert "Stuck: 0" in ortus(*words).out
    assert ortus(*words, "--factions", "choir,orrery").code == 2
    assert ortus(*words, "--handicap").code == 2


def test_play_begins_a_campaign_against_the_computer_and_its_save_is_no_battle_s(ortus):
    session = ortus("play", "Frontier", "--seed", 3).windows[0].session
    assert [each.computer for each in session.campaign.setup.commanders] == [None, "captain"]
    path = session.save_as("War")
    assert ortus("load", path).windows[0].session.campaign.state == session.campaign.state
    assert "is a campaign" in ortus("replay", path).err
