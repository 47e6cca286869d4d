from fractions import Fraction

from game.battle.statistics import side_totals
from game.cases.running import run_case


def test_luck_is_rolled_against_expected_and_a_prize_is_a_loss(library, tmp_path):
    path = tmp_path / "tally.toml"
    path.write_text(
        'factions = ["none", "none"]\ndice = [4, 1, 6, 6, 2]\nships = [\n'
        '{ id = "a", player = 1, spec = "d4", at = [10, 10] },\n'
        '{ id = "b", player = 1, spec = "d6 boarding", at = [10, 20], attached_to = "y" },\n'
        '{ id = "x", player = 2, spec = "d10", at = [15, 10] },\n'
        '{ id = "y", player = 2, spec = "d6", at = [11, 20] }]\n'
        'commands = [{ do = "fire", ship = "a", target = "x" }, { do = "board", ship = "b", target = "y" }]\n'
        "[victory]"
    )
    battle = run_case(path, library).battle
    first, second = side_totals(battle.setup, battle.log).values()
    assert (first.attacks_won, first.attacks_expected) == (2, Fraction(3, 20) + Fraction(125, 216))
    assert (first.pips, first.pips_expected, second.pips, second.pips_expected) == (16, 9.5, 3, 9)
    assert first.luck == -second.luck == 2 - first.attacks_expected
    assert first.points == {"wreck": 10, "prize": 6}
    assert ([ship.id for ship in second.losses], first.losses) == (["x", "y"], [])
