import pytest

from game.core.errors import ContentError
from game.library.library import Library
from game.modding.validation import scenario_problems
from game.session.build_setup import scenario_setup
from tests.packs.packs import FACTION, SCENARIO, write_pack


def test_every_scenario_starts(library):
    for scenario in library.scenarios.values():
        assert scenario_problems(library, scenario) == [], scenario.id


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("shattered-belt", "shatered-belt", "did you mean `shattered-belt`"),
        ('"kyklos"', '"nobody"', "unknown faction `nobody`"),
        ('"kyklos"', '"kyklos", fleet = "kyklos"', "costs 200; the limit is 40"),
        ('"kyklos"', '"kyklos", team = 1', "same team"),
        ("40", "3", "has no ships"),
        ("40", '40\nvictory.objectives = [{ kind = "hold", zones = ["Moon"] }]', "unknown zone `Moon`"),
    ],
)
def test_a_scenario_that_cannot_start_names_its_file(tmp_path, old, new, cause):
    files = {"factions/raiders.toml": FACTION, "scenarios/raid.toml": SCENARIO.replace(old, new)}
    library = Library([write_pack(tmp_path, files)])
    with pytest.raises(ContentError, match=rf"raid\.toml: .*{cause}"):
        scenario_setup(library, library.scenario("raid"))


def test_the_armada_is_250_mixed_ships_a_side_that_all_start_on_the_table(library):
    setup = scenario_setup(library, library.scenario("armada"))
    for seat in setup.seats:
        assert len(seat.fleet.ships) == 250
        assert len({ship.spec.die for ship in seat.fleet.ships}) >= 4
        assert not any(ship.aboard for ship in seat.fleet.ships)
