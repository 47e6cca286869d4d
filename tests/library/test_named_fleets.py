import pytest

from game.core.errors import ContentError
from game.core.paths import data_root
from game.library.library import Library
from game.modding.new_pack import new_pack
from game.session.build_setup import ruleset_of
from game.simulation.matchup import Entry, Terms
from tests.packs.packs import CORVETTE, FACTION, write_pack

FLEET = 'name = "Own"\nfaction = "raiders"\nscenario = "clash"\nships = [{ name = "A", spec = "d8" }]\n'


def seats(library, *keys, **terms):
    entries = [Entry(library.faction(key)) for key in keys]
    return Terms(library, library.scenario("clash"), **terms).matchup(entries).setups[0].seats


def modded(tmp_path, **files):
    named = {f"{folder}/raiders.toml": text for folder, text in {"factions": FACTION, **files}.items()}
    return Library([write_pack(tmp_path / "mod", named)])


@pytest.mark.parametrize(
    "effect",
    [
        'stat = "roll"',
        'stat = "capacity"',
        'stat = "roll", when = { die = ["d4"] }',
        'stat = "roll", when = { die = ["d20"], roll = ["ram"] }',
        'stat = "roll", when = { die = ["d20"], roll = ["board"] }',
        'stat = "roll", when = { damaged = true }',
    ],
)
def test_a_faction_with_no_named_fleet_gets_a_small_one(tmp_path, effect):
    library = modded(tmp_path, factions=FACTION.replace('stat = "roll"', effect), classes=CORVETTE)
    clash, fleet = library.scenario("clash"), seats(library, "raiders", "none")[0].fleet
    assert fleet.ships == library.fleet("raiders-clash").ships
    assert 6 <= len(fleet.ships) <= 8
    assert 0.95 * clash.points <= fleet.cost(ruleset_of(library, clash)) <= clash.points
    assert any(ship.spec.ram for ship in fleet.ships)
    assert any(ship.spec.boarding for ship in fleet.ships)
    assert any(ship.aboard for ship in fleet.ships) == ("capacity" in effect)


def test_a_new_pack_needs_no_other_file(tmp_path):
    new_pack(tmp_path / "fresh")
    assert 6 <= len(seats(Library([tmp_path / "fresh"]), "fresh", "kyklos")[0].fleet.ships) <= 8


def test_a_named_fleet_is_fielded_as_written_with_its_own_head_start(tmp_path):
    library = modded(tmp_path, fleets="head_start = 500\n" + FLEET)
    own, _ = seats(library, "raiders", "kyklos")
    start = 500 - library.fleet("kyklos-clash").head_start
    assert ([ship.name for ship in own.fleet.ships], own.head_start) == (["A"], start)
    for terms in ({"equal_points": True}, {"fair_points": True}):
        assert seats(library, "raiders", "none", **terms)[0].head_start == 0


def test_the_games_own_named_fleets_are_cut_to_fit_a_mods_prices(tmp_path):
    rules = (data_root() / "assets/rulesets/standard.toml").read_text(encoding="utf-8")
    dear = "\n".join("elite_ram = 9" if line.startswith("elite_ram") else line for line in rules.splitlines())
    library = Library([write_pack(tmp_path / "mod", {"rulesets/standard.toml": dear})])
    for seat in seats(library, "rowanian", "kyklos"):
        assert 0 < seat.fleet.cost(library.ruleset()) <= library.scenario("clash").points


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"clash"', '"clsh"', "scenario: unknown scenario `clsh`; did you mean `clash`"),
        ('"d8"', '"d20 elite hardpoints=99"', r"ships: they cost \d+ points, and Clash allows \d+"),
        ('[{ name = "A", spec = "d8" }]', "[]", "ships: a fleet for Clash needs at least one"),
        ("ships =", 'head_start_against = [{ fleet = "x", add = 1 }]\nships =', "needs a `head_start`"),
        ('scenario = "clash"', "head_start = 5", "head_start: needs the `scenario`"),
    ],
)
def test_a_named_fleet_that_could_not_be_offered_is_refused(tmp_path, old, new, message):
    with pytest.raises(ContentError, match=rf"raiders\.toml.*{message}"):
        modded(tmp_path, fleets=FLEET.replace(old, new))
