import pytest

from game.cases.running import run_case
from game.core.errors import ContentError
from game.library.library import Library
from tests.battle.recipes import faction_file
from tests.packs.packs import write_pack

CASE = """factions = ["sappers", "none"]
ships = [
  { id = "a", player = 1, spec = "d6", at = [10, 10], counters = { mines = 1 } },
  { id = "b", player = 2, spec = "d6", at = [17, 10] },
]
tokens = [{ name = "mine", player = 1, at = [13, 10] }]
commands = [{ do = "beam", ship = "a", target = "b" }, { do = "lay", ship = "a" }]
[expect]
tokens = 1
ships.a = { counters = { Mines = 0 } }
ships.b = { state = "destroyed" }
"""


def run(tmp_path, text):
    pack = write_pack(
        tmp_path, {"factions/sappers.toml": faction_file("mines", "tractor"), "cases/a.toml": text}
    )
    return run_case(pack / "cases" / "a.toml", Library([pack]))


def test_a_case_holds_counters_and_tokens(tmp_path):
    assert run(tmp_path, CASE).differences == []


@pytest.mark.parametrize(("old", "new"), [("Mines = 0", "Mines = 1"), ("tokens = 1", "tokens = 2")])
def test_a_wrong_expectation_is_reported(tmp_path, old, new):
    assert len(run(tmp_path, CASE.replace(old, new)).differences) == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"mine"', '"mime"', "no token `mime`; did you mean `Mine`"),
        ("[13, 10]", "[99, 10]", "off the table"),
        ("mines = 1", "mines = 4", "from 0 to 3 Mines"),
        ("player = 1, at = [13", "player = 3, at = [13", "no player 3"),
    ],
)
def test_an_impossible_position_is_refused(tmp_path, old, new, words):
    with pytest.raises(ContentError, match=words):
        run(tmp_path, CASE.replace(old, new))
