import json
import re

import pytest

from tests.packs.packs import write_pack

QUICK = "simulate clash --games 1 --jobs 1 --ai random --mod mod"


@pytest.fixture(autouse=True)
def _mod(tmp_path):
    """With no ability it is given the same ships as plain hulls are, and so differs only by its figure."""
    write_pack(tmp_path / "mod", {"factions/raiders.toml": 'name = "Raiders"\nhead_start = 300\n'})


@pytest.mark.parametrize(("more", "start"), [("", 300), ("--equal-points", 0), ("--fair-points", 0)])
def test_simulate_gives_head_starts_unless_told_otherwise(ortus, more, start):
    words = f"{QUICK} --factions raiders,none {more}".split()
    assert [entry["head_start"] for entry in json.loads(ortus(*words, "--json").out)["entries"]] == [start, 0]
    assert ("Head starts, in that order: 300, 0." in ortus(*words).out) == bool(start)


@pytest.mark.parametrize(("more", "start"), [("", 300), ("--equal-points", 0)])
def test_so_does_play(ortus, tmp_path, more, start):
    duel = 'name = "Duel"\nmap = "shattered-belt"\nfairness = "head_start"\n'
    duel += 'seats = [{ faction = "raiders" }, { faction = "none" }]\n'
    write_pack(tmp_path / "mod", {"scenarios/duel.toml": duel})
    [window] = ortus(*f"play duel --mod mod {more}".split()).windows
    assert window.session.battle.state.progress.scores[1] == start


@pytest.mark.parametrize("other", ["--fair-points", "--handicap"])
def test_equal_points_goes_with_no_handicap(ortus, other):
    result = ortus(*QUICK.split(), "--equal-points", other)
    assert (result.code, "does not go with" in result.err) == (2, True)


def test_handicap_says_what_to_write_for_the_modded_faction_alone(ortus):
    lines = re.findall(
        r"^head_start = -?\d+  # (.*); give or take \d+$", ortus(*QUICK.split(), "--handicap").out, re.M
    )
    assert lines == ["the faction raiders"]
