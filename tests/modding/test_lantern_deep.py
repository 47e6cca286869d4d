"""The example pack that uses every system."""

from lantern_deep.rating import PACK, battles, uses

from game.modding.checking import check_pack


def test_it_checks_clean_and_is_small():
    findings = check_pack(PACK, [], games=0)
    assert (list(findings.problems), list(findings.notes)) == ([], [])
    assert sum(path.stat().st_size for path in PACK.rglob("*")) < 2_000_000


def test_the_computer_plays_its_scenario_with_every_system():
    played = list(battles(4, seed=1))
    assert all(battle.outcome for battle in played)
    assert {use for battle in played for use in uses(battle)} >= {
        "shield regained",
        "cloak spent",
        "ammunition spent",
        "shot within arcs",
        "shot past a minimum range",
        "splash that caught a ship",
        "second shot",
        "ship pulled",
        "mine spent",
    }
