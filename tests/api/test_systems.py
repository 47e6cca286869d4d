import pytest

import game
from tests.battle.recipes import faction_file
from tests.packs.packs import write_pack

DUEL = """name = "Duel"
first = 1
victory = { rounds = 3 }
[table]
width = 30
height = 20
[[seats]]
faction = "sappers"
ships = [{ name = "Sapper", spec = "d6", at = [10, 10], heading = 180 }]
[[seats]]
faction = "none"
ships = [{ name = "Mark", spec = "d6", at = [16, 10] }]
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    files = {"factions/sappers.toml": faction_file("mines", "tractor", "second"), "scenarios/duel.toml": DUEL}
    return game.Content([write_pack(tmp_path_factory.mktemp("mod"), files)])


def test_a_program_lays_a_mine_and_pulls_a_ship_onto_it(content, tmp_path):
    battle, lay, beam = game.Battle("duel", content=content), game.Lay("a0001"), game.Beam("a0001", "b0001")
    assert {lay, beam} <= set(battle.legal_commands())
    assert battle.odds(beam).damage == 0
    battle.send(lay)
    battle.save(tmp_path / "mined.json")
    battle = game.Battle.load(tmp_path / "mined.json")
    assert [(each.name, each.player, each.radius, each.damage) for each in battle.tokens] == [
        ("Mine", 1, 1.5, 1)
    ]
    assert (dict(battle.ship("a0001").counters), battle.ship("a0001").shots) == ({"Mines": 2}, 2)
    assert battle.odds(beam).damage == 1
    battle.send(beam)
    assert (battle.tokens, battle.ship("b0001").hull) == ((), 1)


@pytest.mark.parametrize("scenario", ["skirmish", "clash"])
@pytest.mark.parametrize("choice", [0, -1])
def test_the_first_and_the_last_legal_command_both_lead_to_the_end(content, scenario, choice):
    battle = game.Battle(scenario, factions=["sappers"] * 2, points=60, seed=1, content=content)
    for _ in range(1000):
        if not battle.outcome:
            battle.send(battle.legal_commands()[choice])
    assert battle.outcome
